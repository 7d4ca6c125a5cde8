//! Which moves people find.

use ponnuki_engine::Analysis;
use ponnuki_records::Record;
use ponnuki_rules::{Colour, Move, Position};
use ponnuki_table::Rank;

/// A player of unknown rank is taken for a 10 kyu.
const USUAL_RANK: i8 = 20;
/// The net's first impressions are about those of a player this many ranks above 30 kyu.
const RANK_OF_THE_NET: f32 = 33.0;
/// For so many ranks below that, the temperature of a player's choice rises by one.
const RANKS_A_DEGREE: f32 = 25.0;

/// The rank that a record gives a player. Servers add a `?` or a `*` to it.
pub(super) fn rank_in(record: &Record, colour: Colour) -> Option<Rank> {
    record.rank(colour)?.trim_end_matches(['?', '*', ' ']).parse().ok()
}

pub(super) fn rank_or_usual(rank: Option<Rank>) -> Rank {
    rank.unwrap_or(Rank::default().stepped(USUAL_RANK))
}

/// The chance that a player of this rank would play a move, given an analysis of the position.
///
/// It is the net's first impression, spread more widely for a weaker player.
pub(super) fn chance_of_move(
    rank: Rank,
    position: &Position,
    analysis: &Analysis,
    play: Move,
) -> f32 {
    let temperature = 1.0 + (RANK_OF_THE_NET - rank.number() as f32).max(0.0) / RANKS_A_DEGREE;
    let weight = |prior: &f32| prior.max(f32::MIN_POSITIVE).powf(1.0 / temperature);
    let index = play.point().map_or(position.size().area(), |point| position.size().index(point));
    analysis
        .policy
        .get(index)
        .map_or(1.0, |it| weight(it) / analysis.policy.iter().map(weight).sum::<f32>())
}
