//! The two pages of lists: the lessons with the sets of problems, and problems by kind and rank.

use ponnuki_coach::{
    Lesson, ProblemKind, Ranks, Selection, built_in_problems, lessons, problem_sets,
};
use ponnuki_rules::Board;
use ponnuki_table::{BoardView, Edition};
use ponnuki_wire::{Entry, LearnView, Page};
use ponnuki_words::{self as words, Language, Message, problems as text};

use super::problem_list::{ListKind, ProblemList, ProblemSource};
use super::progress::Progress;

/// The ponnuki shape, which fills the board beside the list.
const EMBLEM: &str = "....... / ....... / ...X... / ..X.X.. / ...X... / ....... / .......";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Menu {
    Contents,
    ByKindOrRank,
}

/// What an entry opens.
pub(super) enum Topic {
    Lesson(&'static Lesson),
    Problems(ProblemList),
    Menu(Menu),
}

pub(super) struct Item {
    group: Message,
    label: Message,
    pub topic: Topic,
}

impl Item {
    fn of_list(group: Message, list: ProblemList) -> Self {
        Self { group, label: list.title.clone(), topic: Topic::Problems(list) }
    }
}

impl Menu {
    pub(super) fn items(self, progress: &Progress, date: i64) -> Vec<Item> {
        match self {
            Self::Contents => contents(progress, date),
            Self::ByKindOrRank => by_kind_or_rank(),
        }
    }

    pub(super) fn view(
        self,
        progress: &Progress,
        date: i64,
        edition: Edition,
        language: Language,
    ) -> LearnView {
        let emblem: Board = EMBLEM.parse().expect("a diagram");
        let mut view = LearnView::new(edition, Page::Contents, BoardView::new(&emblem, false));
        let items = self.items(progress, date);
        let is_due =
            |item: &Item| matches!(&item.topic, Topic::Problems(it) if it.kind == ListKind::Due);
        let due = items.iter().position(is_due);
        view.entries = items.into_iter().map(|item| entry(item, progress, language)).collect();
        if let Some(next) = due.or_else(|| view.entries.iter().position(|entry| !entry.done)) {
            view.entries[next].suggested = true;
        }
        let rating = progress.rating();
        let rated =
            (rating.results > 0).then(|| text::rated(rating.rank().to_string(), rating.results));
        let (title, texts) = match self {
            Self::Contents => {
                (words::learn::title(), [progress.games.clone(), progress.habits.introduction()])
            }
            Self::ByKindOrRank => {
                (words::learn::problems(), [rated.or(Some(text::unrated())), None])
            }
        };
        view.title = title.text(language);
        view.text.extend(texts.into_iter().flatten().map(|it| it.text(language)));
        view
    }
}

/// The lesson and the problems for each of the learner's habits, every lesson, the built-in sets,
/// the learner's own, and last the problems that are due.
fn contents(progress: &Progress, date: i64) -> Vec<Item> {
    let mut items = Vec::new();
    for remedy in &progress.habits.remedies {
        let (group, list) = (remedy.heading.clone(), progress.list_for(remedy));
        let label = words::review::lesson(remedy.lesson.title_message());
        items.push(Item { group: group.clone(), label, topic: Topic::Lesson(remedy.lesson) });
        if !list.problems.is_empty() {
            items.push(Item { label: words::review::problems(), ..Item::of_list(group, list) });
        }
    }
    items.extend(lessons().iter().map(|lesson| Item {
        group: lesson.stage(),
        label: lesson.title_message(),
        topic: Topic::Lesson(lesson),
    }));
    let of_list = |list| Item::of_list(words::learn::problems(), list);
    items.extend(problem_sets().iter().map(|set| {
        let problems = built_in_problems().iter().filter(|it| it.is_in(set));
        let problems = problems.map(ProblemSource::BuiltIn).collect();
        of_list(ProblemList { title: set.title_message(), problems, kind: ListKind::Set })
    }));
    // The sets get harder, and these go on from them. The last set is only samples.
    let (group, label) = (words::learn::problems(), text::by_kind_or_rank());
    items.insert(items.len() - 1, Item { group, label, topic: Topic::Menu(Menu::ByKindOrRank) });
    let due = Some(progress.due_list(date)).filter(|list| !list.problems.is_empty());
    items.extend(progress.own_lists().into_iter().chain(due).map(of_list));
    items
}

fn by_kind_or_rank() -> Vec<Item> {
    let all = Selection::default();
    let kinds =
        ProblemKind::ALL.map(|kind| (text::by_kind(), Selection { kind: Some(kind), ..all }));
    let bands =
        Ranks::bands().map(|ranks| (text::by_rank(), Selection { ranks: Some(ranks), ..all }));
    let selections = [(text::by_level(), all)].into_iter().chain(kinds).chain(bands);
    let selections = selections.filter(|(_, selection)| selection.problems().next().is_some());
    selections.map(|(group, it)| Item::of_list(group, ProblemList::rated(it))).collect()
}

fn entry(Item { group, label, topic }: Item, progress: &Progress, language: Language) -> Entry {
    let solved_of = |problems: &mut dyn Iterator<Item = ProblemSource>| {
        let solved: Vec<_> = problems.map(|it| progress.card(&it.name()).streak > 0).collect();
        let (solved, all) = (solved.iter().filter(|&&it| it).count(), solved.len());
        (words::learn::done_of_all(solved, all), solved == all)
    };
    let of_selection = |it: Selection| solved_of(&mut it.problems().map(ProblemSource::BuiltIn));
    let mut entry = Entry::default();
    let (note, done) = match topic {
        Topic::Lesson(lesson) => match (progress.steps_done(lesson), lesson.steps.len()) {
            (0, all) => (words::learn::steps(all), false),
            (done, all) => (words::learn::done_of_all(done, all), done == all),
        },
        Topic::Menu(_) => of_selection(Selection::default()),
        Topic::Problems(ProblemList { problems, kind, .. }) => {
            entry.has_problems = true;
            if let ListKind::Collection(title) = &kind {
                entry.collection = Some(title.clone());
            }
            match kind {
                ListKind::Due => (words::learn::due(problems.len()), false),
                ListKind::Rated(selection) if selection == Selection::default() => {
                    (text::about_rank(progress.rating().rank().to_string()), false)
                }
                ListKind::Rated(selection) => of_selection(selection),
                ListKind::Set | ListKind::Collection(_) => solved_of(&mut problems.into_iter()),
            }
        }
    };
    [entry.group, entry.label, entry.note] = [group, label, note].map(|it| it.text(language));
    entry.done = done;
    entry
}
