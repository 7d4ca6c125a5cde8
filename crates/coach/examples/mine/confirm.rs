//! Asks a net whether a problem's lines end as the problem says.
//!
//! Exact reading takes the wall around a fight to be safe, and the way out to be closed. The net
//! sees the whole board, so it notices where that is not so.

use ponnuki_engine::Evaluator;
use ponnuki_records::{NodeId, Record};
use ponnuki_rules::{Colour, Komi, PointSet};

use crate::survey::{Outlook, position};

/// The wrong first moves that are looked at.
const ERRORS: usize = 3;
/// How surely the stones must be Black's after a right line, and at most after a wrong one.
const WON: f32 = 0.6;
const LOST: f32 = -0.3;
const WALL: f32 = 0.0;
/// What a wrong move in an endgame must lose at least.
const POINTS: f32 = 2.0;

pub(crate) fn has(record: &Record, node: NodeId, name: &str) -> bool {
    !record.values(node, name).is_empty()
}

/// The first thing that the net disagrees with.
pub(crate) fn objection(problem: &Record, evaluator: &mut Evaluator) -> Option<&'static str> {
    let root = problem.root();
    let (start, marked) = (problem.board(root), problem.points(root, "TR"));
    let kind = problem.info("GE").unwrap_or_default();
    // A net reads carelessly when the game is decided, so the komi makes it close.
    let lead = Outlook::of(&position(start, Colour::Black, Komi::ZERO), evaluator).lead;
    let komi = Komi::from_halves(2 * (lead as i16 - 4) + 1);
    let mut outlook_after = |first: NodeId| {
        let mut end = problem.position(problem.line_from(first).last().unwrap_or(first));
        end.set_komi(komi);
        Outlook::of(&end, evaluator)
    };
    let (wrong, right): (Vec<_>, Vec<_>) =
        problem.children(root).partition(|&node| has(problem, node, "BM"));

    let mut least_lead = f32::MAX;
    for node in right {
        let outlook = outlook_after(node);
        least_lead = least_lead.min(outlook.lead);
        let hold = outlook.hold(Colour::Black, &marked);
        // The larger chains that nobody is asked about must stand, whoever's they are.
        let falls =
            |chain: PointSet| chain.len() >= 2 && outlook.hold(Colour::Black, &chain) < WALL;
        let end = problem.board(problem.line_from(node).last().unwrap_or(node));
        let outer = |chain: &PointSet| end.liberties(chain).len() >= 4;
        match kind.as_str() {
            "endgame" => {}
            _ if end.chains(Colour::Black).filter(outer).any(falls) && kind != "ko" => {
                return Some("Black's outer stones are in danger");
            }
            "ko" => {}
            _ if hold < WON => return Some("a right move fails"),
            _ => {}
        }
    }
    for node in wrong.into_iter().take(ERRORS) {
        if kind != "endgame" && has(problem, node, "OC") {
            continue;
        }
        let outlook = outlook_after(node);
        let works = match kind.as_str() {
            "endgame" => outlook.lead > least_lead - POINTS,
            _ => outlook.hold(Colour::Black, &marked) > LOST,
        };
        if works {
            return Some("a wrong move works");
        }
    }
    None
}
