//! The lessons and problems (`lessons.rs`), and the review of a game (`review`).

mod contents;
mod effects;
mod exercise;
mod habits;
mod lesson_progress;
mod lessons;
mod own_problems;
mod problem_list;
mod progress;
mod review;
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use effects::{LearnEffect, LearnInput};
pub(crate) use habits::Habits;
pub(crate) use lessons::Lessons;
pub use own_problems::{problem_of_mistake, problems_of_file};
pub(crate) use progress::Progress;
pub(crate) use review::{GameReview, Learner, ReviewRequest};
