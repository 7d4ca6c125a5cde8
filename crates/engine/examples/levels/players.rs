//! The games of the players who are kept for testing, and the levels that are to play like them.

use fastrand::Rng;
use ponnuki_engine::{Choice, Engine, Level, Net, Player, Precision, Resources, Watch};
use ponnuki_rules::{Colour, Move, Position};

use crate::people::{Game, People};

/// 20k, 15k, 10k, 5k and 1d, in steps above 30k. Each stands for the people within two ranks of it.
pub(crate) const LEVELS: [u8; 5] = [10, 15, 20, 25, 30];

/// One person's side of a game.
#[derive(Clone, Copy)]
pub(crate) struct Seat<'a> {
    pub game: &'a Game,
    pub colour: Colour,
}

impl Seat<'_> {
    /// The person's rank in steps above 30k.
    pub(crate) fn steps(self) -> i32 {
        let rank = self.game.ranks[self.colour];
        if rank < 0 { 30 + rank } else { 29 + rank }
    }

    /// Each stone that the person played, with the position before it.
    pub(crate) fn turns(self) -> Vec<(Position, Move)> {
        let (mut position, mut turns) = (Position::new(self.game.setup), Vec::new());
        for &play in &self.game.moves {
            let is_stone = play != Move::Pass && position.check(play).is_ok();
            if is_stone && position.to_move() == self.colour {
                turns.push((position.clone(), play));
            }
            position.force(position.to_move(), play);
        }
        turns
    }
}

/// In an order that is random, and the same in every run.
pub(crate) struct Players<'a>(pub Vec<Seat<'a>>);

impl<'a> Players<'a> {
    pub(crate) fn held_out(people: &'a People, side: usize) -> Self {
        let is_whole = |game: &&Game| game.moves.len() >= side * side / 3;
        let games = people.on_board(side).filter(is_whole);
        let seats = games.flat_map(|game| Colour::BOTH.map(|colour| Seat { game, colour }));
        let mut seats: Vec<_> = seats.filter(|it| it.game.is_held_out[it.colour]).collect();
        Rng::with_seed(1).shuffle(&mut seats);
        Self(seats)
    }

    pub(crate) fn near(&self, steps: u8) -> Vec<Seat<'a>> {
        self.0.iter().copied().filter(|it| it.steps().abs_diff(steps.into()) <= 2).collect()
    }
}

pub(crate) fn engine() -> Engine {
    let mut resources = Resources::default();
    (resources.threads, resources.seed) = (1, Some(1));
    Engine::new(Net::built_in(Precision::Fast), resources)
}

pub(crate) fn choose(engine: &mut Engine, position: &Position, steps: u8) -> Choice {
    let mut player = Player::default();
    player.level = Level::ranked(steps);
    engine.choose(position, &player, &mut Watch::default())
}
