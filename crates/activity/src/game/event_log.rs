//! A game's events, how much of it is stored, and when to write again after a failure.

use std::time::Duration;

use ponnuki_table::{Event, Mode, Table};
use ponnuki_words::Message;

/// How soon a failed write is tried again.
const RETRY: Duration = Duration::from_secs(1);
/// The time used is a far smaller write than a move, and may succeed where a move fails. So after
/// events have failed, its success doesn't clear the fault for this long.
const DOUBT_AFTER_FAILURE: Duration = Duration::from_secs(30);
/// A crash gives a player back at most this part of the time that they have left.
const NOTES_IN_THE_TIME_LEFT: u32 = 600;
const TIME_BETWEEN_NOTES: (Duration, Duration) = (Duration::from_secs(1), Duration::from_secs(60));

pub(super) struct EventLog {
    events: Vec<Event>,
    /// How many of the events are stored. `None` until the game itself is.
    stored: Option<usize>,
    /// Whether events that should be stored are not.
    is_behind: bool,
    /// The time used in this turn, as it is stored.
    time_noted: Duration,
    fault: Option<Message>,
    retry_at: Duration,
    doubted_until: Duration,
}

impl EventLog {
    pub(super) fn new(events: Vec<Event>, is_stored: bool, time_noted: Duration) -> Self {
        Self {
            stored: is_stored.then_some(events.len()),
            events,
            is_behind: false,
            time_noted,
            fault: None,
            retry_at: Duration::ZERO,
            doubted_until: Duration::ZERO,
        }
    }

    pub(super) fn events(&self) -> &[Event] {
        &self.events
    }

    /// Why the last write failed, if it did.
    pub(super) fn fault(&self) -> Option<&Message> {
        self.fault.as_ref()
    }

    pub(super) fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub(super) fn retry_at(&self) -> Duration {
        self.retry_at
    }

    /// All that must be written for these new events to be stored, unless the game that they
    /// lead to isn't worth storing yet.
    pub(super) fn to_write(&self, new: &[Event], after: &Table) -> Option<Vec<Event>> {
        let is_wanted = self.stored.is_some() || self.is_behind || is_worth_storing(after);
        is_wanted.then(|| [&self.events[self.stored.unwrap_or(0)..], new].concat())
    }

    /// Adds events that have happened. `written` says how their write went, if there was one.
    pub(super) fn add(&mut self, events: &[Event], written: Option<bool>) {
        self.events.extend_from_slice(events);
        self.is_behind = written == Some(false);
        if events.iter().any(Event::begins_a_turn) {
            self.time_noted = Duration::ZERO;
        }
        if written == Some(true) {
            (self.stored, self.fault) = (Some(self.events.len()), None);
            (self.retry_at, self.doubted_until) = (Duration::ZERO, Duration::ZERO);
        }
    }

    /// Frees the events that are stored, so that [`events`](Self::events) no longer gives them.
    pub(super) fn forget_stored(&mut self) {
        if let Some(stored @ 1..) = self.stored {
            (self.events, self.stored) = (self.events[stored..].to_vec(), Some(0));
        }
    }

    pub(super) fn events_failed(&mut self, now: Duration, fault: Message) {
        (self.fault, self.retry_at) = (Some(fault), now + RETRY);
        self.doubted_until = now + DOUBT_AFTER_FAILURE;
    }

    pub(super) fn time_was_noted(&mut self, now: Duration, noted: Result<Duration, Message>) {
        match noted {
            Ok(used) => {
                self.time_noted = used;
                self.fault.take_if(|_| now >= self.doubted_until);
            }
            Err(fault) => self.fault = Some(fault),
        }
        if self.fault.is_some() {
            self.retry_at = now + RETRY;
        }
    }

    /// The time used in this turn, if the game is timed and all its events are stored.
    pub(super) fn time_to_note(&self, table: &Table, now: Duration) -> Option<Duration> {
        table.time_used(now).filter(|_| self.stored.is_some() && !self.is_behind)
    }

    /// When the time used should next be stored. While there is a fault, that also tries the disk.
    pub(super) fn next_note(&self, table: &Table, now: Duration) -> Option<Duration> {
        let unnoted = self.time_to_note(table, now)?.saturating_sub(self.time_noted);
        match table.deadline() {
            _ if self.fault.is_some() => Some(self.retry_at),
            Some(deadline) => {
                let (least, most) = TIME_BETWEEN_NOTES;
                let interval = deadline.saturating_sub(now) / NOTES_IN_THE_TIME_LEFT;
                Some(now + interval.clamp(least, most).saturating_sub(unnoted))
            }
            None => (!unnoted.is_zero()).then_some(now),
        }
    }
}

/// Whether a person has moved or set up a position, or has had the computer play both sides.
fn is_worth_storing(table: &Table) -> bool {
    let (mode, setup) = (table.mode(), table.setup());
    table.moves().any(|(colour, _)| mode != Mode::Computer(colour))
        || setup.board.occupied().len() > setup.handicap
        || mode == Mode::Manual && table.outcome().is_some()
}
