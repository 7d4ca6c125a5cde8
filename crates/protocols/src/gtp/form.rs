//! A line of analysis, in Leela Zero's dialect and in KataGo's, and the options that shape it.

use std::time::Duration;

use ponnuki_engine::{Analysis, Candidate, Restriction, Search};
use ponnuki_rules::{Colour, Move, Position, Size};

use super::request::{Failure, Words, syntax_error};
use crate::settings::{MOST_RESTRICTIONS, Purpose, SHORTEST_INTERVAL};
use crate::{Settings, figures};

/// The moves of a variation after its first, by KataGo's default.
const KATAGOS_REPLIES: usize = 13;
const USUAL_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Leela,
    Kata,
}

/// What a client has asked to see.
pub(super) struct Form {
    dialect: Dialect,
    size: Size,
    pub(super) colour: Colour,
    pub(super) interval: Duration,
    /// Whether the figures are the mover's, and not the opponent's.
    for_mover: bool,
    longest_variation: usize,
    least_moves: usize,
    most_moves: usize,
    restrictions: Vec<Restriction>,
    ownership: bool,
    ownership_deviation: bool,
    moves_ownership: bool,
    moves_deviation: bool,
    root_info: bool,
    pv_visits: bool,
    pv_edge_visits: bool,
}

impl Form {
    pub(super) fn read(
        mut words: Words,
        dialect: Dialect,
        position: &Position,
        settings: &Settings,
    ) -> Result<Self, Failure> {
        let colour = words.maybe(Colour::parse).unwrap_or(position.to_move());
        let replies = settings.replies.or(settings.as_katago.then_some(KATAGOS_REPLIES));
        let mut form = Self {
            dialect,
            size: position.size(),
            colour,
            for_mover: settings.reports_for(colour, Purpose::Stream),
            longest_variation: replies.map_or(usize::MAX, |replies| replies + 1),
            interval: words.maybe(centiseconds).unwrap_or(USUAL_INTERVAL),
            least_moves: 0,
            most_moves: usize::MAX,
            restrictions: Vec::new(),
            ownership: false,
            ownership_deviation: false,
            moves_ownership: false,
            moves_deviation: false,
            root_info: false,
            pv_visits: false,
            pv_edge_visits: false,
        };
        while let Some(key) = words.next() {
            let mut flag = || words.parse::<bool>("true or false");
            match (key.to_ascii_lowercase().as_str(), dialect) {
                ("interval", _) => form.interval = words.expect("centiseconds", centiseconds)?,
                ("minmoves", _) => form.least_moves = words.parse("a number of moves")?,
                ("maxmoves", _) => form.most_moves = words.parse("a number of moves")?,
                ("avoid", _) => form.restrict(&mut words, Restriction::avoid)?,
                ("allow", _) => form.restrict(&mut words, Restriction::allow)?,
                ("ownership", Dialect::Kata) => form.ownership = flag()?,
                ("movesownership", Dialect::Kata) => form.moves_ownership = flag()?,
                ("rootinfo", Dialect::Kata) => form.root_info = flag()?,
                ("pvvisits", Dialect::Kata) => form.pv_visits = flag()?,
                ("pvedgevisits", Dialect::Kata) => form.pv_edge_visits = flag()?,
                ("ownershipstdev", Dialect::Kata) => form.ownership_deviation = flag()?,
                ("movesownershipstdev", Dialect::Kata) => form.moves_deviation = flag()?,
                // A later KataGo has this. The search doesn't keep it, and a client does without.
                ("noresultvalue", Dialect::Kata) => _ = flag()?,
                _ => return Err(syntax_error("unknown analysis option")),
            }
        }
        Ok(form)
    }

    /// Has a search find all that the lines show.
    pub(super) fn ask_of(&self, search: &mut Search) {
        search.restrictions.clone_from(&self.restrictions);
        search.ownership = self.ownership || self.ownership_deviation;
        search.candidate_ownership = self.moves_ownership || self.moves_deviation;
        search.ownership_deviation = self.ownership_deviation || self.moves_deviation;
    }

    fn restrict(
        &mut self,
        words: &mut Words,
        restriction: fn(Colour, Vec<Move>, usize) -> Restriction,
    ) -> Result<(), Failure> {
        if self.restrictions.len() >= MOST_RESTRICTIONS {
            return Err(syntax_error(format_args!("at most {MOST_RESTRICTIONS} lists of moves")));
        }
        let (colour, list) = (words.colour()?, words.word("a list of moves")?);
        let names = list.split(',').filter(|name| !name.is_empty() && *name != "resign");
        let moves = names.map(|name| self.size.parse_move(name).map_err(syntax_error));
        let moves = moves.collect::<Result<_, _>>()?;
        self.restrictions.push(restriction(colour, moves, words.parse("a depth")?));
        Ok(())
    }

    pub(super) fn line(&self, analysis: &Analysis) -> String {
        let padding = self.unsearched(analysis);
        let listed = analysis.candidates.iter().chain(&padding).take(self.most_moves.max(1));
        let mut parts: Vec<String> =
            listed.enumerate().map(|(order, candidate)| self.info(order, candidate)).collect();
        if self.root_info {
            let figures = pairs(figures::of_root_in_gtp(analysis, self.for_mover));
            parts.push(format!("rootInfo visits {}{figures}", analysis.visits));
        }
        let ownership = analysis.ownership.as_ref().filter(|_| self.ownership);
        let raw = analysis.raw.as_ref().filter(|_| self.ownership_deviation);
        let deviation = raw.and_then(|raw| raw.ownership_deviation.as_ref());
        parts.join(" ") + &self.maps("ownership", ownership, deviation)
    }

    /// Ownership and its deviation, under this name, as far as they are given.
    fn maps(
        &self,
        name: &str,
        ownership: Option<&Vec<f32>>,
        deviation: Option<&Vec<f32>>,
    ) -> String {
        let sign = if self.for_mover { 1.0 } else { -1.0 };
        let map = |suffix: &str, values: Option<&Vec<f32>>, sign: f32| {
            let numbers = values?.iter().map(|value| format!(" {:.4}", sign * value));
            Some(format!(" {name}{suffix}{}", numbers.collect::<String>()))
        };
        [map("", ownership, sign), map("Stdev", deviation, 1.0)].into_iter().flatten().collect()
    }

    /// The likeliest moves that have no visit, as many as `minmoves` calls for.
    fn unsearched(&self, analysis: &Analysis) -> Vec<Candidate> {
        let wanted = self.least_moves.saturating_sub(analysis.candidates.len());
        let moves = self.size.points().map(Move::Play).chain([Move::Pass]);
        let mut moves: Vec<(Move, f32)> = moves.zip(analysis.policy.iter().copied()).collect();
        moves.retain(|&(play, prior)| {
            wanted > 0 && prior >= 0.0 && analysis.candidates.iter().all(|seen| seen.play != play)
        });
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let candidate = |&(play, prior): &(Move, f32)| {
            let mut candidate = analysis.best().clone();
            (candidate.play, candidate.prior, candidate.outlook) = (play, prior, analysis.outlook);
            (candidate.visits, candidate.uncertainty) = (0, figures::UTILITY_SPAN);
            (candidate.variation, candidate.ownership) = (vec![(play, 0)], None);
            (candidate.twin_of, candidate.raw) = (None, None);
            candidate
        };
        moves.iter().take(wanted).map(candidate).collect()
    }

    fn info(&self, order: usize, candidate: &Candidate) -> String {
        let name = |play| self.size.move_name(play);
        let mut text = format!("info move {} visits {}", name(candidate.play), candidate.visits);
        if self.dialect == Dialect::Kata {
            text += &format!(" edgeVisits {}", candidate.visits);
            text += &pairs(figures::of_candidate(candidate, self.for_mover));
            if let Some(twin) = candidate.twin_of {
                text += &format!(" isSymmetryOf {}", name(twin));
            }
        } else {
            let outlook =
                if self.for_mover { candidate.outlook } else { candidate.outlook.reversed() };
            let [winrate, prior, bound] = [
                outlook.winrate,
                candidate.prior,
                figures::winrate_bound(candidate, self.for_mover),
            ]
            .map(|share| (share * 10_000.0).round() as u32);
            text += &format!(" winrate {winrate} prior {prior} lcb {bound}");
        }
        let variation = || candidate.variation.iter().take(self.longest_variation);
        text += &format!(" order {order} pv");
        text.extend(variation().map(|&(play, _)| format!(" {}", name(play))));
        for (key, wanted) in [(" pvVisits", self.pv_visits), (" pvEdgeVisits", self.pv_edge_visits)]
        {
            if wanted {
                text += key;
                text.extend(variation().map(|(_, visits)| format!(" {visits}")));
            }
        }
        let ownership = candidate.ownership.as_ref().filter(|_| self.moves_ownership);
        let raw = candidate.raw.as_ref().filter(|_| self.moves_deviation);
        let deviation = raw.and_then(|raw| raw.ownership_deviation.as_ref());
        text + &self.maps("movesOwnership", ownership, deviation)
    }
}

fn centiseconds(word: &str) -> Option<Duration> {
    let time = Duration::try_from_secs_f64(word.parse::<f64>().ok()? / 100.0).ok()?;
    Some(time.max(SHORTEST_INTERVAL))
}

/// Always with a decimal point, by which Sabaki tells the dialects apart.
fn pairs(figures: impl IntoIterator<Item = (&'static str, f32)>) -> String {
    figures.into_iter().map(|(name, value)| format!(" {name} {value:.6}")).collect()
}
