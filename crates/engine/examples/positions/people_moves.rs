//! Positions with the move that a person played and both ranks, for the net that imitates people.

use std::error::Error;

use fastrand::Rng;
use ponnuki_engine::Query;
use ponnuki_rules::{Colour, Position};

use crate::people::{Game, People};
use crate::recorder::Recorder;

/// Each board's share of the positions. There are too few games on 13×13 to learn from.
const MIX: [(usize, f32); 2] = [(19, 0.7), (9, 0.3)];
/// The share of a game's moves that are taken each time that it is drawn.
const TAKEN: f32 = 0.2;

/// With `is_test`, it takes only the moves of players whom training never sees.
pub(crate) fn record(
    people: &People,
    count: usize,
    is_test: bool,
    recorder: &mut Recorder,
    rng: &mut Rng,
) -> Result<(), Box<dyn Error>> {
    for (side, share) in MIX {
        let goal = recorder.count() + (share * count as f32) as usize;
        while recorder.count() < goal {
            record_game(people.choose(side, rng)?, is_test, recorder, rng);
        }
    }
    Ok(())
}

fn record_game(game: &Game, is_test: bool, recorder: &mut Recorder, rng: &mut Rng) {
    let mut position = Position::new(game.setup);
    for &play in &game.moves {
        let (mover, size) = (position.to_move(), position.size());
        if rng.f32() < TAKEN && game.is_held_out[mover] == is_test && position.check(play).is_ok() {
            let index = play.point().map_or(size.area(), |point| size.index(point));
            recorder.record(&position, &Query::default());
            recorder.add_label(
                size,
                [index as i32, rank_number(game, mover), rank_number(game, mover.opponent())],
            );
        }
        position.force(mover, play);
    }
}

/// As KataGo's human-style nets count: 1 is 9d, 10 is 1k, and 34 is 25k or weaker.
fn rank_number(game: &Game, side: Colour) -> i32 {
    let rank = game.ranks[side];
    (if rank < 0 { 9 - rank } else { 10 - rank }).clamp(1, 34)
}
