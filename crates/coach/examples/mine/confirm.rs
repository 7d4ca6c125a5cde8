//! Asks a net whether a problem's lines end as the problem says.
//!
//! Exact reading takes the wall around a fight to be safe, and the way out to be closed. In the
//! open it finds only the quick captures. The net sees the whole board, so it notices where a wall
//! falls, and where a move that is called wrong only wins more slowly.

use ponnuki_engine::Evaluator;
use ponnuki_records::{NodeId, Record};
use ponnuki_rules::{Colour, Komi, Move, PointSet, Position};

use crate::judge::after;
use crate::survey::{Outlook, position};
use crate::tree::{right_moves, set};

/// The written wrong moves that are looked at: at the start, and at each later turn.
const ERRORS: [usize; 2] = [3, 1];
/// In an endgame, a move outside the reading is looked at if the net gives it this chance.
const TEMPTING: f32 = 0.15;

/// How sure the net must be.
#[derive(Clone, Copy)]
pub(crate) struct Margin {
    /// How surely the stones must be Black's after a right line, from −1 to 1.
    won: f32,
    /// The same at most, after a wrong one.
    lost: f32,
    /// What a wrong move in an endgame must lose at least.
    points: f32,
}

impl Margin {
    /// For keeping a problem.
    pub(crate) const WIDE: Self = Self { won: 0.7, lost: -0.5, points: 2.5 };
    /// For another net to agree with it.
    pub(crate) const PLAIN: Self = Self { won: 0.3, lost: -0.3, points: 1.5 };
}

/// What the net disagrees with, and the position that it was looking at.
pub(crate) struct Objection {
    pub(crate) reason: &'static str,
    pub(crate) position: Box<Position>,
    /// The node before the wrong move, if it is one that the net objects to.
    turn: Option<NodeId>,
}

struct Examiner<'a> {
    problem: &'a Record,
    evaluator: &'a mut Evaluator,
    margin: Margin,
    kind: String,
    marked: PointSet,
    komi: Komi,
}

/// Keeps what the net is sure of. A line ends early if it doubts that a later move is needed.
pub(crate) fn confirm(problem: &mut Record, evaluator: &mut Evaluator) -> Result<(), &'static str> {
    while let Err(Objection { reason, turn, .. }) = examine(problem, evaluator, Margin::WIDE) {
        let is_ko = problem.info("GE").as_deref() == Some("ko");
        let (reply, last) =
            turn.and_then(|it| Some((it, problem.parent(it)?))).filter(|_| !is_ko).ok_or(reason)?;
        problem.remove(reply);
        set(problem, last, "TE", "1");
    }
    Ok(())
}

/// Fails with the first thing that the net disagrees with.
pub(crate) fn examine(
    problem: &Record,
    evaluator: &mut Evaluator,
    margin: Margin,
) -> Result<(), Objection> {
    let root = problem.root();
    // A net reads carelessly when the game is decided, so the komi makes it close.
    let start = Outlook::of(&position(problem.board(root), Colour::Black, Komi::ZERO), evaluator);
    let komi = Komi::from_halves(2 * (start.lead as i16 - 4) + 1);
    let (kind, marked) = (problem.info("GE").unwrap_or_default(), problem.points(root, "TR"));
    let mut examiner = Examiner { problem, evaluator, margin, kind, marked, komi };

    let mut least_lead = f32::MAX;
    for (node, _) in right_moves(problem, root) {
        least_lead = least_lead.min(examiner.right_line(node)?);
    }
    examiner.turn(root, &start, ERRORS[0], least_lead)?;
    for node in problem.main_line().skip(1).filter(|&it| !right_moves(problem, it).is_empty()) {
        let outlook = Outlook::of(&examiner.position(node), examiner.evaluator);
        examiner
            .turn(node, &outlook, ERRORS[1], least_lead)
            .map_err(|it| Objection { turn: Some(node), ..it })?;
    }
    Ok(())
}

fn require(holds: bool, reason: &'static str, position: Position) -> Result<(), Objection> {
    if holds { Ok(()) } else { Err(Objection { reason, position: Box::new(position), turn: None }) }
}

impl Examiner<'_> {
    fn position(&self, node: NodeId) -> Position {
        let mut position = self.problem.position(node);
        position.set_komi(self.komi);
        position
    }

    fn end_of(&self, node: NodeId) -> Position {
        self.position(self.problem.line_from(node).last().unwrap_or(node))
    }

    /// Gives Black's lead at the end of the line.
    fn right_line(&mut self, first: NodeId) -> Result<f32, Objection> {
        let mut end = self.end_of(first);
        if self.kind == "ko" {
            // There are no threats on an empty board, so Black is given the ko: a move to take it,
            // unless that has been played, and one to end it.
            let is_taken = end.ko().is_some();
            end = self.with_favourite(&after(&end, Move::Pass));
            if !is_taken && end.ko().is_some() {
                end = self.with_favourite(&after(&end, Move::Pass));
            }
        }
        let outlook = Outlook::of(&end, self.evaluator);
        if self.kind != "endgame" {
            let board = end.board();
            let is_outer = |chain: &PointSet| chain.len() >= 2 && board.liberties(chain).len() >= 4;
            let mut wall = board.chains(Colour::Black).filter(is_outer);
            let stands = wall.all(|chain| outlook.hold(Colour::Black, &chain) >= 0.0);
            require(stands, "Black's outer stones are in danger", end.clone())?;
            let (won, marked) = (self.margin.won, self.marked);
            let is_won = |outlook: &Outlook| outlook.hold(Colour::Black, &marked) >= won;
            require(is_won(&outlook) || self.sees(&end, is_won), "a right move fails", end)?;
        }
        Ok(outlook.lead)
    }

    /// Looks at the likeliest of the moves that count as wrong after `node`.
    fn turn(
        &mut self,
        node: NodeId,
        outlook: &Outlook,
        errors: usize,
        right_lead: f32,
    ) -> Result<(), Objection> {
        let (problem, here) = (self.problem, self.position(node));
        let (right, is_endgame) = (right_moves(problem, node), self.kind == "endgame");
        // The net may be blind to the death of a group until it is shown. Elsewhere it must see
        // the result at once, since Black's later moves in a wrong line may be poor ones.
        let is_plain = ["capturing", "connecting", "tesuji"].contains(&&*self.kind);
        for wrong in problem.children(node).skip(right.len()).take(errors) {
            // A ko or a seki is neither won nor lost.
            if is_endgame || problem.values(wrong, "OC").is_empty() {
                let reply = problem.first_child(wrong).unwrap_or(wrong);
                let end = if is_plain { self.position(reply) } else { self.end_of(wrong) };
                self.fails(end, "a wrong move works", right_lead)?;
            }
        }

        let written: PointSet =
            problem.children(node).filter_map(|it| problem.play(it)?.1.point()).collect();
        let unwritten = (self.fight(&here) - written).iter();
        let favourite = unwritten.max_by(|&a, &b| outlook.chance(a).total_cmp(&outlook.chance(b)));
        let Some(at) = favourite.filter(|&at| !is_endgame || outlook.chance(at) >= TEMPTING) else {
            return Ok(());
        };
        // On an empty board the net would rather play elsewhere, so White is made to answer: at
        // the vital point, or else where it likes best in the fight.
        let (tried, reason) = (after(&here, Move::Play(at)), "a move that was not read works");
        let vital = Move::Play(right[0].1);
        if tried.check(vital).is_ok()
            && self.fails(after(&tried, vital), reason, right_lead).is_ok()
        {
            return Ok(());
        }
        let answered = self.with_favourite(&tried);
        self.fails(answered, reason, right_lead)
    }

    /// The position after the move that the net likes best in the fight.
    fn with_favourite(&mut self, position: &Position) -> Position {
        let (outlook, moves) = (Outlook::of(position, self.evaluator), self.fight(position).iter());
        let favourite = moves.max_by(|&a, &b| outlook.chance(a).total_cmp(&outlook.chance(b)));
        after(position, favourite.map_or(Move::Pass, Move::Play))
    }

    /// The legal points by the marked stones, and by any that are short of liberties.
    fn fight(&self, position: &Position) -> PointSet {
        let board = position.board();
        if self.kind == "endgame" {
            return position.legal_points();
        }
        let chains = Colour::BOTH.into_iter().flat_map(|side| board.chains(side));
        let weak: PointSet =
            chains.map(|it| board.liberties(&it)).filter(|it| it.len() <= 2).collect();
        let liberties: PointSet = self
            .marked
            .iter()
            .filter(|&at| board.get(at).is_some())
            .map(|at| board.liberties(&board.chain(at)))
            .collect();
        (weak | liberties | liberties.adjacent()) & position.legal_points()
    }

    /// A side that is far behind tries anything, which blurs the net's picture. So the net gets a
    /// second look, at the komi that makes the game close.
    fn sees(&mut self, position: &Position, is_seen: impl Fn(&Outlook) -> bool) -> bool {
        let outlook = Outlook::of(position, self.evaluator);
        let mut close = position.clone();
        close.set_komi(Komi::from_halves(2 * (self.komi.points() + outlook.lead) as i16 + 1));
        is_seen(&outlook) || is_seen(&Outlook::of(&close, self.evaluator))
    }

    fn fails(
        &mut self,
        end: Position,
        reason: &'static str,
        right_lead: f32,
    ) -> Result<(), Objection> {
        let (lost, marked) = (self.margin.lost, self.marked);
        let fails = match self.kind.as_str() {
            "endgame" => Outlook::of(&end, self.evaluator).lead <= right_lead - self.margin.points,
            _ => self.sees(&end, |outlook| outlook.hold(Colour::Black, &marked) <= lost),
        };
        require(fails, reason, end)
    }
}
