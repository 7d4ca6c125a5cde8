//! Keeps the explorer in step with the study, and runs the jobs that it asks for.

use ponnuki_wire::ExplorerSource;

use super::audience::{Audience, JobOwner};
use super::results::adaptive_level;
use crate::library::{Explorer, StudyPlace};
use crate::storage::Storage;
use crate::study::Study;

#[derive(Default)]
pub(super) struct Exploration {
    pub explorer: Option<Explorer>,
    /// How many jobs its last answer has started.
    jobs: usize,
}

impl Exploration {
    pub(super) fn source(&self) -> Option<ExplorerSource> {
        self.explorer.as_ref().map(|explorer| explorer.source)
    }

    pub(super) fn switch_to(&mut self, source: Option<ExplorerSource>, audience: &mut Audience) {
        self.explorer = source.map(Explorer::new);
        self.stop_jobs(audience);
    }

    /// Looks the study's position up, if that has changed.
    pub(super) fn follow(
        &mut self,
        study: &Study,
        storage: &mut dyn Storage,
        audience: &mut Audience,
    ) {
        let Some(explorer) = &mut self.explorer else { return };
        let place = StudyPlace { position: study.editor().position(), region: study.region() };
        let rank = adaptive_level(storage).rank();
        let Some(jobs) = explorer.follow(place, storage.games(), rank) else { return };
        self.stop_jobs(audience);
        self.jobs = jobs.len();
        (0..).zip(jobs).for_each(|(index, job)| audience.start_job(JobOwner::Explorer(index), job));
    }

    fn stop_jobs(&mut self, audience: &mut Audience) {
        (0..std::mem::take(&mut self.jobs))
            .for_each(|index| audience.stop_job(JobOwner::Explorer(index)));
    }
}
