//! Finds what is at stake, by comparing who gets each stone after the best move and after a pass.

use ponnuki_rules::{Board, Colour, Point, PointSet};

use super::exact::Exact;
use super::frame::Frame;
use super::glance::sign;

/// How surely a chain is its owner's in both cases, from −1 to 1, if it is safe.
const SAFE: f32 = 0.3;
/// How much the two cases differ for a chain that is at stake, from 0 to 2.
const AT_STAKE: f32 = 0.7;
/// So many chains are tried for exact reading.
const MOST_KEYS: usize = 3;

pub(super) struct Stake {
    board: Board,
    /// Who gets each point after the best move and after a pass, from 1 for Black to −1.
    ownership: [Vec<f32>; 2],
}

impl Stake {
    pub(super) fn new(board: &Board, ownership: [Vec<f32>; 2]) -> Self {
        Self { board: *board, ownership }
    }

    /// How surely a side gets these points, on average, in the two cases.
    fn hold(&self, side: Colour, points: &PointSet) -> [f32; 2] {
        self.ownership.each_ref().map(|ownership| {
            let sum: f32 = points.iter().map(|at| ownership[self.board.size().index(at)]).sum();
            sign(side) * sum / points.len().max(1) as f32
        })
    }

    /// How much better off a side is on these points for having moved, on average.
    pub(super) fn gain(&self, side: Colour, points: &PointSet) -> f32 {
        let [moved, passed] = self.hold(side, points);
        moved - passed
    }

    /// The stones of `owner` whose fate `mover` decides.
    pub(super) fn stones(&self, owner: Colour, mover: Colour) -> PointSet {
        self.board.chains(owner).filter(|chain| self.gain(mover, chain) > AT_STAKE).collect()
    }

    /// A stone of each chain that may be worth reading exactly, the likeliest first. Each comes
    /// with the stones that can be taken to be safe in its fight.
    ///
    /// The net may be blind to the danger of a large group, so size alone counts for a little.
    pub(super) fn fights(&self, frame: &Frame) -> Vec<(Point, PointSet)> {
        let board = &self.board;
        let chains = || {
            Colour::BOTH.into_iter().flat_map(|side| board.chains(side).map(move |it| (side, it)))
        };
        let is_safe = |(side, chain): &(Colour, PointSet)| {
            let is_cramped = chain.adjacent().meets(&board.stones(side.opponent()))
                && board.liberties(chain).len() <= 2;
            let is_inner = (chain.adjacent() - frame.inside).is_empty();
            self.hold(*side, chain).into_iter().all(|hold| hold > SAFE) && !(is_cramped && is_inner)
        };
        let safe: PointSet = chains().filter(is_safe).map(|(_, chain)| chain).collect();
        let worth = |(side, chain): &(Colour, PointSet)| {
            (0.1 + self.gain(*side, chain).abs()) * chain.len() as f32
        };
        let mut keys: Vec<_> =
            chains().filter(|it| it.1.adjacent().meets(&frame.allowed)).collect();
        keys.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        // A group is read first as if it had no friends, since they may only seem safe.
        let both = |(side, chain)| [(chain, safe - board.stones(side)), (chain, safe)];
        let mut fights = Vec::new();
        for (chain, safe) in keys.into_iter().take(MOST_KEYS).flat_map(both) {
            let fight = Exact::key(&frame.start, &chain, &safe).map(|key| (key, safe));
            fights.extend(fight.filter(|fight| !fights.contains(fight)));
        }
        fights
    }
}
