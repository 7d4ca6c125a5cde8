//! Writes out a problem's answers: every move that works, and how the likely others fail.
//!
//! Exact reading decides what is right. The net only says which moves people would think of.

use ponnuki_engine::Evaluator;
use ponnuki_records::{NodeId, PropertyName, Record};
use ponnuki_rules::{Colour, Move, Point, PointSet, Position};

use crate::judge::{Judge, KO, SEKI, WHITE_IN_SEKI, after};
use crate::survey::Outlook;

/// A position with more right moves than these is no test: at the start, and later in a line.
const MOST_ANSWERS: [usize; 2] = [2, 3];
/// The wrong moves that are refuted at length: at the start, and later in a line.
const LIKELY_ERRORS: [usize; 2] = [4, 2];
/// So many of White's likeliest replies are considered, and the one with the least obvious answer
/// is chosen. Each place further down the list counts like this much more chance of the answer.
const REPLIES: usize = 5;
const ODDNESS: f32 = 0.08;
const MOST_BLACK_MOVES: usize = 5;
const LONGEST_REFUTATION: usize = 5;
/// The least difference between a right and a wrong move. It only matters in an endgame.
const MARGIN: i32 = 3;

pub(crate) fn set(record: &mut Record, node: NodeId, name: &str, value: &str) {
    record.set_values(node, PropertyName::new(name).expect("a name in capitals"), [value]);
}

pub(crate) fn one_line(problem: &Record) -> String {
    problem.to_sgf().replace('\n', "")
}

fn is_wrong(problem: &Record, node: NodeId) -> bool {
    !problem.values(node, "BM").is_empty()
}

/// Black's right moves after a node of a right line.
pub(crate) fn right_moves(problem: &Record, node: NodeId) -> Vec<(NodeId, Point)> {
    let right = |child| match problem.play(child)? {
        (Colour::Black, Move::Play(at)) if !is_wrong(problem, child) => Some((child, at)),
        _ => None,
    };
    problem.children(node).filter_map(right).collect()
}

pub(crate) struct Writer<'a> {
    pub(crate) judge: &'a mut Judge,
    pub(crate) evaluator: &'a mut Evaluator,
    pub(crate) record: Record,
    /// The result that Black must get.
    pub(crate) goal: i32,
}

/// The moves that reach the goal, unless there are too many, or another comes too near.
pub(crate) fn answers(results: &[(Point, i32)], goal: i32, depth: usize) -> Option<Vec<Point>> {
    let right: Vec<_> = results.iter().filter(|it| it.1 >= goal).map(|it| it.0).collect();
    let is_clear = results.iter().all(|it| it.1 >= goal || it.1 <= goal - MARGIN);
    (is_clear && (1..=MOST_ANSWERS[depth.min(1)]).contains(&right.len())).then_some(right)
}

impl Writer<'_> {
    /// The candidates, the most natural first.
    fn natural_moves(&mut self, position: &Position) -> Vec<Point> {
        let mut moves = Vec::from_iter(self.judge.candidates(position).iter());
        if moves.len() > 1 {
            let outlook = Outlook::of(position, self.evaluator);
            moves.sort_by(|&a, &b| outlook.chance(b).total_cmp(&outlook.chance(a)));
        }
        moves
    }

    fn result_of(&mut self, position: &Position, at: Point) -> Option<i32> {
        self.judge.result(&after(position, Move::Play(at)))
    }

    /// Writes Black's choices, after `depth` earlier ones. `None` if the problem is unfit.
    pub(crate) fn write(&mut self, node: NodeId, position: &Position, depth: usize) -> Option<()> {
        let moves = self.natural_moves(position).into_iter();
        let ranked: Vec<_> =
            moves.map(|at| Some((at, self.result_of(position, at)?))).collect::<Option<_>>()?;
        let right = answers(&ranked, self.goal, depth)?;
        for (order, &at) in right.iter().enumerate() {
            let child = self.record.add_move(node, Colour::Black, Move::Play(at));
            let played = after(position, Move::Play(at));
            // The side lines are kept short, or they would multiply.
            let depth = depth + 1 + if depth > 0 { order } else { 0 };
            let reply = if depth < MOST_BLACK_MOVES { self.resistance(&played)? } else { None };
            match reply {
                Some(reply) => {
                    let node = self.record.add_move(child, Colour::White, Move::Play(reply));
                    self.write(node, &after(&played, Move::Play(reply)), depth)?;
                }
                None if self.goal == KO && !self.is_ko(&played) => return None,
                None => set(&mut self.record, child, "TE", "1"),
            }
        }
        let (goal, likely) = (self.goal, LIKELY_ERRORS[depth.min(1)]);
        let errors = ranked.into_iter().filter(|it| it.1 < goal).enumerate();
        for (order, (at, result)) in errors.take(if depth == 0 { usize::MAX } else { likely }) {
            let length = if order < likely { LONGEST_REFUTATION } else { 1 };
            self.refute(node, position, [at, right[0]], result, length)?;
        }
        Some(())
    }

    /// Whether a ko has just been taken, or can be.
    fn is_ko(&self, position: &Position) -> bool {
        let takes = |at| after(position, Move::Play(at)).ko().is_some();
        !matches!(self.judge, Judge::Endgame(_))
            && (position.ko().is_some() || self.judge.candidates(position).iter().any(takes))
    }

    /// Whether White has left the marked stones in atari, to play away from them and from Black's move.
    fn is_idle(&self, position: &Position) -> bool {
        let (board, marked) = (position.board(), self.record.points(self.record.root(), "TR"));
        let mut last = position.turns().iter().rev().map(|turn| turn.play.point());
        let prey = (marked & board.stones(Colour::White)).first().map(|at| board.chain(at));
        let (Some(prey), Some(Some(reply)), Some(Some(before))) = (prey, last.next(), last.next())
        else {
            return false;
        };
        board.liberties(&prey).len() == 1
            && !prey.contains(reply)
            && !(prey | PointSet::single(before)).adjacent().contains(reply)
    }

    /// White's most testing reply, if Black still has something to find.
    fn resistance(&mut self, position: &Position) -> Option<Option<Point>> {
        if self.goal == KO && self.is_ko(position) {
            return Some(None);
        }
        let mut replies = Vec::new();
        for (order, at) in self.natural_moves(position).into_iter().enumerate().take(REPLIES) {
            let tried = after(position, Move::Play(at));
            if self.is_idle(&tried)
                || self.judge.result(&tried)? != self.goal
                || self.judge.result(&after(&tried, Move::Pass))? >= self.goal
            {
                continue;
            }
            let Some(right) = answers(&self.judge.results(&tried)?, self.goal, 1) else { continue };
            if gift(&tried).is_none_or(|taking| !right.contains(&taking)) {
                let outlook = Outlook::of(&tried, self.evaluator);
                let sum =
                    |points: PointSet| points.iter().map(|at| outlook.chance(at)).sum::<f32>();
                let ease = sum(right.into_iter().collect()) / sum(self.judge.candidates(&tried));
                replies.push((ease + ODDNESS * order as f32, at));
            }
        }
        Some(replies.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at))
    }

    /// Writes a wrong move, and up to `length` moves that show why it is.
    fn refute(
        &mut self,
        parent: NodeId,
        position: &Position,
        [error, answer]: [Point; 2],
        result: i32,
        length: usize,
    ) -> Option<()> {
        let mut node = self.record.add_move(parent, Colour::Black, Move::Play(error));
        let mut position = after(position, Move::Play(error));
        set(&mut self.record, node, "BM", "1");
        match (&self.judge, result) {
            (Judge::Endgame(_), _) => {
                set(&mut self.record, node, "OC", &(self.goal - result).to_string());
            }
            (_, KO) => set(&mut self.record, node, "OC", "ko"),
            (_, SEKI | WHITE_IN_SEKI) => set(&mut self.record, node, "OC", "seki"),
            _ => {}
        }
        for number in 0..length {
            // Asking the net takes long, and an unlikely move is usually met at the vital point.
            let is_vital = length == 1
                && self.judge.candidates(&position).contains(answer)
                && self.result_of(&position, answer)? == result;
            let moves = if is_vital { vec![answer] } else { self.natural_moves(&position) };
            let mut results =
                moves.into_iter().map(|at| Some((at, self.result_of(&position, at)?)));
            let Some(best) = results.find(|it| it.is_none_or(|it| it.1 == result)) else { break };
            let (at, _) = best?;
            let (mover, next) = (position.to_move(), after(&position, Move::Play(at)));
            // Black goes on only with a real threat.
            if mover == Colour::Black
                && (gift(&next).is_some()
                    || self.judge.result(&after(&next, Move::Pass))? <= result)
            {
                break;
            }
            (node, position) = (self.record.add_move(node, mover, Move::Play(at)), next);
            if number > 0 && position.ko().is_some() {
                break;
            }
        }
        Some(())
    }
}

/// Where the last stone can be taken at once, if it stands alone and captured nothing itself.
pub(crate) fn gift(position: &Position) -> Option<Point> {
    let (turn, board, victim) = (position.turns().last()?, position.board(), position.to_move());
    let chain = board.chain(turn.play.point()?);
    let took = board.stones(victim) != turn.board_before().stones(victim);
    let liberties = board.liberties(&chain);
    liberties.first().filter(|_| !took && chain.len() == 1 && liberties.len() == 1)
}
