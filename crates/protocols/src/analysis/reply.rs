//! Writing a result.

use ponnuki_engine::{Analysis, Candidate, Evaluation, Search};
use ponnuki_rules::{Board, Move, Position};
use serde_json::{Value, json};

use super::queue::Job;
use crate::figures;
use crate::settings::Purpose;

/// For a turn that was terminated before its search began.
pub(super) fn no_results(job: &Job) -> Value {
    json!({ "id": job.query.id, "turnNumber": job.turn, "isDuringSearch": false, "noResults": true })
}

/// What stays the same in every result for one turn.
pub(super) struct View<'a> {
    job: &'a Job,
    /// Whether the figures are the mover's, and not the opponent's.
    for_mover: bool,
    human: Option<&'a Evaluation>,
    /// With every move barred the search passes, though the client has barred that too.
    bars_pass: bool,
    /// The position's hash under each symmetry, the identity first.
    hashes: Vec<String>,
}

impl<'a> View<'a> {
    pub(super) fn new(
        job: &'a Job,
        position: &Position,
        search: &Search,
        human: Option<&'a Evaluation>,
    ) -> Self {
        Self {
            job,
            for_mover: job.query.settings.reports_for(position.to_move(), Purpose::Query),
            human,
            bars_pass: search.barred_moves(position).contains(&Move::Pass),
            hashes: (0..position.size().symmetries()).map(|turn| hash(position, turn)).collect(),
        }
    }

    pub(super) fn result(&self, analysis: &Analysis, during_search: bool) -> Value {
        let query = &*self.job.query;
        let human = self.human.map(|net| figures::of_human_net(net, self.for_mover));
        let figures = figures::of_root(analysis, self.for_mover);
        let mut root = object(figures.into_iter().chain(human.into_iter().flatten()));
        root["visits"] = analysis.visits.into();
        root["currentPlayer"] = analysis.to_move.letter().to_string().into();
        root["thisHash"] = json!(self.hashes.first());
        root["symHash"] = json!(self.hashes.iter().min());

        let mut reply =
            json!({ "id": query.id, "turnNumber": self.job.turn, "isDuringSearch": during_search });
        reply["rootInfo"] = root;
        // Before any move has a visit, KataGo lists none, and we list the likeliest.
        let is_listed = |it: &&Candidate| {
            (it.visits > 0 || !query.settings.as_katago)
                && !(self.bars_pass && it.play == Move::Pass)
        };
        let candidates = analysis.candidates.iter().filter(is_listed).enumerate();
        reply["moveInfos"] =
            candidates.map(|(order, candidate)| self.move_info(order, candidate)).collect();
        let raw = analysis.raw.as_ref().filter(|_| query.ownership_deviation);
        self.add_maps(
            &mut reply,
            analysis.ownership.as_ref().filter(|_| query.ownership),
            raw.and_then(|raw| raw.ownership_deviation.as_ref()),
        );
        let policies = [
            ("policy", Some(&analysis.policy)),
            ("humanPolicy", self.human.map(|net| &net.policy)),
        ];
        for (key, policy) in policies.into_iter().filter(|_| query.policy) {
            if let Some(policy) = policy {
                reply[key] = policy.iter().map(|&prior| rounded(prior, 1e9)).collect();
            }
        }
        reply
    }

    fn move_info(&self, order: usize, candidate: &Candidate) -> Value {
        let (query, size) = (&self.job.query, self.job.query.size());
        let variation = || candidate.variation.iter().take(query.longest_variation);
        let raw = candidate.raw.clone().unwrap_or_default();
        let weights = [("edgeWeight", raw.edge_weight), ("playSelectionValue", raw.earned_weight)];
        let mut info = object(figures::of_candidate(candidate, self.for_mover).chain(weights));
        info["move"] = size.move_name(candidate.play).into();
        info["order"] = order.into();
        info["visits"] = candidate.visits.into();
        info["edgeVisits"] = candidate.visits.into();
        info["pv"] = variation().map(|&(play, _)| size.move_name(play)).collect();
        if query.pv_visits {
            info["pvVisits"] = variation().map(|&(_, visits)| visits).collect();
            info["pvEdgeVisits"] = info["pvVisits"].clone();
        }
        if let Some(twin) = candidate.twin_of {
            info["isSymmetryOf"] = size.move_name(twin).into();
        }
        if let Some(human) = self.human {
            let index = candidate.play.point().map_or(size.area(), |point| size.index(point));
            info["humanPrior"] = rounded(human.policy[index], 1e9).into();
        }
        self.add_maps(
            &mut info,
            candidate.ownership.as_ref().filter(|_| query.moves_ownership),
            raw.ownership_deviation.as_ref().filter(|_| query.moves_deviation),
        );
        info
    }

    fn add_maps(&self, to: &mut Value, ownership: Option<&Vec<f32>>, deviation: Option<&Vec<f32>>) {
        let sign = if self.for_mover { 1.0 } else { -1.0 };
        for (key, map, sign) in [("ownership", ownership, sign), ("ownershipStdev", deviation, 1.0)]
        {
            if let Some(map) = map {
                to[key] = map.iter().map(|value| rounded(sign * value, 1e4)).collect();
            }
        }
    }
}

/// 32 hexadecimal digits for the stones, the size, the side to move and the ko.
fn hash(position: &Position, symmetry: u8) -> String {
    let size = position.size();
    let mut board = Board::new(size);
    for point in position.board().occupied().iter() {
        board.set(size.turned(point, symmetry), position.board().get(point));
    }
    let ko = position.ko().map_or(size.area(), |ko| size.index(size.turned(ko, symmetry)));
    let (width, height, mover) = (size.width(), size.height(), position.to_move() as u8);
    format!("{:016X}{width:04X}{height:04X}{mover:04X}{ko:04X}", board.key())
}

fn object(figures: impl IntoIterator<Item = (&'static str, f32)>) -> Value {
    figures.into_iter().map(|(name, value)| (name, rounded(value, 1e7))).collect()
}

/// Without this, a float is written with seventeen digits.
fn rounded(value: f32, parts: f64) -> f64 {
    (f64::from(value) * parts).round() / parts
}
