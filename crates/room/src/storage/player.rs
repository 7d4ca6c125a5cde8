//! All that is stored for the person whose board it is.

use std::collections::HashMap;
use std::path::PathBuf;

use ponnuki_activity::{
    GameStorage, LearnStorage, LibraryStorage, OwnProblem, ReviewStorage, SavedGame, SavedStudy,
    Storage, StudyStorage, problem_of_mistake,
};
use ponnuki_coach::{Card, Mistake};
use ponnuki_library::NewCollection;
use ponnuki_rules::Colour;
use ponnuki_store::{GameId, Practice, RankFile, Store, StoreError, StoredGame, Summary};
use ponnuki_table::{AdaptiveLevel, Rank, Series, Strength};
use ponnuki_wire::{GameEntry, Library, Place, StudyEntry};
use ponnuki_words::{Message, problems, safe_line};

use super::database::{Database, message};
use super::game::DiskGame;
use super::study::DiskStudy;
use crate::options::{OpenError, OpponentRank};

pub(crate) struct DiskStorage {
    database: Database,
    own_rank: Option<RankFile>,
    opponent_rank: Option<OpponentRank>,
}

impl DiskStorage {
    pub(crate) fn new(
        folder: Option<PathBuf>,
        own_rank: Option<RankFile>,
        opponent_rank: Option<OpponentRank>,
    ) -> Self {
        Self { database: Database::new(folder), own_rank, opponent_rank }
    }

    pub(crate) fn resume(
        &mut self,
        id: GameId,
    ) -> Result<(SavedGame, Box<dyn GameStorage>), OpenError> {
        let (log, game) = self.database.open()?.resume(id)?;
        Ok((saved(game), Box::new(DiskGame { database: self.database.clone(), log: Some(log) })))
    }

    /// A rank file that doesn't exist yet stands for the lowest rank.
    pub(crate) fn read_both_ranks(&self) -> Result<Option<(Rank, Rank)>, OpenError> {
        let read = |file: &RankFile| file.read().map(|found| found.unwrap_or_default().rank);
        Ok(match (&self.own_rank, &self.opponent_rank) {
            (Some(own), Some(OpponentRank::Given(rank))) => Some((read(own)?, *rank)),
            (Some(own), Some(OpponentRank::File(file))) => Some((read(own)?, read(file)?)),
            _ => None,
        })
    }
}

/// All that a session stores in this database, for a page, which has no rank files.
#[doc(hidden)]
pub fn player_storage(database: Database) -> Box<dyn Storage> {
    Box::new(DiskStorage { database, own_rank: None, opponent_rank: None })
}

impl Storage for DiskStorage {
    fn check(&mut self) -> Result<(), Message> {
        self.database.with(|_| Ok(()))
    }

    fn library(&mut self) -> Result<Library, Message> {
        let mut library = Library::default();
        library.games = self.database.with(Store::games)?.into_iter().map(game_entry).collect();
        for study in self.database.with(Store::studies)? {
            let mut entry = StudyEntry::default();
            (entry.id, entry.title) = (study.id, study.title);
            (entry.opened, entry.games) = (study.opened, study.games);
            library.studies.push(entry);
        }
        Ok(library)
    }

    fn games(&mut self) -> &mut dyn LibraryStorage {
        &mut self.database
    }

    fn reviews(&mut self) -> &mut dyn ReviewStorage {
        &mut self.database
    }

    fn store_collections(&mut self, collections: &[NewCollection]) -> Result<Vec<String>, Message> {
        self.database.with(|store| store.store_collections(collections))
    }

    fn remove_collection(&mut self, title: &str) -> Result<(), Message> {
        let is_removed = self.database.with(|store| store.remove_collection(title))?;
        is_removed.then_some(()).ok_or_else(|| problems::no_such_collection(safe_line(title)))
    }

    fn new_game(&mut self) -> Box<dyn GameStorage> {
        Box::new(DiskGame { database: self.database.clone(), log: None })
    }

    fn resume_game(&mut self, number: u32) -> Result<(SavedGame, Box<dyn GameStorage>), Message> {
        self.resume(GameId(number)).map_err(message)
    }

    fn read_game(&mut self, number: u32) -> Result<SavedGame, Message> {
        self.database.with(|store| store.load(GameId(number))).map(saved)
    }

    fn latest_unfinished_game(&mut self) -> Option<GameEntry> {
        self.database.with(Store::latest_unfinished).ok()?.map(game_entry)
    }

    fn new_study(&mut self) -> Box<dyn StudyStorage> {
        Box::new(DiskStudy::new(self.database.clone()))
    }

    fn open_study(&mut self, number: u32) -> Result<(SavedStudy, Box<dyn StudyStorage>), Message> {
        let (saved, storage) = DiskStudy::open(self.database.clone(), number)?;
        Ok((saved, Box::new(storage)))
    }

    fn delete_study(&mut self, number: u32) -> Result<(), Message> {
        self.database.with(|store| store.delete_study(number))
    }

    fn own_rank(&mut self) -> Option<Rank> {
        Some(self.own_rank.as_ref()?.read().ok()??.rank)
    }

    fn both_ranks(&mut self) -> Result<Option<(Rank, Rank)>, Message> {
        self.read_both_ranks().map_err(message)
    }

    fn forget_opponent(&mut self) {
        self.opponent_rank = None;
    }

    fn add_to_rank(
        &mut self,
        whose: Place,
        won: Option<bool>,
    ) -> Option<Result<Strength, Message>> {
        let file = match (whose, &self.opponent_rank) {
            (Place::Home, _) => self.own_rank.as_ref()?,
            (Place::Away, Some(OpponentRank::File(file))) => file,
            _ => return None,
        };
        Some(file.update(|strength| strength.after(won)).map_err(|error| message(error.into())))
    }

    fn series(&mut self, black: &str, white: &str) -> Result<Series, Message> {
        self.database.with(|store| store.series(black, white))
    }

    fn add_to_series(
        &mut self,
        black: &str,
        white: &str,
        winner: Option<Colour>,
    ) -> Result<Series, Message> {
        self.database.with(|store| store.update_series(black, white, |it| it.record(black, winner)))
    }

    fn adaptive_results(&mut self) -> Vec<(AdaptiveLevel, bool)> {
        self.database.with(Store::adaptive_results).unwrap_or_default()
    }

    fn add_adaptive_result(
        &mut self,
        game: u32,
        level: AdaptiveLevel,
        won: bool,
    ) -> Result<(), Message> {
        self.database.with(|store| store.add_adaptive_result(GameId(game), level, won))
    }
}

impl LearnStorage for DiskStorage {
    fn cards(&mut self) -> Result<HashMap<String, Card>, Message> {
        let stored = self.database.with(Store::practice)?.into_iter();
        Ok(stored.map(|(name, Practice { streak, due })| (name, Card { streak, due })).collect())
    }

    fn set_card(&mut self, name: &str, Card { streak, due }: Card) -> Result<(), Message> {
        self.database.with(|store| store.set_practice(name, Practice { streak, due }))
    }

    fn own_problems(&mut self) -> Result<Vec<OwnProblem>, Message> {
        let stored = self.database.with(Store::own_problems)?.into_iter();
        Ok(stored
            .map(|it| OwnProblem { id: it.id, collection: it.collection, built_in: None })
            .collect())
    }

    fn own_problem(&mut self, id: u32) -> Result<String, Message> {
        self.database.with(|store| store.own_problem(id))
    }

    fn add_mistakes(&mut self, mistakes: &[(String, String)]) -> Result<(), Message> {
        self.database.with(|store| store.add_problems(None, mistakes))
    }
}

fn saved(game: StoredGame) -> SavedGame {
    let mut saved = SavedGame::new(game.id.0, game.settings, game.events);
    saved.time_used = game.time_used;
    saved
}

fn game_entry(game: Summary) -> GameEntry {
    let mut entry = GameEntry::default();
    entry.players = [&game.players.black, &game.players.white].map(|name| safe_line(name));
    (entry.id, entry.played, entry.game) = (game.id.0, game.played, game.game);
    (entry.size, entry.moves, entry.result) = (game.size, game.moves, game.result);
    entry.elsewhere = game.in_use;
    entry
}

/// Adds mistakes to the problems that a player practises.
///
/// # Errors
///
/// If they can't be stored.
pub fn practise<'a>(
    store: &Store,
    mistakes: impl Iterator<Item = &'a Mistake>,
) -> Result<(), StoreError> {
    store.add_problems(None, &mistakes.map(problem_of_mistake).collect::<Vec<_>>())
}
