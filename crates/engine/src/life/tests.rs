use std::collections::HashMap;

use ponnuki_rules::{Board, Colour, Point, PointSet};

use super::Fate::{Alive, Dead, Ko, Seki};
use super::{Chase, Solver};

/// A diagram in which `@` is the white key stone.
fn marked(diagram: &str) -> (Board, Point) {
    let board: Board = diagram.replace('@', "O").parse().unwrap();
    let index = diagram.chars().filter(|mark| "XO@.".contains(*mark)).position(|mark| mark == '@');
    (board, board.size().points().nth(index.unwrap()).unwrap())
}

#[test]
fn the_shapes_of_the_textbooks_get_their_known_fates() {
    // White's fate with Black first, and with White first.
    let cases = [
        ("two in a row", "XXXX. / @OOX. / ..OX.", Dead, Dead),
        ("three in a row", "XXXXX. / @OOOX. / ...OX.", Dead, Alive),
        ("four in a row", "XXXXXX. / @OOOOX. / ....OX.", Alive, Alive),
        ("square four", "XXXX. / @OOX. / ..OX. / ..OX.", Dead, Dead),
        ("bulky five", "XXXXX. / @OOXX. / ..OOX. / ...OX.", Dead, Alive),
        ("six on the side", ".XXXXXXX. / .X@OOOOX. / .XO...OX. / .XO...OX.", Alive, Alive),
        ("six in the corner", "XXXXX. / @OOOX. / ...OX. / ...OX.", Dead, Alive),
        ("six with a liberty", "XXXXXX. / @OOO.X. / ...OXX. / ...OXX.", Ko, Alive),
        ("six with two", "XXXXXX. / @OOO.X. / ...O.X. / ...OXX.", Alive, Alive),
        ("bent four", "XXXXX. / @OXXX. / .OOOX. / ...OX.", Ko, Alive),
        ("seki", "XXXXXXX. / @OOOOOX. / .XXX.OX.", Seki, Seki),
        ("false eye", "XXXXXX. / @OOXXX. / .O.OXX.", Dead, Dead),
        (
            "carpenter's square",
            "XX..... / .XXXX.. / .@OOX.. / ...OX.. / ...OXX. / .....X.",
            Ko,
            Alive,
        ),
    ];
    for (name, diagram, black_first, white_first) in cases {
        let (board, key) = marked(diagram);
        let mut solver = Solver::enclosed(&board, key).unwrap();
        let fates = Colour::BOTH.map(|first| solver.fate(&board, first, None).unwrap());
        assert_eq!(fates, [black_first, white_first], "{name}");
    }
}

#[test]
fn joining_a_friend_outside_the_area_is_life() {
    let (board, key) = marked("XXXXO / .@O.O");
    let area = board.chain(key) | board.vacant();
    let mut solver = Solver::new(&board, key, &area).unwrap();
    let fates = Colour::BOTH.map(|first| solver.fate(&board, first, None));
    assert_eq!(fates, [Some(Dead), Some(Alive)]);
}

#[test]
fn a_question_beyond_the_budget_gets_no_answer_and_spoils_no_later_one() {
    let (board, key) = marked("XXXXX. / @OOOX. / ...OX. / ...OX.");
    let mut solver = Solver::enclosed(&board, key).unwrap().with_budget(3);
    assert_eq!(solver.fate(&board, Colour::Black, None), None);
    assert_eq!(solver.with_budget(100_000).fate(&board, Colour::Black, None), Some(Dead));
}

type State = (Board, Colour, Option<Point>);

/// The plain definition: list every position, and work back from those where the key is gone.
fn captured_by_definition(start: State, key: Point, area: PointSet) -> bool {
    let (mut states, mut moves) = (vec![start], Vec::<Vec<usize>>::new());
    let mut numbers = HashMap::from([(start, 0)]);
    while let Some(&(board, mover, ko)) = states.get(moves.len()) {
        let plays = (area & board.vacant()).iter().filter(|&at| Some(at) != ko).filter_map(|at| {
            let mut after = board;
            let captures = after.place(mover, at);
            captures.lost.is_empty().then_some((after, mover.opponent(), captures.ko))
        });
        let next =
            plays.chain([(board, mover.opponent(), None)]).filter(|_| board.get(key).is_some());
        let number = |state| {
            *numbers.entry(state).or_insert_with(|| {
                states.push(state);
                states.len() - 1
            })
        };
        moves.push(next.map(number).collect());
    }
    let mut captured: Vec<bool> = moves.iter().map(Vec::is_empty).collect();
    while let Some(found) = Some(captured.clone()) {
        for (number, next) in moves.iter().enumerate().rev() {
            let lost = |&next: &usize| captured[next];
            let black = states[number].1 == Colour::Black;
            captured[number] |= if black { next.iter().any(lost) } else { next.iter().all(lost) };
        }
        if found == captured {
            break;
        }
    }
    captured[0]
}

#[test]
fn the_search_agrees_with_the_definition_on_random_fights() {
    let mut random = fastrand::Rng::with_seed(1);
    let frames = [
        "XXXXXX. / @OOO.X. / ..OO.X. / ....XX.",
        "XXXXXXX. / @OOOXXX. / ......X.",
        "XXXXX. / .@OXX. / .OO.X. / ....X.",
    ];
    let mut seen = [0, 0];
    for round in 0..90 {
        let (mut board, key) = marked(frames[round % frames.len()]);
        let area = Solver::enclosed(&board, key).unwrap().area();
        for at in (area & board.vacant()).iter() {
            let mut after = board;
            let captures = after.place(Colour::BOTH[random.usize(..2)], at);
            if random.f32() < 0.35 && (captures.taken | captures.lost).is_empty() {
                board = after;
            }
        }
        let mut solver = Solver::new(&board, key, &area).unwrap();
        for first in Colour::BOTH {
            let captured = captured_by_definition((board, first, None), key, area);
            assert_eq!(
                solver.survives(&board, first, None, None),
                Some(!captured),
                "{first}{board:?}"
            );
            seen[usize::from(captured)] += 1;
        }
    }
    assert!(seen[0] > 20 && seen[1] > 20, "{seen:?}");
}

#[test]
fn a_fight_reads_the_same_in_a_window_of_any_size() {
    for side in [7, 10, 14, 25] {
        // One long white chain, with three points of eye space at its far end.
        let mut rows = vec![format!("OX{}", ".".repeat(side - 2)); side - 3];
        rows.push("O".to_owned() + &"X".repeat(side - 1));
        rows.push("@".to_owned() + &"O".repeat(side - 1));
        rows.push("O".repeat(side - 3) + "...");
        let (board, key) = marked(&rows.join("/"));
        let mut solver = Solver::enclosed(&board, key).unwrap();
        let fates = Colour::BOTH.map(|first| solver.fate(&board, first, None));
        assert_eq!(fates, [Some(Dead), Some(Alive)], "{side}");
    }
}

#[test]
fn ladders_nets_and_snapbacks_are_read() {
    // Whether Black, to move, catches the stone with no quiet move, and with one.
    let cases = [
        (
            "ladder",
            "....... / ....... / ....... / ....... / .X@X... / ..XX... / .......",
            [true, true],
        ),
        (
            "open stone",
            "....... / ....... / ....... / ...@X.. / ....... / ....... / .......",
            [false, false],
        ),
        (
            "net",
            "....... / .....O. / ....... / .X..... / .X@.... / ..XX... / .......",
            [false, true],
        ),
        (
            "snapback",
            "....... / .XXX... / XO@OX.. / XO..OO. / .XXXO.. / ....... / .......",
            [true, true],
        ),
    ];
    for (name, diagram, expected) in cases {
        let (board, prey) = marked(diagram);
        let caught = [0, 1].map(|quiet| {
            Chase::new(&board, prey, quiet).unwrap().is_caught(&board, Colour::Black).unwrap()
        });
        assert_eq!(caught, expected, "{name}");
    }
}
