//! What each side owns without any reading: Benson's unconditional life, and enclosed points.

use ponnuki_rules::{Board, ByColour, Colour, PointSet};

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

/// Leaves only the stones of a group that touches a neutral point or is in atari, as groups in seki do.
pub(super) fn without_seki_eyes(board: &Board, area: &ByColour<PointSet>) -> ByColour<PointSet> {
    let neutral = board.vacant() - area.black - area.white;
    ByColour::from_fn(|colour| {
        let in_atari: PointSet =
            board.chains(colour).filter(|chain| board.liberties(chain).len() == 1).collect();
        let dependent: PointSet =
            area[colour].components_meeting(neutral.adjacent() | in_atari).collect();
        area[colour] - (dependent - board.stones(colour))
    })
}
