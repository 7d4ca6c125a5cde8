//! What the lobby shows: the part that all its visitors have in common, and each one's own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use ponnuki_engine::Level;
use ponnuki_store::{Member, MemberId};
use ponnuki_table::Player;
use ponnuki_wire::OptionValue;
use ponnuki_wire::lobby::{ChallengeView, GameView, Lobby, MemberView, Person};
use ponnuki_words::safe_line;

use crate::challenges::{OpenChallenge, proposition_of};
use crate::listing::Listing;
use crate::pairing;
use crate::state::State;
use crate::visitors::Visitor;

/// The most of each list that the lobby shows.
const LISTED: usize = 50;

/// How often the lists that are asked for separately have changed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Versions {
    pub(crate) ladder: u32,
    pub(crate) games: u32,
}

/// What differs from one visitor's lobby to the next.
#[derive(Default)]
pub(crate) struct OwnPart {
    pub(crate) you: Option<MemberView>,
    pub(crate) challenges: Arc<[ChallengeView]>,
    /// A hash of all that the challenges were made from, since making them takes time.
    challenges_source: u64,
    pub(crate) games: Vec<GameView>,
}

/// The work that all the views of one round share.
pub(crate) struct Lists<'a> {
    state: &'a State,
    /// The common part, for those who may look and for those who may not.
    inside: Arc<Lobby>,
    outside: Arc<Lobby>,
    /// Those that can be accepted, and a hash of them with their challengers.
    challenges: Vec<&'a OpenChallenge>,
    challenges_hash: u64,
    games_of: BTreeMap<MemberId, Vec<&'a Listing>>,
}

impl<'a> Lists<'a> {
    /// The lists for a round in which these members are among the `readers`.
    pub(crate) fn new(state: &'a State, versions: Versions, readers: &BTreeSet<MemberId>) -> Self {
        let (mut games_of, mut games_in_play) = (BTreeMap::<_, Vec<_>>::new(), 0);
        let mut listed = Vec::new();
        for game in state.games.unfinished().rev() {
            games_in_play += 1;
            for member in game.seats.members().filter(|member| readers.contains(member)) {
                games_of.entry(member).or_default().push(game);
            }
            if !game.has_guest && (listed.len() < LISTED || game.watchers() > 0) {
                listed.push(game);
            }
        }
        listed.sort_by_key(|game| Reverse((game.watchers(), game.id)));

        let present: BTreeSet<MemberId> =
            state.visitors.in_lobby().filter_map(|(_, visitor)| visitor.member).collect();
        let here = present.iter().filter_map(|&id| state.members.get(id).ok());
        // The adaptive level follows one player's results, and a club's computer plays everyone.
        let mut levels = OptionValue::levels();
        levels.retain(|level| level.value.parse::<Level>().is_ok());
        let outside = Lobby {
            club: state.config.name.clone(),
            invite_only: state.config.invite_only,
            guests: state.config.allows_guests,
            levels,
            ..Lobby::default()
        };
        let inside = Lobby {
            here: here.filter(|it| !it.is_guest).take(LISTED).map(person).collect(),
            games: listed.iter().take(LISTED).map(|game| game_view(state, game, None)).collect(),
            games_in_play,
            ladder_version: versions.ladder,
            games_version: versions.games,
            ..outside.clone()
        };
        let (challenges, challenges_hash) = acceptable_challenges(state);
        let (inside, outside) = (Arc::new(inside), Arc::new(outside));
        Self { state, inside, outside, challenges, challenges_hash, games_of }
    }

    pub(crate) fn common_part(&self, visitor: Visitor) -> Arc<Lobby> {
        if self.state.may_look(visitor) { &self.inside } else { &self.outside }.clone()
    }

    /// It takes what it can from the part that the visitor had `before`.
    pub(crate) fn own_part(&self, visitor: Visitor, before: Option<&OwnPart>) -> OwnPart {
        if !self.state.may_look(visitor) {
            return OwnPart::default();
        }
        let you = self.state.member_of(visitor);
        let mut hasher = DefaultHasher::new();
        (self.challenges_hash, you.map(traits)).hash(&mut hasher);
        let challenges_source = hasher.finish();
        let same = before.filter(|before| before.challenges_source == challenges_source);
        OwnPart {
            you: you.map(|you| member_view(you, None)),
            challenges: same.map_or_else(|| self.challenges_for(you), |it| it.challenges.clone()),
            challenges_source,
            games: you.map_or_else(Vec::new, |you| self.own_games(you.id)),
        }
    }

    /// Those that name the viewer, and then those that are open to anyone.
    fn challenges_for(&self, you: Option<&Member>) -> Arc<[ChallengeView]> {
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
        let mut views: Vec<_> = yours.map(|game| game_view(self.state, game, Some(you))).collect();
        views.sort_by_key(|game| Reverse((game.your_move, game.id)));
        views
    }
}

/// The newest first, but taking each address in turn, so that none can push the others off the list.
fn acceptable_challenges(state: &State) -> (Vec<&OpenChallenge>, u64) {
    let (mut hasher, mut seen, mut ranked) = (DefaultHasher::new(), BTreeMap::new(), Vec::new());
    for challenge in state.challenges.values().rev().filter(|it| state.can_be_accepted(it)) {
        let members = [Some(challenge.challenger), challenge.opponent];
        (challenge.id, members.map(|id| state.members.ever(id?).map(traits))).hash(&mut hasher);
        let turn = state
            .address_of_challenger(challenge)
            .map_or(0, |address| *seen.entry(address).and_modify(|count| *count += 1).or_insert(0));
        ranked.push((turn, challenge));
    }
    ranked.sort_by_key(|&(turn, _)| turn);
    (ranked.into_iter().map(|(_, challenge)| challenge).collect(), hasher.finish())
}

/// All of a member that the view of a challenge depends on.
fn traits(member: &Member) -> (MemberId, &str, u64) {
    (member.id, &member.name, member.rating.points.to_bits())
}

pub(crate) fn person(member: &Member) -> Person {
    Person { name: member.name.clone(), rank: Some(member.rating.rank().to_string()) }
}

/// A member's line on the ladder, with the handicap between them and `viewer`.
pub fn member_view(member: &Member, viewer: Option<&Member>) -> MemberView {
    let number = |member: &Member| i32::from(member.rating.rank().number());
    let most = i32::from(pairing::MOST_LADDER_STONES);
    let other = viewer.filter(|viewer| viewer.id != member.id);
    MemberView {
        person: person(member),
        rating: member.rating.points as u32,
        games: member.rating.games,
        wins: member.wins,
        // Release 0.1 let through some of what is now taken out before it is stored.
        contact: safe_line(&member.contact),
        stones: other.map(|viewer| (number(member) - number(viewer)).clamp(-most, most)),
        organiser: member.is_organiser,
        muted: member.is_muted,
    }
}

fn game_view(state: &State, game: &Listing, you: Option<MemberId>) -> GameView {
    let person = |player: &Player| Person {
        name: player.name.clone(),
        rank: player.rank.map(|rank| rank.to_string()),
    };
    let summary = &game.summary;
    GameView {
        id: game.id.0,
        players: summary.players.each_ref().map(person),
        size: summary.size.to_string(),
        moves: summary.moves,
        rated: summary.is_rated,
        watchers: game.watchers(),
        your_move: you.is_some_and(|you| game.waits_for(you)),
        game: summary.variant.to_string(),
        to_move: summary.to_move.map(|place| summary.colour_at(place).into()),
        deadline: game.deadline().map(|time| time.as_millis() as u64),
        abandoned: you.is_some_and(|you| game.is_abandoned_to(you, state.now)),
    }
}
