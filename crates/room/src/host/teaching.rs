//! Opens classrooms, and lends them the engine.

use ponnuki_coach::{Reviewer, appraise};
use ponnuki_engine::{Cancel, Engine, Limits};
use ponnuki_records::Record;
use ponnuki_rules::Colour;
use ponnuki_store::record_of;
use ponnuki_table::{Mode, Table, Viewer};

use super::asking::Errand;
use super::{Host, Mail, Reason};
use crate::learn::{Classroom, Progress, Report, Sequel};
use crate::{LearnCommand, Update};

const WEIGHING: Limits = Limits::visits(200);

/// At one board everyone shares a classroom. At a shared game each member has their own.
pub(super) type Pupil = Option<u64>;

pub(super) struct Class {
    pub(super) room: Classroom,
    errand: Option<Errand>,
}

impl Host {
    pub(super) fn pupil(&self, member: u64) -> Pupil {
        self.sharing.as_ref().map(|_| member)
    }

    fn progress(&mut self) -> Progress {
        Progress::new(self.sharing.is_none().then(|| self.store()))
    }

    fn enter(&mut self, pupil: Pupil, room: Classroom) {
        if pupil.is_none() {
            self.asking.start_afresh();
        }
        self.classes.insert(pupil, Class { room, errand: None });
    }

    pub(super) fn open_lessons(&mut self) {
        let progress = self.progress();
        self.enter(None, Classroom::new(progress));
    }

    /// Opens the lessons at a collection of the player's own. Returns what to tell after the view.
    pub(super) fn open_problems(
        &mut self,
        name: &str,
        records: Vec<Record>,
    ) -> Result<Vec<Update>, Reason> {
        let mut room = Classroom::new(self.progress());
        let sequel = room.import(name, records)?;
        self.enter(None, room);
        Ok(if let Sequel::Notice(notice) = sequel {
            vec![Update::Notice(notice)]
        } else {
            Vec::new()
        })
    }

    /// Reviews the record in the study, or else the game.
    pub(super) fn review_board(&mut self, pupil: Pupil, viewer: Viewer) -> Result<(), Reason> {
        match (&self.study, viewer) {
            (Some(study), _) => self.review(pupil, study.record().clone(), None, None),
            (None, Viewer::Player(first)) => {
                self.review(pupil, record_of(&self.table), Some(self.table.colour_of(first)), None)
            }
            (None, _) => self.review_game(&self.table.clone()),
        }
    }

    /// Against the computer, only the person's mistakes matter.
    pub(super) fn review_game(&mut self, table: &Table) -> Result<(), Reason> {
        let (side, learner) = match table.mode() {
            Mode::Computer(colour) => (Some(colour.opponent()), Some(colour.opponent())),
            Mode::Manual => (None, Some(table.colour_of(table.settings().home))),
            Mode::Auto => (None, None),
        };
        self.review(None, record_of(table), side, learner)
    }

    fn review(
        &mut self,
        pupil: Pupil,
        record: Record,
        side: Option<Colour>,
        learner: Option<Colour>,
    ) -> Result<(), Reason> {
        let room = Classroom::reviewing(self.progress(), record.clone(), learner)?;
        self.enter(pupil, room);
        self.desk.rest();
        let mut reviewer = Reviewer::default();
        reviewer.side = side;
        self.send_errand(pupil, move |engine, cancel, tell| {
            let review = reviewer.review(&record, engine, cancel, &mut |so_far| {
                tell(Report::Review(so_far.clone()))
            });
            review.map_or_else(|error| Report::Failed(error.to_string()), Report::Review)
        });
        Ok(())
    }

    fn send_errand(
        &mut self,
        pupil: Pupil,
        work: impl Fn(&mut Engine, &Cancel, &dyn Fn(Report)) -> Report + Send + 'static,
    ) {
        let errand = self.asking.send_errand(move |engine, cancel, ticket, mail| {
            let tell = |report| _ = mail.send(Mail::Report(ticket, report));
            tell(engine.map_or_else(Report::Failed, |engine| work(engine, cancel, &tell)));
        });
        self.classes.entry(pupil).and_modify(|class| class.errand = Some(errand));
    }

    pub(super) fn take_report(&mut self, ticket: u64, report: Report) {
        let awaits =
            |class: &Class| class.errand.as_ref().is_some_and(|errand| errand.ticket == ticket);
        if let Some((&pupil, class)) = self.classes.iter_mut().find(|(_, class)| awaits(class)) {
            class.room.hear(report);
            self.show_to(pupil);
        }
    }

    pub(super) fn obey_in_class(
        &mut self,
        pupil: Pupil,
        command: LearnCommand,
    ) -> Result<(), Reason> {
        let class = self.classes.get_mut(&pupil).ok_or("no lesson or review is open")?;
        let mut notice = None;
        match class.room.obey(command)? {
            Sequel::Nothing => {}
            Sequel::Notice(text) => notice = Some(Update::Notice(text)),
            Sequel::Weigh(asked) => self.send_errand(pupil, move |engine, cancel, _| {
                Report::Weighed(appraise(engine, &asked.0, asked.1, WEIGHING, cancel))
            }),
            Sequel::Game(options) => return self.change_options(*options),
            Sequel::Close => {
                self.classes.remove(&pupil);
                match pupil {
                    None => self.return_to_game(),
                    Some(_) => self.table.apply(&[], self.now()),
                }
            }
        }
        self.show_to(pupil);
        notice.inspect(|notice| self.tell_all(notice));
        Ok(())
    }
}
