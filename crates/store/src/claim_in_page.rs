use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::error::Fault;
use crate::{GameId, StoreError};

/// The sole right to play a game. In a page only one worker has the database, so it needs no file.
#[derive(Debug)]
pub(crate) struct Claim(GameId);

fn taken() -> MutexGuard<'static, BTreeSet<GameId>> {
    static TAKEN: Mutex<BTreeSet<GameId>> = Mutex::new(BTreeSet::new());
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Claim {
    pub(crate) fn take(_database: &Path, game: GameId) -> Result<Self, Fault> {
        if taken().insert(game) { Ok(Self(game)) } else { Err(StoreError::InUse(game).into()) }
    }

    pub(crate) fn is_taken(_database: &Path, game: GameId) -> bool {
        taken().contains(&game)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        taken().remove(&self.0);
    }
}
