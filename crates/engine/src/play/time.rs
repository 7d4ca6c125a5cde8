//! Sharing a clock out among the moves of a game.

use std::time::Duration;

use ponnuki_rules::{Clock, Position, TimeControl};
use web_time::Instant;

use super::{Level, Player};
use crate::Limits;
use crate::search::Budget;

/// For full strength with no clock and no limit.
const USUAL_TIME: Duration = Duration::from_secs(2);
/// Kept back on every move for the way to the server: a quarter of the time, and at most this.
const MOST_LAG: Duration = Duration::from_secs(1);
/// A disputed choice may take this many times its share.
const EXTENSION: u32 = 2;
/// However long the clock, nobody wants to wait longer for a move.
const LONGEST_THOUGHT: Duration = Duration::from_secs(120);

/// The budget of one move, from now.
pub(super) fn plan(position: &Position, player: &Player) -> Budget {
    let mut limits = player.limits;
    if limits == Limits::default() && player.clock.is_none() && player.level == Level::Max {
        limits.time = Some(USUAL_TIME);
    }
    let mut budget = Budget { may_stop_early: !player.exhaustive, ..Budget::full(limits) };
    if let Some(clock) = player.clock {
        let (aim, most) = allot(clock, moves_left(position));
        let now = Instant::now();
        let sooner = |limit: Option<Instant>, time| limit.into_iter().chain([now + time]).min();
        budget.aim = sooner(budget.aim, aim);
        budget.deadline = sooner(budget.deadline, if budget.may_stop_early { most } else { aim });
    }
    budget
}

/// The same budget with only a part of the time that is left.
pub(super) fn shortened(budget: Budget, part: f32) -> Budget {
    let now = Instant::now();
    let cut = |time: Instant| now + time.saturating_duration_since(now).mul_f32(part);
    Budget { aim: budget.aim.map(cut), deadline: budget.deadline.map(cut), ..budget }
}

/// One part of the time in which a move is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    spent: Duration,
    length: Duration,
}

impl Slice {
    /// All the time that the move may take.
    pub const WHOLE: Self = Self::new(Duration::ZERO, Duration::MAX);

    /// A slice of this `length`, after the time that earlier ones have `spent` on the move.
    pub const fn new(spent: Duration, length: Duration) -> Self {
        Self { spent, length }
    }

    /// The time that will have been spent when it is over.
    pub fn end(self) -> Duration {
        self.spent.saturating_add(self.length)
    }

    /// What is left of a budget that was planned as if the move began now.
    pub(super) fn rest_of(self, budget: Budget) -> Budget {
        let now = Instant::now();
        let sooner =
            |time: Instant| now + time.saturating_duration_since(now).saturating_sub(self.spent);
        let (aim, deadline) = (budget.aim.map(sooner), budget.deadline.map(sooner));
        Budget { aim, deadline, pause: now.checked_add(self.length), ..budget }
    }
}

/// The moves that this side may still have to make. It never runs low, because an opponent can
/// always play on.
fn moves_left(position: &Position) -> u32 {
    (position.board().vacant().len() as u32 * 3 / 10).max(12)
}

/// The time to aim for, and the most to take.
fn allot(clock: Clock, moves_left: u32) -> (Duration, Duration) {
    let (main, period) = (clock.main(), clock.period());
    let (share, available) = match clock.control() {
        TimeControl::Absolute { .. } => (main / (moves_left * 3 / 2), main / 8),
        TimeControl::Fischer { increment, .. } => {
            (main / moves_left + increment, (main / 8 + increment).min(main / 2))
        }
        // Main time is spent faster when overtime follows, and no period is ever given up.
        TimeControl::ByoYomi { .. } => (main / (moves_left / 2) + period, main / 4 + period),
        TimeControl::Canadian { .. } => {
            let stone = period / clock.count().max(1);
            (main / (moves_left / 2) + stone, main / 4 + stone)
        }
    };
    let safe = |time: Duration| (time - (time / 4).min(MOST_LAG)).min(LONGEST_THOUGHT);
    let most = safe(available.min(share.saturating_mul(EXTENSION)));
    (safe(share).min(most), most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_clock_runs_out_even_if_every_move_takes_the_most() {
        let controls = ["30s", "10m", "10s+1s", "1m+5s max 1m", "0s+1x1s", "1m+3x10s", "5s+10/20s"];
        for control in controls {
            let mut clock = Clock::new(control.parse().unwrap());
            let periods = clock.count();
            for number in 0..150_u32 {
                let (aim, most) = allot(clock, (108_u32.saturating_sub(number * 3 / 5)).max(12));
                assert!(!aim.is_zero() && aim <= most, "{control}");
                clock = clock.after_move(most + Duration::from_millis(10));
                assert!(!clock.is_out(), "{control} at move {number}");
            }
            if matches!(clock.control(), TimeControl::ByoYomi { .. }) {
                assert_eq!(clock.count(), periods, "{control}");
            }
        }
    }

    #[test]
    fn most_of_a_period_is_used() {
        let (aim, most) = allot(Clock::new("0s+3x10s".parse().unwrap()), 50);
        assert_eq!((aim.as_secs(), most.as_secs()), (9, 9));
    }
}
