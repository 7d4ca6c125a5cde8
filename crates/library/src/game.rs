//! A game on its way into a library.

use ponnuki_records::Record;
use ponnuki_rules::{ByColour, Colour};
use ponnuki_words::{Message, library as words, safe_line};

use crate::line::Line;

/// A list shows no more of a name or an event than this. The record keeps all of it.
pub(crate) const LONGEST_FACT: usize = 80;
const MOST_SGF_MEGABYTES: usize = 10;

/// What a list shows of a game. Each text is one short line that is safe to print, or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// The players' names.
    pub players: ByColour<String>,
    /// Their ranks.
    pub ranks: ByColour<String>,
    /// As `2024-03-09`, or as much of that as is known.
    pub date: String,
    /// The tournament, or else the game's name.
    pub event: String,
    /// As the record gives it.
    pub result: String,
}

impl Facts {
    /// The facts of a record.
    pub fn of(record: &Record) -> Self {
        let short = |text: Option<String>| {
            safe_line(&String::from_iter(text.unwrap_or_default().chars().take(LONGEST_FACT)))
        };
        Self {
            players: ByColour::from_fn(|colour| short(record.player(colour))),
            ranks: ByColour::from_fn(|colour| short(record.rank(colour))),
            date: first_date(&record.date().unwrap_or_default()),
            event: short(record.info("EV").or_else(|| record.info("GN"))),
            result: short(record.result()),
        }
    }

    /// Who won, if the result names a side.
    pub fn winner(&self) -> Option<Colour> {
        let mut words = self.result.split(['+', ' ']);
        let first = words.next().and_then(Colour::parse);
        // "Black resigns" names the loser.
        first.filter(|_| self.result.contains('+') || matches!(words.next(), Some("wins" | "won")))
    }

    /// The players' names as they are compared.
    pub fn folded_players(&self) -> ByColour<String> {
        ByColour::from_fn(|colour| fold(&self.players[colour]))
    }
}

/// A name or a tag as it is compared: in lower case, with single spaces.
pub fn fold(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The first date in a text such as `2024-03-09,10`, `2024/3/9` or `2024年3月9日`.
pub(crate) fn first_date(text: &str) -> String {
    let first_day = text.split([',', '~']).next().unwrap_or_default();
    let numbers = first_day.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let mut numbers = numbers.enumerate().skip_while(|(_, number)| ![4, 8].contains(&number.len()));
    let Some((place, year)) = numbers.next() else { return String::new() };
    let rest: Vec<_> = match year.len() {
        8 => vec![&year[4..6], &year[6..]],
        // With the year last, the month and the day could come in either order.
        _ if place > 0 => Vec::new(),
        _ => numbers.map(|(_, number)| number).collect(),
    };
    let rest = rest.into_iter().zip([12, 31]).map_while(|(number, most)| {
        number.parse::<u8>().ok().filter(|number| (1..=most).contains(number))
    });
    rest.fold(year[..4].to_owned(), |date, number| format!("{date}-{number:02}"))
}

/// All that a library keeps of a game.
#[derive(Clone, Debug)]
pub struct NewGame {
    /// What is listed.
    pub facts: Facts,
    /// What is searched.
    pub line: Line,
    /// The whole record, with its variations and comments.
    pub sgf: String,
}

impl NewGame {
    /// # Errors
    ///
    /// If the record is not of Go, has no stones, or is far larger than any game.
    pub fn of(record: &Record) -> Result<Self, Message> {
        if record.info("GM").is_some_and(|game| game == "4") {
            return Err(words::not_go());
        }
        let (line, sgf) = (Line::of(record)?, record.to_sgf());
        if !line.has_stones() {
            return Err(words::no_stones());
        }
        if sgf.len() > MOST_SGF_MEGABYTES * 1_000_000 {
            return Err(words::game_too_large(MOST_SGF_MEGABYTES));
        }
        Ok(Self { facts: Facts::of(record), line, sgf })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_as_records_write_them() {
        let cases = [
            ("2024-03-09", "2024-03-09"),
            ("2024-03-09,10,11", "2024-03-09"),
            ("1996-05,06", "1996-05"),
            ("2024/3/9 18:30", "2024-03-09"),
            ("2024年3月9日", "2024-03-09"),
            ("20240309", "2024-03-09"),
            ("Published 1933-10-16~1934-01-29", "1933-10-16"),
            ("09.03.2024", "2024"),
            ("1846-00-00", "1846"),
            ("Spring", ""),
        ];
        for (text, date) in cases {
            assert_eq!(first_date(text), date, "{text}");
        }
    }

    #[test]
    fn only_a_result_that_names_the_winner_has_one() {
        let (black, white) = (Some(Colour::Black), Some(Colour::White));
        let cases = [
            ("B+3.5", black),
            ("w+R", white),
            ("White wins", white),
            ("Black resigns", None),
            ("0", None),
            ("", None),
        ];
        for (result, winner) in cases {
            assert_eq!(
                Facts { result: result.into(), ..Facts::default() }.winner(),
                winner,
                "{result}"
            );
        }
    }
}
