//! The games that are unfinished or are being looked at, and which of them have a room.
//!
//! A game with a clock has a room whether or not anyone is there. Any other gets one when somebody
//! comes, and loses it some time after all have left.

use std::collections::{BTreeMap, BTreeSet};

use ponnuki_store::{GameId, MemberId};

use crate::listing::Listing;
use crate::refusal::{Refusal, require};
use crate::visitors::VisitorId;

#[derive(Debug)]
pub(crate) struct Games {
    listings: BTreeMap<GameId, Listing>,
    /// The games that are being read from the disk, each with the visitors who wait for it.
    loading: BTreeMap<GameId, Vec<VisitorId>>,
    /// A game above this number is never loaded. It may be on the disk before the club is told of
    /// it, and whoever guessed its number would get it a second room.
    newest: Option<GameId>,
    most: usize,
    /// The games that have been annulled, and whose rooms have yet to store that they have no result.
    pub(crate) annulled: BTreeSet<GameId>,
}

impl Games {
    pub(crate) fn new(newest: Option<GameId>, most: usize) -> Self {
        let (listings, loading, annulled) = Default::default();
        Self { listings, loading, newest, most, annulled }
    }

    pub(crate) fn get_mut(&mut self, id: GameId) -> Option<&mut Listing> {
        self.listings.get_mut(&id)
    }

    pub(crate) fn get(&self, id: GameId) -> Option<&Listing> {
        self.listings.get(&id)
    }

    pub(crate) fn has_room(&self, id: GameId) -> bool {
        self.get(id).is_some_and(|game| game.has_room)
    }

    pub(crate) fn add(&mut self, listing: Listing) {
        self.newest = self.newest.max(Some(listing.id));
        self.listings.insert(listing.id, listing);
    }

    pub(crate) fn remove(&mut self, id: GameId) -> Option<Listing> {
        self.listings.remove(&id)
    }

    pub(crate) fn all_mut(&mut self) -> impl Iterator<Item = &mut Listing> {
        self.listings.values_mut()
    }

    /// The oldest first.
    pub(crate) fn unfinished(&self) -> impl DoubleEndedIterator<Item = &Listing> {
        self.listings.values().filter(|game| !game.summary.is_over())
    }

    /// The member's unfinished game that waits for them, or else their newest.
    pub(crate) fn most_pressing(&self, member: MemberId) -> Option<GameId> {
        let theirs = self.unfinished().filter(|game| game.seats.includes(member));
        theirs.max_by_key(|game| (game.waits_for(member), game.id)).map(|game| game.id)
    }

    pub(crate) fn is_loading(&self, id: GameId) -> bool {
        self.loading.contains_key(&id)
    }

    /// Starts to load a game that nobody waits for. Returns false if that has begun already.
    pub(crate) fn start_loading(&mut self, id: GameId) -> bool {
        let is_first = !self.is_loading(id);
        self.loading.entry(id).or_default();
        is_first
    }

    /// Has a visitor wait for a game that has no room. Returns whether it must now be loaded.
    pub(crate) fn wait_for(&mut self, id: GameId, visitor: VisitorId) -> Result<bool, Refusal> {
        require(Some(id) <= self.newest, Refusal::NoSuchGame(id))?;
        let is_first = !self.is_loading(id);
        // Finished games need rooms too, so there may be more rooms than games in play.
        let rooms = self.listings.values().filter(|game| game.has_room).count();
        let fits = !is_first || rooms + self.loading.len() < self.most.saturating_mul(2);
        require(fits, Refusal::TooManyOpenGames)?;
        self.loading.entry(id).or_default().push(visitor);
        Ok(is_first)
    }

    /// Returns the visitors who waited for a game to be loaded. Some may have left.
    pub(crate) fn stop_waiting(&mut self, id: GameId) -> Vec<VisitorId> {
        self.loading.remove(&id).unwrap_or_default()
    }

    /// Takes the room from each game that has stood empty since the last call, and returns those.
    pub(crate) fn close_idle_rooms(&mut self) -> Vec<GameId> {
        let mut closed = Vec::new();
        for game in self.listings.values_mut() {
            if game.has_room && game.is_idle && !game.needs_room() {
                game.has_room = false;
                closed.push(game.id);
            }
            game.is_idle = game.is_empty();
        }
        self.listings.retain(|_, game| game.has_room || !game.summary.is_over());
        closed
    }

    /// Starts to load each game that has lost a room which it needs, and returns those.
    pub(crate) fn reload_stopped(&mut self) -> Vec<GameId> {
        let stopped = self.listings.values().filter(|game| game.needs_room() && !game.has_room);
        let ids = stopped.map(|game| game.id).filter(|id| !self.loading.contains_key(id));
        let ids: Vec<GameId> = ids.collect();
        self.loading.extend(ids.iter().map(|&id| (id, Vec::new())));
        ids
    }
}
