//! What a club asks to have stored, and what it is told once that is done.

use std::net::IpAddr;

use ponnuki_store::tournament::Format;
use ponnuki_store::{ClubSettings, GameId, Member, MemberEdit, MemberId, Terms};
use ponnuki_table::{Event, Outcome, Rating, Settings};
use ponnuki_wire::lobby::LobbyUpdate;
use ponnuki_wire::tournament::TournamentAct;
use ponnuki_words::Message;

use crate::challenges::OpenChallenge;
use crate::class::ClassChange;
use crate::game::{Game, Seats};
use crate::tournament::Actor;

/// A job for the database, done whole or not at all. Whoever does it makes any key that it needs.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Change {
    /// Adds a member, using up their `invitation` if they need one. It is refused if the `name` is
    /// taken or the invitation is no good.
    Enrol { name: String, rating: Rating, invitation: Option<String>, address: IpAddr },
    /// Gives a `member` a new key. It is refused if theirs no longer has this `key_number`, since
    /// whoever asked may hold a key that the command line has just replaced.
    ReplaceKey { member: MemberId, key_number: u32 },
    /// Changes a member. It is refused if it gives them a name that is taken.
    EditMember(MemberId, MemberEdit),
    /// Makes a `member` an organiser. It is refused if the `key` is no good.
    BecomeOrganiser { member: MemberId, key: String },
    /// Changes how a member says that they can be reached.
    SetContact(MemberId, String),
    /// Adds an invitation. It is refused if the `inviter` already has `most` waiting.
    Invite { inviter: MemberId, most: u32 },
    /// Withdraws the invitation with this id, or all of them.
    WithdrawInvitations(Option<String>),
    /// Replaces the club's settings.
    SetSettings(ClubSettings),
    /// Offers a game to one `opponent`, or to anyone.
    AddChallenge { challenger: MemberId, opponent: Option<MemberId>, terms: Terms },
    /// Removes the challenge with this number.
    RemoveChallenge(u32),
    /// Stores a new game, and removes the `challenge` that led to it.
    BeginGame { seats: Seats, settings: Box<Settings>, challenge: Option<u32> },
    /// Stores a new guest, who comes from `address`, and their game with the `host`. With no
    /// `host`, that player is a new guest too.
    OpenTable {
        host: Option<MemberId>,
        settings: Box<Settings>,
        events: Vec<Event>,
        address: IpAddr,
    },
    /// Stores nothing, since the `game`'s own room stores its `outcome`. The players are told the
    /// `remark`. It is a change so that it can be logged.
    EndGame { game: GameId, outcome: Outcome, remark: Message },
    /// Marks a game as annulled, and takes back what it did to the ladder.
    Annul(GameId),
    /// Stores a game that is over, with the members whose ratings it changes as they are after it.
    RealGame { seats: Seats, settings: Box<Settings>, outcome: Outcome, rated: Vec<Member> },
    /// Adds a tournament.
    AddTournament(Box<Format>),
    /// Reads a tournament, has [`decide`](crate::tournament::decide) judge the `act`, and stores that.
    Tournament { id: u32, actor: Box<Actor>, act: Box<TournamentAct> },
    /// Changes the teaching boards, or the problems that are set.
    Class(ClassChange),
    /// Changes nothing, but reads the [`Roster`] again: challenges expire, and another program may
    /// have written to the database. It waits its turn among the writes so that it is never stale.
    ReadRoster,
    /// Makes a `change`, and then adds the `act` to the club's log. With no `organiser`, it was
    /// done from the command line. It is answered as the change is.
    Logged { change: Box<Change>, organiser: Option<String>, act: Message },
}

impl Change {
    /// Whether it must not overlap the end of a game, which stores ratings too.
    pub(crate) fn touches_ratings(&self) -> bool {
        match self {
            Self::Logged { change, .. } => change.touches_ratings(),
            _ => matches!(self, Self::Annul(_) | Self::RealGame { .. }),
        }
    }
}

/// A [`Change`] that is on the disk.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each answers the change of nearly the same name")]
pub enum Stored {
    Enrolled {
        member: Member,
        key: String,
    },
    KeyReplaced {
        member: MemberId,
        key: String,
        key_number: u32,
    },
    MemberChanged(Member),
    ContactSet(MemberId, String),
    Invited {
        key: String,
    },
    InvitationsWithdrawn,
    SettingsSet(ClubSettings),
    ChallengeAdded(OpenChallenge),
    ChallengeRemoved(u32),
    GameBegun {
        game: Box<Game>,
        challenge: Option<u32>,
    },
    TableOpened {
        game: Box<Game>,
        players: Vec<Member>,
        host_key: Option<String>,
        guest_key: String,
    },
    GameToEnd {
        game: GameId,
        outcome: Outcome,
        remark: Message,
    },
    GameAnnulled {
        game: GameId,
        rated: Vec<Member>,
    },
    RealGame {
        game: Box<Game>,
        rated: Vec<Member>,
    },
    /// A change to something that the club doesn't hold in memory, such as a tournament. The visitor
    /// who asked gets any `reply`, every lobby the `news`, and the players of any new `games` a call.
    News {
        reply: Option<LobbyUpdate>,
        news: LobbyUpdate,
        games: Vec<Game>,
    },
    Roster(Roster),
}

/// The members and the challenges, as the database has them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    /// Every member, guest and former member. It may be empty if only the club has changed them
    /// since they were last read.
    pub members: Vec<Member>,
    /// The challenges that have not expired.
    pub challenges: Vec<OpenChallenge>,
    /// Whether the database is so near its limit that the rest is kept for the games in play.
    pub is_nearly_full: bool,
}
