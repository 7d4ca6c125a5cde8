use ponnuki_library::openings::{Group, Scope, departures, known_moves, sequences_to_practise};
use ponnuki_rules::{Board, Colour, Size};

use crate::record;

#[test]
fn a_corner_has_the_same_answers_in_every_corner_and_colour() {
    let size = Size::square(19).unwrap();
    let at = |name: &str, symmetry| size.turned(size.parse_vertex(name).unwrap(), symmetry);
    for (symmetry, first) in
        (0..8).flat_map(|symmetry| Colour::BOTH.map(|colour| (symmetry, colour)))
    {
        let mut board = Board::new(size);
        for (name, colour) in [("Q16", first), ("R17", first.opponent()), ("R16", first)] {
            board.place(colour, at(name, symmetry));
        }
        board.place(first, at("D4", symmetry));
        let known = known_moves(
            &board,
            Scope::corner_of(size, at("R17", symmetry)).unwrap(),
            first.opponent(),
        );
        // After the 3-3 invasion and the block, everyone crawls.
        assert_eq!(known.moves[0].points, [at("Q17", symmetry)]);
        assert!(known.share(&known.moves[0], Group::Professional) > 0.9);
        assert!(known.games(Group::Kyu9To5) > 20);
    }
}

#[test]
fn the_empty_board_has_each_first_move_once() {
    let size = Size::square(19).unwrap();
    let known = known_moves(&Board::new(size), Scope::WholeBoard, Colour::Black);
    let first = known.moves[..2].iter().map(|it| (size.vertex(it.points[0]), it.points.len()));
    assert_eq!(Vec::from_iter(first), [("Q16".to_owned(), 4), ("R16".to_owned(), 8)]);
    let small =
        known_moves(&Board::new(Size::square(9).unwrap()), Scope::WholeBoard, Colour::Black);
    assert!(small.games(Group::Kyu14To10) > 1000);
}

#[test]
fn the_first_move_that_leaves_a_sequence_is_found_in_each_corner() {
    let game = record("(;B[pd];W[qc];B[qd];W[rb];B[pc];W[sa];B[dp];W[fq];B[cn];W[jj])");
    let [left] = &departures(&game)[..] else { panic!("{:?}", departures(&game)) };
    assert_eq!((left.move_number, left.colour), (4, Colour::White));
    assert_eq!([left.played, left.usual].map(|at| game.size().vertex(at)), ["S18", "Q17"]);
    assert_eq!(departures(&record("(;SZ[9];B[cc];W[bb];B[aa])")), []);
}

#[test]
fn sequences_to_practise_are_distinct_and_follow_the_professionals() {
    let (board, corner) = (Board::new(Size::square(19).unwrap()), Scope::Corner(0));
    let problems = sequences_to_practise(&board, corner, Colour::Black, Default::default());
    let starts: std::collections::HashSet<_> =
        problems.iter().map(|it| it.board(it.root())).collect();
    assert_eq!((problems.len(), starts.len()), (40, 40));
    for problem in &problems {
        let moves: Vec<_> = problem.main_line().filter_map(|node| problem.play(node)).collect();
        assert!(moves.len() >= 3 && moves.len() % 2 == 1);
        assert!(problem.comment(problem.end()).unwrap().starts_with("RIGHT"));
        assert_eq!(departures(problem), []);
    }
}
