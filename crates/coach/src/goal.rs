//! What a problem asks for, and what is said when it is reached or missed.

use std::str::FromStr;

use ponnuki_rules::Colour;
use ponnuki_table::Side;
use ponnuki_words::{Message, problems as words};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

/// What the learner is to do about the marked stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Take them before they join their friends.
    Capture,
    /// Keep them from being taken.
    Rescue,
    /// Leave them no two eyes, no seki and no ko.
    Kill,
    /// Make two eyes or seki, with no ko.
    Live,
    /// Take them with atari at every move.
    Ladder,
    /// Take them in the open, with a quiet move.
    Net,
    /// Win the capturing race against them.
    Race,
    /// Join them to their friends.
    Connect,
    /// Cut them off, and take them.
    Cut,
    /// Make them fight a ko for their life, since they can't be killed outright.
    KoKill,
    /// Get a ko for their life, since they can't live outright.
    KoLive,
    /// Gain the most points. No stones are marked.
    Endgame,
}

impl FromStr for Goal {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::deserialize(StrDeserializer::<Error>::new(name)).map_err(|error| error.to_string())
    }
}

impl Goal {
    pub(crate) fn prompt(self, learner: Colour) -> Message {
        let side = Side::from(learner);
        match self {
            Self::Capture | Self::Ladder | Self::Net => words::goal_capture(side),
            Self::Rescue => words::goal_rescue(side),
            Self::Kill => words::goal_kill(side),
            Self::Live => words::goal_live(side),
            Self::Race => words::goal_race(side),
            Self::Connect => words::goal_connect(side),
            Self::Cut => words::goal_cut(side),
            Self::KoKill => words::goal_ko_kill(side),
            Self::KoLive => words::goal_ko_live(side),
            Self::Endgame => words::goal_endgame(side),
        }
    }

    pub(crate) fn success(self, learner: Colour) -> Message {
        let other = Side::from(learner.opponent());
        match self {
            Self::Capture | Self::Ladder | Self::Net | Self::Cut => words::captured(other),
            Self::Rescue => words::rescued(other),
            Self::Kill => words::killed(other),
            Self::Live => words::lived(other),
            Self::Race => words::race_won(),
            Self::Connect => words::connected(other),
            Self::KoKill | Self::KoLive => words::ko_made(),
            Self::Endgame => words::best_endgame(),
        }
    }

    pub(crate) fn failure(self, learner: Colour) -> Message {
        let other = Side::from(learner.opponent());
        match self {
            Self::Capture | Self::Ladder | Self::Net | Self::Cut => words::not_captured(other),
            Self::Rescue => words::not_rescued(other),
            Self::Kill | Self::KoKill => words::not_killed(other),
            Self::Live | Self::KoLive => words::not_lived(other),
            Self::Race => words::race_lost(other),
            Self::Connect => words::not_connected(other),
            Self::Endgame => words::not_best_endgame(),
        }
    }
}
