//! Exact reading of any position that a problem can reach.

use ponnuki_engine::life::{Chase, Fate, Solver};
use ponnuki_rules::{Colour, Move, Point, PointSet, Position};

use crate::endgame::Endgame;

pub(crate) const LOST: i32 = 0;
/// White lives, but only in seki.
pub(crate) const WHITE_IN_SEKI: i32 = 5;
pub(crate) const KO: i32 = 10;
pub(crate) const SEKI: i32 = 20;
pub(crate) const WON: i32 = 30;

pub(crate) enum Judge {
    Enclosed { solver: Solver, key: Point, defender: Colour },
    Open { chase: Chase, key: Point },
    Endgame(Box<Endgame>),
}

pub(crate) fn after(position: &Position, play: Move) -> Position {
    let mut next = position.clone();
    next.force(position.to_move(), play);
    next
}

impl Judge {
    /// How well Black does with best play: one of the constants above, or points in an endgame.
    /// It gives `None` if that is too long to read.
    pub(crate) fn result(&mut self, position: &Position) -> Option<i32> {
        let (board, to_move) = (position.board(), position.to_move());
        match self {
            Self::Enclosed { solver, defender, .. } => {
                Some(match (solver.fate(board, to_move, position.ko())?, *defender) {
                    (Fate::Ko, _) => KO,
                    (Fate::Seki, Colour::Black) => SEKI,
                    (Fate::Seki, Colour::White) => WHITE_IN_SEKI,
                    (Fate::Alive, Colour::Black) | (Fate::Dead, Colour::White) => WON,
                    _ => LOST,
                })
            }
            Self::Open { chase, .. } => {
                Some(if chase.is_caught(board, to_move)? { WON } else { LOST })
            }
            Self::Endgame(endgame) => endgame.score(position),
        }
    }

    /// Whether the stones at stake have been taken.
    pub(crate) fn is_over(&self, position: &Position) -> bool {
        match *self {
            Self::Enclosed { key, defender, .. } => position.board().get(key) != Some(defender),
            Self::Open { key, .. } => position.board().get(key) != Some(Colour::White),
            Self::Endgame(_) => false,
        }
    }

    /// The points where a move could matter.
    pub(crate) fn candidates(&self, position: &Position) -> PointSet {
        let board = position.board();
        position.legal_points()
            & match self {
                _ if self.is_over(position) => PointSet::EMPTY,
                Self::Enclosed { solver, .. } => solver.area(),
                Self::Open { key, .. } => {
                    let prey = board.chain(*key);
                    let hunters = board.stones(Colour::Black).components_meeting(prey.adjacent());
                    let weak: PointSet =
                        hunters.map(|it| board.liberties(&it)).filter(|it| it.len() <= 2).collect();
                    let liberties = board.liberties(&prey);
                    let beyond = position.to_move() == Colour::Black || liberties.len() > 1;
                    liberties | weak | if beyond { liberties.adjacent() } else { PointSet::EMPTY }
                }
                Self::Endgame(endgame) => endgame.area,
            }
    }

    /// Each candidate with its result.
    pub(crate) fn results(&mut self, position: &Position) -> Option<Vec<(Point, i32)>> {
        let candidates = self.candidates(position).iter();
        candidates.map(|at| Some((at, self.result(&after(position, Move::Play(at)))?))).collect()
    }
}
