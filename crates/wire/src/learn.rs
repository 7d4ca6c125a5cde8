//! What a learner asks, and is shown: the contents, an exercise or a review, all in one shape.

use ponnuki_table::{Action, BoardView, Edition, Side, Spot};
use serde::{Deserialize, Serialize};

use crate::{File, Markup};

/// What a key or a click asks of the lessons, the problems or a review.
///
/// In JSON: `{"type": "act", "action": "hint"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum LearnCommand {
    /// Plays `at` a point, or picks it out.
    Select { at: Spot },
    /// Does one `action` of those that the view allows.
    Act { action: Action },
    /// Opens the entry with this `number`, from 1.
    Choose { number: usize },
    /// Goes to the step, the problem or the move with this `number`.
    GoTo { number: usize },
    /// Adds the problems in a `file`, which may be a zip archive, to the player's own.
    Import { file: File },
    /// Removes one `collection` of those, and the progress in it.
    Remove { collection: String },
    /// Asks for a PDF of `count` problems of the entry with this `number`. Those of a set or a
    /// collection begin with its `first`, counted from 1.
    Sheet { number: usize, first: usize, count: usize },
}

/// One page. Its texts hold no control characters but line ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LearnView {
    /// Chooses the keys and the colours.
    pub edition: Edition,
    /// What kind of page it is.
    pub page: Page,
    /// Its heading.
    pub title: String,
    /// Where we are, such as `Step 2 of 5`.
    pub place: String,
    /// The labels, star points and stones.
    pub board: BoardView,
    /// The top left and the bottom right of the part of it to show, unless that is all.
    #[serde(default)]
    pub crop: Option<[Spot; 2]>,
    /// The shapes, and the numbers of a sequence.
    pub marks: Vec<Markup>,
    /// The last stone.
    pub last_move: Option<Spot>,
    /// The stone that selecting an empty point would put there.
    pub ghost: Option<Side>,
    /// What there is to read.
    pub text: Vec<String>,
    /// What was said to the last move, or nothing.
    pub answer: String,
    /// Whether the exercise is solved or failed, once it is either.
    pub solved: Option<bool>,
    /// Black's lead after each move of a game under review.
    pub leads: Vec<f32>,
    /// How good each of its moves was, once the review is done.
    #[serde(default)]
    pub grades: Vec<MoveGrade>,
    /// Whether the last stone is one that the player has tried in place of the game's.
    #[serde(default)]
    pub is_try: bool,
    /// The move of that game that is on the board.
    pub move_number: usize,
    /// How much of the engine's work is done, from 0 to 1, while it has any.
    pub progress: Option<f32>,
    /// What there is to choose from.
    pub entries: Vec<Entry>,
    /// Each problem that the last import left out, with the cause.
    #[serde(default)]
    pub left_out: Vec<String>,
    /// The buttons, the one to press first.
    pub buttons: Vec<Offer>,
    /// Their actions, and any others that may be done.
    pub allowed: Vec<Action>,
    /// A fault that lasts, such as a full disk.
    pub trouble: Option<String>,
    /// The net or the program that makes a review, once it has begun.
    pub analyst: Option<String>,
    /// The offer of a stronger net, on a review's page.
    pub net_offer: Option<NetOfferView>,
}

impl LearnView {
    /// A page whose other fields are still empty.
    pub fn new(edition: Edition, page: Page, board: BoardView) -> Self {
        Self {
            edition,
            page,
            title: String::new(),
            place: String::new(),
            board,
            crop: None,
            marks: Vec::new(),
            last_move: None,
            ghost: None,
            text: Vec::new(),
            answer: String::new(),
            solved: None,
            leads: Vec::new(),
            grades: Vec::new(),
            is_try: false,
            move_number: 0,
            progress: None,
            entries: Vec::new(),
            left_out: Vec::new(),
            buttons: Vec::new(),
            allowed: Vec::new(),
            trouble: None,
            analyst: None,
            net_offer: None,
        }
    }
}

/// The kinds of page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Page {
    /// The list of lessons and problems.
    Contents,
    /// A step, a problem or a mistake to put right.
    Exercise,
    /// A game's graph and its mistakes.
    Review,
    /// The library's list, or one game of it.
    Games,
}

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MoveGrade {
    /// The engine's choice, or as good.
    Best,
    /// It lost little.
    Good,
    /// It seems to have lost points, but has not been checked.
    Doubtful,
    /// It has been checked, and the looks disagree.
    Unclear,
    /// It lost points.
    Mistake,
    /// It lost many.
    Blunder,
}

/// A lesson, a set of problems, a mistake, or something else to choose in a review.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Entry {
    /// The heading that it stands under.
    pub group: String,
    /// Its name.
    pub label: String,
    /// How far the learner has got with it, or what it cost.
    pub note: String,
    /// Whether nothing is left of it.
    pub done: bool,
    /// Whether it is the one to open next.
    pub suggested: bool,
    /// A mistake's move.
    pub move_number: Option<usize>,
    /// Why that move was a mistake, if the board bears out a reason.
    pub reason: Option<String>,
    /// Whether it has problems that can be printed.
    #[serde(default)]
    pub has_problems: bool,
    /// The collection that it is, if the player may remove it.
    #[serde(default)]
    pub collection: Option<String>,
}

/// A button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Offer {
    /// What it does.
    pub action: Action,
    /// What it says on this page.
    pub label: String,
}

impl Offer {
    /// A button with this label.
    pub fn new(action: Action, label: String) -> Self {
        Self { action, label }
    }
}

/// The offer of a stronger net, or its download.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct NetOfferView {
    /// The net with its size and licence, or how its download is going.
    pub text: String,
    /// How much has been downloaded, from 0 to 1, while that goes on.
    pub progress: Option<f32>,
    /// The answers. Their actions are among those that the page allows.
    pub buttons: Vec<Offer>,
}
