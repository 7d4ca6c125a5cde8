use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::error::Fault;
use crate::{GameId, StoreError};

/// The sole right to play a game. It is a lock on a file, so it ends with its process, however that ends.
#[derive(Debug)]
pub(crate) struct Claim {
    file: File,
    path: PathBuf,
}

impl Claim {
    pub(crate) fn take(database: &Path, game: GameId) -> Result<Self, Fault> {
        let path = lock_file(database, game);
        fs::create_dir_all(path.parent().unwrap_or(database))?;
        let file = File::create(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(game).into()),
            // Where files can't be locked, the numbering of events still catches a second player.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { file, path }),
        }
    }

    pub(crate) fn is_taken(database: &Path, game: GameId) -> bool {
        File::open(lock_file(database, game)).is_ok_and(|file| {
            let taken = matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
            _ = file.unlock();
            taken
        })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
        // Closing alone would leave it locked while a child that is starting up shares the file.
        _ = self.file.unlock();
    }
}

fn lock_file(database: &Path, game: GameId) -> PathBuf {
    database.with_file_name("playing").join(game.to_string())
}
