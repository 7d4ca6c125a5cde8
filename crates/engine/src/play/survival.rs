//! Playing on for a first living group.
//!
//! Against many handicap stones on a small board, the net gives every point to Black from the
//! start, and so sees nothing to play for. A person tries to live, and against a beginner often does.

use ponnuki_rules::{PointSet, Position};

use super::ending::Survey;
use super::moves::{gives_handicap, is_eye, is_self_atari, line};

/// A group needs about this many points for its stones and two eyes.
const LEAST_ROOM: usize = 10;

/// Whether under half of the board is covered, and the game is not yet as long as a whole one.
pub(super) fn is_young(position: &Position) -> bool {
    let area = position.size().area();
    2 * position.board().occupied().len() < area && position.turns().len() < area
}

/// The points at which the mover can still try to live, unless it has a living stone already.
///
/// There are some only while the game [is young](is_young). In its first moves against a handicap,
/// White doesn't trust the net on which stones live.
pub(super) fn tries(position: &Position, survey: &Survey, sensible: PointSet) -> PointSet {
    let (board, size, mover) = (position.board(), position.size(), position.to_move());
    let has_hardly_begun = gives_handicap(position) && 8 * board.stones(mover).len() < size.area();
    if !is_young(position) || !has_hardly_begun && !survey.owns_nothing(position) {
        return PointSet::EMPTY;
    }
    let spaces = (board.vacant() | board.stones(mover)).components();
    let room: PointSet = spaces.filter(|space| space.len() >= LEAST_ROOM).collect();
    let beside_own = board.stones(mover).adjacent();
    let is_worth_trying = |&at: &_| {
        (line(size, at) > 0 || beside_own.contains(at))
            && !is_self_atari(board, mover, at)
            && !is_eye(board, mover, at)
    };
    (room & sensible).iter().filter(is_worth_trying).collect()
}
