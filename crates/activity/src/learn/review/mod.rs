//! The review of a game. Start at `machine.rs`.

mod machine;
mod overview;
mod request;
#[cfg(test)]
mod tests;

pub(crate) use machine::GameReview;
pub(crate) use request::{Learner, ReviewRequest};
