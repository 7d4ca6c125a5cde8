//! When to give up. A net can be wrong, so its opinion must be strong, and must last.

use ponnuki_rules::{ByColour, Position};

use super::moves::gives_handicap;
use super::turn::Turn;
use crate::Analysis;

const HOPELESS_WINRATE: f32 = 0.03;
/// The deficit that is always worth playing on with.
const LEAST_DEFICIT: f32 = 4.0;
/// The part of the undecided points that might still be won back, and more for White in a
/// handicap game, whose opponent is expected to slip.
const RECOVERABLE: f32 = 0.2;
const RECOVERABLE_AGAINST_HANDICAP: f32 = 0.6;
/// The hopeless turns in a row after which it resigns.
const PATIENCE: u8 = 3;
/// A deficit this many times the hopeless one needs no second look.
const OVERWHELMING: f32 = 3.0;

/// A kyu player needs a larger deficit to see it. Each so many ranks below 1d add as much again.
const RANKS_A_DEFICIT: f32 = 15.0;
const FIRST_DAN_STEPS: u8 = 30;

/// For each side, the number of its last hopeless move and how many came in a row.
#[derive(Debug, Default)]
pub(crate) struct HopelessTurns(ByColour<Option<(usize, u8)>>);

impl HopelessTurns {
    /// Notes how this turn looks, and says whether that is enough.
    pub(super) fn gives_up(&mut self, turn: &Turn, analysis: &Analysis) -> bool {
        let position = turn.position;
        let is_lost = is_hopeless(position, analysis) && is_plain_to_see(turn, analysis);
        let (number, record) = (position.turns().len(), &mut self.0[position.to_move()]);
        let before = record.filter(|&(last, _)| last + 2 == number).map_or(0, |(_, run)| run);
        *record = is_lost.then_some((number, before.saturating_add(1)));
        record.is_some_and(|(_, run)| {
            run >= PATIENCE || hopelessness(position, analysis) >= OVERWHELMING
        })
    }
}

pub(super) fn is_hopeless(position: &Position, analysis: &Analysis) -> bool {
    let under_way = position.board().occupied().len() >= position.size().area() / 4;
    under_way
        && analysis.best().outlook.winrate < HOPELESS_WINRATE
        && hopelessness(position, analysis) >= 1.0
}

/// Whether a person of the level's rank would see that the game is over.
fn is_plain_to_see(Turn { position, player, .. }: &Turn, analysis: &Analysis) -> bool {
    let Some(steps) = player.level.steps() else { return true };
    let kyu = f32::from(FIRST_DAN_STEPS.saturating_sub(steps));
    // At every rank, people seldom resign before three tenths of the board are covered.
    10 * position.board().occupied().len() >= 3 * position.size().area()
        && hopelessness(position, analysis) >= 1.0 + kyu / RANKS_A_DEFICIT
}

/// The deficit, as a multiple of what could still be made up.
fn hopelessness(position: &Position, analysis: &Analysis) -> f32 {
    let share = if gives_handicap(position) { RECOVERABLE_AGAINST_HANDICAP } else { RECOVERABLE };
    let undecided: f32 = analysis.ownership.iter().flatten().map(|own| 1.0 - own.abs()).sum();
    -analysis.best().outlook.lead / (LEAST_DEFICIT + share * undecided)
}
