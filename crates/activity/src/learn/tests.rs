//! The lessons and a review, with their reads and writes answered by the test.

use ponnuki_coach::{Card, ProblemImport, lessons, problem_sets};
use ponnuki_records::read;
use ponnuki_rules::Colour;
use ponnuki_table::{Action, Edition, Spot};
use ponnuki_wire::{LearnCommand, LearnView, Page};
use ponnuki_words::{Language, io::disk_full};

use super::{GameReview, LearnEffect, LearnInput, Learner, Lessons, Progress, ReviewRequest};
use crate::job::{EngineJob, JobReport};
use crate::storage::OwnProblem;

const DAY: i64 = 24 * 60 * 60;
/// Black captures at A5.
const PROBLEM: &str = "(;SZ[5]AB[ca][bb]AW[ba]PL[B];B[aa]C[Correct])";

fn act(action: Action) -> LearnInput {
    LearnInput::Command(LearnCommand::Act { action })
}

fn choose(number: usize) -> LearnInput {
    LearnInput::Command(LearnCommand::Choose { number })
}

fn view(lessons: &Lessons, date: i64) -> LearnView {
    lessons.view(date, Edition::None, Language::ENGLISH)
}

#[test]
fn a_hint_fails_a_problem_once_and_it_comes_back_when_it_is_due() {
    let mut page = Lessons::new(Ok(Progress::default()));
    page.step(0, choose(lessons().len() + 1)).unwrap();
    let effects = page.step(0, act(Action::Hint)).unwrap();
    let name = format!("problem {}", problem_sets()[0].problems[0].name);
    assert!(
        matches!(&effects[..], [LearnEffect::StoreCard(it, Card { streak: 0, due: Some(_) })] if *it == name)
    );
    assert!(page.step(0, act(Action::Hint)).unwrap().is_empty());

    page.step(0, LearnInput::CardStored(Err(disk_full()))).unwrap();
    assert!(view(&page, 0).trouble.unwrap().contains("the disk is full"));
    page.step(0, act(Action::Leave)).unwrap();
    let last_entry = |date| view(&page, date).entries.pop().unwrap();
    assert_eq!((last_entry(0).suggested, last_entry(DAY).suggested), (false, true));
    assert_eq!(last_entry(DAY).note, "1 due");
}

#[test]
fn a_files_problems_open_only_once_they_are_stored_and_read_back() {
    let mut page = Lessons::new(Ok(Progress::default()));
    let import = |page: &mut Lessons| {
        let mut import = Box::<ProblemImport>::default();
        import.add_records("mine.sgf", read(PROBLEM.as_bytes()).unwrap().into_games());
        page.step(0, LearnInput::Import(import)).unwrap()
    };
    assert!(
        matches!(&import(&mut page)[..], [LearnEffect::StoreCollections(it)] if it[0].problems.len() == 1)
    );
    let failure = LearnInput::CollectionsChanged(Err(disk_full()));
    assert_eq!(page.step(0, failure).unwrap_err(), disk_full());
    assert_eq!(view(&page, 0).page, Page::Contents);

    import(&mut page);
    let own = vec![OwnProblem { id: 7, collection: Some("mine".into()), built_in: None }];
    let effects =
        page.step(0, LearnInput::CollectionsChanged(Ok((vec!["mine".into()], own)))).unwrap();
    assert!(matches!(
        effects[..],
        [LearnEffect::Notice(_), LearnEffect::LoadProblem { id: 7, place: 0 }]
    ));
    assert!(
        page.step(0, LearnInput::ProblemLoaded { place: 0, sgf: Ok("no record".into()) }).is_err()
    );
    assert_eq!(view(&page, 0).page, Page::Contents);
    page.step(0, LearnInput::ProblemLoaded { place: 0, sgf: Ok(PROBLEM.into()) }).unwrap();
    let effects =
        page.step(0, LearnInput::Command(LearnCommand::Select { at: Spot { x: 0, y: 0 } }));
    assert!(
        matches!(&effects.unwrap()[..], [LearnEffect::StoreCard(name, Card { streak: 1, .. })] if name == "own 7")
    );
}

#[test]
fn a_review_can_be_stepped_through_while_it_runs_and_after_it_has_failed() {
    let record = read(b"(;SZ[5];B[cc];W[bb])").unwrap().into_first();
    let (mut review, effects) = GameReview::begin(ReviewRequest {
        record,
        side: Some(Colour::White),
        learner: Learner::Nobody,
    })
    .unwrap();
    assert!(matches!(
        effects[..],
        [LearnEffect::StartJob(EngineJob::Review { side: Some(Colour::White), .. })]
    ));
    let view = |review: &GameReview| review.view(Edition::None, Language::ENGLISH);
    assert!(review.step(act(Action::Forward)).is_err() && review.step(choose(1)).is_err());
    review.step(act(Action::Back)).unwrap();
    assert_eq!((view(&review).place, view(&review).progress), ("Move 1 of 2".into(), Some(0.0)));

    review.step(LearnInput::Report(JobReport::Failed(disk_full()))).unwrap();
    assert!(view(&review).progress.is_none() && view(&review).trouble.is_some());
    review.step(act(Action::Back)).unwrap();
    assert!(review.step(act(Action::Back)).is_err());
    assert!(matches!(review.step(act(Action::Leave)).unwrap()[..], [LearnEffect::Close]));
}
