//! The formats other than SGF. Each holds one game, and is read as text with `\n` line ends.

pub(crate) mod csv;
mod entry;
pub(crate) mod gib;
pub(crate) mod ngf;
mod server;
pub(crate) mod txt;
pub(crate) mod ugf;
pub(crate) mod xgo;

/// The lines of a text, trimmed, with their numbers from 1.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim))
}
