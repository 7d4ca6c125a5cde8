//! Exact reading of the first moves, where the stones at stake are shut in.

use std::collections::HashMap;

use ponnuki_rules::{Board, Colour, Move, Point, PointSet, Position};

use crate::life::{Fate, Solver};

/// A fight with more empty points than this is never read out in seconds.
const MOST_EMPTY_POINTS: usize = 22;
/// The solver remembers what it has proved, so a question that runs out is just asked again.
const POSITIONS_AT_A_TIME: u64 = 5_000;
/// What asking costs, in positions, even if the answer is plain.
const LEAST_COST: u64 = 50;

/// A fate, and for a ko how well it stands. So a direct ko differs from one that needs an approach
/// move, and bent four in the corner from both. More is better for the defender.
type Grade = (Fate, u8);

pub(super) struct Exact {
    solver: Solver,
    pub(super) defender: Colour,
    /// The defender's stones in the fight.
    pub(super) group: PointSet,
    start: Position,
    /// The fate after each first move that has been read out.
    fates: HashMap<Move, Grade>,
    /// The first moves that have not, with the positions that have gone into each.
    open: Vec<(Move, u64)>,
}

impl Exact {
    /// The stone that stands for the group of `chain`, if the `safe` stones shut that in.
    ///
    /// A group lives if any part of it does. But to capture its tail is not to kill it, so an
    /// attacker must take its largest chain.
    pub(super) fn key(start: &Position, chain: &PointSet, safe: &PointSet) -> Option<Point> {
        let (board, first) = (start.board(), chain.first()?);
        let (defender, area) = (board.get(first)?, Solver::among(board, first, safe)?.area());
        if defender == start.to_move() {
            return Some(first);
        }
        let parts = board.chains(defender).filter(|part| part.meets(&area));
        parts.chain([*chain]).max_by_key(PointSet::len)?.first()
    }

    /// The fight over the stone on `key`, if the `safe` stones shut it into a small enough area.
    pub(super) fn new(
        start: &Position,
        key: Point,
        safe: &PointSet,
        allowed: &PointSet,
    ) -> Option<Self> {
        let board: &Board = start.board();
        let solver = Solver::among(board, key, safe)?.with_budget(POSITIONS_AT_A_TIME);
        let (defender, area) = (board.get(key)?, solver.area());
        let points = (area & start.legal_points() & *allowed).iter();
        let open = points.map(Move::Play).chain([Move::Pass]).map(|play| (play, 0)).collect();
        let (group, start, fates) = (area & board.stones(defender), start.clone(), HashMap::new());
        let is_small = (area & board.vacant()).len() <= MOST_EMPTY_POINTS;
        is_small.then_some(Self { solver, defender, group, start, fates, open })
    }

    pub(super) fn area(&self) -> PointSet {
        self.solver.area()
    }

    pub(super) fn is_read_out(&self) -> bool {
        self.open.is_empty()
    }

    /// Reads on at the move that has had least for its weight, and gives the positions that it took.
    pub(super) fn read(&mut self, weight: impl Fn(Move) -> f32) -> u64 {
        let claim =
            |&(play, spent): &(Move, u64)| weight(play) / (POSITIONS_AT_A_TIME + spent) as f32;
        let open = self.open.iter().enumerate();
        let Some((index, &(play, _))) = open.max_by(|a, b| claim(a.1).total_cmp(&claim(b.1)))
        else {
            return 0;
        };
        let before = self.solver.positions_read();
        let fate = self.fate_after(&self.start.clone(), play);
        let cost = (self.solver.positions_read() - before).max(LEAST_COST);
        self.open[index].1 += cost;
        if let Some(fate) = fate {
            self.fates.insert(play, fate);
            self.open.remove(index);
        }
        cost
    }

    fn fate_after(&mut self, position: &Position, play: Move) -> Option<Grade> {
        let mut after = position.clone();
        after.force(position.to_move(), play);
        let (board, next, ko) = (after.board(), after.to_move(), after.ko());
        // To an attacker seki is as bad as life, and telling them apart takes long.
        let attacks = self.start.to_move() != self.defender;
        let fate = match self.solver.survives(board, next, ko, Some(self.defender.opponent()))? {
            true if attacks => Fate::Alive,
            _ => self.solver.fate(board, next, ko)?,
        };
        Some((fate, if fate == Fate::Ko { self.solver.ko_odds(board, next, ko)? } else { 0 }))
    }

    pub(super) fn fate(&self, first: Move) -> Option<Grade> {
        self.fates.get(&first).copied()
    }

    /// Whether a side would rather have the one fate than the other.
    fn prefers(&self, side: Colour, one: Grade, other: Grade) -> bool {
        if side == self.defender { one > other } else { one < other }
    }

    /// The best fate that is known for the side to move, if it is better than another that is.
    pub(super) fn best(&self) -> Option<Grade> {
        let (least, most) = (*self.fates.values().min()?, *self.fates.values().max()?);
        let best = if self.start.to_move() == self.defender { most } else { least };
        (least != most && self.fate(Move::Pass) != Some(best)).then_some(best)
    }

    /// Whether passing is known to be worse than the best fate, and no move can be better.
    pub(super) fn is_proved(&self) -> bool {
        let is_clean = matches!(self.best(), Some((Fate::Alive | Fate::Dead, _)));
        self.best().is_some() && self.fate(Move::Pass).is_some() && (is_clean || self.is_read_out())
    }

    /// Ends a line at its first move that is proved to be a mistake, with a right move instead.
    /// The first move of the line is taken as given.
    pub(super) fn correct(&mut self, line: &mut Vec<Move>) {
        let Some(fate) = line.first().and_then(|&first| self.fate(first)) else { return };
        let mut position = self.start.clone();
        for turn in 1..line.len() {
            position.force(position.to_move(), line[turn - 1]);
            let found = self.fate_after(&position, line[turn]);
            if found.is_some_and(|found| self.prefers(position.to_move(), fate, found)) {
                let mut moves = (self.area() & position.legal_points()).iter().map(Move::Play);
                line.truncate(turn);
                line.extend(moves.find(|&play| self.fate_after(&position, play) == Some(fate)));
                return;
            }
        }
    }
}
