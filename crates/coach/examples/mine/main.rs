//! Mines problems from people's games. `docs/problems.md` describes the steps.
//!
//! - `mine find WORK NET GAMES < TABLE` adds to a work file, and carries on where it stopped.
//! - `mine grade WORK...` prints the collection, with each problem's rank.
//! - `mine check NET COUNT < COLLECTION` asks a net about a random sample.

mod check;
mod confirm;
mod endgame;
mod fights;
mod find;
mod grade;
mod judge;
mod survey;
mod tree;

use std::error::Error;
use std::path::Path;

use ponnuki_engine::{Net, Precision};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let load = |path: &str| Net::load(Path::new(path), Precision::Fast);
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["find", work, net, games] => find::run(Path::new(work), &load(net)?, games.parse()?),
        ["grade", ref files @ ..] => grade::run(files),
        ["check", net, count] => check::run(&load(net)?, count.parse()?),
        _ => Err("usage: mine find WORK NET GAMES | grade WORK... | check NET COUNT".into()),
    }
}
