//! Visitors come and go.

use std::net::IpAddr;

use ponnuki_store::{GameId, Member, MemberId};
use ponnuki_wire::Place;
use ponnuki_wire::lobby::LobbyUpdate;

use super::machine::Club;
use crate::addresses::limited;
use crate::config::{MOST_SOCKETS_A_MEMBER, MOST_SOCKETS_AN_ADDRESS};
use crate::messages::Effect;
use crate::refusal::{Refusal, require};
use crate::visitors::{Destination, Visitor, VisitorId};

impl Club {
    pub(super) fn arrive(
        &mut self,
        id: VisitorId,
        member: Option<Member>,
        address: IpAddr,
        at: Destination,
    ) {
        let visitor = Visitor {
            member: member.as_ref().map(|it| it.id),
            key_number: member.as_ref().map_or(0, |it| it.key_number),
            address,
            at,
            is_muted: false,
        };
        // Another program may have enrolled them, or replaced their key, since the roster was read.
        if let Some(member) = member {
            match self.state.members.get_mut(member.id) {
                None => self.state.members.put(member),
                Some(known) if known.key_number < member.key_number => {
                    (known.key_number, self.needs_check) = (member.key_number, true);
                }
                Some(_) => {}
            }
        }
        self.admit(id, visitor).unwrap_or_else(|why| self.turn_away(id, why));
    }

    fn admit(&mut self, id: VisitorId, visitor: Visitor) -> Result<(), Refusal> {
        let state = &mut self.state;
        let sockets = visitor.member.map_or(0, |member| state.visitors.of(member).count());
        require(sockets < MOST_SOCKETS_A_MEMBER, Refusal::TooManySockets)?;
        let sockets = limited(visitor.address).map_or(0, |it| state.visitors.count_from(it));
        require(sockets < MOST_SOCKETS_AN_ADDRESS, Refusal::AddressHasTooManySockets)?;
        state.check_visitor(visitor)?;
        let is_guest = visitor.member.is_some() && state.member_of(visitor).is_none();
        let own_game = || state.games.most_pressing(visitor.member?);
        let game = match (visitor.at, visitor.member) {
            (Destination::Lobby | Destination::LobbyChanges | Destination::Class, _) => {
                self.enter(id, visitor);
                return Ok(());
            }
            // A guest's link names their first game, and must lead to its rematch too.
            (Destination::Game(game), _) if is_guest => own_game().unwrap_or(game),
            (Destination::Game(game), _) => game,
            (Destination::OwnGame, None) => return Err(Refusal::NoGameNamed),
            (Destination::OwnGame, Some(_)) => own_game().ok_or(Refusal::NoGameInPlay)?,
        };
        state.visitors.add(id, Visitor { at: Destination::Game(game), ..visitor });
        if state.games.has_room(game) {
            return self.seat(id, game);
        }
        if state.games.wait_for(game, id)? {
            self.effects.push(Effect::LoadGame(game));
        }
        Ok(())
    }

    /// Lets a visitor in who needs no room.
    fn enter(&mut self, id: VisitorId, visitor: Visitor) {
        self.state.visitors.add(id, visitor);
        if visitor.at.is_lobby() {
            self.effects.extend(self.lobby.first_view(&self.state, id));
            self.lobby.changed();
            let declined = visitor.member.and_then(|member| self.declined.remove(&member));
            let tell = |who| Effect::Show(id, LobbyUpdate::Declined(who));
            self.effects.extend(declined.into_iter().flatten().map(tell));
        } else {
            self.update_muting(id, visitor);
        }
        self.effects.push(Effect::EnterLobby(id));
    }

    pub(super) fn seat(&mut self, id: VisitorId, game: GameId) -> Result<(), Refusal> {
        let visitor = self.state.visitors.get(id).ok_or(Refusal::RoomClosed)?;
        let may_look = self.state.may_look(visitor);
        let listing = self.state.games.get_mut(game).ok_or(Refusal::RoomClosed)?;
        let place = listing.seats.place_of(visitor.member);
        require(may_look || place != Place::Watcher, Refusal::WatchersMustBeMembers)?;
        listing.seat(id, place)?;
        self.update_muting(id, visitor);
        self.effects.push(Effect::Seat(id, game, place));
        self.lobby.game_changed();
        Ok(())
    }

    /// Puts out each visitor who may no longer be there, and mutes those who may no longer chat.
    pub(super) fn check_visitors(&mut self) {
        for (id, visitor) in self.state.visitors.all().collect::<Vec<_>>() {
            match self.state.check_visitor(visitor) {
                Ok(()) if !visitor.at.is_lobby() => self.update_muting(id, visitor),
                Ok(()) => {}
                Err(why) => self.turn_away(id, why),
            }
        }
    }

    fn update_muting(&mut self, id: VisitorId, visitor: Visitor) {
        let member = visitor.member.and_then(|member| self.state.members.ever(member));
        let why = member.and_then(|member| self.state.check_speaker(member).err());
        if why.is_some() != visitor.is_muted {
            self.state.visitors.update(id, |visitor| visitor.is_muted = why.is_some());
            self.effects.push(Effect::Mute(id, why));
        }
    }

    pub(super) fn turn_away(&mut self, id: VisitorId, why: Refusal) {
        // Someone who has asked to leave is told that it is done.
        if self.unanswered.extract_if(.., |(job, _)| job.visitor() == Some(id)).count() > 0 {
            self.effects.push(Effect::Answer(id, Ok(())));
        }
        self.forget(id);
        self.effects.push(Effect::TurnAway(id, why));
    }

    pub(super) fn forget(&mut self, id: VisitorId) {
        match self.state.visitors.remove(id).map(|visitor| visitor.at) {
            Some(Destination::Game(game)) => {
                self.state.games.get_mut(game).into_iter().for_each(|game| game.unseat(id));
                self.lobby.game_changed();
            }
            Some(at) if at.is_lobby() => {
                self.lobby.forget(id);
                self.lobby.changed();
            }
            _ => {}
        }
    }

    /// Sends an update to every visitor in the lobby who may look.
    pub(super) fn announce(&mut self, update: &LobbyUpdate) {
        let readers = self.state.visitors.in_lobby().filter(|it| self.state.may_look(it.1));
        self.effects.extend(readers.map(|(id, _)| Effect::Show(id, update.clone())));
    }

    /// Sends an update to a member's pages in the lobby, and says whether they have any.
    pub(super) fn show_member(&mut self, member: MemberId, update: &LobbyUpdate) -> bool {
        let show = |visitor| Effect::Show(visitor, update.clone());
        self.effects.extend(self.state.visitors.in_lobby_of(member).map(show));
        self.state.visitors.is_in_lobby(member)
    }
}
