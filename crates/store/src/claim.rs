use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::error::Fault;
use crate::{GameId, StoreError};

/// The sole right to play a game. It is a lock on a file, so that it can't outlive its process.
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
        // A copy that is listing the games holds each lock for a moment.
        for _ in 0..5 {
            // Where files can't be locked, the numbering of events still catches a second player.
            if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(Self { file, path });
            }
            thread::sleep(Duration::from_millis(10));
        }
        Err(StoreError::InUse(game).into())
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
