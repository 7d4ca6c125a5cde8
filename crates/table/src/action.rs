use serde::{Deserialize, Serialize};

use crate::Command;

/// Something that a key or a button does. [`bindings`](crate::bindings) describes each.
///
/// Some send a [`Command`]; the others are a board's own business, or a study's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the table of bindings describes each")]
pub enum Action {
    // The table's, which a view lists while they are allowed.
    Select,
    SetBlack,
    SetWhite,
    Pass,
    Undo,
    Resign,
    Hint,
    Manual,
    Auto,
    Computer,
    LevelOne,
    LevelTwo,
    LevelMax,
    Handicap,
    Start,
    Count,
    Accept,
    PlayOn,
    SwitchSides,
    Say,
    Rematch,
    Restart,
    Demonstrate,
    Save,
    Load,
    Resume,
    Study,
    Last,
    WatchCount,
    Review,
    Learn,
    Coach,
    // A lesson's.
    Retry,
    Continue,
    Leave,
    // A study's.
    Forward,
    Back,
    FastForward,
    FastBack,
    ToStart,
    ToEnd,
    NextVariation,
    PreviousVariation,
    NextGame,
    PreviousGame,
    PlayFromHere,
    CloseStudy,
    // A board's own, which are always allowed.
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Type,
    More,
    Keyboard,
    Joystick,
    Thinking,
    RunningCount,
    Bowls,
    Awesome,
    Help,
    Quit,
}

impl Action {
    /// The actions that the table allows or refuses.
    pub(crate) const JUDGED: [Self; 31] = [
        Self::Select,
        Self::SetBlack,
        Self::SetWhite,
        Self::Pass,
        Self::Undo,
        Self::Resign,
        Self::Hint,
        Self::Manual,
        Self::Auto,
        Self::Computer,
        Self::LevelOne,
        Self::LevelTwo,
        Self::LevelMax,
        Self::Handicap,
        Self::Start,
        Self::Count,
        Self::Accept,
        Self::PlayOn,
        Self::SwitchSides,
        Self::Say,
        Self::Rematch,
        Self::Restart,
        Self::Demonstrate,
        Self::Save,
        Self::Load,
        Self::Study,
        Self::Last,
        Self::WatchCount,
        Self::Review,
        Self::Learn,
        Self::Coach,
    ];

    /// The command that it sends, if that needs no point, number or text.
    pub fn command(self) -> Option<Command> {
        let level = |level: &str| Command::Level { level: level.to_owned() };
        Some(match self {
            Self::Pass => Command::Pass,
            Self::Undo => Command::Undo,
            Self::Resign => Command::Resign,
            Self::Hint => Command::Hint,
            Self::Manual => Command::Manual,
            Self::Auto => Command::Auto,
            Self::Computer => Command::Computer,
            Self::LevelOne => level("1"),
            Self::LevelTwo => level("2"),
            Self::LevelMax => level("max"),
            Self::Start => Command::Start,
            Self::Count => Command::Count,
            Self::Accept => Command::Accept,
            Self::PlayOn => Command::PlayOn,
            Self::SwitchSides => Command::SwitchSides,
            Self::Rematch => Command::Rematch,
            Self::Restart => Command::Restart,
            Self::Demonstrate => Command::Demonstrate,
            Self::Save => Command::Save { file: None, cursor: None },
            Self::Load => Command::Load { file: None },
            Self::Resume => Command::Resume,
            Self::Study => Command::Study,
            Self::Review => Command::Review,
            Self::Learn => Command::Learn,
            Self::Coach => Command::Coach,
            _ => return None,
        })
    }

    /// How far it moves the cursor, to the right and down.
    pub const fn step(self) -> Option<(i8, i8)> {
        Some(match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (1, -1),
            Self::DownLeft => (-1, 1),
            Self::DownRight => (1, 1),
            _ => return None,
        })
    }

    /// Whether it belongs to lessons, problems and reviews alone.
    pub const fn is_for_learning(self) -> bool {
        matches!(self, Self::Retry | Self::Continue | Self::Leave)
    }

    /// Whether it belongs to a study alone.
    pub const fn is_for_study(self) -> bool {
        self as u8 >= Self::Forward as u8 && !self.is_boards_own()
    }

    /// Whether a board does it by itself, at any time.
    pub const fn is_boards_own(self) -> bool {
        self as u8 >= Self::Up as u8
    }
}
