//! What an organiser asks of a club, and is told.

use ponnuki_table::Side;
use serde::{Deserialize, Serialize};

/// Something that only an organiser may do. A `member` is given by name.
///
/// In JSON: `{"type": "remove", "member": "Bo"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum OrganiserAct {
    /// Takes a `member` out of the club. They lose their unfinished games, which aren't rated.
    Remove { member: String },
    /// Says whether a `member` is `muted`.
    Mute { member: String, muted: bool },
    /// Gives a `member` another `name`.
    Rename { member: String, name: String },
    /// Says whether a `member` is an `organiser`.
    Appoint { member: String, organiser: bool },
    /// Replaces a `member`'s key.
    NewKey { member: String },
    /// Asks for the invitations that are waiting.
    Invitations,
    /// Withdraws the invitation with this `id`.
    WithdrawInvitation { id: String },
    /// Withdraws every invitation.
    WithdrawAllInvitations,
    /// Ends a `game` that is in play, with a `winner` or with no result.
    EndGame { game: u32, winner: Option<Side> },
    /// Leaves a `game` with no result, and takes back what it did to the ladder.
    Annul { game: u32 },
    /// Changes the club's `name`, whether it is `invite_only`, and whether it allows `guests`.
    /// What is left out stays.
    Settings { name: Option<String>, invite_only: Option<bool>, guests: Option<bool> },
    /// Asks for the newest lines of the log, numbered below `before`.
    Log { before: Option<u32> },
}

/// An invitation that is waiting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct InvitationView {
    /// What it is withdrawn by.
    pub id: String,
    /// Who made it, unless it came from the command line.
    pub inviter: Option<String>,
    /// The day on which it runs out, as `2025-03-09`.
    pub expires: String,
    /// Whether it makes an organiser.
    pub organiser: bool,
}

/// Something that an organiser did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LogLine {
    /// Its number.
    pub id: u32,
    /// When, as `2025-03-09 18:30`.
    pub time: String,
    /// Who, unless it was done from the command line.
    pub organiser: Option<String>,
    /// What, as a clause.
    pub act: String,
}
