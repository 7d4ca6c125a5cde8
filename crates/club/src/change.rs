//! What a club asks to have stored, and what it is told once that is done.

use std::net::IpAddr;

use ponnuki_store::{Member, MemberId, Terms};
use ponnuki_table::{Rating, Settings};
use ponnuki_words::Message;

use crate::challenges::OpenChallenge;
use crate::game::{Game, Seats};

/// A job for the database, done whole or not at all. Whoever does it makes any key that it needs.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Change {
    /// Adds a member, using up their `invitation` if they need one. It is refused if the `name` is
    /// taken or the invitation is no good. The `address` is for the log.
    Enrol { name: String, rating: Rating, invitation: Option<String>, address: IpAddr },
    /// Gives a member a new key in place of the old.
    ReplaceKey(MemberId),
    /// Changes how a member says that they can be reached.
    SetContact(MemberId, String),
    /// Adds an invitation. It is refused if the `inviter` already has `most` waiting.
    Invite { inviter: MemberId, most: u32 },
    /// Offers a game to one `opponent`, or to anyone.
    AddChallenge { challenger: MemberId, opponent: Option<MemberId>, terms: Terms },
    /// Removes the challenge with this number.
    RemoveChallenge(u32),
    /// Stores a new game, and removes the `challenge` that led to it.
    BeginGame { seats: Seats, settings: Box<Settings>, challenge: Option<u32> },
    /// Changes nothing, but reads the [`Roster`] again: challenges expire, and another program may
    /// have written to the database. It waits its turn among the writes so that it is never stale.
    ReadRoster,
    /// Makes a `change`, and then adds the `act` to the club's log. With no `organiser`, it was
    /// done from the command line. It is answered as the change is.
    Logged { change: Box<Change>, organiser: Option<String>, act: Message },
}

/// A [`Change`] that is on the disk.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each answers the change of nearly the same name")]
pub enum Stored {
    Enrolled { member: Member, key: String },
    KeyReplaced { member: MemberId, key: String },
    ContactSet(MemberId, String),
    Invited { key: String },
    ChallengeAdded(OpenChallenge),
    ChallengeRemoved(u32),
    GameBegun { game: Box<Game>, challenge: Option<u32> },
    Roster(Roster),
}

/// The members and the challenges, as the database has them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    /// Every member.
    pub members: Vec<Member>,
    /// The challenges that have not expired.
    pub challenges: Vec<OpenChallenge>,
}
