use ponnuki_rules::IllegalMove;
use ponnuki_table::Refusal;
use ponnuki_words::{Message, class, refusal, study as words};

use super::size_limit::MOST_BYTES;

/// Why a command or an edit leaves a study as it is. `study.ftl` says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StudyRefusal {
    AtTheEnd,
    AtTheStart,
    NoSuchMove,
    NoVariation,
    NotInTheRecord,
    NoGame,
    Illegal(IllegalMove),
    NothingToUndo,
    NothingToRedo,
    NothingToErase,
    NoLetterLeft,
    LongComment(usize),
    LongLabel(usize),
    LongField(usize),
    MoveNumber(usize),
    NoSuchField,
    Komi,
    Handicap,
    Full,
    Unknown,
}

impl StudyRefusal {
    pub(super) fn message(self) -> Message {
        match self {
            Self::AtTheEnd => words::at_the_end(),
            Self::AtTheStart => words::at_the_start(),
            Self::NoSuchMove => words::no_such_move(),
            Self::NoVariation => words::no_variation(),
            Self::NotInTheRecord => words::not_in_the_record(),
            Self::NoGame => words::no_game(),
            Self::Illegal(reason) => Refusal::Illegal(reason).message(),
            Self::NothingToUndo => words::nothing_to_undo(),
            Self::NothingToRedo => words::nothing_to_redo(),
            Self::NothingToErase => words::nothing_to_erase(),
            Self::NoLetterLeft => words::no_letter_left(),
            Self::LongComment(most) => words::long_comment(most),
            Self::LongLabel(most) => words::long_label(most),
            Self::LongField(most) => words::long_field(most),
            Self::MoveNumber(most) => words::bad_move_number(most),
            Self::NoSuchField => words::no_such_field(),
            Self::Komi => refusal::option_komi(),
            Self::Handicap => words::bad_handicap(),
            Self::Full => class::board_full(MOST_BYTES / 1_000_000),
            Self::Unknown => words::unknown_message(),
        }
    }
}

impl From<IllegalMove> for StudyRefusal {
    fn from(reason: IllegalMove) -> Self {
        Self::Illegal(reason)
    }
}
