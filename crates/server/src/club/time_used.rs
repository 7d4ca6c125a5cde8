//! Stores the time used in each game's present turn, so that a restart doesn't give it back.
//!
//! Thousands of rooms may report every second, so their reports are gathered into a few writes.
//! Each write takes games with neighbouring numbers, which lie on the same pages of the database.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use ponnuki_club::Refusal;
use ponnuki_store::{ClubStore, GameId};

use super::failure::logged;
use super::worker::Worker;
use crate::lock::lock;

const GATHERING: Duration = Duration::from_millis(25);
/// Moves wait for a write, so it is kept short.
const MOST_IN_A_WRITE: usize = 300;

pub(super) struct TimeUsed {
    store: Arc<ClubStore>,
    reports: Arc<Mutex<Reports>>,
    worker: Worker,
}

#[derive(Default)]
struct Reports {
    /// Each game's number of moves, which names the turn, and the time used.
    waiting: BTreeMap<GameId, (usize, Duration)>,
    /// The next write begins after this game, so that every game gets its turn.
    last_written: Option<GameId>,
    last_failure: Option<Refusal>,
}

impl Reports {
    fn take_some(&mut self) -> Vec<(GameId, usize, Duration)> {
        let middle = self.last_written.unwrap_or(GameId(0));
        let after = self.waiting.range(GameId(middle.0 + 1)..);
        let in_turn = after.chain(self.waiting.range(..=middle)).take(MOST_IN_A_WRITE);
        let taken: Vec<_> = in_turn.map(|(&game, &(moves, used))| (game, moves, used)).collect();
        for (game, ..) in &taken {
            self.waiting.remove(game);
            self.last_written = Some(*game);
        }
        taken
    }
}

impl TimeUsed {
    pub(super) fn new(store: Arc<ClubStore>) -> Self {
        Self { store, reports: Arc::default(), worker: Worker::start() }
    }

    /// Adds a report to a coming write, and returns how the last write went.
    pub(super) fn note(&self, game: GameId, moves: usize, used: Duration) -> Result<(), Refusal> {
        let mut reports = lock(&self.reports);
        if reports.waiting.is_empty() {
            let (store, reports) = (self.store.clone(), self.reports.clone());
            self.worker.give(move || write_all(&store, &reports));
        }
        reports.waiting.insert(game, (moves, used));
        reports.last_failure.clone().map_or(Ok(()), Err)
    }
}

fn write_all(store: &ClubStore, reports: &Mutex<Reports>) {
    loop {
        thread::sleep(GATHERING);
        let mut known = lock(reports);
        let (turns, is_last) = (known.take_some(), known.waiting.is_empty());
        drop(known);
        let failure = store.note_turns(turns).map_err(logged).err();
        lock(reports).last_failure = failure;
        if is_last {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_gets_its_turn_although_the_first_ones_keep_reporting() {
        let (mut reports, games) = (Reports::default(), 3 * MOST_IN_A_WRITE as u32 + 1);
        let mut written = std::collections::BTreeSet::new();
        for _ in 0..4 {
            reports.waiting.extend((1..=games).map(|game| (GameId(game), (0, Duration::ZERO))));
            let turns = reports.take_some();
            assert_eq!(turns.len(), MOST_IN_A_WRITE);
            written.extend(turns.into_iter().map(|turn| turn.0));
        }
        assert_eq!(written.len(), games as usize);
    }
}
