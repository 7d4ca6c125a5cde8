//! What goes into a club, and what comes out.

use std::net::IpAddr;

use ponnuki_store::{GameId, Member, MemberId};
use ponnuki_table::{Outcome, Table};
use ponnuki_wire::Place;
use ponnuki_wire::lobby::{LobbyInput, LobbyUpdate, OrganiserAct};

use crate::change::{Change, Stored};
use crate::game::{Game, Summary};
use crate::ratings::RatingChanges;
use crate::refusal::Refusal;
use crate::visitors::{Destination, VisitorId};

/// Something that a club is told.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Input {
    /// A socket has opened from `address`, with the key of `member` or with none. It is answered
    /// by [`Effect::EnterLobby`], [`Effect::Seat`] or [`Effect::TurnAway`].
    Arrived { visitor: VisitorId, member: Option<Member>, address: IpAddr, to: Destination },
    /// A socket has closed.
    Left(VisitorId),
    /// A visitor in the lobby asks for something. It is answered by [`Effect::Answer`] or
    /// [`Effect::Query`].
    Request(VisitorId, LobbyInput),
    /// The command line asks for an act, or with none for the [`Roster`](crate::Roster) to be read
    /// at once. It is answered by [`Effect::AnswerOrder`], before it asks again.
    Order(Option<OrganiserAct>),
    /// Something for every visitor in the lobby who may look.
    Announce(LobbyUpdate),

    /// How the last [`Effect::Store`] went.
    Stored(Result<Stored, Refusal>),
    /// What [`Effect::LoadGame`] found. A new club is given each unfinished game in this way too.
    Loaded(GameId, Result<Box<Game>, Refusal>),

    /// A room has stored some events, and its game now stands like this.
    Played(GameId, Summary),
    /// A room is about to store the events that end its game and leave this table. It waits for
    /// [`Effect::StoreEnding`], and then reports `Played` or `EndingNotStored`.
    Ending(GameId, Box<Table>),
    /// The end of a game could not be stored, so the game goes on.
    EndingNotStored(GameId),
    /// Both players at this table want another game. The room waits for [`Effect::Rematch`].
    RematchAgreed(GameId, Box<Table>),
    /// A room has stopped, or can no longer be trusted to match the database.
    RoomStopped(GameId),

    /// The time that [`Club::next_tick`](crate::Club::next_tick) named has come.
    Tick,
}

/// Something that a club wants done. Its caller does these in order.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Lets a visitor who has arrived into the lobby, or into a class.
    EnterLobby(VisitorId),
    /// Seats a visitor who has arrived in a game's room.
    Seat(VisitorId, GameId, Place),
    /// Closes a visitor's socket. The club has forgotten them.
    TurnAway(VisitorId, Refusal),
    /// Sends an update to a visitor in the lobby.
    Show(VisitorId, LobbyUpdate),
    /// Tells a visitor that their request was carried out, or why not.
    Answer(VisitorId, Result<(), Refusal>),
    /// Tells the command line the same.
    AnswerOrder(Result<(), Refusal>),
    /// Has a visitor's chat refused for this reason from now on, or with none lets them chat again.
    Mute(VisitorId, Option<Refusal>),
    /// Reads something from the database, sends it to a visitor, and answers their request.
    Query(VisitorId, Query),

    /// Changes the database, and reports [`Input::Stored`]. Only one is ever under way.
    Store(Change),
    /// Reads a game once any room of it has closed, and reports [`Input::Loaded`].
    LoadGame(GameId),

    /// Starts a room for a game.
    OpenRoom(Box<Game>),
    /// Closes a game's room, and with it the sockets of anyone there.
    CloseRoom(GameId),
    /// Has a game's room end it like this, unless it is over.
    EndGame(GameId, Outcome),
    /// Has a game's room leave it with no result, even if it is over.
    AnnulGame(GameId),
    /// Gives the player at a place in a game's room another name.
    RenamePlayer(GameId, Place, String),
    /// Lets a room store the end of its game, in one write with these changes to the ladder.
    StoreEnding(GameId, RatingChanges),
    /// Gives the room of a game its next game, under whose number it is known from now on.
    Rematch(GameId, Result<Box<Game>, Refusal>),
}

/// A list that may be long, and that the database therefore supplies.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Query {
    /// At most `count` members whose names hold `find`, after the first `from`, as
    /// [`member_view`](crate::member_view) shows them to `viewer`.
    Ladder { viewer: Option<Member>, find: String, from: u32, count: u32 },
    /// At most `count` lines of the directory of players, after the first `from`.
    Directory { from: u32, count: u32 },
    /// The `most` newest invitations.
    Invitations { most: u32 },
    /// The `most` newest lines of the log, with numbers below `before`.
    Log { before: Option<u32>, most: u32 },
    /// The `most` newest finished games `of` one member or of all, with numbers below `before`.
    FinishedGames { of: Option<MemberId>, before: Option<GameId>, most: u32 },
    /// A page of the tournaments, with numbers below `before`.
    Tournaments { before: Option<u32> },
    /// One of them, as [`tournament::view`](crate::tournament::view) shows it.
    Tournament { id: u32, viewer: Option<Member>, round: Option<usize> },
    /// Its results as a file.
    TournamentFile { id: u32 },
    /// A page of the teaching boards, with numbers below `before`.
    TeachingBoards { before: Option<u32> },
    /// The problems that have been set, with how the `viewer` has done at them.
    Assignments { viewer: Option<MemberId> },
    /// How a page of members, after the first `skip`, did at one assignment.
    ClassResults { id: u32, skip: usize },
}

/// What an acceptable request calls for.
pub(crate) enum Decision {
    Query(Query),
    Change(Change),
}
