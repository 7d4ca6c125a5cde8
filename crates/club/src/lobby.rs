//! Makes each visitor's view of the lobby, and decides when to send it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use ponnuki_engine::Level;
use ponnuki_store::{Member, MemberId};
use ponnuki_table::Player;
use ponnuki_wire::OptionValue;
use ponnuki_wire::lobby::{ChallengeView, GameView, Lobby, LobbyUpdate, MemberView, Person};

use crate::challenges::{OpenChallenge, proposition_of};
use crate::games::Listing;
use crate::messages::Effect;
use crate::pairing;
use crate::state::State;
use crate::visitors::{Visitor, VisitorId};

/// The least time between two rounds of views. A busy club would otherwise do little else.
const GAP: Duration = Duration::from_millis(200);
/// The same, if nothing has changed but the moves and the watchers of games.
const GAP_FOR_MOVES: Duration = Duration::from_secs(2);
/// The most of each list that the lobby shows.
const LISTED: usize = 50;

/// Keeps the visitors' views of the lobby up to date.
#[derive(Default)]
pub(crate) struct LobbyViews {
    last_sent: Duration,
    due: Option<Duration>,
    /// A hash of the view that each visitor has, so that it is not sent again.
    shown: BTreeMap<VisitorId, u64>,
}

impl LobbyViews {
    pub(crate) fn changed(&mut self) {
        self.send_within(GAP);
    }

    pub(crate) fn game_changed(&mut self) {
        self.send_within(GAP_FOR_MOVES);
    }

    fn send_within(&mut self, gap: Duration) {
        self.due = Some(self.due.unwrap_or(Duration::MAX).min(self.last_sent + gap));
    }

    pub(crate) fn due(&self) -> Option<Duration> {
        self.due
    }

    pub(crate) fn forget(&mut self, visitor: VisitorId) {
        self.shown.remove(&visitor);
    }

    /// A newcomer doesn't wait for the next round.
    pub(crate) fn first_view(&mut self, state: &State, id: VisitorId) -> Option<Effect> {
        self.show(id, Lists::new(state).view(state.visitors.get(id)?))
    }

    /// If a round is due, the view for each visitor whose view has changed.
    pub(crate) fn send_if_due(&mut self, state: &State, now: Duration) -> Vec<Effect> {
        if self.due.take_if(|due| *due <= now).is_none() {
            return Vec::new();
        }
        self.last_sent = now;
        let mut lists = None;
        let view = |(id, visitor)| {
            self.show(id, lists.get_or_insert_with(|| Lists::new(state)).view(visitor))
        };
        state.visitors.in_lobby().filter_map(view).collect()
    }

    fn show(&mut self, id: VisitorId, lobby: Lobby) -> Option<Effect> {
        let mut hasher = DefaultHasher::new();
        lobby.hash(&mut hasher);
        let is_new = self.shown.insert(id, hasher.finish()) != Some(hasher.finish());
        is_new.then(|| Effect::Show(id, LobbyUpdate::Lobby(Box::new(lobby))))
    }
}

/// The work that all the views of one round share.
struct Lists<'a> {
    state: &'a State,
    here: Vec<Person>,
    /// Those that can be accepted, the newest first.
    challenges: Vec<&'a OpenChallenge>,
    most_watched: Vec<GameView>,
    games_in_play: usize,
    games_of: BTreeMap<MemberId, Vec<&'a Listing>>,
    levels: Vec<OptionValue>,
}

impl<'a> Lists<'a> {
    fn new(state: &'a State) -> Self {
        let present: BTreeSet<MemberId> =
            state.visitors.in_lobby().filter_map(|(_, visitor)| visitor.member).collect();
        let here = present.iter().filter_map(|&id| state.members.get(id).ok());
        let challenges = state.challenges.values().rev().filter(|it| state.can_be_accepted(it));

        let mut games: Vec<&Listing> = state.games.unfinished().collect();
        games.sort_by_cached_key(|game| Reverse((game.watchers(), game.id)));
        let mut games_of = BTreeMap::<_, Vec<_>>::new();
        for &game in &games {
            for member in game.seats.members().filter(|member| present.contains(member)) {
                games_of.entry(member).or_default().push(game);
            }
        }
        // The adaptive level follows one player's results, and a club's computer plays everyone.
        let mut levels = OptionValue::levels();
        levels.retain(|level| level.value.parse::<Level>().is_ok());
        Self {
            state,
            here: here.take(LISTED).map(person).collect(),
            challenges: challenges.collect(),
            most_watched: games.iter().take(LISTED).map(|game| game_view(game, None)).collect(),
            games_in_play: games.len(),
            games_of,
            levels,
        }
    }

    fn view(&self, visitor: Visitor) -> Lobby {
        let (config, you) = (&self.state.config, self.state.member_of(visitor));
        let outside = Lobby {
            club: config.name.clone(),
            invite_only: config.invite_only,
            levels: self.levels.clone(),
            ..Lobby::default()
        };
        if !self.state.may_look(visitor) {
            return outside;
        }
        Lobby {
            you: you.map(|you| member_view(you, None)),
            here: self.here.clone(),
            challenges: self.challenges_for(you),
            your_games: you.map_or_else(Vec::new, |you| self.own_games(you.id)),
            games: self.most_watched.clone(),
            games_in_play: self.games_in_play,
            ..outside
        }
    }

    /// Those that name the viewer, and then those that are open to anyone.
    fn challenges_for(&self, you: Option<&Member>) -> Vec<ChallengeView> {
        let is_yours = |it: &OpenChallenge| you.is_some_and(|you| it.concerns(you.id));
        let yours = self.challenges.iter().filter(|it| is_yours(it));
        let open = self.challenges.iter().filter(|it| it.opponent.is_none() && !is_yours(it));
        yours.chain(open).take(LISTED).filter_map(|it| self.challenge_view(it, you)).collect()
    }

    fn challenge_view(&self, it: &OpenChallenge, you: Option<&Member>) -> Option<ChallengeView> {
        let member = |id| self.state.members.get(id).ok();
        let challenger = member(it.challenger)?;
        let yours = you.is_some_and(|you| you.id == challenger.id);
        let accepter = you.filter(|_| !yours);
        let game = accepter.and_then(|you| pairing::between(&it.terms, challenger, you).ok());
        Some(ChallengeView {
            id: it.id,
            challenger: person(challenger),
            opponent: it.opponent.and_then(member).map(person),
            terms: proposition_of(&it.terms),
            slow: it.is_slow,
            yours,
            your_colour: game.as_ref().map(|game| game.home.opponent().to_string().to_lowercase()),
            handicap: game.map(|game| game.handicap),
        })
    }

    /// Those that wait for the member come first.
    fn own_games(&self, you: MemberId) -> Vec<GameView> {
        let yours = self.games_of.get(&you).into_iter().flatten();
        let mut views: Vec<_> = yours.map(|game| game_view(game, Some(you))).collect();
        views.sort_by_key(|game| Reverse((game.your_move, game.id)));
        views
    }
}

fn person(member: &Member) -> Person {
    Person { name: member.name.clone(), rank: Some(member.rating.rank().to_string()) }
}

/// A member's line on the ladder, with the handicap between them and `viewer`.
pub fn member_view(member: &Member, viewer: Option<&Member>) -> MemberView {
    let number = |member: &Member| i32::from(member.rating.rank().number());
    let other = viewer.filter(|viewer| viewer.id != member.id);
    MemberView {
        person: person(member),
        rating: member.rating.points as u32,
        games: member.rating.games,
        wins: member.wins,
        contact: member.contact.clone(),
        stones: other.map(|viewer| number(member) - number(viewer)),
        organiser: member.is_organiser,
        muted: member.is_muted,
    }
}

fn game_view(game: &Listing, you: Option<MemberId>) -> GameView {
    let person = |player: &Player| Person {
        name: player.name.clone(),
        rank: player.rank.map(|rank| rank.to_string()),
    };
    GameView {
        id: game.id.0,
        players: game.summary.players.each_ref().map(person),
        size: game.summary.size.to_string(),
        moves: game.summary.moves,
        rated: game.summary.is_rated,
        watchers: game.watchers(),
        your_move: you.is_some_and(|you| game.waits_for(you)),
    }
}
