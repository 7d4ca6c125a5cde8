//! What the lobby's socket carries. `docs/protocol.md` describes it.

use ponnuki_room::Choice;
use ponnuki_store::{Member, Terms};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum LobbyInput {
    Join {
        name: String,
        rank: Option<String>,
        invitation: Option<String>,
    },
    Contact {
        text: String,
    },
    NewKey,
    Invite,
    Challenge {
        #[serde(flatten)]
        terms: Proposition,
        opponent: Option<String>,
    },
    Withdraw {
        challenge: u32,
    },
    Accept {
        challenge: u32,
    },
    PlayComputer {
        #[serde(flatten)]
        terms: Proposition,
        level: String,
    },
    Ladder,
    Directory,
    Games {
        member: Option<String>,
        before: Option<u32>,
    },
}

#[derive(Serialize)]
#[serde(tag = "type", content = "body", rename_all = "snake_case")]
pub(super) enum LobbyUpdate<'a> {
    Lobby(Box<Lobby<'a>>),
    Key(String),
    Invitation(String),
    Challenged(u32),
    Started(u32),
    Ladder(Vec<MemberView>),
    Directory(Vec<String>),
    Games(Vec<PastGame>),
}

/// Terms, spelled as the flags are.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Proposition {
    size: Option<String>,
    rules: Option<String>,
    clock: Option<String>,
    handicap: Option<u32>,
    colour: Option<String>,
    rated: bool,
}

impl Proposition {
    const LONGEST: usize = 40;

    pub(super) fn into_terms(self) -> Result<Terms, String> {
        let texts = [&self.size, &self.rules, &self.clock, &self.colour];
        if texts.into_iter().flatten().any(|text| text.len() > Self::LONGEST) {
            return Err(format!("each of the terms is at most {} characters", Self::LONGEST));
        }
        let mut terms = Terms::default();
        terms.size = self.size.unwrap_or_else(|| "19".to_owned());
        terms.rules = self.rules.unwrap_or_else(|| "chinese".to_owned());
        (terms.clock, terms.colour) = (self.clock, self.colour);
        (terms.handicap, terms.rated) = (self.handicap, self.rated);
        Ok(terms)
    }

    pub(super) fn of(terms: &Terms) -> Self {
        let Terms { size, rules, clock, handicap, colour, rated, .. } = terms.clone();
        Self { size: Some(size), rules: Some(rules), clock, handicap, colour, rated }
    }
}

/// The lobby as one visitor sees it.
#[derive(Serialize)]
pub(super) struct Lobby<'a> {
    pub(super) club: &'a str,
    pub(super) invite_only: bool,
    pub(super) you: Option<MemberView>,
    /// Members who are in the lobby.
    pub(super) here: &'a [Person],
    pub(super) challenges: Vec<ChallengeView>,
    pub(super) your_games: Vec<GameView>,
    /// The most watched of the games in play, and how many there are in all.
    pub(super) games: &'a [GameView],
    pub(super) games_in_play: usize,
    pub(super) levels: &'a [Choice],
}

#[derive(Clone, Serialize)]
pub(super) struct Person {
    pub(super) name: String,
    pub(super) rank: Option<String>,
}

impl Person {
    pub(super) fn of(member: &Member) -> Self {
        Self { name: member.name.clone(), rank: Some(member.rating.rank().to_string()) }
    }
}

#[derive(Serialize)]
pub(super) struct MemberView {
    #[serde(flatten)]
    person: Person,
    rating: u32,
    games: u32,
    wins: u32,
    contact: String,
    /// The stones between them and the visitor on 19×19: positive if the visitor takes them.
    stones: Option<i32>,
}

impl MemberView {
    pub(super) fn of(member: &Member, visitor: Option<&Member>) -> Self {
        let number = |member: &Member| i32::from(member.rating.rank().number());
        Self {
            person: Person::of(member),
            rating: member.rating.points as u32,
            games: member.rating.games,
            wins: member.wins,
            contact: member.contact.clone(),
            stones: visitor
                .filter(|visitor| visitor.id != member.id)
                .map(|visitor| number(member) - number(visitor)),
        }
    }
}

#[derive(Serialize)]
pub(super) struct ChallengeView {
    pub(super) id: u32,
    pub(super) challenger: Person,
    pub(super) opponent: Option<Person>,
    pub(super) terms: Proposition,
    pub(super) slow: bool,
    pub(super) yours: bool,
    /// What the visitor would get by accepting it.
    pub(super) your_colour: Option<String>,
    pub(super) handicap: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct GameView {
    pub(super) id: u32,
    /// Black, then White.
    pub(super) players: [Person; 2],
    pub(super) size: String,
    pub(super) moves: usize,
    pub(super) rated: bool,
    pub(super) watchers: usize,
    pub(super) your_move: bool,
}

#[derive(Serialize)]
pub(super) struct PastGame {
    pub(super) id: u32,
    pub(super) date: String,
    pub(super) size: String,
    pub(super) black: String,
    pub(super) white: String,
    pub(super) result: String,
}
