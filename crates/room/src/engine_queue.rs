//! Lets many rooms take turns at the same engines.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use ponnuki_activity::EngineJob;
use ponnuki_engine::Cancel;

/// How often a room that is waiting looks whether its job has been cancelled.
const CANCEL_CHECK: Duration = Duration::from_millis(200);

/// The queues of three engines: one that plays, one that proposes dead stones, and one that
/// analyses. So neither a move nor a count ever waits for a review.
///
/// The turns at each go round the owners, however many rooms each of them has.
#[derive(Clone, Default)]
#[doc(hidden)]
pub struct EngineQueue {
    lanes: Arc<[Lane; 3]>,
    owner: u32,
}

#[derive(Default)]
struct Lane {
    /// Each room's thread with its owner. The first has the turn.
    waiting: Mutex<VecDeque<(ThreadId, u32)>>,
    moved_up: Condvar,
}

/// A place in a queue, which is given up when this is dropped.
pub(crate) struct Turn<'a> {
    lane: &'a Lane,
    place: (ThreadId, u32),
}

/// The engine that a job needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    Move,
    Count,
    Analysis,
}

impl Work {
    pub(crate) fn of(job: &EngineJob) -> Self {
        match job {
            EngineJob::Prepare | EngineJob::Move(_) | EngineJob::SmallMove { .. } => Self::Move,
            EngineJob::DeadStones(_) => Self::Count,
            _ => Self::Analysis,
        }
    }
}

impl EngineQueue {
    /// The same queues, for a room whose work counts as this owner's.
    #[must_use]
    pub fn for_owner(&self, owner: u32) -> Self {
        Self { lanes: self.lanes.clone(), owner }
    }

    /// Waits until it is this thread's turn, or else until the job is cancelled.
    pub(crate) fn wait_for_turn(&self, work: Work, cancel: &Cancel) -> Option<Turn<'_>> {
        let lane = &self.lanes[work as usize];
        let turn = Turn { lane, place: (thread::current().id(), self.owner) };
        let mut waiting = lane.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.push_back(turn.place);
        while waiting.front() != Some(&turn.place) && !cancel.is_cancelled() {
            let waited = lane.moved_up.wait_timeout(waiting, CANCEL_CHECK);
            waiting = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        drop(waiting);
        (!cancel.is_cancelled()).then_some(turn)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut waiting = self.lane.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        let had_turn = waiting.front() == Some(&self.place);
        waiting.retain(|&place| place != self.place);
        if had_turn {
            // The owner's other rooms go behind everyone else's.
            waiting.make_contiguous().sort_by_key(|&(_, owner)| owner == self.place.1);
        }
        self.lane.moved_up.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waiting(queue: &EngineQueue) -> usize {
        queue.lanes[Work::Analysis as usize].waiting.lock().unwrap().len()
    }

    #[test]
    fn the_turns_go_round_the_owners_and_no_move_waits_for_them() {
        let (queue, order, cancel) =
            (EngineQueue::default(), Mutex::new(Vec::new()), Cancel::default());
        thread::scope(|scope| {
            let first = queue.wait_for_turn(Work::Analysis, &cancel);
            for (ahead, owner) in (1..).zip([1, 1, 1, 1, 2, 2, 3]) {
                let (theirs, order, cancel) = (queue.for_owner(owner), &order, &cancel);
                scope.spawn(move || {
                    let _turn = theirs.wait_for_turn(Work::Analysis, cancel).unwrap();
                    order.lock().unwrap().push(owner);
                });
                while waiting(&queue) == ahead {
                    thread::yield_now();
                }
            }
            assert!(
                [Work::Move, Work::Count]
                    .iter()
                    .all(|&it| queue.wait_for_turn(it, &cancel).is_some())
            );
            drop(first);
        });
        assert_eq!(order.into_inner().unwrap(), [1, 2, 3, 1, 2, 1, 1]);
    }

    #[test]
    fn a_cancelled_job_leaves_the_queue_without_a_turn() {
        let (queue, cancel) = (EngineQueue::default(), Cancel::default());
        let _first = queue.wait_for_turn(Work::Analysis, &Cancel::default());
        cancel.cancel();
        thread::scope(|scope| {
            scope.spawn(|| assert!(queue.wait_for_turn(Work::Analysis, &cancel).is_none()));
        });
        assert_eq!(waiting(&queue), 1);
    }
}
