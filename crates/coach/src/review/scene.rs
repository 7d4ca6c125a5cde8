//! Finds the fact behind a mistake. Each is checked on the board, by the rules or by exact reading.
//! The engine only says which moves to compare.

use std::cmp::Reverse;

use ponnuki_engine::life::{Chase, Fate, Solver};
use ponnuki_rules::{Board, Colour, Move, Point, PointSet, Position};

use super::Fact;

/// A group with more room is not read.
const MOST_EMPTY_POINTS: usize = 16;
const POSITIONS_A_QUESTION: u64 = 100_000;
/// A chase of fewer ataris is no ladder.
const SHORTEST_LADDER: usize = 3;
/// Moves with fewer steps between them may belong to one fight.
const APART: usize = 5;

impl Fact {
    /// The plainest fact about `played`, given the `best` move and the best `reply` to `played`.
    pub fn find(position: &Position, played: Move, best: Move, reply: Move) -> Option<Self> {
        Scene::new(position, played, best, reply).plainest_fact()
    }
}

/// The boards that are compared.
struct Scene {
    mover: Colour,
    before: Board,
    after: Board,
    /// After the reply too.
    answered: Board,
    if_best: Board,
    played: Option<Point>,
    best: Option<Point>,
    reply: Option<Point>,
}

fn with(mut board: Board, colour: Colour, play: Option<Point>) -> Board {
    play.filter(|&at| board.get(at).is_none()).map(|at| board.place(colour, at));
    board
}

fn liberties(board: &Board, stone: Point) -> PointSet {
    board.liberties(&board.chain(stone))
}

/// A stone of each chain, the largest chain's first.
fn largest_first(board: &Board, colour: Colour) -> impl Iterator<Item = Point> + use<> {
    let mut chains: Vec<PointSet> = board.chains(colour).collect();
    chains.sort_by_key(|chain| Reverse(chain.len()));
    chains.into_iter().filter_map(|chain| chain.first())
}

fn is_laddered(board: &Board, stone: Point, to_move: Colour) -> Option<bool> {
    Chase::new(board, stone, 0)?.is_caught(board, to_move)
}

/// Whether a chain is caught in a ladder or a net.
fn is_trapped(board: &Board, stone: Point, to_move: Colour) -> Option<bool> {
    Chase::new(board, stone, 1)?.with_budget(POSITIONS_A_QUESTION).is_caught(board, to_move)
}

/// Whether a point is one of a chain's liberties, or next to one.
fn is_beside(board: &Board, stone: Point, at: Point) -> bool {
    let liberties = liberties(board, stone);
    (liberties | liberties.adjacent()).contains(at)
}

/// A stone of each of two chains that no one move could join after `cutter` has played here,
/// unless the cutting stone is simply caught.
fn cut_by(board: &Board, cutter: Colour, at: Point) -> Option<(Point, Point)> {
    let cut = with(*board, cutter, Some(at));
    let touched = PointSet::single(at).adjacent() & cut.stones(cutter.opponent());
    let are_apart = |&(one, two): &(Point, Point)| {
        !cut.chain(one).contains(two) && !liberties(&cut, one).meets(&liberties(&cut, two))
    };
    let mut pairs = touched.iter().flat_map(|one| touched.iter().map(move |two| (one, two)));
    let holds =
        || board.get(at).is_none() && is_trapped(&cut, at, cutter.opponent()) == Some(false);
    pairs.find(are_apart).filter(|_| holds())
}

/// How many ataris in a row a chain that is in atari can be given as it runs.
fn length_of_chase(mut board: Board, stone: Point, most: usize) -> usize {
    let (Some(runner), escape) = (board.get(stone), liberties(&board, stone)) else { return 0 };
    let Some(escape) = escape.first().filter(|_| escape.len() == 1 && most > 0) else { return 0 };
    board.place(runner, escape);
    let left = liberties(&board, stone);
    let longer = left.iter().filter(|_| left.len() == 2).map(|atari| {
        let mut chased = board;
        chased.place(runner.opponent(), atari);
        length_of_chase(chased, stone, most - 1)
    });
    1 + longer.max().unwrap_or(0)
}

impl Scene {
    fn new(position: &Position, played: Move, best: Move, reply: Move) -> Self {
        let (mover, before) = (position.to_move(), *position.board());
        let [played, best, reply] = [played, best, reply].map(Move::point);
        let (after, if_best) = (with(before, mover, played), with(before, mover, best));
        let answered = with(after, mover.opponent(), reply);
        Self { mover, before, after, answered, if_best, played, best, reply }
    }

    fn plainest_fact(&self) -> Option<Fact> {
        let finders = [
            Self::left_in_atari,
            Self::ran_in_ladder,
            Self::missed_capture,
            Self::life_or_death,
            Self::self_atari,
            Self::broken_ladder,
            Self::can_be_caught,
            Self::could_have_caught,
            Self::can_be_cut,
            Self::could_have_cut,
            Self::missed_point,
        ];
        finders.into_iter().find_map(|find| find(self))
    }

    fn reply_takes(&self, stone: Point) -> bool {
        let left = liberties(&self.after, stone);
        left.len() == 1 && left.first() == self.reply
    }

    fn left_in_atari(&self) -> Option<Fact> {
        let is_left = |&stone: &Point| {
            liberties(&self.before, stone).len() == 1
                && liberties(&self.after, stone).len() == 1
                // The chase alone would call a stone in a ko safe.
                && liberties(&self.if_best, stone).len() > 1
                && is_laddered(&self.if_best, stone, self.mover.opponent()) == Some(false)
        };
        let stone = largest_first(&self.before, self.mover).find(is_left)?;
        Some(Fact::LeftInAtari(stone, liberties(&self.after, stone).first()?))
    }

    fn self_atari(&self) -> Option<Fact> {
        let took =
            self.after.stones(self.mover.opponent()) != self.before.stones(self.mover.opponent());
        self.played.filter(|&stone| !took && self.reply_takes(stone)).map(Fact::SelfAtari)
    }

    fn missed_capture(&self) -> Option<Fact> {
        let other = self.mover.opponent();
        let is_missed = |&stone: &Point| {
            self.if_best.get(stone).is_none()
                && self.reply == self.best
                && is_laddered(&self.after, stone, other) == Some(false)
        };
        largest_first(&self.before, other).find(is_missed).map(Fact::MissedCapture)
    }

    fn ran_in_ladder(&self) -> Option<Fact> {
        let ran = |&stone: &Point| {
            self.played.is_some_and(|at| liberties(&self.before, stone) == PointSet::single(at))
                && length_of_chase(self.before, stone, SHORTEST_LADDER) >= SHORTEST_LADDER
                && is_laddered(&self.after, stone, self.mover.opponent()) == Some(true)
        };
        largest_first(&self.before, self.mover).find(ran).map(Fact::RanInLadder)
    }

    fn broken_ladder(&self) -> Option<Fact> {
        let other = self.mover.opponent();
        let gets_out = |&stone: &Point| {
            liberties(&self.before, stone).len() == 2
                && liberties(&self.after, stone).first() == self.reply
                && length_of_chase(self.after, stone, SHORTEST_LADDER) >= SHORTEST_LADDER
                && is_laddered(&self.after, stone, other) == Some(false)
        };
        largest_first(&self.before, other).find(gets_out).map(Fact::BrokenLadder)
    }

    fn life_or_death(&self) -> Option<Fact> {
        let (other, best) = (self.mover.opponent(), self.best?);
        let changes = |stone: Point| {
            let solver = Solver::enclosed(&self.before, stone)?;
            let (area, mut solver) = (solver.area(), solver.with_budget(POSITIONS_A_QUESTION));
            // The solver takes the wall to be safe, which one that is short of liberties is not.
            let walls = self.before.stones(self.before.get(stone)?.opponent()) - area;
            let is_walled = (walls.components_meeting(area.adjacent()))
                .all(|wall| (self.before.liberties(&wall) - area).len() >= 2);
            let is_small = (area & self.before.vacant()).len() <= MOST_EMPTY_POINTS;
            let mut fate = |board| solver.fate(board, other, None);
            (is_walled && is_small && area.contains(best))
                .then(|| fate(&self.if_best).zip(fate(&self.after)))?
        };
        let lived =
            |&stone: &Point| matches!(changes(stone), Some((Fate::Alive | Fate::Seki, Fate::Dead)));
        let killed =
            |&stone: &Point| matches!(changes(stone), Some((Fate::Dead, Fate::Alive | Fate::Seki)));
        let own = largest_first(&self.before, self.mover).find(lived).map(Fact::CouldHaveLived);
        own.or_else(|| largest_first(&self.before, other).find(killed).map(Fact::CouldHaveKilled))
    }

    fn can_be_caught(&self) -> Option<Fact> {
        let (other, reply) = (self.mover.opponent(), self.reply?);
        let is_lost = |&stone: &Point| {
            liberties(&self.after, stone).len() >= 2
                && is_beside(&self.after, stone, reply)
                && is_trapped(&self.answered, stone, self.mover) == Some(true)
                && is_trapped(&self.after, stone, self.mover) == Some(false)
                && (self.if_best.get(stone).is_none()
                    || is_trapped(&self.if_best, stone, other) == Some(false))
        };
        largest_first(&self.after, self.mover).find(is_lost).map(Fact::CanBeCaught)
    }

    fn could_have_caught(&self) -> Option<Fact> {
        let (other, best, reply) = (self.mover.opponent(), self.best?, self.reply?);
        let gets_away = |&stone: &Point| {
            is_beside(&self.before, stone, best)
                && is_beside(&self.before, stone, reply)
                && is_trapped(&self.if_best, stone, other) == Some(true)
                && is_trapped(&self.answered, stone, self.mover) == Some(false)
        };
        largest_first(&self.before, other).find(gets_away).map(Fact::CouldHaveCaught)
    }

    fn can_be_cut(&self) -> Option<Fact> {
        let (other, reply) = (self.mover.opponent(), self.reply?);
        let (one, two) = cut_by(&self.after, other, reply)?;
        cut_by(&self.if_best, other, reply).is_none().then_some(Fact::CanBeCut(one, two))
    }

    fn could_have_cut(&self) -> Option<Fact> {
        let (one, two) = cut_by(&self.before, self.mover, self.best?)?;
        self.answered.chain(one).contains(two).then_some(Fact::CouldHaveCut(one, two))
    }

    /// The move is far from the best one, which is at or beside the opponent's best answer.
    fn missed_point(&self) -> Option<Fact> {
        let best = self.best?;
        let steps = |at: Point| at.x().abs_diff(best.x()) + at.y().abs_diff(best.y());
        let hard_pressed = |board: &Board, at: Point| {
            let around = PointSet::single(at) | PointSet::single(at).adjacent();
            (around & self.before.occupied())
                .iter()
                .find(|&stone| liberties(board, stone).len() < 3)
        };
        let is_elsewhere = self.played.is_none_or(|at| steps(at) >= APART);
        let is_taken = self.reply.is_some_and(|at| steps(at) <= 1);
        let is_quiet = self.played.is_none_or(|at| hard_pressed(&self.after, at).is_none());
        match hard_pressed(&self.before, best) {
            _ if !(is_elsewhere && is_taken) => None,
            // There is no fight over a chain that is lost anyway.
            Some(stone) => (is_trapped(&self.before, stone, self.before.get(stone)?)
                == Some(false))
            .then_some(Fact::LeftAFight(stone)),
            None => (is_quiet && self.reply == self.best).then_some(Fact::LargerPoint),
        }
    }
}
