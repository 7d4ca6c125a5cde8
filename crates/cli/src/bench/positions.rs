//! Middle-game positions: a third of the board's points have been played.

use std::path::PathBuf;

use anyhow::Result;
use ponnuki_engine::{Evaluator, Net, Precision, Query};
use ponnuki_rules::{Move, Position, Rules, Size};

use crate::input;

fn middle_game(size: Size) -> usize {
    size.area() / 3
}

/// One from each record's main line, or its end if it is shorter.
pub(super) fn recorded(paths: &[PathBuf]) -> Result<Vec<Position>> {
    let position = |path: &PathBuf| {
        let record = input::open(path)?.into_first();
        let node = record.main_line().nth(middle_game(record.size()));
        Ok(record.position(node.unwrap_or(record.end())))
    };
    paths.iter().map(position).collect()
}

/// From games that the built-in net plays without search, so that every net is timed on the same ones.
pub(super) fn played(size: Size, count: usize, seed: u64) -> Vec<Position> {
    let mut evaluator = Evaluator::new(&Net::built_in(Precision::Exact));
    let mut random = fastrand::Rng::with_seed(seed);
    let game = |_| {
        let mut position = Position::empty(size, Rules::CHINESE, Rules::CHINESE.komi());
        for _ in 0..middle_game(size) {
            // One of the likeliest moves, so that the games differ and still look like Go.
            let policy = &evaluator.evaluate(&position, &Query::default()).policy;
            let scored = size.points().zip(policy).filter(|(_, prior)| **prior >= 0.0);
            let scored = scored.map(|(point, prior)| (point, prior * (0.3 + random.f32())));
            let best = scored.max_by(|a, b| a.1.total_cmp(&b.1));
            position
                .force(position.to_move(), best.map_or(Move::Pass, |(point, _)| Move::Play(point)));
        }
        position
    };
    (0..count).map(game).collect()
}
