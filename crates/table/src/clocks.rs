//! Both players' clocks. Times are measured from any fixed moment that the caller chooses.

use std::time::Duration;

use ponnuki_rules::{ByColour, Clock, Colour, TimeControl};

#[derive(Clone, Debug)]
pub(crate) struct Clocks {
    /// As they stood when this turn began.
    readings: ByColour<Clock>,
    /// Who made each earlier move, and how their clock stood before it.
    earlier: Vec<(Colour, Clock)>,
    /// The time spent on this turn before the clock was last started.
    spent: Duration,
    running_since: Option<Duration>,
    lag: Duration,
}

impl Clocks {
    pub(crate) fn new(control: TimeControl, lag: Duration) -> Self {
        let readings = ByColour::from_fn(|_| Clock::new(control));
        Self { readings, earlier: Vec::new(), spent: Duration::ZERO, running_since: None, lag }
    }

    /// Starts or stops the clock of the side to move.
    pub(crate) fn run(&mut self, running: bool, now: Duration) {
        self.spent = self.elapsed(now);
        self.running_since = running.then_some(now);
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn set_elapsed(&mut self, spent: Duration) {
        self.spent = spent;
    }

    /// How long this turn has lasted, leaving out the time that the clock was stopped.
    pub(crate) fn elapsed(&self, now: Duration) -> Duration {
        self.spent + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    fn charged(&self, now: Duration) -> Duration {
        self.elapsed(now).saturating_sub(self.lag)
    }

    /// What a side's clock shows. The allowance for lag isn't shown. It is taken off when the move
    /// arrives, so that a move made with time on the clock counts even if it arrives late.
    pub(crate) fn reading(&self, colour: Colour, to_move: Colour, now: Duration) -> Clock {
        let clock = self.readings[colour];
        if colour == to_move { clock.after(self.elapsed(now)) } else { clock }
    }

    /// The clock of the side to move, were it to move now.
    pub(crate) fn after_move(&self, to_move: Colour, now: Duration) -> Clock {
        self.readings[to_move].after_move(self.charged(now))
    }

    pub(crate) fn has_run_out(&self, to_move: Colour, now: Duration) -> bool {
        self.elapsed(now) >= self.readings[to_move].time_to_flag().saturating_add(self.lag)
    }

    /// When the side to move loses on time.
    pub(crate) fn deadline(&self, to_move: Colour) -> Option<Duration> {
        let allowed = self.readings[to_move].time_to_flag().saturating_add(self.lag);
        Some(self.running_since?.saturating_add(allowed.saturating_sub(self.spent)))
    }

    pub(crate) fn moved(&mut self, colour: Colour, clock: Option<Clock>) {
        self.earlier.push((colour, self.readings[colour]));
        self.readings[colour] = clock.unwrap_or(self.readings[colour]);
        (self.spent, self.running_since) = (Duration::ZERO, None);
    }

    pub(crate) fn undo(&mut self) {
        if let Some((colour, clock)) = self.earlier.pop() {
            self.readings[colour] = clock;
        }
        (self.spent, self.running_since) = (Duration::ZERO, None);
    }
}
