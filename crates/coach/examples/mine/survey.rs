//! What the net sees in a game's position: which stones are safe, and which hang on the next move.

use ponnuki_engine::{Evaluator, Query};
use ponnuki_rules::{Board, ByColour, Colour, Komi, Point, PointSet, Position, Rules, Setup};

const SAFE: f32 = 0.7;
const SAFER: f32 = 0.08;

/// A position with no history.
pub(crate) fn position(board: Board, to_move: Colour, komi: Komi) -> Position {
    let mut setup = Setup::new(board, Rules::CHINESE, komi);
    setup.to_move = to_move;
    Position::new(setup)
}

/// Who is likely to get each point, from 1 for Black to −1, Black's lead, and the next move.
pub(crate) struct Outlook {
    board: Board,
    ownership: Vec<f32>,
    policy: Vec<f32>,
    pub(crate) lead: f32,
}

impl Outlook {
    pub(crate) fn of(position: &Position, evaluator: &mut Evaluator) -> Self {
        let evaluation = evaluator.evaluate(position, &Query::default());
        let sign = if position.to_move() == Colour::Black { 1.0 } else { -1.0 };
        let ownership = evaluation.ownership.iter().map(|own| sign * own).collect();
        let policy = evaluation.policy.clone();
        Self { board: *position.board(), ownership, policy, lead: sign * evaluation.lead }
    }

    pub(crate) fn chance(&self, at: Point) -> f32 {
        self.policy[self.board.size().index(at)]
    }

    /// How surely a side gets these points, on average, from −1 to 1.
    pub(crate) fn hold(&self, side: Colour, points: &PointSet) -> f32 {
        let sum: f32 = points.iter().map(|at| self.ownership[self.board.size().index(at)]).sum();
        (if side == Colour::Black { sum } else { -sum }) / points.len().max(1) as f32
    }
}

pub(crate) struct Survey {
    pub(crate) board: Board,
    pub(crate) komi: Komi,
    /// The outlook if each side moves first.
    first: ByColour<Outlook>,
    /// The stones that live whoever moves first.
    pub(crate) safe: PointSet,
}

impl Survey {
    pub(crate) fn new(board: Board, komi: Komi, evaluator: &mut Evaluator) -> Self {
        let first = ByColour::from_fn(|side| Outlook::of(&position(board, side, komi), evaluator));
        let mut survey = Self { board, komi, first, safe: PointSet::EMPTY };
        for side in Colour::BOTH {
            let is_safe = |chain: &PointSet| survey.range(side, chain)[0] > SAFE;
            survey.safe |= board.chains(side).filter(is_safe).collect();
        }
        survey
    }

    /// The stones that are safe in a fight over this chain. The net may be blind to its danger, so
    /// friends that seem no safer than it are not.
    pub(crate) fn safe_beside(&self, side: Colour, chain: &PointSet) -> PointSet {
        let least = self.range(side, chain)[0] + SAFER;
        let doubtful = self.board.chains(side).filter(|it| self.range(side, it)[0] < least);
        self.safe - doubtful.collect()
    }

    /// The points that hang on who moves first.
    pub(crate) fn tempo(&self) -> f32 {
        self.first[Colour::Black].lead - self.first[Colour::White].lead
    }

    /// How surely a side gets these points if it moves second, and if it moves first.
    pub(crate) fn range(&self, side: Colour, points: &PointSet) -> [f32; 2] {
        [side.opponent(), side].map(|first| self.first[first].hold(side, points))
    }
}
