//! Monte Carlo graph search, guided by the net.
//!
//! Start reading at [`Searcher::run`], then at `playout.rs`. The threads share one graph behind one
//! lock, which they hold for microseconds: keys, counting and the net all run outside it.
//! Inside this module every value is Black's; reports turn them to the side to move.

mod analysis;
mod backup;
mod bias;
mod budget;
mod cache;
mod graph;
mod keys;
mod leaf;
mod playout;
mod ranking;
mod report;
mod root;
mod select;
mod settings;
mod shared;
mod symmetry;
mod utility;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use ponnuki_rules::{Move, Position};
use web_time::Instant;

pub use analysis::{Analysis, Candidate, Outlook, RawCandidate, RawRoot};
pub(crate) use budget::Budget;
pub(crate) use keys::mix;
pub use settings::{Cancel, Limits, NetInput, RepeatableSearch, Restriction, Search, Watch};
pub use shared::Counts;

use crate::{Evaluator, Net};
use cache::Cache;
use graph::Graph;
use playout::{Job, Worker};
use root::Root;
use shared::{Shared, lock};

/// The cache's share of the memory budget. The graph has the rest.
const CACHE_SHARE: usize = 4;
/// A repeatable search takes its memory by its visits, so that the number of threads doesn't matter.
const BYTES_A_VISIT: usize = 8 << 10;
const LEAST_BYTES: usize = 2 << 20;

/// The graph, the cache and an evaluator for each thread, kept from search to search.
pub(crate) struct Searcher {
    net: Net,
    threads: usize,
    memory: usize,
    evaluators: Vec<Evaluator>,
    shared: Mutex<Shared>,
    root: Option<Root>,
}

impl Searcher {
    pub(crate) fn new(net: Net, threads: usize, memory: usize) -> Self {
        let shared = Shared {
            graph: Graph::new(memory - memory / CACHE_SHARE),
            cache: Cache::new(memory / CACHE_SHARE),
            counts: Counts::default(),
            in_flight: 0,
            finished: false,
        };
        let shared = Mutex::new(shared);
        Self { net, threads, memory, evaluators: Vec::new(), shared, root: None }
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    pub(crate) fn net(&self) -> &Net {
        &self.net
    }

    /// The calling thread's evaluator.
    pub(crate) fn evaluator(&mut self) -> &mut Evaluator {
        self.make_evaluators(1);
        &mut self.evaluators[0]
    }

    pub(crate) fn counts(&self) -> Counts {
        lock(&self.shared).counts
    }

    pub(crate) fn memory_in_use(&self) -> usize {
        let shared = lock(&self.shared);
        shared.graph.bytes() + shared.cache.bytes()
    }

    pub(crate) fn clear(&mut self) {
        let mut shared = lock(&self.shared);
        shared.graph.clear();
        shared.cache.clear();
        self.root = None;
    }

    /// Searches until the budget is spent or the watcher cancels. `salt` picks the symmetries.
    pub(crate) fn run(
        &mut self,
        position: &Position,
        search: &Search,
        budget: &Budget,
        salt: u64,
        watch: &mut Watch<'_>,
    ) -> Analysis {
        // Step 1. Evaluate the root, and keep what earlier searches found below it.
        let threads = self.threads.min(budget.visits.saturating_sub(1) as usize).max(1);
        self.make_evaluators(threads);
        let root = {
            let mut shared = lock(&self.shared);
            shared.finished = false;
            if search.afresh {
                shared.graph.clear();
            }
            let previous = self.root.take();
            let evaluator = &mut self.evaluators[0];
            &*self.root.insert(Root::new(position, search, salt, previous, evaluator, &mut shared))
        };
        let inherited = lock(&self.shared).graph.root().visits;
        let job = Job {
            root,
            search,
            budget,
            salt,
            inherited,
            began: Instant::now(),
            cancel: watch.cancel(),
            shared: &self.shared,
        };

        loop {
            // Step 2. Run playouts on every thread. This one also reports.
            let (own, others) = self.evaluators[..threads].split_at_mut(1);
            thread::scope(|scope| {
                for evaluator in others {
                    // If the system has no thread to give, the others do the work.
                    let _ = thread::Builder::new()
                        .spawn_scoped(scope, || Worker::new(&job, evaluator).work(|| {}));
                }
                Worker::new(&job, &mut own[0]).work(|| {
                    watch.report_if_due(|| root.report(&lock(job.shared).graph, search));
                });
            });

            // Step 3. If they stopped for want of memory, make room and go on.
            let mut shared = lock(job.shared);
            if shared.finished || !shared.graph.is_full() || !shared.graph.thin(&root.utility) {
                return root.report(&shared.graph, search);
            }
        }
    }

    /// Shares out whole searches among the threads. If it is cancelled, some are left out.
    pub(crate) fn run_each(
        &mut self,
        searches: &[RepeatableSearch],
        cancel: &Cancel,
    ) -> Vec<Analysis> {
        let threads = self.threads.min(searches.len()).max(1);
        self.make_evaluators(threads);
        let (net, memory, shared) = (&self.net, self.memory / threads, &self.shared);
        let (next, found) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let work = |mut evaluators: Vec<Evaluator>| {
            while !cancel.is_cancelled()
                && let index = next.fetch_add(1, Ordering::Relaxed)
                && let Some(RepeatableSearch { position, search, seed }) = searches.get(index)
            {
                let budget = Budget::full(search.limits);
                let bytes = (budget.visits as usize).saturating_mul(BYTES_A_VISIT).min(memory);
                let mut alone =
                    Self { evaluators, ..Self::new(net.clone(), 1, bytes.max(LEAST_BYTES)) };
                let analysis = alone.run(position, search, &budget, *seed, &mut Watch::new(cancel));
                let (made, all) = (alone.counts(), &mut lock(shared).counts);
                all.visits += made.visits;
                all.evaluations += made.evaluations;
                found.lock().expect("no search panics").push((index, analysis));
                evaluators = alone.evaluators;
            }
            evaluators
        };
        let mut lent: Vec<_> = self.evaluators.drain(..threads).map(|it| vec![it]).collect();
        let own = lent.pop().unwrap_or_default();
        thread::scope(|scope| {
            // If the system has no thread to give, the others do the work.
            let spawn = |lent| thread::Builder::new().spawn_scoped(scope, || work(lent)).ok();
            let others: Vec<_> = lent.into_iter().filter_map(spawn).collect();
            self.evaluators.extend(work(own));
            self.evaluators
                .extend(others.into_iter().flat_map(|it| it.join().expect("no search panics")));
        });
        let mut found = found.into_inner().expect("no search panics");
        found.sort_by_key(|&(index, _)| index);
        found.into_iter().map(|(_, analysis)| analysis).collect()
    }

    /// Who would own each point after a move of the last search, for the side that makes it.
    pub(crate) fn ownership_after(&self, play: Move) -> Option<Vec<f32>> {
        self.root.as_ref()?.ownership_after(&lock(&self.shared).graph, play)
    }

    /// Evaluators hold large buffers, so they are made when first needed.
    fn make_evaluators(&mut self, threads: usize) {
        while self.evaluators.len() < threads {
            self.evaluators.push(Evaluator::new(&self.net));
        }
    }
}
