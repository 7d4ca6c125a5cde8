//! The library: imported games and those played here, in one list and one search.
//!
//! Both kinds take their numbers from one series. A game that is played here stays in `games`, and
//! its row in the library is brought up to date whenever the library is read.

mod blocks;
mod changes;
mod list;
mod played;
mod review_queue;
mod rows;
mod sources;

pub(crate) use changes::merge_imported_games;
pub use list::{GamePage, ListedGame};
pub(crate) use played::refresh as refresh_played_games;
pub(crate) use rows::next_game_id;
pub(crate) use sources::add_own_name;
