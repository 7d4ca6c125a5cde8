//! What a study is asked, and what it shows.

use ponnuki_table::{Action, BoardView, Edition, Side, Spot};
use serde::{Deserialize, Serialize};

use crate::{ExplorerSource, ExplorerView, SolutionView};

/// What a key or a click asks of a study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum StudyCommand {
    /// Goes on along the chosen line by so many `moves`, or as far as it goes.
    Forward { moves: usize },
    /// Goes back by so many `moves`, or to the start.
    Back { moves: usize },
    /// Goes to the move with this `number` in the chosen line.
    ToMove { number: usize },
    /// Goes to the [`StudyView::node`] with this number.
    ToNode { node: usize },
    /// Follows the variation that plays `at` this point.
    Select { at: Spot },
    /// Chooses the next of the variations ahead, or else changes to the next beside this one.
    NextVariation,
    /// The same, the other way.
    PreviousVariation,
    /// Opens the next game of a collection.
    NextGame,
    /// Opens the one before.
    PreviousGame,
    /// Starts a game from this position.
    PlayFromHere,
    /// Goes back to the game on the board.
    Close,
    /// Keeps searches and analysis to the rectangle between two `corners`, or with none frees them.
    Region { corners: Option<[Spot; 2]> },
    /// Looks each position up in this `source` from now on, or stops if it was doing so.
    Explore { source: ExplorerSource },
    /// Lists this `page` of the games that were found, counted from 1.
    ListFound { page: usize },
    /// Opens the game with this `id` at the move where it was found.
    OpenFound { id: u32 },
    /// Adds the known sequences that go on from here to the player's problems, and opens them.
    Practise,
    /// Guesses the moves of the chosen line from here.
    Guess,
    /// Solves each position from now on, or stops if it was doing so.
    Solve,
}

impl StudyCommand {
    /// The command that an action sends in a study, if it needs no point.
    pub fn for_action(action: Action) -> Option<Self> {
        const STRIDE: usize = 10;
        // No record is this deep, and JavaScript holds the number exactly.
        const ALL: usize = u32::MAX as usize;
        Some(match action {
            Action::Forward => Self::Forward { moves: 1 },
            Action::Back => Self::Back { moves: 1 },
            Action::FastForward => Self::Forward { moves: STRIDE },
            Action::FastBack => Self::Back { moves: STRIDE },
            Action::ToEnd => Self::Forward { moves: ALL },
            Action::ToStart => Self::Back { moves: ALL },
            Action::NextVariation => Self::NextVariation,
            Action::PreviousVariation => Self::PreviousVariation,
            Action::NextGame => Self::NextGame,
            Action::PreviousGame => Self::PreviousGame,
            Action::PlayFromHere => Self::PlayFromHere,
            Action::CloseStudy => Self::Close,
            Action::Search => Self::Explore { source: ExplorerSource::Library },
            Action::Openings => Self::Explore { source: ExplorerSource::Openings },
            Action::Practise => Self::Practise,
            Action::Guess => Self::Guess,
            _ => return None,
        })
    }
}

/// One node of a record. Its texts hold no control characters, but for a comment's line ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StudyView {
    /// Chooses the keys and the colours.
    pub edition: Edition,
    /// The board, komi and handicap in a line.
    pub terms: String,
    /// The game's name, event, date and result, as far as the record gives them.
    pub facts: Vec<String>,
    /// Black, then White.
    pub players: [StudyPlayer; 2],
    /// The labels, star points and stones.
    pub board: BoardView,
    /// The node's number in its record.
    pub node: usize,
    /// How many moves lead here.
    pub move_number: usize,
    /// How many the chosen line has in all.
    pub line_length: usize,
    /// Where this node's move was played.
    pub last_move: Option<Spot>,
    /// Whose turn it is.
    pub to_move: Side,
    /// The comment, or nothing.
    pub comment: String,
    /// The shapes and labels.
    pub marks: Vec<Markup>,
    /// The variations from here, the main line first.
    pub variations: Vec<Variation>,
    /// Which game of the file this is, from 1.
    pub game: usize,
    /// How many the file has.
    pub games: usize,
    /// Where we are, in a sentence.
    pub status: String,
    /// What was wrong with the file or this game.
    pub warnings: Vec<String>,
    /// What may be done.
    pub allowed: Vec<Action>,
    /// The study's name.
    pub title: String,
    /// Its number in the store, once it is there.
    pub id: Option<u32>,
    /// The last node of the chosen line.
    pub line_end: usize,
    /// The node's own comment, which [`Edit::Comment`](crate::Edit::Comment) replaces.
    pub own_comment: String,
    /// The stones that were played as moves, each with its number.
    pub numbers: Vec<Numbered>,
    /// The game's information, blank pieces included.
    pub info: Vec<InfoField>,
    /// Whether there is an edit to take back.
    pub can_undo: bool,
    /// Whether there is an edit to redo.
    pub can_redo: bool,
    /// A fault that lasts, such as a full disk.
    pub trouble: Option<String>,
    /// Whether this is the start of the record.
    #[serde(default)]
    pub at_start: bool,
    /// The top left and bottom right corners of the rectangle that searches and analysis keep to.
    #[serde(default)]
    pub region: Option<[Spot; 2]>,
    /// What others have played here, while that is asked for.
    #[serde(default)]
    pub explorer: Option<ExplorerView>,
    /// The solver's answer, while that is asked for.
    #[serde(default)]
    pub solution: Option<SolutionView>,
}

impl StudyView {
    /// A view whose other fields are still empty.
    pub fn new(
        edition: Edition,
        players: [StudyPlayer; 2],
        board: BoardView,
        to_move: Side,
    ) -> Self {
        Self {
            edition,
            terms: String::new(),
            facts: Vec::new(),
            players,
            board,
            node: 0,
            move_number: 0,
            line_length: 0,
            last_move: None,
            to_move,
            comment: String::new(),
            marks: Vec::new(),
            variations: Vec::new(),
            game: 0,
            games: 0,
            status: String::new(),
            warnings: Vec::new(),
            allowed: Vec::new(),
            title: String::new(),
            id: None,
            line_end: 0,
            own_comment: String::new(),
            numbers: Vec::new(),
            info: Vec::new(),
            can_undo: false,
            can_redo: false,
            trouble: None,
            at_start: false,
            region: None,
            explorer: None,
            solution: None,
        }
    }
}

/// A stone with the number of its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Numbered {
    /// Where.
    pub at: Spot,
    /// Its number, which the record may have set.
    pub number: usize,
}

impl Numbered {
    /// A stone with this number.
    pub fn new(at: Spot, number: usize) -> Self {
        Self { at, number }
    }
}

/// One side of a recorded game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StudyPlayer {
    /// The colour.
    pub side: Side,
    /// The name and rank, or nothing.
    pub name: String,
    /// The stones captured so far.
    pub prisoners: usize,
}

impl StudyPlayer {
    /// A side with this name and these prisoners.
    pub fn new(side: Side, name: String, prisoners: usize) -> Self {
        Self { side, name, prisoners }
    }
}

/// Something drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Markup {
    /// Where.
    pub at: Spot,
    /// What.
    pub shape: Shape,
}

impl Markup {
    /// A shape on a point.
    pub fn new(at: Spot, shape: Shape) -> Self {
        Self { at, shape }
    }
}

/// What can be drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the shape that it names")]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Cross,
    Territory(Side),
    Label(String),
}

/// One of the variations that follow a node.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Variation {
    /// Its first node.
    pub node: usize,
    /// Where it plays.
    pub at: Option<Spot>,
    /// `White D4`, `Black passes` or `no move`.
    pub text: String,
    /// Whether going forward takes it.
    pub chosen: bool,
}

/// One piece of a game's information.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct InfoField {
    /// Its name in SGF, such as `PB`.
    pub property: String,
    /// Its name for people.
    pub label: String,
    /// What the record says, or nothing.
    pub text: String,
}
