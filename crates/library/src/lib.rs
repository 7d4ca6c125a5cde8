//! Many games of Go: importing them, searching them by position and pattern, and their openings.
//!
//! A game's main line is reduced to a [`Line`], the stones that come and go. Lines are packed into
//! [`Block`]s, which whoever stores them hands to a [`Search`]. Start reading at `line.rs`.
//!
//! ```
//! use ponnuki_library::{Block, Line, Pattern, Search};
//!
//! let game = ponnuki_records::read(b"(;SZ[9];B[gc];W[cf];B[ee])")?.into_first();
//! let mut block = Block::default();
//! block.put(7, None, &Line::of(&game).unwrap());
//!
//! let mirrored = ponnuki_records::read(b"(;SZ[9];B[cc];W[gf])")?.into_first();
//! let mut search = Search::new(&Pattern::whole(&mirrored.board(mirrored.end())));
//! search.look_in_block(&block);
//! let found = search.finish();
//! assert_eq!((found.matches[0].game, found.matches[0].move_number), (7, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate serves Ponnuki's own crates, and may change in any release.

mod anywhere;
mod block;
mod collection;
mod files;
mod filter;
mod game;
mod import;
mod in_place;
mod line;
pub mod openings;
mod pattern;
mod region;
mod search;

pub use block::Block;
pub use collection::{NewCollection, NewProblem};
pub use files::{each_file, is_hidden};
pub use filter::{Filter, ResultFilter, own_names, tag_names};
pub use game::{Facts, NewGame, fold};
pub use import::{ImportTally, Importer};
pub use line::Line;
pub use pattern::Pattern;
pub use region::Region;
pub use search::{Continuation, Found, Match, Search};
