//! Makes the built-in tree of openings from people's games.
//!
//! `zcat $PONNUKI_CORPUS/people/*.tsv.gz | cargo run --release --example count_openings > crates/library/openings.bin`

use std::error::Error;
use std::io::{self, Write};

use ponnuki_library::openings::{Counter, Group};
use ponnuki_rules::{Board, ByColour, Colour, Move, Point, Size};

fn group(rank: &str, is_professional_game: bool) -> Option<Group> {
    if is_professional_game {
        return Some(Group::Professional);
    }
    match rank.split_at_checked(rank.len().checked_sub(1)?)? {
        (number, "k") => Some(Group::of_amateur(30_u8.saturating_sub(number.parse().ok()?))),
        (_, "d" | "p") => Some(Group::Dan),
        _ => None,
    }
}

/// SGF points that have been run together. A pass gives `None`.
fn points(size: Size, text: &str) -> impl Iterator<Item = Option<Point>> {
    let line = |letter: u8| usize::from(letter.wrapping_sub(b'a'));
    text.as_bytes().as_chunks().0.iter().map(move |&[x, y]| size.point(line(x), line(y)))
}

fn add(counter: &mut Counter, row: &str) -> Option<()> {
    let columns: Vec<_> = row.split('\t').collect();
    let &[source, _, _, size, _, _, _, black, white, _, setup, moves, ..] = &columns[..] else {
        return None;
    };
    let (size, is_professional_game) = (size.parse().ok()?, source.ends_with("/wuwei"));
    let players = ByColour {
        black: group(black, is_professional_game)?,
        white: group(white, is_professional_game)?,
    };
    let mut board = Board::new(size);
    points(size, setup).flatten().for_each(|at| board.set(at, Some(Colour::Black)));
    let movers = Colour::BOTH.into_iter().cycle().skip(usize::from(!setup.is_empty()));
    let moves: Vec<_> =
        movers.zip(points(size, moves).map(|at| at.map_or(Move::Pass, Move::Play))).collect();
    counter.add(board, &moves, players);
    Some(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut counter, mut games) = (Counter::default(), 0);
    for row in io::stdin().lines() {
        games += usize::from(add(&mut counter, &row?).is_some());
    }
    eprintln!("{games} games");
    Ok(io::stdout().write_all(&counter.to_bytes())?)
}
