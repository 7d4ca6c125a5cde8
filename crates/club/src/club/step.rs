//! One step of a club.

use std::time::Duration;

use super::machine::{BETWEEN_SWEEPS, Club, Job};
use crate::messages::{Effect, Input};

impl Club {
    /// Handles one input. `now` is the time since the club was made.
    pub fn step(&mut self, now: Duration, input: Input) -> Vec<Effect> {
        self.state.now = now;
        match input {
            Input::Arrived { visitor, member, address, to } => {
                self.arrive(visitor, member, address, to);
            }
            Input::Left(visitor) => self.forget(visitor),
            Input::Request(visitor, request) => self.start(Job::Request(visitor, request)),
            Input::Order(act) => self.start(Job::Order(act)),
            Input::Announce(update) => self.announce(&update),
            Input::Stored(outcome) => self.finish_job(outcome),
            Input::Loaded(id, game) => self.loaded(id, game),
            Input::Played(id, summary) => self.played(id, summary),
            Input::Ending(id, table) => self.ending(id, table),
            Input::EndingNotStored(id) => self.endings.cancel(id),
            Input::RematchAgreed(id, last) => self.start(Job::Rematch(id, last)),
            Input::RoomStopped(id) => self.room_stopped(id),
            Input::Tick => {}
        }
        if now >= self.next_sweep {
            self.sweep();
        }
        // This comes before the queue moves on, so that it holds nothing of anyone who is put out.
        if std::mem::take(&mut self.needs_check) {
            let are_games_ending = self.end_games();
            self.give_late_answers(are_games_ending);
            self.check_visitors();
        }
        self.start_queued_jobs();
        while !self.holds_endings
            && let Some((game, changes)) =
                self.endings.start_next(&self.state.members, &self.state.games.annulled)
        {
            self.effects.push(Effect::StoreEnding(game, changes));
        }
        self.effects.extend(self.lobby.send_if_due(&self.state));
        std::mem::take(&mut self.effects)
    }

    fn sweep(&mut self) {
        self.next_sweep = self.state.now + BETWEEN_SWEEPS;
        self.state.usage.forget_old(self.state.now);
        let games = &mut self.state.games;
        self.effects.extend(games.close_idle_rooms().into_iter().map(Effect::CloseRoom));
        self.effects.extend(games.reload_stopped().into_iter().map(Effect::LoadGame));
        if !self.storing.iter().chain(&self.queue).any(|job| matches!(job, Job::ReadRoster)) {
            self.start(Job::ReadRoster);
        }
        // Time alone can make a game abandoned, or renew an address's allowance.
        self.needs_check = true;
        self.lobby.game_changed();
    }
}
