//! Plays a finished board out many times by rote, as a second opinion beside the net's.

use ponnuki_rules::{Board, Colour, Point, PointSet};

const PLAYOUTS: usize = 100;

/// How much more often each point ends as Black's than as White's, from 1 to −1.
pub(super) fn black_ownership(board: &Board, first: Colour) -> Vec<f32> {
    // The dice are the same every time, so that a position always gets the same count.
    let (size, dice) = (board.size(), &mut fastrand::Rng::with_seed(0));
    let mut ownership = vec![0.0; size.area()];
    for _ in 0..PLAYOUTS {
        let end = play_out(*board, first, dice);
        let enclosed = end.enclosed();
        for (colour, share) in [(Colour::Black, 1.0), (Colour::White, -1.0)] {
            for point in (end.stones(colour) | enclosed[colour]).iter() {
                ownership[size.index(point)] += share / PLAYOUTS as f32;
            }
        }
    }
    ownership
}

fn play_out(mut board: Board, mut mover: Colour, dice: &mut fastrand::Rng) -> Board {
    let (mut last, mut ko, mut passes) = (None, None, 0);
    let mut vacant: Vec<Point> = board.vacant().iter().collect();
    for _ in 0..3 * board.size().area() {
        let mut urgent: Vec<Point> =
            last.map_or(Vec::new(), |at| replies(&board, at).iter().collect());
        let mut choose = |points: &mut [Point]| {
            (0..points.len()).find_map(|tried| {
                points.swap(tried, dice.usize(tried..points.len()));
                Some(points[tried]).filter(|&at| Some(at) != ko && is_sane(&board, mover, at, dice))
            })
        };
        last = choose(&mut urgent).or_else(|| choose(&mut vacant));
        (ko, passes) = match last {
            Some(at) => {
                let captures = board.place(mover, at);
                vacant.retain(|&point| point != at);
                vacant.extend(captures.taken.iter());
                (captures.ko, 0)
            }
            None if passes == 1 => break,
            None => (None, 1),
        };
        mover = mover.opponent();
    }
    board
}

/// The answers to a stone: taking or saving what it left in atari, or else a move beside it.
fn replies(board: &Board, last: Point) -> PointSet {
    let stone = PointSet::single(last);
    let around = stone | stone.adjacent();
    let ataris: PointSet = Colour::BOTH
        .into_iter()
        .flat_map(|colour| board.stones(colour).components_meeting(around))
        .map(|chain| board.liberties(&chain))
        .filter(|liberties| liberties.len() == 1)
        .collect();
    if ataris.is_empty() { around & board.vacant() } else { ataris }
}

/// Whether a move neither fills an eye nor throws away more than a few stones, which spares seki.
fn is_sane(board: &Board, mover: Colour, at: Point, dice: &mut fastrand::Rng) -> bool {
    let size = board.size();
    if size.neighbours(at).filter(|&next| board.get(next).is_none()).count() >= 2 {
        return true;
    }
    if size.neighbours(at).all(|next| board.get(next) == Some(mover)) {
        let mut chains = board.stones(mover).components_meeting(PointSet::single(at).adjacent());
        return chains.any(|chain| board.liberties(&chain).len() == 1)
            && keeps_two(board, mover, at);
    }
    let mut after = *board;
    let captures = after.place(mover, at);
    let chain = after.chain(at);
    captures.lost.is_empty()
        && (!captures.taken.is_empty()
            || after.liberties(&chain).len() >= 2
            || dice.usize(..4) == 0 && is_killing_shape(&chain))
}

fn keeps_two(board: &Board, mover: Colour, at: Point) -> bool {
    let mut after = *board;
    after.place(mover, at);
    after.liberties(&after.chain(at)).len() >= 2
}

/// Whether a chain is packed as tightly as the shapes that are given up to kill an eye.
fn is_killing_shape(chain: &PointSet) -> bool {
    let touching = |stone: Point| (PointSet::single(stone).adjacent() & *chain).len();
    let is_lump = chain.iter().any(|stone| touching(stone) >= 3)
        || chain.iter().all(|stone| touching(stone) == 2);
    chain.len() <= 3 || chain.len() <= 5 && is_lump
}
