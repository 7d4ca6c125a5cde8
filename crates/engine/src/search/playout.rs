//! One thread's share of a search: descend, evaluate, back up.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use ponnuki_rules::{DeadStones, Move, PointSet, Position};
use web_time::Instant;

use super::budget::{Budget, Progress};
use super::graph::{Edge, Graph, Node, NodeId, Stage};
use super::keys::{self, mix};
use super::leaf::{Leaf, Prior};
use super::root::Root;
use super::select::{FIRST_PLAY_REDUCTION, ROOT_FIRST_PLAY_REDUCTION, select};
use super::shared::{Shared, lock};
use super::{Cancel, Search};
use crate::features::pass_would_end;
use crate::{Evaluator, Query};

/// Descents that may run into another thread's leaf before one settles for a lesser move.
const DETOURS: usize = 3;

/// One search, as every thread sees it.
pub(super) struct Job<'a> {
    pub(super) root: &'a Root,
    pub(super) search: &'a Search,
    pub(super) budget: &'a Budget,
    pub(super) salt: u64,
    /// The root's visits at the start.
    pub(super) inherited: u32,
    pub(super) began: Instant,
    pub(super) cancel: Cancel,
    pub(super) shared: &'a Mutex<Shared>,
}

#[derive(Clone, Copy)]
struct Step {
    node: NodeId,
    edge: usize,
    play: Move,
}

/// Where a descent ended.
#[derive(Clone, Copy)]
enum Landing {
    /// At a position that has no node yet.
    New { is_peek: bool },
    /// At a node whose value can be passed up as it is.
    Known,
    /// At a position that another thread is evaluating.
    Taken,
}

pub(super) struct Worker<'a> {
    job: &'a Job<'a>,
    evaluator: &'a mut Evaluator,
    /// The root, except while a leaf is being evaluated.
    position: Position,
    path: Vec<Step>,
    detours: Vec<Step>,
    priors: Vec<Prior>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(job: &'a Job<'a>, evaluator: &'a mut Evaluator) -> Self {
        let position = job.root.position.clone();
        Self { job, evaluator, position, path: Vec::new(), detours: Vec::new(), priors: Vec::new() }
    }

    /// Runs playouts until the search is over or the graph is full, calling `between` after each.
    pub(super) fn work(&mut self, mut between: impl FnMut()) {
        let Job { began, inherited, budget, .. } = *self.job;
        let (mut last, mut playout) = (Instant::now(), Duration::ZERO);
        loop {
            let now = Instant::now();
            // A running mean, so that one stall of the thread doesn't end the search.
            (last, playout) = (now, (playout * 3 + (now - last)) / 4);
            let mut shared = lock(self.job.shared);
            shared.finished |= self.job.cancel.is_cancelled()
                || budget.is_spent(&shared.graph, &Progress { now, began, inherited, playout });
            let promised = shared.graph.root().visits + shared.in_flight;
            if shared.finished || shared.graph.is_full() || promised >= budget.visits {
                return;
            }

            // Step 1. Follow the best moves down to the edge of the graph.
            match self.descend_apart(&mut shared.graph) {
                Landing::Known => {
                    self.back_up(&mut shared, 1);
                    drop(shared);
                }
                Landing::Taken => {
                    drop(shared);
                    thread::sleep(Duration::from_micros(50));
                }
                Landing::New { is_peek } => {
                    self.claim(&mut shared, true);
                    drop(shared);
                    self.expand(is_peek);
                }
            }
            between();
        }
    }

    /// Descends, and if that meets another thread's leaf, counts the path as lost and tries again.
    fn descend_apart(&mut self, graph: &mut Graph) -> Landing {
        let mut landing = self.descend(graph, false);
        for detour in 1..=DETOURS {
            if !matches!(landing, Landing::Taken) {
                break;
            }
            self.path.iter().for_each(|step| edge(graph, step).in_flight += 1);
            self.detours.append(&mut self.path);
            landing = self.descend(graph, detour == DETOURS);
        }
        self.detours.drain(..).for_each(|step| edge(graph, &step).in_flight -= 1);
        landing
    }

    fn descend(&mut self, graph: &mut Graph, skip_pending: bool) -> Landing {
        let size = self.position.size();
        let (mut node, mut reduction) = (graph.root_id(), ROOT_FIRST_PLAY_REDUCTION);
        self.path.clear();
        loop {
            // The pass comes first here whatever its prior, so the best stone must stand beside it.
            let least_edges = if graph[node].stage == Stage::LastPass { 2 } else { 0 };
            let widen = |graph: &mut Graph, edges: usize| {
                while graph[node].edges.len() < edges.min(graph[node].leaf.moves.len()) {
                    let next = graph[node].leaf.moves[graph[node].edges.len()];
                    graph.add_edge(node, Edge::new(next.play(size), next.probability()));
                }
            };
            widen(graph, least_edges);
            let Some(pick) = select(graph, &graph[node], reduction, skip_pending) else {
                return Landing::Taken;
            };
            widen(graph, pick.index + 1);

            let edge = graph[node].edges[pick.index];
            self.path.push(Step { node, edge: pick.index, play: edge.play });
            let child = match edge.child {
                Some(child) => child,
                None if edge.pending => return Landing::Taken,
                None => return Landing::New { is_peek: pick.is_peek },
            };
            // An edge that lags behind its child catches up for free; a cycle ends where it closes.
            if edge.visits < graph[child].visits
                || graph[child].stage == Stage::Over
                || self.path.iter().any(|step| step.node == child)
            {
                return Landing::Known;
            }
            (node, reduction) = (child, FIRST_PLAY_REDUCTION);
        }
    }

    /// Marks the path as in flight, or as no longer so.
    fn claim(&self, shared: &mut Shared, claimed: bool) {
        let change = if claimed { 1 } else { -1 };
        shared.in_flight = shared.in_flight.wrapping_add_signed(change.into());
        for step in &self.path {
            let edge = edge(&mut shared.graph, step);
            edge.in_flight = edge.in_flight.wrapping_add_signed(change);
        }
        self.last_edge(&mut shared.graph).pending = claimed;
    }

    fn last_edge<'g>(&self, graph: &'g mut Graph) -> &'g mut Edge {
        edge(graph, self.path.last().expect("a path leaves the root"))
    }

    /// Finds or makes the node at the end of the path, and passes its value up.
    fn expand(&mut self, is_peek: bool) {
        // Step 2. Play the moves, and name the position. A pass at the root never ends the game,
        // so that the engine doesn't count on an opponent who lets it.
        let Job { root, search, .. } = *self.job;
        let (depth, mut ends_game) = (self.path.len(), false);
        for (index, step) in self.path.iter().enumerate() {
            ends_game = index > 0 && step.play == Move::Pass && pass_would_end(&self.position);
            self.position.force(self.position.to_move(), step.play);
        }
        let stage = match pass_would_end(&self.position) {
            _ if ends_game => Stage::Over,
            true => Stage::LastPass,
            false => Stage::Playing,
        };
        let situation = root.keys.situation(&self.position);
        let mut key = root.keys.node(&self.position, situation, ends_game);
        if search.restricts(depth) {
            key = mix(key, depth as u64);
        }
        let (leaf_key, pattern) = (mix(situation, ends_game.into()), keys::pattern(&self.position));

        // Step 3. Unless the position has been met before, ask the net, without the lock.
        let mut shared = lock(self.job.shared);
        if shared.graph.find(key).is_none() {
            let leaf = match shared.cache.get(leaf_key) {
                Some(leaf) => leaf,
                None => {
                    drop(shared);
                    let leaf = Arc::new(self.evaluate(stage, leaf_key));
                    shared = lock(self.job.shared);
                    shared.counts.evaluations += u64::from(!self.is_counted(stage));
                    shared.cache.insert(leaf_key, &leaf);
                    leaf
                }
            };
            // Another thread may have come to it by another path meanwhile.
            if shared.graph.find(key).is_none() {
                let own = root.utility.estimate(leaf.values, leaf.errors);
                let leaf = self.restricted(leaf);
                let mut node = Node::new(key, self.position.to_move(), stage, leaf, own);
                node.bias = pattern.map(|pattern| shared.graph.biases.join(pattern));
                shared.graph.insert(node);
            }
        }

        // Step 4. Link the node, and recompute every node above it.
        self.last_edge(&mut shared.graph).child = shared.graph.find(key);
        self.claim(&mut shared, false);
        self.back_up(&mut shared, (!is_peek).into());
        drop(shared);
        for _ in 0..depth {
            self.position.undo();
        }
    }

    /// Whether the rules alone give the result. Where players agree on dead stones, the net
    /// stands in for their agreement.
    fn is_counted(&self, stage: Stage) -> bool {
        stage == Stage::Over && self.position.rules().dead_stones == DeadStones::MustCapture
    }

    fn evaluate(&mut self, stage: Stage, key: u64) -> Leaf {
        let (position, job) = (&self.position, self.job);
        if self.is_counted(stage) {
            return Leaf::counted(position, job.root.weighs_errors());
        }
        // The net takes an ending pass to mean that every stone lives. It is told of one only
        // where that is so and the mover would win by it.
        let mover = position.to_move();
        let wins_by_passing = || {
            position.rules().dead_stones == DeadStones::MustCapture
                && position.count(&PointSet::EMPTY).margin().winner() == Some(mover)
        };
        let query = Query {
            optimism: 1.0,
            hide_ending_pass: stage != Stage::Playing && !wins_by_passing(),
            ..job.search.root_query(mover, mix(key, job.salt))
        };
        let evaluation = self.evaluator.evaluate(position, &query);
        match stage {
            Stage::Over => Leaf::without_moves(evaluation, mover),
            _ => Leaf::new(evaluation, mover, stage == Stage::LastPass, &mut self.priors),
        }
    }

    /// The leaf without the moves that the caller has barred at this depth.
    fn restricted(&self, leaf: Arc<Leaf>) -> Arc<Leaf> {
        let (search, depth) = (self.job.search, self.path.len());
        if !search.restricts(depth) {
            return leaf;
        }
        let mover = self.position.to_move();
        Arc::new(leaf.restricted(&self.position, |play| !search.bars(mover, play, depth)))
    }

    fn back_up(&self, shared: &mut Shared, visits: u32) {
        shared.counts.visits += u64::from(visits);
        for step in self.path.iter().rev() {
            edge(&mut shared.graph, step).visits += visits;
            shared.graph.refresh(step.node);
        }
    }
}

fn edge<'g>(graph: &'g mut Graph, step: &Step) -> &'g mut Edge {
    &mut graph[step.node].edges[step.edge]
}
