//! A stored review, on the line after its game.

#![no_main]

use ponnuki_coach::{Habit, SavedReview};
use ponnuki_rules::Colour;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((game, review)) = text.split_once('\n') else { return };
    let Ok(saved) = serde_json::from_str::<SavedReview>(review) else { return };
    Habit::in_games(&Colour::BOTH.map(|side| (side, saved.clone())));
    let Ok(game) = ponnuki_records::read(game.as_bytes()).map(|it| it.into_first()) else { return };
    for side in [None, Some(Colour::Black)] {
        let Some(review) = saved.review_of(&game, side) else { continue };
        review.phases(game.size());
        review.annotate(&game).to_sgf();
        review.all_mistakes().for_each(|mistake| drop(mistake.to_problem()));
    }
});
