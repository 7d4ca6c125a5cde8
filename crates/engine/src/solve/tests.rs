use ponnuki_rules::{Board, Colour, Komi, Move, Point, PointSet, Position, Rules, Setup, Size};

use super::reading::delays;
use super::{Outcome, Reading, Solution};
use crate::life::{Fate, Solver};
use crate::{Net, Precision};

/// A diagram in the lower left of a 19×19 board, turned by a symmetry, with `X` as `mover`.
fn position(diagram: &str, symmetry: u8, mover: Colour) -> Position {
    let (corner, size): (Board, _) = (diagram.parse().unwrap(), Size::square(19).unwrap());
    let mut board = Board::new(size);
    for at in corner.occupied().iter() {
        let moved = size.point(at.x(), at.y() + 19 - corner.size().height()).unwrap();
        let is_mover = corner.get(at) == Some(Colour::Black);
        board.set(
            size.turned(moved, symmetry),
            Some(if is_mover { mover } else { mover.opponent() }),
        );
    }
    let mut position = Position::new(Setup::new(board, Rules::JAPANESE, Komi::ZERO));
    position.set_to_move(mover);
    position
}

/// A point of such a diagram, turned in the same way.
fn point(vertex: &str, symmetry: u8) -> Point {
    let size = Size::square(19).unwrap();
    size.turned(size.parse_vertex(vertex).unwrap(), symmetry)
}

fn solve(position: &Position, region: Option<PointSet>) -> Solution {
    let mut reading = Reading::new(&Net::built_in(Precision::Fast), position, region);
    reading.read(400);
    reading.solution()
}

fn is_playable(position: &Position, line: &[Move]) -> bool {
    let mut position = position.clone();
    line.iter().all(|&play| position.play(play).is_ok())
}

#[test]
fn it_finds_the_answer_and_what_it_achieves_wherever_the_stones_are() {
    let cases = [
        ("the bulky five", "XXXX. / OOOXX / ..OOX / ...OX", "B1", Outcome::Kills),
        ("the bent three", "OOO.. / XXOO. / .XXO. / ..XO.", "A1", Outcome::Lives),
        (
            "six in the corner, with no outside liberty",
            "XXXXX / OOOOX / ...OX / ...OX",
            "B2",
            Outcome::Kills,
        ),
        ("bent four with no outside liberty", "XXX.. / OOXXX / .OOOX / ...OX", "B1", Outcome::Ko),
    ];
    for (number, (name, diagram, answer, outcome)) in cases.into_iter().enumerate() {
        let (symmetry, mover) = (3 * number as u8 % 8, Colour::BOTH[number % 2]);
        let position = position(diagram, symmetry, mover);
        let solution = solve(&position, None);
        assert_eq!(solution.moves, [point(answer, symmetry)], "{name}");
        assert_eq!((solution.outcome, solution.proved), (outcome, true), "{name}");
        assert!(is_playable(&position, &solution.line), "{name}");
        assert!(solution.tries.iter().all(|line| is_playable(&position, line)), "{name}");
    }
}

#[test]
fn to_capture_the_tail_of_a_living_group_is_not_to_kill_it() {
    let cases = [
        ("XXXXXXXX / OOOOOXXX / .O.O.OOX", "E1", 2),
        ("XXXXXXXXX / OOOOOXXXX / .O.O.OOOX", "E1", 3),
        ("XXX.. / OOX.. / OOX.. / .XX.. / OOXX. / .OOXX / O.OOX / OOOOX", "A5", 4),
    ];
    for (number, (diagram, answer, stones)) in cases.into_iter().enumerate() {
        let symmetry = 3 * number as u8;
        let solution = solve(&position(diagram, symmetry, Colour::Black), None);
        let found = (solution.moves[0], solution.outcome, solution.stake.len());
        assert_eq!(found, (point(answer, symmetry), Outcome::Captures, stones), "{diagram}");
    }
}

#[test]
fn a_dead_group_has_no_answer() {
    let solution = solve(&position("OOOO. / XXXO. / ..XO.", 0, Colour::Black), None);
    assert_eq!((solution.outcome, solution.proved), (Outcome::Settled, false));
}

#[test]
fn a_stone_in_atari_is_taken_even_if_it_could_not_escape() {
    let cases = [
        ("...X.. / ..XO..", "E1"),
        ("X.. / OX. / ...", "A1"),
        ("X.. / O..", "B1"),
        ("..XX.. / .XOO..", "E1"),
        ("..X.. / .XOX. / .....", "C1"),
    ];
    for (diagram, answer) in cases {
        for (symmetry, mover) in [(0, Colour::Black), (5, Colour::White)] {
            let solution = solve(&position(diagram, symmetry, mover), None);
            let found = (solution.moves[0], solution.outcome);
            assert_eq!(found, (point(answer, symmetry), Outcome::Captures), "{diagram}");
        }
    }
}

#[test]
fn a_region_chooses_between_two_fights() {
    let position = position(
        "XXXXX.........XXXXX / OOOOX.........XOOOO / ...OX.........XO...",
        0,
        Colour::Black,
    );
    let size = position.size();
    for (columns, answer) in [(0..6, "B1"), (13..19, "S1")] {
        let region = size.points().filter(|at| columns.contains(&at.x()) && at.y() > 14).collect();
        assert_eq!(solve(&position, Some(region)).moves, [size.parse_vertex(answer).unwrap()]);
    }
}

#[test]
fn slices_of_any_length_give_the_same_answer() {
    let position = position("XXXX. / OOOXX / ..OOX / ...OX", 0, Colour::Black);
    let mut sliced = Reading::new(&Net::built_in(Precision::Fast), &position, None);
    (0..100).for_each(|_| _ = sliced.read(4));
    assert_eq!(sliced.solution(), solve(&position, None));
}

#[test]
fn any_number_of_threads_gives_the_same_answer() {
    let position = position("..X... / .XO.O. / .XOX.. / ......", 0, Colour::Black);
    let reading = Reading::new(&Net::built_in(Precision::Fast), &position, None);
    let mut reading = reading.with_threads(3);
    reading.read(400);
    assert_eq!(reading.solution(), solve(&position, None));
}

#[test]
fn any_board_gets_an_answer_that_can_be_played() {
    let (mut random, net) = (fastrand::Rng::with_seed(16), Net::built_in(Precision::Fast));
    for _ in 0..40 {
        let size = Size::new(random.usize(2..8), random.usize(2..8)).unwrap();
        let mut position = Position::empty(size, Rules::CHINESE, Komi::ZERO);
        for _ in 0..random.usize(..2 * size.area()) {
            let point = random.choice(Vec::from_iter(position.legal_points().iter()));
            position.play(point.map_or(Move::Pass, Move::Play)).unwrap();
        }
        let region: Option<PointSet> =
            random.bool().then(|| size.points().filter(|_| random.bool()).collect());
        let mut reading = Reading::new(&net, &position, region);
        reading.read(random.u32(..250));
        let solution = reading.solution();
        assert!(is_playable(&position, &solution.line), "{:?} {solution:?}", position.board());
        let is_allowed = |&at: &_| {
            position.legal_points().contains(at) && region.is_none_or(|it| it.contains(at))
        };
        assert!(solution.moves.iter().all(is_allowed), "{:?} {solution:?}", position.board());
    }
}

#[test]
fn an_enclosure_has_gaps_but_no_way_out() {
    let fate = |diagram: &str| {
        let position = position(diagram, 0, Colour::Black);
        let (board, key) = (position.board(), position.size().parse_vertex("A2").unwrap());
        Solver::among(board, key, &board.stones(Colour::Black))?.fate(board, Colour::Black, None)
    };
    assert_eq!(fate("XXXXX. / OOOOX. / ......"), Some(Fate::Dead));
    assert_eq!(fate("XXXXXXX. / OOOOOOX. / ........"), Some(Fate::Alive));
    assert_eq!(fate("XXXX.. / OOOO.. / ......"), None);
}

#[test]
fn a_forcing_move_elsewhere_delays_the_answer_and_a_sacrifice_beside_it_does_not() {
    let size = Size::square(9).unwrap();
    let moves =
        |text: &str| text.split(' ').map(|it| size.parse_move(it).unwrap()).collect::<Vec<_>>();
    let answers = moves("G6 B1 C1");
    assert!(delays(&moves("G6 G7 B1 A2"), &answers));
    for line in ["C1 D1 B1", "G6 G7 A2", "G6 G7", "G6 G7 pass"] {
        assert!(!delays(&moves(line), &answers), "{line}");
    }
}
