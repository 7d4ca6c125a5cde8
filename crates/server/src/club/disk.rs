//! Does what a club asks of its database. Every function here waits for the disk.

use ponnuki_club::{Change, Game, OpenChallenge, Query, Refusal, Roster, Stored, member_view};
use ponnuki_store::{ClubStore, EnrolError, FinishedGame, GameId, Member, MemberId, StoreError};
use ponnuki_wire::lobby::{LobbyUpdate, PastGame};
use ponnuki_words::Message;

use crate::error::ServeError;
use crate::keys;

/// Logs a failure with its cause, and returns what a visitor may be told of it.
pub(super) fn logged(error: StoreError) -> Refusal {
    tracing::error!("{error}");
    Refusal::from(&error)
}

pub(super) fn store_change(store: &ClubStore, change: Change) -> Result<Stored, Refusal> {
    let new_key = || keys::new_key().map_err(|_| Refusal::NoRandomness);
    Ok(match change {
        Change::Enrol { name, rating, invitation, address } => {
            let (key, invitation) = (new_key()?, invitation.as_deref().map(keys::hash));
            let member = match store.enrol(&name, keys::hash(&key), rating, invitation) {
                Ok(member) => member,
                Err(EnrolError::NameTaken) => return Err(Refusal::NameTaken),
                Err(EnrolError::Store(error)) => return Err(logged(error)),
                Err(_) => return Err(Refusal::InvitationUsed),
            };
            tracing::info!(member = member.id.0, name, %address, "a member joined");
            Stored::Enrolled { member, key }
        }
        Change::ReplaceKey(member) => {
            let key = new_key()?;
            store.set_key(member, keys::hash(&key)).map_err(logged)?;
            Stored::KeyReplaced { member, key }
        }
        Change::SetContact(member, text) => {
            store.set_contact(member, text.clone()).map_err(logged)?;
            Stored::ContactSet(member, text)
        }
        Change::Invite { inviter, most } => {
            let key = new_key()?;
            let is_added = store.invite(keys::hash(&key), Some(inviter), most).map_err(logged)?;
            is_added.then_some(Stored::Invited { key }).ok_or(Refusal::TooManyInvitations)?
        }
        Change::AddChallenge { challenger, opponent, terms } => {
            let id = store.add_challenge(challenger, opponent, terms.clone()).map_err(logged)?;
            Stored::ChallengeAdded(OpenChallenge::new(id, challenger, opponent, terms))
        }
        Change::RemoveChallenge(id) => {
            store.remove_challenge(id).map_err(logged)?;
            Stored::ChallengeRemoved(id)
        }
        Change::BeginGame { seats, settings, challenge } => {
            let id = store.begin_game(&settings, (seats.home, seats.away), challenge);
            let id = id.map_err(logged)?.ok_or(Refusal::ChallengeGone)?;
            let (home, away) = (seats.home.0, seats.away.map(|away| away.0));
            tracing::info!(game = id.0, home, away, "a game began");
            Stored::GameBegun { game: Box::new(Game::new(id, seats, *settings)), challenge }
        }
        Change::ReadRoster => Stored::Roster(roster(store).map_err(logged)?),
        Change::Logged { change, organiser, act } => {
            let stored = store_change(store, *change)?;
            // The change stands even if its line can't be stored, so the club must hear of it.
            _ = log_act(store, organiser, &act).map_err(logged);
            stored
        }
    })
}

/// Writes what an organiser did to the program's log, and to the club's.
fn log_act(store: &ClubStore, organiser: Option<String>, act: &Message) -> Result<(), StoreError> {
    tracing::info!(organiser, act = act.to_string(), "an organiser acted");
    store.log_act(organiser, act.to_string())
}

pub(super) fn roster(store: &ClubStore) -> Result<Roster, StoreError> {
    let challenges = store.challenges()?.into_iter().map(OpenChallenge::from).collect();
    Ok(Roster { members: store.ladder()?, challenges })
}

pub(super) fn load(store: &ClubStore, id: GameId) -> Result<Box<Game>, Refusal> {
    Ok(Box::new(store.game(id).map_err(logged)?.ok_or(Refusal::NoSuchGame(id))?.into()))
}

pub(super) fn answer(store: &ClubStore, query: Query) -> Result<LobbyUpdate, StoreError> {
    Ok(match query {
        Query::Ladder { viewer } => {
            let view = |member| member_view(member, viewer.as_ref());
            LobbyUpdate::Ladder(store.ladder()?.iter().map(view).collect())
        }
        Query::Directory => LobbyUpdate::Directory(store.directory()?),
        Query::FinishedGames { of, before, most } => {
            let games = store.finished_games(of, before, most)?;
            LobbyUpdate::Games(games.into_iter().map(past_game).collect())
        }
    })
}

fn past_game(FinishedGame { id, date, size, players, result, .. }: FinishedGame) -> PastGame {
    PastGame { id: id.0, date, size, black: players.black, white: players.white, result }
}

/// Keys are looked up in the database each time, because `ponnuki serve key` may replace one while
/// the club runs.
pub(super) fn member_with_key(store: &ClubStore, key: &str) -> Result<Member, Refusal> {
    store.member_with_key(keys::hash(key)).map_err(logged)?.ok_or(Refusal::UnknownKey)
}

/// Stores a new invitation, and returns what follows the club's link to make it.
///
/// # Errors
///
/// If it can't be stored.
pub fn invitation(store: &ClubStore) -> Result<String, ServeError> {
    let key = keys::new_key()?;
    store.invite(keys::hash(&key), None, u32::MAX)?;
    Ok(format!("#invite={key}"))
}

/// Stores a link that makes one organiser, and returns what follows the club's link to make it.
///
/// # Errors
///
/// If it can't be stored.
pub fn organiser_invitation(store: &ClubStore) -> Result<String, ServeError> {
    let key = keys::new_key()?;
    store.invite_organiser(keys::hash(&key))?;
    Ok(format!("#organiser={key}"))
}

/// Gives a member a new key in place of the old, and returns it.
///
/// # Errors
///
/// If it can't be stored.
pub fn new_member_key(store: &ClubStore, member: MemberId) -> Result<String, ServeError> {
    let key = keys::new_key()?;
    store.set_key(member, keys::hash(&key))?;
    Ok(key)
}
