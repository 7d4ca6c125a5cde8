//! When a search stops.

use std::time::Duration;

use web_time::Instant;

use super::Limits;
use super::graph::Graph;
use super::ranking;

/// Keeps every count of visits far from overflow.
const MOST_VISITS: u32 = 1_000_000_000;
/// A move is obvious once it has this share of at least so many visits, and the search has
/// used this part of its budget.
const OBVIOUS_SHARE: f32 = 0.95;
const OBVIOUS_VISITS: u32 = 100;
const OBVIOUS_PROGRESS: f32 = 0.2;

/// Limits, fixed to the wall clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(crate) visits: u32,
    /// The visits to make even if time is up.
    pub(crate) least_visits: u32,
    /// When to stop if the choice is clear.
    pub(crate) aim: Option<Instant>,
    /// When to have stopped in any case.
    pub(crate) deadline: Option<Instant>,
    /// Whether to stop as soon as more search is unlikely to change the move.
    pub(crate) may_stop_early: bool,
    /// When to break off, after one visit at least, so that the search can go on in another slice.
    pub(crate) pause: Option<Instant>,
}

/// How far a search has come.
pub(super) struct Progress {
    pub(super) now: Instant,
    pub(super) began: Instant,
    pub(super) inherited: u32,
    /// How long the next playout will probably take.
    pub(super) playout: Duration,
}

impl Budget {
    /// All of the limits, from now.
    pub(crate) fn full(limits: Limits) -> Self {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let visits = limits.visits.unwrap_or(MOST_VISITS).min(MOST_VISITS);
        Self {
            visits,
            least_visits: 1,
            aim: deadline,
            deadline,
            may_stop_early: false,
            pause: None,
        }
    }

    pub(super) fn is_spent(&self, graph: &Graph, progress: &Progress) -> bool {
        let visits = graph.root().visits;
        let reached = |time: Option<Instant>| {
            time.is_some_and(|time| progress.now + progress.playout >= time)
        };
        if visits >= self.visits || visits >= self.least_visits && reached(self.deadline) {
            return true;
        }
        if visits > progress.inherited && self.pause.is_some_and(|time| progress.now >= time) {
            return true;
        }
        // Ranking costs as much as a descent, so it is not done for every playout. Without a limit of
        // time the machine's speed must not count, or a level would play differently on another.
        let is_slow = self.aim.is_some() && progress.playout > Duration::from_millis(2);
        let worth_asking = visits.is_multiple_of(8) || is_slow;
        self.may_stop_early
            && worth_asking
            && (reached(self.aim) || self.has_runaway_leader(graph, progress))
            && ranking::is_undisputed(graph)
    }

    fn has_runaway_leader(&self, graph: &Graph, progress: &Progress) -> bool {
        let root = graph.root();
        let (mut first, mut second) = (0, 0);
        for edge in &root.edges {
            (first, second) = (first.max(edge.visits), second.max(first.min(edge.visits)));
        }
        let made = root.visits.saturating_sub(progress.inherited) as f32;
        let mut to_come = (self.visits - root.visits) as f32;
        if let Some(aim) = self.aim.filter(|_| made >= 8.0) {
            let rate = made / (progress.now - progress.began).as_secs_f32().max(1e-6);
            to_come = to_come.min(rate * (aim - progress.now).as_secs_f32());
        }
        let visits = root.visits as f32;
        let obvious = root.visits >= OBVIOUS_VISITS
            && first as f32 >= OBVIOUS_SHARE * visits
            && visits >= OBVIOUS_PROGRESS * (visits + to_come);
        let forced = root.edges.len() == 1 && first >= 8;
        forced || obvious || (first - second) as f32 > to_come
    }
}
