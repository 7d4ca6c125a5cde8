//! A session on this machine: how it is opened, and how its mail reaches it.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use ponnuki_activity::{
    BoardId, ComputerSettings, GameStorage, OwnSession, Platform, Session, SessionEnd,
    SessionInput, Start,
};
use ponnuki_coach::ProblemImport;
use ponnuki_engine::Level;
use ponnuki_table::AdaptiveLevel;
use ponnuki_words::Message;

use crate::engine_thread::Post;
use crate::options::{Beginning, OpenError, RoomOptions};
use crate::platform::{Boards, Deliver, ThisMachine};
use crate::shared::SharedGame;
use crate::storage::{DiskFolder, DiskStorage};

/// What a room is sent.
#[allow(clippy::large_enum_variant, reason = "nearly all mail is the large kind")]
pub(crate) enum Mail {
    /// The way to a board, which comes before that board joins.
    Connect(BoardId, Deliver),
    Input(SessionInput),
}

pub(crate) struct Runner {
    session: Session,
    boards: Boards,
}

impl Runner {
    pub(crate) fn own(options: RoomOptions, post: Post) -> Result<Self, OpenError> {
        check(&options)?;
        let (boards, computer) = (Boards::default(), computer_settings(&options));
        let mut storage =
            DiskStorage::new(options.data_folder, options.own_rank, options.opponent_rank);
        storage.read_both_ranks()?;
        let start = match options.beginning {
            Beginning::NewGame => Start::NewGame,
            Beginning::NewGameOrUnfinished => Start::NewGameOrUnfinished,
            Beginning::Stored(id) => {
                let (game, storage) = storage.resume(id)?;
                Start::Game(Box::new(game), storage)
            }
            Beginning::File(collection) => Start::File(collection),
            Beginning::Source(source) => Start::Source(source),
            Beginning::Lessons => Start::Lessons,
            Beginning::Problems(name, collection) => {
                let mut import = Box::<ProblemImport>::default();
                import.add_records(&name, collection.into_games());
                Start::Import(import)
            }
            Beginning::Import(import) => Start::Import(import),
            Beginning::Practice(selection) => Start::Practice(selection),
        };
        let parts = OwnSession {
            options: options.options,
            start,
            computer_name: options.computer.name(),
            storage: Box::new(storage),
            folder: options.file_folder.map(|path| Box::new(DiskFolder(path)) as _),
        };
        let platform = ThisMachine::new(
            boards.clone(),
            options.computer,
            options.engine_queue,
            options.downloader,
            post,
        );
        let platform = platform.fetching_with(options.fetcher);
        // Everything else that can fail has been tried above, where its error has a type.
        let session = Session::own(Box::new(platform), computer, parts);
        Ok(Self { session: session.map_err(|it| OpenError::Problems(it.to_string()))?, boards })
    }

    pub(crate) fn shared(
        game: SharedGame,
        storage: Box<dyn GameStorage>,
        options: RoomOptions,
        post: Post,
    ) -> Result<Self, OpenError> {
        let (game, policy) = game.split();
        Self::elsewhere(options, post, |platform, computer| {
            Ok(Session::shared(platform, computer, game, policy, storage))
        })
    }

    /// A session for boards on other machines, which reach none of this one's files or downloads.
    pub(crate) fn elsewhere(
        options: RoomOptions,
        post: Post,
        session: impl FnOnce(Box<dyn Platform>, ComputerSettings) -> Result<Session, Message>,
    ) -> Result<Self, OpenError> {
        check(&options)?;
        let (boards, computer) = (Boards::default(), computer_settings(&options));
        let platform =
            ThisMachine::new(boards.clone(), options.computer, options.engine_queue, None, post);
        let session = session(Box::new(platform), computer);
        Ok(Self { session: session.map_err(|it| OpenError::Problems(it.to_string()))?, boards })
    }

    /// Lets time pass, and then reads the mail if there is any.
    pub(crate) fn step(&mut self, mail: Option<Mail>) {
        match mail {
            Some(Mail::Connect(board, deliver)) => _ = self.boards.lock().insert(board, deliver),
            Some(Mail::Input(input)) => {
                if let SessionInput::Leave(board) = input {
                    self.boards.lock().remove(&board);
                }
                self.session.step(Some(input));
            }
            None => self.session.step(None),
        }
    }

    pub(crate) fn time_to_next_step(&self) -> Option<Duration> {
        self.session.time_to_next_step()
    }

    pub(crate) fn close(self) -> SessionEnd {
        self.session.close()
    }
}

/// Fails if the options make no game.
fn check(options: &RoomOptions) -> Result<(), OpenError> {
    let level = options.options.settle()?.level;
    if level != AdaptiveLevel::LEVEL {
        level.parse::<Level>()?;
    }
    Ok(())
}

fn computer_settings(options: &RoomOptions) -> ComputerSettings {
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    ComputerSettings { pace: options.pace, seed }
}
