//! The state machine of the lessons and the problems.

use ponnuki_coach::{Exercise, Lesson, State, lessons};
use ponnuki_records::{Record, read};
use ponnuki_table::{Action, Edition};
use ponnuki_wire::{LearnCommand, LearnView};
use ponnuki_words::{self as words, Language, Message, verbatim};

use super::contents;
use super::effects::{LearnEffect, LearnInput, LearnResult};
use super::exercise::{
    Button, OpenExercise, add_buttons, does_not_fit, next_button, nothing_to_play, require_button,
};
use super::own_problems::Import;
use super::progress::{ProblemList, ProblemSource, Progress, Topic};
use crate::job::JobReport;
use crate::upload::read_upload;

pub(crate) struct Lessons {
    progress: Progress,
    topic: Option<Topic>,
    /// Without one, the contents are shown.
    exercise: Option<OpenExercise>,
    /// A problem counts once each time that it is opened.
    is_counted: bool,
    /// The title and the notice of the collection that is being stored.
    importing: Option<(String, Message)>,
    fault: Option<Message>,
    /// Whether there is no game to go back to, or to start.
    stands_alone: bool,
}

impl Lessons {
    /// If the progress couldn't be read, the learner starts afresh and is told why.
    pub(crate) fn new(progress: Result<Progress, Message>) -> Self {
        let fault = progress.as_ref().err().cloned();
        let progress = progress.unwrap_or_default();
        Self {
            progress,
            topic: None,
            exercise: None,
            is_counted: false,
            importing: None,
            fault,
            stands_alone: false,
        }
    }

    /// The same in a room that has no game, as in a club.
    pub(crate) fn alone(progress: Result<Progress, Message>) -> Self {
        Self { stands_alone: true, ..Self::new(progress) }
    }

    /// Handles one input. `date` is in seconds since 1970.
    pub(crate) fn step(&mut self, date: i64, input: LearnInput) -> LearnResult {
        let mut effects = match input {
            LearnInput::Command(command) => self.obey(date, command)?,
            LearnInput::Report(report) => {
                if let JobReport::Failed(fault) = &report {
                    self.fault = Some(fault.clone());
                }
                self.exercise.as_mut().map(|it| it.hear(&report)).unwrap_or_default()
            }
            LearnInput::CardStored(result) => {
                self.fault = result.err();
                return Ok(Vec::new());
            }
            LearnInput::ReviewStored(_) => Vec::new(),
            LearnInput::ProblemLoaded { place, sgf } => self.open_stored(place, &sgf?)?,
            LearnInput::ProblemsAdded(own) => {
                self.progress.own_problems = own?;
                self.open_imported(date)?
            }
        };
        effects.extend(self.count_result(date));
        Ok(effects)
    }

    /// Adds the problems of a file, and opens them once they are stored.
    pub(crate) fn import(&mut self, file_name: &str, records: Vec<Record>) -> LearnResult {
        let Import { title, problems, notice } = Import::of(file_name, records)?;
        self.importing = Some((title.clone(), notice));
        Ok(vec![LearnEffect::AddProblems { collection: Some(title), problems }])
    }

    fn open_imported(&mut self, date: i64) -> LearnResult {
        let Some((title, notice)) = self.importing.take() else { return Ok(Vec::new()) };
        Ok([LearnEffect::Notice(notice)]
            .into_iter()
            .chain(self.open_collection(date, &title)?)
            .collect())
    }

    /// Opens the player's own problems under this title, if there are any.
    pub(crate) fn open_collection(&mut self, date: i64, title: &str) -> LearnResult {
        let list =
            self.progress.lists(date).into_iter().rfind(|list| list.title == verbatim(title));
        list.map_or(Ok(Vec::new()), |list| self.begin_list(list))
    }

    fn obey(&mut self, date: i64, command: LearnCommand) -> LearnResult {
        match command {
            LearnCommand::Select { at } => {
                self.exercise.as_mut().ok_or_else(nothing_to_play)?.select(at)
            }
            LearnCommand::Act { action } => self.act(action),
            LearnCommand::Choose { number } => self.choose(date, number.wrapping_sub(1)),
            LearnCommand::GoTo { number } if self.exercise.is_some() => {
                self.open(number.wrapping_sub(1))
            }
            LearnCommand::GoTo { .. } => Err(words::learn::choose_first()),
            LearnCommand::Import { file } => {
                self.import(&file.name, read_upload(&file)?.into_games())
            }
            _ => Err(does_not_fit()),
        }
    }

    fn act(&mut self, action: Action) -> LearnResult {
        require_button(&self.buttons(), action)?;
        let Some(exercise) = &mut self.exercise else {
            return (action == Action::Leave)
                .then(|| vec![LearnEffect::Close])
                .ok_or_else(does_not_fit);
        };
        let next = exercise.place + 1;
        match (action, &self.topic) {
            (Action::Start, Some(Topic::Lesson(Lesson { game: Some((_, options)), .. }))) => {
                Ok(vec![LearnEffect::StartGame(Box::new(options.clone()))])
            }
            (Action::Continue, _) => match self.next_lesson() {
                _ if next < self.length() => self.open(next),
                Some(lesson) => self.begin_lesson(lesson),
                None => self.show_contents(),
            },
            (Action::Leave, _) => self.show_contents(),
            _ => exercise.act(action),
        }
    }

    fn show_contents(&mut self) -> LearnResult {
        (self.topic, self.exercise) = (None, None);
        Ok(Vec::new())
    }

    fn choose(&mut self, date: i64, index: usize) -> LearnResult {
        let remedies = self.progress.remedies().into_iter().map(|(_, topic)| topic);
        let lists = self.progress.lists(date).into_iter().map(Topic::Problems);
        let mut topics = remedies.chain(lessons().iter().map(Topic::Lesson)).chain(lists);
        match topics.nth(index).filter(|_| self.exercise.is_none()) {
            Some(Topic::Lesson(lesson)) => self.begin_lesson(lesson),
            Some(Topic::Problems(list)) => self.begin_list(list),
            None => Err(words::learn::no_such_entry()),
        }
    }

    fn begin_lesson(&mut self, lesson: &'static Lesson) -> LearnResult {
        self.topic = Some(Topic::Lesson(lesson));
        let first_left = self.progress.steps_left(lesson).next();
        self.open(first_left.unwrap_or(0))
    }

    fn begin_list(&mut self, list: ProblemList) -> LearnResult {
        let first_new = list.problems.iter().position(|&problem| self.progress.is_new(problem));
        let place = first_new.filter(|_| !list.is_practice).unwrap_or(0);
        (self.topic, self.exercise) = (Some(Topic::Problems(list)), None);
        self.open(place)
    }

    fn length(&self) -> usize {
        match &self.topic {
            Some(Topic::Lesson(lesson)) => lesson.steps.len(),
            Some(Topic::Problems(list)) => list.problems.len(),
            None => 0,
        }
    }

    fn problem(&self, place: usize) -> Option<ProblemSource> {
        let Some(Topic::Problems(list)) = &self.topic else { return None };
        list.problems.get(place).copied()
    }

    fn open(&mut self, place: usize) -> LearnResult {
        let exercise = match (&self.topic, self.problem(place)) {
            (_, Some(ProblemSource::Stored { id, .. })) => {
                return Ok(vec![LearnEffect::LoadProblem { id, place }]);
            }
            (_, Some(ProblemSource::BuiltIn(problem))) => problem.exercise(),
            (Some(Topic::Lesson(lesson)), _) if place < lesson.steps.len() => {
                lesson.steps[place].clone()
            }
            _ => return Err(words::learn::only_so_many(self.length())),
        };
        self.put_on_board(place, Some(exercise))
    }

    fn open_stored(&mut self, place: usize, sgf: &str) -> LearnResult {
        let exercise_of = match self.problem(place) {
            Some(ProblemSource::Stored { is_mistake: true, .. }) => Exercise::from_mistake,
            _ => Exercise::from_record,
        };
        let record = read(sgf.as_bytes()).ok().map(|collection| collection.into_first());
        self.put_on_board(place, record.and_then(exercise_of))
    }

    fn put_on_board(&mut self, place: usize, exercise: Option<Exercise>) -> LearnResult {
        (self.exercise, self.is_counted) = (Some(OpenExercise::new(place, exercise)?), false);
        Ok(Vec::new())
    }

    fn next_lesson(&self) -> Option<&'static Lesson> {
        let Some(Topic::Lesson(lesson)) = self.topic else { return None };
        lessons().iter().skip_while(|it| it.name != lesson.name).nth(1)
    }

    /// A step counts when it is solved. A problem counts as failed at its first wrong move or hint.
    fn count_result(&mut self, date: i64) -> Option<LearnEffect> {
        let OpenExercise { place, attempt } =
            self.exercise.as_ref().filter(|_| !self.is_counted)?;
        let is_solved = attempt.state() == State::Solved;
        let (name, card) = match self.topic.as_ref()? {
            Topic::Problems(list) if is_solved || !attempt.is_unaided() => {
                let name = list.problems[*place].name();
                let card = self.progress.card(&name).after(attempt.is_unaided(), date);
                (name, card)
            }
            Topic::Lesson(lesson) if is_solved => self.progress.card_for_step(lesson, *place),
            _ => return None,
        };
        self.is_counted = true;
        self.progress.cards.insert(name.clone(), card);
        Some(LearnEffect::StoreCard(name, card))
    }

    fn buttons(&self) -> Vec<Button> {
        let Some(exercise) = &self.exercise else {
            let close = (Action::Leave, words::learn::close());
            return if self.stands_alone { Vec::new() } else { vec![close] };
        };
        let is_last = exercise.place + 1 == self.length();
        let mut onwards = Vec::new();
        if let Some(Topic::Lesson(lesson)) = &self.topic
            && let Some(label) = lesson.offer_message()
            && is_last
            && !self.stands_alone
        {
            onwards.push((Action::Start, label));
        }
        onwards.push(match self.next_lesson() {
            Some(_) if is_last => (Action::Continue, words::learn::next_lesson()),
            _ => next_button(is_last),
        });
        exercise.buttons(onwards, words::learn::contents())
    }

    pub(crate) fn view(&self, date: i64, edition: Edition, language: Language) -> LearnView {
        let mut view = match self.exercise.as_ref().zip(self.topic.as_ref()) {
            None => contents::view(&self.progress, date, edition, language),
            Some((exercise, topic)) => {
                let (number, all) = (exercise.place + 1, self.length());
                let heading = match (topic, self.problem(exercise.place)) {
                    (Topic::Lesson(lesson), _) => {
                        [lesson.title_message(), words::learn::step_of(number, all)]
                    }
                    (Topic::Problems(list), Some(ProblemSource::BuiltIn(problem))) => [
                        list.title.clone(),
                        words::learn::graded_problem_of(number, all, problem.grade.to_string()),
                    ],
                    (Topic::Problems(list), _) => {
                        [list.title.clone(), words::learn::problem_of(number, all)]
                    }
                };
                let mut view = exercise.view(edition, language);
                [view.title, view.place] = heading.map(|it| it.text(language));
                view
            }
        };
        add_buttons(&mut view, &self.buttons(), language);
        view.trouble = self.fault.clone().map(|cause| words::learn::failed(cause).text(language));
        view
    }
}
