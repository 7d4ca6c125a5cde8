//! Features on known positions. The peer suite compares all of them with KataGo's.

use ponnuki_rules::{Board, Colour, Komi, PointSet, Position, Rules, Size};

use super::*;

fn vertices(board: &Board, points: PointSet) -> String {
    points.iter().map(|point| board.size().vertex(point)).collect::<Vec<_>>().join(" ")
}

#[test]
fn ladders_are_read_to_the_end() {
    // White's C3 can be chased to the upper right.
    let chase = |breaker: &str| {
        format!("....... / .....{breaker}. / ....... / ....... / .XO.... / ..XX... / .......")
    };
    let cases = [
        ("runs into the edge", chase("."), "C3", "C4"),
        ("meets a breaker", chase("O"), "", ""),
        ("meets the attacker's stone", chase("X"), "C3", "C4"),
        ("in atari, with room to run", "..... / ..X.. / .XO.. / ..X.. / .....".into(), "", ""),
        ("in atari on the edge", "..... / ..... / ..... / .XX.. / .XO..".into(), "C1", ""),
    ];
    for (name, diagram, laddered, first_moves) in cases {
        let board: Board = diagram.parse().unwrap();
        let ladders = ladder::read(&board, None);
        assert_eq!(
            vertices(&board, ladders.stones & board.stones(Colour::White)),
            laddered,
            "{name}"
        );
        assert_eq!(vertices(&board, ladders.first_moves.black), first_moves, "{name}");
    }
}

#[test]
fn only_two_eyes_are_pass_alive() {
    let cases = [
        ("two eyes", ".X.X. / XXXX. / ..... / ....O", "A4 B4 C4 D4 A3 B3 C3 D3"),
        ("one eye", "..XX. / XXXX. / ..... / ....O", ""),
        ("a false eye", ".X.X. / XXXO. / ..... / .....", ""),
        (
            "a dead stone inside",
            ".X.OX. / XXXXX. / ...... / .....O",
            "A4 B4 C4 D4 E4 A3 B3 C3 D3 E3",
        ),
    ];
    for (name, diagram, points) in cases {
        let board: Board = diagram.parse().unwrap();
        let alive = area::pass_alive(&board, Colour::Black, false);
        assert_eq!(vertices(&board, alive), points, "{name}");
    }
}

#[test]
fn pass_alive_stones_survive_any_attack() {
    let (mut rng, mut attacked) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..150 {
        let mut game = Position::empty(Size::new(5, 4).unwrap(), Rules::NEW_ZEALAND, Komi::ZERO);
        let mut play_at_random = |game: &mut Position| {
            let choices: Vec<_> = game.legal_points().iter().collect();
            game.force(game.to_move(), rng.choice(choices).map_or(Move::Pass, Move::Play));
        };
        (0..30).for_each(|_| play_at_random(&mut game));
        let safe = area::pass_alive(game.board(), Colour::Black, true)
            & game.board().stones(Colour::Black);
        attacked += usize::from(!safe.is_empty());
        for _ in 0..40 {
            game.set_to_move(Colour::White);
            play_at_random(&mut game);
        }
        assert!((safe - game.board().stones(Colour::Black)).is_empty(), "{:?}", game.board());
    }
    assert!(attacked > 5);
}

#[test]
fn passes_hide_or_cut_the_history() {
    let cases = [
        ("five at most", Rules::CHINESE, "A1 B1 C1 D1 E1 A3", 5, false),
        ("a friendly pass hides it", Rules::CHINESE, "A1 B1 pass", 0, false),
        ("an unfriendly one doesn't", Rules::TROMP_TAYLOR, "A1 B1 pass", 3, true),
        ("the end cuts it", Rules::JAPANESE, "A1 pass pass", 1, true),
        ("it grows again", Rules::JAPANESE, "A1 pass pass C3", 2, false),
        ("the button ends nothing", "aga-button".parse().unwrap(), "A1 pass", 2, false),
    ];
    for (name, rules, moves, shown, ends) in cases {
        let size = Size::square(5).unwrap();
        let mut game = Position::empty(size, rules, Komi::ZERO);
        for vertex in moves.split(' ') {
            game.play(size.parse_move(vertex).unwrap()).unwrap();
        }
        let mut features = Features::new(false);
        features.encode(&game, &Query::default());
        let stones: u32 =
            features.planes().iter().map(|bits| (bits >> RECENT_MOVES & 31).count_ones()).sum();
        assert_eq!(stones + features.globals()[..5].iter().sum::<f32>() as u32, shown, "{name}");
        assert_eq!(features.globals()[14] == 1.0, ends, "{name}");
    }
}

#[test]
fn a_profile_gives_the_movers_rank_first() {
    let profile: HumanProfile = "rank_5k_3d".parse().unwrap();
    let values = profile.metadata(Colour::White, Size::square(19).unwrap());
    assert_eq!(
        (values[6..40].iter().sum::<f32>(), values[40..74].iter().sum::<f32>()),
        (7.0, 14.0)
    );
    for wrong in ["", "rank", "rank_", "rank_21k", "rank_0d", "rank_5é", "proyear_2024", "pro_5k"]
    {
        assert_eq!(wrong.parse::<HumanProfile>(), Err(UnknownProfile), "{wrong}");
    }
}
