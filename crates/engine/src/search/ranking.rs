//! Orders the root's moves: by visits that were earned, and then by a value that can be relied on.

use super::graph::{Edge, Graph, Node};
use super::select::exploration;
use super::utility::{RADIUS, sign};

/// How many standard errors lie between a move's value and its lower bound.
const CONFIDENCE: f32 = 5.0;
/// The least weight, as a share of the leader's, with which a better bound wins.
const LEAST_SHARE: f32 = 0.15;

/// A visited move of the root.
pub(super) struct Ranked<'a> {
    pub(super) edge: &'a Edge,
    pub(super) child: &'a Node,
    /// The mover's utility.
    utility: f32,
    /// How far below that the lower bound lies.
    pub(super) radius: f32,
    pub(super) weight: f32,
}

/// The visited moves, best first.
pub(super) fn rank(graph: &Graph) -> Vec<Ranked<'_>> {
    // Step 1. Put the heaviest first.
    let mut moves: Vec<Ranked> = visited(graph).collect();
    moves.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    let Some(leader) = moves.first() else { return moves };

    // Step 2. Cut the others to the weight that they would have got, had their values been known.
    let cut = hindsight(graph, leader);
    for other in &mut moves[1..] {
        other.weight = cut(other);
    }
    moves[1..]
        .sort_by(|a, b| b.merit().total_cmp(&a.merit()).then(b.utility.total_cmp(&a.utility)));

    // Step 3. Among the well-searched moves, prefer the one with the best lower bound.
    let least = LEAST_SHARE * moves[0].weight;
    let contenders = moves.iter().enumerate().filter(|(_, ranked)| ranked.weight >= least);
    let best =
        contenders.reduce(|best, next| if next.1.bound() > best.1.bound() { next } else { best });
    let best = best.map_or(0, |(index, _)| index);
    moves[..=best].rotate_right(1);
    moves
}

/// Whether the heaviest move is also the most reliable.
pub(super) fn is_undisputed(graph: &Graph) -> bool {
    let leader = visited(graph).max_by(|a, b| a.merit().total_cmp(&b.merit()));
    leader.is_some_and(|leader| {
        let cut = hindsight(graph, &leader);
        let rivals = |other: Ranked| {
            other.bound() > leader.bound() && cut(&other) >= LEAST_SHARE * leader.weight
        };
        !visited(graph).any(rivals)
    })
}

fn visited(graph: &Graph) -> impl Iterator<Item = Ranked<'_>> {
    let root = graph.root();
    graph.children(root).filter(|(edge, _)| edge.visits > 0).map(|(edge, child)| Ranked {
        edge,
        child,
        utility: sign(root.mover) * child.estimate.values.utility - edge.penalty,
        radius: radius(edge, child),
        weight: edge.weight(child),
    })
}

/// Gives the weight at which the selection formula would have stopped visiting a move.
fn hindsight(graph: &Graph, leader: &Ranked) -> impl Fn(&Ranked) -> f32 + use<> {
    let root = graph.root();
    let total = graph.children(root).map(|(edge, child)| edge.weight(child)).sum();
    let exploration = exploration(&root.estimate, total);
    let standard = leader.utility + exploration * leader.edge.prior / (1.0 + leader.weight);
    move |other| match standard - other.utility {
        gap if gap > 0.0 => {
            other.weight.min((exploration * other.edge.prior / gap - 1.0).max(0.0).ceil())
        }
        _ => other.weight,
    }
}

/// A confidence radius that stays wide while there are few evaluations, even if they agree.
fn radius(edge: &Edge, child: &Node) -> f32 {
    let estimate = &child.estimate;
    let samples = estimate.weight.powi(2) / estimate.weight_square * edge.share(child);
    let variance = estimate.values.utility_variance() + RADIUS * RADIUS / (samples.powi(3) + 1.0);
    CONFIDENCE * (variance / samples).sqrt()
}

impl Ranked<'_> {
    fn bound(&self) -> f32 {
        self.utility - self.radius
    }

    /// Weight, but a single visit says less than the prior does.
    fn merit(&self) -> f32 {
        self.weight * (1.0 - 1.0 / self.edge.visits as f32) + 2.0 * self.edge.prior
    }
}
