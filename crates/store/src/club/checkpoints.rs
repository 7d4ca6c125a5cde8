//! Copies the write-ahead log into the database on a thread of its own.
//!
//! SQLite would otherwise do so at the end of a write, and every move would wait for that.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::{Store, StoreError};

const BETWEEN_CHECKPOINTS: Duration = Duration::from_millis(100);
/// The log can start again only after a checkpoint during which nothing was written. A club that is
/// never still gets one from its writer, with little left to copy, once the log has so many pages.
const MOST_PAGES: u32 = 30_000;

/// Dropping it ends the thread.
#[derive(Debug)]
pub(super) struct Checkpoints(Option<(Sender<()>, JoinHandle<()>)>);

impl Checkpoints {
    /// Takes the work over from the `writer`. It needs a connection of its `own`.
    pub(super) fn start(writer: &Store, own: Store) -> Result<Self, StoreError> {
        writer.read(|database| {
            Ok(database.pragma_update(None, "wal_autocheckpoint", MOST_PAGES)?)
        })?;
        let (stop, stopped) = mpsc::channel();
        Ok(Self(Some((stop, thread::spawn(move || run(&own, &stopped))))))
    }
}

fn run(store: &Store, stopped: &Receiver<()>) {
    while stopped.recv_timeout(BETWEEN_CHECKPOINTS) == Err(RecvTimeoutError::Timeout) {
        // One that fails loses nothing, since the log stays until another succeeds.
        _ = store.checkpoint();
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}
