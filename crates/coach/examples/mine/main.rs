//! Mines problems from people's games. `docs/problems.md` describes the steps.
//!
//! - `mine find WHAT WORK NET GAMES < TABLE` adds `fights`, `groups` or `endgames` to a work file,
//!   and carries on where it stopped.
//! - `mine grade < COLLECTION` prints the collection, with each problem's rank.
//! - `mine check NET COUNT SEED < COLLECTION` asks a net about a random sample.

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

use crate::find::Sought;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let load = |path: &str| Net::load(Path::new(path), Precision::Fast);
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["find", sought, work, net, games] => {
            let sought = match sought {
                "fights" => Sought::Fights,
                "groups" => Sought::Groups,
                "endgames" => Sought::Endgames,
                _ => return Err("it finds fights, groups or endgames".into()),
            };
            find::run(Path::new(work), &load(net)?, games.parse()?, sought)
        }
        ["grade"] => grade::run(),
        ["check", net, count, seed] => check::run(&load(net)?, count.parse()?, seed.parse()?),
        _ => Err("usage: mine find WHAT WORK NET GAMES | grade | check NET COUNT SEED".into()),
    }
}
