//! The position that is asked about. It has its own evaluation and its own list of moves.

use std::sync::Arc;

use ponnuki_rules::{Counting, Move, Point, PointSet, Position};

use super::Search;
use super::graph::{Edge, Node, Stage};
use super::keys::{Keys, mix};
use super::leaf::{Leaf, index_of, move_at};
use super::shared::Shared;
use super::symmetry::Symmetry;
use super::utility::Utility;
use crate::features::area::pass_alive;
use crate::{Evaluation, Evaluator, Query};

/// Points lost by a move on a point whose owner is certain, and the ownership where that begins.
const IDLE_PENALTY: f32 = 0.5;
const CERTAIN: f32 = 0.95;
/// Points lost by passing under territory counting, so that dame are filled first.
const PASS_PENALTY: f32 = 1.0 / 3.0;
/// Added to every prior, so that each of a few allowed moves is tried however unlikely it is.
const PRIOR_FLOOR: f32 = 1e-6;

pub(super) struct Root {
    pub(super) position: Position,
    pub(super) keys: Keys,
    pub(super) utility: Utility,
    pub(super) opinion: Opinion,
    pub(super) symmetries: Vec<Symmetry>,
}

/// The net's evaluation of the root.
pub(super) struct Opinion {
    leaf: Arc<Leaf>,
    query: Query,
    pub(super) evaluation: Evaluation,
}

impl Root {
    /// Makes `position` the root of the graph, keeping what is already known below it.
    pub(super) fn new(
        position: &Position,
        search: &Search,
        salt: u64,
        previous: Option<Self>,
        evaluator: &mut Evaluator,
        shared: &mut Shared,
    ) -> Self {
        // Step 1. Ask the net, unless the last search began here too.
        let keys = Keys::new(position, search);
        let key = keys.node(position, keys.situation(position), false);
        let query = |draw| search.root_query(position.to_move(), draw);
        let is_the_same = |root: &Self| {
            let asked = root.opinion.query;
            root.keys == keys && root.position == *position && asked == query(asked.symmetry.into())
        };
        let opinion = match previous.filter(is_the_same) {
            Some(root) => root.opinion,
            None => {
                shared.counts.evaluations += 1;
                shared.counts.visits += 1;
                Opinion::new(position, query(mix(key, salt)), evaluator)
            }
        };

        // Step 2. Centre the worth of points on the best guess at the score.
        let known = shared.graph.find_for_root(key);
        let score = known.map_or(opinion.leaf.values.score, |node| node.estimate.values.score);
        let utility = Utility::new(position.size(), score);

        // Step 3. List one move of each symmetric class, with its subtree if it has one.
        let mut edges = opinion.edges(position, search);
        let offered: PointSet = edges.iter().filter_map(|edge| edge.play.point()).collect();
        let symmetries = if search.restricts(1) {
            vec![Symmetry::IDENTITY]
        } else {
            Symmetry::of(position, &offered)
        };
        for old in known.iter().flat_map(|node| &node.edges) {
            if let Some(edge) = edges.iter_mut().find(|edge| edge.play == old.play) {
                (edge.child, edge.visits) = (old.child, old.visits);
            }
        }
        let root = Self { position: position.clone(), keys, utility, opinion, symmetries };
        root.merge_twins(&mut edges);
        root.penalise_idle_moves(&mut edges, score);

        // Step 4. Free the rest of the graph.
        let leaf = Arc::clone(&root.opinion.leaf);
        let own = utility.estimate(leaf.values, leaf.errors);
        let node = Node { edges, ..Node::new(key, position.to_move(), Stage::Playing, leaf, own) };
        shared.graph.set_root(node, &utility);
        root
    }

    /// Whether the net states its errors, so that a counted game outweighs its guesses.
    pub(super) fn weighs_errors(&self) -> bool {
        self.opinion.leaf.errors.is_some()
    }

    /// Keeps the most visited of each class of moves, with the priors of all, likeliest first.
    fn merge_twins(&self, edges: &mut Vec<Edge>) {
        if self.symmetries.len() > 1 {
            edges.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.prior.total_cmp(&a.prior)));
            let size = self.position.size();
            let class = |play| self.symmetries.iter().map(|twin| twin.play(size, play)).min();
            let mut kept: Vec<(Option<Move>, Edge)> = Vec::new();
            for edge in edges.drain(..) {
                let class = class(edge.play);
                match kept.iter_mut().find(|(other, _)| *other == class) {
                    Some((_, twin)) => twin.prior += edge.prior,
                    None => kept.push((class, edge)),
                }
            }
            edges.extend(kept.into_iter().map(|(_, edge)| edge));
        }
        edges.sort_by(|a, b| b.prior.total_cmp(&a.prior));
    }

    /// Steers the end of the game towards the moves that finish it.
    fn penalise_idle_moves(&self, edges: &mut [Edge], score: f32) {
        let (board, rules) = (self.position.board(), self.position.rules());
        let mover = self.position.to_move();
        if self.position.ko().is_some() {
            return;
        }
        let unsafe_stones = board.stones(mover) - pass_alive(board, mover, rules.suicide);
        let near_enemy = board.stones(mover.opponent()).adjacent();
        let has_purpose = |point: Point, own: f32| {
            let around = PointSet::single(point).adjacent();
            if own > 0.0 {
                near_enemy.contains(point) || unsafe_stones.components_meeting(around).count() > 1
            } else {
                rules.counting == Counting::Area && !{ *board }.place(mover, point).taken.is_empty()
            }
        };
        for edge in edges {
            let points = match edge.play {
                Move::Pass if rules.counting == Counting::Territory => PASS_PENALTY,
                Move::Pass => 0.0,
                Move::Play(point) => {
                    let own = self.opinion.evaluation.ownership[board.size().index(point)];
                    let certainty = (own.abs() - CERTAIN) / (1.0 - CERTAIN);
                    let idle = certainty > 0.0 && !has_purpose(point, own);
                    if idle { IDLE_PENALTY * certainty } else { 0.0 }
                }
            };
            edge.penalty = points * self.utility.slope(score);
        }
    }
}

impl Opinion {
    fn new(position: &Position, query: Query, evaluator: &mut Evaluator) -> Self {
        let evaluation = evaluator.evaluate(position, &query).clone();
        let leaf = Arc::new(Leaf::without_moves(&evaluation, position.to_move()));
        Self { leaf, query, evaluation }
    }

    /// An edge for every legal move that the caller allows, with priors that sum to 1.
    fn edges(&self, position: &Position, search: &Search) -> Vec<Edge> {
        let size = position.size();
        let flattening = 1.0 / (1.0 + 4.0 * search.breadth.max(0.0));
        let mut edges: Vec<Edge> = (0..=size.area())
            .map(|index| move_at(size, index))
            .filter(|&play| {
                position.check(play).is_ok() && !search.bars(position.to_move(), play, 0)
            })
            .map(|play| {
                let prior = self.evaluation.policy[index_of(size, play)].max(0.0);
                Edge::new(play, prior.powf(flattening) + PRIOR_FLOOR)
            })
            .collect();
        if edges.is_empty() {
            edges.push(Edge::new(Move::Pass, 1.0));
        }
        let total: f32 = edges.iter().map(|edge| edge.prior).sum();
        edges.iter_mut().for_each(|edge| edge.prior /= total);
        edges
    }
}
