//! The replica edition's csv: a numbered row for each [`Entry`]. A spreadsheet may save it again.

use csv::{ReaderBuilder, StringRecord, Trim};
use ponnuki_rules::Colour;
use ponnuki_words::{Message, damage};

use super::entry::{self, Entry, whole_number};
use crate::error::{Warnings, quote};
use crate::{Format, ReadError, Record};

const COLUMNS: [&str; 4] = ["Row", "Item", "Colour", "Value"];

/// The heading's line, counted from 0, its delimiter, and where each of our columns is.
struct Layout {
    line: usize,
    delimiter: u8,
    columns: [usize; 4],
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    // The reader allows rows of any length and the text is in memory, so it can't fail.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// A cell without the quotes that stay when a space comes before them.
fn bare(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '\u{FEFF}'))
}

fn layout(text: &str) -> Option<Layout> {
    text.lines().take(100).enumerate().find_map(|(line, heading)| {
        let heading = heading.to_lowercase().replace("color", "colour");
        [b',', b';', b'\t', b'|'].into_iter().find_map(|delimiter| {
            let place = |name: &str| {
                let mut cells = heading.split(char::from(delimiter));
                cells.position(|cell| bare(cell).eq_ignore_ascii_case(name))
            };
            let [row, item, colour, value] = COLUMNS.map(place);
            Some(Layout { line, delimiter, columns: [row?, item?, colour?, value?] })
        })
    })
}

pub(crate) fn recognise(head: &str) -> bool {
    // A looser test than `layout`, so that a damaged heading gets a message of its own.
    head.lines().take(100).any(|line| {
        let words = line.split(|c: char| !c.is_alphabetic());
        words.filter(|word| COLUMNS.iter().any(|name| name.eq_ignore_ascii_case(word))).count() >= 3
            && line.contains([',', ';', '\t', '|'])
    }) || head.lines().take(10).any(|line| line.to_lowercase().starts_with("1,size,"))
}

fn fault(line: usize, problem: Message) -> ReadError {
    ReadError::Line { format: Format::Csv, line, problem: problem.to_string() }
}

pub(crate) fn read(text: &str, warnings: &mut Warnings) -> Result<Record, ReadError> {
    let layout = layout(text).ok_or_else(|| ReadError::Incomplete {
        format: Format::Csv,
        problem: damage::no_heading(COLUMNS.join(", ")).to_string(),
    })?;
    let body = text.splitn(layout.line + 2, '\n').nth(layout.line + 1).unwrap_or_default();
    let mut numbered = Vec::new();
    for row in rows(body, layout.delimiter) {
        let line = layout.line + 1 + row.position().map_or(0, |at| at.line() as usize);
        let [number, item, colour, value] = layout.columns.map(|at| row.get(at).unwrap_or(""));
        let (number, item, colour) = (bare(number), bare(item).to_lowercase(), bare(colour));
        if row.iter().all(str::is_empty) || item == "item" {
            continue;
        }
        let Some(number) = whole_number(number) else {
            if entry::is_item(&item) {
                return Err(fault(line, damage::bad_row_number(quote(number))));
            }
            warnings.skip(line, &row.iter().collect::<Vec<_>>().join(" "));
            continue;
        };
        let side = Colour::parse(colour);
        if side.is_none() && !colour.is_empty() {
            return Err(fault(line, damage::bad_colour(quote(colour))));
        }
        let value = value.strip_prefix('\'').unwrap_or(value).to_owned();
        numbered.push((number, Entry { line, item, colour: side, value }));
    }
    entry::build(Format::Csv, &in_order(numbered)?, warnings)
}

/// Undoes any sorting. A row that is missing or doubled would silently make another game.
fn in_order(mut numbered: Vec<(usize, Entry)>) -> Result<Vec<Entry>, ReadError> {
    numbered.sort_by_key(|&(number, _)| number);
    let last = numbered.len();
    let check = |(expected, (number, entry)): (usize, (usize, Entry))| {
        // A player may delete the last rows to take those moves back.
        if number == expected || expected == last && entry.item == "end" {
            Ok(entry)
        } else if number < expected {
            Err(fault(entry.line, damage::row_twice(number)))
        } else {
            Err(fault(entry.line, damage::row_missing(expected, number)))
        }
    };
    (1..).zip(numbered).map(check).collect()
}

/// Marks as text what a spreadsheet would run as a formula, or turn into a number or a date.
fn guarded(entry: &Entry) -> String {
    let is_number = matches!(entry.item.as_str(), "size" | "komi" | "handicap" | "prisoners");
    let value = entry.value.as_str();
    let risky = value.starts_with(|c: char| c.is_numeric() || "=+-@'\"(.$#＝＋－＠".contains(c))
        || ["true", "false"].iter().any(|word| value.eq_ignore_ascii_case(word));
    if risky && !is_number { format!("'{value}") } else { value.to_owned() }
}

pub(crate) fn write(record: &Record) -> String {
    // The byte-order mark tells Excel that the names are in UTF-8.
    let entries = entry::entries(record);
    let mark = if entries.iter().all(|entry| entry.value.is_ascii()) { "" } else { "\u{FEFF}" };
    let mut out = format!("{mark}{}\n", COLUMNS.join(","));
    for (number, entry) in (1..).zip(&entries) {
        let colour = entry.colour.map(|colour| colour.to_string()).unwrap_or_default();
        let mut value = guarded(entry);
        // A spreadsheet that splits cells at semicolons could find a formula after one.
        if value.contains([',', ';', '"', '\n']) {
            value = format!("\"{}\"", value.replace('"', "\"\""));
        }
        out += &format!("{number},{},{colour},{value}\n", entry.item);
    }
    out
}
