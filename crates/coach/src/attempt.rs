//! One learner's attempt at an exercise.

use ponnuki_records::NodeId;
use ponnuki_rules::{IllegalMove, Move, Point, PointSet, Position};
use ponnuki_table::Side;
use ponnuki_words::{Message, coach as words, verbatim};

use crate::exercise::Task;
use crate::fight::Fight;
use crate::script::Script;
use crate::text::Text;
use crate::{Appraisal, Exercise};

/// After this many right moves a fight counts as solved, since the solver has proved the rest.
const MOST_MOVES_ASKED: usize = 9;
/// The most of a record's line that is played out.
const LONGEST_LINE: usize = 16;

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
    answer: Option<Text>,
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
            answer: None,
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

    /// What was said to the last move, in English, or nothing.
    pub fn answer(&self) -> &str {
        self.answer.as_ref().map_or("", |answer| &answer.english)
    }

    /// What was said to the last move.
    pub fn answer_message(&self) -> Option<&Message> {
        self.answer.as_ref().map(|answer| &answer.message)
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
        self.say(words::hint(self.name(play)));
    }

    /// Takes the learner's move, and answers it. It is ignored unless the attempt is open.
    ///
    /// # Errors
    ///
    /// If the rules forbid it, unless the exercise is to try that forbidden move.
    pub fn play(&mut self, play: Move) -> Result<(), IllegalMove> {
        let is_among = |points: &PointSet| play.point().filter(|&at| points.contains(at));
        match self.exercise.task.clone() {
            _ if self.state != State::Open => return Ok(()),
            Task::Find(points) => self.pick(play, is_among(&points), points),
            Task::Try(points) if is_among(&points).is_some() => self.solve(None),
            Task::Try(_) => {
                self.position.check(play)?;
                self.say(self.correction(play));
            }
            _ if self.moves_made() == 0 && !self.exercise.replies.offers(play) => {
                self.position.check(play)?;
                self.say(self.exercise.replies.invitation(self.position.size()));
            }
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
            return self.solve(Some(words::nearly_best(name)));
        }
        if let Some(&reply) = appraisal.reply.first() {
            _ = self.position.play(reply);
        }
        self.fail(words::loses(name, appraisal.cost_message()));
    }

    fn say(&mut self, message: Message) {
        self.answer = Some(message.into());
    }

    fn name(&self, play: Move) -> Message {
        match play {
            Move::Pass => words::pass(),
            play => verbatim(self.position.size().move_name(play)),
        }
    }

    fn moves_made(&self) -> usize {
        (self.position.turns().len() - self.exercise.start.turns().len()).div_ceil(2)
    }

    fn pick(&mut self, play: Move, right: Option<Point>, wanted: PointSet) {
        right.inspect(|&point| self.found.insert(point));
        match (right, (wanted - self.found).len()) {
            (None, _) => self.say(self.correction(play)),
            (_, 0) => self.solve(None),
            (_, left) => self.say(words::more_to_find(left)),
        }
    }

    fn follow(&mut self, script: &Script, play: Move, is_lenient: bool) -> Result<(), IllegalMove> {
        let learner = self.position.to_move();
        self.position.play(play)?;
        let Some(mut node) = script.find(self.node.unwrap_or(script.top), learner, play) else {
            match is_lenient {
                true => {
                    self.state = State::Weighing;
                    self.say(words::weighing());
                }
                false => self.fail(self.correction(play)),
            }
            return Ok(());
        };
        let (is_right, correction) = (script.is_promising(node), self.own_correction(play));
        let mut comment = script.comment(node).map(verbatim);
        for _ in 0..LONGEST_LINE {
            let Some((next, colour, play)) = script.onwards(node) else { break };
            if is_right && !is_lenient && colour == learner {
                self.node = Some(node);
                self.answer = comment.or_else(|| self.encouragement()).map(Text::from);
                return Ok(());
            }
            self.position.force(colour, play);
            (node, comment) = (next, script.comment(next).map(verbatim).or(comment));
        }
        match is_right {
            true => self.solve(comment),
            false => self.fail(correction.or(comment).unwrap_or_else(words::wrong)),
        }
        Ok(())
    }

    fn fight_on(&mut self, play: Move, success: Message) -> Result<(), IllegalMove> {
        self.position.play(play)?;
        let (made, correction) = (self.moves_made(), self.own_correction(play));
        let Some(fight) = &mut self.fight else { return Ok(()) };
        if !fight.black_succeeds(&self.position) {
            let outcome = fight.refute(&mut self.position);
            self.fail(correction.unwrap_or(outcome));
        } else if let Some(at) =
            fight.resistance(&self.position).filter(|_| made < MOST_MOVES_ASKED)
        {
            self.position.force(self.position.to_move(), Move::Play(at));
            self.answer = self.encouragement().map(Text::from);
        } else {
            self.solve(Some(success));
        }
        Ok(())
    }

    fn encouragement(&self) -> Option<Message> {
        let reply = self.position.turns().last()?;
        Some(match reply.play {
            Move::Pass => words::reply_is_pass(Side::from(reply.colour)),
            play => words::reply_is(Side::from(reply.colour), self.name(play)),
        })
    }

    /// What the exercise itself says to a wrong move.
    fn own_correction(&self, play: Move) -> Option<Message> {
        self.exercise.replies.to_wrong(play, self.moves_made() <= 1)
    }

    fn correction(&self, play: Move) -> Message {
        self.own_correction(play).unwrap_or_else(words::wrong)
    }

    fn solve(&mut self, comment: Option<Message>) {
        let first = self.position.turns().get(self.exercise.start.turns().len());
        let praise = self.exercise.replies.to_right(first.map(|turn| turn.play));
        self.say(praise.or(comment).unwrap_or_else(words::right));
        self.state = State::Solved;
    }

    fn fail(&mut self, answer: Message) {
        (self.state, self.is_unaided) = (State::Failed, false);
        self.say(answer);
    }
}
