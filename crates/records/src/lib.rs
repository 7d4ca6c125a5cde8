//! Go game records: the game tree, and the formats that it is read from and written to.
//!
//! A [`Record`] is one game with its variations. Every format is read into SGF's properties, so
//! start at `tree.rs` and `property.rs`; files come in through `read.rs` and go out through `write.rs`.
//!
//! ```
//! use ponnuki_records::{Format, read};
//! use ponnuki_rules::Colour;
//!
//! let mut record = read(b"(;SZ[9]PB[Ann];B[ee](;W[cc])(;W[gg]C[Also good]))")?.into_first();
//! assert_eq!(record.player(Colour::Black).as_deref(), Some("Ann"));
//!
//! let end = record.end();
//! assert_eq!(record.position(end).to_move(), Colour::Black);
//! let next = record.add_move(end, Colour::Black, record.size().parse_move("G7")?);
//! record.set_comment(next, "Takes a corner");
//! let sgf = record.write(Format::Sgf)?;
//! assert!(sgf.contains(";B[gc]C[Takes a corner]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod change;
mod encoding;
mod error;
mod faults;
mod file;
mod format;
mod formats;
mod fox;
mod game_info;
mod komi;
mod limits;
mod markup;
mod node;
mod pages;
mod picture;
mod position;
mod property;
mod read;
mod replay;
mod rule_names;
mod sgf;
mod tree;
mod write;

pub use change::Change;
pub use encoding::decode_text;
pub use error::{ReadError, Warning, WriteError};
pub use file::read_within;
pub use format::Format;
pub use limits::{MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NODES};
pub use markup::Mark;
pub use picture::{Picture, Sheet, SheetProblem};
pub use ponnuki_words::{safe_line, safe_text};
pub use property::PropertyName;
pub use read::{Collection, read, read_each, read_file, read_from};
pub use replay::Replay;
pub use tree::{NodeId, Record};

/// The name that [`Picture`] had in release 0.1.
#[deprecated(note = "it is now called `Picture`")]
pub type Diagram = Picture;
