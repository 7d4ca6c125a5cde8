//! An analysis under KataGo's names, for both of its protocols.

use ponnuki_engine::{Candidate, Outlook};

/// From the least utility to the greatest.
pub(crate) const UTILITY_SPAN: f32 = 2.8;
const WINRATE_PER_UTILITY: f32 = 1.0 / UTILITY_SPAN;

/// Prospects, for the side to move or else for its opponent.
pub(crate) fn of_outlook(outlook: Outlook, for_mover: bool) -> [(&'static str, f32); 6] {
    let outlook = if for_mover { outlook } else { outlook.reversed() };
    [
        ("utility", outlook.utility),
        ("winrate", outlook.winrate),
        // KataGo keeps this older name for the lead.
        ("scoreMean", outlook.lead),
        ("scoreStdev", outlook.score_deviation),
        ("scoreLead", outlook.lead),
        ("scoreSelfplay", outlook.score_mean),
    ]
}

pub(crate) fn of_candidate(
    candidate: &Candidate,
    for_mover: bool,
) -> impl Iterator<Item = (&'static str, f32)> {
    let (winrate, utility) =
        (winrate_bound(candidate), candidate.outlook.utility - candidate.uncertainty);
    of_outlook(candidate.outlook, for_mover).into_iter().chain([
        ("prior", candidate.prior),
        ("lcb", if for_mover { winrate } else { 1.0 - winrate }),
        ("utilityLcb", if for_mover { utility } else { -utility }),
    ])
}

/// The mover's win rate at the lower confidence bound.
pub(crate) fn winrate_bound(candidate: &Candidate) -> f32 {
    (candidate.outlook.winrate - candidate.uncertainty * WINRATE_PER_UTILITY).max(0.0)
}
