//! Chooses the move to explore at a node.

use super::graph::{Graph, Node, Stage};
use super::utility::{Estimate, RADIUS, sign};

const CPUCT: f32 = 1.0;
const CPUCT_GROWTH: f32 = 0.45;
const CPUCT_GROWTH_BASE: f32 = 500.0;
/// The spread of utilities that a node is presumed to have, and the weight of that presumption.
const USUAL_DEVIATION: f32 = 0.4;
const USUAL_DEVIATION_WEIGHT: f32 = 2.0;
/// How far exploration follows the spread that is actually seen.
const DEVIATION_RESPONSE: f32 = 0.85;
/// How much worse than its parent an untried move is presumed to be, at most.
pub(super) const FIRST_PLAY_REDUCTION: f32 = 0.2;
pub(super) const ROOT_FIRST_PLAY_REDUCTION: f32 = 0.1;

/// An edge to follow. The index one past the last edge means the leaf's next untried move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pick {
    pub(super) index: usize,
    /// A look that the formula did not ask for, and that therefore adds no visit.
    pub(super) is_peek: bool,
}

/// The move with the best sum of value and exploration, or `None` if all are being evaluated.
pub(super) fn select(
    graph: &Graph,
    node: &Node,
    first_play_reduction: f32,
    skip_pending: bool,
) -> Option<Pick> {
    // Step 1. Sum what has been explored.
    let sign = sign(node.mover);
    let (mut total_weight, mut tried_prior) = (0.0, 0.0);
    for (edge, child) in graph.children(node) {
        total_weight += edge.weight(child);
        tried_prior += edge.prior;
    }

    // Step 2. Where a pass would end the game, see both it and the best stone.
    if node.stage == Stage::LastPass
        && total_weight >= 2.0
        && let Some(index) = node.edges.iter().take(2).position(|e| e.child.is_none() && !e.pending)
    {
        return Some(Pick { index, is_peek: true });
    }

    // Step 3. Presume a value for the untried moves: trust the search over the net as it widens.
    let trust = (tried_prior * tried_prior).min(1.0);
    let parent = trust * node.estimate.values.utility + (1.0 - trust) * node.own.values.utility;
    let first_play = sign * parent - first_play_reduction * tried_prior.sqrt();

    // Step 4. Score every move. Each playout in flight counts as a loss, to part the threads.
    let exploration = exploration(&node.estimate, total_weight);
    let tried = node.edges.iter().enumerate().filter(|(_, edge)| !(skip_pending && edge.pending));
    let tried = tried.map(|(index, edge)| {
        let (mut value, weight) = edge.child.map_or((first_play, 0.0), |child| {
            (sign * graph[child].estimate.values.utility, edge.weight(&graph[child]))
        });
        let losses = f32::from(edge.in_flight);
        if edge.in_flight > 0 {
            value -= (value + RADIUS) * losses / (losses + weight.max(0.25));
        }
        (index, value - edge.penalty + exploration * edge.prior / (1.0 + weight + losses))
    });
    let next = node.leaf.moves.get(node.edges.len());
    let untried =
        next.map(|next| (node.edges.len(), first_play + exploration * next.probability()));
    let best = tried.chain(untried).reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map(|(index, _)| Pick { index, is_peek: false })
}

/// What a move's prior is multiplied by. It grows where evaluations disagree.
pub(super) fn exploration(parent: &Estimate, children_weight: f32) -> f32 {
    let cpuct = CPUCT + CPUCT_GROWTH * (children_weight / CPUCT_GROWTH_BASE).ln_1p();
    let deviation = if parent.weight <= 1.0 {
        USUAL_DEVIATION
    } else {
        let mean_square = parent.values.utility.powi(2);
        let presumed = USUAL_DEVIATION_WEIGHT * (mean_square + USUAL_DEVIATION.powi(2));
        let seen = parent.weight * parent.values.utility_square.max(mean_square);
        let square = (presumed + seen) / (USUAL_DEVIATION_WEIGHT + parent.weight - 1.0);
        (square - mean_square).max(0.0).sqrt()
    };
    let response = 1.0 + DEVIATION_RESPONSE * (deviation / USUAL_DEVIATION - 1.0);
    cpuct * response * (children_weight + 0.01).sqrt()
}
