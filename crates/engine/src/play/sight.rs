//! What a level below 20k sees. There are too few games of such players to imitate, so it overlooks
//! moves. It never chooses a bad one on purpose.
//!
//! Its blind spots are a person's: whatever is far from the last stone, the first line, sacrifices,
//! and at the very start ataris. A move that it has overlooked stays so until the stones around it
//! change.

use ponnuki_rules::{Board, Colour, Point, PointSet, Position};

use super::moves::{is_self_atari, line};
use crate::search::mix;

/// Points within this many steps of a stone are near it.
const NEARBY: usize = 2;

/// How much of the board a level sees.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    /// The chance of noticing a move far from the last stone, and near it.
    far: f32,
    near: f32,
    /// The chance that is added for a move that everybody plays.
    obvious: f32,
    /// What is left of those chances, at least, for a move that only a novice would think of.
    odd: f32,
    /// What is left of them for a capture or an escape from atari.
    atari: f32,
    /// How many moves it notices at least, on average.
    least: f32,
}

/// So many ranks lie between two rungs.
const STEPS_A_RUNG: u8 = 5;

/// The sights of 30k, 25k and 20k, which sees every move. Those in between are interpolated.
const RUNGS: [Sight; 3] = [
    Sight { far: 0.004, near: 0.02, obvious: 0.005, odd: 1.0, atari: 0.02, least: 1.0 },
    Sight { far: 0.02, near: 0.12, obvious: 0.2, odd: 0.2, atari: 0.6, least: 2.0 },
    Sight { far: 1.0, near: 1.0, obvious: 5.0, odd: 0.2, atari: 1.0, least: 3.0 },
];

impl Sight {
    /// For the rank so many steps above 30k, if it overlooks anything.
    pub(super) fn of(steps: u8) -> Option<Self> {
        let index = usize::from(steps / STEPS_A_RUNG);
        let (lower, upper) = (RUNGS.get(index)?, RUNGS.get(index + 1)?);
        let share = f32::from(steps % STEPS_A_RUNG) / f32::from(STEPS_A_RUNG);
        let between = |low: f32, high: f32| low * (high / low).powf(share);
        Some(Self {
            far: between(lower.far, upper.far),
            near: between(lower.near, upper.near),
            obvious: between(lower.obvious, upper.obvious),
            odd: between(lower.odd, upper.odd),
            atari: between(lower.atari, upper.atari),
            least: between(lower.least, upper.least),
        })
    }

    /// Some of the points on offer, and never none. `blind_spot_seed` is drawn once a game.
    pub(super) fn notice(
        &self,
        position: &Position,
        offered: &PointSet,
        policy: &[f32],
        blind_spot_seed: u64,
    ) -> PointSet {
        let (board, mover) = (position.board(), position.to_move());
        let last = position.turns().last().and_then(|turn| turn.play.point());
        let near_last = last.map(surroundings).unwrap_or_default();
        let last_liberties = last_liberties(board);
        let chance = |point: Point| {
            let base = if near_last.contains(point) { self.near } else { self.far };
            let chance = base + self.obvious * policy[board.size().index(point)].max(0.0);
            if is_unnatural(board, mover, point) {
                // Squared, so that stronger levels grow out of it.
                chance * chance.clamp(self.odd, 1.0)
            } else if last_liberties.contains(point) {
                chance * self.atari
            } else {
                chance
            }
        };
        let mut hiddenness: Vec<(f32, Point)> = offered
            .iter()
            .map(|point| (luck(board, point, blind_spot_seed) / chance(point), point))
            .collect();
        hiddenness.sort_by(|a, b| a.0.total_cmp(&b.0));
        let seen = hiddenness.partition_point(|&(hidden, _)| hidden < 1.0);
        let least = self.least + unit(mix(blind_spot_seed, board.key()));
        hiddenness.iter().take(seen.max(least as usize)).map(|&(_, point)| point).collect()
    }
}

fn surroundings(point: Point) -> PointSet {
    (0..NEARBY).fold(PointSet::single(point), |near, _| near | near.adjacent())
}

fn last_liberties(board: &Board) -> PointSet {
    let chains = Colour::BOTH.into_iter().flat_map(|colour| board.chains(colour));
    chains.map(|chain| board.liberties(&chain)).filter(|points| points.len() == 1).collect()
}

/// A sacrifice, or a stone on the first line that touches no other.
fn is_unnatural(board: &Board, mover: Colour, point: Point) -> bool {
    let alone = || board.size().neighbours(point).all(|next| board.get(next).is_none());
    line(board.size(), point) == 0 && alone() || is_self_atari(board, mover, point)
}

/// A number from 0 to 1 that changes only with the stones near the point.
fn luck(board: &Board, point: Point, blind_spot_seed: u64) -> f32 {
    let index = |point: Point| board.size().index(point) as u64;
    let stones = surroundings(point) & board.occupied();
    unit(stones.iter().map(index).fold(mix(blind_spot_seed, index(point)), mix))
}

fn unit(hash: u64) -> f32 {
    (hash >> 40) as f32 / (1 << 24) as f32
}

#[cfg(test)]
mod tests {
    use ponnuki_rules::{Rules, Size};

    use super::*;

    fn noticed(steps: u8, moves: &str, blind_spot_seed: u64) -> PointSet {
        let size = Size::square(19).unwrap();
        let mut position = Position::empty(size, Rules::CHINESE, Rules::CHINESE.komi());
        for vertex in moves.split(' ') {
            position.play(size.parse_move(vertex).unwrap()).unwrap();
        }
        let policy = vec![1.0 / 361.0; 362];
        let legal = position.legal_points();
        Sight::of(steps).map_or(legal, |it| it.notice(&position, &legal, &policy, blind_spot_seed))
    }

    #[test]
    fn a_stronger_level_sees_all_that_a_weaker_one_does() {
        for steps in 3..38 {
            let [weaker, stronger] = [steps, steps + 1].map(|steps| noticed(steps, "D4 C3", 1));
            assert!(!weaker.is_empty() && (weaker - stronger).is_empty(), "{steps}");
        }
        assert_eq!(noticed(38, "D4 C3", 1).len(), 359);
    }

    #[test]
    fn a_blind_spot_lasts_while_play_goes_on_elsewhere() {
        let top = |points: PointSet| points.iter().filter(|at| at.y() < 10).collect::<PointSet>();
        let before = top(noticed(7, "D4 C3", 1));
        assert!((1..95).contains(&before.len()));
        assert_eq!(top(noticed(7, "D4 C3 C4 D3", 1)), before);
        assert_ne!(top(noticed(7, "D4 C3", 2)), before);
    }

    #[test]
    fn only_the_first_levels_overlook_an_atari() {
        let size = Size::square(19).unwrap();
        let times_seen = |steps, vertex| {
            let point = size.parse_vertex(vertex).unwrap();
            let sees = |&blind_spot_seed: &u64| {
                noticed(steps, "D4 C4 Q16 D5 Q4 E4", blind_spot_seed).contains(point)
            };
            (0..1000).filter(sees).count()
        };
        // D3 saves the stone on D4, and E3 is as near to the last move.
        assert!(4 * times_seen(0, "D3") < times_seen(0, "E3"));
        assert!(2 * times_seen(6, "D3") > times_seen(6, "E3"));
    }

    #[test]
    fn a_weak_level_looks_near_the_last_stone() {
        let near = surroundings(Size::square(19).unwrap().parse_vertex("K10").unwrap());
        let (mut local, mut distant) = (0, 0);
        for blind_spot_seed in 0..100 {
            let points = noticed(5, "K10", blind_spot_seed);
            local += (points & near).len();
            distant += (points - near).len();
        }
        assert!(local / 12 > 3 * distant / 348, "{local} and {distant}");
    }
}
