//! Judges a problem that has no solution of its own, by what the solver finds. The solver runs
//! elsewhere, so an attempt asks about a position and hears the answer later.

use ponnuki_engine::solve::{Outcome, Solution};
use ponnuki_rules::{Board, Colour, Move, PointSet, Position};
use ponnuki_words::{Message, coach, problems as words, sentences};

/// After this many right moves, the problem counts as solved.
const MOST_MOVES_ASKED: usize = 5;
const LONGEST_REFUTATION: usize = 5;

/// What the solver has said so far.
#[derive(Default)]
pub(crate) struct Judge {
    known: Vec<((Board, Colour), Solution)>,
    asked: Option<(Board, Colour)>,
}

/// What becomes of the learner's move.
pub(crate) enum Ruling {
    /// It works, and the opponent has this answer.
    GoesOn(Move),
    Solved(Message),
    /// It fails to this line, which is empty if the solver has not read the move.
    Wrong(Message, Vec<Move>),
    /// There is no problem here that the solver can see.
    NothingAtStake,
}

fn key(position: &Position) -> (Board, Colour) {
    (*position.board(), position.to_move())
}

impl Judge {
    fn solution(&self, position: &Position) -> Option<&Solution> {
        self.known.iter().find(|(at, _)| *at == key(position)).map(|(_, solution)| solution)
    }

    pub(crate) fn knows(&self, position: &Position) -> bool {
        self.solution(position).is_some()
    }

    /// The position with the region of the fight, unless it has been asked about already.
    pub(crate) fn ask(&mut self, position: Position) -> Option<(Position, Option<PointSet>)> {
        let is_new = !self.knows(&position) && self.asked != Some(key(&position));
        is_new.then(|| {
            self.asked = Some(key(&position));
            (position, self.known.first().map(|(_, solution)| solution.region))
        })
    }

    pub(crate) fn hear(&mut self, solution: Solution) {
        self.known.extend(self.asked.take().map(|position| (position, solution)));
    }

    pub(crate) fn stop_waiting(&mut self) {
        self.asked = None;
    }

    /// Best play from a position, for as long as it is worth showing.
    pub(crate) fn line(&self, position: &Position) -> Vec<Move> {
        let solution = self.solution(position).filter(|it| it.outcome != Outcome::Settled);
        solution.map(|it| shown(&it.line)).unwrap_or_default()
    }

    /// `made` counts the learner's moves, with this one. `None` until the solver has answered.
    pub(crate) fn rule(&self, before: &Position, play: Move, made: usize) -> Option<Ruling> {
        let solution = self.solution(before)?;
        let basis = if solution.proved { words::solver_proved() } else { words::solver_judged() };
        let mut lines = [&solution.line].into_iter().chain(&solution.tries);
        let onwards = lines.find(|line| line.first() == Some(&play)).map_or(&[][..], |it| &it[1..]);
        let works = play.point().is_some_and(|at| solution.moves.contains(&at));
        Some(match (solution.outcome, onwards) {
            (Outcome::Settled, _) if made == 1 => Ruling::NothingAtStake,
            (Outcome::Settled, _) => Ruling::Solved(sentences([coach::right(), basis])),
            _ if !works => Ruling::Wrong(sentences([coach::wrong(), basis]), shown(onwards)),
            (_, &[reply @ Move::Play(_), _, ..]) if made < MOST_MOVES_ASKED => {
                Ruling::GoesOn(reply)
            }
            _ => Ruling::Solved(sentences([coach::right(), basis])),
        })
    }
}

fn shown(line: &[Move]) -> Vec<Move> {
    line.iter().copied().take_while(|&play| play != Move::Pass).take(LONGEST_REFUTATION).collect()
}
