//! The part of the board that a problem is shown in.

use ponnuki_library::Region;
use ponnuki_rules::{Point, PointSet, Size};

/// The empty lines around the stones.
const MARGIN: usize = 2;
/// So few lines are not worth hiding, and the edge beyond them may matter.
const FEW_LINES: usize = 2;
const FEWEST_SHOWN: usize = 7;

/// The rectangle around these points.
pub(crate) fn around(points: &PointSet, size: Size) -> Region {
    let span = |line_of: fn(Point) -> usize, lines: usize| {
        let used = || points.iter().map(line_of);
        let first = used().min().map_or(0, |line| line.saturating_sub(MARGIN));
        let last = used().max().map_or(lines, |line| line + MARGIN);
        let last = last.max(first + FEWEST_SHOWN - 1).min(lines - 1);
        let first = first.min((last + 1).saturating_sub(FEWEST_SHOWN));
        (
            if first <= FEW_LINES { 0 } else { first },
            if last + FEW_LINES >= lines - 1 { lines - 1 } else { last },
        )
    };
    let ((left, right), (top, bottom)) =
        (span(Point::x, size.width()), span(Point::y, size.height()));
    let corner = |x, y| size.point(x, y).expect("a span lies on the board");
    Region::between(corner(left, top), corner(right, bottom))
}
