//! The lessons, the problems and reviews, as a learner meets them.

mod collections;
mod facts;
mod guide;
mod imports;
mod lesson_facts;
mod lesson_proverbs;
mod lessons;
mod practice;
mod problems;
mod reviews;

use ponnuki_coach::{Attempt, Exercise, State};

/// Plays the right moves to the end.
fn solved(exercise: &Exercise) -> Attempt {
    let mut attempt = Attempt::new(exercise.clone());
    while let Some(play) = attempt.right_move() {
        attempt.play(play).unwrap();
    }
    let (prompt, board) = (exercise.prompt(), attempt.position().board());
    assert_eq!(attempt.state(), State::Solved, "{prompt} {}{board:?}", attempt.answer());
    attempt
}
