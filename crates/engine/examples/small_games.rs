//! Plays the two levels of capture Go and Go-Bang against each other, colours alternating.
//!
//! `cargo run --release -p ponnuki-engine --example small_games` fails if the stronger wins under 90%.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use ponnuki_engine::small::{Level, choose_move};
use ponnuki_rules::{Board, Colour, Size, SmallGame, SmallPosition};

const GAMES: u64 = 40;

fn main() -> ExitCode {
    let mut all_reached = true;
    for game in [SmallGame::Capture, SmallGame::GoBang] {
        for side in [9, 13, 19] {
            let size = Size::square(side).expect("a legal size");
            let mut times = Vec::new();
            let results: Vec<_> =
                (0..GAMES).map(|seed| play(game, size, seed, &mut times)).collect();
            let count = |result| results.iter().filter(|&&other| other == result).count();
            times.sort();
            println!(
                "{game:?} {size}: strong won {}, lost {}, drew {}; median move {:.0?}, slowest {:.0?}",
                count(Some(Level::Strong)),
                count(Some(Level::Weak)),
                count(None),
                times[times.len() / 2],
                times[times.len() - 1],
            );
            all_reached &= count(Some(Level::Strong)) * 10 >= results.len() * 9;
        }
    }
    if all_reached { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The level that won. The time of each of the strong level's moves is added to `times`.
fn play(game: SmallGame, size: Size, seed: u64, times: &mut Vec<Duration>) -> Option<Level> {
    let strong = Colour::BOTH[seed as usize % 2];
    let level_of = |colour| if colour == strong { Level::Strong } else { Level::Weak };
    let mut position = SmallPosition::new(game, Board::new(size), Colour::Black);
    loop {
        let (level, start) = (level_of(position.to_move()), Instant::now());
        let Some(point) = choose_move(&position, level, seed, &|| false) else {
            return position.ending().and_then(|ending| ending.winner()).map(level_of);
        };
        times.extend((level == Level::Strong).then(|| start.elapsed()));
        position.play(point).expect("the computer's moves are legal");
    }
}
