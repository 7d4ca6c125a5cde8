//! What the socket of a club's lobby carries. `docs/protocol.md` describes it.
//!
//! The JSON only grows. The Rust types are built by the club, so a release may add to any of them.

mod changes;
mod organiser;

use ponnuki_table::{Options, Side};
use serde::{Deserialize, Serialize};

pub use self::changes::Row;
pub use self::organiser::{InvitationView, LogLine, OrganiserAct};
use crate::class::{Assignments, ClassInput, ClassResults, TeachingBoardEntry};
use crate::file::File;
pub use crate::person::Person;
use crate::question::OptionValue;
use crate::tournament::{
    RealGame, TournamentAct, TournamentEntry, TournamentFormat, TournamentView,
};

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
    /// Makes the member an organiser, with the `key` of an organiser's link.
    BecomeOrganiser { key: String },
    /// Leaves the club for good.
    Leave,
    /// Does an `act` that only an organiser may.
    Organise { act: OrganiserAct },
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
    /// Opens a table for a guest, with these `options` and from a `saved` game in SGF, if any.
    OpenTable { options: Box<Options>, saved: Option<String> },
    /// Ends a `game` of one's own that the other player has abandoned, with no result.
    CloseGame { game: u32 },
    /// Asks for the ladder, or for as much of it as one answer holds.
    Ladder,
    /// Asks for `count` of its lines after the first `from`, of the names that hold `find`.
    LadderPage { from: u32, count: Option<u32>, find: Option<String> },
    /// Asks for the directory of players, or for as much of it as one answer holds.
    Directory,
    /// Asks for `count` of its lines after the first `from`.
    DirectoryPage { from: u32, count: Option<u32> },
    /// Asks for the `count` newest finished games of one `member` or of all, numbered below `before`.
    Games {
        member: Option<String>,
        before: Option<u32>,
        #[cfg_attr(feature = "typescript", ts(optional = nullable))]
        count: Option<u32>,
    },
    /// Asks for the newest tournaments, numbered below `before`.
    Tournaments { before: Option<u32> },
    /// Asks for the standings of one, and the boards of a `round` or else of the latest.
    Tournament { id: u32, round: Option<usize> },
    /// Asks for its results in the European Go Federation's format.
    ExportTournament { id: u32 },
    /// Begins a tournament in this `format`.
    NewTournament { format: Box<TournamentFormat> },
    /// Does an `act` to one.
    ChangeTournament {
        id: u32,
        #[serde(flatten)]
        act: Box<TournamentAct>,
    },
    /// Enters a game that was played on a real board.
    RealGame(RealGame),
    /// Something about teaching boards, or about the problems that are set.
    Class(ClassInput),
}

/// What a visitor to the lobby is told.
///
/// In JSON: `{"type": "started", "body": 12}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", content = "body", rename_all = "snake_case")]
pub enum LobbyUpdate {
    /// The lobby, whole.
    Lobby(Box<Lobby>),
    /// What has changed in it, for a visitor whose hello asked for `changes`.
    LobbyChanges(Box<LobbyChanges>),
    /// The member's new key.
    Key(String),
    /// The new key that an organiser has made for another member.
    MembersKey(String),
    /// The key of a new invitation.
    Invitation(String),
    /// The number of the member's new challenge.
    Challenged(u32),
    /// The number of a game that the member is to play now.
    Started(u32),
    /// Who has declined the member's challenge.
    Declined(Person),
    /// The table that was opened for a guest.
    Table(GuestTable),
    /// Members, the strongest first.
    Ladder(Vec<MemberView>),
    /// The lines of the directory of players.
    Directory(Vec<String>),
    /// Finished games, the newest first.
    Games(Vec<PastGame>),
    /// The ladder or the directory goes on, and its next page is `from` here.
    More(u32),
    /// The invitations that are waiting, the newest first.
    Invitations(Vec<InvitationView>),
    /// What the organisers have done, the newest first.
    Log(Vec<LogLine>),
    /// Tournaments, the newest first.
    Tournaments(Vec<TournamentEntry>),
    /// One of them.
    Tournament(Box<TournamentView>),
    /// Its results, for the European Go Federation.
    TournamentFile(File),
    /// The number of the organiser's new tournament.
    TournamentCreated(u32),
    /// The number of a tournament that has changed. Every lobby is told, and may ask for it again.
    TournamentChanged(u32),
    /// Teaching boards, the newest first.
    TeachingBoards(Vec<TeachingBoardEntry>),
    /// The number of the member's new teaching board.
    BoardOpened(u32),
    /// The problems that have been set.
    Assignments(Assignments),
    /// How the members did at some.
    ClassResults(ClassResults),
    /// The teaching boards or the assignments have changed. Every lobby is told.
    ClassChanged,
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
    /// The komi, or else that of the rules.
    pub komi: Option<String>,
    /// `capture` or `gobang`, or else Go.
    pub game: Option<String>,
}

/// The lobby as one visitor sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Lobby {
    /// The club's name.
    pub club: String,
    /// Whether joining takes an invitation. If so, the lists are empty for anyone but a member.
    pub invite_only: bool,
    /// Whether a table can be opened for a guest.
    pub guests: bool,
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
    /// The club's time in milliseconds, since some moment of its own.
    pub time: u64,
    /// A number that changes whenever the ladder or the directory does.
    pub ladder_version: u32,
    /// A number that changes whenever the list of finished games does.
    pub games_version: u32,
}

/// How a visitor's [`Lobby`] has changed. Each field replaces the one of the same name, and a list
/// that is left out stays as it was.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[allow(missing_docs, reason = "`Lobby` explains the fields")]
pub struct LobbyChanges {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub here: Option<Vec<Row<Person>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenges: Option<Vec<Row<ChallengeView>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub your_games: Option<Vec<Row<GameView>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games: Option<Vec<Row<GameView>>>,
    pub games_in_play: usize,
    pub time: u64,
    pub ladder_version: u32,
    pub games_version: u32,
}

/// A table that has been opened for a guest. A player's link is `/game/NUMBER#KEY`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GuestTable {
    /// The game's number.
    pub game: u32,
    /// The guest's key.
    pub guest_key: String,
    /// The key of whoever opened it, unless they are a member and have one.
    pub host_key: Option<String>,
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
    /// `go`, `capture` or `gobang`.
    pub game: String,
    /// Whose move it is, unless both have something to do.
    pub to_move: Option<Side>,
    /// When that player runs out of time, by the lobby's `time`.
    pub deadline: Option<u64>,
    /// Whether the visitor may close it, because the other player has abandoned it.
    pub abandoned: bool,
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
    /// Whether an organiser has annulled it.
    pub annulled: bool,
}
