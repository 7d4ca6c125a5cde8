//! Everything that a board needs to draw a game without knowing any rule.

use ponnuki_words::{Language, Message, common};
use serde::{Deserialize, Serialize};

use crate::{Action, BoardView, Edition, Side, Spot};

/// What is going on at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Black's handicap stones are being placed.
    Handicap,
    /// Stones of either colour are set and lifted, in any order.
    Demonstration,
    /// The players take turns.
    Playing,
    /// Dead stones are being agreed.
    Counting,
    /// There is a result.
    Finished,
}

/// A game as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// Chooses the keys and the colours.
    pub edition: Edition,
    /// `go`, `capture` or `gobang`.
    pub game: String,
    /// The terms in a line, such as `9x9, Chinese, komi 7.5`.
    pub terms: String,
    /// What is going on.
    pub phase: Phase,
    /// The labels, star points and stones.
    pub board: BoardView,
    /// How many moves have been played and not taken back, passes included.
    pub move_number: usize,
    /// The latest move.
    pub last_move: Option<MoveView>,
    /// Whose turn it is, while it is anyone's.
    pub to_move: Option<Side>,
    /// The point that a ko bars.
    pub ko: Option<Spot>,
    /// The stones that the last move left with one liberty.
    pub atari: Vec<Spot>,
    /// The points that this viewer may select.
    pub legal: Vec<Spot>,
    /// The stone that selecting an empty point would put there.
    pub ghost: Option<Side>,
    /// What this viewer may do, beside what a board [does by itself](Action::is_boards_own).
    pub allowed: Vec<Action>,
    /// Black, then White.
    pub players: [PlayerView; 2],
    /// The computer's level.
    pub level: String,
    /// Whether the table is waiting for the computer.
    pub computer_busy: bool,
    /// The line above the board: `Lv1`, `M` or `A`, `ko`, `atari`.
    pub indicators: Vec<String>,
    /// What the table is waiting for, or the result, in a sentence.
    pub status: String,
    /// What this viewer should know or could do about it.
    pub advice: Vec<String>,
    /// What has just happened, a sentence for each thing.
    pub news: Vec<String>,
    /// The board counted as it stands, with every stone alive, until there is a real count.
    pub running_count: Option<CountView>,
    /// The count, while it is being agreed and once it is the result.
    pub count: Option<CountView>,
    /// The result.
    pub outcome: Option<OutcomeView>,
    /// Whether the result changes the players' ranks.
    pub rated: bool,
    /// The latest messages, oldest first.
    pub messages: Vec<ChatMessage>,
    /// An unfinished game that [`Action::Resume`] goes back to. The room fills it in.
    pub offer: Option<String>,
    /// A fault that lasts, such as a full disk. The room fills it in.
    pub trouble: Option<String>,
    /// The game's number, once it is stored. The room fills it in.
    pub number: Option<u32>,
    /// Whether this is the viewer's own board, as against a seat in a shared game or a watcher's.
    #[serde(default)]
    pub own_board: bool,
    /// Whether the game is waiting for this viewer to make a move.
    #[serde(default)]
    pub your_turn: bool,
    /// The side that this viewer would now pass, accept or resign for. See
    /// [`Request::side`](crate::Request::side).
    #[serde(default)]
    pub acts_for: Option<Side>,
    /// A question that a player has yet to answer.
    #[serde(default)]
    pub question: Option<OpenQuestion>,
    /// Whether the opponent has resumed play since this viewer accepted the count, so that a board
    /// should get their attention. The room fills it in.
    #[serde(default)]
    pub called_back: bool,
    /// Whether moves that were shown, in this game or an earlier one, are not stored yet. Saving
    /// then keeps a copy of them. The room fills it in.
    #[serde(default)]
    pub unstored: bool,
    /// The sentences of [`status`](Self::status). The first is the headline.
    #[serde(default)]
    pub status_parts: Vec<String>,
    /// Those of the [`indicators`](Self::indicators) that warn of a ko or an atari.
    #[serde(default)]
    pub alerts: Vec<String>,
    /// Whether the coach is on. The room fills it in.
    #[serde(default)]
    pub coached: bool,
    /// Whether the computer has failed to move, and waits to be asked again. The room fills it in.
    #[serde(default)]
    pub computer_stalled: bool,
    /// Whether a game by link has yet to see both of its players. The room fills it in.
    #[serde(default)]
    pub awaits_player: bool,
    /// Every move as its colour's letter and its point, with a space between two: `BD4 WQ16 B`.
    /// The last of those is a pass.
    #[serde(default)]
    pub moves: String,
    /// Whether the [`advice`](Self::advice) is to start the count.
    #[serde(default)]
    pub suggests_count: bool,
}

impl View {
    /// Sets [`status`](Self::status) and [`status_parts`](Self::status_parts) together.
    pub fn set_status(&mut self, sentences: impl IntoIterator<Item = Message>, language: Language) {
        self.status_parts = sentences.into_iter().map(|it| it.text(language)).collect();
        self.status = self.status_parts.join(&common::between_sentences().text(language));
    }
}

/// A question that waits for a player's answer. [`View::status`] or the advice puts it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct OpenQuestion {
    /// What is asked.
    pub kind: QuestionKind,
    /// Whether this viewer is the one to answer it.
    pub yours_to_answer: bool,
}

impl OpenQuestion {
    /// A question of this kind.
    pub fn new(kind: QuestionKind, yours_to_answer: bool) -> Self {
        Self { kind, yours_to_answer }
    }
}

/// What a player is asked. The answers are Accept and Play on, unless a variant names others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum QuestionKind {
    /// Whether the other player may take back a move.
    Undo,
    /// Whether to switch sides.
    SwitchSides,
    /// Whether Black may take a handicap.
    Handicap,
    /// Whether to stop play for the count.
    Count,
    /// Whether to play another game. Rematch agrees to it.
    Rematch,
    /// Whether to take back a mistake that the coach has found. The answers are Undo and Play on.
    TakeBack,
    /// A question from a later release.
    #[serde(other)]
    Other,
}

/// A move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MoveView {
    /// Who made it.
    pub side: Side,
    /// Where, unless it was a pass.
    pub at: Option<Spot>,
    /// How many stones it captured.
    pub captured: usize,
    /// `Black D4` or `White pass`.
    pub text: String,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PlayerView {
    /// The colour.
    pub side: Side,
    /// Who plays it. Empty for a person with no name.
    pub name: String,
    /// Such as `5k`.
    pub rank: Option<String>,
    /// Whether it is the viewer's side.
    pub you: bool,
    /// Whether the computer plays it.
    pub computer: bool,
    /// The stones that it has captured.
    pub prisoners: usize,
    /// The stones left in its bowl.
    pub bowl: usize,
    /// The prisoners still in its lid, after any exchanges to refill a bowl.
    pub lid: usize,
    /// Its clock, in a timed game.
    pub clock: Option<ClockView>,
    /// Whether it has accepted the count.
    pub accepted: bool,
}

/// What a clock shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ClockView {
    /// `9:58`, `0:24 (3)` in byo-yomi, or `4:10 /12` in a Canadian period.
    pub face: String,
    /// The time on the face.
    pub milliseconds: u64,
    /// Whether it is running.
    pub running: bool,
}

/// A counted board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CountView {
    /// Black's score, then White's.
    pub sides: [SideCount; 2],
    /// The stones marked dead.
    pub dead: Vec<Spot>,
    /// The points that score for nobody.
    pub neutral: Vec<Spot>,
    /// The points that score for both sides.
    pub shared: Vec<Spot>,
    /// The regions whose borders are still open.
    pub open: Vec<Spot>,
    /// The stones that live in seki.
    pub seki: Vec<Spot>,
    /// `B+3.5`, `W+2` or `0`.
    pub result: String,
    /// The count as it is done on a real board. A running count has none.
    pub steps: Vec<CountStep>,
}

/// One side's score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SideCount {
    /// Whose it is.
    pub side: Side,
    /// The points that are its territory.
    pub territory: Vec<Spot>,
    /// What the score is made of. Both sides have the same items, in the same order.
    pub items: Vec<CountItem>,
    /// Their sum.
    pub total: f32,
}

/// A line of a count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CountItem {
    /// Such as `Territory` or `Komi`.
    pub label: String,
    /// What it adds.
    pub points: f32,
}

/// The board after one stage of counting by hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CountStep {
    /// What was done.
    pub caption: String,
    /// The stones, as [`BoardView::stones`] holds them.
    pub stones: Vec<String>,
    /// The points that this stage changed or counted.
    pub changed: Vec<Spot>,
}

/// A result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct OutcomeView {
    /// Who won, unless it is a tie.
    pub winner: Option<Side>,
    /// As a record gives it: `B+3.5`, `W+R` or `0`.
    pub result: String,
    /// The row that won at Go-Bang, or the stones whose capture won.
    pub decisive: Vec<Spot>,
}

/// What one player said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Message"))]
#[non_exhaustive]
pub struct ChatMessage {
    /// The colour that they then had.
    pub side: Side,
    /// Their name, or that colour's.
    pub name: String,
    /// What they said.
    pub text: String,
}
