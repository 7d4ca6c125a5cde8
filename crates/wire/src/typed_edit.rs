//! The typed words that edit a study.

use ponnuki_table::{Side, Spot};
use ponnuki_words::{Message, typed as words};

use crate::{Edit, Pen, StudyView};

/// The edit that a word and the `rest` of its line stand for, if the word is one of these.
/// `point` reads a point's name.
pub(crate) fn read(
    word: &str,
    rest: &str,
    view: &StudyView,
    point: impl Fn(&str) -> Result<Spot, Message>,
) -> Option<Result<Edit, Message>> {
    let at = || if rest.is_empty() { Err(words::name_a_point()) } else { point(rest) };
    let mark = |pen| at().map(|at| Edit::Mark { at, pen });
    let set = |side| at().map(|at| Edit::SetStone { at, side });
    Some(match (word, rest) {
        ("try", _) => at().map(|at| Edit::Play { at }),
        ("black", _) => set(Side::Black),
        ("white", _) => set(Side::White),
        ("triangle", _) => mark(Pen::Triangle),
        ("square", _) => mark(Pen::Square),
        ("circle", _) => mark(Pen::Circle),
        ("cross", _) => mark(Pen::Cross),
        ("letter", _) => mark(Pen::Letter),
        ("label", _) => match rest.split_once(char::is_whitespace) {
            Some((name, text)) => {
                point(name).map(|at| Edit::Mark { at, pen: Pen::Label(text.trim().to_owned()) })
            }
            None => mark(Pen::Letter),
        },
        ("erase", _) => at().map(|at| Edit::Erase { at }),
        ("comment", _) => Ok(Edit::Comment { node: view.node, text: rest.to_owned() }),
        ("pass", "") => Ok(Edit::Pass),
        ("turn", "") => Ok(Edit::SwitchTurn),
        ("main", "") => Ok(Edit::MakeMainLine),
        ("delete", "") => Ok(Edit::Delete),
        // With no edit to take back, the word steps back a move.
        ("undo", "") if view.can_undo => Ok(Edit::Undo),
        ("redo", "") => Ok(Edit::Redo),
        _ => return None,
    })
}
