//! What one move cost, and why.

use ponnuki_engine::Outlook;
use ponnuki_rules::{Board, Colour, Move, PointSet};
use ponnuki_table::{BoardView, Side};
use ponnuki_words::{Argument, Message, coach as words, sentences, verbatim};

use super::facts::Fact;

/// A move is as good as the best if it loses no more than this.
const CLOSE_POINTS: f32 = 1.5;

/// A move compared with the best one.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Appraisal {
    /// Who played it.
    pub colour: Colour,
    /// The move.
    pub played: Move,
    /// What it cost. Never negative.
    pub points_lost: f32,
    /// The best move and its follow-up. Never empty.
    pub better: Vec<Move>,
    /// The opponent's best answer to the move, and its follow-up.
    pub reply: Vec<Move>,
    /// What can be checked on the board about it, if anything can.
    pub fact: Option<Fact>,
    /// Whether every look agrees on the loss, and it is not lost in the size of the lead.
    pub is_sure: bool,
    /// The chance that a somewhat stronger player would prefer the better move.
    pub(super) avoidable: f32,
    pub(super) black_outlook: Outlook,
}

impl Appraisal {
    /// The best move.
    pub fn best(&self) -> Move {
        self.better[0]
    }

    /// Whether the move is as good as the best, or so near that the difference doesn't matter.
    pub fn is_close_to_best(&self) -> bool {
        self.points_lost <= CLOSE_POINTS
    }

    /// The stones that the reason speaks of, among those on a board.
    #[doc(hidden)]
    pub fn stones_concerned(&self, board: &Board) -> PointSet {
        let stones = self.fact.iter().flat_map(|fact| fact.stones());
        stones.filter(|&stone| board.get(stone).is_some()).map(|stone| board.chain(stone)).collect()
    }

    /// `about 8 points`, in English.
    pub fn cost(&self) -> String {
        self.cost_message().to_string()
    }

    /// `about 8 points`.
    pub fn cost_message(&self) -> Message {
        words::cost(self.points_lost.round())
    }

    /// The fact in an English sentence, with points named as on this board.
    pub fn reason(&self, board: &BoardView) -> Option<String> {
        self.reason_message(board).map(|reason| reason.to_string())
    }

    /// The fact in a sentence, with points named as on this board.
    pub fn reason_message(&self, board: &BoardView) -> Option<Message> {
        let (best, reply) = (name(board, self.best()), name(board, self.reply[0]));
        Some(self.fact?.sentence(board, self.colour.opponent(), best, reply, self.points_lost))
    }

    /// The same, unless it would name the better move to one who is to find it.
    pub(super) fn clue(&self, board: &BoardView) -> Option<Message> {
        self.reason_message(board)
            .filter(|_| !self.fact.is_some_and(|it| it.names(self.best(), self.reply[0])))
    }

    /// `Better was D4, and then C3 C4.`
    fn remedy(&self, board: &BoardView) -> Message {
        let best = name(board, self.best());
        match &self.better[1..] {
            [] => words::better(best),
            rest => {
                let rest = rest.iter().map(|&play| name(board, play));
                words::better_line(best, Argument::list(words::between_moves(), rest))
            }
        }
    }

    /// `Black C3 lost about 8 points.`, in English.
    pub fn headline(&self, board: &BoardView) -> String {
        self.headline_message(board).to_string()
    }

    /// `Black C3 lost about 8 points.`
    pub fn headline_message(&self, board: &BoardView) -> Message {
        match self.played {
            Move::Pass => words::pass_lost(Side::from(self.colour), self.cost_message()),
            play => words::lost(Side::from(self.colour), name(board, play), self.cost_message()),
        }
    }

    /// The headline, the reason if there is one, and the better move, in English.
    pub fn explanation(&self, board: &BoardView) -> String {
        self.explanation_message(board).to_string()
    }

    /// The headline, the reason if there is one, and the better move.
    pub fn explanation_message(&self, board: &BoardView) -> Message {
        let (headline, reason) = (self.headline_message(board), self.reason_message(board));
        sentences([Some(headline), reason, Some(self.remedy(board))].into_iter().flatten())
    }
}

pub(super) fn name(board: &BoardView, play: Move) -> Message {
    play.point().map_or_else(words::pass, |point| verbatim(board.name(point.into())))
}
