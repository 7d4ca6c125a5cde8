use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ponnuki_activity::{BuiltIn, Computer};
use ponnuki_coach::{ProblemImport, Selection};
use ponnuki_engine::{Engine, Limits, Net, Precision, Resources, UnknownLevel};
use ponnuki_records::Collection;
use ponnuki_store::{GameId, RankFile, RankFileError, StoreError};
use ponnuki_table::{Options, OptionsError, Rank};
use ponnuki_wire::Source;
use ponnuki_words as words;

use crate::downloader::NetDownloader;
use crate::engine_queue::EngineQueue;
use crate::fetcher::GameFetcher;

/// All that a room is opened with.
#[non_exhaustive]
pub struct RoomOptions {
    /// The options of a new game.
    pub options: Options,
    /// What is on the board at first.
    pub beginning: Beginning,
    /// The folder of the stored games. With none, or one that fails, play goes on with a warning.
    pub data_folder: Option<PathBuf>,
    /// The folder that files are saved in and loaded from. With none, both are refused.
    pub file_folder: Option<PathBuf>,
    /// Who plays Go for the computer.
    pub computer: Box<dyn Computer>,
    /// The least time that the computer takes over a move, so that a person can follow it.
    pub pace: Duration,
    /// Seeds the opponents in the simpler games.
    pub seed: Option<u64>,
    /// The rank file of the person who runs the program.
    pub own_rank: Option<RankFile>,
    /// The other person's rank. With it and a rank file of one's own, a game is rated.
    pub opponent_rank: Option<OpponentRank>,
    /// With one, a review offers a stronger net. A shared room never does.
    pub downloader: Option<Arc<dyn NetDownloader>>,
    /// With one, the library can fetch a player's games from a server.
    #[doc(hidden)]
    pub fetcher: Option<GameFetcher>,
    /// Where the room waits for its turn, if other rooms share its computer.
    #[doc(hidden)]
    pub engine_queue: Option<EngineQueue>,
}

impl RoomOptions {
    /// A new game against the built-in net, with no files and no ranks.
    pub fn new(options: Options, data_folder: Option<PathBuf>) -> Self {
        let load = || Ok(Engine::new(Net::built_in(Precision::default()), Resources::default()));
        Self {
            options,
            beginning: Beginning::NewGame,
            data_folder,
            file_folder: None,
            computer: Box::new(BuiltIn::new(Limits::default(), load)),
            pace: Duration::ZERO,
            seed: None,
            own_rank: None,
            opponent_rank: None,
            downloader: None,
            fetcher: None,
            engine_queue: None,
        }
    }
}

/// What a room begins with.
#[derive(Debug, Default)]
#[non_exhaustive]
pub enum Beginning {
    /// A new game.
    #[default]
    NewGame,
    /// A new game, with the latest unfinished one on offer.
    NewGameOrUnfinished,
    /// A stored game.
    Stored(GameId),
    /// What a file held: a saved game goes on, and any other record opens in the viewer.
    File(Collection),
    /// The lessons and problems.
    Lessons,
    /// The problems of a file with this name, which are added to the player's own.
    Problems(String, Collection),
    /// The problems of any number of files, which are added likewise.
    #[doc(hidden)]
    Import(Box<ProblemImport>),
    /// The built-in problems of a kind or a rank.
    #[doc(hidden)]
    Practice(Selection),
    /// Anything that a board could open.
    Source(Source),
}

/// Where the other person's rank comes from.
#[derive(Clone, Debug)]
pub enum OpponentRank {
    /// They have said what it is.
    Given(Rank),
    /// Their rank file, which a rated game changes.
    File(RankFile),
}

/// Why a room, or a new game in it, can't begin.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum OpenError {
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Level(#[from] UnknownLevel),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{}", words::room::no_data_folder())]
    NoDataFolder,
    #[error(transparent)]
    RankFile(#[from] RankFileError),
    #[error("{0}")]
    Problems(String),
}
