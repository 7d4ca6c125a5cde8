//! An analysis under KataGo's names, for both of its protocols.

use ponnuki_engine::{Analysis, Candidate, Evaluation, Net, Outlook};
use serde_json::{Value, json};

/// From the least utility to the greatest.
pub(crate) const UTILITY_SPAN: f32 = 2.8;
const WINRATE_PER_UTILITY: f32 = 1.0 / UTILITY_SPAN;
/// KataGo's value for a figure that the net doesn't give.
pub(crate) const UNSAID: f32 = -1.0;

/// Prospects, for the side to move or else for its opponent.
fn of_outlook(outlook: Outlook, for_mover: bool) -> [(&'static str, f32); 6] {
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

/// The root's figures in JSON.
pub(crate) fn of_root(analysis: &Analysis, for_mover: bool) -> Vec<(&'static str, f32)> {
    let mut figures = of_outlook(analysis.outlook, for_mover).to_vec();
    if let Some(raw) = &analysis.raw {
        let net = NetOpinion::new(&raw.evaluation, for_mover);
        figures.extend([
            ("weight", raw.weight),
            ("rawWinrate", net.winrate),
            ("rawLead", net.lead),
            ("rawScoreSelfplay", net.score),
            ("rawScoreSelfplayStdev", net.score_deviation),
            ("rawNoResultProb", raw.evaluation.no_result),
            ("rawStWrError", net.winrate_error),
            ("rawStScoreError", net.score_error),
            ("rawVarTimeLeft", raw.evaluation.variance_time.unwrap_or(UNSAID)),
        ]);
    }
    figures
}

/// In GTP they are fewer, and the error is that of win − loss, which is twice the win rate's.
pub(crate) fn of_root_in_gtp(analysis: &Analysis, for_mover: bool) -> Vec<(&'static str, f32)> {
    let mut figures = of_outlook(analysis.outlook, for_mover).to_vec();
    if let Some(raw) = &analysis.raw {
        figures.extend([
            ("weight", raw.weight),
            ("rawStWrError", raw.evaluation.value_error.unwrap_or(UNSAID)),
            ("rawStScoreError", raw.evaluation.score_error.unwrap_or(UNSAID)),
            ("rawVarTimeLeft", raw.evaluation.variance_time.unwrap_or(UNSAID)),
        ]);
    }
    figures
}

pub(crate) fn of_human_net(evaluation: &Evaluation, for_mover: bool) -> [(&'static str, f32); 5] {
    let net = NetOpinion::new(evaluation, for_mover);
    [
        ("humanWinrate", net.winrate),
        ("humanScoreMean", net.score),
        ("humanScoreStdev", net.score_deviation),
        ("humanStWrError", net.winrate_error),
        ("humanStScoreError", net.score_error),
    ]
}

/// An evaluation for one side, in the units of an analysis.
struct NetOpinion {
    winrate: f32,
    lead: f32,
    score: f32,
    score_deviation: f32,
    winrate_error: f32,
    score_error: f32,
}

impl NetOpinion {
    fn new(net: &Evaluation, for_mover: bool) -> Self {
        let sign = if for_mover { 1.0 } else { -1.0 };
        Self {
            winrate: (1.0 + sign * (net.win - net.loss)) / 2.0,
            lead: sign * net.lead,
            score: sign * net.score_mean,
            score_deviation: (net.score_mean_square - net.score_mean.powi(2)).max(0.0).sqrt(),
            winrate_error: net.value_error.unwrap_or(UNSAID) / 2.0,
            score_error: net.score_error.unwrap_or(UNSAID),
        }
    }
}

pub(crate) fn of_candidate(
    candidate: &Candidate,
    for_mover: bool,
) -> impl Iterator<Item = (&'static str, f32)> {
    let utility = candidate.outlook.utility - candidate.uncertainty;
    // A ranked level's moves come from no search that weighs them.
    let weight = candidate.raw.as_ref().map_or(candidate.visits as f32, |raw| raw.weight);
    of_outlook(candidate.outlook, for_mover).into_iter().chain([
        ("prior", candidate.prior),
        ("lcb", winrate_bound(candidate, for_mover)),
        ("utilityLcb", if for_mover { utility } else { -utility }),
        ("weight", weight),
    ])
}

/// The win rate at the mover's lower confidence bound.
pub(crate) fn winrate_bound(candidate: &Candidate, for_mover: bool) -> f32 {
    let bound = (candidate.outlook.winrate - candidate.uncertainty * WINRATE_PER_UTILITY).max(0.0);
    if for_mover { bound } else { 1.0 - bound }
}

/// What `query_models` and `kata-get-models` say of a net.
pub(crate) fn of_net(net: &Net) -> Value {
    json!({
        "name": net.name(),
        "internalName": net.name(),
        "maxBatchSize": 1,
        "usesHumanSLProfile": net.is_human_style(),
        "version": net.version(),
        "usingFP16": "false",
    })
}
