//! The solver beside a study: which position it is reading, and what it has found.

use ponnuki_coach::describe_solution;
use ponnuki_engine::solve::{Outcome, Solution};
use ponnuki_library::Region;
use ponnuki_records::NodeId;
use ponnuki_table::{BoardView, Spot};
use ponnuki_wire::SolutionView;
use ponnuki_words::{Language, solve as words};

use super::editor::Editor;
use crate::job::EngineJob;

/// The positions, the node on the board and the region.
type Subject = (u64, NodeId, Option<Region>);

fn subject(editor: &Editor, region: Option<Region>) -> Option<Subject> {
    Some((editor.positions_version, editor.node(), region))
}

#[derive(Default)]
pub(super) struct LiveSolver {
    /// What the last job was about.
    subject: Option<Subject>,
    /// Its answer, once that has come.
    pub(super) solution: Option<Box<Solution>>,
}

impl LiveSolver {
    /// The job for what is on the board, unless the last job was about the same.
    pub(super) fn new_job(&mut self, editor: &Editor, region: Option<Region>) -> Option<EngineJob> {
        let subject = subject(editor, region);
        if self.subject == subject {
            return None;
        }
        *self = Self { subject, solution: None };
        let position = Box::new(editor.position().clone());
        Some(EngineJob::Solve { position, region: region.map(Region::points) })
    }

    pub(super) fn view(
        &self,
        editor: &Editor,
        region: Option<Region>,
        board: &BoardView,
        language: Language,
    ) -> SolutionView {
        let mut view = SolutionView::default();
        let Some(solution) =
            self.solution.as_ref().filter(|_| self.subject == subject(editor, region))
        else {
            (view.is_reading, view.answer) = (true, words::reading().text(language));
            return view;
        };
        let name = |at| board.name(Spot::from(at));
        let text = describe_solution(solution, editor.position().to_move(), name);
        [view.answer, view.details] = text.map(|message| message.text(language));
        if solution.outcome != Outcome::Settled {
            view.moves = solution.moves.iter().copied().map(Spot::from).collect();
            view.stake = solution.stake.iter().map(Spot::from).collect();
        }
        view
    }
}
