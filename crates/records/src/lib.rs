//! Go game records: the game tree, and the formats that it is read from and written to.
//!
//! A [`Record`] is one game with its variations. Every format is read into SGF's properties, so
//! start at `tree.rs` and `property.rs`; `format.rs` is the way in and out.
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

mod diagram;
mod encoding;
mod error;
mod format;
mod formats;
mod game_info;
mod komi;
mod markup;
mod node;
mod property;
mod replay;
mod rule_names;
mod safe_text;
mod sgf;
mod tree;

pub use diagram::Diagram;
pub use encoding::decode_text;
pub use error::{ReadError, Warning, WriteError};
pub use format::{Collection, Format, MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NODES, read, read_from};
pub use markup::Mark;
pub use property::PropertyName;
pub use safe_text::{safe_line, safe_text};
pub use tree::{NodeId, Record};
