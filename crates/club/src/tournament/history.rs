//! A tournament as each player has met it: a round at a time, from their own side of the board.

use std::ops::Add;

use ponnuki_rules::Colour;
use ponnuki_store::tournament::{BoardResult, Pairing, System, Tournament};

/// A score, held in halves so that jigo is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Points(pub i32);

impl Points {
    pub(super) const WIN: Self = Self(2);
    pub(super) const HALF: Self = Self(1);
    pub(super) const NONE: Self = Self(0);

    pub(super) fn whole(points: i32) -> Self {
        Self(2 * points)
    }

    pub(super) fn as_number(self) -> f32 {
        self.0 as f32 / 2.0
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::NONE, Add::add)
    }
}

/// What one player did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Round {
    Absent,
    Bye,
    Met(Meeting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Meeting {
    pub opponent: usize,
    pub colour: Colour,
    pub handicap: usize,
    pub result: Option<BoardResult>,
}

impl Meeting {
    /// What it scored, once it has a result.
    pub(super) fn points(self) -> Option<Points> {
        use BoardResult::*;
        Some(match (self.result?, self.colour) {
            (Black | BlackByDefault, Colour::Black) | (White | WhiteByDefault, Colour::White) => {
                Points::WIN
            }
            (Jigo, _) => Points::HALF,
            _ => Points::NONE,
        })
    }
}

/// One player's rounds so far.
pub(super) struct History {
    /// The score that they began with, which is nothing except in a McMahon.
    pub start: Points,
    pub rounds: Vec<Round>,
    half_for_absence: bool,
}

impl History {
    /// One for each player, in the order of entry.
    pub(super) fn of_all(tournament: &Tournament) -> Vec<Self> {
        let format = &tournament.format;
        let new = |rank: ponnuki_table::Rank| Self {
            start: match format.system {
                System::McMahon => {
                    Points::whole(rank.clamp(format.floor, format.bar).number().into())
                }
                _ => Points::NONE,
            },
            rounds: vec![Round::Absent; tournament.rounds.len()],
            half_for_absence: format.half_for_absence,
        };
        let mut all: Vec<_> = tournament.players.iter().map(|player| new(player.rank)).collect();
        for (round, pairings) in tournament.rounds.iter().enumerate() {
            for &Pairing { black, white, handicap, result, .. } in pairings {
                let met =
                    |opponent, colour| Round::Met(Meeting { opponent, colour, handicap, result });
                all[black].rounds[round] = white.map_or(Round::Bye, |it| met(it, Colour::Black));
                if let Some(white) = white {
                    all[white].rounds[round] = met(black, Colour::White);
                }
            }
        }
        all
    }

    pub(super) fn meetings(&self) -> impl DoubleEndedIterator<Item = Meeting> {
        self.rounds.iter().filter_map(|round| match round {
            Round::Met(meeting) => Some(*meeting),
            _ => None,
        })
    }

    pub(super) fn has_met(&self, player: usize) -> bool {
        self.meetings().any(|meeting| meeting.opponent == player)
    }

    pub(super) fn has_been_paired(&self) -> bool {
        self.rounds.iter().any(|&round| round != Round::Absent)
    }

    pub(super) fn byes(&self) -> usize {
        self.rounds.iter().filter(|&&round| round == Round::Bye).count()
    }

    /// The even games with White, less those with Black.
    pub(super) fn extra_whites(&self) -> i32 {
        let even = self.meetings().filter(|meeting| meeting.handicap == 0);
        even.map(|meeting| if meeting.colour == Colour::White { 1 } else { -1 }).sum()
    }

    pub(super) fn score(&self) -> Points {
        self.score_after(self.rounds.len())
    }

    /// The score after so many rounds. The halves for absence count only in pairs, so that they
    /// never leave a player in a group of their own.
    pub(super) fn score_after(&self, rounds: usize) -> Points {
        let rounds = &self.rounds[..rounds];
        let absences = rounds.iter().filter(|&&it| it == Round::Absent && self.half_for_absence);
        let won = rounds.iter().map(|round| match round {
            Round::Absent => Points::NONE,
            Round::Bye => Points::WIN,
            Round::Met(meeting) => meeting.points().unwrap_or_default(),
        });
        self.start + won.sum() + Points::whole(absences.count() as i32 / 2)
    }
}
