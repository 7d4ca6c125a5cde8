//! What a tournament is made of. `ponnuki-club` pairs it and ranks its players.

use ponnuki_table::{Rank, Settings};

use super::members::MemberId;
use crate::GameId;

/// How a tournament's rounds are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    RoundRobin,
    Swiss,
    McMahon,
}

/// How a pairing ended. A game that is won by default was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardResult {
    Black,
    White,
    Jigo,
    BlackByDefault,
    WhiteByDefault,
    BothLose,
}

impl System {
    /// The word that it is stored as, and travels as.
    pub fn name(self) -> &'static str {
        match self {
            Self::RoundRobin => "round_robin",
            Self::Swiss => "swiss",
            Self::McMahon => "mcmahon",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::RoundRobin, Self::Swiss, Self::McMahon].into_iter().find(|it| it.name() == name)
    }
}

impl BoardResult {
    /// The word that it is stored as, and travels as.
    pub fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
            Self::Jigo => "jigo",
            Self::BlackByDefault => "black_by_default",
            Self::WhiteByDefault => "white_by_default",
            Self::BothLose => "both_lose",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        use BoardResult::*;
        let all = [Black, White, Jigo, BlackByDefault, WhiteByDefault, BothLose];
        all.into_iter().find(|it| it.name() == name)
    }

    pub fn was_played(self) -> bool {
        matches!(self, Self::Black | Self::White | Self::Jigo)
    }

    /// From a result as SGF writes it. A void game has none, and an organiser must give it one.
    pub(super) fn of_game(result: &str, moves: u32) -> Option<Self> {
        let both_moved = moves >= 2;
        match result.chars().next()? {
            'B' => Some(if both_moved { Self::Black } else { Self::BlackByDefault }),
            'W' => Some(if both_moved { Self::White } else { Self::WhiteByDefault }),
            '0' => Some(Self::Jigo),
            _ => None,
        }
    }
}

/// What an organiser has chosen for a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format {
    pub name: String,
    /// Where it is held, as the country's code and the town.
    pub place: String,
    pub system: System,
    /// A round robin ignores this, and goes on until all have met.
    pub rounds: usize,
    /// In a McMahon, nobody starts above the `bar` or below the `floor`.
    pub bar: Rank,
    pub floor: Rank,
    /// The stones that are taken off each handicap, or `None` if all games are even.
    pub handicap_reduction: Option<usize>,
    /// Whether a round that is missed scores half a point.
    pub half_for_absence: bool,
    /// These are spelled as the flags are.
    pub size: String,
    pub rules: String,
    pub komi: Option<String>,
    pub clock: String,
}

/// Somebody who has entered a tournament.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// `None` for a visitor, who can play only on a real board.
    pub member: Option<MemberId>,
    pub name: String,
    /// The rank that they entered with.
    pub rank: Rank,
    pub country: String,
    pub club: String,
    /// Whether they are to be paired in the next round.
    pub is_playing: bool,
}

/// One board of one round. The players are indices into [`Tournament::players`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub black: usize,
    /// `None` if Black has the bye.
    pub white: Option<usize>,
    pub handicap: usize,
    pub result: Option<BoardResult>,
    /// The game, if it is played in the club.
    pub game: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: u32,
    pub format: Format,
    /// In the order of entry. Nobody is ever taken off this list.
    pub players: Vec<Entrant>,
    pub rounds: Vec<Vec<Pairing>>,
    pub is_finished: bool,
    /// The days on which the first round and the latest were paired, as `2025-03-09`.
    pub dates: [String; 2],
}

/// A tournament, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentSummary {
    pub id: u32,
    pub format: Format,
    pub players: usize,
    pub rounds_paired: usize,
    pub is_finished: bool,
}

/// One write to a tournament. A `round` and a `board` count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentChange {
    SetFormat(Format),
    SetPlayer(usize, Entrant),
    AddRound { round: usize, pairings: Vec<Pairing> },
    RemoveRound(usize),
    SetResult { round: usize, board: usize, result: Option<BoardResult> },
    BeginGames { round: usize, games: Vec<BoardGame> },
    SetFinished(bool),
    Delete,
}

/// A game to begin for a pairing. Black is its home player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardGame {
    pub board: usize,
    pub black: MemberId,
    pub white: MemberId,
    pub settings: Settings,
}
