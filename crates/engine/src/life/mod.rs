//! Exact reading: the life and death of enclosed groups, and the capture of chains in the open.
//!
//! ```
//! use ponnuki_engine::life::{Fate, Solver};
//! use ponnuki_rules::{Board, Colour};
//!
//! // Three points in a row: whoever plays the middle first wins.
//! let board: Board = "XXXXX. / OOOOX. / ...OX.".parse()?;
//! let key = board.size().parse_vertex("A2")?;
//! let mut solver = Solver::enclosed(&board, key).expect("a stone stands on the key point");
//! assert_eq!(solver.fate(&board, Colour::White, None), Some(Fate::Alive));
//! assert_eq!(solver.fate(&board, Colour::Black, None), Some(Fate::Dead));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod bits;
mod chase;
mod enclosure;
mod proof;
#[cfg(test)]
mod tests;

use ponnuki_rules::{Board, Colour, Point, PointSet};

pub use chase::Chase;
use proof::{Goal, Prove, Prover, Question};

/// Enough to win a ko that takes two approach moves.
const KO_THREATS: u8 = 3;
const DEFAULT_BUDGET: u64 = 2_000_000;

/// What becomes of a group under best play, from worst to best for its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fate {
    /// It is captured even if it wins every ko.
    Dead,
    /// It depends on who has the ko threats.
    Ko,
    /// It can't be captured, but can't make two eyes.
    Seki,
    /// It makes two eyes, or joins a safe friend, even if it loses every ko.
    Alive,
}

/// Proves the fate of the chain on one point, the key, when play is confined to an area.
///
/// Stones outside the area can't be captured, and empty points outside it are the attacker's.
/// Suicide is barred and ko is simple; an endless cycle captures nothing. What has been proved is
/// remembered, so ask one solver about all the positions of a fight.
pub struct Solver {
    prover: Box<dyn Prove + Send>,
    area: PointSet,
    defender: Colour,
    budget: u64,
}

impl Solver {
    /// A fight over the stone on `key`, within `area`. `None` if there is no such stone.
    pub fn new(board: &Board, key: Point, area: &PointSet) -> Option<Self> {
        let defender = board.get(key)?;
        let area = (*area | board.chain(key)) & PointSet::all(board.size());
        let window = bits::Window::around(&area, board.size());
        let prover: Box<dyn Prove + Send> = match window.words() {
            ..=1 => Box::new(Prover::<1>::new(window, board, key, defender, &area)),
            2 => Box::new(Prover::<2>::new(window, board, key, defender, &area)),
            3..=4 => Box::new(Prover::<4>::new(window, board, key, defender, &area)),
            _ => Box::new(Prover::<11>::new(window, board, key, defender, &area)),
        };
        Some(Self { prover, area, defender, budget: DEFAULT_BUDGET })
    }

    /// A fight within the wall around `key`: the attacker's chains that have a liberty elsewhere.
    pub fn enclosed(board: &Board, key: Point) -> Option<Self> {
        let (all, attacker) = (PointSet::all(board.size()), board.get(key)?.opponent());
        let mut area = (all - board.stones(attacker)).component(key);
        let inner =
            board.chains(attacker).filter(|chain| (board.liberties(chain) - area).is_empty());
        area |= inner.collect::<PointSet>();
        Self::new(board, key, &area)
    }

    /// Gives up on a question after reading this many positions: two million by default.
    #[must_use]
    pub fn with_budget(self, positions: u64) -> Self {
        Self { budget: positions, ..self }
    }

    /// Where the two sides may play.
    pub fn area(&self) -> PointSet {
        self.area
    }

    /// The positions read so far.
    pub fn positions_read(&self) -> u64 {
        self.prover.positions_read()
    }

    /// The key's fate with `to_move` first and barred from `ko`, or `None` if the budget ran out.
    ///
    /// Only the board's stones inside the area are looked at.
    pub fn fate(&mut self, board: &Board, to_move: Colour, ko: Option<Point>) -> Option<Fate> {
        let attacker = self.defender.opponent();
        Some(if !self.survives(board, to_move, ko, Some(attacker))? {
            if self.survives(board, to_move, ko, Some(self.defender))? {
                Fate::Ko
            } else {
                Fate::Dead
            }
        } else if self.ask(board, to_move, ko, Some((attacker, KO_THREATS)), Goal::TwoEyes)? {
            Fate::Alive
        } else {
            Fate::Seki
        })
    }

    /// Whether the key escapes capture when only `ko_master`, if anybody, has ko threats.
    pub fn survives(
        &mut self,
        board: &Board,
        to_move: Colour,
        ko: Option<Point>,
        ko_master: Option<Colour>,
    ) -> Option<bool> {
        self.ask(board, to_move, ko, ko_master.map(|side| (side, KO_THREATS)), Goal::Survive)
    }

    /// How well a ko stands for the key: in how many of three cases it survives. The attacker has
    /// one ko threat in the first, nobody has any in the second, and the defender one in the third.
    pub(crate) fn ko_odds(
        &mut self,
        board: &Board,
        to_move: Colour,
        ko: Option<Point>,
    ) -> Option<u8> {
        let cases = [Some((self.defender.opponent(), 1)), None, Some((self.defender, 1))];
        let survives = |master| self.ask(board, to_move, ko, master, Goal::Survive).map(u8::from);
        cases.into_iter().map(survives).sum()
    }

    /// Whether the key does better than seki when nobody has ko threats.
    pub(crate) fn makes_two_eyes(&mut self, board: &Board, to_move: Colour) -> Option<bool> {
        self.ask(board, to_move, None, None, Goal::TwoEyes)
    }

    fn ask(
        &mut self,
        board: &Board,
        to_move: Colour,
        ko: Option<Point>,
        threats: Option<(Colour, u8)>,
        goal: Goal,
    ) -> Option<bool> {
        let (ko_master, threats) = threats.unzip();
        let question = Question {
            goal,
            defender_moves: to_move == self.defender,
            defender_is_master: ko_master == Some(self.defender),
            threats: threats.unwrap_or(0),
            ko,
        };
        self.prover.defender_wins(board, question, self.budget)
    }
}
