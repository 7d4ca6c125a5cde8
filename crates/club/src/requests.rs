//! Judges what is asked of a club. Nothing here changes anything.

use ponnuki_engine::Level;
use ponnuki_store::{GameId, Member, MemberId, Terms};
use ponnuki_table::{Rank, Rating, Settings, Table};
use ponnuki_wire::lobby::LobbyInput;
use ponnuki_words::safe_line;

use crate::challenges::{OpenChallenge, terms_of};
use crate::change::Change;
use crate::config::{
    LONGEST_CONTACT, MOST_CHALLENGES, MOST_CHALLENGES_A_MEMBER, MOST_INVITATIONS_A_MEMBER,
    MOST_MEMBERS,
};
use crate::game::Seats;
use crate::members::tidy_name;
use crate::messages::Query;
use crate::pairing;
use crate::refusal::{Refusal, require};
use crate::state::State;
use crate::visitors::Visitor;

const GAMES_A_PAGE: u32 = 50;

/// What an acceptable request calls for.
pub(crate) enum Decision {
    Query(Query),
    Change(Change),
}

pub(crate) fn decide(
    state: &State,
    visitor: Visitor,
    request: &LobbyInput,
) -> Result<Decision, Refusal> {
    let viewer = state.member_of(visitor);
    let you = || viewer.ok_or(Refusal::NotAMember);
    let query = |query| Ok(Decision::Query(query));
    let change = match request {
        LobbyInput::Join { name, rank, invitation, organiser } => {
            let invitation = invitation.as_deref().filter(|_| state.config.invite_only);
            join(state, visitor, name, rank.as_deref(), organiser.as_deref().or(invitation))?
        }
        _ if !state.may_look(visitor) => return Err(Refusal::MembersOnly),

        LobbyInput::Ladder => return query(Query::Ladder { viewer: viewer.cloned() }),
        LobbyInput::Directory => return query(Query::Directory),
        LobbyInput::Games { member, before } => {
            let (of, before) = (id_of(state, member.as_deref())?, before.map(GameId));
            return query(Query::FinishedGames { of, before, most: GAMES_A_PAGE });
        }

        LobbyInput::Contact { text } => set_contact(you()?, text)?,
        LobbyInput::NewKey => Change::ReplaceKey(you()?.id),
        LobbyInput::Invite => {
            Change::Invite { inviter: you()?.id, most: MOST_INVITATIONS_A_MEMBER }
        }
        LobbyInput::Challenge { terms, opponent } => {
            challenge(state, you()?, terms_of(terms)?, opponent.as_deref())?
        }
        LobbyInput::Withdraw { challenge } => withdraw(you()?, open(state, *challenge)?)?,
        LobbyInput::Accept { challenge } => accept(state, you()?, open(state, *challenge)?)?,
        LobbyInput::PlayComputer { terms, level } => {
            play_computer(state, you()?, &terms_of(terms)?, level)?
        }
    };
    Ok(Decision::Change(change))
}

/// The next game for the players of `game`, which ended as `last`.
pub(crate) fn rematch(state: &State, game: GameId, last: &Table) -> Result<Change, Refusal> {
    let seats =
        state.games.get(game).filter(|game| game.has_room).ok_or(Refusal::RoomClosed)?.seats;
    let away = seats.away.map(|away| state.members.get(away)).transpose()?;
    begin_game(state, seats, pairing::rematch(last, state.members.get(seats.home)?, away), None)
}

fn id_of(state: &State, name: Option<&str>) -> Result<Option<MemberId>, Refusal> {
    name.map(|name| state.members.named(name).map(|member| member.id)).transpose()
}

fn open(state: &State, challenge: u32) -> Result<&OpenChallenge, Refusal> {
    state.challenges.get(&challenge).ok_or(Refusal::ChallengeGone)
}

/// The database checks that the name is free, once the attempt has counted against the address.
fn join(
    state: &State,
    visitor: Visitor,
    name: &str,
    rank: Option<&str>,
    invitation: Option<&str>,
) -> Result<Change, Refusal> {
    if let Some(member) = state.member_of(visitor) {
        return Err(Refusal::AlreadyAMember { name: member.name.clone() });
    }
    let (config, name) = (&state.config, tidy_name(name)?);
    let is_computers = Member::folded_name(&name) == Member::folded_name(&config.computer_name);
    require(!is_computers, Refusal::ComputersName)?;
    let rank: Rank = rank.map(str::parse).transpose()?.unwrap_or_default();
    let invitation = invitation.map(str::to_owned);
    require(!config.invite_only || invitation.is_some(), Refusal::InvitationNeeded)?;
    require(state.members.len() < MOST_MEMBERS, Refusal::TooManyMembers)?;
    require(state.enrolments.allows(visitor.address), Refusal::TooManyEnrolments)?;
    Ok(Change::Enrol { name, rating: Rating::of(rank), invitation, address: visitor.address })
}

fn set_contact(you: &Member, text: &str) -> Result<Change, Refusal> {
    let text = safe_line(text.trim());
    require(text.chars().count() <= LONGEST_CONTACT, Refusal::ContactTooLong)?;
    Ok(Change::SetContact(you.id, text))
}

fn challenge(
    state: &State,
    you: &Member,
    terms: Terms,
    opponent: Option<&str>,
) -> Result<Change, Refusal> {
    pairing::check(&terms)?;
    let opponent = id_of(state, opponent)?;
    require(opponent != Some(you.id), Refusal::OwnChallenge)?;
    let yours = state.challenges.values().filter(|it| it.challenger == you.id).count();
    require(yours < MOST_CHALLENGES_A_MEMBER, Refusal::TooManyOwnChallenges)?;
    require(state.challenges.len() < MOST_CHALLENGES, Refusal::TooManyChallenges)?;
    Ok(Change::AddChallenge { challenger: you.id, opponent, terms })
}

/// The member who is challenged declines in the same way.
fn withdraw(you: &Member, challenge: &OpenChallenge) -> Result<Change, Refusal> {
    require(challenge.concerns(you.id), Refusal::ChallengeNotYours)?;
    Ok(Change::RemoveChallenge(challenge.id))
}

fn accept(state: &State, you: &Member, challenge: &OpenChallenge) -> Result<Change, Refusal> {
    let challenger = state.members.get(challenge.challenger)?;
    require(challenger.id != you.id, Refusal::OwnChallenge)?;
    require(challenge.opponent.is_none_or(|it| it == you.id), Refusal::ChallengeForAnother)?;
    let has_left = Refusal::ChallengerLeft { name: challenger.name.clone() };
    require(state.can_be_accepted(challenge), has_left)?;
    let seats = Seats { home: challenger.id, away: Some(you.id) };
    let settings = pairing::between(&challenge.terms, challenger, you)?;
    begin_game(state, seats, settings, Some(challenge.id))
}

fn play_computer(
    state: &State,
    you: &Member,
    terms: &Terms,
    level: &str,
) -> Result<Change, Refusal> {
    let level: Level = level.parse().map_err(|_| Refusal::UnknownLevel)?;
    let settings = pairing::against_computer(terms, you, level, &state.config.computer_name)?;
    begin_game(state, Seats { home: you.id, away: None }, settings, None)
}

fn begin_game(
    state: &State,
    seats: Seats,
    settings: Settings,
    challenge: Option<u32>,
) -> Result<Change, Refusal> {
    state.games.check_limits(seats)?;
    Ok(Change::BeginGame { seats, settings: Box::new(settings), challenge })
}
