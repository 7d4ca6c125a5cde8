//! Makes an [`Analysis`] of the graph.

use ponnuki_rules::Move;

use super::Search;
use super::analysis::{Analysis, Candidate, Outlook, RawCandidate, RawRoot};
use super::graph::{Edge, Graph, Node};
use super::leaf::{Leaf, index_of};
use super::ranking::{Ranked, rank};
use super::root::Root;
use super::utility::{RADIUS, sign};

const LONGEST_VARIATION: usize = 20;
/// A subtree with less of the whole weight lends its top node's ownership, unsearched.
const LEAST_OWNERSHIP_SHARE: f32 = 0.002;
const DEEPEST_OWNERSHIP: usize = 40;

impl Root {
    pub(super) fn report(&self, graph: &Graph, search: &Search) -> Analysis {
        let root = graph.root();
        let outlook = Outlook::new(&root.estimate.values, root.mover);
        let ownership = |node| self.ownership(graph, node);
        let deviation = |node, is_wanted: bool| {
            (is_wanted && search.ownership_deviation).then(|| self.ownership_deviation(graph, node))
        };
        let (ranked, mut candidates) = (rank(graph), Vec::new());
        // A move that is first by its lower bound must also weigh the most.
        let mut most = ranked.iter().map(|it| it.weight).fold(0.0, f32::max);
        for (order, Ranked { edge, child, radius, weight, .. }) in ranked.into_iter().enumerate() {
            most = if order == 0 { most } else { most.min(weight) };
            let candidate = Candidate {
                outlook: Outlook::new(&child.estimate.values, root.mover),
                uncertainty: radius,
                variation: variation(graph, edge),
                ownership: search.candidate_ownership.then(|| ownership(child)),
                raw: search.raw.then(|| RawCandidate {
                    weight: child.estimate.weight,
                    edge_weight: edge.weight(child),
                    earned_weight: most,
                    ownership_deviation: deviation(child, search.candidate_ownership),
                }),
                ..self.unsearched(edge, outlook)
            };
            self.add_with_twins(candidate, &mut candidates);
        }
        if candidates.is_empty() {
            let ownership = search.candidate_ownership.then(|| ownership(root));
            candidates.push(Candidate { ownership, ..self.unsearched(&root.edges[0], outlook) });
        }
        Analysis {
            to_move: root.mover,
            visits: root.visits,
            outlook,
            candidates,
            policy: self.opinion.evaluation.policy.clone(),
            ownership: search.ownership.then(|| self.symmetric(&ownership(root))),
            raw: search.raw.then(|| {
                Box::new(RawRoot {
                    evaluation: self.opinion.evaluation.clone(),
                    weight: root.estimate.weight,
                    ownership_deviation: deviation(root, search.ownership)
                        .map(|deviation| self.symmetric(&deviation)),
                })
            }),
        }
    }

    pub(super) fn ownership_after(&self, graph: &Graph, play: Move) -> Option<Vec<f32>> {
        let (_, child) = graph.children(graph.root()).find(|(edge, _)| edge.play == play)?;
        Some(self.ownership(graph, child))
    }

    fn prior(&self, play: Move) -> f32 {
        self.opinion.evaluation.policy[index_of(self.position.size(), play)].max(0.0)
    }

    fn unsearched(&self, edge: &Edge, outlook: Outlook) -> Candidate {
        Candidate {
            play: edge.play,
            visits: edge.visits,
            prior: self.prior(edge.play),
            outlook,
            uncertainty: RADIUS,
            variation: vec![(edge.play, edge.visits)],
            ownership: None,
            twin_of: None,
            raw: None,
        }
    }

    fn add_with_twins(&self, searched: Candidate, candidates: &mut Vec<Candidate>) {
        let (size, first) = (self.position.size(), candidates.len());
        candidates.push(searched);
        for symmetry in &self.symmetries {
            let searched = &candidates[first];
            let play = symmetry.play(size, searched.play);
            if candidates[first..].iter().all(|listed| listed.play != play) {
                let turn = |&(play, visits): &(Move, u32)| (symmetry.play(size, play), visits);
                let map = |values: &Vec<f32>| symmetry.map(size, values);
                candidates.push(Candidate {
                    play,
                    prior: self.prior(play),
                    variation: searched.variation.iter().map(turn).collect(),
                    ownership: searched.ownership.as_ref().map(map),
                    raw: searched.raw.as_ref().map(|raw| RawCandidate {
                        ownership_deviation: raw.ownership_deviation.as_ref().map(map),
                        ..*raw
                    }),
                    twin_of: Some(searched.play),
                    ..*searched
                });
            }
        }
    }

    fn ownership(&self, graph: &Graph, node: &Node) -> Vec<f32> {
        let sign = sign(self.position.to_move());
        let mean = self.mean(graph, node, Leaf::add_ownership);
        mean.iter().map(|own| (sign * own).clamp(-1.0, 1.0)).collect()
    }

    fn ownership_deviation(&self, graph: &Graph, node: &Node) -> Vec<f32> {
        let squares = self.mean(graph, node, Leaf::add_ownership_square);
        let deviation = |(square, own): (f32, f32)| (square - own * own).max(0.0).sqrt();
        squares.into_iter().zip(self.ownership(graph, node)).map(deviation).collect()
    }

    /// For each point, the mean over a subtree of what `add` takes from a leaf.
    fn mean(&self, graph: &Graph, node: &Node, add: fn(&Leaf, &mut [f32], f32)) -> Vec<f32> {
        let mut sum = vec![0.0; self.position.size().area()];
        let mut visit = |leaf: &Leaf, share| add(leaf, &mut sum, share);
        share_out(graph, node, 1.0, DEEPEST_OWNERSHIP, &mut visit);
        sum
    }

    /// Only one move of each class was searched, so the average leans towards those.
    fn symmetric(&self, ownership: &[f32]) -> Vec<f32> {
        let size = self.position.size();
        let mean = |point| {
            let twins =
                self.symmetries.iter().map(|twin| ownership[size.index(twin.point(size, point))]);
            twins.sum::<f32>() / self.symmetries.len() as f32
        };
        size.points().map(mean).collect()
    }
}

fn variation<'a>(graph: &'a Graph, first: &'a Edge) -> Vec<(Move, u32)> {
    let next = |edge: &&'a Edge| {
        let replies = graph[edge.child?].edges.iter().filter(|reply| reply.visits > 0);
        replies.rev().max_by_key(|reply| reply.visits)
    };
    let line = std::iter::successors(Some(first), next);
    line.take(LONGEST_VARIATION).map(|edge| (edge.play, edge.visits)).collect()
}

/// Visits a subtree's evaluations, each with its share. Children count by the square of their
/// weight, so that refuted moves hardly show.
fn share_out(
    graph: &Graph,
    node: &Node,
    share: f32,
    depth: usize,
    visit: &mut dyn FnMut(&Leaf, f32),
) {
    let weights = || graph.children(node).map(|(edge, child)| (edge.weight(child), child));
    let total: f32 = weights().map(|(weight, _)| weight).sum();
    if share < LEAST_OWNERSHIP_SHARE || depth == 0 || total <= 0.0 {
        return visit(&node.leaf, share);
    }
    let below = share * total / (total + node.own.weight);
    visit(&node.leaf, share - below);
    let squares: f32 = weights().map(|(weight, _)| weight * weight).sum();
    for (weight, child) in weights() {
        share_out(graph, child, below * weight * weight / squares, depth - 1, visit);
    }
}
