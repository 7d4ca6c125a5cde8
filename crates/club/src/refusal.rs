//! Why a club says no.

use std::fmt;

use ponnuki_store::{GameId, StoreError};
use ponnuki_table::{OptionsError, RankError};
use ponnuki_words::{Message, club as words};

use crate::config;

/// Why a request changed nothing, or why a visitor is turned away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`club.ftl` in `ponnuki-words` says what each means")]
pub enum Refusal {
    // Joining.
    AlreadyAMember {
        name: String,
    },
    NameLength,
    NameCharacters,
    ComputersName,
    NameTaken,
    NameLooksTaken,
    InvitationNeeded,
    InvitationUsed,
    TooManyMembers,
    TooManyEnrolments,
    // Members.
    NotAMember,
    MembersOnly,
    NotAnOrganiser,
    NoSuchMember,
    NoLongerAMember,
    Muted,
    UnknownKey,
    KeyReplaced,
    ContactTooLong,
    TooManyInvitations,
    TooManySockets,
    // Addresses.
    AddressHasItsShare,
    AddressHasTooManySockets,
    AddressStoredTooMuch,
    // Organisers.
    ClubNameLength,
    NoSuchInvitation,
    GameNotInPlay(GameId),
    CannotAnnul(GameId),
    // Challenges.
    /// A size, a clock, a rank or the like can't be read. It holds the reader's explanation.
    Unreadable(Message),
    UnknownLevel,
    TermTooLong,
    RatedNeedsClock,
    RatedNeedsGo,
    OwnChallenge,
    TooManyOwnChallenges,
    TooManyChallenges,
    ChallengeGone,
    ChallengeNotYours,
    ChallengeForAnother,
    ChallengerLeft {
        name: String,
    },
    // Games.
    ClubFull {
        most: usize,
    },
    TooManyOwnGames,
    TooManyOwnComputerGames,
    TooManyComputerGames,
    TooManyOpenGames,
    TooManyWatchers,
    WatchersMustBeMembers,
    NoGameNamed,
    NoGameInPlay,
    NoSuchGame(GameId),
    RoomClosed,
    NotAbandoned,
    NoGuests,
    /// A tournament or a class can't do what was asked, for this reason.
    Explained(Message),
    // The machine.
    DiskFull,
    NearlyFull,
    DatabaseFailed,
    NoRandomness,
    Closing,
}

impl Refusal {
    /// Whether a visitor who is turned away for this reason should try again later.
    pub fn is_temporary(&self) -> bool {
        use Refusal::*;
        matches!(
            self,
            TooManySockets
                | AddressHasTooManySockets
                | TooManyOpenGames
                | TooManyWatchers
                | RoomClosed
                | DiskFull
                | DatabaseFailed
                | Closing
        )
    }

    /// The reason, as a clause.
    pub fn message(&self) -> Message {
        use Refusal::*;
        match self {
            AlreadyAMember { name } => words::already_a_member(name),
            NameLength => words::name_length(config::LONGEST_NAME),
            NameCharacters => words::name_characters(),
            ComputersName => words::computers_name(),
            NameTaken => words::name_taken(),
            NameLooksTaken => words::name_looks_taken(),
            InvitationNeeded => words::invitation_needed(),
            InvitationUsed => words::invitation_used(),
            TooManyMembers => words::too_many_members(config::MOST_MEMBERS),
            TooManyEnrolments => words::too_many_enrolments(config::MOST_ENROLMENTS_AN_HOUR),
            NotAMember => words::not_a_member(),
            MembersOnly => words::members_only(),
            NotAnOrganiser => words::not_an_organiser(),
            NoSuchMember => words::no_such_member(),
            NoLongerAMember => words::no_longer_a_member(),
            Muted => words::muted(),
            UnknownKey => words::unknown_key(),
            KeyReplaced => words::key_replaced(),
            ContactTooLong => words::contact_too_long(config::LONGEST_CONTACT),
            TooManyInvitations => words::too_many_invitations(config::MOST_INVITATIONS_A_MEMBER),
            TooManySockets => words::too_many_sockets(config::MOST_SOCKETS_A_MEMBER),
            AddressHasItsShare => words::address_has_its_share(),
            AddressHasTooManySockets => {
                words::address_has_too_many_sockets(config::MOST_SOCKETS_AN_ADDRESS)
            }
            AddressStoredTooMuch => words::address_stored_too_much(config::MOST_MEGABYTES_A_DAY),
            ClubNameLength => words::club_name_length(config::LONGEST_CLUB_NAME),
            NoSuchInvitation => words::no_such_invitation(),
            GameNotInPlay(game) => words::game_not_in_play(game.0),
            CannotAnnul(game) => words::cannot_annul(game.0),
            Unreadable(explanation) | Explained(explanation) => explanation.clone(),
            UnknownLevel => words::unknown_level(),
            TermTooLong => words::term_too_long(config::LONGEST_TERM),
            RatedNeedsClock => words::rated_needs_clock(),
            RatedNeedsGo => words::rated_needs_go(),
            OwnChallenge => words::own_challenge(),
            TooManyOwnChallenges => {
                words::too_many_own_challenges(config::MOST_CHALLENGES_A_MEMBER)
            }
            TooManyChallenges => words::too_many_challenges(config::MOST_CHALLENGES),
            ChallengeGone => words::challenge_gone(),
            ChallengeNotYours => words::challenge_not_yours(),
            ChallengeForAnother => words::challenge_for_another(),
            ChallengerLeft { name } => words::challenger_left(name),
            ClubFull { most } => words::club_full(*most),
            TooManyOwnGames => words::too_many_own_games(config::MOST_GAMES_A_MEMBER),
            TooManyOwnComputerGames => {
                words::too_many_own_computer_games(config::MOST_COMPUTER_GAMES_A_MEMBER)
            }
            TooManyComputerGames => words::too_many_computer_games(config::MOST_COMPUTER_GAMES),
            TooManyOpenGames => words::too_many_open_games(),
            TooManyWatchers => words::too_many_watchers(config::MOST_WATCHERS),
            WatchersMustBeMembers => words::watchers_must_be_members(),
            NoGameNamed => words::no_game_named(),
            NoGameInPlay => words::no_game_in_play(),
            NoSuchGame(game) => words::no_such_game(game.0),
            RoomClosed => words::room_closed(),
            NotAbandoned => words::not_abandoned(),
            NoGuests => words::no_guests(),
            NearlyFull => words::nearly_full(),
            DiskFull => words::disk_full(),
            DatabaseFailed => words::database_failed(),
            NoRandomness => words::no_randomness(),
            Closing => words::closing(),
        }
    }
}

/// Leaves out the cause, which may name a folder of the club's machine.
impl From<&StoreError> for Refusal {
    fn from(error: &StoreError) -> Self {
        match error {
            StoreError::DiskFull => Self::DiskFull,
            _ => Self::DatabaseFailed,
        }
    }
}

impl From<OptionsError> for Refusal {
    fn from(error: OptionsError) -> Self {
        Self::Unreadable(error.message())
    }
}

impl From<RankError> for Refusal {
    fn from(error: RankError) -> Self {
        Self::Unreadable(error.message())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Refusal {}

/// Refuses with `otherwise` unless `condition` holds.
pub(crate) fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
