//! What a [`Session`](crate::Session) needs from the disk. Every call may wait for it.
//!
//! An error is a clause for the player, such as "the disk is full".

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use ponnuki_coach::{Card, SavedReview};
use ponnuki_engine::RankEvidence;
use ponnuki_library::NewCollection;
use ponnuki_records::{Collection, Record};
use ponnuki_rules::Colour;
use ponnuki_table::{AdaptiveLevel, Event, Rank, Series, Settings, Strength, Table};
use ponnuki_wire::{GameEntry, Library, Place};
use ponnuki_words::Message;

use crate::library::LibraryStorage;

/// A game as it is stored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedGame {
    /// Its number.
    pub number: u32,
    /// What was agreed.
    pub settings: Settings,
    /// What has happened.
    pub events: Vec<Event>,
    /// How long the present turn has lasted.
    pub time_used: Duration,
}

impl SavedGame {
    /// A game whose present turn has only just begun.
    pub fn new(number: u32, settings: Settings, events: Vec<Event>) -> Self {
        Self { number, settings, events, time_used: Duration::ZERO }
    }
}

/// Stores one game as it is played.
pub trait GameStorage: Send {
    /// The game's number, once it is stored.
    fn number(&self) -> Option<u32>;

    /// Stores events, all or none, which leave the table as `after`. If one of them
    /// [begins a turn](Event::begins_a_turn), the stored time used becomes zero.
    ///
    /// Returns sentences to show with them, such as a change of rating.
    fn append(&mut self, events: &[Event], after: &Table) -> Result<Vec<Message>, Message>;

    /// Stores how long the present turn has lasted. In a shared game an error stops the clock.
    fn note_time_used(&mut self, table: &Table, used: Duration) -> Result<(), Message>;

    /// Stores the next game between the same players, and appends to that one from now on.
    fn rematch(&mut self, _last: &Table) -> Result<SavedGame, Message> {
        Err(ponnuki_table::Refusal::NoRematch.message())
    }
}

/// A study as it is stored.
#[doc(hidden)]
pub struct SavedStudy {
    pub number: u32,
    pub title: String,
    pub games: Vec<Record>,
    /// The game that was on the board, and the number of its node.
    pub place: (usize, usize),
}

/// Stores one study as it is edited.
#[doc(hidden)]
pub trait StudyStorage: Send {
    /// Stores the [pages](Record::page) that have `changed`, each given as the index of its game and
    /// its number, or all of them if the study isn't stored yet.
    /// Returns the study's number.
    fn write(
        &mut self,
        title: &str,
        games: &[Record],
        changed: &[(usize, usize)],
    ) -> Result<u32, Message>;

    /// Stores the [place](SavedStudy::place). Losing it costs a few clicks, so a failure isn't told.
    fn note_place(&mut self, place: (usize, usize));
}

/// A problem of the player's own, or one that a club has set.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct OwnProblem {
    pub id: u32,
    /// `None` for one of the player's own mistakes.
    pub collection: Option<String>,
    /// Its name, if it is one that comes with the program.
    pub built_in: Option<String>,
}

/// Finished reviews, each under the [key](ponnuki_coach::line_key) of its line.
#[doc(hidden)]
pub trait ReviewStorage {
    fn has_review(&mut self, line: &str) -> bool;
    /// A line's review, with the side that the person had if that is known.
    fn review(&mut self, line: &str) -> Option<(SavedReview, Option<Colour>)>;
    fn store_review(&mut self, review: &SavedReview) -> Result<(), Message>;
    /// Notes that a reviewed game is the person's own, and any name that they have there.
    fn note_own_side(
        &mut self,
        line: &str,
        side: Colour,
        name: Option<&str>,
    ) -> Result<(), Message>;
    /// Notes what a game that they have played today says of their rank.
    fn add_rank_evidence(&mut self, line: &str, evidence: RankEvidence) -> Result<(), Message>;
    /// That of their latest games, reviewed ones too: the newest first, each after its day.
    fn rank_evidence(&mut self, most: usize) -> Vec<(String, RankEvidence)>;
    /// The names that the person goes by in records.
    fn own_names(&mut self) -> Vec<String>;
    /// The latest reviews of the person's own games, each with their side.
    fn recent_own_reviews(&mut self, most: usize) -> Vec<(Colour, SavedReview)>;
    /// The number of the problem with this [key](ponnuki_coach::problem_key), if it is stored.
    fn problem_id(&mut self, key: &str) -> Option<u32>;
}

/// A learner's progress and problems.
#[doc(hidden)]
pub trait LearnStorage: Send {
    /// How the learner has fared with each lesson and problem, by its name.
    fn cards(&mut self) -> Result<HashMap<String, Card>, Message>;
    fn set_card(&mut self, name: &str, card: Card) -> Result<(), Message>;
    fn own_problems(&mut self) -> Result<Vec<OwnProblem>, Message>;
    /// One of them, as SGF.
    fn own_problem(&mut self, id: u32) -> Result<String, Message>;
    /// Each is a key and its SGF. A key that is there already is passed over.
    fn add_mistakes(&mut self, mistakes: &[(String, String)]) -> Result<(), Message>;
}

/// All that is stored for the person whose board it is.
#[doc(hidden)]
pub trait Storage: LearnStorage {
    /// Fails if nothing could be stored just now.
    fn check(&mut self) -> Result<(), Message>;
    /// The games that were played here, and the studies.
    fn library(&mut self) -> Result<Library, Message>;
    /// Those games together with the imported ones.
    fn games(&mut self) -> &mut dyn LibraryStorage;
    fn reviews(&mut self) -> &mut dyn ReviewStorage;
    /// Gives the titles that they are stored under. Each replaces any earlier form of itself.
    fn store_collections(&mut self, collections: &[NewCollection]) -> Result<Vec<String>, Message>;
    fn remove_collection(&mut self, title: &str) -> Result<(), Message>;

    /// The storage of a game that gets its number at its first write.
    fn new_game(&mut self) -> Box<dyn GameStorage>;
    /// Fails if another copy of the program is playing that game.
    fn resume_game(&mut self, number: u32) -> Result<(SavedGame, Box<dyn GameStorage>), Message>;
    /// A game to look at.
    fn read_game(&mut self, number: u32) -> Result<SavedGame, Message>;
    fn latest_unfinished_game(&mut self) -> Option<GameEntry>;

    fn new_study(&mut self) -> Box<dyn StudyStorage>;
    fn open_study(&mut self, number: u32) -> Result<(SavedStudy, Box<dyn StudyStorage>), Message>;
    fn delete_study(&mut self, number: u32) -> Result<(), Message>;

    /// The player's rank, if they have ever had one.
    fn own_rank(&mut self) -> Option<Rank>;
    /// The player's rank and their opponent's, if games between the two are rated.
    fn both_ranks(&mut self) -> Result<Option<(Rank, Rank)>, Message>;
    /// Stops using the opponent's rank, because somebody else has taken their seat.
    fn forget_opponent(&mut self);
    /// Counts a win, a loss or a tie. It gives `None` if that player's rank isn't kept here.
    fn add_to_rank(&mut self, whose: Place, won: Option<bool>)
    -> Option<Result<Strength, Message>>;
    fn series(&mut self, black: &str, white: &str) -> Result<Series, Message>;
    fn add_to_series(
        &mut self,
        black: &str,
        white: &str,
        winner: Option<Colour>,
    ) -> Result<Series, Message>;
    /// The games at the adaptive level, oldest first, each with whether it was won.
    fn adaptive_results(&mut self) -> Vec<(AdaptiveLevel, bool)>;
    fn add_adaptive_result(
        &mut self,
        game: u32,
        level: AdaptiveLevel,
        won: bool,
    ) -> Result<(), Message>;
}

/// The folder that Save writes to and Load reads from. A path is as the player typed it.
#[doc(hidden)]
pub trait Folder: Send {
    fn has(&self, path: &Path) -> bool;
    fn read(&self, path: &Path) -> Result<Collection, Message>;
    /// Leaves all of the old file or all of the new one.
    fn write(&self, path: &Path, text: &str) -> Result<(), Message>;
}
