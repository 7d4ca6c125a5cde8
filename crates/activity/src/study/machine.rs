//! The state machine of a study: its editor, what is stored of it, its tree and its analysis.

use std::collections::BTreeSet;
use std::time::Duration;

use ponnuki_library::Region;
use ponnuki_records::NodeId;
use ponnuki_rules::{IllegalMove, Size};
use ponnuki_table::{Settings, Spot};
use ponnuki_wire::{AnalysisView, Edit, Lead, StudyCommand, StudyView, TreeChange};
use ponnuki_words::{self as words, Language, Message};

use super::editor::Editor;
use super::live_analysis::LiveAnalysis;
use super::outline::Outline;
use super::refusal::StudyRefusal;
use super::size_limit::SizeLimit;
use super::solver::LiveSolver;
use crate::job::{EngineJob, JobReport};

/// The place in a study is stored once it has stayed the same for this long.
const PLACE_DELAY: Duration = Duration::from_millis(500);
/// How soon a failed write is tried again.
const RETRY: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(crate) enum StudyInput {
    /// Only time has passed.
    Tick,
    Command(StudyCommand),
    Edit(Edit),
    /// Whether any board now wants the tree, and whether any wants analysis.
    Readers {
        tree: bool,
        analysis: bool,
    },
    /// Another board has asked for analysis, and must be told all of it.
    RestartAnalysis,
    /// From the job that was last started.
    Report(JobReport),
    /// Write at once all that isn't stored, since the study is about to be closed.
    Flush,
    /// The answer to [`StudyEffect::Store`]: the study's number.
    Stored(Result<u32, Message>),
}

/// What the study's runner must do, in order. `Store` is always the last effect of a step, and its
/// answer must be the next input.
#[derive(Debug)]
pub(crate) enum StudyEffect {
    /// Store these pages, each given as the index of its game and its number.
    Store(Vec<(usize, usize)>),
    StorePlace((usize, usize)),
    Show,
    ShowTree(TreeChange),
    ShowAnalysis(Box<AnalysisView>),
    ShowLeads(Vec<Lead>),
    /// Tell the boards that want analysis why they get none.
    AnalysisFailed(Message),
    /// Start a job, in place of any that is running for this study.
    StartJob(EngineJob),
    StopJob,
    Refuse(Message),
}

pub(crate) struct Study {
    editor: Editor,
    /// Its number in the store, once it is there.
    number: Option<u32>,
    /// The pages whose edits are not stored.
    changed: BTreeSet<(usize, usize)>,
    fault: Option<Message>,
    write_at: Duration,
    /// When the place is to be stored, if it has moved.
    place_due: Option<Duration>,
    needs_showing: bool,
    wants_tree: bool,
    wants_analysis: bool,
    /// The index of a game, and its tree as it was last sent.
    outline: Option<(usize, Outline)>,
    /// The nodes that have changed since then.
    not_in_outline: BTreeSet<NodeId>,
    analysis: LiveAnalysis,
    /// The solver, while it is turned on.
    solver: Option<LiveSolver>,
    /// The rectangle that searches and analysis keep to, with the board that it was drawn on.
    region: Option<(Size, Region)>,
    /// Whether its edits are never stored.
    is_scratch: bool,
    size_limit: Option<SizeLimit>,
}

impl Study {
    /// A study without a `number` is stored at its first edit.
    pub(crate) fn new(editor: Editor, number: Option<u32>) -> Self {
        Self {
            editor,
            number,
            changed: BTreeSet::new(),
            fault: None,
            write_at: Duration::ZERO,
            place_due: None,
            needs_showing: false,
            wants_tree: false,
            wants_analysis: false,
            outline: None,
            not_in_outline: BTreeSet::new(),
            analysis: LiveAnalysis::default(),
            solver: None,
            region: None,
            is_scratch: false,
            size_limit: None,
        }
    }

    /// The same, stored at its first step. That suits an upload, which has no file to go back to.
    pub(crate) fn stored_at_once(editor: Editor) -> Self {
        Self { changed: BTreeSet::from([(editor.game(), 0)]), ..Self::new(editor, None) }
    }

    /// The game on the board, at the same place, for somebody to try things in. It is never stored.
    pub(crate) fn scratch_copy(&self) -> Self {
        Self {
            is_scratch: true,
            wants_tree: true,
            ..Self::limited(self.editor.copy_of_game(), None)
        }
    }

    /// A study that can't grow past a limit, because it is on somebody else's machine.
    pub(crate) fn limited(editor: Editor, number: Option<u32>) -> Self {
        Self { size_limit: Some(SizeLimit::default()), ..Self::new(editor, number) }
    }

    pub(crate) fn editor(&self) -> &Editor {
        &self.editor
    }

    pub(crate) fn region(&self) -> Option<Region> {
        self.region
            .filter(|(size, _)| *size == self.editor.record().size())
            .map(|(_, region)| region)
    }

    pub(crate) fn number(&self) -> Option<u32> {
        self.number
    }

    /// Why edits that were shown are not stored, if there are any.
    pub(crate) fn unstored(&self) -> Option<&Message> {
        self.fault.as_ref()
    }

    /// The whole tree, for a board that begins to follow it after another has.
    pub(crate) fn whole_tree(&self) -> Option<TreeChange> {
        self.outline.as_ref().map(|(_, outline)| outline.whole())
    }

    pub(crate) fn view(&self, settings: &Settings, language: Language) -> StudyView {
        let mut view = self.editor.view(settings, language);
        view.id = self.number;
        view.region = self.region().map(|region| region.corners().map(Spot::from));
        let solver = self.solver.as_ref();
        view.solution =
            solver.map(|it| it.view(&self.editor, self.region(), &view.board, language));
        view.trouble =
            self.fault.clone().map(|cause| words::study::not_stored(cause).text(language));
        view
    }

    /// When it next needs a [`StudyInput::Tick`], if no other input comes first.
    pub(crate) fn wake_at(&self) -> Option<Duration> {
        if self.changed.is_empty() { self.place_due } else { Some(self.write_at) }
    }

    /// Handles one input. `now` is the time since any fixed moment, and never goes back.
    pub(crate) fn step(&mut self, now: Duration, input: StudyInput) -> Vec<StudyEffect> {
        let mut effects = Vec::new();
        match input {
            StudyInput::Tick => {}
            StudyInput::Command(StudyCommand::Region { corners }) => {
                let result = self.set_region(corners).map(|()| Vec::new());
                effects.extend(self.after_change(now, result));
            }
            StudyInput::Command(StudyCommand::Solve) => {
                self.solver = self.solver.is_none().then(LiveSolver::default);
                self.needs_showing = true;
                self.analysis.stop();
                effects.push(StudyEffect::StopJob);
            }
            StudyInput::Command(command) => {
                let moved = self.editor.obey(&command).map(|()| Vec::new());
                effects.extend(self.after_change(now, moved));
            }
            StudyInput::Edit(edit) => {
                let fits =
                    self.size_limit.as_mut().is_none_or(|it| it.allows(&edit, self.editor.games()));
                let edited = if fits { self.editor.edit(&edit) } else { Err(StudyRefusal::Full) };
                effects.extend(self.after_change(now, edited));
            }
            StudyInput::Readers { tree, analysis } => {
                (self.wants_tree, self.wants_analysis) = (tree, analysis)
            }
            StudyInput::RestartAnalysis => _ = self.analysis.stop(),
            StudyInput::Report(JobReport::Analysis(view)) => {
                self.analysis.set_lead(&view);
                effects.push(StudyEffect::ShowAnalysis(view));
            }
            StudyInput::Report(JobReport::Leads(leads)) => {
                self.analysis.add_leads(&leads);
                effects.push(StudyEffect::ShowLeads(self.analysis.leads(&self.editor)));
            }
            StudyInput::Report(JobReport::Solved(solution)) => {
                if let Some(solver) = &mut self.solver {
                    (solver.solution, self.needs_showing) = (Some(solution), true);
                }
            }
            StudyInput::Report(JobReport::Failed(fault)) => {
                effects.push(StudyEffect::AnalysisFailed(words::study::no_analysis(fault)));
            }
            StudyInput::Report(_) => {}
            StudyInput::Flush => {
                (self.write_at, self.place_due) = (now, self.place_due.and(Some(now)))
            }
            StudyInput::Stored(result) => {
                self.needs_showing |= result.as_ref().err() != self.fault.as_ref();
                self.fault = result.clone().err();
                match result {
                    Ok(number) => (self.number, self.changed) = (Some(number), BTreeSet::new()),
                    Err(_) => self.write_at = now + RETRY,
                }
            }
        }
        // An edit is shown only after its write, so that the view can say whether it is stored.
        if !self.changed.is_empty() && now >= self.write_at {
            effects.push(StudyEffect::Store(self.changed.iter().copied().collect()));
            return effects;
        }
        let place = (self.editor.game(), self.editor.node().index());
        if self.changed.is_empty() && self.place_due.take_if(|due| now >= *due).is_some() {
            effects.extend(self.number.map(|_| StudyEffect::StorePlace(place)));
        }
        effects.extend(std::mem::take(&mut self.needs_showing).then_some(StudyEffect::Show));
        effects.extend(self.tree_change().map(StudyEffect::ShowTree));
        effects.extend(self.direct_analysis());
        effects
    }

    fn set_region(&mut self, corners: Option<[Spot; 2]>) -> Result<(), StudyRefusal> {
        let size = self.editor.record().size();
        let between = |[one, other]: [Spot; 2]| {
            let (one, other) = one.on(size).zip(other.on(size)).ok_or(IllegalMove::OffBoard)?;
            Ok::<_, IllegalMove>((size, Region::between(one, other)))
        };
        self.region = corners.map(between).transpose()?;
        Ok(())
    }

    /// `result` holds the nodes that have changed. There are none if only the place has.
    fn after_change(
        &mut self,
        now: Duration,
        result: Result<Vec<NodeId>, StudyRefusal>,
    ) -> Option<StudyEffect> {
        let nodes = match result {
            Ok(nodes) => nodes,
            Err(refusal) => return Some(StudyEffect::Refuse(refusal.message())),
        };
        if !nodes.is_empty() && !self.is_scratch {
            self.changed.extend(nodes.iter().map(|node| (self.editor.game(), node.page())));
            self.write_at = now;
        }
        self.not_in_outline.extend(nodes);
        (self.needs_showing, self.place_due) = (true, Some(now + PLACE_DELAY));
        None
    }

    fn tree_change(&mut self) -> Option<TreeChange> {
        let (game, record) = (self.editor.game(), self.editor.record());
        let changed = std::mem::take(&mut self.not_in_outline);
        self.outline.take_if(|(outlined, _)| !self.wants_tree || *outlined != game);
        let change = match &mut self.outline {
            Some(_) if changed.is_empty() => return None,
            Some((_, outline)) => outline.update(record, &changed),
            None if self.wants_tree => self.outline.insert((game, Outline::of(record))).1.whole(),
            None => return None,
        };
        Some(change).filter(|change| *change != TreeChange::default())
    }

    fn direct_analysis(&mut self) -> Vec<StudyEffect> {
        // A study has one job at a time, and the analysis goes on once the solver has answered.
        let region = self.region();
        if let Some(solver) = &mut self.solver {
            let job = solver.new_job(&self.editor, region);
            if solver.solution.is_none() {
                self.analysis.stop();
                return Vec::from_iter(job.map(StudyEffect::StartJob));
            }
        }
        if !self.wants_analysis {
            return self.analysis.stop().then_some(StudyEffect::StopJob).into_iter().collect();
        }
        let Some(job) = self.analysis.new_job(&self.editor, region) else {
            return Vec::new();
        };
        vec![StudyEffect::StartJob(job), StudyEffect::ShowLeads(self.analysis.leads(&self.editor))]
    }
}
