//! Carries out what one's own board asks of the library.

use ponnuki_library::{Filter, own_names, tag_names};
use ponnuki_wire::{GameList, LibraryCommand, WorkKind};
use ponnuki_words::{self as words, Message, library as text, safe_line};

use super::activities::{Activities, only_for_own_board};
use super::audience::PageOwner;
use super::importing::Importing;
use super::library_state::Fetching;
use super::pages::Page;
use super::problems;
use super::work_report::WorkReport;
use crate::learn::LearnInput;
use crate::library::{Menu, list_page};
use crate::platform::FetchNews;

pub(super) fn obey(open: &mut Activities, command: LibraryCommand) -> Result<(), Message> {
    let origin = menu_origin(open);
    let Activities { storage, audience, library, .. } = open;
    let games = storage.as_mut().ok_or_else(only_for_own_board)?.games();
    match command {
        LibraryCommand::Browse { .. } | LibraryCommand::Show { .. } => {
            return open_menu(open, command);
        }
        LibraryCommand::BeginImport { bytes } => library.importing = Some(Importing::new(bytes)),
        LibraryCommand::BeginProblems => library.importing = Some(Importing::of_problems()),
        LibraryCommand::Import { files } => {
            library.importing.get_or_insert_default().add_files(&files, games, audience)?
        }
        LibraryCommand::ImportPart { part, size } => {
            library.importing.get_or_insert_default().add_part(&part, size, games, audience)?
        }
        LibraryCommand::Stop { work: WorkKind::Import } => {
            let mut importing = library.importing.take().unwrap_or_default();
            if let Some(import) = importing.problems.take() {
                return problems::open(open, LearnInput::Import(Box::new(import)));
            }
            importing.end().send(audience)
        }
        LibraryCommand::Fetch { .. } if library.fetching.is_some() => {
            return Err(text::already_fetching());
        }
        LibraryCommand::Fetch { name, is_own } => {
            let name = own_names(&[name])?.pop().unwrap_or_default();
            audience.platform.start_fetch(&name)?;
            let report =
                WorkReport::running(WorkKind::Fetch, text::looking_for_player(safe_line(&name)));
            report.send(audience);
            library.fetching = Some(Fetching { own_name: is_own.then_some(name), report });
        }
        LibraryCommand::Stop { work: WorkKind::Fetch } => audience.platform.stop_fetch(),
        LibraryCommand::Review { filter } => {
            filter.map_or(Ok(()), |filter| games.queue_reviews(&Filter::parse(&filter)?))?;
            library.reviews.start();
            open.tick();
        }
        LibraryCommand::Stop { work: WorkKind::Review } => {
            games.unqueue_review(None)?;
            library.reviews.stop(text::reviews_stopped(), audience);
        }
        LibraryCommand::Delete { id } if open.game.storage.number() == Some(id) => {
            return Err(text::is_on_the_board());
        }
        LibraryCommand::Delete { id } => {
            games.delete_game(id)?;
            open.offer.take_if(|offer| offer.id == id);
        }
        LibraryCommand::Restore { id } => games.restore_game(id)?,
        LibraryCommand::Tag { id, tags } => {
            let shown =
                if let Some(LibraryCommand::Show { id, .. }) = origin { Some(id) } else { None };
            games.set_tags(id.or(shown).ok_or_else(text::no_game_shown)?, &tag_names(&tags)?)?;
        }
        LibraryCommand::Names { names } => games.set_own_names(&own_names(&names)?)?,
        _ => return Err(words::room::unknown_input()),
    }
    if open.library.importing.is_none() {
        show_changes(open);
    }
    Ok(())
}

/// A page of the list. Looking at the library also takes up any reviews that were left waiting.
pub(super) fn list(open: &mut Activities, filter: &str, page: usize) -> Result<GameList, Message> {
    let (on_the_board, storage) = (open.game.storage.number(), open.storage()?);
    let mut list = list_page(storage.games(), filter, page)?;
    list.own_names = storage.reviews().own_names();
    if let Some(game) = list.games.iter_mut().find(|game| Some(game.id) == on_the_board) {
        (game.on_the_board, game.elsewhere) = (true, false);
    }
    if storage.games().next_to_review()?.is_some() {
        open.library.reviews.start();
    }
    open.library.reports().for_each(|report| report.send(&mut open.audience));
    Ok(list)
}

/// Puts a page of the list, or one game of it, on the board.
pub(super) fn open_menu(open: &mut Activities, command: LibraryCommand) -> Result<(), Message> {
    let menu = match command {
        LibraryCommand::Browse { filter, page } => {
            let games = list(open, &filter, page)?;
            Menu::of_list(
                &games,
                &safe_line(&filter),
                open.library.reviews.report().map(|it| it.text),
            )
        }
        LibraryCommand::Show { id, filter, page } => {
            let games = open.storage()?.games();
            let entry = games.game_entry(id)?;
            Menu::of_game(&entry, games.record(id).ok().as_ref(), filter, page)
        }
        _ => return Err(words::room::unknown_input()),
    };
    open.open_page(PageOwner::Everyone, Page::Menu(Box::new(menu)), Vec::new())
}

fn menu_origin(open: &Activities) -> Option<LibraryCommand> {
    let Some(Page::Menu(menu)) = open.pages.get(&PageOwner::Everyone) else { return None };
    Some(menu.origin.clone())
}

/// Draws anew whatever shows the library's games.
fn show_changes(open: &mut Activities) {
    open.library.exploration.explorer.iter_mut().for_each(|explorer| explorer.forget());
    if menu_origin(open).is_none_or(|origin| open_menu(open, origin).is_err()) {
        open.show_all();
    }
}

pub(super) fn hear_of_fetch(open: &mut Activities, news: FetchNews) {
    let Some(fetching) = &mut open.library.fetching else { return };
    match news {
        FetchNews::Progress(text) => {
            fetching.report.text = text;
            fetching.report.send(&mut open.audience);
        }
        FetchNews::Ended { summary, faults, has_games } => {
            let own_name =
                open.library.fetching.take().and_then(|it| it.own_name).filter(|_| has_games);
            let mut report = WorkReport::ended(WorkKind::Fetch, summary);
            report.faults = faults;
            if let (Some(name), Ok(storage)) = (own_name, open.storage()) {
                let names = [storage.reviews().own_names(), vec![name]].concat();
                report.faults.extend(storage.games().set_own_names(&names).err());
            }
            report.send(&mut open.audience);
            show_changes(open);
        }
    }
}
