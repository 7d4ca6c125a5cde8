use ponnuki_table::{Action, BoardView, Command, Edition, Phase, Request, Spot, View};

use crate::{Input, LearnCommand, LearnView, Source, StudyCommand, StudyView, Update};

/// The view that a board is showing: a game, a study or a lesson.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub enum Shown {
    Game(Box<View>),
    Study(Box<StudyView>),
    Learn(Box<LearnView>),
}

impl Shown {
    /// The view that an update holds, or else the update itself.
    pub fn of(update: Update) -> Result<Self, Update> {
        match update {
            Update::Game(view) => Ok(Self::Game(view)),
            Update::Study(view) => Ok(Self::Study(view)),
            Update::Learn(view) => Ok(Self::Learn(view)),
            other => Err(other),
        }
    }

    pub fn is_study(&self) -> bool {
        matches!(self, Self::Study(_))
    }

    pub fn lesson(&self) -> Option<&LearnView> {
        match self {
            Self::Learn(view) => Some(view),
            _ => None,
        }
    }

    pub fn game(&self) -> Option<&View> {
        match self {
            Self::Game(view) => Some(view),
            _ => None,
        }
    }

    pub fn is_in(&self, phase: Phase) -> bool {
        self.game().is_some_and(|view| view.phase == phase)
    }

    pub fn board(&self) -> &BoardView {
        match self {
            Self::Game(view) => &view.board,
            Self::Study(view) => &view.board,
            Self::Learn(view) => &view.board,
        }
    }

    pub fn edition(&self) -> Edition {
        match self {
            Self::Game(view) => view.edition,
            Self::Study(view) => view.edition,
            Self::Learn(view) => view.edition,
        }
    }

    pub fn allowed(&self) -> &[Action] {
        match self {
            Self::Game(view) => &view.allowed,
            Self::Study(view) => &view.allowed,
            Self::Learn(view) => &view.allowed,
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        self.allowed().contains(&action)
    }

    /// The top left and the bottom right of the part of the board that is shown.
    pub fn corners(&self) -> [Spot; 2] {
        let board = self.board();
        let last = |lines: usize| lines.saturating_sub(1) as u8;
        let end = Spot { x: last(board.columns.len()), y: last(board.rows.len()) };
        // The view may come from another machine, so its crop is checked.
        let fits = |[first, last]: &[Spot; 2]| {
            (first.x..=end.x).contains(&last.x) && (first.y..=end.y).contains(&last.y)
        };
        self.lesson().and_then(|view| view.crop).filter(fits).unwrap_or([Spot::default(), end])
    }

    /// What selecting a point sends.
    pub fn select(&self, at: Spot) -> Input {
        match self {
            Self::Game(_) => self.command(Command::Select { at }),
            Self::Study(_) => StudyCommand::Select { at }.into(),
            Self::Learn(_) => LearnCommand::Select { at }.into(),
        }
    }

    /// What an action sends, if it needs no point, number or text.
    pub fn input_for(&self, action: Action) -> Option<Input> {
        if action == Action::Library {
            return Some(Input::Open(Source::Games));
        }
        if self.lesson().is_some() && !action.is_boards_own() {
            return Some(LearnCommand::Act { action }.into());
        }
        let command = action.command().map(|command| self.command(command));
        command.or(StudyCommand::for_action(action).map(Input::from))
    }

    /// In a game, a move is tied to this view, so that it is never played in a later position.
    fn command(&self, command: Command) -> Input {
        match self {
            Self::Game(view) => Input::Game(Request::seeing(command, view)),
            _ => command.into(),
        }
    }
}
