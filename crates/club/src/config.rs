//! What a club's owner chooses, and the limits that every club has. `docs/protocol.md` lists them.

use std::time::Duration;

use ponnuki_store::{ClubSettings, Member};

pub(crate) const LONGEST_NAME: usize = 24;
pub(crate) const LONGEST_CLUB_NAME: usize = 60;
pub(crate) const LONGEST_CONTACT: usize = 200;
pub(crate) const LONGEST_TERM: usize = 40;

pub(crate) const MOST_MEMBERS: usize = 100_000;
pub(crate) const MOST_INVITATIONS_A_MEMBER: u32 = 50;
pub(crate) const MOST_SOCKETS_A_MEMBER: usize = 100;

pub(crate) const MOST_CHALLENGES: usize = 2000;
pub(crate) const MOST_CHALLENGES_A_MEMBER: usize = 10;

pub(crate) const MOST_GAMES_A_MEMBER: usize = 50;
pub(crate) const MOST_COMPUTER_GAMES: usize = 100;
pub(crate) const MOST_COMPUTER_GAMES_A_MEMBER: usize = 3;
pub(crate) const MOST_WATCHERS: usize = 500;

// The limits on one address leave room for others. They are generous, because a whole school may
// share an address.
pub(crate) const MOST_ENROLMENTS_AN_HOUR: usize = 50;
pub(crate) const MOST_MEMBERS_AN_ADDRESS: usize = 1000;
pub(crate) const MOST_SOCKETS_AN_ADDRESS: usize = 400;
pub(crate) const MOST_CHALLENGES_AN_ADDRESS: usize = 100;
pub(crate) const MOST_GAMES_AN_ADDRESS: usize = 500;
pub(crate) const MOST_COMPUTER_GAMES_AN_ADDRESS: usize = 50;
pub(crate) const MOST_MEGABYTES_A_DAY: usize = 20;

/// The part of each move's time that is not charged, because the network may have used it.
pub(crate) const LAG: Duration = Duration::from_secs(1);

/// What a club's owner chooses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// What the club is called.
    pub name: String,
    /// Whether joining takes an invitation, and looking takes a member's key.
    pub invite_only: bool,
    /// Whether a table can be opened for someone who is no member.
    pub allows_guests: bool,
    /// The most unfinished games that may have a room at once.
    pub most_games: usize,
    /// The name of its computer player, which no member may take.
    pub computer_name: String,
}

impl Config {
    /// Whether a member, or someone who is none, may see the club's members and games.
    pub fn may_look(&self, viewer: Option<&Member>) -> bool {
        !self.invite_only || viewer.is_some_and(|it| !it.is_guest)
    }

    /// The part that is stored with the club.
    pub fn settings(&self) -> ClubSettings {
        let mut settings = ClubSettings::default();
        (settings.name, settings.invite_only) = (self.name.clone(), self.invite_only);
        settings.allows_guests = self.allows_guests;
        settings
    }

    /// Replaces that part.
    pub fn set(&mut self, ClubSettings { name, invite_only, allows_guests, .. }: ClubSettings) {
        (self.name, self.invite_only, self.allows_guests) = (name, invite_only, allows_guests);
    }

    /// The most unfinished games of those who joined from one address.
    pub(crate) fn most_games_an_address(&self) -> usize {
        self.most_games.div_ceil(2).min(MOST_GAMES_AN_ADDRESS)
    }
}

impl From<ClubSettings> for Config {
    fn from(ClubSettings { name, invite_only, allows_guests, .. }: ClubSettings) -> Self {
        let computer_name = "Ponnuki".to_owned();
        Self { name, invite_only, allows_guests, most_games: 10_000, computer_name }
    }
}

impl Default for Config {
    fn default() -> Self {
        ClubSettings::default().into()
    }
}
