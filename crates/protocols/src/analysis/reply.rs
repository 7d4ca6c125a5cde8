//! Writing a result.

use ponnuki_engine::{Analysis, Candidate, Net};
use serde_json::{Value, json};

use super::query::Query;
use super::queue::Job;
use crate::figures;

pub(super) fn model(net: &Net) -> Value {
    json!({ "name": net.name(), "internalName": net.name(), "usesHumanSLProfile": net.is_human_style() })
}

/// For a turn that was terminated before its search began.
pub(super) fn no_results(job: &Job) -> Value {
    json!({ "id": job.query.id, "turnNumber": job.turn, "isDuringSearch": false, "noResults": true })
}

pub(super) fn result(
    job: &Job,
    analysis: &Analysis,
    human_policy: Option<&[f32]>,
    during_search: bool,
) -> Value {
    let query = &*job.query;
    let for_mover = query.settings.viewpoint.is_none_or(|side| side == analysis.to_move);
    let view = View { query, for_mover, human_policy };
    let mut root = object(figures::of_outlook(analysis.outlook, for_mover));
    root["visits"] = analysis.visits.into();
    root["currentPlayer"] = analysis.to_move.letter().to_string().into();

    let mut reply =
        json!({ "id": query.id, "turnNumber": job.turn, "isDuringSearch": during_search });
    reply["rootInfo"] = root;
    let candidates = analysis.candidates.iter().enumerate();
    reply["moveInfos"] =
        candidates.map(|(order, candidate)| view.move_info(order, candidate)).collect();
    if let Some(ownership) = &analysis.ownership {
        reply["ownership"] = view.ownership(ownership);
    }
    let policies = [("policy", Some(&*analysis.policy)), ("humanPolicy", human_policy)];
    for (key, policy) in policies.into_iter().filter(|_| query.policy) {
        if let Some(policy) = policy {
            reply[key] = policy.iter().map(|&prior| rounded(prior, 1e9)).collect();
        }
    }
    reply
}

struct View<'a> {
    query: &'a Query,
    for_mover: bool,
    human_policy: Option<&'a [f32]>,
}

impl View<'_> {
    fn move_info(&self, order: usize, candidate: &Candidate) -> Value {
        let size = self.query.size();
        let variation = || candidate.variation.iter().take(self.query.longest_variation);
        let mut info = object(figures::of_candidate(candidate, self.for_mover));
        info["move"] = size.move_name(candidate.play).into();
        info["order"] = order.into();
        info["visits"] = candidate.visits.into();
        info["edgeVisits"] = candidate.visits.into();
        info["pv"] = variation().map(|&(play, _)| size.move_name(play)).collect();
        if self.query.pv_visits {
            info["pvVisits"] = variation().map(|&(_, visits)| visits).collect();
            info["pvEdgeVisits"] = info["pvVisits"].clone();
        }
        if let Some(twin) = candidate.twin_of {
            info["isSymmetryOf"] = size.move_name(twin).into();
        }
        if let Some(policy) = self.human_policy {
            let index = candidate.play.point().map_or(size.area(), |point| size.index(point));
            info["humanPrior"] = rounded(policy[index], 1e9).into();
        }
        if let Some(ownership) = &candidate.ownership {
            info["ownership"] = self.ownership(ownership);
        }
        info
    }

    fn ownership(&self, movers: &[f32]) -> Value {
        movers.iter().map(|&own| rounded(if self.for_mover { own } else { -own }, 1e4)).collect()
    }
}

fn object(figures: impl IntoIterator<Item = (&'static str, f32)>) -> Value {
    figures.into_iter().map(|(name, value)| (name, rounded(value, 1e7))).collect()
}

/// Without this, a float is written with seventeen digits.
fn rounded(value: f32, parts: f64) -> f64 {
    (f64::from(value) * parts).round() / parts
}
