//! Whether the club's limits allow another member, challenge or game.

use std::net::IpAddr;

use ponnuki_store::{Member, MemberId};

use crate::addresses::{address_of, limited};
use crate::challenges::OpenChallenge;
use crate::config::*;
use crate::listing::Listing;
use crate::refusal::{Refusal, require};
use crate::state::State;

/// A player of a game that is about to begin. A guest has no number yet.
#[derive(Clone, Copy)]
pub(crate) struct NewPlayer {
    pub(crate) member: Option<MemberId>,
    pub(crate) address: Option<IpAddr>,
}

impl From<&Member> for NewPlayer {
    fn from(member: &Member) -> Self {
        Self { member: Some(member.id), address: address_of(member) }
    }
}

pub(crate) fn check_enrolment(state: &State, address: IpAddr) -> Result<(), Refusal> {
    require(state.members.len() < MOST_MEMBERS, Refusal::TooManyMembers)?;
    require(state.usage.may_enrol(address), Refusal::TooManyEnrolments)?;
    let neighbours = state.members.joined_from(address);
    require(neighbours < MOST_MEMBERS_AN_ADDRESS, Refusal::AddressHasItsShare)?;
    state.check_room_on_disk(limited(address))
}

pub(crate) fn check_challenge(state: &State, you: &Member) -> Result<(), Refusal> {
    let count = |wanted: &dyn Fn(&OpenChallenge) -> bool| {
        state.challenges.values().filter(|it| wanted(it)).count()
    };
    let yours = count(&|it| it.challenger == you.id);
    require(yours < MOST_CHALLENGES_A_MEMBER, Refusal::TooManyOwnChallenges)?;
    if let address @ Some(_) = address_of(you) {
        let neighbours = count(&|it| state.address_of_challenger(it) == address);
        require(neighbours < MOST_CHALLENGES_AN_ADDRESS, Refusal::AddressHasItsShare)?;
    }
    require(state.challenges.len() < MOST_CHALLENGES, Refusal::TooManyChallenges)?;
    state.check_room_on_disk(address_of(you))
}

/// With no player `away`, it is a game with the computer.
pub(crate) fn check_game(
    state: &State,
    home: NewPlayer,
    away: Option<NewPlayer>,
) -> Result<(), Refusal> {
    let count = |wanted: &dyn Fn(&Listing) -> bool| {
        state.games.unfinished().filter(|game| wanted(game)).count()
    };
    let most = state.config.most_games;
    require(count(&|game| game.has_room) < most, Refusal::ClubFull { most })?;
    for NewPlayer { member, address } in [home].into_iter().chain(away) {
        let theirs = member.map_or(0, |member| count(&|game| game.seats.includes(member)));
        require(theirs < MOST_GAMES_A_MEMBER, Refusal::TooManyOwnGames)?;
        let neighbours = address.map_or(0, |_| count(&|game| game.addresses.contains(&address)));
        require(neighbours < state.config.most_games_an_address(), Refusal::AddressHasItsShare)?;
        state.check_room_on_disk(address)?;
    }
    if away.is_none() {
        let count = |wanted: &dyn Fn(&Listing) -> bool| {
            count(&|game| game.seats.away.is_none() && wanted(game))
        };
        let theirs = count(&|game| Some(game.seats.home) == home.member);
        require(theirs < MOST_COMPUTER_GAMES_A_MEMBER, Refusal::TooManyOwnComputerGames)?;
        let is_neighbours =
            |game: &Listing| home.address.is_some() && game.addresses[0] == home.address;
        let neighbours = count(&|game| game.has_room && is_neighbours(game));
        require(neighbours < MOST_COMPUTER_GAMES_AN_ADDRESS, Refusal::AddressHasItsShare)?;
        require(count(&|game| game.has_room) < MOST_COMPUTER_GAMES, Refusal::TooManyComputerGames)?;
    }
    Ok(())
}
