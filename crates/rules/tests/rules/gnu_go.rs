use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use fastrand::Rng;
use ponnuki_rules::{Colour, IllegalMove, Ko, Komi, Move, Position, Rules, Size};

use crate::points;
use crate::random_games::random_move;

#[test]
#[ignore = "needs GNU Go; suites/rules runs it"]
fn random_games_agree_with_gnu_go_on_what_is_legal_and_what_is_captured() {
    // GNU Go lets a suicide repeat a board, so superko and suicide are tried apart.
    let (mut positional, mut suicidal) = (Rules::CHINESE, Rules::CHINESE);
    (positional.ko, suicidal.suicide) = (Ko::Positional, true);
    let sets = [
        (Rules::JAPANESE, "--simple-ko --forbid-suicide"),
        (Rules::AGA, "--situational-superko --forbid-suicide"),
        (suicidal, "--simple-ko --allow-suicide"),
        (positional, "--positional-superko --forbid-suicide"),
    ];
    let (mut random, mut refusals) = (Rng::with_seed(3), [0; 3]);
    for (rules, flags) in sets {
        let mut gnu_go = Command::new("gnugo");
        gnu_go.args(["--mode", "gtp"]).args(flags.split(' '));
        let mut gnu_go = gnu_go.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = gnu_go.stdin.take().unwrap();
        let mut lines = BufReader::new(gnu_go.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut ask = move |command: String| {
            writeln!(input, "{command}").unwrap();
            let reply: String = lines.by_ref().take_while(|line| !line.is_empty()).collect();
            reply
                .strip_prefix('=')
                .unwrap_or_else(|| panic!("{command}: {reply}"))
                .trim()
                .to_owned()
        };
        for side in [3, 3, 4, 4, 5, 5, 5, 7, 7, 9, 9, 13, 19] {
            ask(format!("boardsize {side}"));
            ask("clear_board".to_owned());
            let size = Size::square(side).unwrap();
            let mut game = Position::empty(size, rules, Komi::ZERO);
            // GNU Go remembers only 500 moves.
            for _ in 0..(8 * size.area()).min(450) {
                let mover = game.to_move();
                let legal = points(&game, &ask(format!("all_legal {mover}")));
                assert_eq!(game.legal_points(), legal, "{flags}: {mover} on {:?}", game.board());
                for point in (game.board().vacant() - legal).iter() {
                    refusals[match game.check(Move::Play(point)) {
                        Err(IllegalMove::Suicide) => 0,
                        Err(IllegalMove::Ko) => 1,
                        _ => 2,
                    }] += 1;
                }
                let play = random_move(&game, &mut random);
                game.play(play).unwrap();
                ask(format!("play {mover} {}", size.move_name(play)));
                for side in Colour::BOTH {
                    let stones = points(&game, &ask(format!("list_stones {side}")));
                    assert_eq!(game.board().stones(side), stones);
                    assert_eq!(game.prisoners()[side].to_string(), ask(format!("captures {side}")));
                }
            }
        }
        drop(ask);
        gnu_go.wait().unwrap();
    }
    println!("Suicides, kos and superkos refused: {refusals:?}");
    assert!(refusals.iter().all(|&count| count >= 10), "too tame a sample: {refusals:?}");
}
