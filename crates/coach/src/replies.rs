//! What a step of a lesson says to the learner's moves.

use ponnuki_rules::{Move, PointSet, Size};
use ponnuki_words::{Message, lessons as words, list};

/// A problem has none of these, and is answered by its record or by the solver.
#[derive(Clone, Debug, Default)]
pub(crate) struct Replies {
    /// The only first moves that are judged, unless it is empty.
    pub(crate) choices: PointSet,
    pub(crate) praise: Option<Message>,
    /// Right first moves that have praise of their own.
    pub(crate) also: Vec<(PointSet, Message)>,
    /// Likely wrong first moves.
    pub(crate) wrong: Vec<(PointSet, Message)>,
    /// For any other wrong first move.
    pub(crate) otherwise: Option<Message>,
    /// For a wrong move after a right one, of which `otherwise` would not be true.
    pub(crate) later: Option<Message>,
}

impl Replies {
    pub(crate) fn offers(&self, first: Move) -> bool {
        self.choices.is_empty() || first.point().is_some_and(|at| self.choices.contains(at))
    }

    /// Names the choices, for those who hear the board and don't see its letters.
    pub(crate) fn invitation(&self, size: Size) -> Message {
        words::choose(list(self.choices.iter().map(|at| size.vertex(at))))
    }

    /// The praise for a solution that began with this move, if it had moves.
    pub(crate) fn to_right(&self, first: Option<Move>) -> Option<Message> {
        first.and_then(|play| remark(&self.also, play)).or_else(|| self.praise.clone())
    }

    pub(crate) fn to_wrong(&self, play: Move, is_first: bool) -> Option<Message> {
        match is_first {
            true => remark(&self.wrong, play).or_else(|| self.otherwise.clone()),
            false => self.later.clone(),
        }
    }
}

fn remark(remarks: &[(PointSet, Message)], play: Move) -> Option<Message> {
    let point = play.point()?;
    remarks.iter().find(|(points, _)| points.contains(point)).map(|(_, text)| text.clone())
}
