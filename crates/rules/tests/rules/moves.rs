use ponnuki_rules::Colour::{Black, White};
use ponnuki_rules::IllegalMove::{Ko, Occupied, Suicide, Superko};
use ponnuki_rules::{Rules, Size, fixed_handicap};

use crate::{play, position};

const KO: &str = ".XO.. / XO.O. / .XO.. / .....";

#[test]
fn captures_come_before_suicide() {
    let cases = [
        ("no liberty", "... / O.. / .O.", Err(Suicide)),
        ("takes one", "X.. / OX. / .O.", Ok(1)),
        ("takes two", "X.. / OX. / .OX", Ok(2)),
        ("fills a chain's last liberty", "O.. / XO. / .O.", Err(Suicide)),
        ("occupied", "... / ... / O..", Err(Occupied)),
    ];
    for (name, diagram, expected) in cases {
        let played = play(&mut position(diagram, Rules::CHINESE, Black), "A1");
        assert_eq!(played.map(|captures| captures.taken.len()), expected, "{name}");
    }
}

#[test]
fn only_two_rule_sets_allow_suicide_and_none_that_of_a_lone_stone() {
    for (name, rules) in Rules::named() {
        let mut game = position("O.. / XO. / .O.", rules, Black);
        let allowed = ["new-zealand", "tromp-taylor"].contains(&name);
        assert_eq!(play(&mut game, "A1").is_ok(), allowed, "{name}");
        assert_eq!(game.prisoners().white, if allowed { 2 } else { 0 }, "{name}");
        assert_eq!(play(&mut position("... / O.. / .O.", rules, Black), "A1"), Err(Suicide));
    }
}

#[test]
fn a_ko_is_retaken_only_after_a_move_elsewhere() {
    for (name, rules) in Rules::named() {
        let mut game = position(KO, rules, Black);
        assert_eq!(play(&mut game, "C3 B3"), Err(Ko), "{name}");
        assert_eq!(play(&mut game, "A1 E1 B3").unwrap().taken.len(), 1, "{name}");
    }
}

#[test]
fn pitfall_a_snapback_is_no_ko() {
    for (name, rules) in Rules::named() {
        // Black throws in, White takes that stone, and Black takes three back.
        let mut game = position("XX... / OOX.. / ..OO.", rules, Black);
        assert_eq!(play(&mut game, "B1 A1").unwrap().taken.len(), 1, "{name}");
        assert_eq!(play(&mut game, "B1").unwrap().taken.len(), 3, "{name}");
    }
}

#[test]
fn pitfall_retaking_a_corner_with_no_capture_is_suicide_not_ko() {
    for (name, rules) in Rules::named() {
        let mut game = position("... / ... / ...", rules, Black);
        assert_eq!(play(&mut game, "A2 A3 B3 A3"), Err(Suicide), "{name}");
    }
}

#[test]
fn pitfall_only_the_moves_that_lead_here_count_for_ko() {
    for (name, rules) in Rules::named() {
        let mut game = position(KO, rules, Black);
        play(&mut game, "C3 A1 E1 B3").unwrap();
        (0..3).for_each(|_| _ = game.undo());
        assert_eq!(play(&mut game, "B3"), Err(Ko), "{name}: the ko is back");
        game.undo();
        assert!(play(&mut game, "C3 A1 E1 B3").is_ok(), "{name}: those boards never stood");
    }
}

#[test]
fn pitfall_a_board_may_return_with_the_other_side_to_move_unless_superko_is_positional() {
    // White sends two and returns one, which leaves the first board with Black to move.
    let sets =
        [(Rules::CHINESE, None), (Rules::AGA, None), (Rules::TROMP_TAYLOR, Some(Superko(0)))];
    for (rules, refusal) in sets {
        let mut game = position("..... / XXO.. / .O.O.", rules, White);
        let first = *game.board();
        assert_eq!(play(&mut game, "A1 C1").unwrap().taken.len(), 2);
        assert_eq!(play(&mut game, "B1").err(), refusal);
        assert_eq!(*game.board() == first, refusal.is_none());
    }
}

#[test]
fn fixed_handicaps_are_those_of_the_gtp_specification() {
    let cases = [
        ("19", 3, "D4 Q16 D16"),
        ("19", 7, "D4 Q16 D16 Q4 D10 Q10 K10"),
        ("19", 8, "D4 Q16 D16 Q4 D10 Q10 K4 K16"),
        ("13", 5, "D4 K10 D10 K4 G7"),
        ("9", 2, "C3 G7"),
        ("9x13", 5, "C4 G10 C10 G4 E7"),
    ];
    for (size, stones, expected) in cases {
        let size: Size = size.parse().unwrap();
        let points = fixed_handicap(size, stones).unwrap();
        let names: Vec<_> = points.into_iter().map(|point| size.vertex(point)).collect();
        assert_eq!(names.join(" "), expected);
    }
    for (size, stones) in [("6", 2), ("7", 5), ("10", 5), ("19", 1), ("19", 10)] {
        assert!(fixed_handicap(size.parse().unwrap(), stones).is_err(), "{stones} on {size}");
    }
}

#[test]
fn boards_have_2_to_25_lines_and_every_point_a_name() {
    for refused in ["1", "26", "9x", "x", "", "9x26", "-9", "9.5"] {
        assert!(refused.parse::<Size>().is_err(), "{refused}");
    }
    for size in ["2", "25", "2x25", "25x2"].map(|size| size.parse::<Size>().unwrap()) {
        assert!(size.points().all(|point| size.parse_vertex(&size.vertex(point)) == Ok(point)));
        for refused in ["I1", "A0", "A26", "A+1", "é1", "", "A"] {
            assert!(size.parse_vertex(refused).is_err(), "{refused}");
        }
    }
}
