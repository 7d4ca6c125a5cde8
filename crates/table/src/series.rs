use ponnuki_rules::Colour;
use ponnuki_words::{Message, table as words, verbatim};

use crate::Settings;
use crate::rank::extend_run;

const MOST_STEPS: i8 = 9;

/// The names under which a series is kept if its players give none, whatever their language.
pub(crate) const NUMBERED_NAMES: [&str; 2] = ["Player 1", "Player 2"];

/// The state of a series between two players. It decides who takes Black, and the handicap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// The two names.
    pub players: [String; 2],
    /// The games played.
    pub games: u32,
    /// How far the first player is ahead (positive) or behind. At 0 Black alternates, at 1 the
    /// weaker keeps Black, and from 2 to 9 the weaker takes that many stones.
    pub step: i8,
    /// The first player's present run of wins (positive) or losses (negative).
    pub run: i8,
    /// Whether the first player had Black in the last game.
    pub first_had_black: bool,
}

impl Series {
    /// A new series, in which `first` opens with Black.
    pub fn new(first: impl Into<String>, second: impl Into<String>) -> Self {
        let players = [first.into(), second.into()];
        Self { players, games: 0, step: 0, run: 0, first_had_black: false }
    }

    /// Who takes Black next, and who White.
    pub fn next_players(&self) -> [&str; 2] {
        let first_is_black = if self.step == 0 { !self.first_had_black } else { self.step < 0 };
        let [first, second] = &self.players;
        if first_is_black { [first, second] } else { [second, first] }
    }

    /// The stones that Black takes next: none, or 2 to 9.
    pub fn next_handicap(&self) -> usize {
        match self.step.unsigned_abs() {
            0 | 1 => 0,
            stones => stones.into(),
        }
    }

    /// Gives the players of `settings` their colours and handicap for the next game.
    pub fn seat(&self, settings: &mut Settings) {
        if !same_name(&settings.players.black.name, self.next_players()[0]) {
            settings.swap_players();
        }
        settings.handicap = self.next_handicap().min(settings.most_handicap());
    }

    /// Adds a game in which the player called `black` had Black.
    pub fn record(&mut self, black: &str, winner: Option<Colour>) {
        self.first_had_black = same_name(black, &self.players[0]);
        let first_won = winner.map(|winner| (winner == Colour::Black) == self.first_had_black);
        let (run, step) = extend_run(self.run, first_won);
        self.run = run;
        self.step = self.step.saturating_add(step).clamp(-MOST_STEPS, MOST_STEPS);
        self.games = self.games.saturating_add(1);
    }

    /// The next game's terms, in an English sentence.
    pub fn describe(&self) -> String {
        self.next_terms().to_string()
    }

    /// The next game's terms, in a sentence.
    pub fn next_terms(&self) -> Message {
        let (game, [black, _]) = (self.games.saturating_add(1), self.next_players());
        let black = shown_name(black);
        match self.step.unsigned_abs() {
            0 => words::series_takes_black(game, black),
            1 => words::series_keeps_black(game, black),
            stones => words::series_takes_stones(game, black, stones),
        }
    }
}

/// A player's name, which is translated only if it is one of [`NUMBERED_NAMES`].
pub(crate) fn shown_name(name: &str) -> Message {
    let place = NUMBERED_NAMES.iter().position(|it| *it == name);
    place.map_or_else(|| verbatim(name), |place| words::numbered_player(place + 1))
}

pub(crate) fn same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}
