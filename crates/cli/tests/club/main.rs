//! `ponnuki serve` and `ponnuki host`, as other machines meet them.

mod by_link;
mod classes;
mod clocks;
mod crashes;
mod fairness;
mod games;
mod guards;
mod limits;
mod organising;
mod running;
mod tournaments;
#[path = "../../../server/tests/server/wire.rs"]
mod wire;
