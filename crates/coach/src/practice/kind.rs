//! The kinds of problem.

use std::fmt;
use std::str::FromStr;

use ponnuki_words::{Message, list, problems as words, safe_line};

/// What a problem trains. It prints as the word that `--kind` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum ProblemKind {
    Capturing,
    LifeAndDeath,
    Race,
    Tesuji,
    Connecting,
    Ko,
    Endgame,
}

impl ProblemKind {
    pub const ALL: [Self; 7] = [
        Self::Capturing,
        Self::LifeAndDeath,
        Self::Race,
        Self::Tesuji,
        Self::Connecting,
        Self::Ko,
        Self::Endgame,
    ];

    /// Its own name, and then the others that people and collections use.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Capturing => &["capturing", "capture"],
            Self::LifeAndDeath => &["life-and-death", "life-death", "life", "tsumego"],
            Self::Race => &["race", "races", "capturing-race", "capturing-races", "semeai"],
            Self::Tesuji => &["tesuji"],
            Self::Connecting => {
                &["connecting", "connecting-and-cutting", "connection", "connect", "cutting", "cut"]
            }
            Self::Ko => &["ko"],
            Self::Endgame => &["endgame", "yose"],
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Capturing => words::kind_capturing(),
            Self::LifeAndDeath => words::kind_life_and_death(),
            Self::Race => words::kind_race(),
            Self::Tesuji => words::kind_tesuji(),
            Self::Connecting => words::kind_connecting(),
            Self::Ko => words::kind_ko(),
            Self::Endgame => words::kind_endgame(),
        }
    }
}

impl fmt::Display for ProblemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

impl FromStr for ProblemKind {
    type Err = Message;

    /// Takes any case, and spaces in place of hyphens.
    fn from_str(text: &str) -> Result<Self, Message> {
        let parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
        let name = parts.collect::<Vec<_>>().join("-").to_lowercase();
        let kind = Self::ALL.into_iter().find(|kind| kind.names().contains(&name.as_str()));
        kind.ok_or_else(|| {
            words::no_such_kind(safe_line(text), list(Self::ALL.map(|kind| kind.to_string())))
        })
    }
}
