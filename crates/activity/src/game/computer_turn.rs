//! The computer's side of a game: which job to ask for, and when to play its answer.

use std::collections::BTreeMap;
use std::time::Duration;

use ponnuki_engine::{Level, RankEvidence};
use ponnuki_rules::{ByColour, Colour, Move, PointSet};
use ponnuki_table::{AdaptiveLevel, Command, Edition, Mode, Phase, Spot, Table, Task};
use ponnuki_wire::Weighed;
use ponnuki_words::{self as words, Message};

use crate::job::{EngineJob, JobReport, Reply, Turn};
use crate::level::LevelChoice;

/// With less than this on its clock, the computer doesn't slow down for anyone.
const TIME_TO_SPARE: Duration = Duration::from_secs(20);
/// Thinking that is over sooner than this is replayed, with this long for each point.
const GLIMPSE: Duration = Duration::from_millis(250);
const MOST_GLIMPSES: usize = 5;
/// A person takes longer over a choice of several moves. Each but the first adds the pace, up to this.
const TIME_A_CHOICE: Duration = Duration::from_millis(300);
/// A hint has at least this level, 2 kyu, except in the edition whose hints are the opponent's own.
const HINT_STEPS: u8 = 28;
/// A level below this, 15 kyu, never resigns, so that a beginner gets to finish and count.
const FIRST_RESIGNING_STEPS: u8 = 15;

/// How the computer plays, apart from its level.
#[derive(Clone, Copy, Debug, Default)]
#[doc(hidden)]
pub struct ComputerSettings {
    /// The least time that it takes over a move, so that a person can follow it.
    pub pace: Duration,
    /// Seeds its play in the simpler games.
    pub seed: u64,
}

#[derive(Default)]
pub(super) struct ComputerTurn {
    settings: ComputerSettings,
    state: State,
    has_been_asked: bool,
    /// The net behind its last move, with the level of that move. The built-in net isn't named.
    playing_net: Option<(String, String)>,
    counting_net: Option<String>,
    /// The stones that its last count found unsettled.
    pub unsettled: PointSet,
    /// What each of the person's moves says of their rank, by the move's number.
    rank_evidence: BTreeMap<usize, RankEvidence>,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// `unseen` is thinking that came too soon to be shown. A ranked level counts the `choices`
    /// that it has weighed for a move of its own.
    Thinking { since: Duration, is_unhurried: bool, unseen: Vec<Weighed>, choices: Option<usize> },
    /// It has decided, and waits until `due`. It first shows `glimpses` more steps of `points`.
    Decided { command: Command, due: Duration, points: Vec<Weighed>, glimpses: usize },
    /// It isn't asked again until the game changes.
    Failed(Message),
}

/// What the game is to do for the computer.
pub(super) enum Step {
    Start(EngineJob),
    ShowThinking(Vec<Weighed>),
    Play(Command),
    Fail(Message),
}

impl ComputerTurn {
    pub(super) fn new(settings: ComputerSettings) -> Self {
        Self { settings, ..Self::default() }
    }

    /// What is due now, if anything.
    pub(super) fn next_step(&mut self, table: &Table, now: Duration) -> Option<Step> {
        let is_due = self.wake_at().is_some_and(|time| now >= time);
        match &mut self.state {
            State::Idle => self.ask(table, now),
            State::Decided { points, glimpses: glimpses @ 1.., .. } if is_due => {
                // It starts with the point that it likes least, so that each new one takes the lead.
                *glimpses -= 1;
                Some(Step::ShowThinking(points[*glimpses..].to_vec()))
            }
            State::Decided { command, .. } if is_due => Some(Step::Play(command.clone())),
            _ => None,
        }
    }

    pub(super) fn wake_at(&self) -> Option<Duration> {
        let State::Decided { due, glimpses, .. } = self.state else { return None };
        Some(due.saturating_sub(GLIMPSE * glimpses as u32))
    }

    fn ask(&mut self, table: &Table, now: Duration) -> Option<Step> {
        let was_asked = self.has_been_asked;
        let Some(task) = table.task() else {
            self.has_been_asked |= table.mode() != Mode::Manual && table.position().is_some();
            return (self.has_been_asked && !was_asked).then_some(Step::Start(EngineJob::Prepare));
        };
        let clock = table.clock(table.arrangement().to_move, now);
        let is_unhurried = clock.is_none_or(|clock| clock.time_to_flag() > TIME_TO_SPARE);
        let is_ranked = table.level().parse() != Ok(Level::Max) && !is_finding_a_hint(table);
        let choices = is_ranked.then_some(0);
        self.state = State::Thinking { since: now, is_unhurried, unseen: Vec::new(), choices };
        self.unsettled = PointSet::EMPTY;
        let job = match (task, table.position()) {
            (Task::PlaceHandicap(point), _) => {
                self.decide(now, Command::Select { at: point.into() }, false);
                return self.next_step(table, now);
            }
            (Task::DeadStones, Some(position)) => {
                Ok(EngineJob::DeadStones(Box::new(position.clone())))
            }
            (task, _) => self.move_job(table, now, task == Task::Move { may_resign: true }),
        };
        self.has_been_asked = true;
        Some(job.map_or_else(Step::Fail, Step::Start))
    }

    fn move_job(
        &self,
        table: &Table,
        now: Duration,
        may_resign: bool,
    ) -> Result<EngineJob, Message> {
        let mut level = match table.level().parse() {
            Ok(LevelChoice::Fixed(level)) => level,
            // Only one's own board has results to follow. Any other game starts where a newcomer does.
            Ok(LevelChoice::Adaptive) => {
                Level::ranked(AdaptiveLevel::after(&[], None).rank().number())
            }
            Err(_) => return Err(words::game::unknown_level(table.level())),
        };
        if is_finding_a_hint(table) && table.settings().edition != Edition::Acornsoft {
            level = level.steps().map_or(level, |steps| Level::ranked(steps.max(HINT_STEPS)));
        }
        if let Some(&position) = table.small_position() {
            let seed = self.settings.seed;
            return Ok(EngineJob::SmallMove { position: Box::new(position), level, seed });
        }
        let [black, white] = Colour::BOTH.map(|side| table.clock(side, now));
        let clocks = black.zip(white).map(|(black, white)| ByColour { black, white });
        let position = table.position().expect("a game that isn't small is Go").clone();
        let may_resign =
            may_resign && level.steps().is_none_or(|steps| steps >= FIRST_RESIGNING_STEPS);
        let judges_last_move = table.settings().level.parse() == Ok(LevelChoice::Adaptive)
            && table.mode() == Mode::Computer(position.to_move());
        Ok(EngineJob::Move(Box::new(Turn {
            position,
            level,
            clocks,
            may_resign,
            judges_last_move,
        })))
    }

    /// Takes a report of the job that is running.
    pub(super) fn hear(
        &mut self,
        table: &Table,
        now: Duration,
        report: JobReport,
        is_watched: bool,
    ) -> Option<Step> {
        match (report, &mut self.state) {
            (JobReport::Failed(fault), _) => return Some(Step::Fail(fault)),
            (JobReport::Thinking(points), State::Thinking { since, unseen, choices, .. }) => {
                *choices = choices.and(Some(points.len()));
                unseen.clear();
                if now >= *since + GLIMPSE {
                    return Some(Step::ShowThinking(points));
                }
                *unseen = points;
            }
            (JobReport::RankEvidence(evidence), State::Thinking { .. }) => {
                // Those that were taken back no longer count.
                self.rank_evidence.split_off(&table.move_number());
                self.rank_evidence.insert(table.move_number(), evidence);
            }
            (JobReport::Move { reply, net }, State::Thinking { .. }) => {
                self.playing_net = net.map(|net| (net, table.level().to_owned()));
                let command = match reply {
                    Reply::Move(Move::Play(point)) => Command::Select { at: point.into() },
                    Reply::Move(Move::Pass) => Command::Pass,
                    Reply::Resign => Command::Resign,
                };
                self.decide(now, command, is_watched);
            }
            (JobReport::DeadStones { proposal, net }, State::Thinking { .. }) => {
                (self.counting_net, self.unsettled) = (net, proposal.unsettled);
                self.decide(now, Command::ProposeDead { stones: Spot::all(proposal.dead) }, false);
            }
            _ => {}
        }
        None
    }

    fn decide(&mut self, now: Duration, command: Command, is_watched: bool) {
        let State::Thinking { since, is_unhurried, unseen, choices } = &mut self.state else {
            return;
        };
        let mut points = std::mem::take(unseen);
        points.truncate(if is_watched && *is_unhurried { MOST_GLIMPSES } else { 0 });
        let pace = if *is_unhurried { self.settings.pace } else { Duration::ZERO };
        let pace = pace + pace.min(TIME_A_CHOICE) * choices.unwrap_or(0).saturating_sub(1) as u32;
        let due = (*since + pace).max(now + GLIMPSE * points.len() as u32);
        self.state = State::Decided { command, due, glimpses: points.len(), points };
    }

    /// Drops what it was doing, and says whether a job was running for it.
    pub(super) fn reset(&mut self) -> bool {
        matches!(std::mem::take(&mut self.state), State::Thinking { .. })
    }

    pub(super) fn fail(&mut self, fault: Message) {
        self.state = State::Failed(fault);
    }

    pub(super) fn fault(&self) -> Option<&Message> {
        if let State::Failed(fault) = &self.state { Some(fault) } else { None }
    }

    pub(super) fn rank_evidence(&self) -> RankEvidence {
        self.rank_evidence.values().copied().sum()
    }

    /// The net to name above the board.
    pub(super) fn net_at_work(&self, table: &Table) -> Option<&str> {
        let playing = self.playing_net.as_ref().filter(|(_, level)| level == table.level());
        match table.phase() {
            Phase::Playing => playing.map(|(net, _)| net.as_str()),
            Phase::Counting => self.counting_net.as_deref(),
            _ => None,
        }
    }
}

/// Whether the computer is asked for a person's move.
pub(super) fn is_finding_a_hint(table: &Table) -> bool {
    matches!(table.task(), Some(Task::Move { .. }))
        && !table.mode().is_computer(table.arrangement().to_move)
}
