//! What people of each rank play, and what their moves say of their rank.

mod rank;

use std::sync::LazyLock;

use ponnuki_large_files::large_file;
use ponnuki_neural::Precision;
use ponnuki_rules::{Move, Position};

pub use rank::{RankEstimate, RankEvidence};

use crate::{Evaluator, HumanProfile, Net, Query};

/// Every engine and every review shares its weights.
static BUILT_IN: LazyLock<Net> =
    LazyLock::new(|| Net::embedded(large_file!("../../nets/human.bin.gz"), Precision::Fast));

/// The weakest rank that a net knows, in steps above 30k: 25k for ours, and 20k for KataGo's.
const WEAKEST: u8 = 5;
const KATAGOS_WEAKEST: u8 = 10;

/// A net that predicts a person's move from the position and their rank.
#[doc(hidden)]
pub struct HumanPolicy {
    evaluator: Evaluator,
    weakest: u8,
    /// Only an estimate of a rank needs it.
    best_play: Option<Evaluator>,
}

impl HumanPolicy {
    pub fn built_in() -> Self {
        Self::of(&BUILT_IN).expect("the built-in net imitates people")
    }

    /// It gives `None` unless the net [imitates people](Net::is_human_style).
    pub fn of(net: &Net) -> Option<Self> {
        let weakest = if is_ours(net) { WEAKEST } else { KATAGOS_WEAKEST };
        net.is_human_style().then(|| Self {
            evaluator: Evaluator::new(net),
            weakest,
            best_play: None,
        })
    }

    /// The chance of each move for a person so many steps above 30k, in the form of
    /// [`Evaluation::policy`](crate::Evaluation::policy).
    pub fn chances(&mut self, position: &Position, steps: u8, symmetry: u8) -> &[f32] {
        let profile = Some(HumanProfile::of_steps(steps.max(self.weakest)));
        &self.evaluator.evaluate(position, &Query { symmetry, profile, ..Query::default() }).policy
    }
}

/// A move's place in a policy.
#[doc(hidden)]
pub fn policy_index(position: &Position, play: Move) -> usize {
    play.point().map_or(position.size().area(), |point| position.size().index(point))
}

/// Whether `training/` has made the net.
pub(crate) fn is_ours(net: &Net) -> bool {
    net.name().starts_with("ponnuki-")
}
