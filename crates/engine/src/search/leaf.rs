//! An evaluation, packed for keeping.

use ponnuki_rules::{Colour, Move, PointSet, Position, Size};

use super::utility::{Errors, Values, sign};
use crate::Evaluation;
use crate::query::MOST_PASS_PRIOR;

/// Below the root, only so many moves are kept, and none less likely than this:
/// the search would need about a million visits to that node to try one.
const MOST_MOVES: usize = 64;
const LEAST_PRIOR: f32 = 1e-4;
/// What the allocator and the reference count add to a leaf.
const OVERHEAD: usize = size_of::<Leaf>() + 64;

/// A move and its probability, in four bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prior {
    /// Its place in the policy.
    index: u16,
    /// The square root of the probability, which keeps small ones precise, scaled to fill the type.
    root: u16,
}

impl Prior {
    fn new(index: usize, probability: f32) -> Self {
        Self { index: index as u16, root: (probability.sqrt() * f32::from(u16::MAX)) as u16 }
    }

    pub(super) fn play(self, size: Size) -> Move {
        move_at(size, self.index.into())
    }

    pub(super) fn probability(self) -> f32 {
        (f32::from(self.root) / f32::from(u16::MAX)).powi(2)
    }
}

/// The move at a place in the policy.
pub(super) fn move_at(size: Size, index: usize) -> Move {
    size.point(index % size.width(), index / size.width()).map_or(Move::Pass, Move::Play)
}

/// A move's place in the policy.
pub(super) fn index_of(size: Size, play: Move) -> usize {
    play.point().map_or(size.area(), |point| size.index(point))
}

/// What is known of a position before any search. Nodes and the cache share it.
#[derive(Debug)]
pub(super) struct Leaf {
    pub(super) values: Values,
    pub(super) errors: Option<Errors>,
    /// The moves worth trying, in the order to try them.
    pub(super) moves: Box<[Prior]>,
    /// Black's ownership, scaled to fill the type.
    ownership: Box<[i8]>,
}

impl Leaf {
    /// The most that a leaf can take.
    pub(super) const MOST_BYTES: usize =
        OVERHEAD + (MOST_MOVES + 1) * size_of::<Prior>() + Size::MAX_SIDE * Size::MAX_SIDE;

    /// The net's opinion, with no moves.
    pub(super) fn without_moves(evaluation: &Evaluation, mover: Colour) -> Self {
        let sign = sign(mover);
        let values = Values {
            win_loss: sign * (evaluation.win - evaluation.loss),
            score: sign * evaluation.score_mean,
            score_square: evaluation.score_mean_square,
            lead: sign * evaluation.lead,
            ..Values::default()
        };
        let errors = evaluation.value_error.zip(evaluation.score_error);
        Self {
            values,
            errors: errors.map(|(win_loss, score)| Errors { win_loss, score }),
            moves: Box::default(),
            ownership: evaluation.ownership.iter().map(|own| (sign * own * 127.0) as i8).collect(),
        }
    }

    /// The net's opinion, with its likeliest moves and the pass. `spare` is room to sort in.
    pub(super) fn new(
        evaluation: &Evaluation,
        mover: Colour,
        pass_first: bool,
        spare: &mut Vec<Prior>,
    ) -> Self {
        let (&pass, points) = evaluation.policy.split_last().expect("a policy ends with the pass");
        let lift = if pass > MOST_PASS_PRIOR {
            (1.0 - MOST_PASS_PRIOR) / (1.0 - pass).max(1e-9)
        } else {
            1.0
        };
        spare.clear();
        let lifted = points.iter().map(|prior| prior * lift).enumerate();
        spare.extend(
            lifted
                .filter(|&(_, prior)| prior >= LEAST_PRIOR)
                .map(|(at, prior)| Prior::new(at, prior)),
        );
        spare.sort_unstable_by_key(|prior| (!prior.root, prior.index));
        spare.truncate(MOST_MOVES);
        let pass = Prior::new(points.len(), pass.clamp(0.0, MOST_PASS_PRIOR));
        let place = if pass_first { 0 } else { spare.partition_point(|at| at.root >= pass.root) };
        spare.insert(place, pass);
        Self { moves: spare.as_slice().into(), ..Self::without_moves(evaluation, mover) }
    }

    /// The same opinion with only the allowed moves, even those too unlikely to have been kept.
    pub(super) fn restricted(&self, position: &Position, allows: impl Fn(Move) -> bool) -> Self {
        let size = position.size();
        let known = self.moves.iter().map(|prior| (prior.play(size), prior.probability()));
        let listed: PointSet = known.clone().filter_map(|(play, _)| play.point()).collect();
        let others =
            (position.legal_points() - listed).iter().map(|at| (Move::Play(at), LEAST_PRIOR));
        let mut kept: Vec<(Move, f32)> =
            known.chain(others).filter(|&(play, _)| allows(play)).take(MOST_MOVES).collect();
        if kept.is_empty() {
            kept.push((Move::Pass, 1.0));
        }
        let total = kept.iter().map(|(_, share)| share).sum::<f32>().max(LEAST_PRIOR);
        let moves =
            kept.iter().map(|&(play, share)| Prior::new(index_of(size, play), share / total));
        let moves = moves.collect();
        Self { moves, ownership: self.ownership.clone(), ..*self }
    }

    /// A game that is over, with every stone counted as alive.
    pub(super) fn counted(position: &Position, weighs_errors: bool) -> Self {
        let count = position.count(&PointSet::EMPTY);
        let score = count.margin().black_lead();
        let win_loss = count.margin().winner().map_or(0.0, sign);
        let owns = |colour, point| {
            let owned = count.territory[colour] | position.board().stones(colour);
            i8::from(owned.contains(point))
        };
        let owner = |point| 127 * (owns(Colour::Black, point) - owns(Colour::White, point));
        Self {
            values: Values {
                win_loss,
                score,
                score_square: score * score,
                lead: score,
                ..Values::default()
            },
            errors: weighs_errors.then(Errors::default),
            moves: Box::default(),
            ownership: position.size().points().map(owner).collect(),
        }
    }

    /// Adds a share of Black's ownership to a running sum.
    pub(super) fn add_ownership(&self, sum: &mut [f32], share: f32) {
        let scale = share / 127.0;
        sum.iter_mut().zip(&self.ownership).for_each(|(sum, &own)| *sum += scale * f32::from(own));
    }

    /// The same for its square.
    pub(super) fn add_ownership_square(&self, sum: &mut [f32], share: f32) {
        let square = |&own: &i8| (f32::from(own) / 127.0).powi(2);
        sum.iter_mut().zip(&self.ownership).for_each(|(sum, own)| *sum += share * square(own));
    }

    pub(super) fn bytes(&self) -> usize {
        OVERHEAD + size_of_val(&*self.moves) + self.ownership.len()
    }
}
