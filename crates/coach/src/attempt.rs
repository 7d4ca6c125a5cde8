//! One learner's go at an exercise.

use ponnuki_records::NodeId;
use ponnuki_rules::{IllegalMove, Move, Point, PointSet, Position};

use crate::exercise::Task;
use crate::fight::Fight;
use crate::script::Script;
use crate::{Appraisal, Exercise};

/// A fight is proved already, so after this many right moves nobody is made to go on.
const MOST_MOVES_ASKED: usize = 9;
/// The most of a record's line that is played out.
const LONGEST_SEQUEL: usize = 16;

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It is the learner's move.
    Open,
    /// The learner's move is [waiting](Attempt::to_weigh) for the engine's opinion.
    Weighing,
    /// It is done.
    Solved,
    /// The move was wrong, and the board shows why.
    Failed,
}

/// An exercise being played.
pub struct Attempt {
    exercise: Exercise,
    position: Position,
    state: State,
    answer: String,
    node: Option<NodeId>,
    fight: Option<Fight>,
    found: PointSet,
    hint: Option<Point>,
    is_unaided: bool,
}

impl Attempt {
    /// At the exercise's start.
    pub fn new(exercise: Exercise) -> Self {
        let fight = match &exercise.task {
            Task::Fight(goal, area) => Fight::new(*goal, &exercise.start, &exercise.marked, area),
            _ => None,
        };
        Self {
            position: exercise.start.clone(),
            exercise,
            state: State::Open,
            answer: String::new(),
            node: None,
            fight,
            found: PointSet::EMPTY,
            hint: None,
            is_unaided: true,
        }
    }

    /// What is being attempted.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The board, with the moves since the start.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How it stands.
    pub fn state(&self) -> State {
        self.state
    }

    /// What was said to the last move, or nothing.
    pub fn answer(&self) -> &str {
        &self.answer
    }

    /// The points that have been rightly picked out.
    pub fn found(&self) -> PointSet {
        self.found
    }

    /// The point that a hint has shown.
    pub fn hinted(&self) -> Option<Point> {
        self.hint
    }

    /// Whether selecting a point puts a stone there.
    pub fn takes_stones(&self) -> bool {
        !matches!(self.exercise.task, Task::Find(_))
    }

    /// Whether there has been no wrong move and no hint.
    pub fn is_unaided(&self) -> bool {
        self.is_unaided
    }

    /// Goes back to the start.
    pub fn retry(&mut self) {
        self.position.clone_from(&self.exercise.start);
        (self.state, self.node, self.hint) = (State::Open, None, None);
        (self.found, self.answer) = Default::default();
    }

    /// A move that is right, while one is wanted.
    pub fn right_move(&mut self) -> Option<Move> {
        match &self.exercise.task {
            _ if self.state != State::Open => None,
            Task::Follow(script) | Task::Improve(script) => {
                script.onwards(self.node.unwrap_or(script.top)).map(|(_, _, play)| play)
            }
            Task::Fight(..) => self.fight.as_mut()?.clearest_win(&self.position).map(Move::Play),
            Task::Find(points) | Task::Try(points) => {
                (*points - self.found).first().map(Move::Play)
            }
        }
    }

    /// Shows the next right move.
    pub fn hint(&mut self) {
        let Some(play) = self.right_move() else { return };
        (self.hint, self.is_unaided) = (play.point(), false);
        self.answer = format!("Try {}.", self.name(play));
    }

    /// Takes the learner's move, and answers it. It is ignored unless the attempt is open.
    ///
    /// # Errors
    ///
    /// If the rules forbid it, and that was not the point.
    pub fn play(&mut self, play: Move) -> Result<(), IllegalMove> {
        let is_among = |points: &PointSet| play.point().filter(|&at| points.contains(at));
        match self.exercise.task.clone() {
            _ if self.state != State::Open => return Ok(()),
            Task::Find(points) => self.pick(play, is_among(&points), points),
            Task::Try(points) if is_among(&points).is_some() => self.solve(None),
            Task::Try(_) => self.answer = self.reproof(play, None),
            Task::Follow(script) => self.follow(&script, play, false)?,
            Task::Improve(script) => self.follow(&script, play, true)?,
            Task::Fight(goal, _) => self.fight_on(play, goal.success())?,
        }
        self.hint = None;
        Ok(())
    }

    /// The position and the move that the engine is to [appraise](crate::appraise).
    pub fn to_weigh(&self) -> Option<(Position, Move)> {
        let play = self.position.turns().last().filter(|_| self.state == State::Weighing)?.play;
        Some((self.exercise.start.clone(), play))
    }

    /// Takes the engine's opinion of that move.
    pub fn weighed(&mut self, appraisal: &Appraisal) {
        let name = self.name(appraisal.played);
        if appraisal.is_close_to_best() {
            return self.solve(Some(format!("{name} is as good as the best, or nearly.")));
        }
        if let Some(&reply) = appraisal.reply.first() {
            _ = self.position.play(reply);
        }
        self.fail(format!("{name} loses {}.", appraisal.cost()));
    }

    fn name(&self, play: Move) -> String {
        self.position.size().move_name(play)
    }

    fn moves_made(&self) -> usize {
        (self.position.turns().len() - self.exercise.start.turns().len()).div_ceil(2)
    }

    fn pick(&mut self, play: Move, right: Option<Point>, wanted: PointSet) {
        right.inspect(|&point| self.found.insert(point));
        match (right, (wanted - self.found).len()) {
            (None, _) => self.answer = self.reproof(play, None),
            (_, 0) => self.solve(None),
            (_, left) => self.answer = format!("Yes. {left} more to find."),
        }
    }

    fn follow(&mut self, script: &Script, play: Move, is_lenient: bool) -> Result<(), IllegalMove> {
        let learner = self.position.to_move();
        self.position.play(play)?;
        let Some(mut node) = script.find(self.node.unwrap_or(script.top), learner, play) else {
            match is_lenient {
                true => {
                    (self.state, self.answer) = (State::Weighing, "Weighing that move...".into())
                }
                false => self.fail(self.reproof(play, None)),
            }
            return Ok(());
        };
        let (is_right, is_first) = (script.is_promising(node), self.moves_made() == 1);
        let mut comment = script.comment(node);
        for _ in 0..LONGEST_SEQUEL {
            let Some((next, colour, play)) = script.onwards(node) else { break };
            if is_right && !is_lenient && colour == learner {
                (self.node, self.answer) = (Some(node), comment.unwrap_or_else(|| self.urging()));
                return Ok(());
            }
            self.position.force(colour, play);
            (node, comment) = (next, script.comment(next).or(comment));
        }
        let remark = self.exercise.remark_on(play).filter(|_| is_first).map(str::to_owned);
        match is_right {
            true => self.solve(comment),
            false => self.fail(remark.unwrap_or_else(|| self.reproof(play, comment))),
        }
        Ok(())
    }

    fn fight_on(&mut self, play: Move, success: &str) -> Result<(), IllegalMove> {
        self.position.play(play)?;
        let (made, reproof) = (self.moves_made(), self.own_reproof(play).map(str::to_owned));
        let Some(fight) = &mut self.fight else { return Ok(()) };
        if !fight.black_succeeds(&self.position) {
            let outcome = fight.refute(&mut self.position);
            self.fail(reproof.unwrap_or(outcome));
        } else if let Some(at) =
            fight.resistance(&self.position).filter(|_| made < MOST_MOVES_ASKED)
        {
            self.position.force(self.position.to_move(), Move::Play(at));
            self.answer = self.urging();
        } else {
            self.solve(Some(success.to_owned()));
        }
        Ok(())
    }

    fn urging(&self) -> String {
        let reply = self.position.turns().last();
        reply.map_or_else(String::new, |turn| match turn.play {
            Move::Pass => format!("Good. {} passes. Go on.", turn.colour),
            play => format!("Good. {} answers at {}. Go on.", turn.colour, self.name(play)),
        })
    }

    /// What the exercise itself says to a wrong move.
    fn own_reproof(&self, play: Move) -> Option<&str> {
        let remark = self.exercise.remark_on(play).filter(|_| self.moves_made() <= 1);
        remark.or(Some(&*self.exercise.otherwise).filter(|text| !text.is_empty()))
    }

    fn reproof(&self, play: Move, comment: Option<String>) -> String {
        let own = self.own_reproof(play).map(str::to_owned);
        own.or(comment).unwrap_or_else(|| "That doesn't work.".to_owned())
    }

    fn solve(&mut self, comment: Option<String>) {
        let praise = Some(self.exercise.praise.clone()).filter(|text| !text.is_empty());
        self.answer = praise.or(comment).unwrap_or_else(|| "Right.".to_owned());
        self.state = State::Solved;
    }

    fn fail(&mut self, answer: String) {
        (self.state, self.answer, self.is_unaided) = (State::Failed, answer, false);
    }
}
