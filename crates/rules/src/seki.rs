//! Finds seki, and tells it apart from dame that the players have simply left unfilled.

use crate::{Board, ByColour, Colour, Point, PointSet};

/// The largest single eye that can be killed: the rabbity six.
const LARGEST_DEAD_EYE: usize = 6;

/// The stones and eyes of the groups that live in seki.
///
/// Dame are filled on a copy of the board wherever one side can do it safely.
/// A group that still touches one, and has no two eyes of its own, is in seki.
pub(crate) fn groups_in_seki(
    played: &Board,
    living: &Board,
    enclosed: &ByColour<PointSet>,
) -> PointSet {
    let eyed = ByColour::from_fn(|colour| {
        let groups = (living.stones(colour) | enclosed[colour]).components();
        groups
            .filter(|group| has_two_eyes(living, colour, *group & enclosed[colour]))
            .collect::<PointSet>()
    });
    let mut dame = living.vacant() - enclosed.black - enclosed.white;
    let mut filled = *played;
    filled.lift(&dame);
    let mut beside = ByColour::from_fn(|colour| dame & filled.stones(colour).adjacent());
    while let Some((point, colour)) = next_to_fill(&filled, &beside, enclosed, &eyed) {
        filled.set(point, Some(colour));
        dame.remove(point);
        beside.black.remove(point);
        beside.white.remove(point);
        for next in filled.size().neighbours(point).filter(|&next| dame.contains(next)) {
            beside[colour].insert(next);
        }
    }
    Colour::BOTH
        .into_iter()
        .flat_map(|colour| {
            let own = (filled.stones(colour) - enclosed[colour.opponent()]) | enclosed[colour];
            own.components_meeting(dame.adjacent()).filter(move |group| !group.meets(&eyed[colour]))
        })
        .map(|group| group & (living.occupied() | enclosed.black | enclosed.white))
        .collect()
}

/// The first dame that a side can safely extend to, of those that lie `beside` its stones.
fn next_to_fill(
    board: &Board,
    beside: &ByColour<PointSet>,
    enclosed: &ByColour<PointSet>,
    eyed: &ByColour<PointSet>,
) -> Option<(Point, Colour)> {
    (beside.black | beside.white).iter().find_map(|point| {
        let fills = |&colour: &Colour| {
            beside[colour].contains(point) && can_fill(board, colour, point, enclosed, eyed)
        };
        Some((point, Colour::BOTH.into_iter().find(fills)?))
    })
}

/// Whether a side can extend to a dame and keep two liberties, counting a lone small eye as one.
fn can_fill(
    board: &Board,
    colour: Colour,
    point: Point,
    enclosed: &ByColour<PointSet>,
    eyed: &ByColour<PointSet>,
) -> bool {
    // In mid-game nearly every point has two liberties of its own, and needs no look at its chain.
    let is_liberty = |&next: &Point| board.get(next).is_none() && !enclosed[colour].contains(next);
    if board.size().neighbours(point).filter(is_liberty).count() >= 2 {
        return true;
    }
    let mut after = *board;
    after.set(point, Some(colour));
    let chain = after.chain(point);
    let liberties = after.liberties(&chain) - enclosed[colour];
    let eyes = enclosed[colour].components_meeting(chain.adjacent()).count();
    // A group with a false eye has two regions, yet filling would put one of its chains in atari.
    let avoids_atari = after.liberties(&chain).len() >= 2;
    avoids_atari && (chain.meets(&eyed[colour]) || liberties.len() + eyes >= 2)
}

/// Whether a group's enclosed points make it alive without the help of shared liberties.
fn has_two_eyes(living: &Board, colour: Colour, eyes: PointSet) -> bool {
    let real = || eyes.components().filter(|eye| !is_false_eye(living, colour, eye));
    real().count() >= 2
        || real().any(|eye| eye.len() > LARGEST_DEAD_EYE || has_two_vital_points(&eye))
}

/// A single point with the opponent on two diagonals, or on one at the edge.
fn is_false_eye(living: &Board, colour: Colour, eye: &PointSet) -> bool {
    let Some(point) = eye.first().filter(|_| eye.len() == 1) else { return false };
    let diagonals: PointSet = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
        .into_iter()
        .filter_map(|(dx, dy)| {
            living
                .size()
                .point(point.x().checked_add_signed(dx)?, point.y().checked_add_signed(dy)?)
        })
        .collect();
    (diagonals & living.stones(colour.opponent())).len() + usize::from(diagonals.len() < 4) >= 2
}

/// Whether two different points each split the eye in two, as in a straight or bent four.
fn has_two_vital_points(eye: &PointSet) -> bool {
    eye.iter().filter(|&point| (*eye - PointSet::single(point)).components().count() >= 2).count()
        >= 2
}
