//! A best-first search of one fight. It is PUCT, but what it values is who gets the stones.
//!
//! Nobody knows who has the ko threats. So at the first ko of a line the search goes both ways,
//! with each side as the master of ko in one, and takes the mean. That puts a ko between a clean
//! win and a loss.

use std::collections::HashMap;
use std::sync::Arc;

use ponnuki_rules::{Colour, Move, Position};

use super::glance::{Glance, Glancer, Key, key_of, sign};

/// How often the master may take a ko back at once.
const THREATS: u8 = 2;
const RETAKE_CHANCE: f32 = 0.6;
/// How strongly a move that has been read little attracts, at the root and below it.
const ROOT_CURIOSITY: f32 = 3.75;
const CURIOSITY: f32 = 1.5;
/// The power that flattens the chances of the first moves once more.
const ROOT_FLATTENING: f32 = 0.6;
/// An answer looks poor until it has been read some way. So this share of the visits goes to the
/// likely first moves, however they fare.
const SURE_SHARE: f32 = 0.6;
/// Curiosity is in proportion to the spread of the results, which is taken to be at least this
/// many points. So it suits a fight of any size.
const LEAST_SPREAD: f32 = 3.0;
/// How far below its parent an unread move is put, in spreads.
const CAUTION: f32 = 0.2;
/// A line that is waiting for the net counts as a loss of this many spreads, so that the next
/// visit goes elsewhere.
const VIRTUAL_LOSS: f32 = 1.0;
const DEEPEST: usize = 60;
/// A move that has had fewer visits is left out of a line.
const SURE_VISITS: u32 = 3;

/// All that decides the rest of a fight, beside the stones.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Terms {
    master: Option<Colour>,
    retakes: u8,
    passes: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Move(Move),
    /// This side turns out to have the ko threats.
    Master(Colour),
}

struct Edge {
    step: Step,
    prior: f32,
    visits: u32,
    /// How many more lines through it are waiting for the net.
    waiting: u32,
    child: Option<usize>,
}

impl Edge {
    /// Its say in its parent's value. Squaring brings the mean nearer to the best move's value.
    fn weight(&self) -> f32 {
        (self.visits as f32).powi(2)
    }
}

struct Node {
    edges: Vec<Edge>,
    visits: u32,
    /// For Black, in points.
    value: f32,
    /// The mean of the squares of the values below it.
    square: f32,
    /// The net's own opinion.
    first_value: f32,
    ownership: Arc<[i8]>,
    mover: Colour,
}

/// A line that has reached a position which the net has yet to see.
struct Waiting {
    position: Position,
    terms: Terms,
    /// Each node on the way, with the edge that was taken from it.
    path: Vec<(usize, usize)>,
}

#[derive(Clone, Copy)]
pub(super) struct FirstMove {
    pub(super) play: Move,
    pub(super) visits: u32,
    /// For the side that plays it, in points.
    pub(super) value: f32,
    node: usize,
}

pub(super) struct Graph {
    nodes: Vec<Node>,
    index: HashMap<(Key, Terms), usize>,
    pub(super) glancer: Glancer,
    waiting: Vec<Waiting>,
}

impl Graph {
    pub(super) fn new(mut glancer: Glancer) -> Self {
        let position = glancer.frame.start.clone();
        glancer.look_at([&position].into_iter());
        let (nodes, index, waiting) = Default::default();
        let mut graph = Self { nodes, index, glancer, waiting };
        graph.node_of(&position, Terms::default());
        let root = &mut graph.nodes[0];
        root.edges.iter_mut().for_each(|edge| edge.prior = edge.prior.powf(ROOT_FLATTENING));
        let sum: f32 = root.edges.iter().map(|edge| edge.prior).sum();
        root.edges.iter_mut().for_each(|edge| edge.prior /= sum);
        graph
    }

    /// `None` if the net has yet to see the position.
    fn node_of(&mut self, position: &Position, terms: Terms) -> Option<usize> {
        let (key, mover) = ((key_of(position), terms), position.to_move());
        if let Some(&known) = self.index.get(&key) {
            return Some(known);
        }
        let Glance { value, moves, ownership } = self.glancer.known(position)?;
        let edge = |(step, prior)| Edge { step, prior, visits: 0, waiting: 0, child: None };
        let edges = if terms.passes >= 2 {
            Vec::new()
        } else if position.ko().is_some() && terms.master.is_none() && !self.nodes.is_empty() {
            [mover.opponent(), mover].map(|side| edge((Step::Master(side), 0.5))).into()
        } else {
            let may_retake = terms.master == Some(mover) && terms.retakes < THREATS;
            let retake =
                position.ko().filter(|_| may_retake).map(|at| (Move::Play(at), RETAKE_CHANCE));
            let moves = retake.iter().chain(moves);
            moves.map(|&(play, prior)| edge((Step::Move(play), prior))).collect()
        };
        let (value, square) = (*value, value * value);
        self.nodes.push(Node {
            edges,
            visits: 1,
            value,
            square,
            first_value: value,
            ownership: ownership.clone(),
            mover,
        });
        self.index.insert(key, self.nodes.len() - 1);
        Some(self.nodes.len() - 1)
    }

    /// Reads one line a move further: the most promising, or one that begins with `first`. If that
    /// reaches a new position, it waits for [`evaluate`](Self::evaluate), and this says so.
    pub(super) fn visit(&mut self, first: Option<Move>) -> bool {
        let mut edges = self.nodes[0].edges.iter();
        let mut first = first.and_then(|play| edges.position(|edge| edge.step == Step::Move(play)));
        let (mut position, mut terms) = (self.glancer.frame.start.clone(), Terms::default());
        let (mut at, mut path) = (0, Vec::new());
        loop {
            let Some(chosen) = first.take().or_else(|| self.choose(at)) else {
                self.nodes[at].visits += 1;
                break;
            };
            path.push((at, chosen));
            let Edge { step, visits, child, .. } = self.nodes[at].edges[chosen];
            match step {
                Step::Master(side) => terms.master = Some(side),
                Step::Move(play) => {
                    terms.retakes +=
                        u8::from(play.point().is_some() && play.point() == position.ko());
                    terms.passes = if play == Move::Pass { terms.passes + 1 } else { 0 };
                    position.force(position.to_move(), play);
                }
            }
            let Some(child) = child.or_else(|| self.node_of(&position, terms)) else {
                return self.wait(Waiting { position, terms, path });
            };
            self.nodes[at].edges[chosen].child = Some(child);
            // A position that another order of moves has reached may be read far enough already.
            let is_read = visits < self.nodes[child].visits;
            if is_read || path.iter().any(|it| it.0 == child) || path.len() >= DEEPEST {
                break;
            }
            at = child;
        }
        self.count(&path);
        false
    }

    fn wait(&mut self, line: Waiting) -> bool {
        let is_new = self.waiting.iter().all(|it| key_of(&it.position) != key_of(&line.position));
        if is_new {
            line.path.iter().for_each(|&(at, edge)| self.nodes[at].edges[edge].waiting += 1);
            self.waiting.push(line);
        }
        is_new
    }

    /// Has the net look at the ends of the lines that are waiting.
    pub(super) fn evaluate(&mut self) {
        let waiting = std::mem::take(&mut self.waiting);
        self.glancer.look_at(waiting.iter().map(|it| &it.position));
        for Waiting { position, terms, path } in waiting {
            let (at, last) = path[path.len() - 1];
            self.nodes[at].edges[last].child = self.node_of(&position, terms);
            path.iter().for_each(|&(at, edge)| self.nodes[at].edges[edge].waiting -= 1);
            self.count(&path);
        }
    }

    fn count(&mut self, path: &[(usize, usize)]) {
        for &(at, edge) in path.iter().rev() {
            self.nodes[at].edges[edge].visits += 1;
            self.update(at);
        }
    }

    fn choose(&self, at: usize) -> Option<usize> {
        let node = &self.nodes[at];
        let edges = node.edges.iter().enumerate();
        if let Step::Master(_) = node.edges.first()?.step {
            return edges
                .min_by_key(|(_, edge)| edge.visits + edge.waiting)
                .map(|(index, _)| index);
        }
        let free = edges.filter(|(_, edge)| edge.child.is_some() || edge.waiting == 0);
        if at == 0 {
            let all: f32 = node.edges.iter().map(|edge| edge.prior.powi(2)).sum();
            let due = |edge: &Edge| SURE_SHARE * edge.prior.powi(2) / all * node.visits as f32;
            let is_due = |edge: &Edge| (1 + edge.visits + edge.waiting) as f32 <= due(edge);
            if let Some((index, _)) = free.clone().find(|(_, edge)| is_due(edge)) {
                return Some(index);
            }
        }
        let variance = (node.square - node.value * node.value).max(0.0);
        let spread = (variance + LEAST_SPREAD * LEAST_SPREAD).sqrt();
        let tried: f32 =
            node.edges.iter().filter(|edge| edge.visits > 0).map(|edge| edge.prior).sum();
        let untried = sign(node.mover) * node.value - CAUTION * spread * tried.sqrt();
        let (sqrt_visits, log_visits) = ((node.visits as f32).sqrt(), (node.visits as f32).ln_1p());
        let promise = |edge: &Edge| {
            let value =
                edge.child.map_or(untried, |child| sign(node.mover) * self.nodes[child].value);
            let visits = (edge.visits + edge.waiting) as f32;
            // At the root only the final choice matters, so UCB spreads the visits more widely.
            let curiosity = match at {
                0 => ROOT_CURIOSITY * (edge.prior * log_visits / (0.5 + visits)).sqrt(),
                _ => CURIOSITY * edge.prior * sqrt_visits / (1.0 + visits),
            };
            value + spread * (curiosity - VIRTUAL_LOSS * edge.waiting as f32 / visits.max(1.0))
        };
        let promises = free.map(|(index, edge)| (index, promise(edge)));
        Some(promises.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index))
    }

    fn update(&mut self, at: usize) {
        let node = &self.nodes[at];
        let (mut weights, mut value, mut square) =
            (1.0, node.first_value, node.first_value.powi(2));
        let mut visits = 1;
        for edge in &node.edges {
            let Some(child) = edge.child.map(|child| &self.nodes[child]) else { continue };
            let weight = edge.weight();
            visits += edge.visits;
            weights += weight;
            value += weight * child.value;
            square += weight * child.square;
        }
        let node = &mut self.nodes[at];
        (node.visits, node.value, node.square) = (visits, value / weights, square / weights);
    }

    /// Who gets each point after a first move, from 1 for Black to −1, over its most read lines.
    pub(super) fn ownership(&self, first: &FirstMove) -> Vec<f32> {
        let mut sums = vec![0.0; self.glancer.frame.weights.len()];
        let mut pending = vec![(first.node, 1.0, 0)];
        while let Some((at, share, depth)) = pending.pop() {
            let node = &self.nodes[at];
            let (all, mut own) = (1.0 + node.edges.iter().map(Edge::weight).sum::<f32>(), share);
            for edge in node.edges.iter().filter(|_| depth < DEEPEST) {
                let part = share * edge.weight() / all;
                if let Some(child) = edge.child.filter(|_| part > 0.01) {
                    pending.push((child, part, depth + 1));
                    own -= part;
                }
            }
            sums.iter_mut()
                .zip(&*node.ownership)
                .for_each(|(sum, &it)| *sum += own * f32::from(it) / 100.0);
        }
        sums
    }

    /// The first moves that have been read, a pass included.
    pub(super) fn first_moves(&self) -> Vec<FirstMove> {
        let root = &self.nodes[0];
        let read = |edge: &Edge| {
            let (Step::Move(play), node) = (edge.step, edge.child?) else { return None };
            let value = sign(root.mover) * self.nodes[node].value;
            Some(FirstMove { play, visits: edge.visits, value, node })
        };
        root.edges.iter().filter_map(read).collect()
    }

    /// The most read line from a first move, as far as it has been read well or to its first ko.
    /// With a ko comes how many points hang on it.
    pub(super) fn line(&self, first: &FirstMove) -> (Vec<Move>, f32) {
        let (mut line, mut node) = (vec![first.play], &self.nodes[first.node]);
        while let Some(edge) = node.edges.iter().rev().max_by_key(|edge| edge.visits) {
            let Step::Move(play) = edge.step else {
                let value = |edge: &Edge| edge.child.map_or(node.value, |it| self.nodes[it].value);
                return (line, (value(&node.edges[0]) - value(&node.edges[1])).abs());
            };
            let is_sure = edge.visits >= SURE_VISITS || line.len() == 1;
            let Some(child) = edge.child.filter(|_| is_sure && line.len() < DEEPEST) else { break };
            line.push(play);
            node = &self.nodes[child];
        }
        (line, 0.0)
    }
}
