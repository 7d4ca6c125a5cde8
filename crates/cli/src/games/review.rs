//! `ponnuki games review`: reviews many games, so that each review later opens at once.

use anyhow::{Result, bail};
use ponnuki_library::Filter;
use ponnuki_room::Update;
use ponnuki_store::Store;
use ponnuki_table::Viewer;
use ponnuki_wire::LibraryCommand;

use super::list::FilterFlags;
use crate::play::{StoredFlags, open_room};
use crate::report;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    filter: FilterFlags,
    #[command(flatten)]
    flags: StoredFlags,
}

/// It runs the same queue as a board does in the background, and waits for it.
pub(super) fn run(store: &Store, Arguments { filter, flags }: Arguments) -> Result<()> {
    let filter = filter.filter()?;
    if filter != Filter::default() || store.next_to_review()?.is_none() {
        store.queue_reviews(&Filter {
            only_mine: filter.only_mine || filter == Filter::default(),
            ..filter
        })?;
    }
    if store.next_to_review()?.is_none() {
        bail!("no game fits; with no flags it takes yours, as `ponnuki games names` knows them");
    }
    let room = open_room(flags.setup()?)?;
    let mut link = room.link(Viewer::Board);
    (link.send)(LibraryCommand::Review { filter: None }.into());
    for update in &link.updates {
        match update {
            Update::Refused(cause) => bail!(cause),
            Update::Notice(text) => report::say(text),
            Update::LibraryWork(work) if work.is_running || store.next_to_review()?.is_none() => {
                report::say(work.text);
                if !work.is_running {
                    break;
                }
            }
            Update::LibraryWork(work) => bail!(work.text),
            _ => {}
        }
    }
    Ok(())
}
