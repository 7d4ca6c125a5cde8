//! Solving a position, a few evaluations at a time.

use ponnuki_engine::solve::{Reading, Solution};
use ponnuki_engine::{Net, Precision};
use ponnuki_rules::{PointSet, Position};

/// A count and not a time, so that a move is judged the same on every machine. It is about two
/// seconds on a desktop.
const EVALUATIONS: u32 = 2000;
/// So few that even a phone soon notices that the job has been cancelled.
const EVALUATIONS_A_STEP: u32 = 20;

pub(super) struct Solving {
    reading: Reading,
    left: u32,
}

impl Solving {
    /// The solver needs many positions more than it needs a large net, so it takes the built-in one.
    pub(super) fn new(position: &Position, region: Option<PointSet>) -> Self {
        let reading = Reading::new(&Net::built_in(Precision::Fast), position, region);
        Self { reading, left: EVALUATIONS }
    }

    /// Reads on a little, and gives the answer once there is no more to read.
    pub(super) fn step(&mut self) -> Option<Solution> {
        self.left = self.left.saturating_sub(EVALUATIONS_A_STEP);
        (self.reading.read(EVALUATIONS_A_STEP) || self.left == 0).then(|| self.reading.solution())
    }
}
