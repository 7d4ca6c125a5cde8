//! The library on a board: its list, the search that follows a study, and guessing a game's moves.

mod explorer;
mod guess;
mod menu;
mod openings;
mod storage;

pub(crate) use explorer::{Explorer, StudyPlace};
pub(crate) use guess::Guessing;
pub(crate) use menu::Menu;
pub(crate) use openings::scope_of;
pub use storage::LibraryStorage;
pub(crate) use storage::list_page;
