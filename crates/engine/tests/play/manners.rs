use ponnuki_engine::{Choice, Engine, Level, Limits, Player, Restriction, Watch};
use ponnuki_rules::{
    Board, Colour, Komi, Move, PointSet, Position, Rules, Setup, Size, fixed_handicap,
    max_fixed_handicap,
};

use crate::{at, engine, engine_with, position};

const LEVELS: [&str; 5] = ["30k", "1", "2", "5k", "max"];

/// Black has 45 points and White 36. One stone of each is dead.
const FINISHED: &str = "
    . . . . X O . . .
    . X . . X O . O .
    . . . . X O . . .
    . . X . X O . O .
    . . . . X O . . X
    . . X . X O . O .
    . . . . X O . . .
    . X . . X O . O .
    O . . . X O . . .";

fn choose(engine: &mut Engine, position: &Position, level: &str) -> Choice {
    let mut player = Player::default();
    (player.level, player.limits) = (level.parse::<Level>().unwrap(), Limits::visits(40));
    engine.choose(position, &player, &mut Watch::default())
}

/// Plays on until two passes, and returns the stones played. A `passive` side only passes.
fn finish(engine: &mut Engine, game: &mut Position, level: &str, passive: Option<Colour>) -> usize {
    let mut stones = 0;
    while game.passes_in_a_row() < 2 {
        let is_passive = passive == Some(game.to_move());
        let play = if is_passive { Move::Pass } else { choose(engine, game, level).play };
        game.play(play).unwrap_or_else(|reason| panic!("{level}: {reason} {game:?}"));
        stones += usize::from(play != Move::Pass);
        assert!(game.turns().len() < 6 * game.size().area() + 40, "{level} won't stop: {game:?}");
    }
    stones
}

#[test]
fn every_level_passes_when_the_game_is_over_whoever_leads() {
    for level in LEVELS {
        for rules in [Rules::CHINESE, Rules::JAPANESE, Rules::AGA] {
            for mover in Colour::BOTH {
                let mut game = position(FINISHED, mover.opponent(), rules, 6.5);
                game.play(Move::Pass).unwrap();
                let choice = choose(&mut engine(), &game, level);
                assert_eq!((choice.play, choice.resigns), (Move::Pass, false), "{level} {mover}");
            }
        }
    }
}

#[test]
fn dead_stones_are_captured_where_they_would_count_as_alive() {
    for level in LEVELS {
        let mut game = position(FINISHED, Colour::Black, Rules::TROMP_TAYLOR, 6.5);
        finish(&mut engine(), &mut game, level, Some(Colour::White));
        assert_eq!(game.prisoners()[Colour::Black], 1, "{level}");
    }
}

#[test]
fn a_border_is_closed_before_passing() {
    let open = FINISHED.replacen(". . . . X O . . .", ". . . . . O . . .", 1);
    for level in LEVELS {
        let mut game = position(&open, Colour::White, Rules::CHINESE, 6.5);
        let stones = finish(&mut engine(), &mut game, level, Some(Colour::White));
        let dead = ["A1", "J5"].map(|vertex| game.size().parse_vertex(vertex).unwrap());
        let count = game.count(&(dead.into_iter().collect::<PointSet>() & game.board().occupied()));
        assert!(count.margin().black_lead() >= 2.5 && stones <= 3, "{level}: {game:?}");
    }
}

#[test]
fn the_last_ko_is_taken_though_the_opponent_has_more_threats() {
    let last_ko = "
        . . . . . . . . .
        . . O X O O X O .
        O . O O X X O O .
        X O O . O X X O O
        . X O O O X X O X
        X . X O X X . X X
        . X . X . X . . .
        X . X . X . . . .
        . . . . . . . . .";
    let mut wanted = 0;
    for rules in [Rules::CHINESE, Rules::JAPANESE, Rules::AGA] {
        let mut game = position(last_ko, Colour::White, rules, 7.5);
        let choice = choose(&mut engine(), &game, "9d");
        if choice.analysis.best().play == at(&game, "A5") {
            assert_eq!(choice.play, at(&game, "A5"), "{rules:?}");
            wanted += 1;
        }
        assert!(finish(&mut engine(), &mut game, "max", None) < 30, "{game:?}");
    }
    assert!(wanted > 0, "the search never wanted the ko");
}

#[test]
fn a_hopeless_game_is_resigned_and_a_close_one_is_not() {
    let middle_game = "
        . . . . . . . . .
        . . . X O . . . .
        . . X X O . O . .
        . X . X O O . . .
        . . X O O . . O .
        . X X X O O O . .
        . . . X X X O . .
        . . . . . X O . .
        . . . . . . . . .";
    for level in LEVELS {
        for (komi, hopeless) in [(60.5, true), (0.5, false)] {
            let game = position(middle_game, Colour::Black, Rules::CHINESE, komi);
            assert_eq!(choose(&mut engine(), &game, level).resigns, hopeless, "{level} {komi}");
        }
    }
}

#[test]
fn games_end_by_themselves_at_any_level_on_any_board() {
    let sizes = ["2", "3", "4x2", "5", "6x4", "7"];
    for (index, (_, rules)) in Rules::named().enumerate() {
        for (offset, level) in LEVELS.into_iter().enumerate() {
            let size: Size = sizes[(index + offset) % sizes.len()].parse().unwrap();
            let mut game = Position::empty(size, rules, rules.komi());
            let stones = finish(&mut engine_with(1, 8 << 20, index as u64), &mut game, level, None);
            assert!(size.area() < 20 || stones > 2, "{level} passed at once: {game:?}");
        }
    }
}

#[test]
fn handicap_stones_spread_over_the_board() {
    let game = Position::empty(Size::square(13).unwrap(), Rules::CHINESE, Rules::CHINESE.komi());
    let stones: PointSet = engine().place_handicap(&game, 12).into_iter().collect();
    assert_eq!(stones.components().count(), 12);
    assert!(stones.iter().all(|at| (1..12).contains(&at.x()) && (1..12).contains(&at.y())));
}

#[test]
fn no_level_goes_round_a_forbidden_cycle_even_with_no_other_point_to_play() {
    let mut game = position("..... / OOX.. / .X.X.", Colour::Black, Rules::CHINESE, 0.5);
    let send_two = at(&game, "A1");
    for vertex in ["A1", "C1", "B1", "pass"] {
        game.play(at(&game, vertex)).unwrap();
    }
    for level in LEVELS {
        let mut player = Player::default();
        (player.level, player.limits) = (level.parse().unwrap(), Limits::visits(20));
        player.restrictions = vec![Restriction::allow(Colour::Black, [send_two], 1)];
        assert_eq!(engine().choose(&game, &player, &mut Watch::default()).play, Move::Pass);
    }
}

#[test]
fn against_any_handicap_white_tries_to_live_before_it_passes_or_resigns() {
    let sizes = [5, 6, 7, 8, 9, 11, 13].map(|side| Size::square(side).unwrap());
    let games = sizes
        .into_iter()
        .flat_map(|size| (2..=max_fixed_handicap(size)).map(move |stones| (size, stones)));
    for ((size, stones), level) in games.zip(LEVELS.into_iter().cycle()) {
        let setup = Setup::new(Board::new(size), Rules::CHINESE, Komi::ZERO);
        let mut game = Position::new(setup.with_handicap(fixed_handicap(size, stones).unwrap()));
        let mut engine = engine();
        // Black passes in half of the games, and White must not take that for the end.
        for turn in 0..(size.area() / 8).min(7) {
            let choice = choose(&mut engine, &game, level);
            assert!(choice.play != Move::Pass && !choice.resigns, "{level} at {turn}: {game:?}");
            game.play(choice.play).unwrap();
            let answer =
                if stones % 2 == 0 { Move::Pass } else { choose(&mut engine, &game, "25k").play };
            game.play(answer).unwrap();
        }
    }
}

#[test]
fn a_weaker_level_needs_a_larger_deficit_to_resign() {
    let open = FINISHED.replace("X O . . .", "X . . . .");
    let resigns = |level, komi| {
        let (mut game, mut engine) =
            (position(&open, Colour::Black, Rules::CHINESE, komi), engine());
        (0..3).any(|_| {
            let resigns = choose(&mut engine, &game, level).resigns;
            game.force(Colour::Black, Move::Pass);
            game.force(Colour::White, at(&game, "H8"));
            resigns
        })
    };
    let least_komi = |level| (10..70).step_by(4).find(|&komi| resigns(level, komi as f32));
    assert!(least_komi("max").unwrap() + 8 <= least_komi("25k").unwrap_or(70));
}
