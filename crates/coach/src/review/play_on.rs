//! Plays on from a position. A small net often sees how a fight ends only when it gets there.

use ponnuki_engine::{Analyst, Cancel, Limits};
use ponnuki_rules::{Colour, Position};

use super::look::{outlook_of, search_after, share_of};

/// The lead is averaged over the later half of so many moves.
const MOVES: u32 = 16;

/// The limits for each move, unless they are too few to search. Only a large net has so few.
pub(super) fn limits_of_a_move(limits: Limits) -> Option<Limits> {
    Some(share_of(limits, 2 * MOVES)).filter(|it| it.visits != Some(1))
}

/// Black's lead once the engine has played both sides for a while, from each of these positions.
pub(super) fn black_leads(
    analyst: &mut dyn Analyst,
    mut positions: Vec<Position>,
    limits: Limits,
    cancel: &Cancel,
) -> Option<Vec<f32>> {
    let mut leads = vec![0.0; positions.len()];
    for number in 0..MOVES {
        let searches: Vec<_> =
            positions.iter().map(|it| search_after(it, &[], limits, 0)).collect();
        let found = analyst.try_analyse_each(&searches, cancel)?;
        for ((position, lead), analysis) in positions.iter_mut().zip(&mut leads).zip(found) {
            position.force(analysis.to_move, analysis.best().play);
            if number >= MOVES / 2 {
                *lead += outlook_of(Colour::Black, &analysis).lead / (MOVES / 2) as f32;
            }
        }
    }
    Some(leads)
}
