//! What the net makes of one position of a fight.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::thread;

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
    net: Net,
    /// One for each thread.
    evaluators: Vec<Evaluator>,
    known: HashMap<Key, Glance>,
}

pub(super) type Key = (u64, Colour, Option<Point>);

pub(super) fn key_of(position: &Position) -> Key {
    (position.board().key(), position.to_move(), position.ko())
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
        Self { frame, net: net.clone(), evaluators: vec![evaluator], known: HashMap::new() }
    }

    pub(super) fn set_threads(&mut self, threads: usize) {
        self.evaluators.resize_with(threads.max(1), || Evaluator::new(&self.net));
    }

    pub(super) fn evaluations(&self) -> usize {
        self.known.len()
    }

    pub(super) fn known(&self, position: &Position) -> Option<&Glance> {
        self.known.get(&key_of(position))
    }

    /// Has the net look at these positions, which differ from each other.
    pub(super) fn look_at<'a>(&mut self, positions: impl Iterator<Item = &'a Position> + Send) {
        let (left, known, frame) =
            (Mutex::new(positions), Mutex::new(&mut self.known), &self.frame);
        let work = |evaluator: &mut Evaluator| {
            let next = || left.lock().expect("no thread panics").next();
            for position in std::iter::from_fn(next) {
                let glance = glance(frame, position, evaluator);
                known.lock().expect("no thread panics").insert(key_of(position), glance);
            }
        };
        let (own, others) = self.evaluators.split_at_mut(1);
        if others.is_empty() {
            return work(&mut own[0]);
        }
        thread::scope(|scope| {
            for evaluator in others {
                // If the system has no thread to spare, the others do its share.
                _ = thread::Builder::new().spawn_scoped(scope, || work(evaluator));
            }
            work(&mut own[0]);
        });
    }
}

fn glance(frame: &Frame, position: &Position, evaluator: &mut Evaluator) -> Glance {
    // The net's errors differ from one symmetry to the next, and so partly cancel.
    let symmetry = (position.board().key() >> 32) as u8 % position.size().symmetries();
    let query = Query { symmetry, hide_ending_pass: true, ..Query::default() };
    let evaluation = evaluator.evaluate(position, &query);
    let for_black = || evaluation.ownership.iter().map(|own| sign(position.to_move()) * own);
    Glance {
        value: for_black().zip(&frame.weights).map(|(own, it)| own * it).sum(),
        moves: chances(frame, position, evaluation),
        ownership: for_black().map(|own| (100.0 * own) as i8).collect(),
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
