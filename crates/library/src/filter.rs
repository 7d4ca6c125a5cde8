//! Which of a library's games to list.

use ponnuki_rules::{Colour, Size};
use ponnuki_words::{Message, library as words, safe_line};

use crate::game::{LONGEST_FACT, first_date, fold};

const MOST_WORDS: usize = 20;
const LONGEST_TAG: usize = 40;

/// A game is listed if it meets every condition that is given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Each is folded, and is part of a name, the event, the date, the size or the result.
    pub words: Vec<String>,
    /// Each is folded, and is part of a player's name.
    pub players: Vec<String>,
    /// The first date and the last, each a day, a month or a year. Either may be empty.
    pub dates: Option<[String; 2]>,
    /// The board.
    pub size: Option<Size>,
    /// How it ended.
    pub result: Option<ResultFilter>,
    /// Its tags.
    pub tags: Vec<String>,
    /// Only games that were played here, or under one of the player's names.
    pub only_mine: bool,
    /// The games that have been deleted, in place of the others.
    pub deleted: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultFilter {
    /// This side won.
    WonBy(Colour),
    /// The first player that the filter names won, or with none the library's owner.
    Won,
    /// That player lost.
    Lost,
    /// Nobody won.
    NoWinner,
}

impl Filter {
    /// Reads what was typed into a search box: plain words, and conditions such as `size:9`.
    ///
    /// # Errors
    ///
    /// If a condition has a value that makes no sense, or there are too many words.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let mut filter = Self::default();
        if text.split_whitespace().nth(MOST_WORDS).is_some() {
            return Err(words::too_many_words(MOST_WORDS));
        }
        for word in fold(text).split_whitespace() {
            let tag = word.strip_prefix('#').map(|tag| ("tag", tag));
            match tag.or(word.split_once(':')) {
                // The rest of a condition is still being typed.
                Some((_, "")) => {}
                Some((name @ ("player" | "date" | "size" | "result" | "tag" | "is"), value)) => {
                    filter.add(name, value)?;
                }
                _ => filter.words.push(word.replace('×', "x")),
            }
        }
        Ok(filter)
    }

    /// Adds the condition with this name: `player`, `date`, `size`, `result`, `tag` or `is`.
    ///
    /// # Errors
    ///
    /// If the value makes no sense for it.
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), Message> {
        let (folded, quoted) = (fold(value), safe_line(value));
        match (name, folded.as_str()) {
            ("player", _) => self.players.push(folded),
            ("tag", _) => self.tags.push(tag_name(value)?),
            ("date", _) => {
                self.dates = Some(dates(&folded).ok_or_else(|| words::bad_dates(quoted))?)
            }
            ("size", _) => self.size = Some(folded.parse().map_err(|_| words::bad_size(quoted))?),
            ("result", "won") => self.result = Some(ResultFilter::Won),
            ("result", "lost") => self.result = Some(ResultFilter::Lost),
            ("result", "none" | "draw") => self.result = Some(ResultFilter::NoWinner),
            ("result", side) => {
                let winner = Colour::parse(side.trim_end_matches('+'));
                self.result =
                    Some(ResultFilter::WonBy(winner.ok_or_else(|| words::bad_result(quoted))?));
            }
            (_, "mine") => self.only_mine = true,
            (_, "deleted") => self.deleted = true,
            _ => return Err(words::bad_kind(quoted)),
        }
        Ok(())
    }
}

/// Reads `2023`, `2023-05..2024`, `2020..` or `..1999`.
fn dates(text: &str) -> Option<[String; 2]> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let read =
        |text: &str| Some(first_date(text)).filter(|date| date.is_empty() == text.is_empty());
    Some([read(first)?, read(last)?])
}

/// The tags in a text, which commas or spaces part.
///
/// # Errors
///
/// If there are too many, or one is too long.
pub fn tag_names(text: &str) -> Result<Vec<String>, Message> {
    let tags: Vec<_> =
        text.split([',', ' ']).filter(|tag| !tag.is_empty()).take(MOST_WORDS + 1).collect();
    if tags.len() > MOST_WORDS {
        return Err(words::too_many_tags(MOST_WORDS));
    }
    tags.into_iter().map(tag_name).collect()
}

/// The names that a player has given as their own, without any that are blank.
///
/// # Errors
///
/// If there are too many, or one is too long.
pub fn own_names(names: &[String]) -> Result<Vec<String>, Message> {
    if names.len() > MOST_WORDS || names.iter().any(|name| name.chars().count() > LONGEST_FACT) {
        return Err(words::too_many_names(MOST_WORDS, LONGEST_FACT));
    }
    Ok(names
        .iter()
        .map(|name| safe_line(name).trim().to_owned())
        .filter(|name| !name.is_empty())
        .collect())
}

/// A tag as it is stored: one word in lower case.
fn tag_name(text: &str) -> Result<String, Message> {
    let tag = fold(safe_line(text).trim_start_matches(['#', ' '])).replace(' ', "-");
    (1..=LONGEST_TAG)
        .contains(&tag.chars().count())
        .then_some(tag)
        .ok_or_else(|| words::bad_tag(LONGEST_TAG))
}
