use ponnuki_rules::{Board, Komi, PointSet, Position, Rules, Setup};

use super::{Verdict, fights};
use crate::{Cancel, Engine, Limits, Net, Precision, Resources};

/// A diagram, and its stones in lower case.
fn marked(diagram: &str) -> (Board, PointSet) {
    let board: Board = diagram.to_uppercase().parse().unwrap();
    let marks = diagram.chars().filter(|mark| "XOxo.".contains(*mark));
    let lower = board.size().points().zip(marks).filter(|(_, mark)| mark.is_lowercase());
    (board, lower.map(|(point, _)| point).collect())
}

fn judge(board: &Board) -> Verdict {
    judge_under(Rules::CHINESE, 1, board)
}

fn judge_under(rules: Rules, threads: usize, board: &Board) -> Verdict {
    let resources = Resources { threads, ..Resources::default() };
    let position = Position::new(Setup::new(*board, rules, Komi::ZERO));
    let mut engine = Engine::new(Net::built_in(Precision::Fast), resources);
    engine.judge_within(&position, Limits::visits(8), &Cancel::new())
}

/// Black owns the top three rows, White the next two with two eyes, and a corner lies below.
fn under_walls(corner: &str) -> String {
    format!("......... / ......... / XXXXXXXXX / OOOOOOOOX / {corner}")
}

const CORNERS: [(&str, &str); 3] = [
    ("seki", "OOOOOO.OX / OOOOOOOOX / XXXXXXO.O / .OOO.XOOO"),
    ("a dead eye", "OOOOOO.OX / OOOOOOOOX / xxxxxxO.O / .OO.xxOOO"),
    ("four in a row", "OOOOOO.OX / OOOOOOOOX / XXXXXXO.O / ....XXOOO"),
];

#[test]
fn shut_in_groups_are_judged_rightly_and_called_settled() {
    for (name, corner) in CORNERS {
        let (board, dead) = marked(&under_walls(corner));
        let verdict = judge(&board);
        assert_eq!((verdict.dead, verdict.unsettled), (dead, PointSet::EMPTY), "{name}");
    }
}

#[test]
fn reading_overrules_a_wrong_first_impression() {
    for (name, corner) in CORNERS {
        let (board, dead) = marked(&under_walls(corner));
        let group = board.chain(board.size().parse_vertex("B2").unwrap());
        let presumed = if dead.is_empty() { group } else { PointSet::EMPTY };
        let proofs = fights::read(&board, &presumed, &PointSet::EMPTY, &Cancel::new());
        assert_eq!(proofs.correct(&board, &presumed), dead, "{name}");
    }
}

#[test]
fn a_group_that_the_next_move_decides_is_unsettled() {
    let (board, group) = marked(&under_walls("OOOOOO.OX / OOOOOOOOX / xxxxxxO.O / ...xxxOOO"));
    assert_eq!(judge(&board).unsettled, group);
}

#[test]
fn a_group_that_hangs_on_a_ko_is_unsettled() {
    let (board, group) = marked(&under_walls("OOOOOO.OX / xxOOOOOOX / OxxxxOO.O / .O.xxOOOO"));
    assert_eq!(judge(&board).unsettled & group, group);
}

#[test]
fn a_gap_in_a_border_is_open_and_a_dame_is_not() {
    let walls = |middle: &str| {
        let rows = [["...XO...."; 4].join("/"), middle.to_owned(), ["...XO...."; 4].join("/")];
        marked(&rows.join("/")).0
    };
    let gap = walls("....O....");
    assert!(judge(&gap).open.contains(gap.size().parse_vertex("D5").unwrap()));
    assert_eq!(judge(&walls("..X.O....")).open, PointSet::EMPTY);
}

#[test]
fn a_position_gets_the_same_verdict_on_any_number_of_threads() {
    let (board, _) = marked(&under_walls("O..OOO.OX / .XOOOOOOX / XX.X.XO.O / .O..X.OO."));
    let verdicts = [1, 1, 2, 7].map(|threads| judge_under(Rules::JAPANESE, threads, &board));
    assert!(verdicts.iter().all(|verdict| *verdict == verdicts[0]));
}

#[test]
fn bent_four_in_the_corner_is_dead_under_japanese_rules_and_else_to_be_played_out() {
    let (board, group) = marked(&under_walls("xxOOOO.OX / .xOOOOOOX / OxxxOOO.O / OO.xOOOOO"));
    let [japanese, chinese] =
        [Rules::JAPANESE, Rules::CHINESE].map(|it| judge_under(it, 1, &board));
    assert_eq!((japanese.dead, japanese.unsettled), (group, PointSet::EMPTY));
    assert_eq!(chinese.unsettled & group, group);
}

#[test]
fn three_points_without_capturing_stay_on_the_board() {
    let (board, _) = marked(".XOO.O. / OOXOOOO / OOXO.O. / XXXOOOO / ..XXXXX / ....... / .......");
    for rules in [Rules::JAPANESE, Rules::CHINESE] {
        assert_eq!(judge_under(rules, 1, &board).dead, PointSet::EMPTY, "{rules:?}");
    }
}

#[test]
fn a_dead_group_gets_no_life_from_joining_another_dead_stone() {
    // Black can take A4, and so reach A5.
    let (board, dead) = marked(
        "......... / OOOOOOOOO / ..O...... / .OO...... / xO.O..... / OxOOOO... / .xxxxO... / xx.xxO... / x..xOO...",
    );
    let proofs = fights::read(&board, &dead, &PointSet::EMPTY, &Cancel::new());
    assert!(!proofs.alive.meets(&dead));
}
