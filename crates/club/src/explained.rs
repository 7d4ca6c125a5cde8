//! Checks that tournaments and classes share. Their refusals are told apart only by their words.

use ponnuki_words::{Message, class as words, safe_line};

use crate::refusal::Refusal;

/// Of a tournament, or of a set of problems.
pub(crate) const LONGEST_TITLE: usize = 60;

/// Refuses with this reason unless `condition` holds.
pub(crate) fn ensure(condition: bool, otherwise: impl FnOnce() -> Message) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::Explained(otherwise())) }
}

/// A line that somebody typed, made safe to show, if it has at most so many characters.
pub(crate) fn short_line(text: &str, most: usize) -> Result<String, Refusal> {
    let line = safe_line(text.trim());
    ensure(line.chars().count() <= most, || words::too_long(most))?;
    Ok(line)
}
