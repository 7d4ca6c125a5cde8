//! Jobs are judged, stored and applied, one at a time.

use std::time::Duration;

use ponnuki_store::Member;
use ponnuki_table::Outcome;
use ponnuki_wire::lobby::{GuestTable, LobbyInput, LobbyUpdate};

use super::machine::{Club, Job};
use crate::addresses::{BYTES_A_GAME, BYTES_AN_EVENT, address_of};
use crate::change::{Change, Stored};
use crate::config::MOST_CHALLENGES_A_MEMBER;
use crate::game::Game;
use crate::listing::Verdict;
use crate::lobby_lists::person;
use crate::messages::{Decision, Effect};
use crate::organisers::{self, Organiser};
use crate::refusal::Refusal;
use crate::{pairing, requests};

/// If a game takes longer than this to end, the job is answered at the next sweep all the same. Its
/// change is stored, and the game ends once the disk allows.
const WAIT_FOR_ENDS: Duration = Duration::from_secs(5);

impl Club {
    pub(super) fn start(&mut self, job: Job) {
        let is_next = self.storing.is_none() && self.queue.is_empty();
        let must_wait = self.judge(job, is_next);
        self.queue.extend(must_wait);
    }

    pub(super) fn start_queued_jobs(&mut self) {
        while self.storing.is_none()
            && let Some(job) = self.queue.pop_front()
        {
            self.holds_endings = false;
            if let Some(job) = self.judge(job, true) {
                return self.queue.push_front(job);
            }
        }
    }

    /// Answers a job or starts to store it. It is handed back if it must wait.
    fn judge(&mut self, job: Job, is_next: bool) -> Option<Job> {
        let decision = match &job {
            Job::Request(id, request) => {
                requests::decide(&self.state, self.state.visitors.get(*id)?, request)
            }
            Job::Order(Some(act)) => organisers::decide(&self.state, Organiser::COMMAND_LINE, act),
            Job::Rematch(game, last) => {
                requests::rematch(&self.state, *game, last).map(Decision::Change)
            }
            Job::Order(None) | Job::ReadRoster => Ok(Decision::Change(Change::ReadRoster)),
        };
        match decision {
            Err(why) => {
                if matches!(why, Refusal::NameTaken | Refusal::NameLooksTaken) {
                    self.count_enrolment(&job);
                }
                self.answer(&job, Err(why));
            }
            Ok(Decision::Query(query)) => match job.visitor() {
                Some(visitor) => self.effects.push(Effect::Query(visitor, query)),
                // The command line reads the database itself.
                None => self.answer(&job, Ok(())),
            },
            Ok(Decision::Change(_)) if !is_next => return Some(job),
            Ok(Decision::Change(change)) => {
                self.holds_endings = change.touches_ratings();
                if self.holds_endings && self.endings.is_storing() {
                    return Some(job);
                }
                self.count_enrolment(&job);
                self.storing = Some(job);
                self.effects.push(Effect::Store(change));
            }
        }
        None
    }

    /// Counts the job against its address, if it would add a member or a guest.
    fn count_enrolment(&mut self, job: &Job) {
        if let Job::Request(id, LobbyInput::Join { .. } | LobbyInput::OpenTable { .. }) = job
            && let Some(visitor) = self.state.visitors.get(*id)
        {
            self.state.usage.add_enrolment(visitor.address, self.state.now);
        }
    }

    fn answer(&mut self, job: &Job, answer: Result<(), Refusal>) {
        self.effects.extend(match (job, answer) {
            (&Job::Request(visitor, _), answer) => Some(Effect::Answer(visitor, answer)),
            (Job::Order(_), answer) => Some(Effect::AnswerOrder(answer)),
            (&Job::Rematch(game, _), Err(why)) => Some(Effect::Rematch(game, Err(why))),
            // A rematch has been given its game, and the next sweep reads the roster again.
            (Job::Rematch(..) | Job::ReadRoster, _) => None,
        });
    }

    pub(super) fn finish_job(&mut self, outcome: Result<Stored, Refusal>) {
        let Some(job) = self.storing.take() else { return };
        self.holds_endings = false;
        let stored = match outcome {
            Ok(stored) => stored,
            Err(why) => return self.answer(&job, Err(why)),
        };
        let may_end_games = match &stored {
            Stored::MemberChanged(member) => member.has_left,
            other => matches!(other, Stored::GameToEnd { .. } | Stored::GameAnnulled { .. }),
        };
        let reply = self.apply(stored, &job);
        self.effects.extend(job.visitor().zip(reply).map(|(id, reply)| Effect::Show(id, reply)));
        self.lobby.changed();
        if may_end_games {
            self.needs_check = true;
            self.unanswered.push((job, self.state.now));
        } else {
            // Whoever is put out must be gone by the time that the answer is read.
            if self.needs_check {
                self.check_visitors();
            }
            self.answer(&job, Ok(()));
        }
    }

    /// Answers the jobs that have waited for games to end, unless some still `are_ending`.
    pub(super) fn give_late_answers(&mut self, are_ending: bool) {
        let now = self.state.now;
        let is_due =
            |(_, since): &mut (Job, Duration)| !are_ending || now >= *since + WAIT_FOR_ENDS;
        for (job, _) in self.unanswered.extract_if(.., is_due).collect::<Vec<_>>() {
            self.answer(&job, Ok(()));
        }
    }

    /// Makes the club match the disk again, and returns what the visitor who asked is to be shown.
    fn apply(&mut self, stored: Stored, job: &Job) -> Option<LobbyUpdate> {
        let asker = job.visitor().and_then(|id| self.state.visitors.get(id)?.member);
        match stored {
            Stored::Enrolled { member, key } => {
                let id = member.id;
                self.state.members.put(member);
                self.lobby.ladder_changed();
                self.state.visitors.update(job.visitor()?, |visitor| visitor.member = Some(id));
                return Some(LobbyUpdate::Key(key));
            }
            Stored::KeyReplaced { member, key, key_number } => {
                // Any of the member's other sockets may be that of someone who stole the old key.
                let known = self.state.members.get_mut(member)?;
                (known.key_number, self.needs_check) = (key_number.max(known.key_number), true);
                if asker != Some(member) {
                    return Some(LobbyUpdate::MembersKey(key));
                }
                self.state.visitors.update(job.visitor()?, |it| it.key_number = key_number);
                return Some(LobbyUpdate::Key(key));
            }
            Stored::MemberChanged(member) => self.change_member(member),
            Stored::ContactSet(member, text) => {
                self.state.members.get_mut(member)?.contact = text;
                self.lobby.ladder_changed();
            }
            Stored::Invited { key } => return Some(LobbyUpdate::Invitation(key)),
            Stored::InvitationsWithdrawn => {}
            Stored::SettingsSet(settings) => {
                self.state.config.set(settings);
                self.needs_check = true;
            }
            Stored::ChallengeAdded(challenge) => {
                let id = challenge.id;
                self.state.challenges.insert(id, challenge);
                return Some(LobbyUpdate::Challenged(id));
            }
            Stored::ChallengeRemoved(id) => {
                let challenge = self.state.challenges.remove(&id)?;
                let decliner = challenge.opponent.filter(|&it| Some(it) == asker)?;
                let who = person(self.state.members.ever(decliner)?);
                if !self.show_member(challenge.challenger, &LobbyUpdate::Declined(who.clone())) {
                    let waiting = self.declined.entry(challenge.challenger).or_default();
                    waiting.extend((waiting.len() < MOST_CHALLENGES_A_MEMBER).then_some(who));
                }
            }
            Stored::GameBegun { game, challenge } => {
                let started = LobbyUpdate::Started(game.id.0);
                if let Some(challenge) = challenge {
                    self.state.challenges.remove(&challenge);
                    // A slow game only appears among the challenger's games.
                    if !pairing::is_slow(&game.settings) {
                        self.show_member(game.seats.home, &started);
                    }
                }
                self.count_new_game(&game);
                match *job {
                    Job::Rematch(last, _) => self.continue_in_room(last, game),
                    _ => self.list(game, true),
                }
                return Some(started);
            }
            Stored::TableOpened { game, players, host_key, guest_key } => {
                players.into_iter().for_each(|player| self.state.members.put(player));
                let table = GuestTable { game: game.id.0, guest_key, host_key };
                self.count_new_game(&game);
                self.list(game, false);
                return Some(LobbyUpdate::Table(table));
            }
            Stored::GameToEnd { game, outcome, remark } => {
                self.state.games.get_mut(game)?.asked_end = Some(Verdict { outcome, remark });
            }
            Stored::GameAnnulled { game, rated } => {
                self.state.members.set_ratings(rated);
                let listing = self.state.games.get(game);
                if listing.is_none_or(|it| it.summary.outcome != Some(Outcome::Drawn)) {
                    self.state.games.annulled.insert(game);
                }
                self.lobby.ladder_changed();
                self.lobby.finished_games_changed();
            }
            Stored::RealGame { game, rated } => {
                self.state.members.set_ratings(rated);
                self.count_new_game(&game);
                self.list(game, false);
                self.lobby.ladder_changed();
                self.lobby.finished_games_changed();
            }
            Stored::News { reply, news, games } => {
                self.announce(&news);
                games.into_iter().for_each(|game| self.arranged(Box::new(game)));
                return reply;
            }
            Stored::Roster(roster) => {
                if !roster.members.is_empty() {
                    self.needs_check = true;
                    self.lobby.ladder_changed();
                }
                self.state.set_roster(roster);
            }
        }
        None
    }

    fn change_member(&mut self, member: Member) {
        if member.has_left {
            self.state.challenges.retain(|_, challenge| !challenge.concerns(member.id));
            self.declined.remove(&member.id);
        }
        if self.state.members.ever(member.id).is_some_and(|known| known.name != member.name) {
            self.rename_in_games(&member);
            self.lobby.finished_games_changed();
        }
        self.state.members.put(member);
        self.lobby.ladder_changed();
        self.needs_check = true;
    }

    /// Counts what a new game has stored against its host's address.
    fn count_new_game(&mut self, game: &Game) {
        if let Some(address) = self.state.members.ever(game.seats.home).and_then(address_of) {
            let bytes = BYTES_A_GAME + BYTES_AN_EVENT * game.events.len();
            self.needs_check |= self.state.usage.add_stored(address, bytes, self.state.now);
        }
    }
}
