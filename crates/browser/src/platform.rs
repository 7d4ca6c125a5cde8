//! The page's clock, tabs and workers, for a session to use.

use std::time::Duration;

use ponnuki_activity::{BoardId, EngineJob, JobId, OfferedNet, Platform, Purpose};
use ponnuki_wire::Update;
use ponnuki_words::{self as words, Message};
use web_time::{Instant, SystemTime};

use crate::host::{self, json};

pub(crate) struct ThisBrowser {
    began: Instant,
}

impl ThisBrowser {
    pub(crate) fn new() -> Self {
        Self { began: Instant::now() }
    }
}

/// These jobs have a worker of their own, so that a game never waits for one to stop.
fn is_analysis(job: &EngineJob) -> bool {
    match job {
        EngineJob::Review { .. } | EngineJob::Analyse(_) => true,
        EngineJob::Appraise { purpose, .. } => *purpose != Purpose::Coach,
        _ => false,
    }
}

/// A page reaches no other host, so it fetches neither games nor published nets.
impl Platform for ThisBrowser {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn date(&self) -> i64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
    }

    fn send(&mut self, board: BoardId, update: Update) {
        host::send(board.0 as u32, &json(&update));
    }

    fn start_job(&mut self, id: JobId, job: EngineJob) {
        host::start_job(id.0 as u32, &json(&job), is_analysis(&job), false);
    }

    fn start_background_job(&mut self, id: JobId, job: EngineJob) {
        host::start_job(id.0 as u32, &json(&job), true, true);
    }

    fn cancel_job(&mut self, id: JobId) {
        host::cancel_job(id.0 as u32);
    }

    fn start_fetch(&mut self, _: &str) -> Result<(), Message> {
        Err(words::library::cannot_fetch())
    }

    fn stop_fetch(&mut self) {}

    fn net_to_offer(&mut self) -> Option<OfferedNet> {
        None
    }

    fn download_offered_net(&mut self) {}

    fn decline_nets(&mut self) -> Result<(), Message> {
        Ok(())
    }
}
