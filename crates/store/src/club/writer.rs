//! Group commit: one thread writes all that is waiting in one transaction, and then answers.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use rusqlite::Connection;

use crate::error::Fault;
use crate::{Store, StoreError};

const LARGEST_BATCH: usize = 512;

trait Job: Send {
    /// It may be called again, if the transaction that it was in has been rolled back.
    fn attempt(&mut self, database: &Connection) -> Result<(), Fault>;
    fn answer(self: Box<Self>, committed: Result<(), StoreError>);
}

struct Work<F, T> {
    work: F,
    value: Option<T>,
    asker: Sender<Result<T, StoreError>>,
}

impl<F: Fn(&Connection) -> Result<T, Fault> + Send, T: Send> Job for Work<F, T> {
    fn attempt(&mut self, database: &Connection) -> Result<(), Fault> {
        self.value = Some((self.work)(database)?);
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Result<(), StoreError>) {
        let Self { value, asker, .. } = *self;
        _ = asker.send(committed.and(value.ok_or(StoreError::Busy)));
    }
}

type Queue = Sender<Box<dyn Job>>;

#[derive(Debug)]
pub(super) struct Writer {
    store: Store,
    running: Option<(Queue, JoinHandle<()>)>,
    pub(super) is_failing: AtomicBool,
}

impl Writer {
    pub(super) fn start(store: Store) -> Self {
        let (give, jobs) = mpsc::channel();
        let its_store = store.clone();
        let running = Some((give, thread::spawn(move || serve(&its_store, &jobs))));
        Self { store, running, is_failing: AtomicBool::new(false) }
    }

    /// Reads through the connection that writes.
    pub(super) fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.store.read(work)
    }

    /// Once this returns, all of the work is on the disk, or none of it.
    pub(super) fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (asker, answer) = mpsc::channel();
        if let Some((give, _)) = &self.running {
            _ = give.send(Box::new(Work { work, value: None, asker }));
        }
        let outcome = answer.recv().unwrap_or(Err(StoreError::Busy));
        self.is_failing.store(outcome.is_err(), Ordering::Relaxed);
        outcome
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((give, thread)) = self.running.take() {
            drop(give);
            _ = thread.join();
        }
    }
}

fn serve(store: &Store, jobs: &Receiver<Box<dyn Job>>) {
    while let Ok(first) = jobs.recv() {
        let mut batch: Vec<_> =
            [first].into_iter().chain(jobs.try_iter()).take(LARGEST_BATCH).collect();
        match store.write(|database| batch.iter_mut().try_for_each(|job| job.attempt(database))) {
            Ok(()) => batch.into_iter().for_each(|job| job.answer(Ok(()))),
            Err(StoreError::Busy) => {
                batch.into_iter().for_each(|job| job.answer(Err(StoreError::Busy)));
            }
            // One job's fault must not be the others'.
            Err(_) => batch.into_iter().for_each(|mut job| {
                let committed = store.write(|database| job.attempt(database));
                job.answer(committed);
            }),
        }
    }
}
