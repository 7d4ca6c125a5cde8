//! What a board sends to its room, and what it is sent.

use ponnuki_table::{Action, ClockView, Command, Options, Request, Spot, View};
use serde::{Deserialize, Serialize};

use crate::class::{ClassView, TeachCommand};
use crate::{
    AnalysisView, Choices, Controls, Edit, File, GameList, Lead, LearnCommand, LearnView, Library,
    LibraryCommand, LibraryWork, Preview, Question, Source, StudyCommand, StudyView, TreeChange,
};

/// What a board sends. Each is answered, after any updates that it causes, by one
/// [`Update::Done`] or [`Update::Refused`].
///
/// In JSON: `{"game": {"type": "pass"}}`, `{"study": {"type": "forward", "moves": 1}}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// A command for the game.
    Game(Request),
    /// A command for the study.
    Study(StudyCommand),
    /// A command for the lessons, the problems or a review.
    Learn(LearnCommand),
    /// Starts a game with other options. The one on the board stays stored.
    NewGame(Box<Options>),
    /// Whether this board wants [`Update::Thinking`].
    ShowThinking(bool),
    /// Whether this board counts a running clock down by itself, and so has no need of
    /// [`Update::Clocks`] every second.
    CountDown(bool),
    /// Changes the record in the study.
    Edit(Edit),
    /// Whether this board wants [`Update::Tree`].
    ShowTree(bool),
    /// Whether this board wants [`Update::Analysis`] and [`Update::Leads`], whenever a study is open.
    Analyse(bool),
    /// Puts something else on the board. What was there stays stored.
    Open(Source),
    /// Deletes the stored study with this number.
    DeleteStudy(u32),
    /// Asks something, and changes nothing.
    Ask(Question),
    /// Saves as [`Command::Save`] does, even over a file that is there.
    SaveOver {
        /// The file's name, or else the edition's usual one.
        file: Option<String>,
        /// The cursor, which an xgo save keeps.
        cursor: Option<Spot>,
    },
    /// A command for a club's teaching board.
    Teach(TeachCommand),
    /// A command for the library.
    Library(LibraryCommand),
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::Game(command.into())
    }
}

impl From<StudyCommand> for Input {
    fn from(command: StudyCommand) -> Self {
        Self::Study(command)
    }
}

impl From<LearnCommand> for Input {
    fn from(command: LearnCommand) -> Self {
        Self::Learn(command)
    }
}

impl From<LibraryCommand> for Input {
    fn from(command: LibraryCommand) -> Self {
        Self::Library(command)
    }
}

impl From<Edit> for Input {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

/// What a board is told. The first is always a whole view.
///
/// In JSON: `{"type": "game", "body": {...}}`, `{"type": "done"}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", content = "body", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Update {
    /// The game, whole. Any thinking that was shown is over.
    Game(Box<View>),
    /// The study, which is shown in place of the game.
    Study(Box<StudyView>),
    /// A lesson, a problem or a review, which is shown in place of both.
    Learn(Box<LearnView>),
    /// Black's clock and White's, whenever a face changes between views.
    Clocks([ClockView; 2]),
    /// The points that the computer is weighing, its favourite first.
    Thinking(Vec<Weighed>),
    /// How the study's tree has changed. It follows the view that the change led to.
    Tree(TreeChange),
    /// The engine's opinion of the study's position, as it grows.
    Analysis(Box<AnalysisView>),
    /// The lead along the study's chosen line, as far as it is known.
    Leads(Vec<Lead>),
    /// The answer to [`Question::Controls`].
    Controls(Box<Controls>),
    /// The answer to [`Question::Choices`].
    Choices(Box<Choices>),
    /// The answer to [`Question::Preview`].
    Preview(Box<Preview>),
    /// The answer to [`Question::Library`].
    Library(Library),
    /// The answer to [`Question::Export`].
    File(File),
    /// The answer to [`Question::Earlier`].
    Earlier(Box<View>),
    /// The answer to [`Question::Typed`].
    Typed(Typed),
    /// Something to tell the player, such as where a game was saved.
    Notice(String),
    /// Where a loaded game had its cursor.
    Cursor(Spot),
    /// This board's input needs a yes first. A refusal follows, for boards that can't ask.
    Confirm {
        /// What to ask the player.
        question: String,
        /// What to send if they say yes.
        yes: Box<Input>,
    },
    /// This board's input was carried out.
    Done,
    /// This board's input changed nothing, for this reason.
    Refused(String),
    /// Who is at a teaching board, whenever that changes.
    Class(ClassView),
    /// The answer to [`Question::Games`].
    Games(Box<GameList>),
    /// How an import, a fetch or the background reviews are going.
    LibraryWork(LibraryWork),
}

/// What a typed line asks the board to do.
///
/// In JSON: `{"type": "act", "body": "pass"}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", content = "body", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Typed {
    /// Move the cursor to this point, and select it.
    Point(Spot),
    /// Send this input, which holds a number, a point or a text from the line.
    Send(Input),
    /// Do what this action's key does.
    Act(Action),
    /// Show the board.
    Board,
}

/// A point that the computer is weighing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Weighed {
    /// Where.
    pub at: Spot,
    /// Its share of the computer's attention, from 0 to 1.
    pub weight: f32,
}

impl Weighed {
    /// A point with this share of the attention.
    pub fn new(at: Spot, weight: f32) -> Self {
        Self { at, weight }
    }
}
