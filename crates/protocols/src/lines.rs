//! Reading a client's lines, whatever their length or encoding.

use std::io::{self, BufRead, Read};

/// The longest line that is read: a query for a game of the most moves is a fifth of it.
pub(crate) const MOST_LINE_BYTES: usize = 1 << 20;

/// A line without its end.
pub(crate) struct Line {
    pub(crate) text: String,
    /// Whether it was too long, so that `text` is only its start.
    pub(crate) cut: bool,
}

/// The next line, or `None` once the input has ended or failed.
pub(crate) fn read_line(input: &mut impl BufRead) -> Option<Line> {
    let mut read = || -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        input.by_ref().take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
        let cut = bytes.len() > MOST_LINE_BYTES && !bytes.ends_with(b"\n");
        if cut {
            input.skip_until(b'\n')?;
        }
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned();
        Ok((!bytes.is_empty()).then_some(Line { text, cut }))
    };
    read().ok().flatten()
}
