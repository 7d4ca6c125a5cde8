//! Makes each visitor's view of the lobby.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use ponnuki_room::Choice;
use ponnuki_store::{Challenge, Member, MemberId, StoreError};

use super::messages::{
    ChallengeView, GameView, Lobby, LobbyUpdate, MemberView, Person, Proposition,
};
use super::steward::Listing;
use super::{Club, pairing, store_failed};
use crate::lock;

/// The most of each list that the lobby shows.
const LISTED: usize = 50;

/// What all the views are made from.
#[derive(Default)]
struct Notices {
    here: Vec<Person>,
    /// Those that can be taken, with whether each is slow.
    challenges: Vec<(Challenge, bool)>,
    /// With the number of watchers, the most watched first.
    games: Vec<(Listing, usize)>,
    shown_games: Vec<GameView>,
    games_of: HashMap<MemberId, Vec<usize>>,
}

impl Club {
    pub(super) fn is_in_lobby(&self, member: MemberId) -> bool {
        let sessions = lock(&self.sessions);
        sessions
            .get(&Some(member))
            .is_some_and(|theirs| theirs.values().any(|session| session.in_lobby))
    }

    /// Sends the lobby to one session, or to each for which it has changed.
    pub(super) fn show_lobby(&self, only: Option<(Option<MemberId>, u64)>) {
        let _ = self.try_to_show(only).inspect_err(|error| _ = store_failed(error));
    }

    fn try_to_show(&self, only: Option<(Option<MemberId>, u64)>) -> Result<(), StoreError> {
        let mut visitors: Vec<Option<MemberId>> = lock(&self.sessions)
            .iter()
            .filter(|(_, theirs)| theirs.values().any(|session| session.in_lobby))
            .map(|(&member, _)| member)
            .collect();
        if visitors.is_empty() {
            return Ok(());
        }
        visitors.sort();
        let (notices, levels, nothing) = (self.notices(&visitors)?, levels(), Notices::default());
        for visitor in only.map_or(visitors, |(member, _)| vec![member]) {
            let member = visitor.map(|id| self.store().member(id)).transpose()?;
            let notices = if self.invite_only && member.is_none() { &nothing } else { &notices };
            let lobby = LobbyUpdate::Lobby(Box::new(self.view(notices, member.as_ref(), &levels)));
            let Ok(json) = serde_json::value::to_raw_value(&lobby) else { continue };
            let mut digest = DefaultHasher::new();
            json.get().hash(&mut digest);
            let mut sessions = lock(&self.sessions);
            for (&number, session) in sessions.get_mut(&visitor).into_iter().flatten() {
                let is_due = session.in_lobby && only.is_none_or(|only| only.1 == number);
                if is_due
                    && std::mem::replace(&mut session.shown, digest.finish()) != digest.finish()
                {
                    session.outbox.post(&json, false);
                }
            }
        }
        Ok(())
    }

    fn notices(&self, visitors: &[Option<MemberId>]) -> Result<Notices, StoreError> {
        let mut notices = Notices::default();
        for &id in visitors.iter().flatten().take(LISTED) {
            notices.here.push(Person::of(&self.store().member(id)?));
        }
        for challenge in self.store().challenges()? {
            let slow = pairing::is_slow(&challenge.terms).unwrap_or(false);
            if slow || visitors.binary_search(&Some(challenge.challenger.id)).is_ok() {
                notices.challenges.push((challenge, slow));
            }
        }
        let games = lock(&self.hall.games);
        notices.games =
            games.values().map(|game| (lock(&game.listing).clone(), game.watchers())).collect();
        drop(games);
        notices.games.retain(|(game, _)| game.result.is_none());
        notices.games.sort_by_key(|(game, watchers)| Reverse((*watchers, game.id)));
        notices.shown_games =
            notices.games.iter().take(LISTED).map(|game| game_view(game, None)).collect();
        for (index, (game, _)) in notices.games.iter().enumerate() {
            for member in [Some(game.seats.0), game.seats.1].into_iter().flatten() {
                notices.games_of.entry(member).or_default().push(index);
            }
        }
        Ok(notices)
    }

    fn view<'a>(
        &'a self,
        notices: &'a Notices,
        you: Option<&Member>,
        levels: &'a [Choice],
    ) -> Lobby<'a> {
        let id = you.map(|you| you.id);
        let concerns_you = |challenge: &Challenge| {
            [Some(&challenge.challenger), challenge.opponent.as_ref()]
                .into_iter()
                .flatten()
                .any(|it| Some(it.id) == id)
        };
        let yours = notices.challenges.iter().filter(|(it, _)| concerns_you(it));
        let open =
            notices.challenges.iter().filter(|(it, _)| it.opponent.is_none() && !concerns_you(it));
        let own_games = id.and_then(|id| notices.games_of.get(&id)).into_iter().flatten();
        let mut your_games: Vec<_> =
            own_games.map(|&index| game_view(&notices.games[index], id)).collect();
        your_games.sort_by_key(|game| Reverse((game.your_move, game.id)));
        Lobby {
            club: &self.name,
            invite_only: self.invite_only,
            you: you.map(|you| MemberView::of(you, None)),
            here: &notices.here,
            challenges: yours.chain(open).take(LISTED).map(|it| challenge_view(it, you)).collect(),
            your_games,
            games: &notices.shown_games,
            games_in_play: notices.games.len(),
            levels,
        }
    }
}

/// A club's computer plays many people, so it follows nobody's results.
fn levels() -> Vec<Choice> {
    Choice::levels().into_iter().filter(|level| level.value != "adaptive").collect()
}

fn challenge_view((challenge, slow): &(Challenge, bool), you: Option<&Member>) -> ChallengeView {
    let Challenge { id, challenger, opponent, terms, .. } = challenge;
    let yours = you.is_some_and(|you| you.id == challenger.id);
    let game = you.filter(|_| !yours).and_then(|you| pairing::between(terms, challenger, you).ok());
    ChallengeView {
        id: *id,
        challenger: Person::of(challenger),
        opponent: opponent.as_ref().map(Person::of),
        terms: Proposition::of(terms),
        slow: *slow,
        yours,
        your_colour: game.as_ref().map(|game| game.home.opponent().to_string().to_lowercase()),
        handicap: game.map(|game| game.handicap),
    }
}

fn game_view((game, watchers): &(Listing, usize), you: Option<MemberId>) -> GameView {
    let person = |player: &ponnuki_table::Player| Person {
        name: player.name.clone(),
        rank: player.rank.map(|rank| rank.to_string()),
    };
    GameView {
        id: game.id.0,
        players: game.players.each_ref().map(person),
        size: game.size.clone(),
        moves: game.moves,
        rated: game.rated,
        watchers: *watchers,
        your_move: you.is_some_and(|you| game.waits_for(you)),
    }
}
