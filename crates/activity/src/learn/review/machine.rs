//! The state machine of a game's review: stepping through it, trying moves, and its mistakes as
//! exercises.

use ponnuki_coach::{Exercise, Review, Reviewer, SavedReview, line_key, position_before};
use ponnuki_records::NodeId;
use ponnuki_rules::{Colour, IllegalMove, Move};
use ponnuki_table::{Action, Edition, Spot};
use ponnuki_wire::{LearnCommand, LearnView};
use ponnuki_words::{self as words, Language, Message, verbatim};

use super::overview::{Choice, Overview, Try};
use super::request::{Learner, ReviewRequest};
use crate::job::{EngineJob, JobReport, Purpose};
use crate::learn::effects::{LearnEffect, LearnInput, LearnResult};
use crate::learn::exercise::{
    Button, OpenExercise, add_buttons, does_not_fit, illegal, next_button, require_button,
};
use crate::learn::own_problems::problem_of_mistake;

pub(crate) struct GameReview {
    request: ReviewRequest,
    /// The nodes of the record's moves.
    moves: Vec<NodeId>,
    review: Review,
    departures: Vec<(usize, Message)>,
    /// The move that is on the board, once the person or a finished review has chosen one.
    move_number: Option<usize>,
    tried: Option<Try>,
    exercise: Option<OpenExercise>,
    /// How many of the mistakes have been opened.
    seen: usize,
    are_mistakes_stored: bool,
    /// Why the analyst is not the one that the player would expect.
    warnings: Vec<String>,
    fault: Option<Message>,
}

impl GameReview {
    /// A review that has found nothing yet, and the job that it needs.
    pub(crate) fn begin(request: ReviewRequest) -> Result<(Self, Vec<LearnEffect>), Message> {
        let mut review = Self {
            moves: Reviewer::moves_of(&request.record).map_err(|error| error.message())?,
            request,
            review: Review::default(),
            departures: Vec::new(),
            move_number: None,
            tried: None,
            exercise: None,
            seen: 0,
            are_mistakes_stored: false,
            warnings: Vec::new(),
            fault: None,
        };
        let effects = review.start_job(0);
        Ok((review, effects))
    }

    /// The review that is `stored`, with the person's side in that game, or else a new one.
    pub(crate) fn open(
        mut request: ReviewRequest,
        stored: Option<(SavedReview, Option<Colour>)>,
    ) -> Result<(Self, Vec<LearnEffect>), Message> {
        let (saved, own_side) = stored.unzip();
        if let (Learner::Unknown, Some(side)) = (request.learner, own_side.flatten()) {
            request.learner = Learner::Side(side);
        }
        let found = saved.and_then(|saved| saved.review_of(&request.record, request.side));
        let (mut review, mut effects) = Self::begin(request)?;
        if let Some(found) = found {
            review.review = found;
            effects = review.finish();
        }
        Ok((review, effects))
    }

    /// The game under review, while the overview is shown and not a mistake.
    pub(crate) fn overview_of(&self) -> Option<&ReviewRequest> {
        self.exercise.is_none().then_some(&self.request)
    }

    /// Handles one input.
    pub(crate) fn step(&mut self, input: LearnInput) -> LearnResult {
        match input {
            LearnInput::Command(command) => return self.obey(command),
            LearnInput::Report(report) => return Ok(self.hear(report)),
            LearnInput::MistakesAdded(Ok(())) => self.are_mistakes_stored = true,
            LearnInput::MistakesAdded(Err(fault)) | LearnInput::ReviewStored(Err(fault)) => {
                self.fault = Some(fault)
            }
            _ => {}
        }
        Ok(Vec::new())
    }

    fn start_job(&mut self, depth: u8) -> Vec<LearnEffect> {
        let ReviewRequest { record, side, .. } = &self.request;
        (self.review, self.departures, self.tried, self.fault, self.seen) = Default::default();
        vec![LearnEffect::StartJob(EngineJob::Review {
            record: Box::new(record.clone()),
            side: *side,
            depth,
        })]
    }

    fn hear(&mut self, report: JobReport) -> Vec<LearnEffect> {
        let mut effects = self.exercise.as_mut().map(|it| it.hear(&report)).unwrap_or_default();
        match report {
            JobReport::ReviewBegan { analyst, warnings } => {
                (self.review, self.warnings) = (Review::default(), warnings);
                self.review.analyst = analyst;
            }
            JobReport::Review(review) => {
                self.review = review;
                if let Some(saved) = self.review.to_saved(self.request.record.size()) {
                    effects.push(LearnEffect::StoreReview(Box::new(saved)));
                    effects.extend(self.finish());
                }
            }
            JobReport::Appraised { appraisal, warnings } => {
                if let Some(tried) = &mut self.tried {
                    (tried.appraisal, self.warnings) = (Some(appraisal), warnings);
                }
            }
            JobReport::Failed(fault) => {
                (self.review.progress, self.tried, self.fault) = (1.0, None, Some(fault))
            }
            _ => {}
        }
        effects
    }

    /// Shows the first mistake, unless the person is looking elsewhere, and keeps theirs.
    fn finish(&mut self) -> Vec<LearnEffect> {
        self.move_number = self.move_number.or(self.review.mistakes.first().map(|it| it.number));
        self.departures = self.review.departures(&self.request.record);
        self.keep_own_mistakes(None)
    }

    /// A `name` is one that the person has just said is theirs.
    fn keep_own_mistakes(&self, name: Option<String>) -> Vec<LearnEffect> {
        let (learner, mut effects) = (self.request.learner, Vec::new());
        if let Learner::Side(side) = learner {
            effects.push(LearnEffect::NoteOwnSide {
                line: line_key(&self.request.record),
                side,
                name,
            });
        }
        let is_own = |colour| [Learner::Unknown, Learner::Side(colour)].contains(&learner);
        let own = self.review.mistakes.iter().filter(|it| is_own(it.appraisal.colour));
        let problems: Vec<_> = own.map(problem_of_mistake).collect();
        if !problems.is_empty() {
            effects.push(LearnEffect::AddMistakes(problems));
        }
        effects
    }

    fn obey(&mut self, command: LearnCommand) -> LearnResult {
        match (command, &mut self.exercise) {
            (LearnCommand::Select { at }, Some(exercise)) => exercise.select(at),
            (LearnCommand::Select { at }, None) => self.try_move(at),
            (LearnCommand::Act { action }, _) => self.act(action),
            (LearnCommand::Choose { number }, None) => self.choose(number.wrapping_sub(1)),
            (LearnCommand::GoTo { number }, Some(_)) => self.open_mistake(number.wrapping_sub(1)),
            (LearnCommand::GoTo { number }, None) => self.go_to(number),
            _ => Err(does_not_fit()),
        }
    }

    fn choose(&mut self, index: usize) -> LearnResult {
        let choices = self.overview().choices();
        match *choices.get(index).ok_or_else(|| words::learn::only_so_many(choices.len()))? {
            Choice::Mistake(place) => self.open_mistake(place),
            Choice::Phase(ref summary) => self.go_to(*summary.moves.start()),
            Choice::Departure(place) => self.go_to(self.departures[place].0),
            Choice::OwnSide(side) => {
                self.request.learner = Learner::Side(side);
                Ok(self.keep_own_mistakes(self.request.name_of(side)))
            }
            Choice::Deepen => Ok(self.start_job(self.review.depth + 1)),
        }
    }

    fn act(&mut self, action: Action) -> LearnResult {
        require_button(&self.buttons(), action)?;
        let shown = self.overview().move_number;
        match (action, &mut self.exercise) {
            (Action::Forward, None) => self.go_to(shown + 1),
            (Action::Back, None) if self.tried.is_some() => self.go_to(shown),
            (Action::Back, None) => self.go_to(shown.wrapping_sub(1)),
            (Action::FastForward, None) => {
                let numbers = || self.review.mistakes.iter().map(|it| it.number);
                self.go_to(numbers().find(|&it| it > shown).or(numbers().next()).unwrap_or(shown))
            }
            (Action::Leave, None) => Ok(vec![LearnEffect::Close]),
            (_, None) => Err(does_not_fit()),
            (Action::Continue, &mut Some(OpenExercise { place, .. }))
                if place + 1 < self.review.mistakes.len() =>
            {
                self.open_mistake(place + 1)
            }
            (Action::Continue | Action::Leave, exercise) => {
                *exercise = None;
                Ok(Vec::new())
            }
            (_, Some(exercise)) => exercise.act(action),
        }
    }

    fn go_to(&mut self, number: usize) -> LearnResult {
        if number > self.moves.len() {
            return Err(words::learn::no_such_move());
        }
        (self.move_number, self.tried) = (Some(number), None);
        Ok(Vec::new())
    }

    /// Plays in place of the move that is on the board, or at the start in place of the first.
    fn try_move(&mut self, at: Spot) -> LearnResult {
        // A page has one job at a time.
        if self.review.progress < 1.0 {
            return Err(words::learn::still_reviewing());
        }
        let (record, number) = (&self.request.record, self.overview().move_number.max(1));
        let (before, _) =
            position_before(record, self.moves[number - 1]).ok_or_else(does_not_fit)?;
        let played =
            Move::Play(at.on(record.size()).ok_or_else(|| illegal(IllegalMove::OffBoard))?);
        before.check(played).map_err(illegal)?;
        let job = EngineJob::Appraise {
            purpose: Purpose::Review,
            position: Box::new(before.clone()),
            played,
        };
        (self.move_number, self.tried) =
            (Some(number), Some(Try { before, played, appraisal: None }));
        Ok(vec![LearnEffect::StartJob(job)])
    }

    fn open_mistake(&mut self, place: usize) -> LearnResult {
        let mistakes = &self.review.mistakes;
        let mistake =
            mistakes.get(place).ok_or_else(|| words::learn::only_so_many(mistakes.len()))?;
        self.exercise =
            Some(OpenExercise::new(place, Exercise::from_mistake(mistake.to_problem()))?);
        self.seen = self.seen.max(place + 1);
        self.go_to(mistake.number)
    }

    fn buttons(&self) -> Vec<Button> {
        let Some(exercise) = &self.exercise else {
            let next_mistake = (Action::FastForward, words::learn::next_mistake());
            let steps = [
                (Action::Back, words::learn::previous_move()),
                (Action::Forward, words::learn::next_move()),
            ];
            let next_mistake = Some(next_mistake).filter(|_| !self.review.mistakes.is_empty());
            return steps
                .into_iter()
                .chain(next_mistake)
                .chain([(Action::Leave, words::learn::close())])
                .collect();
        };
        let is_last = exercise.place + 1 == self.review.mistakes.len();
        exercise.buttons(vec![next_button(is_last)], words::learn::overview())
    }

    fn overview(&self) -> Overview<'_> {
        Overview {
            request: &self.request,
            moves: &self.moves,
            review: &self.review,
            departures: &self.departures,
            move_number: self.move_number.unwrap_or(self.moves.len()),
            tried: self.tried.as_ref(),
            seen: self.seen,
            are_mistakes_stored: self.are_mistakes_stored,
        }
    }

    pub(crate) fn view(&self, edition: Edition, language: Language) -> LearnView {
        let mut troubles: Vec<_> =
            self.fault.clone().map(words::learn::failed).into_iter().collect();
        let (mut view, place) = match &self.exercise {
            Some(exercise) => (
                exercise.view(edition, language),
                words::learn::mistake_of(exercise.place + 1, self.review.mistakes.len()),
            ),
            None => {
                troubles.extend(self.warnings.iter().map(verbatim));
                let overview = self.overview();
                (
                    overview.view(edition, language),
                    words::learn::move_of(overview.move_number, self.moves.len()),
                )
            }
        };
        [view.title, view.place] = [words::learn::review(), place].map(|it| it.text(language));
        view.trouble = (!troubles.is_empty()).then(|| words::sentences(troubles).text(language));
        add_buttons(&mut view, &self.buttons(), language);
        view
    }
}
