//! The words that stand for the rules' and the table's enums.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Declares a stored twin of an enum that has no fields. A new variant stops this compiling.
macro_rules! twin {
    ($twin:ident of $original:ty { $($variant:ident),+ }) => {
        #[derive(Clone, Copy, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(super) enum $twin { $($variant),+ }

        impl From<$original> for $twin {
            fn from(value: $original) -> Self {
                type Original = $original;
                match value { $(Original::$variant => Self::$variant),+ }
            }
        }

        impl From<$twin> for $original {
            fn from(value: $twin) -> Self {
                match value { $($twin::$variant => Self::$variant),+ }
            }
        }
    };
}

twin!(Side of ponnuki_rules::Colour { Black, White });
twin!(Ko of ponnuki_rules::Ko { Simple, Positional, Situational });
twin!(Counting of ponnuki_rules::Counting { Area, Territory });
twin!(Tax of ponnuki_rules::Tax { None, Seki, Groups });
twin!(Compensation of ponnuki_rules::Compensation { None, PerStone, PerStoneAfterFirst });
twin!(DeadStones of ponnuki_rules::DeadStones { Agreed, MustCapture });
twin!(Ending of ponnuki_table::Ending { TwoPasses, ThreePasses, OnRequest, BothPassed });
twin!(Opening of ponnuki_table::Opening { Play, Handicap, Demonstration });

/// The sides that the computer plays.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mode {
    Manual,
    Computer(Side),
    Auto,
}

impl From<ponnuki_table::Mode> for Mode {
    fn from(mode: ponnuki_table::Mode) -> Self {
        match mode {
            ponnuki_table::Mode::Manual => Self::Manual,
            ponnuki_table::Mode::Computer(colour) => Self::Computer(colour.into()),
            ponnuki_table::Mode::Auto => Self::Auto,
        }
    }
}

impl From<Mode> for ponnuki_table::Mode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Manual => Self::Manual,
            Mode::Computer(side) => Self::Computer(side.into()),
            Mode::Auto => Self::Auto,
        }
    }
}

/// A time in nanoseconds, so that a clock comes back exactly.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Time(u64);

impl From<Duration> for Time {
    fn from(time: Duration) -> Self {
        Self(time.as_nanos().try_into().unwrap_or(u64::MAX))
    }
}

impl From<Time> for Duration {
    fn from(time: Time) -> Self {
        Self::from_nanos(time.0)
    }
}
