//! What the rules alone can say about whether a move is worth playing.

use ponnuki_rules::{Board, Colour, DeadStones, Move, Point, PointSet, Position, Size};

use crate::Restriction;
use crate::features::area::pass_alive;

/// The legal points that the caller allows, less those that provably achieve nothing.
pub(super) fn sensible(position: &Position, restrictions: &[Restriction]) -> PointSet {
    let (board, rules, mover) = (position.board(), position.rules(), position.to_move());
    let mut own = pass_alive(board, mover, rules.suicide);
    if rules.dead_stones == DeadStones::MustCapture {
        own -= board.stones(mover.opponent()).adjacent();
    }
    let open = position.legal_points() - own - pass_alive(board, mover.opponent(), rules.suicide);
    let barred = |point| restrictions.iter().any(|rule| rule.bars(mover, Move::Play(point), 0));
    // The engine gives way in a cycle, because a client with no referee would let it go on for ever.
    let open = (open - position.cycle_points()).iter();
    open.filter(|&point| !barred(point) && !position.voids_game(Move::Play(point))).collect()
}

/// The empty points that neither side encloses if every stone is alive, but for self-ataris.
pub(super) fn in_open_ground(position: &Position) -> PointSet {
    let (board, enclosed) = (position.board(), position.board().enclosed());
    let open = (board.vacant() - enclosed.black - enclosed.white).iter();
    open.filter(|&at| !is_self_atari(board, position.to_move(), at)).collect()
}

/// Whether a stone would capture nothing and leave its own chain one liberty or none.
pub(super) fn is_self_atari(board: &Board, colour: Colour, point: Point) -> bool {
    let mut after = *board;
    after.place(colour, point).taken.is_empty() && after.liberties(&after.chain(point)).len() <= 1
}

/// Whether a point is enclosed by one side's stones, none of which is in atari.
pub(super) fn is_eye(board: &Board, colour: Colour, point: Point) -> bool {
    board.size().neighbours(point).all(|next| {
        board.get(next) == Some(colour) && board.liberties(&board.chain(next)).len() > 1
    })
}

/// How many lines lie between a point and the edge.
pub(super) fn line(size: Size, point: Point) -> usize {
    let (x, y) = (point.x(), point.y());
    x.min(y).min(size.width() - 1 - x).min(size.height() - 1 - y)
}

/// Whether the mover is White in a handicap game.
pub(super) fn gives_handicap(position: &Position) -> bool {
    position.setup().handicap >= 2 && position.to_move() == Colour::White
}
