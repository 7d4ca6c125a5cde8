//! The turns that wait to be searched.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ponnuki_engine::{Cancel, Limits};

use super::fields::Complaint;
use super::query::Query;

/// The most turns that wait, and the most memory that their queries take.
const MOST_TURNS: usize = 200_000;
const MOST_BYTES: usize = 64 << 20;
/// A search that ends within either of these is quick.
const QUICK_VISITS: u32 = 10_000;
const QUICK_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub(super) enum Lane {
    Quick,
    Long,
}

impl Lane {
    fn of(limits: Limits) -> Self {
        let quick = limits.visits.is_some_and(|visits| visits <= QUICK_VISITS)
            || limits.time.is_some_and(|time| time <= QUICK_TIME);
        if quick { Self::Quick } else { Self::Long }
    }
}

/// One turn of a query.
#[derive(Clone)]
pub(super) struct Job {
    pub(super) query: Arc<Query>,
    pub(super) turn: usize,
    pub(super) cancel: Cancel,
    /// Its part of the query's memory.
    bytes: usize,
}

#[derive(Default)]
struct Line {
    /// By priority, and then in order of arrival.
    waiting: BTreeMap<(Reverse<i64>, u64), Job>,
    running: Option<Job>,
    cache_is_stale: bool,
}

#[derive(Default)]
struct State {
    lanes: [Line; 2],
    arrivals: u64,
    bytes: usize,
    closed: bool,
}

#[derive(Default)]
pub(super) struct Queue {
    state: Mutex<State>,
    changed: Condvar,
}

impl Queue {
    /// Adds a query's turns, each with its priority.
    pub(super) fn add(&self, query: Query, turns: Vec<(usize, i64)>) -> Result<(), Complaint> {
        let (mut state, query) = (self.lock(), Arc::new(query));
        let waiting: usize = state.lanes.iter().map(|lane| lane.waiting.len()).sum();
        if waiting + turns.len() > MOST_TURNS || state.bytes + query.bytes() > MOST_BYTES {
            return Err(Complaint::new("id", "too many queries are waiting; send it again later"));
        }
        let (lane, bytes) = (Lane::of(query.limits), query.bytes() / turns.len().max(1));
        for (turn, priority) in turns {
            state.arrivals += 1;
            state.bytes += bytes;
            let (place, query) = ((Reverse(priority), state.arrivals), Arc::clone(&query));
            let job = Job { query, turn, cancel: Cancel::new(), bytes };
            state.lanes[lane as usize].waiting.insert(place, job);
        }
        self.changed.notify_all();
        Ok(())
    }

    /// Waits for a lane's next turn, and says whether its cache is to be cleared first.
    pub(super) fn next(&self, lane: Lane) -> Option<(Job, bool)> {
        let idle =
            |state: &mut State| !state.closed && state.lanes[lane as usize].waiting.is_empty();
        let state = self.changed.wait_while(self.lock(), idle);
        let state = &mut *state.unwrap_or_else(PoisonError::into_inner);
        let line = &mut state.lanes[lane as usize];
        let (_, job) = line.waiting.pop_first()?;
        state.bytes -= job.bytes;
        line.running = Some(job.clone());
        Some((job, std::mem::take(&mut line.cache_is_stale)))
    }

    /// Stops the turns of one query or of all, and returns those that had not begun.
    pub(super) fn terminate(&self, id: Option<&str>, turns: Option<&[usize]>) -> Vec<Job> {
        let mut turns = turns.map(<[usize]>::to_vec);
        turns.iter_mut().for_each(|turns| turns.sort_unstable());
        let is_meant = |job: &Job| {
            id.is_none_or(|id| id == job.query.id)
                && turns.as_ref().is_none_or(|turns| turns.binary_search(&job.turn).is_ok())
        };
        let (mut state, mut dropped) = (self.lock(), Vec::new());
        for line in &mut state.lanes {
            line.running.iter().filter(|job| is_meant(job)).for_each(|job| job.cancel.cancel());
            dropped.extend(line.waiting.extract_if(.., |_, job| is_meant(job)).map(|(_, job)| job));
        }
        state.bytes -= dropped.iter().map(|job| job.bytes).sum::<usize>();
        dropped
    }

    pub(super) fn clear_caches(&self) {
        self.lock().lanes.iter_mut().for_each(|line| line.cache_is_stale = true);
    }

    /// Lets the lanes end, at once or when they run dry.
    pub(super) fn close(&self, at_once: bool) {
        if at_once {
            self.terminate(None, None);
        }
        self.lock().closed = true;
        self.changed.notify_all();
    }

    pub(super) fn is_closed(&self) -> bool {
        self.lock().closed
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
