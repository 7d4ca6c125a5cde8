//! A [`Session`]: how it begins, each step that it takes, and how it ends.

use std::time::Duration;

use ponnuki_coach::{ProblemImport, Selection};
use ponnuki_records::{Collection, Record};
use ponnuki_table::{Options, Spot, Viewer};
use ponnuki_wire::{Input, Place, Source, Update};
use ponnuki_words::{self as words, Language, Message, safe_line, verbatim};

use super::activities::Activities;
use super::audience::{Board, JobOwner, PageOwner};
use super::class::{Attendee, Class};
use super::inputs::{InputHandler, step_net_offer};
use super::library_commands::hear_of_fetch;
use super::net_offer::NetOfferEvent;
use super::new_games::NewGames;
use super::own_board::{Origin, OwnBoard};
use super::pages::{self, Page};
use super::problems;
use super::writes::{GameWithStorage, StudyWithStorage};
use super::{no_game, teaching};
use crate::game::{ComputerSettings, Game, GameInput, Policy, Ruling};
use crate::job::JobReport;
use crate::learn::{LearnInput, Lessons};
use crate::platform::{BoardId, FetchNews, JobId, Platform};
use crate::storage::{
    Folder, GameStorage, LearnStorage, SavedGame, SavedStudy, Storage, StudyStorage,
};
use crate::study::{Editor, Study, StudyInput};

/// The activities of one room, and the boards that follow them.
///
/// It hands each input to the right state machine, and carries out the effects through its
/// [`Platform`] and its storage. So a thread and a page's worker can both run it.
#[doc(hidden)]
pub struct Session {
    open: Activities,
    own: Option<OwnBoard>,
    /// Where a loaded game had its cursor, for the first board that joins.
    cursor: Option<Spot>,
}

/// What a session at one's own board is made of.
#[doc(hidden)]
pub struct OwnSession {
    pub options: Options,
    pub start: Start,
    pub computer_name: String,
    pub storage: Box<dyn Storage>,
    pub folder: Option<Box<dyn Folder>>,
}

/// What is on one's own board at first.
#[doc(hidden)]
pub enum Start {
    NewGame,
    /// A new game, with the latest unfinished one on offer.
    NewGameOrUnfinished,
    Game(Box<SavedGame>, Box<dyn GameStorage>),
    File(Collection),
    Lessons,
    /// Problems that have been read, and are to be stored.
    Import(Box<ProblemImport>),
    Practice(Selection),
    Source(Source),
}

/// Everything that can happen to a session, apart from the passing of time.
#[doc(hidden)]
pub enum SessionInput {
    Join(BoardId, Viewer, Language),
    /// A board joins at a place, and so as whichever colour that place began with.
    Sit(BoardId, Place, Language),
    /// A board joins a teaching board.
    Attend(BoardId, Attendee, Language),
    /// A club's member joins to learn: at the contents, or at their problems under this title.
    Learn(BoardId, Box<dyn LearnStorage>, Option<String>, Language),
    /// Where the progress of the member at a board is stored.
    KeepProgress(BoardId, Box<dyn LearnStorage>),
    Leave(BoardId),
    Input(BoardId, Input),
    /// A ruling on the game with this number. It is ignored if a rematch has begun since.
    Rule(u32, Ruling),
    Report(JobId, JobReport),
    /// How much of the offered net has come, from 0 to 1.
    DownloadProgress(f32),
    DownloadEnded(Result<(), Message>),
    Fetch(FetchNews),
}

/// What a session leaves behind.
#[derive(Debug)]
#[doc(hidden)]
pub enum SessionEnd {
    NothingPlayed,
    Stored {
        number: u32,
        result: Option<String>,
    },
    /// Games and studies that couldn't be stored, even at a last try.
    Unstored {
        cause: Message,
        records: Vec<Record>,
    },
}

impl Session {
    /// A session at one's own board.
    pub fn own(
        platform: Box<dyn Platform>,
        computer: ComputerSettings,
        parts: OwnSession,
    ) -> Result<Self, Message> {
        let OwnSession { options, start, computer_name, mut storage, folder } = parts;
        let new_games = NewGames::new(options, computer_name)?;
        // This empty game is replaced at once, by way of all that any new game goes through.
        let machine = Game::new(new_games.usual.clone(), Vec::new(), computer);
        let mut open = Activities::new(
            platform,
            GameWithStorage { machine, storage: storage.new_game() },
            computer,
        );
        (open.storage, open.has_folder) = (Some(storage), folder.is_some());
        let (mut own, mut cursor) = (OwnBoard::new(new_games, folder), None);
        own.start_game(&mut open)?;
        own.is_touched = !matches!(start, Start::NewGame | Start::NewGameOrUnfinished);
        match start {
            Start::NewGame => {}
            Start::NewGameOrUnfinished => open.offer = open.storage()?.latest_unfinished_game(),
            Start::Game(saved, storage) => own.resume_saved(&mut open, *saved, storage)?,
            Start::File(collection) => {
                cursor = own.open_records(&mut open, collection, Origin::File)?
            }
            Start::Source(source) => cursor = own.open(&mut open, source)?,
            Start::Lessons => problems::open_lessons(&mut open)?,
            Start::Import(import) => problems::open(&mut open, LearnInput::Import(import))?,
            Start::Practice(selection) => {
                problems::open(&mut open, LearnInput::Practise(selection))?
            }
        }
        Ok(Self { open, own: Some(own), cursor })
    }

    /// A session whose players are at boards of their own, and which reaches nothing but its game.
    pub fn shared(
        platform: Box<dyn Platform>,
        computer: ComputerSettings,
        game: SavedGame,
        policy: Policy,
        storage: Box<dyn GameStorage>,
    ) -> Self {
        let game = GameWithStorage { machine: Game::resume(game, policy, computer), storage };
        Self { open: Activities::new(platform, game, computer), own: None, cursor: None }
    }

    /// A session for a club's lessons, which each board opens with [`SessionInput::Learn`].
    pub fn without_game(platform: Box<dyn Platform>, computer: ComputerSettings) -> Self {
        let open = Activities::new(platform, no_game::empty_game(computer), computer);
        Self { open, own: None, cursor: None }
    }

    /// A session in which a class shares the study of this `teacher`.
    pub fn teaching_board(
        platform: Box<dyn Platform>,
        computer: ComputerSettings,
        saved: SavedStudy,
        storage: Box<dyn StudyStorage>,
        teacher: String,
    ) -> Result<Self, Message> {
        let (mut session, number) = (Self::without_game(platform, computer), saved.number);
        let editor = Editor::restore(saved).ok_or_else(words::room::empty_study)?;
        let machine = Study::limited(editor, Some(number));
        session.open.replace_study(Some(StudyWithStorage { machine, storage }));
        session.open.class = Some(Class::new(teacher));
        Ok(session)
    }

    /// Does what time has brought about, and then handles the input if there is one.
    pub fn step(&mut self, input: Option<SessionInput>) {
        self.open.tick();
        let Some(input) = input else { return };
        let mut answer = None;
        match input {
            SessionInput::Join(id, viewer, language) => self.join(id, viewer, language),
            SessionInput::Sit(id, place, language) => {
                self.join(id, self.viewer_at(place), language)
            }
            SessionInput::Attend(id, who, language) => {
                self.open.class.iter_mut().for_each(|class| class.add(id, who.clone()));
                self.join(id, Viewer::Watcher, language);
            }
            SessionInput::Learn(id, progress, title, language) => {
                self.open_lessons_for(id, progress, title);
                self.join(id, Viewer::Watcher, language);
            }
            SessionInput::KeepProgress(id, progress) => _ = self.open.learners.insert(id, progress),
            SessionInput::Leave(id) => {
                self.open.class.iter_mut().for_each(|class| class.remove(id));
                self.open.learners.remove(&id);
                self.open.audience.boards.retain(|board| board.id != id);
                self.open.close_page(PageOwner::Only(id));
            }
            SessionInput::Input(id, input) => answer = self.hear(id, input).map(|it| (id, it)),
            SessionInput::Rule(number, ruling) => {
                if self.open.game.storage.number() == Some(number) {
                    self.open.tell_game(GameInput::Rule(ruling));
                }
            }
            SessionInput::Report(job, report) => self.take_report(job, report),
            SessionInput::Fetch(news) => hear_of_fetch(&mut self.open, news),
            SessionInput::DownloadProgress(done) => {
                step_net_offer(&mut self.open, NetOfferEvent::Progress(done))
            }
            SessionInput::DownloadEnded(result) => {
                step_net_offer(&mut self.open, NetOfferEvent::Ended(result))
            }
        }
        teaching::catch_up(&mut self.open);
        self.open.tick();
        if let Some((id, answer)) = answer {
            self.open.audience.platform.send(id, answer);
        }
    }

    /// How long it can be left alone, if no input comes.
    pub fn time_to_next_step(&self) -> Option<Duration> {
        let (open, now) = (&self.open, self.open.now());
        let study = open.study.as_ref().and_then(|study| study.machine.wake_at());
        let times = [
            open.game.machine.wake_at(now),
            study,
            open.unstored.wake_at(now),
            open.library.reviews.is_due().then_some(now),
        ];
        times.into_iter().flatten().min().map(|time| time.saturating_sub(now))
    }

    /// Stores all that is left to store.
    pub fn close(self) -> SessionEnd {
        let mut open = self.open;
        open.uncover_game();
        let platform = &*open.audience.platform;
        open.unstored.retry(platform, true);
        open.game.step_unseen(platform, GameInput::Flush);
        let table = open.game.machine.table();
        let number = open.game.storage.number().filter(|_| table.move_number() > 0);
        let result = table.result();
        open.unstored.close_game(platform, open.game);
        match (open.unstored.cause(), number) {
            (Some(cause), _) => {
                SessionEnd::Unstored { cause: cause.clone(), records: open.unstored.records() }
            }
            (None, Some(number)) => SessionEnd::Stored { number, result },
            (None, None) => SessionEnd::NothingPlayed,
        }
    }

    fn viewer_at(&self, place: Place) -> Viewer {
        let home = self.open.game.machine.table().settings().home;
        match place {
            Place::Home => Viewer::Player(home),
            Place::Away => Viewer::Player(home.opponent()),
            Place::Watcher => Viewer::Watcher,
        }
    }

    fn join(&mut self, id: BoardId, viewer: Viewer, language: Language) {
        // Only the game itself speaks for the computer.
        let viewer = if viewer == Viewer::Computer { Viewer::Watcher } else { viewer };
        self.open.admit(Board::new(id, viewer, language));
        if let Some(cursor) = self.cursor.take() {
            self.open.audience.platform.send(id, Update::Cursor(cursor));
        }
    }

    /// The page is opened before its board joins, so that it is the board's first view.
    fn open_lessons_for(
        &mut self,
        id: BoardId,
        mut progress: Box<dyn LearnStorage>,
        title: Option<String>,
    ) {
        let mut lessons = Box::new(Lessons::alone(pages::progress(progress.as_mut())));
        let date = self.open.audience.platform.date();
        let effects = title.and_then(|title| lessons.open_collection(date, &title).ok());
        self.open.learners.insert(id, progress);
        // If the first problem can't be read, the page stays at the contents.
        _ = self.open.open_page(
            PageOwner::Only(id),
            Page::Lessons(lessons),
            effects.unwrap_or_default(),
        );
    }

    /// Returns the answer, unless the board has left.
    fn hear(&mut self, id: BoardId, input: Input) -> Option<Update> {
        let from = *self.open.audience.board(id)?;
        let own = self.own.as_mut().filter(|_| from.viewer == Viewer::Board);
        Some(match (InputHandler { open: &mut self.open, own, from }).handle(input) {
            Ok(()) => Update::Done,
            Err(refusal) => Update::Refused(refusal.text(from.language)),
        })
    }

    fn take_report(&mut self, job: JobId, report: JobReport) {
        let open = &mut self.open;
        match (open.audience.owner_of(job), report) {
            (_, JobReport::Warning(warning)) => {
                open.audience.notify_all(&verbatim(safe_line(&warning)))
            }
            (None, _) => {}
            (Some(JobOwner::Game), report) => open.tell_game(GameInput::Report(report)),
            (Some(JobOwner::Study), report) => _ = open.run_study(StudyInput::Report(report)),
            (Some(JobOwner::Explorer(_)), report) => {
                if let Some(explorer) = &mut open.library.exploration.explorer {
                    explorer.hear(report);
                    open.show_all();
                }
            }
            (Some(JobOwner::Background), report) => {
                if let Some(storage) = &mut open.storage {
                    open.library.reviews.step(Some(report), storage.as_mut(), &mut open.audience);
                }
            }
            (Some(JobOwner::Page(owner)), report) => {
                // Choosing the analyst has timed the nets, on which the offer depends.
                if matches!(report, JobReport::ReviewBegan { .. })
                    && let Some(net) = open.audience.platform.net_to_offer()
                {
                    open.net_offer.step(NetOfferEvent::Made(net));
                }
                _ = open.run_page(owner, LearnInput::Report(report));
            }
        }
    }
}
