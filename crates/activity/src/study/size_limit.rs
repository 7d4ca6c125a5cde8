//! How large a teaching board may grow.

use ponnuki_records::Record;
use ponnuki_wire::Edit;

pub(super) const MOST_BYTES: usize = 2_000_000;
/// More than any edit adds, apart from its text.
const BYTES_AN_EDIT: usize = 100;

/// Measuring a study means reading all of it, so that is put off while there is surely room.
#[derive(Default)]
pub(super) struct SizeLimit {
    /// The bytes that are free for certain.
    room: usize,
}

impl SizeLimit {
    /// Whether an edit fits. One that can only take away, or bring back, always does.
    pub(super) fn allows(&mut self, edit: &Edit, games: &[Record]) -> bool {
        let needed = match edit {
            Edit::Delete | Edit::Undo | Edit::Redo => return true,
            Edit::Comment { text, .. } | Edit::Info { text, .. } => text.len() + BYTES_AN_EDIT,
            _ => BYTES_AN_EDIT,
        };
        if needed > self.room {
            self.room = MOST_BYTES.saturating_sub(stored_bytes(games));
        }
        self.room.checked_sub(needed).map(|left| self.room = left).is_some()
    }
}

pub(super) fn stored_bytes(games: &[Record]) -> usize {
    let of_game =
        |game: &Record| (0..game.page_count()).map(|page| game.page(page).len()).sum::<usize>();
    games.iter().map(of_game).sum()
}
