//! Does what a club asks of its database about teaching boards, and about the problems that are set.

use std::collections::{BTreeMap, HashMap};

use ponnuki_club::class::{BoardSource, ClassChange, ProblemSource};
use ponnuki_club::{Refusal, Stored};
use ponnuki_coach::{ProblemKind, Ranks, Selection, problem_sets};
use ponnuki_room::{SavedStudy, problems_of_file};
use ponnuki_store::class::{ClubProblem, NewProblem, NotAssigned, TeachingBoardSummary};
use ponnuki_store::{ClubStore, MemberId, Practice};
use ponnuki_wire::class::{
    AssignmentEntry, Assignments, ClassResults, ProblemMark, TeachingBoardEntry,
};
use ponnuki_wire::lobby::LobbyUpdate;
use ponnuki_words::{Language, Message, class as words};

use super::class_storage::own_problem;
use super::failure::logged;

/// The most teaching boards that one teacher may have, and that the club may have when they add one.
const MOST_BOARDS_FOR_A_MEMBER: [u32; 2] = [10, 1000];
const MOST_BOARDS_FOR_AN_ORGANISER: [u32; 2] = [500, 2000];
const MOST_ASSIGNMENTS: u32 = 100;
const MOST_PROBLEMS: usize = 100;
const BOARDS_A_PAGE: u32 = 20;
const PUPILS_A_PAGE: usize = 100;

pub(super) fn change(store: &ClubStore, change: ClassChange) -> Result<Stored, Refusal> {
    let mut reply = None;
    let refusal = match change {
        ClassChange::AddBoard { teacher, is_organiser, of } => {
            let SavedStudy { title, games, place, .. } = study_of(store, of)?;
            let most =
                if is_organiser { MOST_BOARDS_FOR_AN_ORGANISER } else { MOST_BOARDS_FOR_A_MEMBER };
            let id =
                store.add_teaching_board(teacher, title, games, place, most).map_err(logged)?;
            reply = id.map(LobbyUpdate::BoardOpened);
            id.is_none().then(words::too_many_boards)
        }
        ClassChange::DeleteBoard { id, teacher } => {
            (!store.delete_teaching_board(id, teacher).map_err(logged)?).then(words::not_your_board)
        }
        ClassChange::Assign { title, problems } => {
            let added = store.add_assignment(title, problems_of(problems)?, MOST_ASSIGNMENTS);
            added.map_err(logged)?.err().map(|why| match why {
                NotAssigned::TitleTaken => words::title_taken(),
                NotAssigned::TooMany => words::too_many_assignments(MOST_ASSIGNMENTS),
            })
        }
        ClassChange::Unassign(id) => {
            (!store.remove_assignment(id).map_err(logged)?).then(words::no_such_assignment)
        }
    };
    let news = Stored::News { reply, news: LobbyUpdate::ClassChanged, games: Vec::new() };
    refusal.map_or(Ok(news), |why| Err(Refusal::Explained(why)))
}

fn study_of(store: &ClubStore, source: BoardSource) -> Result<SavedStudy, Refusal> {
    match source {
        BoardSource::File(file) => SavedStudy::of_upload(&file).map_err(Refusal::Explained),
        BoardSource::Empty(size) => Ok(SavedStudy::empty(size)),
        BoardSource::Game(id) => {
            let record =
                store.game(id).map_err(logged)?.ok_or(Refusal::NoSuchGame(id))?.stored.record();
            // The engine is at hand on a teaching board, so a game in play must stay off it.
            record.result().ok_or_else(|| Refusal::Explained(words::game_not_over()))?;
            Ok(SavedStudy::of_record(record))
        }
    }
}

fn problems_of(source: ProblemSource) -> Result<Vec<NewProblem>, Refusal> {
    let problems: Vec<_> = match source {
        ProblemSource::File(file) => problems_of_file(&file)
            .map_err(Refusal::Explained)?
            .into_iter()
            .map(NewProblem::Sgf)
            .collect(),
        ProblemSource::BuiltIn { set, first, count } => {
            let set = built_in_sets().into_iter().nth(set.wrapping_sub(1));
            let rest = set.as_ref().and_then(|(_, names)| names.get(first.wrapping_sub(1)..));
            let rest = rest.filter(|it| !it.is_empty());
            let rest = rest.ok_or_else(|| Refusal::Explained(words::no_such_problems()))?;
            rest.iter().take(count).map(|&name| NewProblem::BuiltIn(name.to_owned())).collect()
        }
    };
    match problems.len() {
        1..=MOST_PROBLEMS => Ok(problems),
        _ => Err(Refusal::Explained(words::assignment_size(MOST_PROBLEMS))),
    }
}

/// What an organiser can set, each with the names of its problems from the easiest: the composed
/// sets, and then all the problems of each kind and of each band of ranks.
fn built_in_sets() -> Vec<(Message, Vec<&'static str>)> {
    let composed = problem_sets()
        .iter()
        .map(|set| (set.title_message(), set.problems.iter().map(|it| &*it.name).collect()));
    let kinds = ProblemKind::ALL.map(|kind| Selection { kind: Some(kind), ranks: None });
    let bands = Ranks::bands().map(|ranks| Selection { kind: None, ranks: Some(ranks) });
    let chosen = kinds.into_iter().chain(bands).map(|selection| {
        let mut problems: Vec<_> = selection.problems().collect();
        problems.sort_by_key(|it| it.rank);
        (selection.title(), problems.iter().map(|it| it.name).collect::<Vec<_>>())
    });
    composed.chain(chosen.filter(|(_, names)| !names.is_empty())).collect()
}

pub(super) fn boards(store: &ClubStore, before: Option<u32>) -> Result<LobbyUpdate, Refusal> {
    let entry = |TeachingBoardSummary { id, title, teacher, date }| TeachingBoardEntry {
        id,
        title,
        teacher,
        date,
    };
    let page = store.teaching_boards(before, BOARDS_A_PAGE).map_err(logged)?;
    Ok(LobbyUpdate::TeachingBoards(page.into_iter().map(entry).collect()))
}

/// Each assignment by its number, with its title and the names that its problems' cards have.
pub(super) fn assignments_in(
    store: &ClubStore,
) -> Result<BTreeMap<u32, (String, Vec<String>)>, Refusal> {
    let mut all = BTreeMap::<_, (_, Vec<_>)>::new();
    for problem in store.club_problems(None).map_err(logged)? {
        if let ClubProblem { assignment: Some((id, title)), .. } = problem.clone() {
            all.entry(id).or_insert((title, Vec::new())).1.push(own_problem(problem).card_name());
        }
    }
    Ok(all)
}

pub(super) fn assignments(
    store: &ClubStore,
    viewer: Option<MemberId>,
    language: Language,
) -> Result<LobbyUpdate, Refusal> {
    let cards = viewer.map(|viewer| store.practice_of(viewer)).transpose().map_err(logged)?;
    let cards = cards.unwrap_or_default();
    let entry = |(id, (title, names)): (_, (_, Vec<_>))| AssignmentEntry {
        id,
        title,
        marks: marks(&names, &cards),
    };
    Ok(LobbyUpdate::Assignments(Assignments {
        given: assignments_in(store)?.into_iter().rev().map(entry).collect(),
        sets: built_in_sets()
            .iter()
            .map(|(title, names)| (title.text(language), names.len()))
            .collect(),
    }))
}

pub(super) fn results(store: &ClubStore, id: u32, skip: usize) -> Result<LobbyUpdate, Refusal> {
    let found = assignments_in(store)?.remove(&id);
    let (_, names) = found.ok_or_else(|| Refusal::Explained(words::no_such_assignment()))?;
    let members = store.pupils(&names, skip, PUPILS_A_PAGE + 1).map_err(logged)?;
    let more = members.len() > PUPILS_A_PAGE;
    let pupil =
        |(member, name)| Ok((name, marks(&names, &store.practice_of(member).map_err(logged)?)));
    let pupils =
        members.into_iter().take(PUPILS_A_PAGE).map(pupil).collect::<Result<_, Refusal>>()?;
    Ok(LobbyUpdate::ClassResults(ClassResults { id, pupils, more }))
}

fn marks(names: &[String], cards: &HashMap<String, Practice>) -> Vec<ProblemMark> {
    let mark = |name| match cards.get(name) {
        None => ProblemMark::Untried,
        Some(Practice { streak: 0, .. }) => ProblemMark::Missed,
        Some(Practice { due: Some(_), .. }) => ProblemMark::SolvedLater,
        Some(_) => ProblemMark::Solved,
    };
    names.iter().map(mark).collect()
}
