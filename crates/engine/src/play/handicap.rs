//! Free placement of handicap stones.

use ponnuki_rules::{Board, Colour, Point, Position, Setup, fixed_handicap, max_fixed_handicap};

use super::moves::line;
use crate::{Engine, Query};

/// Stones this far apart, squared, don't crowd each other.
const AMPLE_ROOM: usize = 25;

impl Engine {
    /// Where Black would put `stones` more handicap stones. One point always stays empty.
    ///
    /// An empty board gets the standard points first. The rest go where the net likes best among
    /// the roomiest points, since a net that is far ahead has no other reason to spread out.
    pub fn place_handicap(&mut self, position: &Position, stones: usize) -> Vec<Point> {
        let (mut board, size) = (*position.board(), position.size());
        let stones = stones.min(board.vacant().len().saturating_sub(1));
        let standard = if board.occupied().is_empty() { max_fixed_handicap(size) } else { 0 };
        let mut placed = fixed_handicap(size, stones.min(standard)).unwrap_or_default();
        placed.iter().for_each(|&point| board.set(point, Some(Colour::Black)));
        while placed.len() < stones {
            let position = Position::new(Setup::new(board, position.rules(), position.komi()));
            let query = Query { symmetry: self.random.u8(..8), ..Query::default() };
            let policy = &self.evaluate(&position, &query).policy;
            let most = board.vacant().iter().map(|point| room(&board, point)).max().unwrap_or(0);
            let roomy = board.vacant().iter().filter(|&point| 5 * room(&board, point) >= 4 * most);
            let liking = |point: &Point| policy[size.index(*point)];
            let Some(point) = roomy.max_by(|a, b| liking(a).total_cmp(&liking(b))) else { break };
            board.set(point, Some(Colour::Black));
            placed.push(point);
        }
        placed
    }
}

/// The squared distance to the nearest stone, or to just beyond the edge.
fn room(board: &Board, point: Point) -> usize {
    let apart = |at: Point| at.x().abs_diff(point.x()).pow(2) + at.y().abs_diff(point.y()).pow(2);
    let to_edge = (line(board.size(), point) + 1).pow(2) + line(board.size(), point).pow(2);
    board.occupied().iter().map(apart).fold(to_edge.min(AMPLE_ROOM), usize::min)
}
