//! What the end of a game does to the ladder.
//!
//! A room stores the end of its game itself, so many games can end in one trip to the disk. But a
//! member's new rating follows from their last, so two games of one member end one after the other.

use std::collections::{BTreeMap, BTreeSet};

use ponnuki_rules::{ByColour, Colour};
use ponnuki_store::{GameId, Member};
use ponnuki_table::{Rating, Settings, Table};
use ponnuki_words::{Message, club as words};

use crate::game::Seats;
use crate::members::Members;

/// A shorter game says nothing of the players' strength.
const LEAST_RATED_MOVES: usize = 10;

/// What the end of a game does to the ladder.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RatingChanges {
    /// The members whose rating and wins change, as they are afterwards.
    pub members: Vec<Member>,
    /// What the players are told.
    pub remarks: Vec<Message>,
}

struct Ending {
    game: GameId,
    seats: Seats,
    table: Box<Table>,
    /// Why the club has ended it, if it has.
    remark: Option<Message>,
}

/// The games whose rooms are storing their ends, or are waiting to.
#[derive(Default)]
pub(crate) struct Endings {
    waiting: Vec<Ending>,
    storing: BTreeMap<GameId, Vec<Member>>,
}

impl Endings {
    pub(crate) fn add(
        &mut self,
        game: GameId,
        seats: Seats,
        table: Box<Table>,
        remark: Option<Message>,
    ) {
        self.waiting.push(Ending { game, seats, table, remark });
    }

    /// Whether any rating is on its way to the disk.
    pub(crate) fn is_storing(&self) -> bool {
        self.storing.values().any(|members| !members.is_empty())
    }

    /// Rates a waiting game whose players have no other rating on its way to the disk.
    pub(crate) fn start_next(
        &mut self,
        members: &Members,
        annulled: &BTreeSet<GameId>,
    ) -> Option<(GameId, RatingChanges)> {
        let is_free = |ending: &Ending| {
            !self.storing.values().flatten().any(|member| ending.seats.includes(member.id))
        };
        let Ending { game, seats, table, remark } =
            self.waiting.remove(self.waiting.iter().position(is_free)?);
        let counts = !annulled.contains(&game);
        let mut changes = rate(&table, seats, members).filter(|_| counts).unwrap_or_default();
        changes.remarks.splice(..0, remark);
        self.storing.insert(game, changes.members.clone());
        Some((game, changes))
    }

    /// The end of `game` is on the disk, so its ratings now count.
    pub(crate) fn confirm(&mut self, game: GameId, members: &mut Members) {
        members.set_ratings(self.storing.remove(&game).into_iter().flatten());
    }

    pub(crate) fn cancel(&mut self, game: GameId) {
        self.storing.remove(&game);
    }
}

fn rate(table: &Table, seats: Seats, members: &Members) -> Option<RatingChanges> {
    let outcome = table.outcome().filter(|_| table.is_rated())?;
    if table.move_number() < LEAST_RATED_MOVES {
        return Some(RatingChanges { members: Vec::new(), remarks: vec![words::too_short()] });
    }
    let (settings, winner) = (table.settings(), outcome.winner());
    let (home, away) = (members.get(seats.home).ok()?, members.get(seats.away?).ok()?);
    let players = ByColour::from_fn(|colour| if colour == settings.home { home } else { away });
    Some(rated(players, settings, winner))
}

/// What a game on these terms does to its players, if `winner` won it or nobody did.
pub(crate) fn rated(
    players: ByColour<&Member>,
    settings: &Settings,
    winner: Option<Colour>,
) -> RatingChanges {
    let before = ByColour::from_fn(|colour| players[colour].rating);
    let after = Rating::after_game(before, settings.size, settings.handicap, winner);

    let mut changes = RatingChanges::default();
    for colour in Colour::BOTH {
        let mut member = players[colour].clone();
        member.rating = after[colour];
        member.wins += u32::from(winner == Some(colour));
        let (rank, points) = (member.rating.rank().to_string(), member.rating.points as u32);
        changes.remarks.push(words::new_rating(&member.name, rank, points));
        changes.members.push(member);
    }
    changes
}
