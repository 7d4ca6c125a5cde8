//! A session always has a game. In a club's lessons and at its teaching boards, nobody ever sees it.

use std::time::Duration;

use ponnuki_table::{Edition, Event, Mode, Settings, Table};
use ponnuki_words::{self as words, Message};

use super::writes::GameWithStorage;
use crate::game::{ComputerSettings, Game, Policy};
use crate::storage::{GameStorage, SavedGame};

/// A game in which nothing can happen, since the computer has no side and all who come are watchers.
pub(super) fn empty_game(computer: ComputerSettings) -> GameWithStorage {
    let mut settings = Settings::new(Edition::None);
    settings.mode = Mode::Manual;
    let machine =
        Game::resume(SavedGame::new(0, settings, Vec::new()), Policy::shared(false, &[]), computer);
    GameWithStorage { machine, storage: Box::new(Nowhere) }
}

struct Nowhere;

impl GameStorage for Nowhere {
    fn number(&self) -> Option<u32> {
        None
    }

    fn append(&mut self, _: &[Event], _: &Table) -> Result<Vec<Message>, Message> {
        Err(words::room::only_for_own_board())
    }

    fn note_time_used(&mut self, _: &Table, _: Duration) -> Result<(), Message> {
        Ok(())
    }
}
