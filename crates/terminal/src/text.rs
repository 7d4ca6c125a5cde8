//! Prepares text for the terminal.

use ponnuki_words::{Language, Message, common, is_unsafe, terminal as words};
use ratatui::text::Span;

const FULL_STOPS: [char; 2] = ['.', '。'];

/// A refusal, or any other clause, as a sentence.
pub(crate) fn sentence(clause: &str, language: Language) -> String {
    let mut letters = clause.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let clause: String = first.chain(letters).collect();
    match clause.ends_with(FULL_STOPS) || clause.ends_with(['?', '!', '？', '！']) {
        true => clause,
        false => common::sentence(clause).text(language),
    }
}

/// A sentence as a clause, which another sentence can end with.
pub(crate) fn clause(sentence: &str) -> &str {
    sentence.trim_end_matches(FULL_STOPS)
}

/// The columns that a text takes. A Chinese, Japanese or Korean character takes two.
pub(crate) fn width(text: &str) -> usize {
    Span::raw(text).width()
}

/// The spaces that would bring a text to so many columns.
pub(crate) fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text)))
}

/// Text that can't send escape codes or reorder a line, even if a remote room wrote it.
pub(crate) fn harmless(text: &str) -> String {
    text.replace(|c| c != '\n' && is_unsafe(c), "?")
}

/// What the Awesome button says, when it has been pressed so many times before.
pub(crate) fn cheer(presses: usize) -> Message {
    words::cheer(presses % 5)
}
