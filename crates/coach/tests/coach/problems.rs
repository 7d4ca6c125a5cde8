use std::collections::HashSet;

use ponnuki_coach::{Attempt, Goal, Problem, State, problem_sets};
use ponnuki_engine::life::{Fate, Solver};
use ponnuki_rules::{Board, Colour, Move};

use crate::solved;

fn all() -> impl Iterator<Item = &'static Problem> {
    problem_sets().iter().flat_map(|set| &set.problems)
}

#[test]
fn every_problem_is_solved_and_sixty_are_deep_life_and_death() {
    let is_deep = |problem: &&Problem| {
        let depth = solved(&problem.exercise()).position().turns().len();
        depth >= 5 && matches!(problem.goal, Goal::Kill | Goal::Live)
    };
    assert!(all().filter(is_deep).count() >= 60);
    assert!(all().count() >= 150);
    let grades: HashSet<_> = all().map(|problem| problem.grade.as_str()).collect();
    assert!(grades.contains("30k") && grades.contains("10k"));
}

#[test]
fn every_move_that_works_is_accepted_and_every_other_is_refuted() {
    for problem in all() {
        let (exercise, board) = (problem.exercise(), problem.board);
        let key = exercise.marked().first().unwrap();
        let mut solver = Solver::new(&board, key, &problem.area).unwrap();
        let (mut attempt, mut wrong) = (Attempt::new(exercise.clone()), 0);
        let tries = (exercise.start().legal_points() & problem.area).iter().map(Move::Play);
        for play in tries.chain([Move::Pass]) {
            let mut after = exercise.start().clone();
            after.play(play).unwrap();
            let fate = solver.fate(after.board(), Colour::White, after.ko()).unwrap();
            let works = if board.get(key) == Some(Colour::Black) {
                fate >= Fate::Seki
            } else {
                fate == Fate::Dead
            };
            attempt.retry();
            attempt.play(play).unwrap();
            assert_eq!(attempt.state() != State::Failed, works, "{} {play:?}", problem.name);
            if !works {
                let is_answered = attempt.position().turns().len() > 1;
                let is_self_evident = after.board().stones(Colour::White)
                    != board.stones(Colour::White)
                    || solver.fate(after.board(), Colour::Black, None) == Some(fate);
                assert!(is_answered || is_self_evident, "{} {play:?}", problem.name);
                wrong += 1;
            }
            assert!(works || !attempt.is_unaided());
        }
        assert!(wrong > 0 && attempt.state() == State::Failed, "{} needs no move", problem.name);
    }
}

/// The stones alone, in each turning and with either colouring.
fn likenesses(board: &Board) -> Vec<Vec<(usize, usize, bool)>> {
    let last = board.size().width() - 1;
    let likeness = |way: usize| {
        let stones = board.occupied().iter().map(|at| {
            let (x, y) = if way & 1 == 0 { (at.x(), at.y()) } else { (at.y(), at.x()) };
            let flip = |line, bit: usize| if way & bit == 0 { line } else { last - line };
            (flip(x, 2), flip(y, 4), (board.get(at) == Some(Colour::Black)) == (way & 8 == 0))
        });
        let mut stones: Vec<_> = stones.collect();
        stones.sort();
        stones
    };
    (0..16).map(likeness).collect()
}

#[test]
fn no_two_are_the_same_under_symmetry_or_a_swap_of_colours() {
    let (mut shapes, mut names) = (HashSet::new(), HashSet::new());
    for problem in all() {
        let shape = likenesses(&problem.board).into_iter().min();
        assert!(shapes.insert(shape) && names.insert(&problem.name), "{}", problem.name);
    }
}

#[test]
fn x14_the_sample_positions_have_the_answers_of_the_textbooks() {
    let answers = problem_sets().last().unwrap().problems.iter().map(|problem| {
        let names: Vec<_> =
            problem.answers().iter().map(|at| problem.board.size().vertex(at)).collect();
        format!("{} {}", problem.name, names.join(" "))
    });
    let answers: Vec<_> = answers.collect();
    for known in [
        "three-kill B1",
        "three-live D1",
        "bent-three A1",
        "pyramid D1",
        "bulky-five B1",
        "flower-six D2",
    ] {
        assert!(answers.iter().any(|answer| answer == known), "{known}: {answers:?}");
    }
}
