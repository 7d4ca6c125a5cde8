//! A made-up database. It panics on a change that a correct club would never ask for.

use std::collections::BTreeMap;
use std::net::IpAddr;

use ponnuki_club::{Change, Game, OpenChallenge, Refusal, Roster, Seats, Stored};
use ponnuki_store::{ClubSettings, GameId, Member, MemberEdit, MemberId};
use ponnuki_table::Rating;

#[derive(Default)]
pub(crate) struct Disk {
    pub(crate) members: BTreeMap<MemberId, Member>,
    pub(crate) challenges: BTreeMap<u32, OpenChallenge>,
    pub(crate) games: BTreeMap<GameId, Game>,
    /// What each rated game added to each of its players' points and wins.
    pub(crate) gains: BTreeMap<GameId, Vec<(MemberId, f64, u32)>>,
    pub(crate) settings: Option<ClubSettings>,
    pub(crate) log: Vec<String>,
    pub(crate) is_nearly_full: bool,
    challenges_made: u32,
}

impl Disk {
    pub(crate) fn roster(&self) -> Roster {
        let challenges = self.challenges.values().cloned().collect();
        let members = self.members.values().cloned().collect();
        Roster { members, challenges, is_nearly_full: self.is_nearly_full }
    }

    fn check_name(&self, name: &str, owner: Option<MemberId>) -> Result<(), Refusal> {
        let mut others =
            self.members.values().filter(|it| Some(it.id) != owner && !it.has_left && !it.is_guest);
        match others.any(|it| Member::folded_name(&it.name) == Member::folded_name(name)) {
            true => Err(Refusal::NameTaken),
            false => Ok(()),
        }
    }

    fn add_member(&mut self, name: String, rating: Rating, address: IpAddr) -> &mut Member {
        let mut member = Member::new(MemberId(self.members.len() as u32 + 1), name, rating);
        member.address = Some(address);
        self.members.entry(member.id).or_insert(member)
    }

    fn edit_member(&mut self, id: MemberId, edit: MemberEdit) -> Result<Member, Refusal> {
        if let MemberEdit::Rename(name) = &edit {
            self.check_name(name, Some(id))?;
        }
        let member = self.members.get_mut(&id).unwrap();
        assert!(!member.has_left && !member.is_guest);
        match edit {
            MemberEdit::Rename(name) => {
                for Game { seats, settings, .. } in self.games.values_mut() {
                    let sides =
                        [(Some(seats.home), settings.home), (seats.away, settings.home.opponent())];
                    for (_, colour) in sides.into_iter().filter(|side| side.0 == Some(id)) {
                        settings.players[colour].name.clone_from(&name);
                    }
                }
                member.name = name;
            }
            MemberEdit::Mute(is_muted) => member.is_muted = is_muted,
            MemberEdit::Appoint(is_organiser) => member.is_organiser = is_organiser,
            _ => {
                (member.has_left, member.is_organiser) = (true, false);
                member.key_number += 1;
                self.challenges.retain(|_, it| it.challenger != id && it.opponent != Some(id));
            }
        }
        Ok(member.clone())
    }

    fn annul(&mut self, id: GameId) -> Result<Vec<Member>, Refusal> {
        let game = self.games.get_mut(&id).filter(|game| !game.is_annulled);
        game.ok_or(Refusal::CannotAnnul(id))?.is_annulled = true;
        let undo = |(member, points, wins)| {
            let member = self.members.get_mut(&member).unwrap();
            member.rating = Rating::new(member.rating.points - points, member.rating.games - 1);
            member.wins -= wins;
            member.clone()
        };
        Ok(self.gains.remove(&id).into_iter().flatten().map(undo).collect())
    }

    pub(crate) fn write(&mut self, change: Change) -> Result<Stored, Refusal> {
        let key = "a key".to_owned();
        Ok(match change {
            Change::Enrol { name, rating, address, .. } => {
                self.check_name(&name, None)?;
                Stored::Enrolled { member: self.add_member(name, rating, address).clone(), key }
            }
            Change::ReplaceKey { member, key_number } => {
                let stored = &mut self.members.get_mut(&member).unwrap().key_number;
                if *stored != key_number {
                    return Err(Refusal::KeyReplaced);
                }
                *stored += 1;
                Stored::KeyReplaced { member, key, key_number: *stored }
            }
            Change::EditMember(id, edit) => Stored::MemberChanged(self.edit_member(id, edit)?),
            Change::BecomeOrganiser { member, .. } => {
                Stored::MemberChanged(self.edit_member(member, MemberEdit::Appoint(true))?)
            }
            Change::SetContact(member, text) => {
                self.members.get_mut(&member).unwrap().contact.clone_from(&text);
                Stored::ContactSet(member, text)
            }
            Change::Invite { .. } => Stored::Invited { key },
            Change::AddChallenge { challenger, opponent, terms } => {
                self.challenges_made += 1;
                let added = OpenChallenge::new(self.challenges_made, challenger, opponent, terms);
                self.challenges.insert(added.id, added.clone());
                Stored::ChallengeAdded(added)
            }
            Change::RemoveChallenge(id) => {
                self.challenges.remove(&id).expect("a challenge is withdrawn once");
                Stored::ChallengeRemoved(id)
            }
            Change::BeginGame { seats, settings, challenge } => {
                assert_ne!(Some(seats.home), seats.away);
                if let Some(id) = challenge {
                    let taken = self.challenges.remove(&id).expect("a challenge is taken once");
                    assert_eq!(taken.challenger, seats.home);
                    assert!(taken.opponent.is_none() || taken.opponent == seats.away);
                }
                let home = &self.members[&seats.home];
                assert!(
                    !home.has_left
                        && (home.is_guest || settings.players[settings.home].name == home.name)
                );
                let game = Game::new(GameId(self.games.len() as u32 + 1), seats, *settings);
                self.games.insert(game.id, game.clone());
                Stored::GameBegun { game: Box::new(game), challenge }
            }
            Change::ReadRoster => Stored::Roster(self.roster()),
            Change::Logged { change, act, .. } => {
                let stored = self.write(*change)?;
                self.log.push(act.to_string());
                stored
            }
            Change::WithdrawInvitations(_) => Stored::InvitationsWithdrawn,
            Change::SetSettings(settings) => {
                Stored::SettingsSet(self.settings.insert(settings).clone())
            }
            Change::EndGame { game, outcome, remark } => {
                Stored::GameToEnd { game, outcome, remark }
            }
            Change::RealGame { .. }
            | Change::AddTournament(_)
            | Change::Tournament { .. }
            | Change::Class(_) => {
                unreachable!("these are tested with the real database, through the program")
            }
            Change::Annul(game) => Stored::GameAnnulled { game, rated: self.annul(game)? },
            Change::OpenTable { host, settings, events, address } => {
                let mut guest = || {
                    let guest = self.add_member("Guest".into(), Rating::new(0.0, 0), address);
                    guest.is_guest = true;
                    guest.id
                };
                let (home, away) = (host.unwrap_or_else(&mut guest), guest());
                let id = GameId(self.games.len() as u32 + 1);
                let mut game = Game::new(id, Seats { home, away: Some(away) }, *settings);
                game.events = events;
                self.games.insert(id, game.clone());
                let players = [home, away].map(|id| self.members[&id].clone()).to_vec();
                let host_key = host.is_none().then(|| key.clone());
                Stored::TableOpened { game: Box::new(game), players, host_key, guest_key: key }
            }
        })
    }
}
