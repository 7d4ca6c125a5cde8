use ponnuki_coach::{Attempt, State, lessons};
use ponnuki_rules::Move;

use crate::solved;

#[test]
fn every_lesson_can_be_played_through() {
    for lesson in lessons() {
        for step in &lesson.steps {
            let attempt = solved(step);
            assert!(attempt.is_unaided() && !attempt.answer().is_empty(), "{}", step.prompt());
        }
    }
}

#[test]
fn each_foreseen_error_is_wrong_and_has_an_answer_of_its_own() {
    for step in lessons().iter().flat_map(|lesson| &lesson.steps) {
        let answer = |at| {
            let mut attempt = Attempt::new(step.clone());
            attempt.play(Move::Play(at)).ok()?;
            Some((attempt.state(), attempt.answer().to_owned(), attempt.position().turns().len()))
        };
        let unforeseen = step.start().legal_points() - step.foreseen_errors();
        let others: Vec<_> = unforeseen.iter().filter_map(answer).map(|it| it.1).collect();
        for at in step.foreseen_errors().iter() {
            let context = format!("{} {}", step.prompt(), step.start().size().vertex(at));
            let (state, said, _) = answer(at).unwrap_or_else(|| panic!("illegal: {context}"));
            assert!(state != State::Solved && !others.contains(&said), "{context}: {said}");
        }
        assert!(others.iter().all(|said| said != "That doesn't work."), "{}", step.prompt());
    }
}

#[test]
fn a_step_is_not_solved_by_doing_nothing_unless_that_is_its_point() {
    let passed = lessons().iter().flat_map(|lesson| &lesson.steps).filter(|step| {
        let mut attempt = Attempt::new((*step).clone());
        attempt.play(Move::Pass).is_ok() && attempt.state() == State::Solved
    });
    let prompts: Vec<_> = passed.map(|step| &step.prompt()[..20]).collect();
    assert_eq!(prompts, ["Your stone is caught", "So neither side shou", "When no move gains a"]);
}

#[test]
fn the_moves_that_are_said_to_be_refused_are_illegal() {
    let tried = lessons().iter().flat_map(|lesson| &lesson.steps);
    let tried: Vec<_> = tried.filter(|step| step.prompt().contains("Try to")).collect();
    assert_eq!(tried.len(), 3);
    for step in tried {
        let play = Attempt::new(step.clone()).right_move().unwrap();
        assert!(step.start().check(play).is_err(), "{}", step.prompt());
    }
}

#[test]
fn a15_x16_the_lessons_cover_both_guides_and_lead_through_capture_go_to_9x9() {
    let steps = lessons().iter().flat_map(|lesson| &lesson.steps);
    let text: String =
        steps.map(|step| format!("{} {} ", step.prompt(), solved(step).answer())).collect();
    let topics = "territory|only diagonally are not connected|In the centre a stone has four|\
        On the edge it has only three|weakest in the corner|captured whole|prisoner|suicide|\
        one exception|retake a ko|ko threat|two eyes|handicap|two liberties are a danger|\
        can be given up|Third: connect|Fourth: cut|make territory|needn't be captured|\
        plays the middle first wins|play on and find out|Corners, then sides|ladder|net|snapback|\
        false|race|seki|Two passes|komi";
    topics.split('|').for_each(|topic| assert!(text.contains(topic), "{topic}"));
    let games = lessons().iter().filter_map(|lesson| lesson.game.as_ref()?.1.settle().ok());
    let games: Vec<_> = games.map(|game| format!("{} {}", game.variant, game.size)).collect();
    assert_eq!(games, ["capture 7x7", "go 9x9"]);
}
