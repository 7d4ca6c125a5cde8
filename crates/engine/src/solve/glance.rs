//! What the net makes of one position of a fight.

use std::collections::HashMap;
use std::sync::Arc;

use ponnuki_rules::{Colour, Komi, Move, Point, PointSet, Position};

use super::frame::{Frame, around};
use crate::{Evaluation, Evaluator, Net, Query};

/// The answer to a problem is a move that a player would miss, so the net's policy is flattened
/// by this power, and this share of the chances goes to the fight's points whatever it thinks.
const FLATTENING: f32 = 0.8;
const BLIND_SHARE: f32 = 0.08;
const PASS_CHANCE: f32 = 0.02;
/// What is left of a move's chance if it is far from any stone in doubt, or outside the fight.
const QUIET: f32 = 0.5;
const OUTSIDE: f32 = 0.05;
/// A stone that is less surely its owner's than this is in doubt.
const SURE: f32 = 0.7;
const LARGEST_KOMI: f32 = 150.0;

/// 1 for Black and −1 for White.
pub(super) fn sign(colour: Colour) -> f32 {
    if colour == Colour::Black { 1.0 } else { -1.0 }
}

pub(super) struct Glance {
    /// The weighted points that Black can expect, less White's.
    pub(super) value: f32,
    /// The moves worth reading, each with its chance.
    pub(super) moves: Vec<(Move, f32)>,
    /// Who gets each point, from 100 for Black to −100.
    pub(super) ownership: Arc<[i8]>,
}

pub(super) struct Glancer {
    pub(super) frame: Frame,
    evaluator: Evaluator,
    known: HashMap<(u64, Colour, Option<Point>), Glance>,
}

impl Glancer {
    /// It sets the komi so that the game hangs on the fight, since a side that is far ahead or
    /// behind doesn't try. The second round corrects the first, which was judged from far off.
    pub(super) fn new(net: &Net, mut frame: Frame) -> Self {
        let mut evaluator = Evaluator::new(net);
        for _ in 0..2 {
            let leads = Colour::BOTH.map(|side| {
                let mut position = frame.start.clone();
                position.set_to_move(side);
                sign(side) * evaluator.evaluate(&position, &Query::default()).lead
            });
            let komi = frame.start.komi().points() + (leads[0] + leads[1]) / 2.0;
            let whole = komi.floor().clamp(-LARGEST_KOMI, LARGEST_KOMI) as i16;
            frame.start.set_komi(Komi::from_halves(2 * whole + 1));
        }
        Self { frame, evaluator, known: HashMap::new() }
    }

    pub(super) fn evaluations(&self) -> usize {
        self.known.len()
    }

    pub(super) fn glance(&mut self, position: &Position) -> &Glance {
        let (key, mover) = (position.board().key(), position.to_move());
        self.known.entry((key, mover, position.ko())).or_insert_with(|| {
            // The net's errors differ from one symmetry to the next, and so partly cancel.
            let symmetry = (key >> 32) as u8 % position.size().symmetries();
            let query = Query { symmetry, hide_ending_pass: true, ..Query::default() };
            let evaluation = self.evaluator.evaluate(position, &query);
            let for_black = || evaluation.ownership.iter().map(|own| sign(mover) * own);
            Glance {
                value: for_black().zip(&self.frame.weights).map(|(own, it)| own * it).sum(),
                moves: chances(&self.frame, position, evaluation),
                ownership: for_black().map(|own| (100.0 * own) as i8).collect(),
            }
        })
    }
}

fn chances(frame: &Frame, position: &Position, evaluation: &Evaluation) -> Vec<(Move, f32)> {
    let (board, size, mover) = (position.board(), position.size(), position.to_move());
    let is_in_doubt = |&at: &Point| {
        let own = evaluation.ownership[size.index(at)];
        (if board.get(at) == Some(mover) { own } else { -own }) < SURE
    };
    let [black, white] = Colour::BOTH.map(|side| around(board.stones(side), 2));
    let open = position.legal_points() & frame.allowed & around(board.occupied(), 3);
    let fight = open & ((frame.inside & (black | white)) | (black & white));
    let doubtful: PointSet = board.occupied().iter().filter(is_in_doubt).collect();
    let urgent = fight & around(doubtful, 2);

    // Each point has a part of the net's policy, and a number of the blind shares.
    let parts = |at: Point| {
        let policy = evaluation.policy[size.index(at)].max(0.0).powf(FLATTENING);
        match (urgent.contains(at), fight.contains(at)) {
            (true, _) => (at, policy, 3.0),
            (false, true) => (at, QUIET * policy, 1.0),
            (false, false) => (at, OUTSIDE * policy, 0.0),
        }
    };
    let parts: Vec<(Point, f32, f32)> = open.iter().map(parts).collect();
    let policies = parts.iter().map(|it| it.1).sum::<f32>().max(f32::MIN_POSITIVE);
    let shares = parts.iter().map(|it| it.2).sum::<f32>().max(1.0);
    let chance = |(at, policy, share)| {
        let seen = (1.0 - BLIND_SHARE - PASS_CHANCE) * policy / policies;
        (Move::Play(at), seen + BLIND_SHARE * share / shares)
    };
    parts.into_iter().map(chance).chain([(Move::Pass, PASS_CHANCE)]).collect()
}
