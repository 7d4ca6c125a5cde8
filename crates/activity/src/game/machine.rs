//! The state machine of a game in progress.
//!
//! A person's command, the computer's move and a loss on time all become events, and
//! [`Game::commit`] is the only way for events to reach the table.

use std::time::Duration;

use ponnuki_engine::RankEvidence;
use ponnuki_rules::ByColour;
use ponnuki_table::{
    ClockView, Command, Event, Mode, Outcome, Phase, Refusal, Request, Settings, Table, Viewer,
};
use ponnuki_wire::{Place, Weighed};
use ponnuki_words::{self as words, Message};

use super::call_back::CallBack;
use super::coach::Coach;
use super::computer_turn::{ComputerSettings, ComputerTurn, Step, is_finding_a_hint};
use super::consent::Proposal;
use super::event_log::EventLog;
use super::limits::Limits;
use super::policy::{ClockRuns, FailedWrite, Policy};
use super::presence::Presence;
use super::ruling::Ruling;
use crate::job::{EngineJob, JobReport};
use crate::storage::SavedGame;

#[derive(Debug)]
pub(crate) enum GameInput {
    /// Only time has passed.
    Tick,
    /// A command that changes the table, or a rematch.
    Request(Viewer, Request),
    Rule(Ruling),
    SetCoach(bool),
    Presence(Presence),
    /// From the job that was last started.
    Report(JobReport),
    /// Write at once all that isn't stored, since the game is about to be closed.
    Flush,
    /// The answer to [`GameEffect::Store`], with remarks such as a change of rating.
    Stored(Result<Vec<Message>, Message>),
    /// The answer to [`GameEffect::StoreTimeUsed`], with the time that was stored.
    TimeStored(Result<Duration, Message>),
}

/// What the game's runner must do, in order. A write is always the last effect of a step, and its
/// answer must be the next input.
#[derive(Debug)]
pub(crate) enum GameEffect {
    /// Append these events, which leave the table as `after`.
    Store {
        events: Vec<Event>,
        after: Box<Table>,
    },
    /// Store how long the present turn has lasted.
    StoreTimeUsed(Duration),
    /// Send every board its view. The news is left out unless something has just happened.
    Show {
        with_news: bool,
    },
    ShowClocks([ClockView; 2]),
    ShowThinking(Vec<Weighed>),
    Notice(Message),
    /// Start a job, in place of any that is running for this game.
    StartJob(EngineJob),
    StopJob,
    /// The game has just ended, which may change a rank or a series.
    RecordResult,
    /// Both players want another game.
    StartRematch,
    /// The request changed nothing, for this reason.
    Refuse(Message),
}

/// Events that happen once they are stored.
struct Change {
    events: Vec<Event>,
    /// Whether a person's command brought them about.
    is_requested: bool,
    at: Duration,
    /// Why they happened. It is told after them, or their own news would take its place on a board.
    reason: Option<Message>,
}

pub(crate) struct Game {
    pub(super) table: Table,
    pub(super) policy: Policy,
    pub(super) log: EventLog,
    pub(super) presence: Presence,
    pub(super) computer: ComputerTurn,
    pub(super) coach: Coach,
    pub(super) proposal: Option<Proposal>,
    pub(super) call_back: CallBack,
    /// Sentences that are added to the advice, until the next event.
    pub(super) remarks: Vec<Message>,
    pub(super) have_both_come: bool,
    limits: Limits,
    /// The change whose write has not been answered yet.
    writing: Option<Change>,
    is_flushing: bool,
    shown_clocks: Option<[ClockView; 2]>,
    effects: Vec<GameEffect>,
}

impl Game {
    /// A game that is not stored until somebody has played in it.
    pub(crate) fn new(settings: Settings, events: Vec<Event>, computer: ComputerSettings) -> Self {
        let log = EventLog::new(events, false, Duration::ZERO);
        Self::with_log(settings, log, Duration::ZERO, Policy::OWN_BOARD, computer)
    }

    pub(crate) fn resume(saved: SavedGame, policy: Policy, computer: ComputerSettings) -> Self {
        let log = EventLog::new(saved.events, true, saved.time_used);
        Self::with_log(saved.settings, log, saved.time_used, policy, computer)
    }

    /// The clock is stopped until the first step.
    fn with_log(
        settings: Settings,
        log: EventLog,
        time_used: Duration,
        policy: Policy,
        computer: ComputerSettings,
    ) -> Self {
        let mut table = Table::replay(settings, log.events(), Duration::ZERO);
        table.pause_clock(true, Duration::ZERO);
        table.set_time_used(time_used);
        let mut call_back = CallBack::default();
        if policy.calls_players_back {
            log.events().iter().for_each(|event| call_back.follow(event));
        }
        Self {
            limits: Limits::after(log.events()),
            computer: ComputerTurn::new(computer),
            table,
            policy,
            log,
            call_back,
            presence: Presence::default(),
            coach: Coach::default(),
            proposal: None,
            remarks: Vec::new(),
            have_both_come: false,
            writing: None,
            is_flushing: false,
            shown_clocks: None,
            effects: Vec::new(),
        }
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) fn events(&self) -> &[Event] {
        self.log.events()
    }

    /// What the person's moves against the adaptive level say of their rank.
    pub(crate) fn rank_evidence(&self) -> RankEvidence {
        self.computer.rank_evidence()
    }

    pub(crate) fn policy(&self) -> Policy {
        self.policy
    }

    /// Why moves that were shown are not stored, if there are any.
    pub(crate) fn unstored(&self) -> Option<&Message> {
        self.log.fault().filter(|_| self.log.is_behind())
    }

    pub(crate) fn add_remarks(&mut self, remarks: impl IntoIterator<Item = Message>) {
        self.remarks.extend(remarks);
    }

    /// Tells the players before their first move that it will not be stored.
    pub(crate) fn warn_of_storage(&mut self, fault: Message) {
        self.log.events_failed(Duration::ZERO, fault);
    }

    /// Handles one input. `now` is the time since any fixed moment, and never goes back.
    pub(crate) fn step(&mut self, now: Duration, input: GameInput) -> Vec<GameEffect> {
        match input {
            GameInput::Tick => {}
            GameInput::Request(by, request) => {
                let refusal = self.request(now, by, request).err();
                self.effects.extend(refusal.map(GameEffect::Refuse));
            }
            GameInput::Rule(ruling) => self.rule(now, ruling),
            GameInput::SetCoach(is_on) => {
                self.stop_coach();
                self.coach.is_on = is_on;
            }
            GameInput::Presence(presence) => self.set_presence(presence),
            GameInput::Report(report) => self.hear(now, report),
            GameInput::Flush => {
                self.is_flushing = true;
                if self.log.is_behind() {
                    self.commit(now, Vec::new(), false);
                }
            }
            GameInput::Stored(result) => self.stored(now, result),
            GameInput::TimeStored(result) => {
                let fault = self.log.fault().cloned();
                self.log.time_was_noted(now, result);
                self.show_if(fault.as_ref() != self.log.fault());
            }
        }
        while self.writing.is_none() && self.do_what_is_due(now) {}
        if self.writing.is_none() {
            self.tend_clock(now);
        }
        if !self.policy.keeps_events {
            self.log.forget_stored();
        }
        std::mem::take(&mut self.effects)
    }

    /// When it next needs a [`GameInput::Tick`], if no other input comes first.
    pub(crate) fn wake_at(&self, now: Duration) -> Option<Duration> {
        let running = self.table.clock_views(now).into_iter().flatten().find(|clock| clock.running);
        // A board that counts down needs telling only when one period gives way to the next.
        let step = if self.presence.all_count_down { u64::MAX } else { 1000 };
        let next_face = running
            .filter(|clock| self.presence.anyone && clock.milliseconds > 0)
            .map(|clock| now + Duration::from_millis(clock.milliseconds % step + 1));
        let retry = Some(self.log.retry_at()).filter(|&time| time > now || self.log.is_behind());
        let times = [
            next_face,
            retry,
            self.table.deadline(),
            self.log.next_note(&self.table, now),
            self.call_back.waits_until(),
            self.computer.wake_at().filter(|_| self.may_computer_act(now)),
        ];
        times.into_iter().flatten().min()
    }

    fn request(&mut self, now: Duration, by: Viewer, request: Request) -> Result<(), Message> {
        let command = request.command.clone();
        if let Some(timeout) = self.table.tick(now) {
            self.effects.push(GameEffect::Refuse(words::game::time_has_run_out()));
            self.commit(now, vec![timeout], false);
            return Ok(());
        }
        if command == Command::PlayOn && by == Viewer::Board && self.coach.warning().is_some() {
            self.coach.be_quiet();
            self.show_if(true);
            return Ok(());
        }
        if let Some(proposal) = self.proposal.clone().filter(|it| it.is_for(&self.table, by)) {
            // At one board, a second press of the same button is more likely a double click.
            let asks_the_same = command == proposal.command && by != proposal.by;
            if asks_the_same || matches!(command, Command::Accept | Command::PlayOn) {
                self.table.check_is_current(by, &request).map_err(Refusal::message)?;
                return self.answer(now, proposal, command != Command::PlayOn);
            }
        }

        let events = self.table.decide(by, request, now).map_err(|refusal| {
            let stalled = self.computer.fault().filter(|_| refusal == Refusal::Thinking);
            stalled.cloned().unwrap_or_else(|| refusal.message())
        })?;
        if self.policy.barred.contains(&command.action()) {
            return Err(words::game::barred());
        }
        let proposal = Proposal::of(&self.table, by, &command).map_err(Refusal::message)?;
        let asks = proposal.is_some() || matches!(events[..], [Event::UndoAsked(_)]);
        if asks && (self.proposal.is_some() || self.table.is_undo_asked()) {
            return Err(Refusal::AwaitingAnswer.message());
        }
        self.limits.spend(&self.table, by, &command)?;
        if proposal.is_some() {
            self.proposal = proposal;
            self.show_if(true);
        } else {
            self.carry_out(now, &command, events);
        }
        Ok(())
    }

    fn answer(&mut self, now: Duration, proposal: Proposal, agrees: bool) -> Result<(), Message> {
        if agrees {
            let events = self.table.decide(proposal.by, proposal.command.clone(), now);
            self.carry_out(now, &proposal.command, events.map_err(Refusal::message)?);
        } else {
            self.proposal = None;
            self.show_if(true);
            let name = self.table.player_name(proposal.colour.opponent());
            self.effects.push(GameEffect::Notice(words::game::says_no(name)));
        }
        Ok(())
    }

    fn rule(&mut self, now: Duration, ruling: Ruling) {
        match (ruling, self.table.outcome()) {
            (Ruling::End(_), Some(_)) | (Ruling::Annul, Some(Outcome::Drawn)) => {}
            (Ruling::End(outcome), None) => self.commit(now, vec![Event::Finished(outcome)], false),
            (Ruling::Annul, _) => self.commit(now, vec![Event::Finished(Outcome::Drawn)], false),
            (Ruling::Rename(place, name), _) => {
                let home = self.table.settings().home;
                self.table.rename(if place == Place::Home { home } else { home.opponent() }, name);
                self.show_if(true);
            }
        }
    }

    fn carry_out(&mut self, now: Duration, command: &Command, events: Vec<Event>) {
        match command {
            Command::Rematch => self.effects.push(GameEffect::StartRematch),
            _ if self.limits.ends_the_game(&events) => {
                self.commit(now, vec![Event::Finished(Outcome::Drawn)], true);
            }
            _ => self.commit(now, events, true),
        }
    }

    /// Has events stored, and applies them when that is answered.
    fn commit(&mut self, now: Duration, events: Vec<Event>, is_requested: bool) {
        self.commit_change(Change { events, is_requested, at: now, reason: None });
    }

    fn commit_change(&mut self, change: Change) {
        let (mut after, now) = (Box::new(self.table.clone()), change.at);
        after.apply(&change.events, now);
        match self.log.to_write(&change.events, &after) {
            Some(events) => {
                self.writing = Some(change);
                self.effects.push(GameEffect::Store { events, after });
            }
            None => {
                self.log.add(&change.events, None);
                self.apply(now, &change, Vec::new());
            }
        }
    }

    fn stored(&mut self, now: Duration, result: Result<Vec<Message>, Message>) {
        let Some(change) = self.writing.take() else { return };
        let has_fault_changed = result.as_ref().err() != self.log.fault();
        if let Err(fault) = &result {
            self.log.events_failed(now, fault.clone());
        }
        match (result, self.policy.failed_write) {
            (Err(fault), FailedWrite::Refuse) => {
                // The player isn't charged for the time that the disk took to fail.
                self.table.pause_clock(true, change.at);
                self.stop_computer();
                self.show_if(has_fault_changed);
                let refusal = words::game::not_stored(fault);
                self.effects.extend(change.is_requested.then_some(GameEffect::Refuse(refusal)));
            }
            (result, _) => {
                self.log.add(&change.events, Some(result.is_ok()));
                match change.events.is_empty() {
                    true => self.show_if(has_fault_changed),
                    false => self.apply(now, &change, result.unwrap_or_default()),
                }
            }
        }
    }

    /// `now` is after the write, so that the next player isn't charged for the disk's time.
    fn apply(&mut self, now: Duration, change: &Change, remarks: Vec<Message>) {
        let events = &change.events[..];
        self.table.apply(events, now);
        self.limits.count_moves(events);
        if self.policy.calls_players_back {
            events.iter().for_each(|event| self.call_back.follow(event));
        }
        if !matches!(events, [Event::Said { .. }]) {
            self.stop_computer();
            self.stop_coach();
            (self.proposal, self.remarks) = (None, remarks);
        }
        if matches!(events.last(), Some(Event::Finished(_))) {
            self.effects.push(GameEffect::RecordResult);
        }
        self.effects.push(GameEffect::Show { with_news: true });
        self.effects.extend(change.reason.clone().map(GameEffect::Notice));
        if change.is_requested && matches!(events.first(), Some(Event::Played { .. })) {
            self.effects.extend(self.coach.look(&self.table).map(GameEffect::StartJob));
        }
    }

    fn set_presence(&mut self, presence: Presence) {
        let before = std::mem::replace(&mut self.presence, presence);
        let connected = self.connected();
        self.have_both_come |= connected.black && connected.white;
        self.proposal.take_if(|proposal| !connected[proposal.colour]);
        if presence.is_covered && !before.is_covered {
            self.stop_computer();
        }
        self.show_if(presence.players != before.players && before.anyone && !presence.is_covered);
    }

    /// Whether whoever now holds each colour is connected.
    pub(super) fn connected(&self) -> ByColour<bool> {
        ByColour::from_fn(|colour| {
            self.table.mode().is_computer(colour)
                || self.presence.players[self.table.colour_of(colour)]
        })
    }

    fn hear(&mut self, now: Duration, report: JobReport) {
        if self.coach.is_looking() {
            let appraisal = if let JobReport::Appraised { appraisal, .. } = &report {
                Some(appraisal)
            } else {
                None
            };
            self.coach.hear(&self.table, appraisal);
            self.show_if(self.coach.warning().is_some());
        } else if let Some(step) =
            self.computer.hear(&self.table, now, report, self.presence.wants_thinking)
        {
            self.act_for_computer(now, step);
        }
    }

    /// Does one thing that time has brought about, and says whether there was any.
    fn do_what_is_due(&mut self, now: Duration) -> bool {
        self.run_or_pause_clock(now);
        if let Some(timeout) = self.table.tick(now).filter(|_| self.may_write(now)) {
            self.commit(now, vec![timeout], false);
        } else if self.log.is_behind() && now >= self.log.retry_at() {
            self.commit(now, Vec::new(), false);
        } else if self.may_computer_act(now)
            && let Some(step) = self.computer.next_step(&self.table, now)
        {
            self.act_for_computer(now, step);
        } else {
            return false;
        }
        true
    }

    /// Whether events that nobody asked for would get a fair try at happening.
    fn may_write(&self, now: Duration) -> bool {
        self.policy.failed_write == FailedWrite::PlayOn || now >= self.log.retry_at()
    }

    /// The computer plays for an audience, or to save its clock.
    fn may_computer_act(&self, now: Duration) -> bool {
        let has_reason = self.presence.anyone || self.table.deadline().is_some();
        has_reason && !self.presence.is_covered && self.coach.is_quiet() && self.may_write(now)
    }

    fn act_for_computer(&mut self, now: Duration, step: Step) {
        match step {
            Step::Start(job) => self.effects.push(GameEffect::StartJob(job)),
            Step::ShowThinking(points) => self.effects.push(GameEffect::ShowThinking(points)),
            Step::Play(command) => match self.table.decide(Viewer::Computer, command, now) {
                Ok(events) => self.commit(now, events, false),
                Err(refusal) => {
                    self.computer_failed(now, words::game::illegal_computer_move(refusal.message()))
                }
            },
            Step::Fail(fault) => self.computer_failed(now, fault),
        }
    }

    /// People can mark the stones or find a move themselves. Only the computer's own move must wait.
    fn computer_failed(&mut self, now: Duration, fault: Message) {
        let mode = self.table.mode();
        let (notice, event) = if self.table.phase() == Phase::Counting && mode != Mode::Auto {
            let notice = words::game::no_dead_stones(fault);
            (notice, Event::Marked(Default::default()))
        } else if is_finding_a_hint(&self.table) {
            (words::game::no_hint(fault), Event::ModeChanged(mode))
        } else {
            self.computer.fail(fault);
            return self.show_if(true);
        };
        let (events, reason) = (vec![event], Some(notice));
        self.commit_change(Change { events, is_requested: false, at: now, reason });
    }

    fn stop_computer(&mut self) {
        self.effects.extend(self.computer.reset().then_some(GameEffect::StopJob));
    }

    fn stop_coach(&mut self) {
        self.effects.extend(self.coach.is_looking().then_some(GameEffect::StopJob));
        self.coach.be_quiet();
    }

    fn run_or_pause_clock(&mut self, now: Duration) {
        let to_move = self.table.arrangement().to_move;
        let was_called = self.call_back.is_called(to_move);
        self.call_back.update(now, to_move, self.connected()[to_move]);
        self.show_if(was_called != self.call_back.is_called(to_move));
        let waits_for_players = match self.policy.clock_runs {
            ClockRuns::WhileShown => !self.presence.anyone || self.presence.is_covered,
            ClockRuns::OnceBothHaveCome => !self.have_both_come,
            ClockRuns::Always => false,
        };
        let waits_for_disk =
            self.policy.failed_write == FailedWrite::Refuse && self.log.fault().is_some();
        let is_paused =
            waits_for_players || waits_for_disk || self.call_back.waits_until().is_some();
        self.table.pause_clock(is_paused, now);
    }

    /// Shows a clock whose face has changed, and stores the time used when that is due.
    fn tend_clock(&mut self, now: Duration) {
        let is_flushing = std::mem::take(&mut self.is_flushing);
        let Some(clocks) = self.table.clock_views(now) else { return };
        let is_in_a_view = self.effects.iter().any(|it| matches!(it, GameEffect::Show { .. }));
        let before = self.shown_clocks.replace(clocks.clone());
        let is_news = |(old, new): (&ClockView, &ClockView)| {
            // What follows the time on a face names its period.
            let period = |clock: &ClockView| clock.face.split_once(' ').map(|it| it.1.to_owned());
            match self.presence.all_count_down {
                true => old.running != new.running || period(old) != period(new),
                false => old.face != new.face,
            }
        };
        if !is_in_a_view && before.is_some_and(|before| before.iter().zip(&clocks).any(is_news)) {
            self.effects.push(GameEffect::ShowClocks(clocks));
        }
        if is_flushing || self.log.next_note(&self.table, now).is_some_and(|time| now >= time) {
            self.effects
                .extend(self.log.time_to_note(&self.table, now).map(GameEffect::StoreTimeUsed));
        }
    }

    fn show_if(&mut self, has_changed: bool) {
        self.effects.extend(has_changed.then_some(GameEffect::Show { with_news: false }));
    }
}
