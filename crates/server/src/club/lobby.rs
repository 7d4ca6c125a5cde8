//! What a visitor to the lobby may do.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use ponnuki_records::safe_line;
use ponnuki_room::Update;
use ponnuki_store::{Challenge, EnrolError, GameId, Member, MemberId, StoreError, Terms};
use ponnuki_table::{Rank, Rating};

use super::messages::{LobbyInput, LobbyUpdate, MemberView, PastGame};
use super::{Club, Presence, pairing, store_failed};
use crate::limits::Allowance;
use crate::listener::subscriber;
use crate::outbox::Outbox;
use crate::site::Visit;
use crate::socket::Farewell;
use crate::{keys, lock};

const LONGEST_NAME: usize = 24;
const LONGEST_CONTACT: usize = 200;
const MOST_MEMBERS: usize = 20_000;
/// From one address, at once and then in an hour. A class may share one.
const MOST_ENROLMENTS: u32 = 50;
const MOST_INVITATIONS: u32 = 50;
/// Of one member's, and in all.
const MOST_CHALLENGES: (usize, usize) = (10, 2000);
const GAMES_A_PAGE: u32 = 50;

struct Visitor {
    presence: Presence,
    address: IpAddr,
    outbox: Outbox,
}

/// Why an input changed nothing, as a clause for the visitor.
struct Refusal(String);

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        Self(store_failed(&error))
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self(reason)
    }
}

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self(reason.to_owned())
    }
}

type Answer = Result<Option<LobbyUpdate<'static>>, Refusal>;

pub(super) fn enter(presence: Presence, address: IpAddr, outbox: Outbox) -> Visit {
    presence.club.show_lobby(Some((presence.member, presence.number)));
    presence.club.hall.bell.ring();
    let visitor = Arc::new(Mutex::new(Visitor { presence, address, outbox }));
    Box::new(move |text| {
        let (input, visitor) = (serde_json::from_str(text)?, visitor.clone());
        tokio::task::spawn_blocking(move || lock(&visitor).hear(input));
        Ok(())
    })
}

impl Visitor {
    fn hear(&mut self, input: LobbyInput) {
        let club = self.presence.club.clone();
        let answer = match self.obey(&club, input) {
            Ok(update) => {
                update.inspect(|update| _ = self.outbox.post(update, false));
                club.hall.bell.ring();
                Update::Done
            }
            Err(Refusal(reason)) => Update::Refused(reason),
        };
        self.outbox.post_update(&answer);
    }

    fn obey(&mut self, club: &Arc<Club>, input: LobbyInput) -> Answer {
        let store = club.store();
        let you = self.presence.member.map(|id| store.member(id)).transpose()?;
        match (input, you) {
            (LobbyInput::Join { .. }, Some(you)) => {
                Err(format!("you are {} already", you.name).into())
            }
            (LobbyInput::Join { name, rank, invitation }, None) => {
                self.enrol(club, &name, rank, invitation)
            }
            (_, None) if club.invite_only => Err("only members may do that in this club".into()),
            (LobbyInput::Ladder, you) => {
                let view = |member: &Member| MemberView::of(member, you.as_ref());
                Ok(Some(LobbyUpdate::Ladder(store.ladder()?.iter().map(view).collect())))
            }
            (LobbyInput::Directory, _) => Ok(Some(LobbyUpdate::Directory(store.directory()?))),
            (LobbyInput::Games { member, before }, _) => past_games(club, member, before),
            (_, None) => Err("join the club first".into()),
            (LobbyInput::Contact { text }, Some(you)) => {
                let text = safe_line(text.trim());
                if text.chars().count() > LONGEST_CONTACT {
                    return Err(format!("that is at most {LONGEST_CONTACT} characters").into());
                }
                Ok(store.set_contact(you.id, text).map(|()| None)?)
            }
            (LobbyInput::NewKey, Some(you)) => self.replace_key(club, you.id),
            (LobbyInput::Invite, Some(you)) => {
                let key = new_key()?;
                match store.invite(keys::hash(&key), Some(you.id), MOST_INVITATIONS)? {
                    true => Ok(Some(LobbyUpdate::Invitation(key))),
                    false => Err(format!("you have {MOST_INVITATIONS} invitations waiting").into()),
                }
            }
            (LobbyInput::Challenge { terms, opponent }, Some(you)) => {
                challenge(club, &you, terms.into_terms()?, opponent)
            }
            (LobbyInput::Withdraw { challenge }, Some(you)) => {
                let Challenge { id, challenger, opponent, .. } = standing(club, challenge)?;
                if challenger.id != you.id && opponent.is_none_or(|opponent| opponent.id != you.id)
                {
                    return Err("that challenge is not yours".into());
                }
                Ok(store.remove_challenge(id).map(|()| None)?)
            }
            (LobbyInput::Accept { challenge }, Some(you)) => {
                accept(club, &you, standing(club, challenge)?)
            }
            (LobbyInput::PlayComputer { terms, level }, Some(you)) => {
                let name = club.hall.computer_name();
                let settings = pairing::against_computer(&terms.into_terms()?, &you, &level, name)?;
                Ok(Some(LobbyUpdate::Started(club.hall.begin(&settings, (you.id, None), None)?.0)))
            }
        }
    }

    fn enrol(
        &mut self,
        club: &Arc<Club>,
        name: &str,
        rank: Option<String>,
        invitation: Option<String>,
    ) -> Answer {
        let name = check_name(name, &club.hall.computer_name())?;
        let rank =
            rank.map(|rank| rank.parse::<Rank>()).transpose().map_err(|error| error.to_string())?;
        let invitation = invitation.filter(|_| club.invite_only).map(|key| keys::hash(&key));
        if club.invite_only && invitation.is_none() {
            return Err("this club is by invitation; ask a member for one".into());
        }
        if club.store().member_count()? >= MOST_MEMBERS {
            return Err(format!("a club has at most {MOST_MEMBERS} members").into());
        }
        let fresh = || Allowance::new(MOST_ENROLMENTS, f64::from(MOST_ENROLMENTS) / 3600.0);
        let may =
            || lock(&club.enrolments).entry(subscriber(self.address)).or_insert_with(fresh).spend();
        if !self.address.is_loopback() && !may() {
            return Err(
                format!("at most {MOST_ENROLMENTS} an hour may join from one address").into()
            );
        }
        let (key, rating) = (new_key()?, Rating::of(rank.unwrap_or_default()));
        let member = match club.store().enrol(&name, keys::hash(&key), rating, invitation) {
            Ok(member) => member,
            Err(EnrolError::Store(error)) => return Err(error.into()),
            Err(error) => return Err(error.to_string().into()),
        };
        tracing::info!(member = member.id.0, name, address = %self.address, "a member joined");
        if let Ok(presence) = club.attend(Some(member.id), &self.outbox, true) {
            self.presence = presence;
        }
        Ok(Some(LobbyUpdate::Key(key)))
    }

    /// Whoever holds the old key is put out at once.
    fn replace_key(&self, club: &Club, member: MemberId) -> Answer {
        let key = new_key()?;
        club.store().set_key(member, keys::hash(&key))?;
        for (&number, session) in lock(&club.sessions).get(&Some(member)).into_iter().flatten() {
            if number != self.presence.number {
                session.outbox.close(Farewell::not_admitted("your key has been replaced"));
            }
        }
        Ok(Some(LobbyUpdate::Key(key)))
    }
}

fn new_key() -> Result<String, String> {
    keys::new_key().map_err(|error| error.to_string())
}

fn check_name(name: &str, computers: &str) -> Result<String, Refusal> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_hidden = |c| matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}');
    if name.chars().count() > LONGEST_NAME || !name.contains(char::is_alphanumeric) {
        Err(format!("a name is 1 to {LONGEST_NAME} characters, with a letter or a digit").into())
    } else if safe_line(&name) != name || name.contains(is_hidden) {
        Err("a name has no control characters, or hidden ones".into())
    } else if name.eq_ignore_ascii_case(computers) {
        Err("that is the computer's name".into())
    } else {
        Ok(name)
    }
}

fn named(club: &Club, name: &str) -> Result<Member, Refusal> {
    Ok(club.store().member_named(name)?.ok_or("no member has that name")?)
}

fn standing(club: &Club, id: u32) -> Result<Challenge, Refusal> {
    let found = club.store().challenges()?.into_iter().find(|challenge| challenge.id == id);
    Ok(found.ok_or("that challenge has been taken or withdrawn")?)
}

fn challenge(club: &Club, you: &Member, terms: Terms, opponent: Option<String>) -> Answer {
    pairing::is_slow(&terms)?;
    let opponent = opponent.map(|name| named(club, &name)).transpose()?.map(|member| member.id);
    let (all, (most_own, most)) = (club.store().challenges()?, MOST_CHALLENGES);
    if opponent == Some(you.id) {
        Err("you can't play yourself".into())
    } else if all.iter().filter(|challenge| challenge.challenger.id == you.id).count() >= most_own {
        Err(format!("you have {most_own} challenges waiting; withdraw one first").into())
    } else if all.len() >= most {
        Err(format!("{most} challenges are waiting; take one of those").into())
    } else {
        Ok(Some(LobbyUpdate::Challenged(club.store().add_challenge(you.id, opponent, terms)?)))
    }
}

fn accept(club: &Club, you: &Member, challenge: Challenge) -> Answer {
    let Challenge { id, challenger, opponent, terms, .. } = challenge;
    let is_slow = pairing::is_slow(&terms)?;
    if challenger.id == you.id {
        return Err("you can't play yourself".into());
    } else if opponent.is_some_and(|opponent| opponent.id != you.id) {
        return Err("that challenge is for someone else".into());
    } else if !is_slow && !club.is_in_lobby(challenger.id) {
        return Err(format!("{} has left the lobby", challenger.name).into());
    }
    let settings = pairing::between(&terms, &challenger, you)?;
    let started = LobbyUpdate::Started(
        club.hall.begin(&settings, (challenger.id, Some(you.id)), Some(id))?.0,
    );
    // A slow game waits in the challenger's list; a live one calls them to the board.
    let sessions = lock(&club.sessions);
    let theirs = sessions.get(&Some(challenger.id)).into_iter().flat_map(|theirs| theirs.values());
    theirs
        .filter(|session| session.in_lobby && !is_slow)
        .for_each(|session| _ = session.outbox.post(&started, false));
    Ok(Some(started))
}

fn past_games(club: &Club, member: Option<String>, before: Option<u32>) -> Answer {
    let member = member.map(|name| named(club, &name)).transpose()?.map(|member| member.id);
    let games = club.store().finished_games(member, before.map(GameId), GAMES_A_PAGE)?.into_iter();
    let games = games.map(|game| PastGame {
        id: game.id.0,
        date: game.date,
        size: game.size,
        black: game.players.black,
        white: game.players.white,
        result: game.result,
    });
    Ok(Some(LobbyUpdate::Games(games.collect())))
}
