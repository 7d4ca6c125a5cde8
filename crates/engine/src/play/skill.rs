//! How well a level weighs the moves that occur to it.

use ponnuki_rules::Size;

/// From this rank up, 5d, a level searches every move once the opening is over.
const FIRST_SEARCHING_STEPS: u8 = 34;
/// Its visits there, and the factor by which each further rank multiplies them.
const SEARCH_VISITS: (f32, f32) = (400.0, 1.7);
/// The opening has one move for so many points of the board.
const POINTS_AN_OPENING_MOVE: usize = 25;

/// How a level chooses among the moves that people of its rank think of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// How many moves it draws. The likelier ones come up more than once.
    pub draws: u32,
    /// The power of a move's chance by which it is drawn. Below 1, unlikely moves come up more often.
    pub focus: f32,
    /// The visits with which it looks at each.
    pub visits: u32,
    /// Each point that a move seems to lose lowers the logarithm of its chance by this much.
    pub care: f32,
}

/// One rank's skill, in steps above 30k.
struct Anchor {
    steps: f32,
    draws: f32,
    visits: f32,
    /// On 9×9 and on 19×19.
    focus: (f32, f32),
    /// Likewise: the care with which it loses about as many points a move as people do.
    care: (f32, f32),
}

/// `benchmarks/levels care` finds the care. On 9×9 the stronger levels have a little more than that,
/// for each to win 70% against the one five ranks weaker. The ranks between two anchors are
/// interpolated.
const ANCHORS: [Anchor; 7] = [
    Anchor { steps: 0.0, draws: 1.0, visits: 1.0, focus: (0.85, 1.0), care: (0.0, 0.0) },
    Anchor { steps: 10.0, draws: 4.0, visits: 1.0, focus: (0.85, 1.0), care: (0.0, 0.02) },
    Anchor { steps: 15.0, draws: 5.0, visits: 1.0, focus: (1.0, 1.0), care: (0.004, 0.03) },
    Anchor { steps: 20.0, draws: 6.0, visits: 1.0, focus: (1.0, 1.0), care: (0.075, 0.07) },
    Anchor { steps: 25.0, draws: 8.0, visits: 2.0, focus: (1.0, 1.0), care: (0.23, 0.15) },
    Anchor { steps: 30.0, draws: 12.0, visits: 4.0, focus: (1.0, 1.0), care: (0.42, 0.2) },
    Anchor { steps: 34.0, draws: 20.0, visits: 12.0, focus: (1.0, 1.0), care: (1.0, 0.6) },
];

impl Skill {
    /// For the rank so many steps above 30k.
    pub(super) fn of(steps: u8, size: Size) -> Self {
        let steps = f32::from(steps);
        let above = ANCHORS.partition_point(|it| it.steps <= steps).min(ANCHORS.len() - 1);
        let (low, high) = (&ANCHORS[above - 1], &ANCHORS[above]);
        let share = ((steps - low.steps) / (high.steps - low.steps)).min(1.0);
        let on_board = |(small, large)| between(small, large, largeness(size));
        Self {
            draws: between(low.draws, high.draws, share).round() as u32,
            focus: between(on_board(low.focus), on_board(high.focus), share),
            visits: between(low.visits, high.visits, share).round() as u32,
            care: between(on_board(low.care), on_board(high.care), share),
        }
    }
}

/// The visits of a level that searches every move at this point of a game.
pub(super) fn visits_of_a_search(steps: u8, size: Size, stones: usize) -> Option<u32> {
    let ranks = steps.checked_sub(FIRST_SEARCHING_STEPS)?;
    let visits = SEARCH_VISITS.0 * SEARCH_VISITS.1.powi(ranks.into());
    (stones >= size.area() / POINTS_AN_OPENING_MOVE).then_some(visits as u32)
}

/// From 0 for 9×9 and less, to 1 for 19×19 and more.
pub(crate) fn largeness(size: Size) -> f32 {
    (((size.area() as f32).sqrt() - 9.0) / 10.0).clamp(0.0, 1.0)
}

fn between(low: f32, high: f32, share: f32) -> f32 {
    low + share * (high - low)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_rank_has_less_skill_than_the_one_below() {
        for size in [5, 9, 13, 19].map(|side| Size::square(side).unwrap()) {
            let skills: Vec<_> = (0..=38).map(|steps| Skill::of(steps, size)).collect();
            let is_no_better = |a: &Skill, b: &Skill| {
                a.draws <= b.draws && a.focus <= b.focus && a.visits <= b.visits && a.care <= b.care
            };
            assert!(skills.is_sorted_by(is_no_better), "{skills:?}");
            assert!((0..=38).map(|steps| visits_of_a_search(steps, size, 20)).is_sorted());
        }
    }
}
