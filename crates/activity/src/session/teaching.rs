//! A study that a class shares. Whoever leads moves it for all, and anyone else who takes a step
//! gets a copy of their own.

use ponnuki_wire::Update;
use ponnuki_wire::class::{ClassRole, TeachCommand};
use ponnuki_words::{self as words, Message};

use super::activities::Activities;
use crate::platform::BoardId;
use crate::study::{StudyEffect, StudyInput};

/// Takes a step or makes an edit, in the shared study or in the board's own copy.
pub(super) fn in_study(
    open: &mut Activities,
    from: BoardId,
    input: StudyInput,
) -> Result<(), Message> {
    let (class, shared) =
        open.class.as_mut().zip(open.study.as_ref()).ok_or_else(words::room::no_study)?;
    if matches!(class.role(from), ClassRole::Teaching | ClassRole::Playing) {
        return open.run_study(input);
    }
    let slot = class.copy_slot(from).ok_or_else(words::room::no_study)?;
    let was_following = slot.is_none();
    let copy = slot.get_or_insert_with(|| shared.machine.scratch_copy());
    let effects = copy.step(open.audience.platform.now(), input);
    if let Some(StudyEffect::Refuse(refusal)) = effects.first() {
        // A step that leads nowhere is no reason to leave the teacher.
        slot.take_if(|_| was_following);
        return Err(refusal.clone());
    }
    open.show(|board| board.id == from);
    for effect in effects {
        if let StudyEffect::ShowTree(change) = effect {
            open.audience.send(|board| board.id == from && board.wants_tree, &Update::Tree(change));
        }
    }
    Ok(())
}

pub(super) fn obey(
    open: &mut Activities,
    from: BoardId,
    command: TeachCommand,
) -> Result<(), Message> {
    let back = open.class.as_mut().ok_or_else(words::class::not_a_class)?.obey(from, command)?;
    open.show(|board| back.contains(&board.id));
    if let Some(tree) = open.study.as_ref().and_then(|study| study.machine.whole_tree()) {
        open.audience
            .send(|board| back.contains(&board.id) && board.wants_tree, &Update::Tree(tree));
    }
    Ok(())
}

/// Gives the teacher's analysis to those who follow, and tells each board what has changed for it.
pub(super) fn catch_up(open: &mut Activities) {
    let Some(class) = &mut open.class else { return };
    let boards = &mut open.audience.boards;
    let is_engine_on =
        boards.iter().any(|it| it.wants_analysis && class.role(it.id) == ClassRole::Teaching);
    let mut has_new_reader = false;
    for board in boards {
        let role = class.role(board.id);
        board.is_wandering = role == ClassRole::Wandering;
        if role != ClassRole::Teaching {
            let gets_analysis = is_engine_on && !board.is_wandering;
            has_new_reader |= gets_analysis && !board.wants_analysis;
            board.wants_analysis = gets_analysis;
        }
        if let Some(view) = class.changed_view(board.id, board.wants_analysis) {
            open.audience.platform.send(board.id, Update::Class(view));
        }
    }
    if has_new_reader {
        _ = open.run_study(StudyInput::RestartAnalysis);
    }
}
