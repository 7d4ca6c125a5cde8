//! Choosing among the built-in problems: by kind, by rank, and by the learner's rating.

mod catalogue;
mod kind;
mod rating;
mod selection;

pub use catalogue::{BuiltInProblem, built_in_problem, built_in_problems};
pub use kind::ProblemKind;
pub use rating::ProblemRating;
pub use selection::{Ranks, Selection};
