//! What each side owns without any reading: Benson's unconditional life, and enclosed points.

use ponnuki_rules::{Board, ByColour, Colour, Margin, PointSet, Position, Tax};

/// A side's chains that can't be captured even if it always passes, and the
/// regions inside them where the opponent can't live, dead stones included.
pub(crate) fn pass_alive(board: &Board, colour: Colour, suicide: bool) -> PointSet {
    let stones = board.stones(colour);
    let regions = PointSet::all(board.size()) - stones;
    // A region is vital to a chain that touches all its empty points. With
    // suicide the opponent can empty any of them, so it must touch them all.
    let must_touch = if suicide { regions } else { board.vacant() };
    let interior = regions - stones.adjacent();
    let mut eyes = regions - regions.components_meeting(interior & must_touch).collect();

    let mut alive = stones;
    loop {
        let has_two_eyes = |chain: &PointSet| {
            let near = chain.adjacent();
            eyes.components_meeting(near)
                .filter(|eye| ((*eye & must_touch) - near).is_empty())
                .nth(1)
                .is_some()
        };
        let survivors: PointSet =
            alive.components_meeting(eyes.adjacent()).filter(has_two_eyes).collect();
        if survivors.is_empty() {
            return survivors;
        }
        if survivors == alive {
            break;
        }
        alive = survivors;
        eyes -= eyes.components_meeting((stones - alive).adjacent()).collect();
    }

    let (near_mortal, enemy) = ((stones - alive).adjacent(), board.stones(colour.opponent()));
    let is_safe = |region: &PointSet| {
        !region.meets(&near_mortal) && (!region.meets(&enemy) || (*region & interior).len() <= 1)
    };
    alive | regions.components().filter(is_safe).collect()
}

/// A Tromp-Taylor count, with the stones that are provably dead taken off.
pub(crate) fn basic_area(board: &Board, suicide: bool) -> ByColour<PointSet> {
    let sure = ByColour::from_fn(|colour| pass_alive(board, colour, suicide));
    let enclosed = board.enclosed();
    ByColour::from_fn(|colour| {
        sure[colour] | ((enclosed[colour] | board.stones(colour)) - sure[colour.opponent()])
    })
}

/// The part of the [`basic_area`] that scores under this tax. A group in seki keeps only its stones.
pub(super) fn counted_area(board: &Board, tax: Tax, suicide: bool) -> ByColour<PointSet> {
    let area = basic_area(board, suicide);
    if tax == Tax::None {
        return area;
    }
    ByColour::from_fn(|colour| {
        independent(board, &area, colour) | (area[colour] & board.stones(colour))
    })
}

/// A side's area without the groups that touch a neutral point or are in atari, as those in seki do.
fn independent(board: &Board, area: &ByColour<PointSet>, colour: Colour) -> PointSet {
    let neutral = board.vacant() - area.black - area.white;
    let in_atari: PointSet =
        board.chains(colour).filter(|chain| board.liberties(chain).len() == 1).collect();
    area[colour] - area[colour].components_meeting(neutral.adjacent() | in_atari).collect()
}

/// The dead stones and the result, as KataGo counts by area where nobody agrees on dead stones.
/// Unlike Tromp-Taylor, it lifts the stones that couldn't live even if the opponent always passed.
#[doc(hidden)]
pub fn count_as_katago(position: &Position) -> (PointSet, Margin) {
    let (board, rules) = (position.board(), position.rules());
    let (basic, counted) =
        (basic_area(board, rules.suicide), counted_area(board, rules.tax, rules.suicide));
    let tally = position.count(&PointSet::EMPTY).tally;
    let score = ByColour::from_fn(|colour| {
        let (mut tally, groups) = (tally[colour], independent(board, &basic, colour).components());
        (tally.stones, tally.territory) = (0, counted[colour].len());
        tally.group_tax = if rules.tax == Tax::Groups { 2 * groups.count() } else { 0 };
        tally.total()
    });
    let dead = ByColour::from_fn(|colour| board.stones(colour) & basic[colour.opponent()]);
    (dead.black | dead.white, Margin::from_black_lead(score.black - score.white))
}
