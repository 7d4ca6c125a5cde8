//! Judges moves in a fight over some stones by exact reading, and plays the other side.

use ponnuki_engine::life::{Chase, Fate, Solver};
use ponnuki_rules::{Colour, Move, Point, PointSet, Position};
use ponnuki_table::Side;
use ponnuki_words::{Message, problems as words};

use crate::Goal;

enum Reading {
    Enclosed(Solver),
    Open(Chase),
}

pub(crate) struct Fight {
    reading: Reading,
    goal: Goal,
    key: Point,
    defender: Colour,
    learner: Colour,
}

fn after(position: &Position, play: Move) -> Position {
    let mut next = position.clone();
    next.force(position.to_move(), play);
    next
}

impl Fight {
    /// `None` unless a marked stone is on the board.
    pub(crate) fn new(
        goal: Goal,
        start: &Position,
        marked: &PointSet,
        area: &PointSet,
    ) -> Option<Self> {
        let (board, key) = (start.board(), marked.first()?);
        let reading = match goal {
            Goal::Ladder => Reading::Open(Chase::new(board, key, 0)?),
            Goal::Net => Reading::Open(Chase::new(board, key, 1)?),
            _ => Reading::Enclosed(Solver::new(board, key, area)?),
        };
        Some(Self { reading, goal, key, defender: board.get(key)?, learner: start.to_move() })
    }

    fn is_over(&self, position: &Position) -> bool {
        position.board().get(self.key) != Some(self.defender)
    }

    /// Whether the learner reaches the goal, even if the opponent has the ko threats.
    pub(crate) fn learner_succeeds(&mut self, position: &Position) -> bool {
        let (board, to_move) = (position.board(), position.to_move());
        let survives = match &mut self.reading {
            Reading::Enclosed(solver) => {
                solver.survives(board, to_move, position.ko(), Some(self.learner.opponent()))
            }
            Reading::Open(chase) => chase.is_caught(board, to_move).map(|caught| !caught),
        };
        survives == Some(self.defender == self.learner)
    }

    fn wins(&mut self, side: Colour, position: &Position) -> bool {
        self.learner_succeeds(position) == (side == self.learner)
    }

    fn candidates(&self, position: &Position) -> PointSet {
        let liberties = position.board().liberties(&position.board().chain(self.key));
        position.legal_points()
            & match &self.reading {
                _ if self.is_over(position) => PointSet::EMPTY,
                Reading::Enclosed(solver) => solver.area(),
                Reading::Open(_) if position.to_move() == self.defender => liberties,
                Reading::Open(_) => liberties | liberties.adjacent(),
            }
    }

    /// The moves that win for the side to move.
    pub(crate) fn winning_moves(&mut self, position: &Position) -> PointSet {
        let side = position.to_move();
        let candidates = self.candidates(position).iter();
        candidates.filter(|&at| self.wins(side, &after(position, Move::Play(at)))).collect()
    }

    /// Of those, the one that leaves the opponent least to try.
    pub(crate) fn clearest_win(&mut self, position: &Position) -> Option<Point> {
        self.winning_moves(position).iter().min_by_key(|&at| {
            let next = after(position, Move::Play(at));
            (!self.is_over(&next), self.threats(&next).len(), distance(position, at))
        })
    }

    /// For the side that is losing: the moves that must be answered, each with how many answers
    /// there are. A stone that is simply taken at once tests nothing.
    fn threats(&mut self, position: &Position) -> Vec<(usize, Point)> {
        let winner = position.to_move().opponent();
        let candidates = self.candidates(position).iter();
        let threat = |at: Point| {
            let tried = after(position, Move::Play(at));
            let (board, chain) = (tried.board(), tried.board().chain(at));
            let took = board.stones(winner) != position.board().stones(winner);
            // Taking the bait of a snapback threatens nothing, but must be shown.
            let is_shown = took && chain.contains(self.key) && board.liberties(&chain).len() == 1;
            if !is_shown && self.wins(winner, &after(&tried, Move::Pass)) {
                return None;
            }
            let (answers, liberties) = (self.winning_moves(&tried), board.liberties(&chain));
            let is_gift = liberties.len() == 1 && answers.meets(&liberties);
            let is_futile = is_gift && !took && !chain.contains(self.key);
            (!is_futile && !answers.is_empty()).then_some((answers.len(), at))
        };
        candidates.filter_map(threat).collect()
    }

    /// The losing side's most testing move, while it has one.
    pub(crate) fn resistance(&mut self, position: &Position) -> Option<Point> {
        let threats = self.threats(position).into_iter();
        threats.min_by_key(|&(answers, at)| (answers, distance(position, at))).map(|(_, at)| at)
    }

    /// Plays out the opponent's answer to a wrong move, and describes the result.
    pub(crate) fn refute(&mut self, position: &mut Position) -> Message {
        const MOVES_SHOWN: usize = 3;
        let opponent = self.learner.opponent();
        let fate = match &mut self.reading {
            Reading::Enclosed(solver) => solver.fate(position.board(), opponent, position.ko()),
            Reading::Open(_) => None,
        };
        for number in 1..=MOVES_SHOWN {
            let Some(at) = self.clearest_win(position) else { break };
            position.force(opponent, Move::Play(at));
            let Some(at) = self.resistance(position).filter(|_| number < MOVES_SHOWN) else {
                break;
            };
            position.force(self.learner, Move::Play(at));
        }
        match fate {
            Some(Fate::Ko) => words::only_ko(),
            Some(Fate::Seki) if self.defender == opponent => words::in_seki(Side::from(opponent)),
            _ => self.goal.failure(self.learner),
        }
    }
}

/// The distance from the last stone. Players tend to answer near it.
fn distance(position: &Position, at: Point) -> usize {
    let last = position.turns().last().and_then(|turn| turn.play.point());
    last.map_or(0, |last| last.x().abs_diff(at.x()) + last.y().abs_diff(at.y()))
}
