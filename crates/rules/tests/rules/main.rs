//! The rules, against diagrams, a plain recount and GNU Go.

mod counting;
mod cycles;
mod gnu_go;
mod moves;
mod names;
mod random_games;
mod serialising;

use ponnuki_rules::{Captures, Colour, IllegalMove, Komi, PointSet, Position, Rules, Setup};

/// These stones with no komi, and this side to move.
fn position(diagram: &str, rules: Rules, to_move: Colour) -> Position {
    let mut setup = Setup::new(diagram.parse().unwrap(), rules, Komi::ZERO);
    setup.to_move = to_move;
    Position::new(setup)
}

/// Plays moves such as `A1 pass B2`, and returns what came of the last.
fn play(position: &mut Position, moves: &str) -> Result<Captures, IllegalMove> {
    let size = position.size();
    let mut plays: Vec<_> = moves.split(' ').map(|name| size.parse_move(name).unwrap()).collect();
    let last = plays.pop().unwrap();
    plays.into_iter().for_each(|play| _ = position.play(play).unwrap());
    position.play(last)
}

fn points(position: &Position, names: &str) -> PointSet {
    names.split_whitespace().map(|name| position.size().parse_vertex(name).unwrap()).collect()
}
