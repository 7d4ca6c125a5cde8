//! Checks a move before it is called a mistake.
//!
//! A net errs by the symmetry that it is shown, by whose turn it is, and by how long it searches.
//! So the move and a better one get equal searches, with the opponent to move, under several
//! symmetries. One more look, from the mover's side, has to agree with those. Last, both
//! moves are played on from, and the better one must still come out ahead.

use ponnuki_engine::{
    Analysis, Analyst, Cancel, Candidate, Engine, HumanPolicy, Limits, RepeatableSearch,
    Restriction,
};
use ponnuki_rules::{Colour, Move, Position};

use super::appraisal::Appraisal;
use super::facts::Fact;
use super::look::{best_line, one_fight, outlook_of, search_after, share_of};
use super::play_on;
use super::players::Chances;

/// The search for a better move has one part in so many of the limits, and so has each look.
const CHOICE_PARTS: u32 = 2;
const LOOK_PARTS: u32 = 4;
const LOOKS: usize = 3;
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

/// Compares a move with a better one, in two or three times the `limits`, and looks for the reason of any loss.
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
    // Step 1. Search the other moves.
    let searches: Vec<_> = suspects.iter().map(|it| it.search_of_others(limits)).collect();
    let others = analyst.try_analyse_each(&searches, cancel)?;

    // Step 2. Look at each move afresh, so that the luck that made one seem best doesn't count twice.
    let cases: Vec<_> =
        suspects.iter().zip(&others).map(|(it, others)| (it, others, it.moves(others))).collect();
    let searches: Vec<_> = cases
        .iter()
        .flat_map(|(suspect, _, moves)| {
            moves.iter().flat_map(|&play| suspect.searches_of(play, limits))
        })
        .collect();
    let mut found = analyst.try_analyse_each(&searches, cancel)?.into_iter();

    // Step 3. Compare them.
    let compare = |(suspect, others, moves): (&Suspect, _, Vec<Move>)| {
        let trials: Vec<_> =
            moves.into_iter().map(|play| suspect.trial(play, &mut found)).collect();
        suspect.appraisal(others, &trials)
    };
    let mut appraisals: Vec<_> = cases.into_iter().map(compare).collect();

    // Step 4. Play on from those that look like mistakes.
    if let Some(limits) = play_on::limits_of_a_move(limits) {
        let accused = suspects
            .iter()
            .zip(&mut appraisals)
            .filter(|(_, it)| it.is_sure && !it.is_close_to_best());
        let accused: Vec<_> = accused.collect();
        let starts = accused.iter().flat_map(|(suspect, it)| {
            let lines: [&[Move]; 2] = [&[it.played, it.reply[0]], &it.better[..1]];
            lines.map(|line| search_after(&suspect.before, line, limits, 0).position)
        });
        let leads = play_on::black_leads(analyst, starts.collect(), limits, cancel)?;
        for ((_, appraisal), leads) in accused.into_iter().zip(leads.chunks(2)) {
            appraisal.is_sure = (leads[1] > leads[0]) == (appraisal.colour == Colour::Black);
        }
    }

    // Step 5. Look for the reasons.
    for (Suspect { before, .. }, it) in suspects.iter().zip(&mut appraisals) {
        if it.is_sure && !it.is_close_to_best() {
            it.fact = Fact::find(before, it.played, it.best(), it.reply[0]);
        }
    }
    Some(appraisals)
}

/// What the looks have made of one move.
struct Trial {
    play: Move,
    /// Each is the mover's lead, the search that found it, and any answer that was made before that.
    /// The worst for the mover comes first.
    looks: Vec<(f32, Analysis, Option<Move>)>,
}

impl Trial {
    fn middle(&self) -> &(f32, Analysis, Option<Move>) {
        &self.looks[LOOKS / 2]
    }

    fn lead(&self) -> f32 {
        self.middle().0
    }

    /// The opponent's best answer, and its follow-up.
    fn reply(&self) -> impl Iterator<Item = Move> {
        let (_, analysis, answer) = self.middle();
        answer.iter().copied().chain(best_line(analysis))
    }
}

impl Suspect {
    fn search_of_others(&self, limits: Limits) -> RepeatableSearch {
        let mut others = search_after(&self.before, &[], share_of(limits, CHOICE_PARTS), 0);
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

    fn searches_of(&self, play: Move, limits: Limits) -> Vec<RepeatableSearch> {
        let (answers, limits) = (self.answers_to(play), share_of(limits, LOOK_PARTS));
        let search = |seed: u64, answer: Option<Move>| {
            let moves: Vec<_> = [play].into_iter().chain(answer).collect();
            search_after(&self.before, &moves, limits, seed)
        };
        (1..=LOOKS as u64)
            .flat_map(|seed| answers.iter().map(move |&it| search(seed, it)))
            .collect()
    }

    /// Takes what the [searches](Self::searches_of) of a move have found.
    fn trial(&self, play: Move, found: &mut impl Iterator<Item = Analysis>) -> Trial {
        let (answers, mover) = (self.answers_to(play), self.before.to_move());
        let look = |_| {
            let tried = answers.iter().zip(&mut *found);
            let tried = tried.map(|(&answer, it)| (outlook_of(mover, &it).lead, it, answer));
            tried.min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let mut looks: Vec<_> = (0..LOOKS).filter_map(look).collect();
        looks.sort_by(|a, b| a.0.total_cmp(&b.0));
        Trial { play, looks }
    }

    fn appraisal(&self, others: &Analysis, trials: &[Trial]) -> Appraisal {
        let (colour, played) = (self.before.to_move(), &trials[0]);
        let better =
            trials.iter().rev().max_by(|a, b| a.lead().total_cmp(&b.lead())).unwrap_or(played);
        let points_lost = better.lead() - played.lead();
        let least = better.looks[0].0 - played.looks[LOOKS - 1].0;
        let from_movers_side = others.best().outlook.lead - played.lead();
        Appraisal {
            colour,
            played: self.played,
            points_lost,
            better: one_fight([better.play].into_iter().chain(better.reply())),
            reply: one_fight(played.reply()),
            fact: None,
            is_sure: least.min(from_movers_side) >= AGREEING_SHARE * points_lost
                && points_lost
                    >= ROUGH_SHARE_OF_LEAD * better.lead().abs().min(played.lead().abs()),
            avoidable: self.chances.of_avoiding(&self.before, played.play, better.play),
            black_outlook: outlook_of(Colour::Black, &played.middle().1),
        }
    }
}
