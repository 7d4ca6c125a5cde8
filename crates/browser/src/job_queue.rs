//! An engine's worker. It can't be told anything while it computes, so it works in slices, and its
//! script reads the room's messages between them.

use std::collections::VecDeque;
use std::time::Duration;

use ponnuki_activity::{EngineJob, JobRunner, RunningJob};
use ponnuki_engine::{Analyst, Cancel, Engine, RepeatableSearch};
use wasm_bindgen::prelude::wasm_bindgen;
use web_time::Instant;

use crate::computer::{ChosenNet, PageComputer};
use crate::host::{self, json};

const SLICE: Duration = Duration::from_millis(150);

struct OpenJob {
    id: u32,
    is_background: bool,
    running: RunningJob,
}

/// The jobs of one worker. Their reports go to `host`.
#[wasm_bindgen]
pub struct JobQueue {
    runner: JobRunner,
    jobs: VecDeque<OpenJob>,
}

#[wasm_bindgen]
impl JobQueue {
    /// Its engine has the net in this file, or else the built-in one. It fails if that is no net.
    #[wasm_bindgen(constructor)]
    pub fn new(net: Option<Vec<u8>>, seed: u32) -> Result<Self, String> {
        let computer = PageComputer::new(ChosenNet::read(net)?, seed.into());
        Ok(Self { runner: JobRunner::new(Box::new(computer)), jobs: VecDeque::new() })
    }

    /// Adds an [`EngineJob`]. One in the background runs only while no other waits.
    pub fn start(&mut self, id: u32, job: &str, is_background: bool) -> Result<(), String> {
        let job: EngineJob = serde_json::from_str(job).map_err(|error| error.to_string())?;
        self.jobs.push_back(OpenJob { id, is_background, running: job.into() });
        self.jobs.make_contiguous().sort_by_key(|job| job.is_background);
        Ok(())
    }

    /// Drops a job, if it isn't over.
    pub fn cancel(&mut self, id: u32) {
        self.jobs.retain(|job| job.id != id);
    }

    /// Works for a slice of time, and says whether more is left to do.
    pub fn work(&mut self) -> bool {
        let began = Instant::now();
        while began.elapsed() < SLICE
            && let Some(OpenJob { id, running, .. }) = self.jobs.front_mut()
        {
            let tell = |report| host::report(*id, &json(&report));
            if self.runner.run(running, Some(SLICE), &Cancel::new(), &tell) {
                host::end_job(*id);
                self.jobs.pop_front();
            }
        }
        !self.jobs.is_empty()
    }
}

/// Makes a share of a review's searches for another worker.
#[wasm_bindgen]
pub struct Helper(Engine);

#[wasm_bindgen]
impl Helper {
    /// The `net` is the one that its [`JobQueue`] was given.
    #[wasm_bindgen(constructor)]
    pub fn new(net: Option<Vec<u8>>) -> Result<Self, String> {
        Ok(Self(ChosenNet::read(net)?.engine(0)))
    }

    /// Gives an analysis for each search.
    pub fn analyse(&mut self, searches: &str) -> Result<String, String> {
        let searches: Vec<RepeatableSearch> =
            serde_json::from_str(searches).map_err(|error| error.to_string())?;
        Ok(json(&self.0.try_analyse_each(&searches, &Cancel::new())))
    }
}
