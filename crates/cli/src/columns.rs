//! Tables of text for a terminal.

use std::io::{self, Write};
use std::{array, iter};

use unicode_width::UnicodeWidthStr;

/// Writes rows under a heading, each column as wide as its widest cell.
pub(crate) fn write_columns<const N: usize>(
    out: &mut impl Write,
    heading: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows: Vec<_> = iter::once(heading.map(String::from)).chain(rows).collect();
    let widths: [usize; N] =
        array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in rows {
        let padded = |(cell, width): (&String, usize)| {
            format!("{cell}{}", " ".repeat(width + 2 - cell.width()))
        };
        writeln!(out, "{}", row.iter().zip(widths).map(padded).collect::<String>().trim_end())?;
    }
    Ok(())
}
