//! Sets the ranked levels beside people whom training never saw: `levels PART SIDE COUNT [JUDGE] < GAMES.tsv`.
//!
//! - `moves`: in COUNT positions of each rank, how often a level plays the person's move, and how many
//!   more points it loses by the net JUDGE.
//! - `care`: the same loss, if the level chose among its moves with more or less care.
//! - `style`: where the stones go, in COUNT games of each level against itself and in people's games.
//! - `ranks`: the error of the rank estimate, over COUNT games of each rank.
//! - `figures`: what `training/fit_ranks.py` fits that estimate to, from other players than `ranks` takes.

mod moves;
#[path = "../positions/people.rs"]
#[allow(dead_code, reason = "training needs more of it")]
mod people;
mod players;
mod ranks;
mod style;

use std::error::Error;
use std::{env, io};

use people::{Game, People};
use players::Players;
use ponnuki_engine::{Net, Precision};

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str =
        "usage: levels moves|care|style|ranks|figures SIDE COUNT [JUDGE] < GAMES.tsv";
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [part, side, count, rest @ ..] = arguments.as_slice() else { return Err(USAGE.into()) };
    let (side, count): (usize, usize) = (side.parse()?, count.parse()?);
    let people = People::read(io::stdin().lock(), Game::is_between_amateurs)?;
    let players = Players::held_out(&people, side);
    match (part.as_str(), rest) {
        ("moves" | "care", [judge]) => {
            let judge = Net::load(judge.as_ref(), Precision::Fast)?;
            moves::compare(&players, count, &judge, part == "care");
        }
        ("style", []) => style::compare(&players, count),
        ("ranks", []) => ranks::measure(&players, count),
        ("figures", []) => ranks::print_figures(&players, count),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
