//! How good a game between two players would be, in a Swiss or a McMahon.
//!
//! The criteria and their sizes are those that OpenGotha's manual gives for its evaluation function.
//! Each is so much larger than the next that the next only decides between equals.

use std::cmp::Ordering;

use ponnuki_store::tournament::System;

use super::history::{History, Round};

const SAME_SCORE: f64 = 1e11;
const DRAW_UP_OR_DOWN: f64 = 1e8;
const SEEDING: f64 = 5e6;
const COLOUR_BALANCE: f64 = 1e6;
/// It makes one wide gap between scores cost more than several narrow ones.
const CONCAVITY: f64 = 0.5;
/// Between groups that are further apart than this, it no longer matters who is drawn.
const FURTHEST_DRAW: usize = 3;

/// A player who is to be paired, and their place among those with the same score.
pub(super) struct Seed {
    /// The groups count from 0, at the top.
    group: usize,
    group_size: usize,
    /// From 0, for the best of the group.
    place: usize,
    /// How often they have met somebody with a higher score, and with a lower.
    drawn_up: usize,
    drawn_down: usize,
    extra_whites: i32,
}

/// The seeds of these players, who are in the order of the standings.
pub(super) fn seeds(players: &[usize], histories: &[History]) -> Vec<Seed> {
    let groups = players.chunk_by(|&a, &b| histories[a].score() == histories[b].score());
    let mut seeds = Vec::new();
    for (group, members) in groups.enumerate() {
        for (place, &player) in members.iter().enumerate() {
            let own = &histories[player];
            let drawn = |sense: Ordering| {
                let is_drawn = |&(before, round): &(usize, &Round)| {
                    let Round::Met(meeting) = round else { return false };
                    histories[meeting.opponent].score_after(before).cmp(&own.score_after(before))
                        == sense
                };
                own.rounds.iter().enumerate().filter(is_drawn).count()
            };
            let (drawn_up, drawn_down) = (drawn(Ordering::Greater), drawn(Ordering::Less));
            let (group_size, extra_whites) = (members.len(), own.extra_whites());
            seeds.push(Seed { group, group_size, place, drawn_up, drawn_down, extra_whites });
        }
    }
    seeds
}

/// The weight of a game between the seeds with these indices, of which `upper` is the smaller.
pub(super) fn weight(
    system: System,
    seeds: &[Seed],
    upper: usize,
    lower: usize,
    is_even: bool,
) -> i64 {
    let groups = seeds.last().map_or(1, |last| last.group + 1);
    let (upper, lower) = (&seeds[upper], &seeds[lower]);
    let gap = lower.group - upper.group;
    let x = gap as f64 / groups as f64;
    let score = SAME_SCORE * (1.0 - x) * (1.0 + CONCAVITY * x);
    let choice = match gap {
        0 => SEEDING * seeding(system, upper, lower),
        1..=FURTHEST_DRAW => DRAW_UP_OR_DOWN * draw(upper, lower),
        _ => 0.0,
    };
    let colours = if is_even { COLOUR_BALANCE * colour_balance(upper, lower) } else { 0.0 };
    (score + choice + colours) as i64
}

/// From 0 to 1. A McMahon folds a group, so that its first meets its last. A Swiss slips one half
/// along the other, so that its first meets the first of the lower half.
fn seeding(system: System, upper: &Seed, lower: &Seed) -> f64 {
    let [first, second, size] = [upper.place, lower.place, upper.group_size].map(|it| it as f64);
    let miss = match system {
        System::McMahon => (first + second - (size - 1.0)) / (size - 1.0),
        _ => (2.0 * (second - first) - size) / size,
    };
    1.0 - miss * miss
}

/// From 0 to 1. Nobody should be drawn the same way twice, and it is best to make up for an earlier
/// draw the other way. Otherwise the middle of each group is drawn.
fn draw(upper: &Seed, lower: &Seed) -> f64 {
    if upper.drawn_down > 0 || lower.drawn_up > 0 {
        return 0.0;
    }
    let made_up = u8::from(upper.drawn_up > 0) + u8::from(lower.drawn_down > 0);
    let nearness_to_middle = |seed: &Seed| {
        let last = seed.group_size - 1;
        (last - (2 * seed.place).abs_diff(last)) as f64 / seed.group_size as f64
    };
    (f64::from(made_up) + (nearness_to_middle(upper) + nearness_to_middle(lower)) / 2.0) / 3.0
}

/// From 0 to 1, for how well the two can even out their colours.
fn colour_balance(one: &Seed, other: &Seed) -> f64 {
    match (one.extra_whites, other.extra_whites) {
        (a, b) if a * b < 0 => 1.0,
        (0, uneven) | (uneven, 0) if uneven.abs() > 1 => 0.5,
        _ => 0.0,
    }
}
