//! Times the replay of every game on one board, which is the least that a plain search must do.
//!
//! `plain_replay SIZE < games.sgf` prints the milliseconds. Reading the file is not counted.

use std::error::Error;
use std::hint::black_box;
use std::io::{self, Read};
use std::time::Instant;

use ponnuki_rules::Size;

fn main() -> Result<(), Box<dyn Error>> {
    let size: Size = std::env::args().nth(1).ok_or("give the board's size")?.parse()?;
    let (mut bytes, mut games) = (Vec::new(), Vec::new());
    io::stdin().read_to_end(&mut bytes)?;
    ponnuki_records::read_each(&bytes, &mut |record| {
        let moves = record.main_line().filter_map(|node| record.play(node));
        let stones: Vec<_> =
            moves.filter_map(|(colour, play)| Some((colour, play.point()?))).collect();
        games.extend((record.size() == size).then(|| (record.board(record.root()), stones)));
    })?;
    let start = Instant::now();
    for (mut board, stones) in games {
        for (colour, point) in stones {
            board.place(colour, point);
            black_box(board.key());
        }
    }
    println!("{:.1}", start.elapsed().as_secs_f64() * 1000.0);
    Ok(())
}
