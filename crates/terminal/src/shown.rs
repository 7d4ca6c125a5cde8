use ponnuki_room::{Input, StudyCommand, StudyView};
use ponnuki_table::{Action, Command, Diagram, Edition, Phase, Request, Spot, View};

/// What a room is showing.
#[derive(Clone, Debug)]
pub(crate) enum Shown {
    Game(Box<View>),
    Study(Box<StudyView>),
}

impl Shown {
    pub(crate) fn game(&self) -> Option<&View> {
        match self {
            Self::Game(view) => Some(view),
            Self::Study(_) => None,
        }
    }

    pub(crate) fn is_in(&self, phase: Phase) -> bool {
        self.game().is_some_and(|view| view.phase == phase)
    }

    pub(crate) fn board(&self) -> &Diagram {
        match self {
            Self::Game(view) => &view.board,
            Self::Study(view) => &view.board,
        }
    }

    pub(crate) fn edition(&self) -> Edition {
        match self {
            Self::Game(view) => view.edition,
            Self::Study(view) => view.edition,
        }
    }

    pub(crate) fn allowed(&self) -> &[Action] {
        match self {
            Self::Game(view) => &view.allowed,
            Self::Study(view) => &view.allowed,
        }
    }

    pub(crate) fn allows(&self, action: Action) -> bool {
        self.allowed().contains(&action)
    }

    pub(crate) fn status(&self) -> &str {
        match self {
            Self::Game(view) => &view.status,
            Self::Study(view) => &view.status,
        }
    }

    /// What selecting a point sends. It names the move that was on show, so that a point chosen
    /// for one position is never played in the next.
    pub(crate) fn select(&self, at: Spot) -> Input {
        match self {
            Self::Game(view) => Input::Game(Request::at(Command::Select { at }, view.move_number)),
            Self::Study(_) => StudyCommand::Select { at }.into(),
        }
    }

    /// What an action sends, if it needs no point, number or text.
    pub(crate) fn input_for(action: Action) -> Option<Input> {
        action.command().map(Input::from).or(StudyCommand::for_action(action).map(Input::from))
    }
}

/// Whether there has been a move or a message between two views.
pub(crate) fn is_eventful(before: &View, after: &View) -> bool {
    after.move_number > before.move_number || after.messages != before.messages
}

/// A refusal, or any other clause, as a sentence.
pub(crate) fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let stop = if clause.ends_with(['.', '?', '!']) { "" } else { "." };
    first.chain(letters).chain(stop.chars()).collect()
}

/// Text that can't send escape codes or reorder a line, wherever its room is.
pub(crate) fn harmless(text: &str) -> String {
    let is_unsafe = |c: char| {
        c.is_control() && c != '\n'
            || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unsafe, "?")
}
