//! The computer's pace, and what it learns of the person's rank.

use std::time::Duration;

use ponnuki_engine::{HumanPolicy, RankEvidence};
use ponnuki_rules::{Move, Point};
use ponnuki_wire::Weighed;

use super::harness::{Harness, settings};
use crate::game::{ComputerSettings, Game, GameInput};
use crate::job::{EngineJob, JobReport, Reply};

fn against(level: &str, pace: Duration) -> Harness {
    let terms = settings(&format!(r#""mode": "computer", "size": "9", "level": "{level}""#));
    let mut harness = Harness::own(terms.clone());
    let computer = ComputerSettings { pace, seed: 0 };
    harness.game = Game::new(terms.clone(), terms.opening_events(), computer);
    harness.set_presence(|_| {});
    harness
}

/// Has the computer weigh so many points on the top row, and play the one in this column.
fn answer(harness: &mut Harness, choices: usize, column: usize) {
    let size = harness.game.table().settings().size;
    let at = |x| -> Point { size.point(x, 0).unwrap() };
    let weighed = (0..choices).map(|x| Weighed::new(at(x).into(), 1.0)).collect();
    let played = JobReport::Move { reply: Reply::Move(Move::Play(at(column))), net: None };
    for report in [JobReport::Thinking(weighed), played] {
        harness.step(GameInput::Report(report)).unwrap();
    }
}

#[test]
fn a_ranked_level_takes_longer_over_a_choice_than_over_an_obvious_move() {
    let wait = |level, pace, choices| {
        let mut harness = against(level, Duration::from_millis(pace));
        answer(harness.does("e5"), choices, 0);
        harness.game.wake_at(harness.now).unwrap_or_default().as_millis()
    };
    assert_eq!([wait("9k", 300, 1), wait("9k", 300, 5)], [300, 1500]);
    assert_eq!([wait("9k", 0, 5), wait("9k", 2000, 5), wait("max", 300, 5)], [0, 3200, 300]);
}

#[test]
fn only_moves_that_stand_against_the_adaptive_level_say_anything_of_a_rank() {
    let mut people = HumanPolicy::built_in();
    let mut play = |harness: &mut Harness, point, column| {
        let Some(EngineJob::Move(turn)) = harness.does(point).job.take() else { panic!("no job") };
        let mut before = turn.position.clone();
        let last = before.undo().unwrap().play;
        let evidence = turn.judges_last_move.then(|| people.evidence(&before, last));
        if let Some(it) = evidence {
            harness.step(GameInput::Report(JobReport::RankEvidence(it))).unwrap();
        }
        answer(harness, 1, column);
        evidence
    };
    assert_eq!(play(&mut against("9k", Duration::ZERO), "e5", 0), None);

    let mut harness = against("adaptive", Duration::ZERO);
    let first = play(&mut harness, "e5", 0).unwrap();
    play(&mut harness, "a1", 1);
    play(&mut harness, "b1", 2);
    let second = play(harness.does("undo undo"), "c3", 1).unwrap();
    assert_eq!(harness.game.rank_evidence(), [first, second].into_iter().sum::<RankEvidence>());
}
