//! The page that lists the lessons and the problems.

use ponnuki_coach::{Lesson, lessons};
use ponnuki_rules::Board;
use ponnuki_table::{BoardView, Edition};
use ponnuki_wire::{Entry, LearnView, Page};
use ponnuki_words::{self as words, Language, Message};

use super::progress::{ProblemList, Progress, Topic};

/// The ponnuki shape, which fills the board beside the list.
const EMBLEM: &str = "....... / ....... / ...X... / ..X.X.. / ...X... / ....... / .......";

pub(super) fn view(
    progress: &Progress,
    date: i64,
    edition: Edition,
    language: Language,
) -> LearnView {
    let emblem: Board = EMBLEM.parse().expect("a diagram");
    let mut view = LearnView::new(edition, Page::Contents, BoardView::new(&emblem, false));
    view.title = words::learn::title().text(language);
    let entry = |texts: [Message; 3], done: bool| {
        let mut entry = Entry::default();
        [entry.group, entry.label, entry.note] = texts.map(|it| it.text(language));
        entry.done = done;
        entry
    };
    let of_lesson = |group, label, lesson: &Lesson| {
        let (done, all) = (progress.steps_done(lesson), lesson.steps.len());
        let note = match done {
            0 => words::learn::steps(all),
            _ => words::learn::done_of_all(done, all),
        };
        entry([group, label, note], done == all)
    };
    let of_list = |group, label, list: &ProblemList| {
        let solved = list.problems.iter().filter(|it| progress.card(&it.name()).streak > 0);
        let (solved, all) = (solved.count(), list.problems.len());
        let note = match list.is_practice {
            true => words::learn::due(all),
            false => words::learn::done_of_all(solved, all),
        };
        entry([group, label, note], solved == all && !list.is_practice)
    };
    for (heading, topic) in progress.remedies() {
        view.entries.push(match topic {
            Topic::Lesson(lesson) => {
                of_lesson(heading, words::review::lesson(lesson.title_message()), lesson)
            }
            Topic::Problems(list) => of_list(heading, words::review::problems(), &list),
        });
    }
    view.entries.extend(lessons().iter().map(|it| of_lesson(it.stage(), it.title_message(), it)));
    let mut practice = None;
    for list in progress.lists(date) {
        practice = list.is_practice.then_some(view.entries.len());
        view.entries.push(of_list(words::learn::problems(), list.title.clone(), &list));
    }
    if let Some(next) = practice.or_else(|| view.entries.iter().position(|entry| !entry.done)) {
        view.entries[next].suggested = true;
    }
    let texts = progress.games.clone().into_iter().chain(progress.habits.introduction());
    view.text.extend(texts.map(|it| it.text(language)));
    view
}
