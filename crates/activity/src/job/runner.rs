//! Does engine jobs, whole or a slice at a time.
//!
//! A thread runs each job whole, and is stopped through its [`Cancel`]. A page's worker can't be
//! told anything while it computes, so it runs a slice, reads its messages, and runs the next.

use std::cell::RefCell;
use std::time::Duration;

use ponnuki_coach::{ReviewError, ReviewInProgress, Reviewer, appraise_with};
use ponnuki_engine::{
    Analyst, Cancel, Engine, HumanPolicy, Limits, Net, Precision, Resources, Slice, small,
};
use ponnuki_rules::Move;
use ponnuki_words::{self as words, Message, safe_line, verbatim};

use super::analysis::{self, Stage};
use super::computer::Computer;
use super::data::{EngineJob, JobReport, Purpose, Reply};
use super::solve::Solving;

/// The coach's look at a move is short, since the game waits for it.
const COACH_LOOK: Limits = Limits::new(Some(150), Some(Duration::from_millis(700)));
/// The simpler games have two levels. The stronger plays from 20 kyu up, and so at level 2.
const FIRST_STRONG_STEP: u8 = 10;

/// A job, and how far it has come.
#[doc(hidden)]
pub struct RunningJob {
    job: EngineJob,
    time_spent: Duration,
    review: Option<ReviewInProgress>,
    analysis: Stage,
    solving: Option<Box<Solving>>,
}

impl From<EngineJob> for RunningJob {
    fn from(job: EngineJob) -> Self {
        Self {
            job,
            time_spent: Duration::ZERO,
            review: None,
            analysis: Stage::FIRST,
            solving: None,
        }
    }
}

enum Progress {
    Unfinished,
    Finished,
    /// Finished, with this last report.
    Answer(Box<JobReport>),
}

fn answer(report: JobReport) -> Progress {
    Progress::Answer(Box::new(report))
}

/// A computer that takes jobs.
#[doc(hidden)]
pub struct JobRunner {
    computer: Box<dyn Computer>,
    /// Analyses for a computer that has no analyst of its own.
    spare: Option<Engine>,
    people: Option<HumanPolicy>,
}

impl JobRunner {
    pub fn new(computer: Box<dyn Computer>) -> Self {
        Self { computer, spare: None, people: None }
    }

    /// Works on a job for about `slice`, or with `None` to its end, and says whether it is over.
    ///
    /// A count, or a review's look at one move, is never divided.
    pub fn run(
        &mut self,
        job: &mut RunningJob,
        slice: Option<Duration>,
        cancel: &Cancel,
        tell: &dyn Fn(JobReport),
    ) -> bool {
        let progress = self.work(job, slice, cancel, tell);
        // A board may leave as soon as it has the answer, so the warnings come first.
        self.computer.take_warnings().into_iter().map(JobReport::Warning).for_each(tell);
        match progress.unwrap_or_else(|fault| answer(JobReport::Failed(fault))) {
            Progress::Unfinished => return cancel.is_cancelled(),
            Progress::Finished => {}
            Progress::Answer(report) => tell(*report),
        }
        true
    }

    fn work(
        &mut self,
        running: &mut RunningJob,
        slice: Option<Duration>,
        cancel: &Cancel,
        tell: &dyn Fn(JobReport),
    ) -> Result<Progress, Message> {
        let computer = &mut self.computer;
        Ok(match &running.job {
            EngineJob::Prepare => {
                computer.prepare(cancel).map(|()| Progress::Finished).map_err(fault)?
            }
            EngineJob::Move(turn) => {
                if turn.judges_last_move && running.time_spent.is_zero() {
                    let mut before = turn.position.clone();
                    let people = self.people.get_or_insert_with(HumanPolicy::built_in);
                    if let Some(last) = before.undo() {
                        tell(JobReport::RankEvidence(people.evidence(&before, last.play)));
                    }
                }
                let slice =
                    slice.map_or(Slice::WHOLE, |length| Slice::new(running.time_spent, length));
                running.time_spent = slice.end();
                let mut weighing = |points| tell(JobReport::Thinking(points));
                match computer.choose_in_slice(turn, slice, cancel, &mut weighing).map_err(fault)? {
                    Some(reply) => answer(JobReport::Move { reply, net: computer.net_in_use() }),
                    None => Progress::Unfinished,
                }
            }
            EngineJob::SmallMove { position, level, seed } => {
                let is_weak = level.steps().is_some_and(|steps| steps < FIRST_STRONG_STEP);
                let level = if is_weak { small::Level::Weak } else { small::Level::Strong };
                let point = small::choose_move(position, level, *seed, &|| cancel.is_cancelled());
                let point = point.ok_or_else(words::game::no_computer_move)?;
                answer(JobReport::Move { reply: Reply::Move(Move::Play(point)), net: None })
            }
            EngineJob::DeadStones(position) => {
                let proposal = computer.dead_stones(position, cancel).map_err(fault)?;
                answer(JobReport::DeadStones { proposal, net: computer.net_in_use() })
            }
            &EngineJob::Appraise { purpose, .. } => {
                self.analyse(purpose, running, slice, cancel, tell)?
            }
            EngineJob::Review { .. } => {
                self.analyse(Purpose::Review, running, slice, cancel, tell)?
            }
            EngineJob::Analyse(_) => self.analyse(Purpose::Study, running, slice, cancel, tell)?,
            EngineJob::Solve { position, region } => {
                let solving =
                    running.solving.get_or_insert_with(|| Solving::new(position, *region).into());
                loop {
                    match solving.step() {
                        Some(solution) => break answer(JobReport::Solved(solution.into())),
                        None if slice.is_some() || cancel.is_cancelled() => {
                            break Progress::Unfinished;
                        }
                        None => {}
                    }
                }
            }
        })
    }

    /// The computer may lend a second analyst if the first fails, and the job then starts again.
    fn analyse(
        &mut self,
        purpose: Purpose,
        running: &mut RunningJob,
        slice: Option<Duration>,
        cancel: &Cancel,
        tell: &dyn Fn(JobReport),
    ) -> Result<Progress, Message> {
        let (running, outcome) = (RefCell::new(running), RefCell::new(Ok(true)));
        let work = |analyst: Result<&mut dyn Analyst, String>| {
            let running = &mut **running.borrow_mut();
            let result = analyst.map_err(fault).and_then(|analyst| {
                loop {
                    let is_over =
                        step(running, slice.unwrap_or(Duration::MAX), analyst, cancel, tell)?;
                    if is_over || slice.is_some() {
                        break Ok(is_over);
                    }
                }
            });
            if result.is_err() {
                (running.review, running.analysis) = (None, Stage::FIRST);
            }
            *outcome.borrow_mut() = result;
        };
        if !self.computer.lend_analyst(purpose, cancel, &work) {
            let built_in = || Engine::new(Net::built_in(Precision::Fast), Resources::default());
            work(Ok(self.spare.get_or_insert_with(built_in)));
        }
        Ok(if outcome.into_inner()? { Progress::Finished } else { Progress::Unfinished })
    }
}

/// Does the smallest piece of a job that needs an analyst, and says whether the job is over.
fn step(
    running: &mut RunningJob,
    slice: Duration,
    analyst: &mut dyn Analyst,
    cancel: &Cancel,
    tell: &dyn Fn(JobReport),
) -> Result<bool, Message> {
    let stopped = || ReviewError::AnalystFailed.message();
    match &running.job {
        EngineJob::Appraise { purpose, position, played } => {
            let limits = match purpose {
                Purpose::Coach => COACH_LOOK,
                _ => Reviewer::default().limits_for(analyst, position.size()),
            };
            let appraisal =
                appraise_with(analyst, position, *played, limits, cancel).ok_or_else(stopped)?;
            tell(JobReport::Appraised { appraisal, warnings: analyst.warnings() });
            Ok(true)
        }
        EngineJob::Review { record, side, depth } => {
            let review = match &mut running.review {
                Some(review) => review,
                none => {
                    tell(JobReport::ReviewBegan {
                        analyst: analyst.name(),
                        warnings: analyst.warnings(),
                    });
                    let mut reviewer = Reviewer::default();
                    (reviewer.side, reviewer.depth) = (*side, *depth);
                    none.insert(reviewer.begin(record, analyst).map_err(ReviewError::message)?)
                }
            };
            let mut tell_so_far = |so_far: &_| tell(JobReport::Review(Clone::clone(so_far)));
            let done = review
                .step(record, analyst, cancel, &mut tell_so_far)
                .map_err(ReviewError::message)?;
            Ok(done.map(|review| tell(JobReport::Review(review))).is_some())
        }
        EngineJob::Analyse(job) => {
            running.analysis = analysis::step(job, running.analysis, slice, analyst, cancel, tell)
                .ok_or_else(stopped)?;
            Ok(running.analysis == Stage::Done)
        }
        _ => Ok(true),
    }
}

/// A computer's own words for its fault, which may come from another program.
fn fault(text: String) -> Message {
    verbatim(safe_line(&text))
}
