//! What a net is wanted for, and how quick it must be for that.

use std::fmt;
use std::time::Duration;

use ponnuki_rules::Size;
use serde::Serialize;

use crate::strength::Strength;

const MEGABYTE: u64 = 1_000_000;
/// A review's time for each move of the game, if every evaluation were as quick as the one that
/// was timed. They take up to half as long again. A modern net is worth a longer wait.
const REVIEW_SECONDS_A_MOVE: f32 = 0.105;
const MODERN_REVIEW_SECONDS_A_MOVE: f32 = 0.25;
/// For each move of the game, a review's searches come to this share of the visits of one check.
const REVIEW_VISITS_A_MOVE: f32 = 0.3;
const MOST_REVIEW_VISITS: u32 = 200;
/// About the time of each search in a count, and that of the coach's.
const COUNT_SECONDS: f32 = 0.6;
/// With fewer visits than this, even a modern net misses simple tactics.
const LEAST_VISITS: f32 = 8.0;
const LEAST_VISITS_A_SECOND: f32 = 30.0;
/// A plain net needs this many times the visits of a modern one to be worth its time.
const PLAIN_NET_FACTOR: f32 = 5.0;
/// A search of few visits can't keep more threads busy.
const MOST_USEFUL_THREADS: usize = 4;

/// What a net is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Job {
    /// Playing at a rank. The ranks are measured with the built-in net.
    RankedPlay,
    /// Playing at full strength.
    FullStrengthPlay,
    /// Judging the dead stones, or a move for the coach, while the game waits.
    Count,
    /// Live analysis in a study.
    Analysis,
    /// Reviewing a game.
    Review,
}

/// How quick a net is on this machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Speed {
    /// One evaluation of a 19×19 position, on one thread.
    pub(crate) evaluation: Duration,
    pub(crate) threads: usize,
}

impl Job {
    /// Every job, the most hurried first.
    pub const ALL: &[Self] =
        &[Self::RankedPlay, Self::FullStrengthPlay, Self::Count, Self::Analysis, Self::Review];

    /// The largest file that it can wait to have loaded.
    pub(crate) fn most_bytes(self) -> u64 {
        MEGABYTE
            * match self {
                Self::RankedPlay => 0,
                Self::FullStrengthPlay => 20,
                Self::Count => 50,
                Self::Analysis => 120,
                Self::Review => 400,
            }
    }

    /// Whether such a net gets enough visits in the time that the job has.
    pub(crate) fn fits(self, strength: Strength, speed: Speed) -> bool {
        match self {
            Self::RankedPlay => false,
            Self::FullStrengthPlay | Self::Analysis => {
                speed.visits_a_second() >= LEAST_VISITS_A_SECOND * visits_factor(strength)
            }
            Self::Count => speed.visits_a_second() * COUNT_SECONDS >= least_visits(strength),
            // At its least visits the smallest is quicker than the built-in net on any machine.
            Self::Review => {
                strength.is_smallest()
                    || speed.review_visits(strength, 1.0) >= least_visits(strength)
            }
        }
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::RankedPlay => "ranked levels",
            Self::FullStrengthPlay => "level max",
            Self::Count => "counts",
            Self::Analysis => "analysis",
            Self::Review => "reviews",
        })
    }
}

fn visits_factor(strength: Strength) -> f32 {
    if strength.is_modern { 1.0 } else { PLAIN_NET_FACTOR }
}

fn least_visits(strength: Strength) -> f32 {
    LEAST_VISITS * visits_factor(strength)
}

/// The visits of a review's check, so that the review keeps to its time.
pub(crate) fn review_visits(strength: Strength, speed: Speed, size: Size) -> u32 {
    let visits = speed.review_visits(strength, size.area() as f32 / 361.0);
    (visits.max(least_visits(strength)) as u32).min(MOST_REVIEW_VISITS)
}

impl Speed {
    fn visits_a_second(self) -> f32 {
        self.threads.min(MOST_USEFUL_THREADS) as f32 / self.evaluation.as_secs_f32()
    }

    /// `area` is the board's, as a share of 19×19.
    fn review_visits(self, strength: Strength, area: f32) -> f32 {
        let seconds =
            if strength.is_modern { MODERN_REVIEW_SECONDS_A_MOVE } else { REVIEW_SECONDS_A_MOVE };
        seconds / area * self.visits_a_second() / REVIEW_VISITS_A_MOVE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn net(name: &str, milliseconds: u64, threads: usize) -> (Strength, Speed) {
        (
            Strength::of(name).unwrap(),
            Speed { evaluation: Duration::from_millis(milliseconds), threads },
        )
    }

    #[test]
    fn a_slower_net_gets_fewer_jobs() {
        let cases = [
            (net("b10c128", 4, 2), "level max, counts, analysis, reviews"),
            (net("b10c128", 90, 1), "reviews"),
            (net("b20c256", 15, 2), "counts, reviews"),
            (net("b20c256", 40, 2), ""),
            (net("b10c384nbt", 55, 1), "counts, reviews"),
            (net("b28c512nbt", 80, 2), "counts, reviews"),
            (net("b28c512nbt", 80, 4), "level max, counts, analysis, reviews"),
            (net("b28c512nbt", 200, 256), "counts, reviews"),
            (net("b10c384nbt", 140, 2), "counts, reviews"),
            (net("b28c512nbt", 280, 2), ""),
        ];
        for ((strength, speed), expected) in cases {
            let jobs = Job::ALL.iter().filter(|job| job.fits(strength, speed)).map(Job::to_string);
            assert_eq!(jobs.collect::<Vec<_>>().join(", "), expected, "{strength:?} {speed:?}");
        }
    }

    #[test]
    fn a_review_has_the_visits_that_fit_its_time() {
        let cases = [
            (net("b10c128", 0, 2), 19, 200),
            (net("b10c128", 11, 2), 19, 63),
            (net("b10c128", 900, 1), 19, 40),
            (net("b10c384nbt", 45, 2), 19, 37),
            (net("b10c384nbt", 45, 2), 9, 165),
            (net("b10c384nbt", 45, 2), 25, 21),
            (net("b10c384nbt", 200, 2), 25, 8),
        ];
        for ((strength, speed), side, visits) in cases {
            assert_eq!(
                review_visits(strength, speed, Size::square(side).unwrap()),
                visits,
                "{speed:?}"
            );
        }
    }
}
