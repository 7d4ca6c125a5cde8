//! `ponnuki join`: the terminal's board, at a game that a link leads to.

use anyhow::{Context, Result};
use ponnuki_client::{Address, join};
use ponnuki_terminal::Preferences;
use ponnuki_words::friends as words;

use crate::play::BoardFlags;
use crate::report;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A friend's link, a watcher's, or your own link to a club or one of its games
    #[arg(value_name = "LINK")]
    link: String,
    #[command(flatten)]
    board: BoardFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    // Not parsed by clap, whose error would repeat the key.
    let mut address: Address = arguments.link.parse().map_err(report::wrong_call)?;
    address.hello.language = arguments.board.language.of_terminal();
    let link = join(&address).context(words::cannot_join())?;
    super::play_in_terminal(link, arguments.board, Preferences::default())
}
