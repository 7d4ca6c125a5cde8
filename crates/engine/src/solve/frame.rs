//! The part of the board that a fight needs, and how much each of its points counts.

use ponnuki_rules::{Board, Colour, Komi, Move, Point, PointSet, Position, Rules, Setup, Size};

/// The empty lines that are left around the stones: room for stones that break out to live.
const MARGIN: usize = 3;
/// What an empty point counts for beside a stone's 1, near the stones and further off.
const NEAR: f32 = 0.5;
const FAR: f32 = 0.02;

/// A fight on a board that is cut down to it. The net is several times quicker there, and has no
/// empty corners to prefer to the fight. No stone is ever cut off, so ladders keep their breakers.
pub(super) struct Frame {
    whole: Size,
    left: usize,
    top: usize,
    /// The position on the small board. All of the fields below are on that board too.
    pub(super) start: Position,
    /// Where moves may be played.
    pub(super) allowed: PointSet,
    /// The rectangle of the stones, with the lines between it and any edge nearby.
    pub(super) inside: PointSet,
    /// How much it matters who gets each point, in [`Size::index`] order.
    pub(super) weights: Vec<f32>,
}

/// The lines from the first of `points` to the last, with `margin` more on each side, and on to
/// the edge if fewer than `gap` would be left.
fn span(points: impl Iterator<Item = usize>, side: usize, margin: usize, gap: usize) -> [usize; 2] {
    let ends = points.fold(None, |ends: Option<[usize; 2]>, at| {
        Some(ends.map_or([at, at], |[least, most]| [least.min(at), most.max(at)]))
    });
    let [least, most] = ends.unwrap_or([0, side - 1]);
    let first = if least < margin + gap { 0 } else { least - margin };
    [first, if most + margin + gap >= side { side } else { most + margin + 1 }]
}

fn rectangle(points: &PointSet, size: Size, margin: usize, gap: usize) -> [[usize; 2]; 2] {
    [
        span(points.iter().map(Point::x), size.width(), margin, gap),
        span(points.iter().map(Point::y), size.height(), margin, gap),
    ]
}

/// These points and all that are within `steps` of them.
pub(super) fn around(points: PointSet, steps: usize) -> PointSet {
    (0..steps).fold(points, |points, _| points | points.adjacent())
}

impl Frame {
    pub(super) fn new(position: &Position, region: Option<PointSet>) -> Self {
        let (whole, stones) = (position.size(), position.board().occupied());
        let shown = stones | (region.unwrap_or_default() & PointSet::all(whole));
        let [[left, right], [top, bottom]] = rectangle(&shown, whole, MARGIN, 2);
        let size = Size::new(right - left, bottom - top).unwrap_or(whole);
        let shrink =
            |point: Point| size.point(point.x().checked_sub(left)?, point.y().checked_sub(top)?);
        let shrink_all = |points: PointSet| points.iter().filter_map(shrink).collect::<PointSet>();

        // A ko ban is carried over by playing the capture again.
        let capture = position.turns().last().filter(|_| position.ko().is_some());
        let before = capture.map_or(position.board(), |turn| turn.board_before());
        let mut board = Board::new(size);
        for point in before.occupied().iter() {
            shrink(point).into_iter().for_each(|small| board.set(small, before.get(point)));
        }
        // Under area rules it costs nothing to play a fight out.
        let mut start = Position::new(Setup::new(board, Rules::CHINESE, Komi::ZERO));
        start.set_to_move(capture.map_or(position.to_move(), |turn| turn.colour));
        if let Some(point) = capture.and_then(|turn| shrink(turn.play.point()?)) {
            start.force(start.to_move(), Move::Play(point));
        }

        let [[x0, x1], [y0, y1]] = rectangle(&stones, whole, 0, 4);
        let in_box = |at: &Point| (x0..x1).contains(&at.x()) && (y0..y1).contains(&at.y());
        let inside = shrink_all(region.unwrap_or_else(|| whole.points().filter(in_box).collect()));
        let allowed = if region.is_some() { inside } else { PointSet::all(size) };
        let board = start.board();
        let chains = Colour::BOTH.into_iter().flat_map(|colour| board.chains(colour));
        let counted: PointSet = chains.filter(|chain| chain.meets(&around(allowed, 1))).collect();
        let near = around(counted, 2) & inside;
        let weight = |point| match (counted.contains(point), near.contains(point)) {
            (true, _) => 1.0,
            (false, true) => NEAR,
            _ if allowed.contains(point) => FAR,
            _ => 0.0,
        };
        let weights = size.points().map(weight).collect();
        Self { whole, left, top, start, allowed, inside, weights }
    }

    /// A point of the small board, on the whole one.
    pub(super) fn restore(&self, point: Point) -> Point {
        let point = self.whole.point(point.x() + self.left, point.y() + self.top);
        point.expect("the small board lies within the whole one")
    }
}
