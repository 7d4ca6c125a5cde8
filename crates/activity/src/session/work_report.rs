//! Tells the boards how an import, a fetch or the background reviews are going.

use ponnuki_table::Viewer;
use ponnuki_wire::{LibraryWork, Update, WorkKind};
use ponnuki_words::Message;

use super::audience::Audience;

#[derive(Clone)]
pub(super) struct WorkReport {
    kind: WorkKind,
    pub text: Message,
    is_running: bool,
    pub progress: Option<f32>,
    pub faults: Vec<Message>,
}

impl WorkReport {
    pub(super) fn running(kind: WorkKind, text: Message) -> Self {
        Self { kind, text, is_running: true, progress: None, faults: Vec::new() }
    }

    pub(super) fn ended(kind: WorkKind, text: Message) -> Self {
        Self { is_running: false, ..Self::running(kind, text) }
    }

    pub(super) fn send(&self, audience: &mut Audience) {
        for board in audience.boards.iter().filter(|board| board.viewer == Viewer::Board) {
            let mut work =
                LibraryWork::new(self.kind, self.text.text(board.language), self.is_running);
            work.progress = self.progress;
            work.faults = self.faults.iter().map(|fault| fault.text(board.language)).collect();
            audience.platform.send(board.id, Update::LibraryWork(work));
        }
    }
}
