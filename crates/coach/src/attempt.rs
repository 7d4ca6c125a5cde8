//! One learner's attempt at an exercise.

use ponnuki_engine::solve::Solution;
use ponnuki_records::{Mark, NodeId};
use ponnuki_rules::{IllegalMove, Move, Point, PointSet, Position, Turn};
use ponnuki_table::Side;
use ponnuki_words::{Message, coach as words, problems, verbatim};

use crate::exercise::Task;
use crate::fight::Fight;
use crate::judge::{Judge, Ruling};
use crate::script::Script;
use crate::text::Text;
use crate::{Appraisal, Exercise, crop};

/// After this many right moves a fight counts as solved, since the solver has proved the rest.
const MOST_MOVES_ASKED: usize = 9;
/// The most of a record's line that is played out.
const LONGEST_LINE: usize = 16;
/// A board of this many points is large enough on a phone without being cropped.
const SMALL_BOARD: usize = 9 * 9;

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

/// What is to be done when the solver has read the position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    /// The last move is to be judged.
    Ruling,
    Hint,
    /// The last move was wrong, and the board is to show why.
    Refutation,
}

/// An exercise being played.
pub struct Attempt {
    exercise: Exercise,
    position: Position,
    state: State,
    answer: Option<Text>,
    /// The node of the record whose move is the last on the board.
    node: Option<NodeId>,
    fight: Option<Fight>,
    judge: Judge,
    awaited: Option<Awaited>,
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
            judge: Judge::default(),
            awaited: None,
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

    /// The letters that the record has on the board now, which its comments speak of.
    #[doc(hidden)]
    pub fn labels(&self) -> Vec<(Point, String)> {
        let (Task::Follow(script), Some(node)) = (&self.exercise.task, self.node) else {
            return Vec::new();
        };
        let label = |(at, mark)| if let Mark::Label(text) = mark { Some((at, text)) } else { None };
        script.marks(node).into_iter().filter_map(label).collect()
    }

    /// The top left and the bottom right of the part of the board to show, unless that is all.
    #[doc(hidden)]
    pub fn crop(&self) -> Option<[Point; 2]> {
        let Exercise { start, marked, task, is_cropped, .. } = &self.exercise;
        let (size, stones) = (start.size(), self.position.board().occupied());
        let mut needed = start.board().occupied() | *marked;
        if let Task::Follow(script) = task {
            needed |= script.points_played();
        }
        // The crop stays as it is from move to move, unless a stone is played outside it.
        if !(stones - crop::around(&needed, size).points()).is_empty() {
            needed |= stones;
        }
        let region = crop::around(&needed, size);
        let is_part = region.points().len() < size.area();
        (*is_cropped && is_part && size.area() > SMALL_BOARD).then(|| region.corners())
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
        (self.found, self.answer, self.awaited) = Default::default();
        self.judge.stop_waiting();
    }

    /// A move that is right, while one is wanted.
    pub fn right_move(&mut self) -> Option<Move> {
        match &self.exercise.task {
            _ if self.state != State::Open => None,
            Task::Follow(script) | Task::Improve(script) => {
                script.onwards(self.node.unwrap_or(script.top)).map(|(_, _, play)| play)
            }
            Task::Fight(..) => self.fight.as_mut()?.clearest_win(&self.position).map(Move::Play),
            Task::Solve => self.judge.line(&self.position).first().copied(),
            Task::Find(points) | Task::Try(points) => {
                (*points - self.found).first().map(Move::Play)
            }
        }
    }

    /// Every first move that is right, as far as that is known without the engine.
    pub(crate) fn answers(&mut self) -> PointSet {
        match (&self.exercise.task, &mut self.fight) {
            (Task::Follow(script) | Task::Improve(script), _) => script.answers(),
            (_, Some(fight)) => fight.winning_moves(&self.exercise.start),
            _ => PointSet::EMPTY,
        }
    }

    /// Plays right moves to the end, and returns all the moves since the start.
    pub(crate) fn play_out(&mut self) -> &[Turn] {
        while self.right_move().is_some_and(|play| self.play(play).is_ok()) {}
        &self.position.turns()[self.exercise.start.turns().len()..]
    }

    /// Shows the next right move.
    pub fn hint(&mut self) {
        let is_judged = matches!(self.exercise.task, Task::Solve) && self.state == State::Open;
        if is_judged && !self.judge.knows(&self.position) {
            return self.wait_for(Awaited::Hint);
        }
        let Some(play) = self.right_move() else {
            return if is_judged {
                self.say(problems::solver_finds_nothing())
            };
        };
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
            Task::Fight(goal, _) => self.fight_on(play, goal.success(self.position.to_move()))?,
            Task::Solve => {
                self.position.play(play)?;
                self.wait_for(Awaited::Ruling);
            }
        }
        self.hint = None;
        Ok(())
    }

    /// The position and the move that the engine is to [appraise](crate::appraise).
    pub fn to_weigh(&self) -> Option<(Position, Move)> {
        let is_wanted = self.state == State::Weighing && self.awaited.is_none();
        let play = self.position.turns().last().filter(|_| is_wanted)?.play;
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

    /// A position that the solver is to read, with the region of the fight if that is known. Each
    /// is given once, and takes the place of any before it.
    #[doc(hidden)]
    pub fn to_solve(&mut self) -> Option<(Position, Option<PointSet>)> {
        // While the learner thinks, the solver does too.
        let is_ahead = matches!(self.exercise.task, Task::Solve) && self.state == State::Open;
        let position = (is_ahead || self.awaited.is_some()).then(|| self.position_to_read())?;
        self.judge.ask(position)
    }

    /// Takes the solver's answer.
    #[doc(hidden)]
    pub fn hear(&mut self, solution: Solution) {
        self.judge.hear(solution);
        self.use_solution();
    }

    fn position_to_read(&self) -> Position {
        let mut position = self.position.clone();
        if self.awaited == Some(Awaited::Ruling) {
            position.undo();
        }
        position
    }

    fn wait_for(&mut self, awaited: Awaited) {
        self.awaited = Some(awaited);
        if awaited != Awaited::Refutation {
            self.state = State::Weighing;
            self.say(problems::solver_reading());
        }
        self.use_solution();
    }

    fn use_solution(&mut self) {
        let read = self.position_to_read();
        match self.awaited.take_if(|_| self.judge.knows(&read)) {
            None => {}
            Some(Awaited::Refutation) => self.show(self.judge.line(&read)),
            Some(Awaited::Hint) => {
                self.state = State::Open;
                self.hint();
            }
            Some(Awaited::Ruling) => {
                let play = self.position.turns().last().map_or(Move::Pass, |turn| turn.play);
                self.judge
                    .rule(&read, play, self.moves_made())
                    .into_iter()
                    .for_each(|it| self.obey(it));
            }
        }
    }

    fn obey(&mut self, ruling: Ruling) {
        match ruling {
            Ruling::GoesOn(reply) => {
                self.show(vec![reply]);
                (self.state, self.answer) = (State::Open, self.encouragement().map(Text::from));
            }
            Ruling::Solved(praise) => self.solve(Some(praise)),
            Ruling::Wrong(answer, line) => {
                self.fail(answer);
                if line.is_empty() { self.wait_for(Awaited::Refutation) } else { self.show(line) }
            }
            Ruling::NothingAtStake => {
                self.retry();
                self.say(problems::solver_finds_nothing());
            }
        }
    }

    fn show(&mut self, line: Vec<Move>) {
        for play in line {
            self.position.force(self.position.to_move(), play);
        }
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
        let (learner, from) = (self.position.to_move(), self.node.unwrap_or(script.top));
        let written = script.find(from, learner, play);
        // A book may take a ko back at once, and leave the threat and its answer to the reader.
        if written.is_none()
            || play.point().is_some_and(|at| self.position.board().get(at).is_some())
        {
            self.position.check(play)?;
        }
        if script.bars(from, play) {
            self.say(written.and_then(|node| script.remark(node)).unwrap_or_else(problems::barred));
            return Ok(());
        }
        self.position.force(learner, play);
        let correction = self.own_correction(play);
        let (start, now) = (&self.exercise.start, &self.position);
        let moves = now.turns().len() - start.turns().len();
        let Some(mut node) =
            written.or_else(|| script.transposition(start.board(), now.board(), moves))
        else {
            self.node = None;
            if is_lenient {
                self.state = State::Weighing;
                self.say(words::weighing());
            } else {
                self.fail(correction.or(script.failure()).unwrap_or_else(words::wrong));
                // A mined problem has every move that works, so the solver can refute any other.
                script.goal.inspect(|_| self.wait_for(Awaited::Refutation));
            }
            return Ok(());
        };
        let (is_right, mut comment) = (script.is_promising(node), script.remark(node));
        for _ in 0..LONGEST_LINE {
            let Some((next, colour, play)) = script.onwards(node) else { break };
            if is_right && !is_lenient && colour == learner {
                // A file may leave out the opponent's move when that is elsewhere.
                if self.position.to_move() != learner {
                    self.position.force(learner.opponent(), Move::Pass);
                }
                self.node = Some(node);
                self.answer = comment.or_else(|| self.encouragement()).map(Text::from);
                return Ok(());
            }
            self.position.force(colour, play);
            (node, comment) = (next, script.remark(next).or(comment));
        }
        self.node = Some(node);
        match is_right {
            true => self.solve(comment.or(script.success())),
            false => {
                self.fail(correction.or(comment).or(script.failure()).unwrap_or_else(words::wrong))
            }
        }
        Ok(())
    }

    fn fight_on(&mut self, play: Move, success: Message) -> Result<(), IllegalMove> {
        self.position.play(play)?;
        let (made, correction) = (self.moves_made(), self.own_correction(play));
        let Some(fight) = &mut self.fight else { return Ok(()) };
        if !fight.learner_succeeds(&self.position) {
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
