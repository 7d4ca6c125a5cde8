use ponnuki_rules::Colour::Black;
use ponnuki_rules::{Board, Komi, PointSet, Position, Rules, Setup, Size, fixed_handicap};

use crate::{play, points, position};

/// Black has a dead stone at E2.
const WALLS: &str = ".XO.. / .XO.. / .XO.. / .XO.X / .XO..";

#[test]
fn dead_stones_count_once_by_area_and_twice_by_territory() {
    for (rules, black, white) in [(Rules::CHINESE, 10.0, 15.0), (Rules::JAPANESE, 5.0, 11.0)] {
        let game = position(WALLS, rules, Black);
        let count = game.count(&points(&game, "E2"));
        assert_eq!((count.tally.black.total(), count.tally.white.total()), (black, white));
        assert!(count.neutral.is_empty());
    }
}

#[test]
fn pitfall_both_live_in_seki_and_only_area_rules_count_its_eyes() {
    // In the top row each side has one eye, and they share D7.
    let seki = ".XX.O.OX / XXXXOOOX / OOOOXXXX / ...OX... / ...OX... / ...OX... / ...OX...";
    for (name, rules) in Rules::named() {
        let game = position(seki, rules, Black);
        let count = game.count(&PointSet::EMPTY);
        let scored = (count.territory.black | count.territory.white) & points(&game, "A7 F7");
        let expected = if ["japanese", "korean"].contains(&name) { 0 } else { 2 };
        assert_eq!(scored.len(), expected, "{name}");
        assert_eq!(count.seki.len(), 11, "{name}");
        assert_eq!(count.territory.black.len(), 12 + expected / 2, "{name}");
    }
}

#[test]
fn unfilled_dame_make_no_seki() {
    let game = position(".X.O. / .X.O. / .X.O. / .X.O. / .X.O.", Rules::JAPANESE, Black);
    let count = game.count(&PointSet::EMPTY);
    assert_eq!((count.seki.len(), count.neutral.len(), count.territory.white.len()), (0, 5, 5));
    assert_eq!(count.margin().to_string(), "0");
}

#[test]
fn pitfall_white_is_compensated_for_a_handicap_as_the_rules_say() {
    let size = Size::square(9).unwrap();
    for (rules, points) in [(Rules::CHINESE, 4), (Rules::AGA, 3), (Rules::JAPANESE, 0)] {
        let setup = Setup::new(Board::new(size), rules, Komi::ZERO);
        let mut game = Position::new(setup.with_handicap(fixed_handicap(size, 4).unwrap()));
        play(&mut game, "E5").unwrap();
        assert_eq!(game.count(&PointSet::EMPTY).tally.white.compensation, points);
        assert_eq!(rules.compensation_for(1), 0);
    }
}
