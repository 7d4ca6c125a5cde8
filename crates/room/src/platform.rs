//! This machine's clocks and threads, and the way to each board, for a session to use.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use ponnuki_activity::{BoardId, Computer, EngineJob, JobId, OfferedNet, Platform, SessionInput};
use ponnuki_store::PublishedNet;
use ponnuki_wire::Update;
use ponnuki_words::{Message, safe_line, verbatim};

use crate::downloader::NetDownloader;
use crate::engine_queue::EngineQueue;
use crate::engine_thread::{EngineThread, Post, Priority};
use crate::fetcher::{Fetch, GameFetcher};

/// Hands an update to a board, and says whether the board is still there.
pub(crate) type Deliver = Box<dyn FnMut(Update) -> bool + Send>;

/// The way to each board. Only the thread that is running the room takes the lock.
#[derive(Clone, Default)]
pub(crate) struct Boards(Arc<Mutex<HashMap<BoardId, Deliver>>>);

impl Boards {
    pub(crate) fn lock(&self) -> MutexGuard<'_, HashMap<BoardId, Deliver>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct ThisMachine {
    began: Instant,
    boards: Boards,
    engine: EngineThread,
    downloader: Option<Arc<dyn NetDownloader>>,
    offered_net: Option<PublishedNet>,
    fetcher: Option<GameFetcher>,
    fetch: Option<Fetch>,
    post: Post,
}

impl ThisMachine {
    pub(crate) fn new(
        boards: Boards,
        computer: Box<dyn Computer>,
        queue: Option<EngineQueue>,
        downloader: Option<Arc<dyn NetDownloader>>,
        post: Post,
    ) -> Self {
        let engine = EngineThread::new(computer, queue, post.clone());
        Self {
            began: Instant::now(),
            boards,
            engine,
            downloader,
            offered_net: None,
            fetcher: None,
            fetch: None,
            post,
        }
    }

    pub(crate) fn fetching_with(self, fetcher: Option<GameFetcher>) -> Self {
        Self { fetcher, ..self }
    }
}

impl Platform for ThisMachine {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn date(&self) -> i64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
    }

    fn send(&mut self, board: BoardId, update: Update) {
        let mut boards = self.boards.lock();
        if boards.get_mut(&board).is_some_and(|deliver| !deliver(update)) {
            boards.remove(&board);
            (self.post)(SessionInput::Leave(board));
        }
    }

    fn start_job(&mut self, id: JobId, job: EngineJob) {
        self.engine.start(id, job, Priority::Normal);
    }

    fn start_background_job(&mut self, id: JobId, job: EngineJob) {
        self.engine.start(id, job, Priority::Background);
    }

    fn start_fetch(&mut self, name: &str) -> Result<(), Message> {
        let fetcher = self.fetcher.ok_or_else(ponnuki_words::library::cannot_fetch)?;
        self.fetch = Some(Fetch::start(fetcher, name.to_owned(), self.post.clone()));
        Ok(())
    }

    fn stop_fetch(&mut self) {
        self.fetch = None;
    }

    fn cancel_job(&mut self, id: JobId) {
        self.engine.cancel(id);
    }

    fn net_to_offer(&mut self) -> Option<OfferedNet> {
        // The session makes one offer at most, so the first net is the one to download.
        let net = self.offered_net.or_else(|| self.downloader.as_ref()?.net_to_offer())?;
        self.offered_net = Some(net);
        Some(OfferedNet { name: net.name, megabytes: net.megabytes, licence: net.licence })
    }

    fn download_offered_net(&mut self) {
        let Some((downloader, net)) = self.downloader.clone().zip(self.offered_net) else { return };
        let post = self.post.clone();
        thread::spawn(move || {
            let mut progress = |done| post(SessionInput::DownloadProgress(done));
            post(SessionInput::DownloadEnded(
                downloader.download(&net, &mut progress).map_err(fault),
            ));
        });
    }

    fn decline_nets(&mut self) -> Result<(), Message> {
        self.downloader.as_ref().map_or(Ok(()), |downloader| downloader.decline().map_err(fault))
    }
}

fn fault(text: String) -> Message {
    verbatim(safe_line(&text))
}
