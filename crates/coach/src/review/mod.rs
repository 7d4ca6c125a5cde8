//! Reviews of games. Start at `reviewer.rs`.

mod annotate;
mod appraisal;
mod check;
mod departure;
mod facts;
mod findings;
mod grade;
mod habits;
mod look;
mod page;
mod phases;
mod players;
mod reviewer;
mod saved;
mod scene;
mod worth;

pub use self::appraisal::Appraisal;
pub use self::check::{appraise, appraise_with};
pub use self::facts::Fact;
pub use self::findings::{Mistake, Review, ReviewedMove, position_before, problem_key};
pub use self::grade::Grade;
pub use self::habits::{Habit, MistakeKind};
pub use self::page::page;
pub use self::phases::{GamePhase, PhaseSummary};
pub use self::reviewer::{ReviewError, ReviewInProgress, Reviewer};
pub use self::saved::{SavedReview, line_key};
