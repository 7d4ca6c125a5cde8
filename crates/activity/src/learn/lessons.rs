//! The state machine of the lessons and the problems.

use ponnuki_coach::{Exercise, Lesson, Orientation, ProblemImport, Selection, State, lessons};
use ponnuki_table::{Action, Edition};
use ponnuki_wire::{LearnCommand, LearnView};
use ponnuki_words::{self as words, Language, Message, problems as text, sentences, verbatim};

use super::contents::{Menu, Topic};
use super::effects::{LearnEffect, LearnInput, LearnResult};
use super::exercise::{
    Button, OpenExercise, add_buttons, does_not_fit, next_button, nothing_to_play, require_button,
};
use super::own_problems::import_of_file;
use super::problem_list::{ListKind, ProblemList, ProblemSource};
use super::progress::Progress;
use super::sheet::SheetOrder;
use crate::job::JobReport;

pub(crate) struct Lessons {
    progress: Progress,
    menu: Menu,
    topic: Option<Topic>,
    /// Without one, the menu is shown.
    exercise: Option<OpenExercise>,
    /// A problem counts once each time that it is opened.
    is_counted: bool,
    /// The last import, which says what it left out.
    import: ProblemImport,
    /// It is seeded with the date when it is first needed.
    random: Option<fastrand::Rng>,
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
            menu: Menu::Contents,
            topic: None,
            exercise: None,
            is_counted: false,
            import: ProblemImport::default(),
            random: None,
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
            LearnInput::ReviewStored(_) | LearnInput::MistakesAdded(_) => Vec::new(),
            LearnInput::ProblemLoaded { place, sgf } => {
                let sgf = sgf?;
                self.put_on_board(place, self.problem(place).and_then(|it| it.exercise_from(&sgf)))?
            }
            LearnInput::Import(import) => self.store(*import)?,
            LearnInput::Practise(selection) => {
                self.menu = Menu::ByKindOrRank;
                self.begin_list(date, ProblemList::rated(selection))?
            }
            LearnInput::CollectionsChanged(result) => {
                let titles;
                (titles, self.progress.own_problems) = result?;
                self.open_imported(date, &titles)?
            }
        };
        effects.extend(self.count_result(date));
        Ok(effects)
    }

    /// Stores the problems of an import. They open once they are stored.
    fn store(&mut self, import: ProblemImport) -> LearnResult {
        self.import = import;
        Ok(vec![LearnEffect::StoreCollections(self.import.take_collections()?)])
    }

    /// The lists may have changed under whatever was open, so that is closed.
    fn open_imported(&mut self, date: i64, titles: &[String]) -> LearnResult {
        let mut effects = self.show_menu(Menu::Contents)?;
        effects
            .extend((!titles.is_empty()).then(|| LearnEffect::Notice(self.import.summary(titles))));
        if let [title] = titles {
            effects.extend(self.open_collection(date, title)?);
        }
        Ok(effects)
    }

    /// Opens the player's own problems under this title, if there are any.
    pub(crate) fn open_collection(&mut self, date: i64, title: &str) -> LearnResult {
        let kind = ListKind::Collection(title.to_owned());
        let list = self.progress.own_lists().into_iter().find(|list| list.kind == kind);
        list.map_or(Ok(Vec::new()), |list| self.begin_list(date, list))
    }

    /// `count` problems of the entry with this `number`, from its `first` on.
    pub(crate) fn order_sheet(
        &mut self,
        date: i64,
        number: usize,
        first: usize,
        count: usize,
    ) -> Result<SheetOrder, Message> {
        let Topic::Problems(list) = self.entry(date, number)? else { return Err(does_not_fit()) };
        let seed = self.random(date).u64(..);
        SheetOrder::new(list, first, count, &self.progress, seed)
    }

    fn random(&mut self, date: i64) -> &mut fastrand::Rng {
        self.random.get_or_insert_with(|| fastrand::Rng::with_seed(date as u64))
    }

    fn obey(&mut self, date: i64, command: LearnCommand) -> LearnResult {
        match command {
            LearnCommand::Select { at } => {
                self.exercise.as_mut().ok_or_else(nothing_to_play)?.select(at)
            }
            LearnCommand::Act { action } => self.act(date, action),
            LearnCommand::Choose { number } => match self.entry(date, number)? {
                Topic::Lesson(lesson) => self.begin_lesson(date, lesson),
                Topic::Problems(list) => self.begin_list(date, list),
                Topic::Menu(menu) => self.show_menu(menu),
            },
            LearnCommand::GoTo { number } if self.exercise.is_some() => {
                self.open(date, number.wrapping_sub(1))
            }
            LearnCommand::GoTo { .. } => Err(words::learn::choose_first()),
            LearnCommand::Import { .. } | LearnCommand::Remove { .. } if self.stands_alone => {
                Err(words::class::organisers_add_problems())
            }
            LearnCommand::Import { file } => self.store(import_of_file(&file)?),
            LearnCommand::Remove { collection } => {
                let notice = LearnEffect::Notice(text::removed(words::safe_line(&collection)));
                Ok(vec![LearnEffect::RemoveCollection(collection), notice])
            }
            _ => Err(does_not_fit()),
        }
    }

    fn act(&mut self, date: i64, action: Action) -> LearnResult {
        require_button(&self.buttons(), action)?;
        let Some(exercise) = &mut self.exercise else {
            return match (action, self.menu) {
                (Action::Practise, _) => self.show_menu(Menu::ByKindOrRank),
                (Action::Leave, Menu::ByKindOrRank) => self.show_menu(Menu::Contents),
                (Action::Leave, Menu::Contents) => Ok(vec![LearnEffect::Close]),
                _ => Err(does_not_fit()),
            };
        };
        let next = exercise.place + 1;
        match (action, &self.topic) {
            (Action::Start, Some(Topic::Lesson(Lesson { game: Some((_, options)), .. }))) => {
                Ok(vec![LearnEffect::StartGame(Box::new(options.clone()))])
            }
            (Action::Practise, Some(Topic::Lesson(lesson))) => {
                let selection = problems_of(lesson).ok_or_else(does_not_fit)?;
                self.begin_list(date, ProblemList::rated(selection))
            }
            (Action::Continue, _) => {
                self.extend_list(date, next);
                match self.next_lesson() {
                    _ if next < self.length() => self.open(date, next),
                    Some(lesson) => self.begin_lesson(date, lesson),
                    None => self.show_menu(self.menu),
                }
            }
            (Action::Leave, _) => self.show_menu(self.menu),
            _ => exercise.act(action),
        }
    }

    fn show_menu(&mut self, menu: Menu) -> LearnResult {
        (self.menu, self.topic, self.exercise) = (menu, None, None);
        Ok(Vec::new())
    }

    /// What the menu's entry with this number opens.
    fn entry(&self, date: i64, number: usize) -> Result<Topic, Message> {
        let item = self.menu.items(&self.progress, date).into_iter().nth(number.wrapping_sub(1));
        Ok(item.filter(|_| self.exercise.is_none()).ok_or_else(words::learn::no_such_entry)?.topic)
    }

    fn begin_lesson(&mut self, date: i64, lesson: &'static Lesson) -> LearnResult {
        self.topic = Some(Topic::Lesson(lesson));
        let first_left = self.progress.steps_left(lesson).next();
        self.open(date, first_left.unwrap_or(0))
    }

    fn begin_list(&mut self, date: i64, list: ProblemList) -> LearnResult {
        let first_new = list.problems.iter().position(|&problem| self.progress.is_new(problem));
        let place = first_new.filter(|_| list.kind != ListKind::Due).unwrap_or(0);
        (self.topic, self.exercise) = (Some(Topic::Problems(list)), None);
        self.extend_list(date, place);
        if self.length() == 0 { Err(text::none_chosen()) } else { self.open(date, place) }
    }

    /// A rated list gets its next problem only when the learner comes to that `place`.
    fn extend_list(&mut self, date: i64, place: usize) {
        let seed = self.random(date).u64(..);
        if let Some(Topic::Problems(list)) = &mut self.topic
            && let ListKind::Rated(selection) = list.kind
            && place == list.problems.len()
        {
            list.problems.extend(self.progress.next_problem(selection, &list.problems, date, seed));
        }
    }

    fn length(&self) -> usize {
        match &self.topic {
            Some(Topic::Lesson(lesson)) => lesson.steps.len(),
            _ => self.list().map_or(0, |list| list.problems.len()),
        }
    }

    fn list(&self) -> Option<&ProblemList> {
        if let Some(Topic::Problems(list)) = &self.topic { Some(list) } else { None }
    }

    fn is_rated(&self) -> bool {
        self.list().is_some_and(|list| matches!(list.kind, ListKind::Rated(_)))
    }

    fn problem(&self, place: usize) -> Option<ProblemSource> {
        self.list()?.problems.get(place).copied()
    }

    fn open(&mut self, date: i64, place: usize) -> LearnResult {
        let orientation = match self.list().is_some_and(ProblemList::is_turned) {
            true => Orientation::numbered(self.random(date).u8(..)),
            false => Orientation::default(),
        };
        let exercise = match (&self.topic, self.problem(place)) {
            (_, Some(ProblemSource::Stored { id, .. })) => {
                return Ok(vec![LearnEffect::LoadProblem { id, place }]);
            }
            (_, Some(ProblemSource::BuiltIn(problem))) => problem.exercise(orientation),
            (Some(Topic::Lesson(lesson)), _) if place < lesson.steps.len() => {
                lesson.steps[place].clone()
            }
            _ => return Err(words::learn::only_so_many(self.length())),
        };
        self.put_on_board(place, Some(exercise))
    }

    fn put_on_board(&mut self, place: usize, exercise: Option<Exercise>) -> LearnResult {
        self.is_counted = false;
        Ok(self.exercise.insert(OpenExercise::new(place, exercise)?).jobs())
    }

    fn next_lesson(&self) -> Option<&'static Lesson> {
        let Some(Topic::Lesson(lesson)) = self.topic else { return None };
        lessons().iter().skip_while(|it| it.name != lesson.name).nth(1)
    }

    /// A step counts when it is solved. A problem counts as failed at its first wrong move or hint.
    /// Only the first sight of a problem that was chosen for the learner moves their rating.
    fn count_result(&mut self, date: i64) -> Vec<LearnEffect> {
        let Some(OpenExercise { place, attempt }) =
            self.exercise.as_ref().filter(|_| !self.is_counted)
        else {
            return Vec::new();
        };
        let (is_solved, is_unaided) = (attempt.state() == State::Solved, attempt.is_unaided());
        let mut cards = Vec::new();
        match (&self.topic, self.problem(*place)) {
            (_, Some(problem)) if is_solved || !is_unaided => {
                let card = self.progress.card(&problem.name()).after(is_unaided, date);
                cards.push((problem.name(), card));
                if let ProblemSource::BuiltIn(built_in) = problem
                    && self.is_rated()
                    && self.progress.is_new(problem)
                {
                    cards.extend(self.progress.rating().after(built_in.rank, is_unaided).cards());
                }
            }
            (Some(Topic::Lesson(lesson)), _) if is_solved => {
                cards.push(self.progress.card_for_step(lesson, *place))
            }
            _ => return Vec::new(),
        }
        self.is_counted = true;
        self.progress.cards.extend(cards.clone());
        cards.into_iter().map(|(name, card)| LearnEffect::StoreCard(name, card)).collect()
    }

    fn buttons(&self) -> Vec<Button> {
        let Some(exercise) = &self.exercise else {
            let practise = (Action::Practise, text::solve_problems());
            return match self.menu {
                Menu::ByKindOrRank => vec![(Action::Leave, words::learn::contents())],
                Menu::Contents if self.stands_alone => vec![practise],
                Menu::Contents => vec![practise, (Action::Leave, words::learn::close())],
            };
        };
        let is_last = exercise.place + 1 == self.length() && !self.is_rated();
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
        if let Some(Topic::Lesson(lesson)) = self.topic
            && is_last
        {
            onwards
                .extend(problems_of(lesson).map(|_| (Action::Practise, text::lesson_problems())));
        }
        let leave = match self.menu {
            Menu::Contents => words::learn::contents(),
            Menu::ByKindOrRank => words::learn::problems(),
        };
        exercise.buttons(onwards, leave)
    }

    /// The title, and the place within it, of the exercise at this `place`.
    fn heading(&self, place: usize) -> Option<[Message; 2]> {
        let (number, all) = (place + 1, self.length());
        if let Some(Topic::Lesson(lesson)) = self.topic {
            return Some([lesson.title_message(), words::learn::step_of(number, all)]);
        }
        let place = match self.problem(place)? {
            ProblemSource::BuiltIn(it) if self.is_rated() => {
                text::numbered(number, it.rank.to_string())
            }
            ProblemSource::BuiltIn(it) => {
                words::learn::graded_problem_of(number, all, it.rank.to_string())
            }
            ProblemSource::Stored { .. } => words::learn::problem_of(number, all),
        };
        Some([self.list()?.title.clone(), place])
    }

    pub(crate) fn view(&self, date: i64, edition: Edition, language: Language) -> LearnView {
        let mut view = match &self.exercise {
            None => self.menu.view(&self.progress, date, edition, language),
            Some(exercise) => exercise.view(edition, language),
        };
        if let Some(heading) = self.exercise.as_ref().and_then(|it| self.heading(it.place)) {
            [view.title, view.place] = heading.map(|it| it.text(language));
        }
        if self.is_rated() && view.solved.is_some() {
            let rating = text::rating_now(self.progress.rating().rank().to_string());
            view.answer = sentences([verbatim(view.answer), rating]).text(language);
        }
        if self.stands_alone {
            view.entries.iter_mut().for_each(|entry| entry.collection = None);
        }
        // An import ends at the contents, or at the start of its collection.
        let shows_import = match self.list().zip(self.exercise.as_ref()) {
            Some((list, open)) => matches!(list.kind, ListKind::Collection(_)) && open.place == 0,
            None => self.menu == Menu::Contents && self.exercise.is_none(),
        };
        if shows_import {
            view.left_out = self.import.tally.faults.iter().map(|it| it.text(language)).collect();
        }
        add_buttons(&mut view, &self.buttons(), language);
        view.trouble = self.fault.clone().map(|cause| words::learn::failed(cause).text(language));
        view
    }
}

/// The problems that a lesson leads to.
fn problems_of(lesson: &Lesson) -> Option<Selection> {
    let selection: Selection = lesson.problems.as_ref()?.parse().ok()?;
    selection.problems().next().map(|_| selection)
}
