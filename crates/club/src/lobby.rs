//! Decides when each visitor is sent the lobby, and sends as little of it as they need.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use ponnuki_wire::lobby::{GameView, Lobby, LobbyChanges, LobbyUpdate, Person, Row};

use crate::lobby_lists::{Lists, OwnPart, Versions};
use crate::messages::Effect;
use crate::state::State;
use crate::visitors::{Destination, Visitor, VisitorId};

/// The least time between two rounds of views. A busy club would otherwise do little else.
const GAP: Duration = Duration::from_millis(200);
/// The same, if nothing has changed but the moves and the watchers of games.
const GAP_FOR_MOVES: Duration = Duration::from_secs(2);
/// A round goes to so many visitors at a time, with a pause after each part. Moves would otherwise
/// wait behind hundreds of views.
const PART: (usize, Duration) = (25, Duration::from_millis(15));

/// Keeps the visitors' views of the lobby up to date.
#[derive(Default)]
pub(crate) struct LobbyViews {
    last_sent: Duration,
    due: Option<Duration>,
    /// The visitors whom the round under way has yet to reach, and when its next part is due.
    rest_of_round: Option<(Vec<VisitorId>, Duration)>,
    versions: Versions,
    shown: BTreeMap<VisitorId, Shown>,
}

/// The view that a visitor has.
struct Shown {
    common: Arc<Lobby>,
    own: OwnPart,
}

/// How the part that many visitors have in common has changed.
#[derive(Clone)]
struct CommonChanges {
    is_same: bool,
    /// Whether something has changed that [`LobbyChanges`] has no field for.
    needs_whole: bool,
    here: Option<Vec<Row<Person>>>,
    games: Option<Vec<Row<GameView>>>,
}

impl LobbyViews {
    pub(crate) fn changed(&mut self) {
        self.send_within(GAP);
    }

    pub(crate) fn game_changed(&mut self) {
        self.send_within(GAP_FOR_MOVES);
    }

    pub(crate) fn ladder_changed(&mut self) {
        self.versions.ladder = self.versions.ladder.wrapping_add(1);
        self.changed();
    }

    pub(crate) fn finished_games_changed(&mut self) {
        self.versions.games = self.versions.games.wrapping_add(1);
        self.changed();
    }

    fn send_within(&mut self, gap: Duration) {
        self.due = Some(self.due.unwrap_or(Duration::MAX).min(self.last_sent + gap));
    }

    pub(crate) fn due(&self) -> Option<Duration> {
        self.rest_of_round.as_ref().map(|&(_, next_part)| next_part).or(self.due)
    }

    pub(crate) fn forget(&mut self, visitor: VisitorId) {
        self.shown.remove(&visitor);
    }

    /// A newcomer doesn't wait for the next round.
    pub(crate) fn first_view(&mut self, state: &State, id: VisitorId) -> Vec<Effect> {
        self.send(state, state.visitors.get(id).map(|visitor| (id, visitor)).into_iter().collect())
    }

    /// If a part of a round is due, an update for each of its visitors whose view has changed.
    pub(crate) fn send_if_due(&mut self, state: &State) -> Vec<Effect> {
        if self.due().is_none_or(|due| due > state.now) {
            return Vec::new();
        }
        let mut part = self.rest_of_round.take().map(|(rest, _)| rest).unwrap_or_else(|| {
            (self.due, self.last_sent) = (None, state.now);
            state.visitors.in_lobby().map(|(id, _)| id).collect()
        });
        let rest = part.split_off(part.len().min(PART.0));
        let after_pause = state.now + PART.1;
        self.rest_of_round = (!rest.is_empty()).then_some((rest, after_pause));
        self.due = self.due.map(|due| due.max(after_pause));
        let is_still_there = |id| Some((id, state.visitors.get(id)?));
        self.send(state, part.into_iter().filter_map(is_still_there).collect())
    }

    fn send(&mut self, state: &State, visitors: Vec<(VisitorId, Visitor)>) -> Vec<Effect> {
        if visitors.is_empty() {
            return Vec::new();
        }
        let readers = visitors.iter().filter_map(|(_, visitor)| visitor.member).collect();
        let lists = Lists::new(state, self.versions, &readers);
        let time = state.now.as_millis() as u64;
        // Nearly all visitors go from one common part to the same other, so they share the work.
        let mut compared = BTreeMap::new();
        let mut effects = Vec::new();
        for (id, visitor) in visitors {
            let old = self.shown.remove(&id);
            let own = lists.own_part(visitor, old.as_ref().map(|old| &old.own));
            let new = Shown { common: lists.common_part(visitor), own };
            let update = match &old {
                None => Some(new.whole(time)),
                Some(old) => {
                    let pair = [old, &new].map(|it| Arc::as_ptr(&it.common));
                    // The entry holds the old part, so that no other can take its place in memory.
                    let (_, common) = compared.entry(pair).or_insert_with(|| {
                        (old.common.clone(), CommonChanges::between(&old.common, &new.common))
                    });
                    new.update_from(old, common, visitor.at == Destination::LobbyChanges, time)
                }
            };
            effects.extend(update.map(|update| Effect::Show(id, update)));
            self.shown.insert(id, new);
        }
        effects
    }
}

impl CommonChanges {
    fn between(old: &Lobby, new: &Lobby) -> Self {
        Self {
            is_same: old == new,
            needs_whole: (&old.club, old.invite_only, old.guests)
                != (&new.club, new.invite_only, new.guests),
            here: Row::between(&old.here, &new.here),
            games: Row::between(&old.games, &new.games),
        }
    }
}

impl Shown {
    fn whole(&self, time: u64) -> LobbyUpdate {
        let OwnPart { you, challenges, games, .. } = &self.own;
        let (you, challenges, your_games) = (you.clone(), challenges.to_vec(), games.clone());
        let lobby = Lobby { you, challenges, your_games, time, ..Lobby::clone(&self.common) };
        LobbyUpdate::Lobby(Box::new(lobby))
    }

    fn update_from(
        &self,
        old: &Self,
        common: &CommonChanges,
        takes_changes: bool,
        time: u64,
    ) -> Option<LobbyUpdate> {
        let is_same_member = old.own.you == self.own.you;
        let challenges = Row::between(&old.own.challenges, &self.own.challenges);
        let your_games = Row::between(&old.own.games, &self.own.games);
        if common.is_same && is_same_member && challenges.is_none() && your_games.is_none() {
            return None;
        }
        if !takes_changes || common.needs_whole || !is_same_member {
            return Some(self.whole(time));
        }
        let Lobby { games_in_play, ladder_version, games_version, .. } = *self.common;
        let CommonChanges { here, games, .. } = common.clone();
        Some(LobbyUpdate::LobbyChanges(Box::new(LobbyChanges {
            here,
            challenges,
            your_games,
            games,
            games_in_play,
            time,
            ladder_version,
            games_version,
        })))
    }
}
