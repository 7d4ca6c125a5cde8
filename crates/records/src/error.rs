//! What can go wrong with a record. Text quoted from a file is always safe to print.

mod details;

use std::error::Error;
use std::{fmt, io};

use ponnuki_rules::{Colour, IllegalMove, Komi};
use ponnuki_words::{Message, common, record, refusal, safe_line, verbatim};

use self::details::detail;
use crate::Format;

/// Why nothing could be read.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`record.ftl` in the words crate says what each means")]
pub enum ReadError {
    Io(io::Error),
    Empty,
    UnknownFormat,
    OtherFile(&'static str),
    TooLarge { limit: usize, unit: &'static str },
    Size(String),
    OtherGame(String),
    Line { format: Format, line: usize, problem: String },
    Incomplete { format: Format, problem: String },
}

impl ReadError {
    /// What a player is told.
    pub fn message(&self) -> Message {
        match self {
            Self::Io(error) => verbatim(error),
            Self::Empty => record::empty(),
            Self::UnknownFormat => record::unknown_format(),
            Self::OtherFile(kind) => record::other_file(detail(kind)),
            Self::TooLarge { limit, unit } => record::too_large(*limit, detail(unit)),
            Self::Size(size) => record::size(size),
            Self::OtherGame(game) => record::other_game(game),
            Self::Line { format, line, problem } => {
                record::bad_line(format.to_string(), *line, detail(problem))
            }
            Self::Incomplete { format, problem } => {
                record::incomplete(format.to_string(), detail(problem))
            }
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Why a record can't be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`record.ftl` in the words crate says what each means")]
pub enum WriteError {
    ReadOnly(Format),
    NotSquare,
}

impl WriteError {
    /// What a player is told.
    pub fn message(&self) -> Message {
        match self {
            Self::ReadOnly(format) => record::read_only(format.to_string()),
            Self::NotSquare => record::not_square(),
        }
    }
}

/// A fault in a file that could still be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`record.ftl` in the words crate says what each means")]
pub enum Warning {
    Truncated,
    UnescapedBracket { line: usize },
    Skipped { line: usize, text: String },
    MissingSemicolon { line: usize },
    WrongEncoding { declared: String, used: &'static str },
    DamagedText(&'static str),
    GameLeftOut { number: usize, reason: String },
    UnreadableKomi(String),
    HandicapImplied(usize),
    HandicapNotPlaced(usize),
    IllegalMove { number: usize, colour: Colour, vertex: String, reason: IllegalMove },
    MoveOffBoard { number: usize },
    SetupOffBoard { after_move: usize },
    More(usize),
    KomiImplied(Komi),
    UnknownRules(String),
}

impl Warning {
    /// What a player is told.
    pub fn message(&self) -> Message {
        match self {
            Self::Truncated => record::truncated(),
            Self::UnescapedBracket { line } => record::unescaped_bracket(*line),
            Self::Skipped { line, text } => record::skipped(*line, text),
            Self::MissingSemicolon { line } => record::missing_semicolon(*line),
            Self::WrongEncoding { declared, used } => record::wrong_encoding(declared, *used),
            Self::DamagedText(encoding) => record::damaged_text(*encoding),
            Self::GameLeftOut { number, reason } => record::game_left_out(*number, detail(reason)),
            Self::UnreadableKomi(komi) => record::unreadable_komi(komi),
            Self::UnknownRules(rules) => record::unknown_rules(rules),
            Self::HandicapImplied(stones) => record::handicap_implied(*stones),
            Self::HandicapNotPlaced(stones) => record::handicap_not_placed(*stones),
            Self::IllegalMove { number, colour, vertex, reason } => {
                let side = if *colour == Colour::Black { common::black() } else { common::white() };
                record::illegal_move(*number, side, vertex, why_illegal(*reason))
            }
            Self::MoveOffBoard { number } => record::move_off_board(*number),
            Self::SetupOffBoard { after_move } => record::setup_off_board(*after_move),
            Self::More(count) => record::more_warnings(*count),
            Self::KomiImplied(komi) => record::komi_implied(komi.to_string()),
        }
    }
}

fn why_illegal(reason: IllegalMove) -> Message {
    match reason {
        IllegalMove::Occupied => refusal::occupied(),
        IllegalMove::Suicide => refusal::suicide(),
        IllegalMove::Ko => refusal::ko(),
        IllegalMove::Superko(number) => refusal::superko(number),
        // Reading a record finds no other kind.
        other => verbatim(other.to_string()),
    }
}

/// Makes each type an error that prints as its message does, in English.
macro_rules! print_as_message {
    ($($type:ty),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.message().fmt(f)
            }
        }

        impl Error for $type {}
    )*};
}

print_as_message!(ReadError, WriteError, Warning);

const MAX_WARNINGS: usize = 100;

/// A list of warnings that stays short, however bad the file.
#[derive(Default)]
pub(crate) struct Warnings {
    kept: Vec<Warning>,
    dropped: usize,
}

impl Warnings {
    pub(crate) fn push(&mut self, warning: Warning) {
        self.push_with(|| warning);
    }

    /// Like `push`, but doesn't make a warning that would be dropped.
    pub(crate) fn push_with(&mut self, make: impl FnOnce() -> Warning) {
        if self.kept.len() < MAX_WARNINGS {
            self.kept.push(make());
        } else {
            self.dropped += 1;
        }
    }

    pub(crate) fn skip(&mut self, line: usize, text: &str) {
        self.push_with(|| Warning::Skipped { line, text: quote(text) });
    }

    pub(crate) fn into_vec(mut self) -> Vec<Warning> {
        self.kept.dedup();
        self.kept.extend((self.dropped > 0).then_some(Warning::More(self.dropped)));
        self.kept
    }
}

/// A short, safe piece of a file's text, for a message.
pub(crate) fn quote(text: &str) -> String {
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(30).collect();
    safe_line(&start) + if chars.next().is_some() { "…" } else { "" }
}
