//! xgo's `-r` and `-R`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use ponnuki_store::RankFile;
use ponnuki_table::Strength;

use crate::report;

/// Makes the change that these words ask for, if there are any, and prints the rank and run.
pub(super) fn run(words: &[String]) -> Result<()> {
    let file = RankFile::of_player().context("there is no home folder for .go_strength")?;
    let step = |steps| file.update(|old| Strength { rank: old.rank.stepped(steps), run: 0 });
    let strength = match words.concat().as_str() {
        "" if words.is_empty() => file.read()?.unwrap_or_default(),
        "+" => step(1)?,
        "-" => step(-1)?,
        rank => {
            let wrong =
                |error| report::wrong_call(format!("{error}, as in -R 5 k; or -R + or -R -"));
            let strength = Strength { rank: rank.parse().map_err(wrong)?, run: 0 };
            file.write(strength)?;
            strength
        }
    };
    Ok(writeln!(io::stdout(), "{strength}")?)
}
