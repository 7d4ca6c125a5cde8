//! Reviews a game: a quick search of every move, an estimate of the ranks, and then a check of each
//! likely mistake.

use std::ops::Range;

use ponnuki_engine::{Analysis, Analyst, Cancel, Engine, HumanPolicy, Limits};
use ponnuki_records::{NodeId, Record};
use ponnuki_rules::{Colour, Position, Size};
use ponnuki_words::{Message, coach as words};

use super::check::{Suspect, check};
use super::findings::{Mistake, Review, ReviewedMove, position_before};
use super::grade::Grade;
use super::look::{outlook_of, search_after, share_of};
use super::players::Chances;
use super::saved::line_key;
use super::worth::{points_that_counted, worth};

const MOST_MOVES: usize = 2000;
const USUAL_VISITS: u32 = 200;
/// Each deepening multiplies the limits by this.
const DEEPER: u32 = 3;
/// The search of every move has this share of the limits.
const QUICK: f32 = 0.04;
/// If that search has more visits than this, a glance comes first, to draw the graph at once.
const GLANCE_ABOVE_VISITS: u32 = 8;
const MOVES_A_REPORT: usize = 25;
/// One move in so many is checked, and at least this many are.
const CHECKS: (usize, usize) = (10, 12);
/// One check in so many goes to a move for the points that counted, and not for its size.
const OPEN_GAME_CHECKS: usize = 4;
/// A move that gains this much on the engine's best has shown what the engine missed.
const SURPRISE_POINTS: f32 = 3.0;

/// How a game is to be reviewed.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Reviewer {
    /// For each of the two moves that a check compares. If it sets none, the analyst's own, or
    /// else 200 visits.
    pub limits: Limits,
    /// The only side whose mistakes matter.
    pub side: Option<Colour>,
    /// Each step, up to [`DEEPEST`](Self::DEEPEST), searches three times as long and checks more moves.
    pub depth: u8,
}

/// Why a record can't be reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in `coach.ftl` explains each variant")]
pub enum ReviewError {
    NoMoves,
    TooLong,
    NotGo,
    Cancelled,
    AnalystFailed,
}

impl ReviewError {
    /// The reason, as a clause for the player.
    pub fn message(self) -> Message {
        match self {
            Self::NoMoves => words::no_moves(),
            Self::TooLong => words::too_long(MOST_MOVES),
            Self::NotGo => words::not_go(),
            Self::Cancelled => words::cancelled(),
            Self::AnalystFailed => words::analyst_failed(),
        }
    }
}

impl Reviewer {
    /// The greatest [depth](Self::depth).
    pub const DEEPEST: u8 = 2;

    /// The nodes of the moves that a review of this record looks at.
    ///
    /// # Errors
    ///
    /// If it can't be reviewed.
    pub fn moves_of(record: &Record) -> Result<Vec<NodeId>, ReviewError> {
        let nodes: Vec<_> =
            record.main_line().filter(|&node| record.play(node).is_some()).collect();
        let is_small_game = record.info("GM").is_some_and(|game| game.trim() != "1")
            || record.info("GN").as_deref() == Some("Capture Go");
        match nodes.len() {
            _ if is_small_game => Err(ReviewError::NotGo),
            0 => Err(ReviewError::NoMoves),
            1..=MOST_MOVES => Ok(nodes),
            _ => Err(ReviewError::TooLong),
        }
    }

    /// Reviews a record's main line, and shows `tell` the work as it grows.
    ///
    /// # Errors
    ///
    /// If it can't be reviewed, or is cancelled.
    pub fn review(
        &self,
        record: &Record,
        engine: &mut Engine,
        cancel: &Cancel,
        tell: &mut dyn FnMut(&Review),
    ) -> Result<Review, ReviewError> {
        self.review_with(record, engine, cancel, tell)
    }

    /// The limits of a check by this analyst.
    pub fn limits_for(&self, analyst: &dyn Analyst, size: Size) -> Limits {
        let asked = [self.limits, analyst.review_limits(size)]
            .into_iter()
            .find(|&it| it != Limits::default());
        let Limits { visits, time, .. } = asked.unwrap_or(Limits::visits(USUAL_VISITS));
        let times = DEEPER.pow(self.depth.min(Self::DEEPEST).into());
        Limits::new(
            visits.map(|it| it.saturating_mul(times)),
            time.map(|it| it.saturating_mul(times)),
        )
    }

    /// The same as [`review`](Self::review), with any analyst.
    ///
    /// # Errors
    ///
    /// If it can't be reviewed, is cancelled, or the analyst fails.
    pub fn review_with(
        &self,
        record: &Record,
        analyst: &mut dyn Analyst,
        cancel: &Cancel,
        tell: &mut dyn FnMut(&Review),
    ) -> Result<Review, ReviewError> {
        let mut work = self.begin(record, analyst)?;
        loop {
            if let Some(review) = work.step(record, analyst, cancel, tell)? {
                return Ok(review);
            }
        }
    }

    /// A review that has looked at nothing yet, for a caller that does it a step at a time.
    #[doc(hidden)]
    pub fn begin(
        &self,
        record: &Record,
        analyst: &dyn Analyst,
    ) -> Result<ReviewInProgress, ReviewError> {
        let limits = self.limits_for(analyst, record.size());
        let is_quick = share_of(limits, QUICK).visits.is_some_and(|it| it <= GLANCE_ABOVE_VISITS);
        let mut review =
            Review { analyst: analyst.name(), line: line_key(record), ..Review::default() };
        (review.side, review.depth) = (self.side, self.depth.min(Self::DEEPEST));
        review.date = record.date();
        Ok(ReviewInProgress {
            people: HumanPolicy::built_in(),
            nodes: Self::moves_of(record)?,
            limits,
            review,
            pass: if is_quick { Pass::Quick } else { Pass::Glance },
            done: 0,
            last: None,
            falls: Vec::new(),
            mistakes: Vec::new(),
        })
    }
}

enum Pass {
    Glance,
    Quick,
    Ranks,
    /// With the index of each move that is to be checked.
    Checks(Vec<usize>),
}

/// A review that is done a few moves at a time. It finds the same however they are divided.
#[doc(hidden)]
pub struct ReviewInProgress {
    nodes: Vec<NodeId>,
    limits: Limits,
    people: HumanPolicy,
    review: Review,
    pass: Pass,
    /// How many moves the pass has dealt with.
    done: usize,
    /// The position after the move that was last searched, and what was found there.
    last: Option<(Position, Analysis)>,
    /// How far each move lowered its player's lead in the quick search. A surprise raises it.
    falls: Vec<f32>,
    mistakes: Vec<Mistake>,
}

impl ReviewInProgress {
    /// Looks at a few moves, or at one if the analyst has one thread, and shows `tell` the work now and then.
    /// Gives the review once it is done.
    pub fn step(
        &mut self,
        record: &Record,
        analyst: &mut dyn Analyst,
        cancel: &Cancel,
        tell: &mut dyn FnMut(&Review),
    ) -> Result<Option<Review>, ReviewError> {
        let (all, progress) = match &self.pass {
            Pass::Glance => (self.nodes.len(), 0.0..0.03),
            Pass::Quick => (self.nodes.len(), 0.03..0.17),
            Pass::Ranks => (self.nodes.len(), 0.17..0.2),
            Pass::Checks(indices) => (indices.len(), 0.2..0.99),
        };
        // With two moves for each thread, those that finish early have less long to wait.
        let threads = analyst.searches_at_once();
        let turn = self.done..all.min(self.done + if threads == 1 { 1 } else { 2 * threads });
        let looked = match &self.pass {
            Pass::Glance => self.search(record, turn.clone(), Limits::visits(1), analyst, cancel),
            Pass::Quick => {
                self.search(record, turn.clone(), share_of(self.limits, QUICK), analyst, cancel)
            }
            Pass::Ranks => self.add_to_ranks(record, turn.clone()),
            Pass::Checks(_) if turn.is_empty() => {
                self.review.list(self.mistakes.clone(), self.review.side);
                self.review.progress = 1.0;
                return Ok(Some(self.review.clone()));
            }
            Pass::Checks(indices) => {
                self.check(record, indices[turn.clone()].to_vec(), analyst, cancel)
            }
        };
        if cancel.is_cancelled() {
            return Err(ReviewError::Cancelled);
        }
        looked.ok_or(ReviewError::AnalystFailed)?;
        self.done = turn.end;
        self.review.progress =
            progress.start + (progress.end - progress.start) * turn.end as f32 / all as f32;
        let is_due = turn.end == all || turn.end / MOVES_A_REPORT > turn.start / MOVES_A_REPORT;
        if is_due || matches!(self.pass, Pass::Checks(_)) {
            tell(&self.review);
        }
        if turn.end == all {
            self.end_pass(record.size());
        }
        Ok(None)
    }

    fn end_pass(&mut self, size: Size) {
        self.pass = match self.pass {
            Pass::Glance => Pass::Quick,
            Pass::Quick => Pass::Ranks,
            Pass::Ranks => Pass::Checks(self.moves_to_check(size)),
            Pass::Checks(_) => return,
        };
        (self.done, self.last) = (0, None);
    }

    /// Searches the positions before and after some moves.
    fn search(
        &mut self,
        record: &Record,
        indices: Range<usize>,
        limits: Limits,
        analyst: &mut dyn Analyst,
        cancel: &Cancel,
    ) -> Option<()> {
        // A move is played on what the last one left, unless the record has set stones in between.
        let (mut searches, mut turns) = (Vec::new(), Vec::new());
        let (mut left, mut last) = self.last.take().unzip();
        for index in indices {
            let (before, played) = position_before(record, self.nodes[index])?;
            let is_known = left.as_ref() == Some(&before);
            let after = search_after(&before, &[played], limits, 0);
            left = Some(after.position.clone());
            searches.extend((!is_known).then(|| search_after(&before, &[], limits, 0)));
            searches.push(after);
            turns.push((index, played, is_known));
        }
        let mut found = analyst.try_analyse_each(&searches, cancel)?.into_iter();
        for (index, played, is_known) in turns {
            let (before, after) = (if is_known { last? } else { found.next()? }, found.next()?);
            let (colour, best) = (before.to_move, before.best().play);
            let fall = before.outlook.lead - outlook_of(colour, &after).lead;
            let points_lost = if best == played { 0.0 } else { fall.max(0.0) };
            let outlook = outlook_of(Colour::Black, &after);
            let reviewed = ReviewedMove {
                number: index + 1,
                node: self.nodes[index],
                colour,
                played,
                best,
                points_lost,
                black_winrate: outlook.winrate,
                black_lead: outlook.lead,
                grade: Grade::unchecked(points_lost),
            };
            put(&mut self.review.moves, index, reviewed);
            put(&mut self.falls, index, fall);
            last = Some(after);
        }
        self.last = left.zip(last);
        Some(())
    }

    fn add_to_ranks(&mut self, record: &Record, indices: Range<usize>) -> Option<()> {
        for &node in &self.nodes[indices] {
            let (before, played) = position_before(record, node)?;
            let so_far = &mut self.review.ranks[before.to_move()];
            *so_far = [*so_far, self.people.evidence(&before, played)].into_iter().sum();
        }
        Some(())
    }

    /// The opponent's answer to a move, if it was a surprise.
    fn surprise_after(&self, index: usize) -> Option<&ReviewedMove> {
        let answer = self.review.moves.get(index + 1)?;
        (answer.colour != self.review.moves[index].colour
            && -self.falls[index + 1] >= SURPRISE_POINTS)
            .then_some(answer)
    }

    /// Those that seem to have lost most, with what a surprise has shown afterwards, and a few for
    /// having been played while the game was open.
    fn moves_to_check(&self, size: Size) -> Vec<usize> {
        let Review { moves, side, depth, .. } = &self.review;
        let count = (moves.len() / CHECKS.0).max(CHECKS.1) * usize::from(1 + depth);
        let suspicion = |index: usize| {
            self.falls[index] - self.surprise_after(index).map_or(0.0, |_| self.falls[index + 1])
        };
        let mut indices: Vec<usize> = (0..moves.len())
            .filter(|&index| side.is_none_or(|side| side == moves[index].colour))
            .collect();
        indices.sort_by(|&a, &b| suspicion(b).total_cmp(&suspicion(a)));
        let largest = indices.len().min(count - count / OPEN_GAME_CHECKS);
        let counted = |index: usize| points_that_counted(moves, index, size);
        indices[largest..].sort_by(|&a, &b| counted(b).total_cmp(&counted(a)));
        indices.truncate(count);
        indices
    }

    fn check(
        &mut self,
        record: &Record,
        indices: Vec<usize>,
        analyst: &mut dyn Analyst,
        cancel: &Cancel,
    ) -> Option<()> {
        let suspect = |&index: &usize| {
            let (before, played) = position_before(record, self.nodes[index])?;
            let surprise = self.surprise_after(index).map(|answer| answer.played);
            let steps = self.review.steps_of(record, before.to_move());
            let chances = Chances::new(&mut self.people, &before, steps);
            Some(Suspect { before, played, surprise, chances })
        };
        let suspects = indices.iter().map(suspect).collect::<Option<Vec<_>>>()?;
        let appraisals = check(analyst, &suspects, self.limits, cancel)?;
        for ((index, Suspect { before, .. }), appraisal) in
            indices.into_iter().zip(suspects).zip(appraisals)
        {
            let (reviewed, outlook) = (&mut self.review.moves[index], appraisal.black_outlook);
            (reviewed.best, reviewed.points_lost) = (appraisal.best(), appraisal.points_lost);
            (reviewed.black_winrate, reviewed.black_lead) = (outlook.winrate, outlook.lead);
            reviewed.grade = Grade::of(&appraisal, record.size());
            if reviewed.grade.is_mistake() {
                let worth = worth(&self.review.moves, index, record.size(), appraisal.avoidable);
                self.mistakes.push(Mistake { number: index + 1, before, appraisal, worth });
            }
        }
        Some(())
    }
}

/// Replaces what an earlier pass has found, or else adds to the list.
fn put<T>(list: &mut Vec<T>, index: usize, item: T) {
    match list.get_mut(index) {
        Some(known) => *known = item,
        None => list.push(item),
    }
}
