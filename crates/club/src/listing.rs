//! What a club knows of one game that is unfinished, or is being looked at.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use ponnuki_store::{GameId, MemberId};
use ponnuki_table::Outcome;
use ponnuki_wire::Place;
use ponnuki_words::{Message, club as words};

use crate::addresses::address_of;
use crate::config::MOST_WATCHERS;
use crate::game::{Game, Seats, Summary};
use crate::members::Members;
use crate::refusal::{Refusal, require};
use crate::visitors::VisitorId;

/// How long a game must have stood still before it can be closed as abandoned: a live game or one
/// that has hardly begun, and any other.
const ABANDONED_AFTER: (Duration, Duration) =
    (Duration::from_secs(10 * 60), Duration::from_secs(24 * 3600));
/// A guest's game that has stood still for this long is closed, since no lobby may list it.
const GUEST_TABLE_LASTS: Duration = Duration::from_secs(30 * 24 * 3600);

/// An end that the club gives a game, and what the players are told of it.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub(crate) outcome: Outcome,
    pub(crate) remark: Message,
}

#[derive(Debug)]
pub(crate) struct Listing {
    pub(crate) id: GameId,
    pub(crate) seats: Seats,
    /// The addresses that the limits count it against, for the player at home and for the other.
    pub(crate) addresses: [Option<IpAddr>; 2],
    pub(crate) has_guest: bool,
    pub(crate) summary: Summary,
    pub(crate) has_room: bool,
    /// What an organiser, or a player who was abandoned, has asked for.
    pub(crate) asked_end: Option<Verdict>,
    /// Whether nobody has been there since the last sweep.
    pub(crate) is_idle: bool,
    visitors: BTreeMap<VisitorId, Place>,
    watchers: usize,
    /// When the summary was made, and how long the game had stood still by then.
    summarised: (Duration, Duration),
}

impl Listing {
    pub(crate) fn new(game: &Game, members: &Members, now: Duration) -> Self {
        let players = [Some(game.seats.home), game.seats.away].map(|id| members.ever(id?));
        Self {
            id: game.id,
            seats: game.seats,
            addresses: players.map(|player| player.and_then(address_of)),
            has_guest: players.iter().flatten().any(|player| player.is_guest),
            summary: game.summary(),
            has_room: false,
            asked_end: None,
            is_idle: false,
            visitors: BTreeMap::new(),
            watchers: 0,
            summarised: (now, game.idle),
        }
    }

    pub(crate) fn update(&mut self, summary: Summary, now: Duration) {
        (self.summary, self.summarised) = (summary, (now, Duration::ZERO));
    }

    /// A guest may open their link long after it was made, so the clock waits for them.
    pub(crate) fn waits_for_both(&self) -> bool {
        self.has_guest && self.summary.moves == 0
    }

    /// Whether somebody may lose it on time, even while nobody is there.
    pub(crate) fn needs_room(&self) -> bool {
        self.summary.is_timed && !self.summary.is_over() && !self.waits_for_both()
    }

    /// When the player to move runs out of time.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let left = self.summary.time_left.filter(|_| !self.waits_for_both())?;
        Some(self.summarised.0.saturating_add(left))
    }

    pub(crate) fn waits_for(&self, member: MemberId) -> bool {
        let place = self.seats.place_of(Some(member));
        place != Place::Watcher && self.summary.to_move.is_none_or(|to_move| to_move == place)
    }

    fn stood_still(&self, now: Duration) -> Duration {
        self.summarised.1 + now.saturating_sub(self.summarised.0)
    }

    /// Whether a player may close it. A running clock settles the matter by itself, and so a player
    /// of a rated game, which always has one, plays on instead.
    pub(crate) fn is_abandoned_to(&self, member: MemberId, now: Duration) -> bool {
        let Summary { is_slow, is_rated, moves, .. } = self.summary;
        let wait = if is_slow && moves >= 2 { ABANDONED_AFTER.1 } else { ABANDONED_AFTER.0 };
        let is_gone = |other| other != member && self.waits_for(other);
        self.seats.includes(member)
            && !is_rated
            && self.deadline().is_none()
            && self.stood_still(now) >= wait
            && self.absent_players().into_iter().any(is_gone)
    }

    /// The end that the club owes it, if it is still in play. A player who has left the club loses.
    pub(crate) fn verdict(&self, members: &Members, now: Duration) -> Option<Verdict> {
        if self.summary.is_over() {
            return None;
        }
        let leaver = self.seats.members().filter_map(|id| members.ever(id)).find(|it| it.has_left);
        let forfeit = leaver.map(|leaver| {
            let loser = self.summary.colour_at(self.seats.place_of(Some(leaver.id)));
            let remark = words::player_has_left(&leaver.name);
            Verdict { outcome: Outcome::Resignation(loser.opponent()), remark }
        });
        let lapse = (self.has_guest && self.stood_still(now) >= GUEST_TABLE_LASTS)
            .then(|| Verdict { outcome: Outcome::Drawn, remark: words::closed_as_abandoned() });
        self.asked_end.clone().or(forfeit).or(lapse)
    }
}

// Who is at the game.
impl Listing {
    pub(crate) fn watchers(&self) -> usize {
        self.watchers
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.visitors.is_empty()
    }

    /// The players who have no socket at the game.
    pub(crate) fn absent_players(&self) -> Vec<MemberId> {
        let is_there = |place| self.visitors.values().any(|&taken| taken == place);
        self.seats.members().filter(|&it| !is_there(self.seats.place_of(Some(it)))).collect()
    }

    pub(crate) fn seat(&mut self, visitor: VisitorId, place: Place) -> Result<(), Refusal> {
        let fits = place != Place::Watcher || self.watchers < MOST_WATCHERS;
        require(fits, Refusal::TooManyWatchers)?;
        self.visitors.insert(visitor, place);
        self.watchers += usize::from(place == Place::Watcher);
        self.is_idle = false;
        Ok(())
    }

    pub(crate) fn unseat(&mut self, visitor: VisitorId) {
        self.watchers -= usize::from(self.visitors.remove(&visitor) == Some(Place::Watcher));
    }

    pub(crate) fn unseat_all(&mut self) -> BTreeMap<VisitorId, Place> {
        self.watchers = 0;
        std::mem::take(&mut self.visitors)
    }
}
