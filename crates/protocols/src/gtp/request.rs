//! A command line, and the ways that reading its arguments can fail.

use std::fmt::Display;
use std::io;
use std::str::FromStr;
use std::time::Duration;

use ponnuki_rules::{Colour, Move, Size};

use crate::lines::Line;
use crate::settings::MOST_SECONDS;

pub(super) struct Request {
    /// Digits, or nothing.
    pub(super) id: String,
    /// In lower case.
    pub(super) name: String,
    pub(super) arguments: String,
    pub(super) too_long: bool,
}

impl Request {
    /// `None` for a line that is empty or a comment, which gets no reply.
    pub(super) fn parse(line: &Line) -> Option<Self> {
        let command = line.text.split('#').next().unwrap_or_default();
        let command = command.replace('\t', " ").replace(char::is_control, "");
        let mut words = Words(&command);
        let first = words.next()?;
        let is_id = first.bytes().all(|byte| byte.is_ascii_digit());
        let (id, name) =
            if is_id { (first, words.next().unwrap_or_default()) } else { ("", first) };
        Some(Self {
            id: id.to_owned(),
            name: name.to_ascii_lowercase(),
            arguments: words.rest().to_owned(),
            too_long: line.cut && !line.text.contains('#'),
        })
    }
}

pub(super) enum Failure {
    /// The text of an error reply.
    Refused(String),
    Output(io::Error),
}

pub(super) type Reply = Result<String, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(super) fn refusal(reason: impl Display) -> Failure {
    Failure::Refused(reason.to_string())
}

pub(super) fn syntax_error(detail: impl Display) -> Failure {
    refusal(format_args!("syntax error: {detail}"))
}

/// The arguments that have not been read yet.
#[derive(Clone, Copy)]
pub(super) struct Words<'a>(pub(super) &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (word, rest) = self.rest().split_once(' ').unwrap_or((self.rest(), ""));
        self.0 = rest;
        (!word.is_empty()).then_some(word)
    }
}

impl<'a> Words<'a> {
    pub(super) fn rest(&self) -> &'a str {
        self.0.trim_matches(' ')
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rest().is_empty()
    }

    /// Refuses arguments that are left over, which would otherwise be ignored in silence.
    pub(super) fn end(&self) -> Result<(), Failure> {
        if self.is_empty() { Ok(()) } else { Err(syntax_error("too many arguments")) }
    }

    /// The next word, if it reads as something. Otherwise it stays.
    pub(super) fn maybe<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(ahead.next()?)?;
        *self = ahead;
        Some(value)
    }

    pub(super) fn expect<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, Failure> {
        self.maybe(read).ok_or_else(|| syntax_error(format_args!("expected {what}")))
    }

    pub(super) fn parse<T: FromStr>(&mut self, what: &str) -> Result<T, Failure> {
        self.expect(what, |word| word.to_ascii_lowercase().parse().ok())
    }

    pub(super) fn word(&mut self, what: &str) -> Result<&'a str, Failure> {
        self.expect(what, Some)
    }

    pub(super) fn colour(&mut self) -> Result<Colour, Failure> {
        self.expect("a colour, b or w", Colour::parse)
    }

    pub(super) fn play(&mut self, size: Size) -> Result<Move, Failure> {
        size.parse_move(self.word("a point or pass")?).map_err(syntax_error)
    }

    /// A time. One that has run below zero is zero.
    pub(super) fn seconds(&mut self) -> Result<Duration, Failure> {
        let seconds =
            self.expect("seconds", |word| word.parse().ok().filter(|n: &f64| !n.is_nan()))?;
        Ok(Duration::from_secs_f64(seconds.clamp(0.0, MOST_SECONDS)))
    }
}
