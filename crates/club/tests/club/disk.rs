//! A made-up database. It panics on a change that a correct club would never ask for.

use std::collections::BTreeMap;

use ponnuki_club::{Change, Game, OpenChallenge, Refusal, Roster, Stored};
use ponnuki_store::{GameId, Member, MemberId};

#[derive(Default)]
pub(crate) struct Disk {
    pub(crate) members: BTreeMap<MemberId, Member>,
    pub(crate) challenges: BTreeMap<u32, OpenChallenge>,
    pub(crate) games: BTreeMap<GameId, Game>,
    challenges_made: u32,
}

impl Disk {
    pub(crate) fn roster(&self) -> Roster {
        let challenges = self.challenges.values().cloned().collect();
        Roster { members: self.members.values().cloned().collect(), challenges }
    }

    pub(crate) fn write(&mut self, change: Change) -> Result<Stored, Refusal> {
        let key = "a key".to_owned();
        Ok(match change {
            Change::Enrol { name, rating, .. } => {
                let folded = Member::folded_name(&name);
                if self.members.values().any(|it| Member::folded_name(&it.name) == folded) {
                    return Err(Refusal::NameTaken);
                }
                let member = Member::new(MemberId(self.members.len() as u32 + 1), name, rating);
                self.members.insert(member.id, member.clone());
                Stored::Enrolled { member, key }
            }
            Change::ReplaceKey(member) => Stored::KeyReplaced { member, key },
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
                assert_eq!(settings.players[settings.home].name, self.members[&seats.home].name);
                let game = Game::new(GameId(self.games.len() as u32 + 1), seats, *settings);
                self.games.insert(game.id, game.clone());
                Stored::GameBegun { game: Box::new(game), challenge }
            }
            Change::ReadRoster => Stored::Roster(self.roster()),
            Change::Logged { change, .. } => self.write(*change)?,
        })
    }
}
