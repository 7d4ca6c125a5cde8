//! All the built-in problems, and how they are chosen and shown.

use std::collections::{HashMap, HashSet};

use ponnuki_coach::{
    Attempt, BuiltInProblem, Exercise, Orientation, ProblemKind, ProblemRating, Selection, State,
    built_in_problems, lessons, problem_sets,
};
use ponnuki_records::read;
use ponnuki_rules::{Colour, Move};
use ponnuki_table::Rank;
use ponnuki_words::Language;

use crate::solved;

#[test]
fn every_problem_is_solved_in_another_orientation_within_its_crop() {
    let mut names = HashSet::new();
    for (problem, number) in built_in_problems().iter().zip((0..16).cycle()) {
        let exercise = problem.exercise(Orientation::numbered(number));
        let side = if number < 8 { Colour::Black } else { Colour::White };
        assert!(names.insert(problem.name) && exercise.start().to_move() == side);
        assert!(exercise.prompt().contains(&format!("{side} to ")), "{}", exercise.prompt());
        let (first, end) = (Attempt::new(exercise.clone()).crop(), solved(&exercise));
        assert_eq!(first, end.crop(), "{}", problem.name);
        assert!(end.answer().starts_with("Right: "), "{}", problem.name);
        if let Some([from, to]) = first {
            let mut stones = end.position().board().occupied().iter();
            assert!(
                stones.all(|at| (from.x()..=to.x()).contains(&at.x())
                    && (from.y()..=to.y()).contains(&at.y()))
            );
        }
    }
}

#[test]
fn a_turned_problem_has_the_turned_answers_and_no_others() {
    let mut random = fastrand::Rng::with_seed(1);
    for problem in built_in_problems().iter().step_by(23) {
        let number = random.u8(1..16);
        let [mut plain, mut turned] =
            [0, number].map(|it| Attempt::new(problem.exercise(Orientation::numbered(it))));
        let (board, size) = (*plain.position().board(), plain.position().size());
        for at in (plain.position().legal_points() & board.occupied().adjacent()).iter() {
            let is_wrong = |attempt: &mut Attempt, at| {
                attempt.retry();
                attempt.play(Move::Play(at)).unwrap();
                attempt.state() == State::Failed
            };
            assert_eq!(
                is_wrong(&mut plain, at),
                is_wrong(&mut turned, size.turned(at, number % 8)),
                "{}",
                problem.name
            );
        }
    }
}

#[test]
fn an_exported_problem_reads_back_with_its_task_and_its_solution() {
    for problem in built_in_problems().iter().step_by(11) {
        let (own, sgf) = (
            problem.exercise(Orientation::default()),
            problem.to_record(Language::ENGLISH).to_sgf(),
        );
        let copy = Exercise::from_record(read(sgf.as_bytes()).unwrap().into_first()).unwrap();
        assert_eq!((copy.prompt(), copy.marked()), (own.prompt(), own.marked()));
        assert_eq!(solved(&copy).position().board(), solved(&own).position().board(), "{sgf}");
        assert!(sgf.contains("C[RIGHT]") && sgf.contains(&format!("DI[{}]", problem.rank)));
    }
}

#[test]
fn no_title_or_task_of_the_composed_sets_is_fixed_in_english() {
    for set in problem_sets() {
        assert!(set.title_message().id().starts_with("problems."), "{}", set.title);
        for problem in &set.problems {
            let prompt = serde_json::to_string(problem.exercise().prompt_message()).unwrap();
            assert!(!prompt.contains("\"text\":"), "{prompt}");
        }
    }
}

#[test]
fn every_lesson_names_its_problems_in_words_that_are_understood() {
    for wanted in lessons().iter().filter_map(|it| it.problems.as_ref()) {
        assert_ne!(wanted.parse::<Selection>().unwrap(), Selection::default());
    }
}

#[test]
fn every_lesson_kind_and_band_of_ranks_has_enough_problems() {
    let count = |wanted: &str| wanted.parse::<Selection>().unwrap().problems().count();
    for wanted in lessons().iter().filter_map(|it| it.problems.as_ref()) {
        assert!(count(wanted) >= 10, "{wanted}: {}", count(wanted));
    }
    let is_mined = |it: &&BuiltInProblem| !problem_sets().iter().any(|set| it.is_in(set));
    let mined =
        |wanted: &str| wanted.parse::<Selection>().unwrap().problems().filter(is_mined).count();
    assert!(mined("") >= 1500);
    for wanted in "25k-21k 20k-16k 15k-11k 10k-6k 5k-1k 1d-5d".split(' ') {
        assert!(mined(wanted) >= 100, "{wanted}: {}", mined(wanted));
    }
    for wanted in "capturing life-and-death race tesuji connecting ko endgame".split(' ') {
        assert!(mined(wanted) >= 50, "{wanted}: {}", mined(wanted));
    }
}

#[test]
fn a_choice_has_only_its_kind_and_its_ranks_and_begins_with_the_nearest() {
    let rating = ProblemRating::of(&HashMap::new(), Some("12k".parse().unwrap()));
    let ranks = |text: &str, count| {
        let selection: Selection = text.parse().unwrap();
        let best = selection.best(count, rating, 7);
        assert!(best.iter().all(|it| selection.kind.is_none_or(|kind| kind == it.kind)));
        format!("{} to {}", best[0].rank, best[best.len() - 1].rank)
    };
    assert_eq!(ranks("Life_and_Death 10k-15k", usize::MAX), "15k to 10k");
    assert_eq!(ranks("14k", 2), "14k to 14k");
    assert_eq!(ranks("14k", usize::MAX), "16k to 12k");
    assert!(
        Selection::default()
            .best(9, rating, 7)
            .iter()
            .all(|it| (15..=17).contains(&it.rank.number()))
    );
    assert_eq!("life and death".parse(), Ok(ProblemKind::LifeAndDeath));
    assert!(["joseki", "31k", "5k-"].iter().all(|text| text.parse::<Selection>().is_err()));
}

/// The learner here solves half of the problems of their own rank, and is given those two below
/// their rating.
#[test]
fn the_rating_finds_a_learners_level_within_sixty_problems() {
    let mut random = fastrand::Rng::with_seed(1);
    for level in [0, 10, 20, 30] {
        let mut final_rank = || {
            let mut rating = ProblemRating::of(&HashMap::new(), None);
            for _ in 0..60 {
                let problem: Rank = rating.rank().stepped(-2);
                let chance =
                    1.0 / (1.0 + ((f32::from(problem.number()) - level as f32) / 3.0).exp());
                let stored = rating.after(problem, random.f32() < chance).cards();
                rating = ProblemRating::of(&stored.into(), None);
            }
            i32::from(rating.rank().number())
        };
        let error: i32 = (0..20).map(|_| (final_rank() - level).abs()).sum();
        assert!(error <= 2 * 20, "{level}: {error} ranks in all");
    }
}
