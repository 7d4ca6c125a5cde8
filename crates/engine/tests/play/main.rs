//! The engine searching and playing, with the built-in net.

mod fingerprint;
mod manners;
mod mirror;
mod people;
mod search;

use std::sync::LazyLock;

use ponnuki_engine::{Engine, Net, Precision, Resources};
use ponnuki_rules::{Colour, Komi, Move, Position, Rules, Setup, Size};

static NET: LazyLock<Net> = LazyLock::new(|| Net::built_in(Precision::Fast));

fn engine_with(threads: usize, memory: usize, seed: u64) -> Engine {
    let mut resources = Resources::default();
    (resources.threads, resources.memory, resources.seed) = (threads, memory, Some(seed));
    Engine::new(NET.clone(), resources)
}

fn engine() -> Engine {
    engine_with(1, 32 << 20, 1)
}

fn position(diagram: &str, to_move: Colour, rules: Rules, komi: f32) -> Position {
    let mut setup = Setup::new(diagram.parse().unwrap(), rules, Komi::from_points(komi).unwrap());
    setup.to_move = to_move;
    Position::new(setup)
}

/// A Chinese game after these moves.
fn game(size: &str, moves: &str) -> Position {
    let size: Size = size.parse().unwrap();
    let mut position = Position::empty(size, Rules::CHINESE, Rules::CHINESE.komi());
    for vertex in moves.split_whitespace() {
        position.play(size.parse_move(vertex).unwrap()).unwrap();
    }
    position
}

fn at(position: &Position, vertex: &str) -> Move {
    position.size().parse_move(vertex).unwrap()
}
