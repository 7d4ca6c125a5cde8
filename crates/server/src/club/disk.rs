//! Stores what a club asks to have stored. Every function here waits for the disk.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use ponnuki_club::{Change, Game, OpenChallenge, Refusal, Roster, Seats, Stored};
use ponnuki_store::{ClubStore, EnrolError, GameId, Member, MemberId, StoreError};
use ponnuki_words::Message;

use super::failure::logged;
use super::{classes, tournaments};
use crate::error::ServeError;
use crate::keys;

fn refusal_of(error: EnrolError) -> Refusal {
    match error {
        EnrolError::NameTaken => Refusal::NameTaken,
        EnrolError::Store(error) => logged(error),
        _ => Refusal::InvitationUsed,
    }
}

/// A club's database, with what is needed to read its [`Roster`].
pub(super) struct Disk {
    store: Arc<ClubStore>,
    most_bytes: u64,
    /// What [`ClubStore::outside_writes`] gave when the members were last read.
    members_read_at: AtomicU32,
}

impl Disk {
    /// Limits the database's size, and reads the whole roster.
    pub(super) fn open(
        store: Arc<ClubStore>,
        most_bytes: u64,
    ) -> Result<(Self, Roster), StoreError> {
        store.limit_size(most_bytes)?;
        let disk = Self { members_read_at: store.outside_writes()?.into(), store, most_bytes };
        let roster = disk.roster_with(disk.store.everyone()?)?;
        Ok((disk, roster))
    }

    /// There may be thousands of members, so they are read only if another program has written.
    fn roster(&self) -> Result<Roster, StoreError> {
        let writes = self.store.outside_writes()?;
        let is_known = writes == self.members_read_at.load(Ordering::Relaxed);
        let roster =
            self.roster_with(if is_known { Vec::new() } else { self.store.everyone()? })?;
        self.members_read_at.store(writes, Ordering::Relaxed);
        Ok(roster)
    }

    fn roster_with(&self, members: Vec<Member>) -> Result<Roster, StoreError> {
        let challenges = self.store.challenges()?.into_iter().map(OpenChallenge::from).collect();
        let is_nearly_full = self.store.size()? > self.most_bytes / 10 * 9;
        Ok(Roster { members, challenges, is_nearly_full })
    }

    pub(super) fn store_change(&self, change: Change) -> Result<Stored, Refusal> {
        let store = &*self.store;
        let new_key = || keys::new_key().map_err(|_| Refusal::NoRandomness);
        Ok(match change {
            Change::Enrol { name, rating, invitation, address } => {
                let (key, invitation) = (new_key()?, invitation.as_deref().map(keys::hash));
                let member =
                    store.enrol_from(Some(address), &name, keys::hash(&key), rating, invitation);
                let member = member.map_err(refusal_of)?;
                tracing::info!(member = member.id.0, name, %address, "a member joined");
                if member.is_organiser {
                    _ = log_act(store, Some(name), &ponnuki_words::organisers::became_organiser());
                }
                Stored::Enrolled { member, key }
            }
            Change::ReplaceKey { member, key_number } => {
                let key = new_key()?;
                let replaced = store.replace_key(member, keys::hash(&key), Some(key_number));
                let key_number = replaced.map_err(logged)?.ok_or(Refusal::KeyReplaced)?;
                Stored::KeyReplaced { member, key, key_number }
            }
            Change::EditMember(member, edit) => {
                Stored::MemberChanged(store.edit_member(member, edit).map_err(refusal_of)?)
            }
            Change::BecomeOrganiser { member, key } => {
                let member = store.accept_organiser_invitation(keys::hash(&key), member);
                Stored::MemberChanged(member.map_err(logged)?.ok_or(Refusal::InvitationUsed)?)
            }
            Change::SetContact(member, text) => {
                store.set_contact(member, text.clone()).map_err(logged)?;
                Stored::ContactSet(member, text)
            }
            Change::Invite { inviter, most } => {
                let key = new_key()?;
                let is_added =
                    store.invite(keys::hash(&key), Some(inviter), most).map_err(logged)?;
                is_added.then_some(Stored::Invited { key }).ok_or(Refusal::TooManyInvitations)?
            }
            Change::WithdrawInvitations(id) => {
                let is_one = id.is_some();
                match store.withdraw_invitations(id).map_err(logged)? {
                    0 if is_one => return Err(Refusal::NoSuchInvitation),
                    _ => Stored::InvitationsWithdrawn,
                }
            }
            Change::SetSettings(settings) => {
                store.set_settings(settings.clone()).map_err(logged)?;
                Stored::SettingsSet(settings)
            }
            Change::AddChallenge { challenger, opponent, terms } => {
                let id =
                    store.add_challenge(challenger, opponent, terms.clone()).map_err(logged)?;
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
            Change::OpenTable { host, settings, events, address } => {
                let secrets = [new_key()?, new_key()?];
                let hashes = secrets.each_ref().map(|key| keys::hash(key));
                let start = ((*settings).clone(), events.clone());
                let (id, [home, away]) =
                    store.open_guest_table(start, host, hashes, address).map_err(logged)?;
                tracing::info!(game = id.0, %address, "a table was opened for a guest");
                let mut game =
                    Game::new(id, Seats { home: home.id, away: Some(away.id) }, *settings);
                game.events = events;
                let [host_key, guest_key] = secrets;
                let host_key = host.is_none().then_some(host_key);
                Stored::TableOpened {
                    game: Box::new(game),
                    players: vec![home, away],
                    host_key,
                    guest_key,
                }
            }
            Change::EndGame { game, outcome, remark } => {
                Stored::GameToEnd { game, outcome, remark }
            }
            Change::Annul(game) => {
                let rated = store.annul_game(game).map_err(logged)?;
                Stored::GameAnnulled { game, rated: rated.ok_or(Refusal::CannotAnnul(game))? }
            }
            Change::RealGame { seats, settings, outcome, rated } => {
                let id = store.add_real_game(
                    (seats.home, seats.away),
                    *settings,
                    outcome,
                    rated.clone(),
                );
                Stored::RealGame { game: load(store, id.map_err(logged)?)?, rated }
            }
            Change::AddTournament(format) => tournaments::add(store, *format)?,
            Change::Tournament { id, actor, act } => tournaments::change(store, id, &actor, &act)?,
            Change::Class(change) => classes::change(store, change)?,
            Change::ReadRoster => Stored::Roster(self.roster().map_err(logged)?),
            Change::Logged { change, organiser, act } => {
                let stored = self.store_change(*change)?;
                // The change stands even if its line can't be stored, so the club must hear of it.
                _ = log_act(store, organiser, &act).map_err(logged);
                stored
            }
        })
    }
}

/// Writes what an organiser did to the program's log, and to the club's.
pub(super) fn log_act(
    store: &ClubStore,
    organiser: Option<String>,
    act: &Message,
) -> Result<(), StoreError> {
    tracing::info!(organiser, act = act.to_string(), "an organiser acted");
    store.log_act(organiser, act)
}

pub(super) fn load(store: &ClubStore, id: GameId) -> Result<Box<Game>, Refusal> {
    Ok(Box::new(store.game(id).map_err(logged)?.ok_or(Refusal::NoSuchGame(id))?.into()))
}

/// Keys are looked up in the database each time, because another program may replace one while the
/// club runs.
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
    log_act(store, None, &ponnuki_words::organisers::made_organiser_link())?;
    Ok(format!("#organiser={key}"))
}

/// The id of the invitation that a link holds. Text that is no link is taken to be an id already.
pub fn invitation_id(text: &str) -> String {
    match text.rsplit_once('=') {
        Some((_, key)) => ponnuki_store::Invitation::id_of(keys::hash(key)),
        None => text.to_owned(),
    }
}

/// Gives a member a new key in place of the old, and returns it. A club that is running closes the
/// old key's sockets within ten seconds, or at once after [`give_order`](crate::give_order).
///
/// # Errors
///
/// If it can't be stored.
pub fn new_member_key(store: &ClubStore, member: MemberId) -> Result<String, ServeError> {
    let key = keys::new_key()?;
    store.set_key(member, keys::hash(&key))?;
    // The old key has gone, so the new one must be returned even if this fails.
    let act = store.member(member).map(|it| ponnuki_words::organisers::replaced_key(it.name));
    _ = act.and_then(|act| log_act(store, None, &act));
    Ok(key)
}
