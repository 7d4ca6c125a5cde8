//! Checks a move before it is called a mistake.
//!
//! A net errs by the symmetry that it is shown, by whose turn it is, and by how long it searches.
//! So there are two estimates of the loss, and they have to agree. One comes from long searches
//! before and after the move. The other comes from short, equal searches after the move and after
//! a better one, under several symmetries.

use std::iter::once;

use ponnuki_engine::{
    Analysis, Analyst, Cancel, Candidate, Engine, HumanPolicy, Limits, RepeatableSearch,
    Restriction,
};
use ponnuki_rules::{Colour, Move, Position};

use super::appraisal::Appraisal;
use super::facts::Fact;
use super::look::{line_of, one_fight, outlook_of, search_after, share_of};
use super::players::Chances;

const SHORT_LOOKS: usize = 3;
/// The shares of the limits that a long search and a short look have.
const LONG: f32 = 0.8;
const SHORT: f32 = 0.07;
/// The long searches weigh more in the loss, as they come nearer to what a large net finds.
const WEIGHT_OF_LONG: f32 = 2.0 / 3.0;
/// The looks agree if each finds this share of the loss.
const AGREEING_SHARE: f32 = 0.5;
/// A net's estimate of a large lead is rough, so a loss below this share of the lead is not sure.
const ROUGH_SHARE_OF_LEAD: f32 = 0.08;
/// An easier move is recommended if it is within so many points of the best, and has had one in so
/// many of its visits.
const EASIER_POINTS: f32 = 1.0;
const EASIER_VISITS: u32 = 4;

/// A move to check.
pub(super) struct Suspect {
    pub before: Position,
    pub played: Move,
    /// The opponent's answer in the game, if it was better than any that the engine had seen.
    pub surprise: Option<Move>,
    pub chances: Chances,
}

/// Compares a move with a better one, in about twice the `limits`, and looks for the reason of any loss.
pub fn appraise(
    engine: &mut Engine,
    before: &Position,
    played: Move,
    limits: Limits,
    cancel: &Cancel,
) -> Appraisal {
    appraise_with(engine, before, played, limits, cancel)
        .or_else(|| appraise_with(engine, before, played, Limits::visits(1), &Cancel::new()))
        .expect("an engine fails only when it is cancelled")
}

/// The same as [`appraise`], with any analyst. It gives `None` if that fails or is cancelled.
pub fn appraise_with(
    analyst: &mut dyn Analyst,
    before: &Position,
    played: Move,
    limits: Limits,
    cancel: &Cancel,
) -> Option<Appraisal> {
    let chances = Chances::new(&mut HumanPolicy::built_in(), before, None);
    let suspect = Suspect { before: before.clone(), played, surprise: None, chances };
    check(analyst, &[suspect], limits, cancel)?.pop()
}

/// Checks several moves side by side. What is found of one doesn't depend on the others.
pub(super) fn check(
    analyst: &mut dyn Analyst,
    suspects: &[Suspect],
    limits: Limits,
    cancel: &Cancel,
) -> Option<Vec<Appraisal>> {
    let long = share_of(limits, LONG);
    // With the square root of its few visits, a slow net's short looks still read some moves.
    let short = Limits::new(limits.visits.map(u32::isqrt), share_of(limits, SHORT).time);

    // Step 1. Search the other moves, and then the move itself.
    let searches = suspects
        .iter()
        .flat_map(|it| once(it.search_of_others(long)).chain(it.searches_of(it.played, long, 0)));
    let mut found = analyst.try_analyse_each(&searches.collect::<Vec<_>>(), cancel)?.into_iter();
    let mut cases = Vec::new();
    for suspect in suspects {
        let (others, long_look) = (found.next()?, suspect.look(suspect.played, &mut found)?);
        cases.push((suspect, suspect.moves(&others), others, long_look));
    }

    // Step 2. Look at it and its rivals afresh, so that the luck that made one seem best doesn't count twice.
    let mut searches = Vec::new();
    for (suspect, moves, ..) in &cases {
        for &play in moves {
            let seeds = 1..=SHORT_LOOKS as u64;
            searches.extend(seeds.flat_map(|seed| suspect.searches_of(play, short, seed)));
        }
    }
    let mut found = analyst.try_analyse_each(&searches, cancel)?.into_iter();

    // Step 3. Compare them.
    let mut appraisals = Vec::new();
    for (suspect, moves, others, long_look) in cases {
        let trials = moves.into_iter().map(|play| suspect.trial(play, &mut found));
        let trials = trials.collect::<Option<Vec<_>>>()?;
        appraisals.push(suspect.appraisal(&others, &long_look, &trials));
    }

    // Step 4. Look for the reasons.
    for (Suspect { before, .. }, it) in suspects.iter().zip(&mut appraisals) {
        if it.is_sure && !it.is_close_to_best() {
            it.fact = Fact::find(before, it.played, it.best(), it.reply[0]);
        }
    }
    Some(appraisals)
}

/// One search of the position after a move.
struct Look {
    /// The lead of the side that made the move.
    lead: f32,
    analysis: Analysis,
    /// An answer that was made before the search began.
    answer: Option<Move>,
}

impl Look {
    /// The opponent's best answer, and its follow-up.
    fn reply(&self) -> impl Iterator<Item = Move> {
        self.answer.into_iter().chain(line_of(self.analysis.best()))
    }
}

/// What the short looks have made of one move.
struct Trial {
    play: Move,
    /// The worst for the mover comes first.
    looks: Vec<Look>,
}

impl Trial {
    fn middle(&self) -> &Look {
        &self.looks[SHORT_LOOKS / 2]
    }

    fn lead(&self) -> f32 {
        self.middle().lead
    }

    /// The move and its follow-up, from its own looks or from the search that `found` it, whichever
    /// has read further.
    fn line(&self, found: &Analysis) -> Vec<Move> {
        let own = one_fight([self.play].into_iter().chain(self.middle().reply()));
        let candidate = found.candidates.iter().find(|it| it.play == self.play);
        candidate.map(|it| one_fight(line_of(it))).filter(|it| it.len() > own.len()).unwrap_or(own)
    }
}

impl Suspect {
    fn search_of_others(&self, limits: Limits) -> RepeatableSearch {
        let mut others = search_after(&self.before, &[], limits, 0);
        others.search.restrictions.push(Restriction::avoid(
            self.before.to_move(),
            [self.played],
            1,
        ));
        others
    }

    /// The move that was played, and then those to compare it with. A point where the opponent
    /// sprang a surprise may be where the mover should have played.
    fn moves(&self, others: &Analysis) -> Vec<Move> {
        let best = others.best();
        let is_close = |it: &&Candidate| {
            it.outlook.lead >= best.outlook.lead - EASIER_POINTS
                && it.visits * EASIER_VISITS >= best.visits
        };
        let chance = |it: &Candidate| self.chances.own(&self.before, it.play);
        let close = others.candidates.iter().filter(is_close).rev();
        let easiest = close.max_by(|a, b| chance(a).total_cmp(&chance(b))).unwrap_or(best).play;
        let is_new = |&play: &Move| {
            ![self.played, easiest].contains(&play) && self.before.check(play).is_ok()
        };
        [self.played, easiest].into_iter().chain(self.surprise.filter(is_new)).collect()
    }

    /// The answers that a move is tried against: the engine's own, and the surprise if it is legal.
    fn answers_to(&self, play: Move) -> Vec<Option<Move>> {
        let mut after = self.before.clone();
        after.force(after.to_move(), play);
        let surprise = self.surprise.filter(|&answer| after.check(answer).is_ok());
        [None].into_iter().chain(surprise.map(Some)).collect()
    }

    fn searches_of(&self, play: Move, limits: Limits, seed: u64) -> Vec<RepeatableSearch> {
        let search = |answer: Option<Move>| {
            let moves: Vec<_> = [play].into_iter().chain(answer).collect();
            search_after(&self.before, &moves, limits, seed)
        };
        self.answers_to(play).into_iter().map(search).collect()
    }

    /// Takes what the [searches](Self::searches_of) of a move have found, and keeps the worst for the mover.
    fn look(&self, play: Move, found: &mut impl Iterator<Item = Analysis>) -> Option<Look> {
        let look = |(answer, analysis)| Look {
            lead: outlook_of(self.before.to_move(), &analysis).lead,
            analysis,
            answer,
        };
        self.answers_to(play)
            .into_iter()
            .zip(found)
            .map(look)
            .min_by(|a, b| a.lead.total_cmp(&b.lead))
    }

    fn trial(&self, play: Move, found: &mut impl Iterator<Item = Analysis>) -> Option<Trial> {
        let looks = (0..SHORT_LOOKS).map(|_| self.look(play, found));
        let mut looks = looks.collect::<Option<Vec<_>>>()?;
        looks.sort_by(|a, b| a.lead.total_cmp(&b.lead));
        Some(Trial { play, looks })
    }

    fn appraisal(&self, others: &Analysis, long_look: &Look, trials: &[Trial]) -> Appraisal {
        let (colour, played) = (self.before.to_move(), &trials[0]);
        let better =
            trials.iter().rev().max_by(|a, b| a.lead().total_cmp(&b.lead())).unwrap_or(played);
        let by_long_searches = others.best().outlook.lead - long_look.lead;
        let by_short_looks = better.lead() - played.lead();
        let least = better.looks[0].lead - played.looks[SHORT_LOOKS - 1].lead;
        let points_lost = if better.play == played.play {
            0.0
        } else {
            (WEIGHT_OF_LONG * by_long_searches + (1.0 - WEIGHT_OF_LONG) * by_short_looks).max(0.0)
        };
        Appraisal {
            colour,
            played: self.played,
            points_lost,
            better: better.line(others),
            reply: one_fight(long_look.reply()),
            fact: None,
            is_sure: least.min(by_long_searches) >= AGREEING_SHARE * points_lost
                && points_lost
                    >= ROUGH_SHARE_OF_LEAD * better.lead().abs().min(played.lead().abs()),
            avoidable: self.chances.of_avoiding(&self.before, played.play, better.play),
            black_outlook: outlook_of(Colour::Black, &long_look.analysis),
        }
    }
}
