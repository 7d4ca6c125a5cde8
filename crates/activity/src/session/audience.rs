//! The boards that are connected, and the jobs that are running for them.

use std::collections::HashMap;

use ponnuki_table::Viewer;
use ponnuki_wire::{AnalysisView, Update};
use ponnuki_words::{Language, Message, nets, verbatim};

use crate::job::EngineJob;
use crate::platform::{BoardId, JobId, Platform};

#[derive(Clone, Copy)]
pub(super) struct Board {
    pub id: BoardId,
    pub viewer: Viewer,
    pub language: Language,
    pub counts_down: bool,
    pub wants_thinking: bool,
    pub wants_tree: bool,
    pub wants_analysis: bool,
    /// Whether it has left a teaching board's study for a copy of its own.
    pub is_wandering: bool,
}

/// Who sees a lesson or a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum PageOwner {
    /// It was opened at one's own board, and takes the game's place on every board.
    Everyone,
    /// It was opened from one seat of a shared game, which goes on for the others.
    Only(BoardId),
}

impl Board {
    /// A board that has asked for nothing yet.
    pub(super) fn new(id: BoardId, viewer: Viewer, language: Language) -> Self {
        let (counts_down, wants_thinking, wants_tree, wants_analysis, is_wandering) =
            Default::default();
        Self {
            id,
            viewer,
            language,
            counts_down,
            wants_thinking,
            wants_tree,
            wants_analysis,
            is_wandering,
        }
    }

    pub(super) fn page_owner(&self) -> PageOwner {
        if self.viewer == Viewer::Board { PageOwner::Everyone } else { PageOwner::Only(self.id) }
    }
}

/// The activity that a job works for. Each has one job at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum JobOwner {
    Game,
    Study,
    Page(PageOwner),
    /// The judging of one of the moves that a study's explorer lists.
    Explorer(usize),
    /// The review that the library is making.
    Background,
}

pub(super) struct Audience {
    pub platform: Box<dyn Platform>,
    pub boards: Vec<Board>,
    /// With each job, whether to cancel it once its answer is no longer wanted.
    jobs: HashMap<JobOwner, (JobId, bool)>,
    jobs_started: u64,
    /// The last notice, if no board was connected for it.
    unheard: Option<Message>,
}

impl Audience {
    pub(super) fn new(platform: Box<dyn Platform>) -> Self {
        Self { platform, boards: Vec::new(), jobs: HashMap::new(), jobs_started: 0, unheard: None }
    }

    pub(super) fn board(&mut self, id: BoardId) -> Option<&mut Board> {
        self.boards.iter_mut().find(|board| board.id == id)
    }

    /// Sends an update to each board that `wants` it.
    pub(super) fn send(&mut self, wants: impl Fn(&Board) -> bool, update: &Update) {
        for board in self.boards.iter().filter(|board| wants(board)) {
            self.platform.send(board.id, update.clone());
        }
    }

    /// Sends an analysis to the boards that have asked for it.
    pub(super) fn show_analysis(&mut self, view: &AnalysisView) {
        for board in self.boards.iter().filter(|board| board.wants_analysis) {
            let mut view = Box::new(view.clone());
            view.analyst = analyst_name(&view.analyst).text(board.language);
            self.platform.send(board.id, Update::Analysis(view));
        }
    }

    /// Sends a sentence, which each board gets in its own language.
    pub(super) fn notify(&mut self, wants: impl Fn(&Board) -> bool, notice: &Message) {
        self.unheard = self.boards.is_empty().then(|| notice.clone());
        for board in self.boards.iter().filter(|board| wants(board)) {
            self.platform.send(board.id, Update::Notice(notice.text(board.language)));
        }
    }

    pub(super) fn notify_all(&mut self, notice: &Message) {
        self.notify(|_| true, notice);
    }

    pub(super) fn tell_unheard(&mut self) {
        if let Some(notice) = self.unheard.take() {
            self.notify_all(&notice);
        }
    }

    pub(super) fn start_job(&mut self, owner: JobOwner, job: EngineJob) {
        self.stop_job(owner);
        self.jobs_started += 1;
        let id = JobId(self.jobs_started);
        // Whatever job comes next needs the net that is being loaded.
        self.jobs.insert(owner, (id, !matches!(job, EngineJob::Prepare)));
        match owner {
            JobOwner::Background => self.platform.start_background_job(id, job),
            _ => self.platform.start_job(id, job),
        }
    }

    pub(super) fn stop_job(&mut self, owner: JobOwner) {
        if let Some((id, true)) = self.jobs.remove(&owner) {
            self.platform.cancel_job(id);
        }
    }

    /// Who still wants this job's reports, if anyone does.
    pub(super) fn owner_of(&self, job: JobId) -> Option<JobOwner> {
        self.jobs.iter().find(|(_, (id, _))| *id == job).map(|(&owner, _)| owner)
    }
}

/// An analyst's name, which jobs report and reviews store in English. A program's stays as it is.
pub(super) fn analyst_name(name: &str) -> Message {
    match name.strip_prefix("the ").and_then(|rest| rest.strip_suffix(" net")) {
        Some("built-in") => nets::built_in(),
        Some(net) => nets::named(net),
        None => verbatim(name),
    }
}
