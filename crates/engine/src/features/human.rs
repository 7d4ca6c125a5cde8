//! The metadata that tells a human-style net whom to imitate.

use std::f64::consts::TAU;
use std::str::FromStr;

use ponnuki_neural::METADATA;
use ponnuki_rules::{ByColour, Colour, Size};

const RANK_SLOTS: usize = 34;

/// The players that a human-style net imitates, by KataGo's names: `rank_5k`,
/// `rank_5k_3d` (Black's rank first), `preaz_5k` (before AlphaZero) or `proyear_1950`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct HumanProfile {
    /// 1 is 9d, 10 is 1k and 29 is 20k.
    ranks: ByColour<u8>,
    year: u16,
    month: u8,
    source: Source,
}

/// Where the games were played or published, numbered as the net has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
enum Source {
    Kgs = 2,
    GoGod = 5,
    Go4Go = 6,
}

/// A name that is no profile's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a human profile is rank_ or preaz_ and one or two ranks from 20k to 9d, or proyear_1800 to proyear_2023"
)]
pub struct UnknownProfile;

impl Default for HumanProfile {
    /// `rank_9d`.
    fn default() -> Self {
        Self { ranks: ByColour { black: 1, white: 1 }, year: 2020, month: 3, source: Source::Kgs }
    }
}

impl FromStr for HumanProfile {
    type Err = UnknownProfile;

    fn from_str(text: &str) -> Result<Self, UnknownProfile> {
        let (kind, rest) = text.split_once('_').ok_or(UnknownProfile)?;
        let ranks = || {
            let (black, white) = rest.split_once('_').unwrap_or((rest, rest));
            Some(ByColour { black: rank_number(black)?, white: rank_number(white)? })
        };
        let amateurs = Self::default();
        match kind {
            "rank" => ranks().map(|ranks| Self { ranks, ..amateurs }),
            "preaz" => ranks().map(|ranks| Self { ranks, year: 2016, month: 9, ..amateurs }),
            "proyear" => {
                rest.parse().ok().filter(|year| (1800..=2023).contains(year)).map(|year| Self {
                    year,
                    month: 6,
                    source: if year <= 2020 { Source::GoGod } else { Source::Go4Go },
                    ..amateurs
                })
            }
            _ => None,
        }
        .ok_or(UnknownProfile)
    }
}

fn rank_number(rank: &str) -> Option<u8> {
    let (number, grade) = rank.split_at_checked(rank.len().checked_sub(1)?)?;
    match (number.parse().ok()?, grade) {
        (dan @ 1..=9, "d") => Some(10 - dan),
        (kyu @ 1..=20, "k") => Some(9 + kyu),
        _ => None,
    }
}

impl HumanProfile {
    /// Two amateurs who are so many steps above 30k.
    pub(crate) fn of_steps(steps: u8) -> Self {
        const NINTH_DAN_STEPS: u8 = 38;
        let number = (1 + NINTH_DAN_STEPS.saturating_sub(steps)).min(RANK_SLOTS as u8);
        Self { ranks: ByColour { black: number, white: number }, ..Self::default() }
    }

    pub(crate) fn metadata(self, to_move: Colour, size: Size) -> [f32; METADATA] {
        let mut values = [0.0; METADATA];
        for (side, colour) in [to_move, to_move.opponent()].into_iter().enumerate() {
            values[side] = 1.0;
            values[6 + side * RANK_SLOTS..][..usize::from(self.ranks[colour])].fill(1.0);
        }

        // Amateurs play 20 minutes and five periods of 30 seconds; professionals' clocks are unknown.
        let amateur = self.source == Source::Kgs;
        let (main, period, periods) =
            if amateur { (1200.0_f32, 30.0_f32, 5.0_f32) } else { (0.0, 0.0, 0.0) };
        values[74] = if amateur { 0.5 } else { 0.0 };
        values[if amateur { 79 } else { 75 }] = 1.0;
        values[82] = 0.4 * ((main + 60.0).ln() - 6.5);
        values[83] = 0.3 * ((period + 1.0).ln() - 3.0);
        values[84] = 0.5 * ((periods + 2.0).ln() - 1.5);
        values[85] = 0.25 * (2.0_f32.ln() - 1.5);
        values[86] = 0.5 * (size.area() as f32 / 361.0).ln();

        let days = f64::from(self.days_since_1970());
        for (index, pair) in values[87..151].chunks_exact_mut(2).enumerate() {
            let (sin, cos) = (TAU * days / (7.0 * 80_000_f64.powf(index as f64 / 31.0))).sin_cos();
            pair.copy_from_slice(&[cos as f32, sin as f32]);
        }
        values[151 + self.source as usize] = 1.0;
        values
    }

    /// To the first of the month, which is March or later, so a year's leap day is already past.
    fn days_since_1970(self) -> i32 {
        let (year, since_march) = (i32::from(self.year), i32::from(self.month) - 3);
        365 * year + year / 4 - year / 100 + year / 400 + (153 * since_march + 2) / 5 - 719_468
    }
}
