//! Teaching: lessons, problems, and reviews that say why a move lost points.
//!
//! A step of a lesson, a problem and a mistake of one's own are each an [`Exercise`], and an
//! [`Attempt`] plays one. The lessons and problems are data, in `lessons/` and `problems/`.
//!
//! ```
//! use ponnuki_coach::{Attempt, State, problem_sets};
//!
//! let mut attempt = Attempt::new(problem_sets()[0].problems[0].exercise());
//! while let Some(play) = attempt.right_move() {
//!     attempt.play(play)?;
//! }
//! assert_eq!(attempt.state(), State::Solved);
//! # Ok::<(), ponnuki_rules::IllegalMove>(())
//! ```

mod attempt;
mod card;
mod collections;
mod comments;
mod copy;
mod crop;
mod exercise;
mod fight;
mod goal;
mod judge;
mod lessons;
mod notation;
mod orientation;
mod practice;
mod problems;
mod replies;
mod review;
mod right_lines;
mod script;
mod sheet;
mod solution;
mod text;

pub use attempt::{Attempt, State};
pub use card::Card;
pub use collections::{ProblemImport, positions_to_solve};
pub use exercise::Exercise;
pub use goal::Goal;
pub use lessons::{Lesson, lessons};
pub use orientation::Orientation;
pub use practice::{
    BuiltInProblem, ProblemKind, ProblemRating, Ranks, Selection, built_in_problem,
    built_in_problems,
};
pub use problems::{Problem, ProblemSet, problem_sets};
pub use review::{
    Appraisal, Fact, GamePhase, Grade, Habit, Mistake, MistakeKind, PhaseSummary, Review,
    ReviewError, ReviewInProgress, ReviewedMove, Reviewer, SavedReview, appraise, appraise_with,
    line_key, page, position_before, problem_key,
};
pub use sheet::problem_sheet;
pub use solution::describe_solution;
