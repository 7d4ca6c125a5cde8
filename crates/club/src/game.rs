//! One of a club's games: who sits where, and how it stands.

use std::time::Duration;

use ponnuki_rules::{Colour, Variant};
use ponnuki_store::{ClubGame, GameId, MemberId};
use ponnuki_table::{Action, Event, Outcome, Phase, Player, Settings, Table};
use ponnuki_wire::Place;

use crate::addresses::{BYTES_A_POINT, BYTES_AN_EVENT};
use crate::pairing;

/// The members who play a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    /// The member who begins with [`Settings::home`].
    pub home: MemberId,
    /// The other member, or `None` for the computer.
    pub away: Option<MemberId>,
}

impl Seats {
    /// A member plays their own game, and anyone else watches.
    pub fn place_of(self, member: Option<MemberId>) -> Place {
        match member {
            Some(member) if member == self.home => Place::Home,
            Some(_) if member == self.away => Place::Away,
            _ => Place::Watcher,
        }
    }

    pub(crate) fn members(self) -> impl Iterator<Item = MemberId> {
        std::iter::once(self.home).chain(self.away)
    }

    pub(crate) fn includes(self, member: MemberId) -> bool {
        self.place_of(Some(member)) != Place::Watcher
    }
}

/// A game as it is stored: all that a room needs to run it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// Its number.
    pub id: GameId,
    /// Who plays it.
    pub seats: Seats,
    /// What was agreed.
    pub settings: Settings,
    /// What has happened.
    pub events: Vec<Event>,
    /// The time used so far in the present turn.
    pub spent: Duration,
    /// How long ago something last happened in it.
    pub idle: Duration,
    /// Whether an organiser has annulled it.
    pub is_annulled: bool,
    /// Whether its clock stands still until both players have come. The club sets this.
    pub waits_for_both: bool,
}

impl Game {
    /// A game that has just begun.
    pub fn new(id: GameId, seats: Seats, settings: Settings) -> Self {
        let (spent, idle, is_annulled, waits_for_both) = Default::default();
        let events = settings.opening_events();
        Self { id, seats, events, settings, spent, idle, is_annulled, waits_for_both }
    }

    /// What its players may not do. A rated game is rated on the terms that it began with.
    pub fn barred(&self) -> &'static [Action] {
        match self.settings.players.black.rank {
            Some(_) => &[Action::SwitchSides, Action::Handicap],
            None => &[],
        }
    }

    pub(crate) fn summary(&self) -> Summary {
        let mut summary =
            Summary::of(&Table::replay(self.settings.clone(), &self.events, Duration::ZERO));
        summary.time_left = summary.time_left.map(|left| left.saturating_sub(self.spent));
        summary
    }
}

impl From<ClubGame> for Game {
    fn from(ClubGame { stored, home, away, spent, idle, is_annulled, .. }: ClubGame) -> Self {
        let (settings, events) = (stored.settings, stored.events);
        let (id, seats) = (stored.id, Seats { home, away });
        Self { id, seats, settings, events, spent, idle, is_annulled, waits_for_both: false }
    }
}

/// How a game stands, as far as the club needs to know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Black, then White.
    pub(crate) players: [Player; 2],
    /// The colour that the player at [`Place::Home`] now has.
    pub(crate) home: Colour,
    pub(crate) variant: Variant,
    pub(crate) size: ponnuki_rules::Size,
    pub(crate) moves: usize,
    pub(crate) is_rated: bool,
    pub(crate) is_timed: bool,
    pub(crate) is_slow: bool,
    pub(crate) phase: Phase,
    /// Whose move it is. It is `None` while both players have something to do, as in a count.
    pub(crate) to_move: Option<Place>,
    /// How long that player has, in a timed game.
    pub(crate) time_left: Option<Duration>,
    pub(crate) outcome: Option<Outcome>,
    /// About how many bytes its last write took, for the player at home and for the other.
    pub(crate) bytes: [usize; 2],
}

impl Summary {
    /// The summary of the game at this table.
    pub fn of(table: &Table) -> Self {
        let (home, colour) = (table.colour_of(table.settings().home), table.arrangement().to_move);
        let to_move = if colour == home { Place::Home } else { Place::Away };
        let clock = table.clock(colour, Duration::ZERO).filter(|_| table.phase() == Phase::Playing);
        Self {
            home,
            variant: table.settings().variant,
            time_left: clock.map(|clock| clock.time_to_flag()),
            outcome: table.outcome(),
            bytes: [0; 2],
            players: Colour::BOTH.map(|colour| table.player(colour)),
            size: table.settings().size,
            moves: table.move_number(),
            is_rated: table.is_rated(),
            is_timed: table.settings().clock.is_some(),
            is_slow: pairing::is_slow(table.settings()),
            phase: table.phase(),
            to_move: (table.phase() == Phase::Playing).then_some(to_move),
        }
    }

    /// Counts the events that have just been stored. Chat is its sender's, and the rest is shared.
    #[must_use]
    pub fn after_storing(mut self, events: &[Event]) -> Self {
        for event in events {
            let points = match event {
                Event::Said { by, text } => {
                    self.bytes[usize::from(*by != self.home)] += BYTES_AN_EVENT + text.len();
                    continue;
                }
                Event::Marked(dead) => dead.len(),
                Event::Placing { stones, .. } => stones.len(),
                _ => 0,
            };
            self.bytes = self.bytes.map(|it| it + (BYTES_AN_EVENT + BYTES_A_POINT * points) / 2);
        }
        self
    }

    /// The colour that the player at a place now has.
    pub(crate) fn colour_at(&self, place: Place) -> Colour {
        if place == Place::Home { self.home } else { self.home.opponent() }
    }

    pub(crate) fn player_at(&mut self, place: Place) -> &mut Player {
        let is_white = self.colour_at(place) == Colour::White;
        &mut self.players[usize::from(is_white)]
    }

    pub(crate) fn is_over(&self) -> bool {
        self.phase == Phase::Finished
    }
}
