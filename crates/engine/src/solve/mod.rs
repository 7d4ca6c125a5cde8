//! Solves a local problem with no marks to say what it is about: life and death, a capturing
//! race, a cut or a tesuji.
//!
//! The net searches the fight for who gets the stones, and so finds what is at stake. If those
//! stones are shut in, exact reading takes the net's moves in the order of their promise.
//!
//! ```
//! use ponnuki_engine::solve::{Outcome, Reading};
//! use ponnuki_engine::{Net, Precision};
//! use ponnuki_rules::{Komi, Position, Rules, Setup};
//!
//! let board = "....... / ....... / ....... / ....... / XXXXX.. / OOOOX.. / ...OX..".parse()?;
//! let position = Position::new(Setup::new(board, Rules::CHINESE, Komi::ZERO));
//! let mut reading = Reading::new(&Net::built_in(Precision::Fast), &position, None);
//! reading.read(500);
//! let solution = reading.solution();
//! assert_eq!(solution.moves, [position.size().parse_vertex("B1")?]);
//! assert_eq!((solution.outcome, solution.proved), (Outcome::Kills, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod atari;
mod exact;
mod frame;
mod glance;
mod graph;
mod reading;
mod solution;
mod stake;
#[cfg(test)]
mod tests;

pub use reading::Reading;
pub use solution::{Outcome, Solution};
