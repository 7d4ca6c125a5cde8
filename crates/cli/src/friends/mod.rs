//! Games with people at other boards: `meet`, `host` and `join`.

pub(crate) mod host;
pub(crate) mod join;
pub(crate) mod meet;

use std::thread;
use std::time::Duration;

use anyhow::Result;
use ponnuki_client::saving_for;
use ponnuki_room::Link;
use ponnuki_server::NewSetup;
use ponnuki_terminal::Preferences;

use crate::play::{BoardFlags, GameFlags, WATCHABLE_PACE};

/// Time for the other board to hear of the last move, before our end of the game closes.
const PARTING: Duration = Duration::from_millis(300);

/// A saved game is read once, here, so that a fault in it is told before anyone waits.
fn new_setup(mut flags: GameFlags) -> Result<NewSetup> {
    flags.check_net(false)?;
    let saved = flags.load.take().map(|path| crate::input::open(&path)).transpose()?;
    Ok(Box::new(move || flags.setup_with(saved.clone(), WATCHABLE_PACE)))
}

fn play_in_terminal(link: Link, board: BoardFlags, preferences: Preferences) -> Result<()> {
    let link = saving_for(board.language.of_terminal(), ".".into(), link);
    board.show(link, board.is_by_lines(false), preferences)?;
    thread::sleep(PARTING);
    Ok(())
}
