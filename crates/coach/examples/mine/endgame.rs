//! Reads the last open borders of a game to the end, counting by area.
//!
//! All but the points in dispute are taken to be covered with stones that can't be captured. So a
//! stone can't live in a territory just because nobody is allowed to answer it there.

use std::collections::HashMap;

use ponnuki_rules::{ByColour, Colour, Point, PointSet, Position};

const POSITIONS_A_QUESTION: u32 = 20_000;
/// A line that is still going on is in a cycle, and is counted as it stands.
const DEEPEST: u32 = 24;

#[derive(Clone, Copy)]
struct State {
    /// The stones in the area.
    stones: ByColour<PointSet>,
    mover: Colour,
    ko: Option<Point>,
    passed: bool,
}

/// A state, with its stones as a number in base three.
type Key = (u64, Colour, Option<Point>, bool);

pub(crate) struct Endgame {
    /// The points that are still in dispute.
    pub(crate) area: PointSet,
    /// The points of the area that touch what each side has for certain.
    beside: ByColour<PointSet>,
    /// The least and the most that the side to move gets, as far as that is known.
    bounds: HashMap<Key, (i32, i32)>,
    left: u32,
}

impl Endgame {
    /// `settled` holds all of the points outside the area.
    pub(crate) fn new(area: PointSet, settled: ByColour<PointSet>) -> Self {
        let beside = ByColour::from_fn(|side| settled[side].adjacent() & area);
        Self { area, beside, bounds: HashMap::new(), left: 0 }
    }

    /// Black's points in the area less White's with best play, or `None` if that is too long to read.
    pub(crate) fn score(&mut self, position: &Position) -> Option<i32> {
        let (mover, ko) = (position.to_move(), position.ko());
        let mut stones = ByColour::from_fn(|side| position.board().stones(side) & self.area);
        // The last move may have its only liberties outside the area.
        let lost = self.breathless(&stones, mover.opponent(), self.area);
        stones[mover.opponent()] -= lost;
        self.left = POSITIONS_A_QUESTION;
        let score = self.read(State { stones, mover, ko, passed: false }, -999, 999, 0)?;
        Some(if mover == Colour::Black { score } else { -score })
    }

    fn vacant(&self, stones: &ByColour<PointSet>) -> PointSet {
        self.area - stones[Colour::Black] - stones[Colour::White]
    }

    /// The chains of a side on these points that have no liberty.
    fn breathless(&self, stones: &ByColour<PointSet>, side: Colour, on: PointSet) -> PointSet {
        let breathing = self.vacant(stones).adjacent() | self.beside[side];
        stones[side].components_meeting(on - breathing).filter(|it| !it.meets(&breathing)).collect()
    }

    /// The state after a move, unless it is suicide.
    fn after(&self, State { mut stones, mover, .. }: State, at: Point) -> Option<State> {
        let (stone, other) = (PointSet::single(at), mover.opponent());
        stones[mover].insert(at);
        let taken = self.breathless(&stones, other, stone.adjacent());
        let is_alone = !self.beside[mover].contains(at)
            && !stone.adjacent().meets(&(self.area - stones[other]));
        stones[other] -= taken;
        let ko = taken.first().filter(|_| is_alone && taken.len() == 1);
        let is_legal = self.breathless(&stones, mover, stone).is_empty();
        is_legal.then_some(State { stones, mover: other, ko, passed: false })
    }

    /// The empty points that touch a side's stones.
    fn touched(&self, state: &State, side: Colour) -> PointSet {
        self.vacant(&state.stones) & (state.stones[side].adjacent() | self.beside[side])
    }

    fn count(&self, state: &State) -> i32 {
        let area = |side| {
            let reached = self.vacant(&state.stones).components_meeting(self.touched(state, side));
            (reached.collect::<PointSet>() | state.stones[side]).len() as i32
        };
        area(state.mover) - area(state.mover.opponent())
    }

    /// Alpha-beta, for the side to move.
    fn read(&mut self, state: State, mut alpha: i32, beta: i32, depth: u32) -> Option<i32> {
        let State { stones, mover, ko, passed } = state;
        let digit = |at| {
            u64::from(stones[mover].contains(at))
                + 2 * u64::from(stones[mover.opponent()].contains(at))
        };
        let key = (self.area.iter().fold(0, |key, at| 3 * key + digit(at)), mover, ko, passed);
        let (least, most) = self.bounds.get(&key).copied().unwrap_or((-999, 999));
        if least >= beta || least == most {
            return Some(least);
        } else if most <= alpha {
            return Some(most);
        } else if depth > DEEPEST {
            return Some(self.count(&state));
        }
        self.left = self.left.checked_sub(1)?;

        // Nobody gains by filling a point that only their own stones touch. The borders come first.
        let (vacant, first_alpha, mut best) = (self.vacant(&stones), alpha, -999);
        let by_opponent = self.touched(&state, mover.opponent());
        let borders = by_opponent & self.touched(&state, mover);
        let others = (by_opponent | (vacant & vacant.adjacent())) - borders;
        for at in borders.iter().chain(others.iter()).filter(|&at| Some(at) != ko) {
            if let Some(played) = self.after(state, at).filter(|_| alpha < beta) {
                best = best.max(-self.read(played, -beta, -alpha, depth + 1)?);
                alpha = alpha.max(best);
            }
        }
        if alpha < beta {
            let next = State { stones, mover: mover.opponent(), ko: None, passed: ko.is_none() };
            best = best.max(match passed && ko.is_none() {
                true => self.count(&state),
                false => -self.read(next, -beta, -alpha, depth + 1)?,
            });
        }
        let least = if best > first_alpha { best } else { least };
        self.bounds.insert(key, (least, if best < beta { best } else { most }));
        Some(best)
    }
}
