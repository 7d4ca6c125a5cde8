//! Reads the last open border of a game to the end, counting by area.

use std::collections::HashMap;

use ponnuki_rules::{Board, Colour, Point, PointSet, Position};

const POSITIONS_A_QUESTION: u32 = 60_000;
/// A line that is still going on is in a cycle, and is counted as it stands.
const DEEPEST: u32 = 24;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    board: Board,
    mover: Colour,
    ko: Option<Point>,
    passed: bool,
}

pub(crate) struct Endgame {
    /// The points that are still in dispute.
    pub(crate) area: PointSet,
    /// The least and the most that the side to move gets, as far as that is known.
    bounds: HashMap<(u64, Colour, Option<Point>, bool), (i32, i32)>,
    left: u32,
}

impl Endgame {
    pub(crate) fn new(area: PointSet) -> Self {
        Self { area, bounds: HashMap::new(), left: 0 }
    }

    /// Black's points less White's with best play, or `None` if that is too long to read.
    pub(crate) fn score(&mut self, position: &Position) -> Option<i32> {
        let (board, mover, ko) = (*position.board(), position.to_move(), position.ko());
        self.left = POSITIONS_A_QUESTION;
        let score = self.read(State { board, mover, ko, passed: false }, -999, 999, 0)?;
        Some(if mover == Colour::Black { score } else { -score })
    }

    /// Alpha-beta, for the side to move.
    fn read(&mut self, state: State, mut alpha: i32, beta: i32, depth: u32) -> Option<i32> {
        let State { board, mover, ko, passed } = state;
        let key = (board.key(), mover, ko, passed);
        let (least, most) = self.bounds.get(&key).copied().unwrap_or((-999, 999));
        if least >= beta || least == most {
            return Some(least);
        } else if most <= alpha {
            return Some(most);
        } else if depth > DEEPEST {
            return Some(count(&board, mover));
        }
        self.left = self.left.checked_sub(1)?;

        let (first_alpha, next) = (alpha, State { mover: mover.opponent(), ko: None, ..state });
        let mut best = match passed && ko.is_none() {
            true => count(&board, mover),
            false => {
                -self.read(State { passed: ko.is_none(), ..next }, -beta, -alpha, depth + 1)?
            }
        };
        // Nobody gains by filling a point that only their own stones touch.
        let open = board.vacant() & (board.vacant() | board.stones(next.mover)).adjacent();
        for at in (self.area & open).iter().filter(|&at| Some(at) != ko) {
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
            let mut played = State { passed: false, ..next };
            let captures = played.board.place(mover, at);
            if captures.lost.is_empty() {
                played.ko = captures.ko;
                best = best.max(-self.read(played, -beta, -alpha, depth + 1)?);
            }
        }
        let least = if best > first_alpha { best } else { least };
        self.bounds.insert(key, (least, if best < beta { best } else { most }));
        Some(best)
    }
}

fn count(board: &Board, side: Colour) -> i32 {
    let enclosed = board.enclosed();
    let area = |colour| (enclosed[colour] | board.stones(colour)).len() as i32;
    area(side) - area(side.opponent())
}
