//! The handles that boards hold on a room.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver};

use ponnuki_activity::{
    Attendee, BoardId, GameStorage, LearnStorage, Ruling, SavedStudy, Session, SessionEnd,
    SessionInput, StudyStorage,
};
use ponnuki_records::Record;
use ponnuki_store::GameId;
use ponnuki_table::Viewer;
use ponnuki_wire::{Input, Place, Update};
use ponnuki_words::Language;

use crate::options::{OpenError, RoomOptions};
use crate::platform::Deliver;
use crate::pool::{Mailbox, PooledRoom};
use crate::runner::{Mail, Runner};
#[allow(deprecated, reason = "`Room::share` still takes one")]
use crate::shared::Steward;
use crate::shared::{SharedGame, StewardStorage};

/// A game or a study that is running. Dropping it stops the computer and closes every link.
#[derive(Debug)]
pub struct Room {
    mail: Mailbox,
    pooled: Arc<PooledRoom>,
    /// How many boards have ever joined.
    boards: AtomicU64,
}

/// One board's place in a room. Dropping it leaves.
#[derive(Debug)]
pub struct Seat {
    mail: Mailbox,
    board: BoardId,
}

/// Both directions of a board's talk with a room, wherever that room is.
pub struct Link {
    /// Sends an input, without waiting.
    pub send: Box<dyn FnMut(Input) + Send>,
    /// The updates. They end when the room closes.
    pub updates: Receiver<Update>,
}

/// What became of the game that was on the board when its room closed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Parting {
    /// No person had moved, so nothing is stored.
    NothingPlayed,
    /// It is stored as this `game`, with its `result` if it is over.
    Stored { game: GameId, result: Option<String> },
    /// For this `cause` it, or an earlier game or study, couldn't be stored. Each of those is in
    /// the `sgf`, whole.
    Unstored { cause: String, sgf: String },
}

impl Room {
    /// Sets up the board. The net is not loaded yet, and the computer waits for someone to join.
    ///
    /// # Errors
    ///
    /// If the options make no game, or a stored game or a rank file that it needs can't be read.
    pub fn open(options: RoomOptions) -> Result<Self, OpenError> {
        let (pooled, mail) = PooledRoom::open(|post| Runner::own(options, post))?;
        Ok(Self { mail, pooled, boards: AtomicU64::new(0) })
    }

    /// Opens a room whose players [`sit`](Self::sit) at boards of their own. Of the `options`, only
    /// the computer, its pace and its seed are used. The `storage` is called on the room's thread.
    ///
    /// # Errors
    ///
    /// If the options make no game.
    pub fn share_with(
        game: SharedGame,
        storage: impl GameStorage + 'static,
        options: RoomOptions,
    ) -> Result<Self, OpenError> {
        let (pooled, mail) =
            PooledRoom::open(|post| Runner::shared(game, Box::new(storage), options, post))?;
        Ok(Self { mail, pooled, boards: AtomicU64::new(0) })
    }

    /// The same as [`share_with`](Self::share_with), for release 0.1's form of storage.
    ///
    /// # Errors
    ///
    /// If the options make no game.
    #[deprecated(note = "use `share_with`, which also stores the time used in a turn")]
    #[allow(deprecated, reason = "this is what keeps the old trait working")]
    pub fn share(
        game: SharedGame,
        steward: impl Steward + 'static,
        options: RoomOptions,
    ) -> Result<Self, OpenError> {
        let storage = StewardStorage { steward, number: game.id.0, last_write: Ok(()) };
        Self::share_with(game, storage, options)
    }

    /// Adds a board to a shared room. `deliver` is used as [`join`](Self::join) uses it.
    pub fn sit(&self, place: Place, deliver: impl FnMut(Update) -> bool + Send + 'static) -> Seat {
        self.sit_in(place, Language::ENGLISH, deliver)
    }

    /// Like [`sit`](Self::sit), for a board in `language`.
    pub fn sit_in(
        &self,
        place: Place,
        language: Language,
        deliver: impl FnMut(Update) -> bool + Send + 'static,
    ) -> Seat {
        self.connect(Box::new(deliver), |board| SessionInput::Sit(board, place, language))
    }

    /// Has it carry out a club's ruling, if `game` is still the one that it runs. It never waits.
    #[doc(hidden)]
    pub fn rule(&self, game: GameId, ruling: Ruling) {
        self.mail.send(Mail::Input(SessionInput::Rule(game.0, ruling)));
    }

    /// Whether a fault of its own has closed it.
    pub fn has_failed(&self) -> bool {
        self.pooled.has_failed()
    }

    /// Adds a board. `deliver` is given each update in order, a whole view first, until it returns
    /// false. It runs on the room's thread, so it must hand the update on and never block.
    pub fn join(
        &self,
        viewer: Viewer,
        deliver: impl FnMut(Update) -> bool + Send + 'static,
    ) -> Seat {
        self.join_in(viewer, Language::ENGLISH, deliver)
    }

    /// Like [`join`](Self::join), for a board in `language`.
    pub fn join_in(
        &self,
        viewer: Viewer,
        language: Language,
        deliver: impl FnMut(Update) -> bool + Send + 'static,
    ) -> Seat {
        self.connect(Box::new(deliver), |board| SessionInput::Join(board, viewer, language))
    }

    fn connect(&self, deliver: Deliver, join: impl FnOnce(BoardId) -> SessionInput) -> Seat {
        let board = BoardId(self.boards.fetch_add(1, Ordering::Relaxed));
        self.mail.send(Mail::Connect(board, deliver));
        self.mail.send(Mail::Input(join(board)));
        Seat { mail: self.mail.clone(), board }
    }

    /// Adds a board that reads its updates from a channel.
    pub fn link(&self, viewer: Viewer) -> Link {
        self.link_in(viewer, Language::ENGLISH)
    }

    /// Like [`link`](Self::link), for a board in `language`.
    pub fn link_in(&self, viewer: Viewer, language: Language) -> Link {
        let (deliver, updates) = mpsc::channel();
        let seat = self.join_in(viewer, language, move |update| deliver.send(update).is_ok());
        Link { send: Box::new(move |input| seat.send(input)), updates }
    }

    /// Closes the room, as dropping it does, and says what became of its game.
    pub fn close(mut self) -> Parting {
        self.stop().unwrap_or(Parting::NothingPlayed)
    }

    fn stop(&mut self) -> Option<Parting> {
        Some(match self.pooled.close()?.close() {
            SessionEnd::NothingPlayed => Parting::NothingPlayed,
            SessionEnd::Stored { number, result } => {
                Parting::Stored { game: GameId(number), result }
            }
            SessionEnd::Unstored { cause, records } => Parting::Unstored {
                cause: cause.to_string(),
                sgf: records.iter().map(Record::to_sgf).collect(),
            },
        })
    }
}

/// A club's rooms that hold no game. Their options are used as [`Room::share_with`] uses them.
#[doc(hidden)]
impl Room {
    /// A teaching board, which people [`attend`](Self::attend).
    pub fn teaching_board(
        study: SavedStudy,
        storage: Box<dyn StudyStorage>,
        teacher: String,
        options: RoomOptions,
    ) -> Result<Self, OpenError> {
        let session = |platform, computer| {
            Session::teaching_board(platform, computer, study, storage, teacher)
        };
        let (pooled, mail) = PooledRoom::open(|post| Runner::elsewhere(options, post, session))?;
        Ok(Self { mail, pooled, boards: AtomicU64::new(0) })
    }

    pub fn attend(
        &self,
        who: Attendee,
        language: Language,
        deliver: impl FnMut(Update) -> bool + Send + 'static,
    ) -> Seat {
        self.connect(Box::new(deliver), |board| SessionInput::Attend(board, who, language))
    }

    /// A room with one board, which shows the lessons, or first the problems of one `collection`.
    pub fn lessons(
        progress: Box<dyn LearnStorage>,
        collection: Option<String>,
        options: RoomOptions,
        language: Language,
        deliver: impl FnMut(Update) -> bool + Send + 'static,
    ) -> Result<(Self, Seat), OpenError> {
        let session = |platform, computer| Ok(Session::without_game(platform, computer));
        let (pooled, mail) = PooledRoom::open(|post| Runner::elsewhere(options, post, session))?;
        let room = Self { mail, pooled, boards: AtomicU64::new(0) };
        let seat = room.connect(Box::new(deliver), |board| {
            SessionInput::Learn(board, progress, collection, language)
        });
        Ok((room, seat))
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Seat {
    /// Sends an input, without waiting. Once the room has closed, nothing comes of it.
    pub fn send(&self, input: impl Into<Input>) {
        self.mail.send(Mail::Input(SessionInput::Input(self.board, input.into())));
    }

    /// Has the mistakes of this board's player stored there, when they review their game.
    #[doc(hidden)]
    pub fn keep_progress(&self, progress: Box<dyn LearnStorage>) {
        self.mail.send(Mail::Input(SessionInput::KeepProgress(self.board, progress)));
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.mail.send(Mail::Input(SessionInput::Leave(self.board)));
    }
}
