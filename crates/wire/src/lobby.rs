//! What the socket of a club's lobby carries. `docs/protocol.md` describes it.
//!
//! The JSON only grows. The Rust types are built by the club, so a release may add to any of them.

use serde::{Deserialize, Serialize};

use crate::question::OptionValue;

/// What a visitor to the lobby sends. It is answered as a board's input is.
///
/// In JSON: `{"type": "accept", "challenge": 1}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum LobbyInput {
    /// Becomes a member with this `name` and `rank`. Some clubs need an `invitation`. The key of an
    /// `organiser`'s link serves as one, and makes them an organiser too.
    Join {
        name: String,
        rank: Option<String>,
        invitation: Option<String>,
        #[cfg_attr(feature = "typescript", ts(optional = nullable))]
        organiser: Option<String>,
    },
    /// Says in `text` how the member can be reached.
    Contact { text: String },
    /// Replaces the member's key.
    NewKey,
    /// Asks for an invitation to give to someone.
    Invite,
    /// Offers a game on these `terms`, to the member named `opponent` or else to anyone.
    Challenge {
        #[serde(flatten)]
        terms: Proposition,
        opponent: Option<String>,
    },
    /// Withdraws one's own `challenge`, or declines one that was made to oneself.
    Withdraw { challenge: u32 },
    /// Accepts a `challenge`, which starts its game.
    Accept { challenge: u32 },
    /// Starts a game on these `terms` against the computer at `level`.
    PlayComputer {
        #[serde(flatten)]
        terms: Proposition,
        level: String,
    },
    /// Asks for the ladder.
    Ladder,
    /// Asks for the directory of players.
    Directory,
    /// Asks for the newest finished games of one `member` or of all, numbered below `before`.
    Games { member: Option<String>, before: Option<u32> },
}

/// What a visitor to the lobby is told.
///
/// In JSON: `{"type": "started", "body": 12}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", content = "body", rename_all = "snake_case")]
pub enum LobbyUpdate {
    /// The lobby, whole.
    Lobby(Box<Lobby>),
    /// The member's new key.
    Key(String),
    /// The key of a new invitation.
    Invitation(String),
    /// The number of the member's new challenge.
    Challenged(u32),
    /// The number of a game that the member is to play now.
    Started(u32),
    /// Every member, the strongest first.
    Ladder(Vec<MemberView>),
    /// The lines of the directory of players.
    Directory(Vec<String>),
    /// Finished games, the newest first.
    Games(Vec<PastGame>),
}

/// The terms of a game, spelled as the flags are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
pub struct Proposition {
    /// The board, or else 19×19.
    pub size: Option<String>,
    /// The rule set, or else Chinese.
    pub rules: Option<String>,
    /// The time control, if there is one.
    pub clock: Option<String>,
    /// The handicap, unless the ladder is to set it.
    pub handicap: Option<u32>,
    /// The challenger's colour, unless the weaker player is to take Black.
    pub colour: Option<String>,
    /// Whether the result counts on the ladder.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub rated: bool,
}

/// The lobby as one visitor sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Lobby {
    /// The club's name.
    pub club: String,
    /// Whether joining takes an invitation. If so, the lists are empty for anyone but a member.
    pub invite_only: bool,
    /// The visitor, if they are a member.
    pub you: Option<MemberView>,
    /// Members who are in the lobby.
    pub here: Vec<Person>,
    /// The challenges that name the visitor, and then those that are open to anyone.
    pub challenges: Vec<ChallengeView>,
    /// The visitor's unfinished games.
    pub your_games: Vec<GameView>,
    /// The most watched of the games in play.
    pub games: Vec<GameView>,
    /// How many games are in play.
    pub games_in_play: usize,
    /// The computer's levels.
    pub levels: Vec<OptionValue>,
}

/// A member or a player, as a list names them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Person {
    /// Their name.
    pub name: String,
    /// Their rank, such as `12k`. The players of an unrated game have none.
    pub rank: Option<String>,
}

/// A member's line on the ladder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MemberView {
    /// Their name and rank.
    #[serde(flatten)]
    pub person: Person,
    /// Their points.
    pub rating: u32,
    /// How many rated games they have played.
    pub games: u32,
    /// How many of those they won.
    pub wins: u32,
    /// How to reach them, in their own words.
    pub contact: String,
    /// The stones between them and the visitor on 19×19: positive if the visitor takes them.
    pub stones: Option<i32>,
    /// Whether they may run the club.
    pub organiser: bool,
    /// Whether they may not chat.
    pub muted: bool,
}

/// A game that is on offer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChallengeView {
    /// Its number.
    pub id: u32,
    /// Who offers it.
    pub challenger: Person,
    /// To whom, unless it is to anyone.
    pub opponent: Option<Person>,
    /// On what terms.
    pub terms: Proposition,
    /// Whether it can be accepted while the challenger is away.
    pub slow: bool,
    /// Whether the visitor made it.
    pub yours: bool,
    /// The colour that the visitor would get by accepting it.
    pub your_colour: Option<String>,
    /// The handicap that the game would then have.
    pub handicap: Option<usize>,
}

/// A game in play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameView {
    /// Its number.
    pub id: u32,
    /// Black, then White.
    pub players: [Person; 2],
    /// The board, as `9x13`.
    pub size: String,
    /// How many moves have been played.
    pub moves: usize,
    /// Whether the result counts on the ladder.
    pub rated: bool,
    /// How many are watching.
    pub watchers: usize,
    /// Whether it is waiting for the visitor.
    pub your_move: bool,
}

/// A finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PastGame {
    /// Its number.
    pub id: u32,
    /// The day on which it ended, as `2025-03-09`.
    pub date: String,
    /// The board, as `9x13`.
    pub size: String,
    /// Black's name.
    pub black: String,
    /// White's name.
    pub white: String,
    /// The result, as SGF writes it.
    pub result: String,
}
