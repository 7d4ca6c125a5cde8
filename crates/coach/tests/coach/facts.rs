//! Each kind of explanation where it applies, and a near miss where it must stay silent.

use ponnuki_coach::Fact;
use ponnuki_rules::{Komi, Position, Rules, Setup};

/// The fact about Black's move, given as the move, the best move and White's best reply.
fn fact(diagram: &str, moves: &str) -> String {
    let position = Position::new(Setup::new(diagram.parse().unwrap(), Rules::CHINESE, Komi::ZERO));
    let moves: Vec<_> =
        moves.split(' ').map(|name| position.size().parse_move(name).unwrap()).collect();
    let found = Fact::find(&position, moves[0], moves[1], moves[2]);
    found.map_or("nothing".to_owned(), |fact| {
        format!("{fact:?}").split('(').next().unwrap().to_owned()
    })
}

/// Rows from the top of a board of 7 by 7.
fn board(rows: &str) -> String {
    let rows = rows.split('/').chain(["."; 7]).take(7);
    rows.map(|row| format!("{row:.<7}/")).collect()
}

#[test]
fn each_fact_is_told_where_it_holds_and_not_where_it_nearly_does() {
    let cases = [
        ("LeftInAtari", ("./..O/.OXO", "G1 C4 C4"), ("./..OO/.OX/..O", "G1 D5 D5")),
        ("SelfAtari", ("./..O/.O.O", "C5 F2 C4"), ("./..O/.O", "C5 F2 C4")),
        ("MissedCapture", ("./..X/.XOX", "G1 C4 C4"), ("./..XX/.XO/..X", "G1 D5 D5")),
        ("RanInLadder", ("./..OO/.OX/..O", "D5 B2 E5"), ("./..OO/.OX/..O/./.....X", "D5 B2 E5")),
        ("BrokenLadder", ("./..XX/.XO/././.....O", "C4 D4 D5"), ("./..XX/.XO", "C4 D4 D5")),
        ("CouldHaveLived", ("...XO/XXXXO/OOOOO", "G1 B7 B7"), ("....XO/XXXXXO/OOOOOO", "G1 B7 G7")),
        (
            "CouldHaveKilled",
            ("...OX/OOOOX/XXXXX", "G1 B7 B7"),
            ("....OX/OOOOOX/XXXXXX", "G1 B7 G7"),
        ),
        ("LargerPoint", ("./.X", "A7 E3 E3"), ("./.X", "A7 E3 B2")),
        ("CanBeCaught", ("./..OO/.OX", "B7 C4 C4"), ("./..OO/.OX/././.....X", "B7 C4 C4")),
        ("CouldHaveCaught", ("./..XX/.XO", "B7 C4 C4"), ("./..XX/.XO/././.....O", "B7 C4 C4")),
        ("CanBeCut", ("./...O/.XX/.OOXX", "F6 D5 D5"), ("./...O/.XX/.O.XX", "F6 D5 D5")),
        ("CouldHaveCut", ("./...X/.OO/.XXOO", "F6 D5 D5"), ("./...X/.OO/.X.OO", "F6 D5 D5")),
        (
            "LeftAFight",
            ("./..OO/.OX/././.....X", "G7 C4 C4"),
            ("./..OO/.OX/././.....X", "G7 C4 G1"),
        ),
    ];
    let told = cases.map(|(_, holds, nearly)| [holds, nearly].map(|it| fact(&board(it.0), it.1)));
    assert_eq!(told, cases.map(|(name, ..)| [name, "nothing"]));
}

#[test]
fn a_group_whose_wall_is_itself_in_danger_is_not_called_dead() {
    assert_eq!(fact(&board("...XOX/XXXXOX/OOOOOX/XXXX"), "G1 B7 A1"), "nothing");
}

#[test]
fn a_ko_stone_is_left_in_atari_only_if_the_best_move_saves_it() {
    let ko = board("./..OX/.OX.X/..OX");
    assert_eq!(fact(&ko, "G1 D5 D5"), "LeftInAtari");
    assert_eq!(fact(&ko, "G1 B2 F6"), "nothing");
}
