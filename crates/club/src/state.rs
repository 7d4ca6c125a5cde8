//! All that requests are judged by and the lobby is drawn from.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use ponnuki_store::{GameId, Member, MemberId};

use crate::addresses::{Usage, address_of};
use crate::challenges::OpenChallenge;
use crate::change::Roster;
use crate::config::Config;
use crate::games::Games;
use crate::listing::Listing;
use crate::members::Members;
use crate::messages::Effect;
use crate::names::{looks, tidy_name};
use crate::refusal::{Refusal, require};
use crate::visitors::{Destination, Visitor, Visitors};

pub(crate) struct State {
    /// The time of the present step.
    pub(crate) now: Duration,
    pub(crate) config: Config,
    pub(crate) members: Members,
    pub(crate) usage: Usage,
    pub(crate) challenges: BTreeMap<u32, OpenChallenge>,
    pub(crate) games: Games,
    pub(crate) visitors: Visitors,
    is_nearly_full: bool,
}

impl State {
    pub(crate) fn new(config: Config, roster: Roster, newest_game: Option<GameId>) -> Self {
        let games = Games::new(newest_game, config.most_games);
        let (now, members, usage, challenges, visitors, is_nearly_full) = Default::default();
        let mut state =
            Self { now, config, members, usage, challenges, games, visitors, is_nearly_full };
        state.set_roster(roster);
        state
    }

    pub(crate) fn set_roster(&mut self, Roster { members, challenges, is_nearly_full }: Roster) {
        members.into_iter().for_each(|member| self.members.put(member));
        self.challenges = challenges.into_iter().map(|it| (it.id, it)).collect();
        self.is_nearly_full = is_nearly_full;
    }

    /// The member that a visitor is. A guest is none.
    pub(crate) fn member_of(&self, visitor: Visitor) -> Option<&Member> {
        self.members.get(visitor.member?).ok().filter(|member| !member.is_guest)
    }

    pub(crate) fn may_look(&self, visitor: Visitor) -> bool {
        self.config.may_look(self.member_of(visitor))
    }

    /// Whether a visitor may be where they are, or are going.
    pub(crate) fn check_visitor(&self, visitor: Visitor) -> Result<(), Refusal> {
        let known = visitor.member.and_then(|id| self.members.ever(id));
        if let Some(known) = known {
            require(!known.has_left, Refusal::NoLongerAMember)?;
            require(known.key_number == visitor.key_number, Refusal::KeyReplaced)?;
        }
        // A guest is turned away later, if the game proves not to be theirs.
        let is_guest_at_a_game = known.is_some_and(|it| it.is_guest)
            && matches!(visitor.at, Destination::Game(_) | Destination::OwnGame);
        let may_be_there = visitor.at.is_lobby() || is_guest_at_a_game || self.may_look(visitor);
        require(may_be_there, Refusal::WatchersMustBeMembers)
    }

    /// A name with its spaces tidied, if it could be taken for nobody's but its `owner`'s.
    pub(crate) fn free_name(&self, name: &str, owner: Option<MemberId>) -> Result<String, Refusal> {
        let (name, computers) = (tidy_name(name)?, looks(&self.config.computer_name));
        require(!looks(&name).iter().any(|it| computers.contains(it)), Refusal::ComputersName)?;
        let holder = self.members.named(&name).ok().filter(|it| Some(it.id) != owner);
        require(holder.is_none(), Refusal::NameTaken)?;
        require(!self.members.has_look_alike(&name, owner), Refusal::NameLooksTaken)?;
        Ok(name)
    }

    /// Whether a member or a guest may chat.
    pub(crate) fn check_speaker(&self, member: &Member) -> Result<(), Refusal> {
        require(!member.is_muted, Refusal::Muted)?;
        self.check_room_on_disk(address_of(member))
    }

    /// Whether those at an address may add something new. Games in play go on regardless.
    pub(crate) fn check_room_on_disk(&self, address: Option<IpAddr>) -> Result<(), Refusal> {
        require(!self.is_nearly_full, Refusal::NearlyFull)?;
        require(self.usage.may_store(address), Refusal::AddressStoredTooMuch)
    }

    /// What a game's room is to be told, if the club owes that game an end.
    pub(crate) fn order_to_end(&self, game: &Listing) -> Option<Effect> {
        if self.games.annulled.contains(&game.id) {
            return Some(Effect::AnnulGame(game.id));
        }
        game.verdict(&self.members, self.now).map(|it| Effect::EndGame(game.id, it.outcome))
    }

    /// A live game can be accepted only while its challenger is there to start playing.
    pub(crate) fn can_be_accepted(&self, challenge: &OpenChallenge) -> bool {
        challenge.is_slow || self.visitors.is_in_lobby(challenge.challenger)
    }

    /// The address that the limits count a challenge against.
    pub(crate) fn address_of_challenger(&self, challenge: &OpenChallenge) -> Option<IpAddr> {
        self.members.ever(challenge.challenger).and_then(address_of)
    }
}
