//! One search of one position.

use ponnuki_engine::{Analysis, Candidate, Limits, Outlook, RepeatableSearch, Search};
use ponnuki_rules::{Colour, Move, Point, Position};

/// A longer line, or one that was searched less, is more than a learner should take on trust.
const LONGEST_LINE: usize = 5;
const LEAST_LINE_VISITS: u32 = 3;
/// A move with more steps to each earlier one of a line begins something else.
const MOST_STEPS_IN_A_FIGHT: usize = 5;

/// A share of some limits, of one visit at least.
pub(super) fn share_of(limits: Limits, share: f32) -> Limits {
    let visits = limits.visits.map(|it| ((it as f32 * share).round() as u32).max(1));
    Limits::new(visits, limits.time.map(|it| it.mul_f32(share)))
}

/// The search of a position once these moves have been played in turn.
pub(super) fn search_after(
    position: &Position,
    moves: &[Move],
    limits: Limits,
    seed: u64,
) -> RepeatableSearch {
    let mut position = position.clone();
    moves.iter().for_each(|&play| _ = position.force(position.to_move(), play));
    RepeatableSearch { position, search: Search::within(limits), seed }
}

/// One side's prospects.
pub(super) fn outlook_of(colour: Colour, analysis: &Analysis) -> Outlook {
    if analysis.to_move == colour { analysis.outlook } else { analysis.outlook.reversed() }
}

/// A move, and as much of its follow-up as can be trusted.
pub(super) fn line_of(candidate: &Candidate) -> impl Iterator<Item = Move> {
    let sure = candidate.variation.iter().skip(1).take_while(|step| step.1 >= LEAST_LINE_VISITS);
    [candidate.play].into_iter().chain(sure.map(|step| step.0))
}

/// The first move of a line, and those after it until play goes elsewhere.
pub(super) fn one_fight(line: impl Iterator<Item = Move>) -> Vec<Move> {
    let mut kept: Vec<Move> = Vec::new();
    for play in line.take(LONGEST_LINE) {
        let is_near = |(a, b): (Point, Point)| {
            a.x().abs_diff(b.x()) + a.y().abs_diff(b.y()) <= MOST_STEPS_IN_A_FIGHT
        };
        if !kept.is_empty()
            && !kept.iter().any(|it| it.point().zip(play.point()).is_some_and(is_near))
        {
            break;
        }
        kept.push(play);
    }
    kept
}
