//! The rank estimate, over players who are spread evenly from 20k to 3d.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ponnuki_engine::{HumanPolicy, RankEstimate, RankEvidence};

use crate::players::{Players, Seat};

const RANKS: RangeInclusive<i32> = 10..=32;
const SEVERAL_GAMES: usize = 10;

/// So many games of each rank, by the half of the players that is kept for fitting or by the other.
fn seats<'a>(players: &Players<'a>, count: usize, is_for_fitting: bool) -> Vec<Seat<'a>> {
    let is_wanted = |it: &Seat<'_>| it.game.players[it.colour].starts_with('0') == is_for_fitting;
    let of_rank = |steps| {
        players.0.iter().copied().filter(move |it| it.steps() == steps && is_wanted(it)).take(count)
    };
    RANKS.flat_map(of_rank).collect()
}

/// A line for each move: the number of its game, the player's rank, and the net's figures.
pub(crate) fn print_figures(players: &Players<'_>, count: usize) {
    let mut people = HumanPolicy::built_in();
    for (number, seat) in seats(players, count, true).into_iter().enumerate() {
        for (position, played) in seat.turns() {
            if let Some([weak, strong, best]) = people.log_chances(&position, played) {
                println!("{number}\t{}\t{weak}\t{strong}\t{best}", seat.steps());
            }
        }
    }
}

pub(crate) fn measure(players: &Players<'_>, count: usize) {
    let mut people = HumanPolicy::built_in();
    let mut by_rank = BTreeMap::<i32, Vec<RankEvidence>>::new();
    for seat in seats(players, count, false) {
        let evidence = seat.turns().iter().map(|it| people.evidence(&it.0, it.1)).sum();
        by_rank.entry(seat.steps()).or_default().push(evidence);
    }
    // Few players have ten games, so those of one rank are taken together.
    for games in [1, SEVERAL_GAMES] {
        let errors = by_rank.iter().flat_map(|(&steps, all)| {
            let estimates = all.chunks_exact(games).filter_map(|it| RankEstimate::of(it.to_vec()));
            estimates.map(move |it| ((it.steps - steps as f32).abs(), it.deviation))
        });
        let errors: Vec<_> = errors.collect();
        let mean = errors.iter().map(|it| it.0).sum::<f32>() / errors.len() as f32;
        let within = errors.iter().filter(|(error, deviation)| error <= deviation).count();
        println!(
            "from {games}: off by {mean:.1} ranks, and within the stated deviation in {within} of {}",
            errors.len()
        );
    }
}
