//! What a lobby's socket carries about tournaments. `docs/club.md` describes how they are run.
//!
//! Rounds and boards count from 1.

use serde::{Deserialize, Serialize};

use crate::person::Person;

/// Something to do to a tournament. All but `enter`, `withdraw` and `result` take an organiser.
///
/// In JSON: `{"type": "change_tournament", "id": 1, "act": "pair", "round": 2}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "act", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum TournamentAct {
    /// Gives it another `format`. Its system stays once a round is paired.
    Edit { format: TournamentFormat },
    /// Enters a player for the rounds to come, or brings back one who had withdrawn.
    Enter(Registration),
    /// Leaves the player with this `name`, or else oneself, out of the rounds to come.
    Withdraw { name: Option<String> },
    /// Pairs the next `round`. It is named so that asking twice pairs only one.
    Pair { round: usize },
    /// Takes back the latest `round`, if none of its games has begun or has a result.
    Unpair { round: usize },
    /// Begins the game of one `board` of the latest round in the club, or else of all that can be.
    Start { board: Option<usize> },
    /// Enters or corrects a `result`: `black`, `white`, `jigo`, `black_by_default`,
    /// `white_by_default`, `both_lose`, or none. A player may enter their own loss.
    Result { round: usize, board: usize, result: Option<String> },
    /// Closes it, or with `finished` false opens it again.
    Finish { finished: bool },
    /// Deletes it. Its games stay among the club's.
    Delete,
}

/// What an organiser chooses. The terms are spelled as the flags are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct TournamentFormat {
    /// What it is called.
    pub name: String,
    /// `mcmahon`, `swiss` or `round_robin`.
    pub system: String,
    /// How many rounds, or else 5. A round robin goes on until all have met.
    pub rounds: Option<usize>,
    /// The rank above which all start a McMahon level, or else `9d`.
    pub bar: Option<String>,
    /// The rank below which they do, or else `30k`.
    pub floor: Option<String>,
    /// The stones that are taken off each handicap. With none, all games are even.
    pub handicap_reduction: Option<usize>,
    /// Whether a round that is missed scores half a point, as it usually does in a McMahon only.
    pub half_for_absence: Option<bool>,
    /// The board, or else 19×19.
    pub size: Option<String>,
    /// The rule set, or else Chinese.
    pub rules: Option<String>,
    /// Komi in an even game, or else the rule set's.
    pub komi: Option<String>,
    /// The time control, or else `30m+5x60s`.
    pub clock: Option<String>,
    /// Where it is held, as `UK, Cambridge`.
    pub place: Option<String>,
}

/// Who enters. Only an organiser may give a `name` or a `rank`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Registration {
    /// A member's name, or that of a visitor who will play on a real board. With none, oneself.
    pub name: Option<String>,
    /// Their rank, or else the one that they have on the ladder.
    pub rank: Option<String>,
    /// Their country's two letters, for the export.
    pub country: Option<String>,
    /// Their club's four letters, for the export.
    pub club: Option<String>,
}

/// A tournament, as a list shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TournamentEntry {
    /// Its number.
    pub id: u32,
    /// Its format, with every default filled in.
    pub format: TournamentFormat,
    /// How many will be paired in the next round.
    pub players: usize,
    /// How many rounds have been paired.
    pub rounds_paired: usize,
    /// Whether an organiser has closed it.
    pub finished: bool,
}

/// A tournament as one visitor sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TournamentView {
    /// What its line in the list says.
    #[serde(flatten)]
    pub entry: TournamentEntry,
    /// What the standings are sorted by, in order: of `mms`, `wins`, `sos`, `sosos`, `dc`, `sodos`.
    pub criteria: Vec<String>,
    /// Every player, the leader first.
    pub standings: Vec<StandingView>,
    /// The round whose boards are given, or 0 before the first.
    pub round: usize,
    /// Its boards, and last any bye.
    pub boards: Vec<PairingView>,
    /// Whether the latest round has all its results, and another is due.
    pub can_pair: bool,
    /// Whether the latest round can be taken back.
    pub can_unpair: bool,
}

/// A player's line in the standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StandingView {
    /// Their place, which players who are equal in every criterion share.
    pub place: usize,
    /// Their name, and the rank that they entered with.
    #[serde(flatten)]
    pub person: Person,
    /// Their country and club, as far as those are known.
    pub country: String,
    /// See `country`.
    pub club: String,
    /// A figure for each of the criteria.
    pub scores: Vec<f32>,
    /// A cell for each round, such as `7+/b2`: a win with Black and two stones over line 7.
    pub results: Vec<String>,
    /// Whether they will be paired in the next round.
    pub playing: bool,
    /// Whether this is the visitor.
    pub you: bool,
}

/// One board of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PairingView {
    /// Who takes Black, or has the bye.
    pub black: Person,
    /// Who takes White, unless it is the bye.
    pub white: Option<Person>,
    /// Black's stones. With one, Black only moves first and gives no komi.
    pub handicap: usize,
    /// As [`TournamentAct::Result`] spells it, once there is one.
    pub result: Option<String>,
    /// The number of its game, if that is played in the club.
    pub game: Option<u32>,
    /// Whether a game can be begun for it.
    pub can_start: bool,
    /// The visitor's colour, if they play on this board.
    pub your_colour: Option<String>,
}

/// A game between two members on a real board, for the ladder. The loser or an organiser enters it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct RealGame {
    /// Black's name.
    pub black: String,
    /// White's name.
    pub white: String,
    /// The board, or else 19×19.
    pub size: Option<String>,
    /// Black's stones.
    pub handicap: Option<usize>,
    /// `black`, `white` or `jigo`.
    pub result: String,
}
