//! An exercise on the board: a step of a lesson, a problem, or a mistake to put right.

use std::collections::BTreeMap;

use ponnuki_coach::{Attempt, Exercise, State};
use ponnuki_records::Mark;
use ponnuki_rules::{IllegalMove, Move, Point};
use ponnuki_table::{Action, BoardView, Edition, Refusal, Spot};
use ponnuki_wire::{LearnView, Markup, Offer, Page, Shape};
use ponnuki_words::{self as words, Language, Message, safe_line, verbatim};

use super::effects::{LearnEffect, LearnResult};
use crate::job::{EngineJob, JobReport, Purpose};

const LONGEST_LABEL: usize = 3;

/// A button, with what it says on this page.
pub(super) type Button = (Action, Message);

pub(super) struct OpenExercise {
    /// Its index in its lesson, set or review.
    pub place: usize,
    pub attempt: Attempt,
}

impl OpenExercise {
    pub(super) fn new(place: usize, exercise: Option<Exercise>) -> Result<Self, Message> {
        let exercise = exercise.ok_or_else(words::learn::unreadable_problem)?;
        Ok(Self { place, attempt: Attempt::new(exercise) })
    }

    pub(super) fn select(&mut self, at: Spot) -> LearnResult {
        let point = at.on(self.attempt.position().size());
        self.play(Move::Play(point.ok_or_else(|| illegal(IllegalMove::OffBoard))?))
    }

    /// Does an action that stays within this exercise.
    pub(super) fn act(&mut self, action: Action) -> LearnResult {
        match action {
            Action::Pass => return self.play(Move::Pass),
            Action::Hint => self.attempt.hint(),
            Action::Retry => self.attempt.retry(),
            _ => return Err(words::learn::name_a_point()),
        }
        Ok(self.jobs())
    }

    fn play(&mut self, play: Move) -> LearnResult {
        match self.attempt.state() {
            State::Open => self.attempt.play(play).map_err(illegal)?,
            State::Weighing => return Err(words::learn::still_weighing()),
            State::Solved => return Err(words::learn::already_solved()),
            // Whoever touches the board again wants another try.
            State::Failed => self.attempt.retry(),
        }
        Ok(self.jobs())
    }

    /// What the attempt now needs from the engine.
    pub(super) fn jobs(&mut self) -> Vec<LearnEffect> {
        let appraise = self.attempt.to_weigh().map(|(position, played)| EngineJob::Appraise {
            purpose: Purpose::Review,
            position: Box::new(position),
            played,
        });
        let solve = self.attempt.to_solve();
        let solve = solve
            .map(|(position, region)| EngineJob::Solve { position: Box::new(position), region });
        appraise.or(solve).map(LearnEffect::StartJob).into_iter().collect()
    }

    /// Takes the engine's judgement of the learner's move, or the solver's reading.
    pub(super) fn hear(&mut self, report: &JobReport) -> Vec<LearnEffect> {
        match report {
            JobReport::Solved(solution) => {
                self.attempt.hear((**solution).clone());
                return self.jobs();
            }
            JobReport::Appraised { appraisal, warnings } if self.attempt.to_weigh().is_some() => {
                self.attempt.weighed(appraisal);
                return warnings.iter().map(|it| LearnEffect::Notice(verbatim(it))).collect();
            }
            JobReport::Failed(_)
                if matches!(self.attempt.state(), State::Open | State::Weighing) =>
            {
                self.attempt.retry()
            }
            _ => {}
        }
        Vec::new()
    }

    /// `onwards` are the buttons that follow a solution, and `leave` leads to the list.
    pub(super) fn buttons(&self, onwards: Vec<Button>, leave: Message) -> Vec<Button> {
        let hint = (Action::Hint, words::learn::hint());
        let skip = (Action::Continue, words::learn::skip());
        let mut buttons = match self.attempt.state() {
            State::Open if self.attempt.takes_stones() => {
                vec![hint, (Action::Pass, words::learn::pass()), skip]
            }
            State::Open => vec![hint, skip],
            State::Weighing => Vec::new(),
            State::Failed => vec![(Action::Retry, words::learn::try_again()), skip],
            State::Solved => onwards,
        };
        buttons.push((Action::Leave, leave));
        buttons
    }

    /// The page, without its title, its place and its buttons.
    pub(super) fn view(&self, edition: Edition, language: Language) -> LearnView {
        let (attempt, position, state) =
            (&self.attempt, self.attempt.position(), self.attempt.state());
        let mut view =
            LearnView::new(edition, Page::Exercise, BoardView::new(position.board(), false));
        view.marks = marks(attempt);
        view.crop = attempt.crop().map(|corners| corners.map(Spot::from));
        view.last_move = position.turns().last().and_then(|turn| turn.play.point()).map(Into::into);
        view.ghost =
            (state == State::Open && attempt.takes_stones()).then(|| position.to_move().into());
        view.text.push(attempt.exercise().prompt_message().text(language));
        view.answer = attempt.answer_message().map(|it| it.text(language)).unwrap_or_default();
        view.solved =
            matches!(state, State::Solved | State::Failed).then_some(state == State::Solved);
        view.progress = (state == State::Weighing).then_some(0.0);
        view.allowed.extend((state == State::Open).then_some(Action::Select));
        view
    }
}

/// The button that follows a solution, where no lesson comes after the last exercise.
pub(super) fn next_button(is_last: bool) -> Button {
    (Action::Continue, if is_last { words::learn::finish() } else { words::learn::next() })
}

pub(super) fn add_buttons(view: &mut LearnView, buttons: &[Button], language: Language) {
    view.buttons =
        buttons.iter().map(|(action, label)| Offer::new(*action, label.text(language))).collect();
    view.allowed.splice(..0, buttons.iter().map(|&(action, _)| action));
}

/// Refuses an action that has no button on the page.
pub(super) fn require_button(buttons: &[Button], action: Action) -> Result<(), Message> {
    let fits = action == Action::Select || buttons.iter().any(|button| button.0 == action);
    fits.then_some(()).ok_or_else(does_not_fit)
}

pub(super) fn does_not_fit() -> Message {
    words::learn::does_not_fit()
}

pub(super) fn nothing_to_play() -> Message {
    words::learn::nothing_to_play()
}

pub(super) fn illegal(error: IllegalMove) -> Message {
    Refusal::from(error).message()
}

/// The marked stones, any choices and any hint. Once the exercise is over, its moves are numbered too.
fn marks(attempt: &Attempt) -> Vec<Markup> {
    let (board, start) = (attempt.position().board(), attempt.exercise().start());
    let marked =
        attempt.exercise().marked().iter().filter(|&at| board.get(at) == start.board().get(at));
    let shape = |at| match attempt.exercise().mark_at(at) {
        Mark::Cross => Shape::Cross,
        Mark::Square => Shape::Square,
        Mark::Circle => Shape::Circle,
        Mark::Label(text) => label(&text),
        _ => Shape::Triangle,
    };
    let mut marks: BTreeMap<Point, Shape> = marked.map(|at| (at, shape(at))).collect();
    let sequence = &attempt.position().turns()[start.turns().len()..];
    if attempt.state() != State::Open && sequence.len() > 1 {
        let stones =
            (1..).zip(sequence).filter_map(|(number, turn)| Some((turn.play.point()?, number)));
        marks.extend(stones.map(|(at, number): (_, usize)| (at, Shape::Label(number.to_string()))));
    }
    if attempt.state() == State::Open && sequence.is_empty() {
        let choices = attempt.exercise().choices();
        marks.extend(choices.map(|(at, letter)| (at, Shape::Label(letter.to_string()))));
    }
    marks.extend(attempt.labels().into_iter().map(|(at, text)| (at, label(&text))));
    marks.extend(attempt.found().iter().map(|at| (at, Shape::Square)));
    marks.extend(attempt.hinted().map(|at| (at, Shape::Circle)));
    marks.into_iter().map(|(at, shape)| Markup::new(at.into(), shape)).collect()
}

fn label(text: &str) -> Shape {
    Shape::Label(safe_line(text).chars().take(LONGEST_LABEL).collect())
}
