//! Ponnuki's text board, and its line mode for scripts and screen readers.
//!
//! Both only draw the views that a [`Link`](ponnuki_room::Link) delivers, and send commands to it.
//! They know no rule, nor whether the room is on this machine. For the board, start at
//! `session.rs`: keys go to `keys.rs`, and the screen is laid out in `draw/mod.rs`.

mod analysis;
mod app;
mod draw;
mod editing;
mod explorer;
mod keys;
mod line;
mod look;
mod mouse;
mod preferences;
mod screen;
mod session;
mod speech;
#[cfg(test)]
mod tests;
mod text;
mod typing;
mod views;

pub use line::line_mode;
pub use look::{abilities, reads_utf8};
pub use preferences::Preferences;
pub use session::board;
