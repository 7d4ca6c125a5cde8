use serde::{Deserialize, Serialize};

use crate::Komi;

/// Which repetitions are barred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ko {
    /// Only taking a single stone straight back. A longer cycle is left to
    /// [`Position::check_in_game`](crate::Position::check_in_game) and
    /// [`Position::voids_game`](crate::Position::voids_game).
    Simple,
    /// Any earlier board.
    Positional,
    /// Any earlier board that had the same side to move.
    Situational,
}

/// What counts towards the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Counting {
    /// Living stones and the points that they enclose.
    Area,
    /// Enclosed points and prisoners.
    Territory,
}

/// Which enclosed points don't score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tax {
    /// All of them score.
    None,
    /// The eyes of groups in seki.
    Seki,
    /// Those, and two points for each other group, as in stone scoring.
    Groups,
}

/// What White is given for N handicap stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Compensation {
    /// Nothing.
    None,
    /// N points.
    PerStone,
    /// N − 1 points.
    PerStoneAfterFirst,
}

/// What becomes of dead stones that are on the board when the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DeadStones {
    /// The players agree on them and lift them.
    Agreed,
    /// They count as alive, so they must be captured first.
    MustCapture,
}

/// A rule set, as independent choices. Start from a named one and change what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// Which repetitions are barred.
    pub ko: Ko,
    /// What counts towards the score.
    pub counting: Counting,
    /// Which enclosed points don't score.
    pub tax: Tax,
    /// Whether a chain of two or more may fill its last liberty. A lone stone never may.
    pub suicide: bool,
    /// What White is given for handicap stones.
    pub compensation: Compensation,
    /// What becomes of dead stones at the end.
    pub dead_stones: DeadStones,
    /// Whether the first pass earns half a point, and doesn't count towards ending the game.
    pub button: bool,
}

/// A name that belongs to no rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule sets are chinese, japanese, korean, aga, new-zealand and tromp-taylor")]
pub struct UnknownRules;

impl Rules {
    /// Area counting with simple ko, as KataGo reads the name.
    pub const CHINESE: Self = Self {
        ko: Ko::Simple,
        counting: Counting::Area,
        tax: Tax::None,
        suicide: false,
        compensation: Compensation::PerStone,
        dead_stones: DeadStones::Agreed,
        button: false,
    };
    /// Territory counting, with nothing in seki.
    pub const JAPANESE: Self = Self {
        counting: Counting::Territory,
        tax: Tax::Seki,
        compensation: Compensation::None,
        ..Self::CHINESE
    };
    /// The same game as [`Self::JAPANESE`].
    pub const KOREAN: Self = Self::JAPANESE;
    /// The American Go Association's, counted by area.
    pub const AGA: Self = Self {
        ko: Ko::Situational,
        compensation: Compensation::PerStoneAfterFirst,
        ..Self::CHINESE
    };
    /// Area counting with suicide.
    pub const NEW_ZEALAND: Self = Self {
        ko: Ko::Situational,
        suicide: true,
        compensation: Compensation::None,
        ..Self::CHINESE
    };
    /// The board is counted as it stands.
    pub const TROMP_TAYLOR: Self =
        Self { ko: Ko::Positional, dead_stones: DeadStones::MustCapture, ..Self::NEW_ZEALAND };

    const NAMED: [(&str, &str, Self); 6] = [
        ("chinese", "Chinese", Self::CHINESE),
        ("japanese", "Japanese", Self::JAPANESE),
        ("korean", "Korean", Self::KOREAN),
        ("aga", "AGA", Self::AGA),
        ("new-zealand", "New Zealand", Self::NEW_ZEALAND),
        ("tromp-taylor", "Tromp-Taylor", Self::TROMP_TAYLOR),
    ];

    /// The named rule sets.
    pub fn named() -> impl Iterator<Item = (&'static str, Self)> {
        Self::NAMED.into_iter().map(|(name, _, rules)| (name, rules))
    }

    /// The name of the first named rule set that equals this one, if any.
    pub fn name(self) -> Option<&'static str> {
        Self::named().find(|&(_, rules)| rules == self).map(|(name, _)| name)
    }

    /// One of those names as a person is shown it, such as `New Zealand`.
    pub fn title_of(name: &str) -> Option<&'static str> {
        Self::NAMED.into_iter().find(|named| named.0 == name).map(|named| named.1)
    }

    /// The usual komi of an even game.
    pub fn komi(self) -> Komi {
        Komi::from_halves(match self.counting {
            Counting::Territory => 13,
            Counting::Area if self.button || self == Self::NEW_ZEALAND => 14,
            Counting::Area => 15,
        })
    }

    /// The points that White is given for a handicap. One stone is no handicap.
    pub fn compensation_for(self, handicap: usize) -> usize {
        match self.compensation {
            Compensation::PerStone if handicap >= 2 => handicap,
            Compensation::PerStoneAfterFirst if handicap >= 2 => handicap - 1,
            _ => 0,
        }
    }
}
