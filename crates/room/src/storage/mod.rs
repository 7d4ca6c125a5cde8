//! The player's database, rank files and folder, behind the traits that a session uses.

mod database;
mod folder;
mod game;
mod library;
mod player;
mod reviews;
mod study;

pub use database::Database;
pub(crate) use folder::DiskFolder;
pub(crate) use player::DiskStorage;
pub use player::{player_storage, practise};
pub use reviews::{note_own_side, store_review};
