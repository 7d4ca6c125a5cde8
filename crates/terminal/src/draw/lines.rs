//! Wraps text into lines, and puts lines on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::Options;
use textwrap::WordSeparator::{AsciiSpace, Custom};
use textwrap::core::Word;

use crate::text::harmless;

/// The row that lies so far down an area.
pub(super) fn row(area: Rect, down: u16) -> Rect {
    Rect { y: area.y + down, height: 1, ..area }
}

/// Writes a line at the top of an area, cut to its width.
pub(super) fn put(buffer: &mut Buffer, area: Rect, line: &Line<'_>) {
    if !area.intersection(buffer.area).is_empty() {
        buffer.set_line(area.x, area.y, line, area.width);
    }
}

/// Makes any text harmless, and wraps it into lines of at most this width.
pub(super) fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let text = harmless(text);
    // Chinese and Japanese have no spaces to break at, and keep punctuation off the start of a line.
    let has_no_spaces =
        text.contains(|c| matches!(c, '\u{3000}'..='\u{30FF}' | '\u{4E00}'..='\u{9FFF}'));
    let breaks = if has_no_spaces { Custom(unicode_words) } else { AsciiSpace };
    let lines = textwrap::wrap(&text, Options::new(width.max(1).into()).word_separator(breaks));
    lines.into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}

/// The pieces between the places where Unicode lets a line break.
fn unicode_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    let piece = move |(end, _)| Word::from(&line[std::mem::replace(&mut start, end)..end]);
    Box::new(unicode_linebreak::linebreaks(line).map(piece))
}
