//! Reading a file, whose format is told by its content.

use std::io::Read;
use std::path::Path;

use crate::error::Warnings;
use crate::formats::{csv, gib, ngf, txt, ugf, xgo};
use crate::{Format, MAX_BYTES, ReadError, Record, Warning, encoding, read_within, sgf};

/// The largest file in a format that holds only one game.
const MAX_SINGLE_GAME_BYTES: usize = 10_000_000;
/// How much of a file is looked at to tell its format.
const HEAD_BYTES: usize = 65_536;
const OPENING_LINES: usize = 10;

/// What a file held: at least one game.
#[derive(Clone, Debug)]
pub struct Collection {
    games: Vec<Record>,
    format: Format,
    warnings: Vec<Warning>,
}

impl Collection {
    /// The games, in order.
    pub fn games(&self) -> &[Record] {
        &self.games
    }

    /// The games, to keep.
    pub fn into_games(self) -> Vec<Record> {
        self.games
    }

    /// The first game.
    pub fn first(&self) -> &Record {
        &self.games[0]
    }

    /// The first game, to keep.
    pub fn into_first(mut self) -> Record {
        self.games.swap_remove(0)
    }

    /// The format that the content showed.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What was wrong with the file, and the first game's [`Record::faults`].
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

/// Like [`read`], from a path. A file of more than [`MAX_BYTES`] is refused before it is read.
pub fn read_file(path: &Path) -> Result<Collection, ReadError> {
    read(&read_within(path, MAX_BYTES)?.ok_or(too_large(MAX_BYTES))?)
}

/// Like [`read`], from a pipe or any other source. It stops at [`MAX_BYTES`].
pub fn read_from(source: impl Read) -> Result<Collection, ReadError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    read(&bytes)
}

/// Reads records in any [`Format`] and any encoding, both told by content.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    let (mut games, mut warnings) = (Vec::new(), Warnings::default());
    let format = read_games(bytes, &mut warnings, &mut |game| games.push(game))?;
    games[0].find_faults(&mut warnings);
    Ok(Collection { games, format, warnings: warnings.into_vec() })
}

/// Like [`read`], but hands over one game at a time, so that a large collection is never in memory
/// whole. Returns what was wrong with the file. Games may have been handed over before an error.
#[doc(hidden)]
pub fn read_each(bytes: &[u8], take: &mut dyn FnMut(Record)) -> Result<Vec<Warning>, ReadError> {
    let mut warnings = Warnings::default();
    read_games(bytes, &mut warnings, take)?;
    Ok(warnings.into_vec())
}

/// Unless it fails, it has handed over at least one game.
fn read_games(
    bytes: &[u8],
    warnings: &mut Warnings,
    take: &mut dyn FnMut(Record),
) -> Result<Format, ReadError> {
    within(bytes, MAX_BYTES)?;
    if let Some(kind) = other_file(bytes) {
        return Err(ReadError::OtherFile(kind));
    }
    let unicode = encoding::decode_unicode(bytes, warnings);
    let bytes = unicode.as_deref().map_or(encoding::without_utf8_mark(bytes), str::as_bytes);
    let format = detect(bytes)?;
    if format == Format::Sgf {
        let text = unicode.as_deref().map_or_else(|| sgf::decode(bytes, warnings), Into::into);
        sgf::read(&text, warnings, take)?;
    } else {
        within(bytes, MAX_SINGLE_GAME_BYTES)?;
        take(read_single_game(format, bytes, warnings)?);
    }
    Ok(format)
}

fn within(bytes: &[u8], limit: usize) -> Result<(), ReadError> {
    if bytes.len() <= limit { Ok(()) } else { Err(too_large(limit)) }
}

fn too_large(limit: usize) -> ReadError {
    ReadError::TooLarge { limit: limit / 1_000_000, unit: "MB" }
}

fn read_single_game(
    format: Format,
    bytes: &[u8],
    warnings: &mut Warnings,
) -> Result<Record, ReadError> {
    let text = match format {
        Format::Gib => gib::decode(bytes).into(),
        Format::Ugf => encoding::decode(bytes, ugf::declared_encoding(bytes), warnings),
        _ => encoding::decode(bytes, None, warnings),
    };
    let text = unix_lines(&text);
    match format {
        Format::Gib => gib::read(&text, warnings),
        Format::Ngf => ngf::read(&text, warnings),
        Format::Ugf => ugf::read(&text, warnings),
        Format::Xgo => xgo::read(&text),
        Format::Txt => txt::read(&text, warnings),
        _ => csv::read(&text, warnings),
    }
}

/// Also drops DOS's end-of-file mark and the zeros that pad a block.
fn unix_lines(text: &str) -> String {
    let text = text.trim_end_matches(['\x1a', '\0']);
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Files that people mistake for records, with what to do about each.
fn other_file(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] => "a zip archive or a workbook; unpack it, or save it as csv",
        [0xD0, 0xCF, 0x11, 0xE0, ..] => "an Excel workbook; save it as csv",
        [0x1F, 0x8B, ..] => "compressed with gzip; unpack it first",
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..] | [b'<', b's', b'v', b'g', ..] => {
            "a picture, not a game record"
        }
        [b'P', b'P', b'0', ..] => {
            "an encrypted UGZ file; save it as UGF or SGF in PandaNet's viewer"
        }
        _ => return None,
    })
}

/// Any format may quote another in a comment, so the one whose sign comes first wins.
fn detect(bytes: &[u8]) -> Result<Format, ReadError> {
    if bytes.trim_ascii().is_empty() {
        return Err(ReadError::Empty);
    }
    let game = sgf::find_game(bytes);
    let head = &bytes[..game.unwrap_or(bytes.len()).min(HEAD_BYTES)];
    let head = unix_lines(&String::from_utf8_lossy(head));
    type Recognise = fn(&str) -> bool;
    let signs: [(Format, Recognise); 6] = [
        (Format::Gib, gib::recognise),
        (Format::Ugf, ugf::recognise),
        (Format::Txt, txt::recognise),
        (Format::Csv, csv::recognise),
        (Format::Ngf, ngf::recognise),
        (Format::Xgo, xgo::recognise),
    ];
    // The earliest sign wins, as a comment further on may quote another format.
    let line_ends = head.match_indices('\n').map(|(end, _)| end).take(OPENING_LINES);
    let found = line_ends
        .chain([head.len()])
        .find_map(|end| signs.into_iter().find(|(_, recognise)| recognise(&head[..end])));
    found.map(|(format, _)| format).or(game.map(|_| Format::Sgf)).ok_or(ReadError::UnknownFormat)
}
