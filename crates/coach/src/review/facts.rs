//! The reasons that a mistake can be given. Each is checked on the board, by the rules or by exact
//! reading. The engine only says which moves to compare.

use std::cmp::Reverse;

use ponnuki_engine::life::{Chase, Fate, Solver};
use ponnuki_rules::{Board, Colour, Move, Point, PointSet, Position};
use ponnuki_table::Diagram;

use super::Appraisal;
use super::appraisal::name;

/// A group with more room is not read.
const MOST_EMPTY_POINTS: usize = 16;
const POSITIONS_A_QUESTION: u64 = 100_000;
/// A chase of fewer ataris is no ladder.
const SHORTEST_LADDER: usize = 3;
/// Moves with fewer steps between them may belong to one fight.
const APART: usize = 5;

/// Something true about a mistake. Each point is that of a stone in the chain that it concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// The chain was in atari, the best move saves it, and now it can be taken at the second point.
    LeftInAtari(Point, Point),
    /// The move left its own chain one liberty, and now it is taken.
    SelfAtari(Point),
    /// The best move takes this chain, and now it gets away.
    MissedCapture(Point),
    /// The move runs in a ladder that works.
    RanInLadder(Point),
    /// The move chases this chain in a ladder that doesn't.
    BrokenLadder(Point),
    /// The best move gives the group life, and now it is dead.
    CouldHaveLived(Point),
    /// The best move kills the group, and now it lives.
    CouldHaveKilled(Point),
    /// Nothing is under attack, and the opponent's best answer is the point that was missed.
    LargerPoint,
}

/// The boards that are compared.
struct Scene {
    mover: Colour,
    before: Board,
    after: Board,
    if_best: Board,
    played: Option<Point>,
    best: Option<Point>,
    reply: Option<Point>,
}

impl Fact {
    /// The plainest fact about `played`, given the `best` move and the best `reply` to `played`.
    pub fn find(position: &Position, played: Move, best: Move, reply: Move) -> Option<Self> {
        let (mover, before) = (position.to_move(), *position.board());
        let with = |play: Move| {
            let mut board = before;
            play.point().map(|point| board.place(mover, point));
            board
        };
        let (after, if_best) = (with(played), with(best));
        let [played, best, reply] = [played, best, reply].map(Move::point);
        let scene = Scene { mover, before, after, if_best, played, best, reply };
        let finders = [
            Scene::left_in_atari,
            Scene::ran_in_ladder,
            Scene::missed_capture,
            Scene::life_or_death,
            Scene::self_atari,
            Scene::broken_ladder,
            Scene::larger_point,
        ];
        finders.into_iter().find_map(|find| find(&scene))
    }

    pub(super) fn sentence(self, appraisal: &Appraisal, board: &Diagram) -> String {
        let (at, other) = (|point: Point| board.name(point.into()), appraisal.colour.opponent());
        let reply = name(board, appraisal.reply[0]);
        match self {
            Self::LeftInAtari(stone, liberty) => {
                let liberty = at(liberty);
                format!(
                    "The group at {} was left in atari: {other} can take it at {liberty}.",
                    at(stone)
                )
            }
            Self::SelfAtari(stone) => {
                format!("It left {} with one liberty: {other} captures at {reply}.", at(stone))
            }
            Self::MissedCapture(stone) => {
                format!("The group at {} could have been taken, and now it gets away.", at(stone))
            }
            Self::RanInLadder(stone) => {
                format!(
                    "The group at {} is caught in a ladder, so running only adds to it.",
                    at(stone)
                )
            }
            Self::BrokenLadder(stone) => {
                format!("This ladder doesn't work: {other} at {} gets out.", at(stone))
            }
            Self::CouldHaveLived(stone) => {
                format!("The group at {} could have lived, and now it can be killed.", at(stone))
            }
            Self::CouldHaveKilled(stone) => {
                format!("The group at {} could have been killed, and now it lives.", at(stone))
            }
            Self::LargerPoint => {
                let (point, points) =
                    (name(board, appraisal.best()), appraisal.points_lost.round());
                format!(
                    "The point at {point} was worth about {points} more, and {other} gets there first."
                )
            }
        }
    }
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
    fn reply_takes(&self, stone: Point) -> bool {
        let left = liberties(&self.after, stone);
        left.len() == 1 && left.first() == self.reply
    }

    fn left_in_atari(&self) -> Option<Fact> {
        let is_left = |&stone: &Point| {
            liberties(&self.before, stone).len() == 1
                && liberties(&self.after, stone).len() == 1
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

    fn larger_point(&self) -> Option<Fact> {
        let best = self.best?;
        let steps = |at: Point| at.x().abs_diff(best.x()) + at.y().abs_diff(best.y());
        let is_quiet = |board: &Board, at: Point| {
            let around = PointSet::single(at) | PointSet::single(at).adjacent();
            (around & self.before.occupied()).iter().all(|stone| liberties(board, stone).len() >= 3)
        };
        let is_elsewhere =
            self.played.is_none_or(|at| steps(at) >= APART && is_quiet(&self.after, at));
        let is_taken = self.reply.is_some_and(|at| steps(at) <= 1);
        (is_elsewhere && is_taken && is_quiet(&self.before, best)).then_some(Fact::LargerPoint)
    }
}
