//! The coach, who looks at each of a person's moves before the computer may answer it.

use ponnuki_coach::{Appraisal, Grade};
use ponnuki_table::{Action, BoardView, Phase, Table, Viewer};
use ponnuki_words::{self as words, Message};

use crate::job::{EngineJob, Purpose};

#[derive(Default)]
pub(super) struct Coach {
    pub is_on: bool,
    state: State,
}

#[derive(Default)]
enum State {
    #[default]
    Quiet,
    Looking,
    Warning(Message),
}

impl Coach {
    /// Whether it is on, in a game that allows it.
    pub(super) fn is_at_work(&self, table: &Table) -> bool {
        self.is_on && table.permit(Viewer::Board, Action::Coach).is_ok()
    }

    /// The job that judges the move that a person has just played.
    pub(super) fn look(&mut self, table: &Table) -> Option<EngineJob> {
        let is_wanted = self.is_at_work(table) && table.phase() == Phase::Playing;
        let mut position = Box::new(table.position().filter(|_| is_wanted)?.clone());
        let played = position.undo()?.play;
        self.state = State::Looking;
        Some(EngineJob::Appraise { purpose: Purpose::Coach, position, played })
    }

    pub(super) fn is_looking(&self) -> bool {
        matches!(self.state, State::Looking)
    }

    /// Takes the job's answer, or `None` if it has failed.
    pub(super) fn hear(&mut self, table: &Table, appraisal: Option<&Appraisal>) {
        let board = table.arrangement().board;
        self.state = match appraisal.filter(|it| Grade::of(it, board.size()) == Grade::Blunder) {
            Some(appraisal) => {
                let board = BoardView::new(&board, table.settings().column_i);
                State::Warning(words::game::coach_says(appraisal.explanation_message(&board)))
            }
            None => State::Quiet,
        };
    }

    pub(super) fn warning(&self) -> Option<&Message> {
        if let State::Warning(warning) = &self.state { Some(warning) } else { None }
    }

    /// Whether the computer may move.
    pub(super) fn is_quiet(&self) -> bool {
        matches!(self.state, State::Quiet)
    }

    pub(super) fn be_quiet(&mut self) {
        self.state = State::Quiet;
    }
}
