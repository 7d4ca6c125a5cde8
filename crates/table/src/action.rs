use serde::{Deserialize, Serialize};

/// Something that a key or a button does. [`bindings`](crate::bindings) describes each.
///
/// This is the form that travels as JSON. `Action::kind` says who carries each one out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the table of bindings describes each")]
pub enum Action {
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
    Retry,
    Continue,
    Leave,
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
    Library,
    Search,
    Openings,
    Practise,
    Guess,
}

impl Action {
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

    /// Whether it is used only in lessons, problems and reviews.
    pub const fn is_for_learning(self) -> bool {
        matches!(self.kind(), ActionKind::Lesson(_))
    }

    /// Whether it is used only in a study.
    pub const fn is_for_study(self) -> bool {
        matches!(self.kind(), ActionKind::Study(_))
    }

    /// Whether a board does it by itself, at any time. Showing the last move and watching the
    /// count are not possible at any time, so a view lists those while they are allowed.
    pub const fn is_boards_own(self) -> bool {
        matches!(self.kind(), ActionKind::Board(_))
            && !matches!(self, Self::Last | Self::WatchCount)
    }
}

/// Declares an enum for each kind of action, with conversions from and to [`Action`].
macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident($name:ident): $($variant:ident)*;)*) => {
        /// An [`Action`], sorted by who carries it out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[doc(hidden)]
        pub enum ActionKind {
            $($(#[$doc])* $kind($name),)*
        }

        impl Action {
            /// Who carries it out, and the same action in their own type.
            #[doc(hidden)]
            pub const fn kind(self) -> ActionKind {
                match self {
                    $($(Self::$variant => ActionKind::$kind($name::$variant),)*)*
                }
            }

            /// Every action, a kind at a time.
            pub(crate) const ALL: &[Self] = &[$($(Self::$variant,)*)*];
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            #[doc(hidden)]
            pub enum $name {
                $($variant,)*
            }

            impl From<$name> for Action {
                fn from(action: $name) -> Self {
                    match action {
                        $($name::$variant => Self::$variant,)*
                    }
                }
            }
        )*
    };
}

// These types are exhaustive, so that each match must handle a new action. They are hidden from
// the docs because a later release may add to them.
kinds! {
    /// Changes the game. The table decides it.
    Table(TableAction): Select SetBlack SetWhite Pass Undo Resign Hint Manual Auto Computer LevelOne
        LevelTwo LevelMax Handicap Start Count Accept PlayOn SwitchSides Say;
    /// Saves the game, or opens something in its place. The room carries it out.
    Room(RoomAction): Rematch Restart Demonstrate Save Load Resume Study Review Learn Coach;
    /// Moves through a lesson, a problem or a review.
    Lesson(LessonAction): Retry Continue Leave;
    /// Moves through a study.
    Study(StudyAction): Forward Back FastForward FastBack ToStart ToEnd NextVariation
        PreviousVariation NextGame PreviousGame PlayFromHere CloseStudy Search Openings Practise Guess;
    /// Changes only what one board shows.
    Board(BoardAction): Last WatchCount Up Down Left Right UpLeft UpRight DownLeft DownRight Type
        More Keyboard Joystick Thinking RunningCount Bowls Awesome Help Quit Library;
}
