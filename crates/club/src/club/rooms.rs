//! Rooms open, report and stop, and are told to end their games.

use ponnuki_store::{GameId, Member};
use ponnuki_table::{Outcome, Phase, Table};
use ponnuki_wire::lobby::LobbyUpdate;
use ponnuki_words::club as words;

use super::machine::Club;
use crate::game::{Game, Summary};
use crate::listing::Listing;
use crate::messages::Effect;
use crate::ratings::RatingChanges;
use crate::refusal::Refusal;
use crate::visitors::Destination;

impl Club {
    pub(super) fn loaded(&mut self, id: GameId, game: Result<Box<Game>, Refusal>) {
        let mut waiting = self.state.games.stop_waiting(id);
        waiting.retain(|&visitor| self.state.visitors.get(visitor).is_some());
        let listed = game.map(|game| self.list(game, !waiting.is_empty()));
        for visitor in waiting {
            let seated = listed.clone().and_then(|()| self.seat(visitor, id));
            seated.unwrap_or_else(|why| self.turn_away(visitor, why));
        }
    }

    pub(super) fn arranged(&mut self, game: Box<Game>) {
        // Somebody may have asked for it by its number already.
        if self.state.games.get(game.id).is_none() && !self.state.games.is_loading(game.id) {
            self.list(game.clone(), true);
        }
        // A player may still be at the board of their last round.
        let sockets = game.seats.members().flat_map(|member| self.state.visitors.of(member));
        self.effects.extend(sockets.map(|id| Effect::Show(id, LobbyUpdate::Started(game.id.0))));
    }

    /// Lists a game, and gives it a room if it `is_wanted`, if its clock needs one, or if it must end.
    pub(super) fn list(&mut self, mut game: Box<Game>, is_wanted: bool) {
        let (id, state) = (game.id, &mut self.state);
        let mut listing = Listing::new(&game, &state.members, state.now);
        let before = state.games.remove(id);
        listing.asked_end = before.and_then(|before| before.verdict(&state.members, state.now));
        if listing.summary.outcome == Some(Outcome::Drawn) {
            self.needs_check |= state.games.annulled.remove(&id);
        } else if game.is_annulled {
            state.games.annulled.insert(id);
        }
        let order = state.order_to_end(&listing);
        listing.has_room = is_wanted || listing.needs_room() || order.is_some();
        game.waits_for_both = listing.has_guest;
        self.effects.extend(listing.has_room.then_some(Effect::OpenRoom(game)));
        self.effects.extend(order);
        state.games.add(listing);
        self.lobby.changed();
    }

    pub(super) fn played(&mut self, id: GameId, summary: Summary) {
        let state = &mut self.state;
        if summary.is_over() {
            self.endings.confirm(id, &mut state.members);
            if summary.outcome == Some(Outcome::Drawn) {
                state.games.annulled.remove(&id);
            }
            self.needs_check |= !self.unanswered.is_empty();
        }
        let Some(game) = state.games.get_mut(id) else { return };
        for (address, bytes) in game.addresses.into_iter().zip(summary.bytes) {
            self.needs_check |=
                address.is_some_and(|it| state.usage.add_stored(it, bytes, state.now));
        }
        if summary.outcome != game.summary.outcome {
            self.lobby.finished_games_changed();
            if summary.is_rated {
                self.lobby.ladder_changed();
            }
        }
        let is_resumed = (game.summary.phase, summary.phase) == (Phase::Counting, Phase::Playing);
        game.update(summary, state.now);
        self.lobby.game_changed();
        // A player who accepted the count may have gone back to the lobby, thinking it was over.
        if is_resumed && !game.summary.is_slow {
            for member in game.absent_players() {
                self.show_member(member, &LobbyUpdate::Started(id.0));
            }
        }
    }

    pub(super) fn ending(&mut self, id: GameId, table: Box<Table>) {
        let state = &self.state;
        let Some(game) = state.games.get(id) else {
            return self.effects.push(Effect::StoreEnding(id, RatingChanges::default()));
        };
        let verdict = game.verdict(&state.members, state.now);
        let remark = match state.games.annulled.contains(&id) {
            true => Some(words::annulled_by_organiser()),
            false => verdict.filter(|it| Some(it.outcome) == table.outcome()).map(|it| it.remark),
        };
        self.endings.add(id, game.seats, table, remark);
    }

    /// Tells the room of each game that the club owes an end, and says whether there are any.
    pub(super) fn end_games(&mut self) -> bool {
        let state = &self.state;
        let owed = state.games.unfinished().filter(|game| state.order_to_end(game).is_some());
        let mut ids = state.games.annulled.clone();
        ids.extend(owed.map(|game| game.id));
        for &id in &ids {
            if let Some(game) = self.state.games.get(id).filter(|game| game.has_room) {
                self.effects.extend(self.state.order_to_end(game));
            } else if self.state.games.start_loading(id) {
                self.effects.push(Effect::LoadGame(id));
            }
        }
        !ids.is_empty()
    }

    /// Gives a member their new name in the games that are listed. The database has the others.
    pub(super) fn rename_in_games(&mut self, member: &Member) {
        for game in self.state.games.all_mut().filter(|game| game.seats.includes(member.id)) {
            let place = game.seats.place_of(Some(member.id));
            game.summary.player_at(place).name.clone_from(&member.name);
            let rename = || Effect::RenamePlayer(game.id, place, member.name.clone());
            self.effects.extend(game.has_room.then(rename));
        }
    }

    /// The game is loaded again when a visitor returns, or at the next sweep if it has a clock.
    pub(super) fn room_stopped(&mut self, id: GameId) {
        self.endings.cancel(id);
        let Some(game) = self.state.games.get_mut(id).filter(|game| game.has_room) else { return };
        game.has_room = false;
        for visitor in game.unseat_all().into_keys() {
            self.forget(visitor);
        }
        self.effects.push(Effect::CloseRoom(id));
    }

    /// Hands the room of the `last` game, with everyone in it, to the rematch.
    pub(super) fn continue_in_room(&mut self, last: GameId, game: Box<Game>) {
        let Some(mut last_listing) = self.state.games.remove(last).filter(|it| it.has_room) else {
            self.effects.push(Effect::Rematch(last, Err(Refusal::RoomClosed)));
            return self.list(game, false);
        };
        let mut listing = Listing::new(&game, &self.state.members, self.state.now);
        listing.has_room = true;
        for (id, place) in last_listing.unseat_all() {
            // They all had a place at the last game, so there is one at this.
            _ = listing.seat(id, place);
            self.state.visitors.update(id, |visitor| visitor.at = Destination::Game(game.id));
        }
        self.state.games.add(listing);
        self.effects.push(Effect::Rematch(last, Ok(game)));
    }
}
