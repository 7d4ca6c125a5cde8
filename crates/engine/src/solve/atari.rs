//! The first problems of a beginner's book, which ask only to take stones that are in atari.
//!
//! Such stones often couldn't escape anyway, so the search finds nothing at stake in them, or
//! thinks that any move nearby takes them.

use ponnuki_rules::{Move, PointSet};

use super::frame::Frame;
use super::solution::{Outcome, Solution};

/// A diagram with more stones than this is about something else.
const MOST_STONES: usize = 12;

/// The captures that can be made at once in a small diagram, the largest first. They are the answer
/// only if the search, with this `outcome`, has found no more of the opponent's stones `at_stake`.
pub(super) fn captures(frame: &Frame, outcome: Outcome, at_stake: PointSet) -> Option<Solution> {
    let (start, board) = (&frame.start, frame.start.board());
    let open = start.legal_points() & frame.allowed;
    let in_atari = |chain: PointSet| {
        let liberties = board.liberties(&chain);
        Some((liberties.first().filter(|&at| liberties.len() == 1 && open.contains(at))?, chain))
    };
    let mut prey = Vec::from_iter(board.chains(start.to_move().opponent()).filter_map(in_atari));
    prey.sort_by_key(|(_, chain)| std::cmp::Reverse(chain.len()));
    let &(best, chain) = prey.first().filter(|_| board.occupied().len() <= MOST_STONES)?;
    match outcome {
        Outcome::Settled | Outcome::Gains => {}
        Outcome::Captures if (at_stake - chain).is_empty() => {}
        _ => return None,
    }
    let restore = |points: PointSet| points.iter().map(|at| frame.restore(at)).collect();
    let others: PointSet = prey.iter().map(|it| it.0).filter(|&at| at != best).collect();
    Some(Solution {
        moves: [best].into_iter().chain(others.iter()).map(|at| frame.restore(at)).collect(),
        line: vec![Move::Play(frame.restore(best))],
        outcome: Outcome::Captures,
        stake: restore(chain),
        region: restore(frame.inside),
        ..Solution::default()
    })
}
