//! A finished review, opened from what was stored of it.

use ponnuki_coach::{SavedReview, appraise, line_key};
use ponnuki_engine::{Cancel, Engine, Limits, Net, Precision, Resources};
use ponnuki_records::{Record, read};
use ponnuki_rules::Colour;
use ponnuki_table::{Action, Edition, Spot};
use ponnuki_wire::{LearnCommand, LearnView, MoveGrade, Shape};
use ponnuki_words::Language;

use super::{GameReview, Learner, ReviewRequest};
use crate::job::{EngineJob, JobReport};
use crate::learn::{LearnEffect, LearnInput};

fn record() -> Record {
    read(b"(;SZ[7]KM[7]PB[Ann]PW[White];B[aa];W[gg];B[dd])").unwrap().into_first()
}

/// Each side has made one mistake.
fn saved() -> SavedReview {
    let mistake = |number: usize, colour: &str| {
        serde_json::json!({ "number": number, "colour": colour, "points_lost": 9.0, "better": [[3, 3], [3, 2]],
            "reply": [[3, 3]], "fact": "LargerPoint", "worth": 9.0, "problem": "" })
    };
    let saved = serde_json::json!({
        "line": line_key(&record()), "size": "7", "analyst": "a net", "depth": 0, "side": null,
        "moves": [[[3, 3], 9.0, 0.1, -9.0, "blunder"], [[3, 3], 9.0, 0.5, 0.0, "blunder"], [[3, 3], 0.0, 0.5, 0.0, "best"]],
        "mistakes": [mistake(1, "Black"), mistake(2, "White")],
    });
    serde_json::from_value(saved).unwrap()
}

fn open(own_names: &[&str], own_side: Option<Colour>) -> (GameReview, Vec<LearnEffect>) {
    let own_names: Vec<_> = own_names.iter().map(|&name| name.to_owned()).collect();
    GameReview::open(ReviewRequest::of_record(record(), &own_names), Some((saved(), own_side)))
        .unwrap()
}

fn view(review: &GameReview) -> LearnView {
    review.view(Edition::None, Language::ENGLISH)
}

fn obey(review: &mut GameReview, command: LearnCommand) -> Vec<LearnEffect> {
    review.step(LearnInput::Command(command)).unwrap()
}

fn choose(review: &mut GameReview, label: &str) -> Vec<LearnEffect> {
    let number = 1 + view(review).entries.iter().position(|it| it.label == label).unwrap();
    obey(review, LearnCommand::Choose { number })
}

#[test]
fn a_stored_review_opens_at_its_first_mistake_with_the_reason_and_the_marks() {
    let (mut review, effects) = open(&[], None);
    assert!(!effects.iter().any(|it| matches!(it, LearnEffect::StartJob(_))));
    let page = view(&review);
    assert_eq!((page.move_number, page.progress), (1, None));
    assert_eq!(page.grades, [MoveGrade::Blunder, MoveGrade::Blunder, MoveGrade::Best]);
    assert!(
        page.answer.contains("The point at D4 was worth")
            && page.answer.contains("Better was D4, and then D5.")
    );
    assert!(page.answer.contains(page.entries[0].reason.as_ref().unwrap()));
    let marks: Vec<_> =
        page.marks.iter().map(|it| (page.board.name(it.at), it.shape.clone())).collect();
    assert_eq!(
        marks,
        [("D5".into(), Shape::Label("2".into())), ("D4".into(), Shape::Label("1".into()))]
    );

    let mut after = |action| {
        obey(&mut review, LearnCommand::Act { action });
        view(&review)
    };
    assert_eq!([Action::FastForward; 3].map(|it| after(it).move_number), [2, 1, 2]);
    assert!(after(Action::Forward).answer.starts_with("Black D4 is the best move"));
    choose(&mut review, "Move 1: Black A7");
    assert!(!view(&review).text[0].contains("D4"), "the exercise doesn't give its answer away");
}

#[test]
fn a_records_mistakes_are_the_persons_as_far_as_their_side_is_known() {
    let kept = |effects: Vec<LearnEffect>| {
        let (mut count, mut own) = (0, None);
        for effect in effects {
            match effect {
                LearnEffect::AddMistakes(problems) => count = problems.len(),
                LearnEffect::NoteOwnSide { side, name, .. } => own = Some((side, name)),
                _ => {}
            }
        }
        (count, own)
    };
    assert_eq!(kept(open(&["White"], None).1), (2, None));
    assert_eq!(kept(open(&["ANN"], None).1), (1, Some((Colour::Black, None))));
    assert_eq!(kept(open(&[], Some(Colour::White)).1), (1, Some((Colour::White, None))));
    let said = kept(choose(&mut open(&[], None).0, "I played Black"));
    assert_eq!(said, (1, Some((Colour::Black, Some("Ann".into())))));
    let watched = ReviewRequest { record: record(), side: None, learner: Learner::Nobody };
    assert_eq!(kept(GameReview::open(watched, Some((saved(), None))).unwrap().1), (0, None));
}

#[test]
fn a_move_is_tried_in_place_of_the_games_unless_the_review_is_being_deepened() {
    let (mut review, _) = open(&[], None);
    let select = |x, y| LearnInput::Command(LearnCommand::Select { at: Spot { x, y } });
    obey(&mut review, LearnCommand::GoTo { number: 2 });
    assert!(review.step(select(0, 0)).is_err() && review.step(select(7, 0)).is_err());
    let effects = review.step(select(6, 0)).unwrap();
    let [LearnEffect::StartJob(EngineJob::Appraise { position, played, .. })] = &effects[..] else {
        panic!("{effects:?}")
    };
    assert!(view(&review).progress.is_some() && position.to_move() == Colour::White);
    let mut engine = Engine::new(Net::built_in(Precision::Fast), Resources::default());
    let appraisal = appraise(&mut engine, position, *played, Limits::visits(20), &Cancel::new());
    review
        .step(LearnInput::Report(JobReport::Appraised { appraisal, warnings: Vec::new() }))
        .unwrap();
    let page = view(&review);
    assert!(page.answer.starts_with("White G7 loses about"), "{}", page.answer);
    assert!(page.is_try && page.board.stone(Spot { x: 6, y: 6 }).is_none());
    obey(&mut review, LearnCommand::Act { action: Action::Back });
    assert_eq!((view(&review).is_try, view(&review).move_number), (false, 2));

    let effects = choose(&mut review, "Look deeper");
    assert!(matches!(effects[..], [LearnEffect::StartJob(EngineJob::Review { depth: 1, .. })]));
    assert!(review.step(select(6, 0)).is_err());
}
