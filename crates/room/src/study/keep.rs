//! Keeps a study stored: every edit at once, and the place in it when that has come to rest.

use ponnuki_records::{Record, read, safe_line};
use ponnuki_store::{Store, StoreError, StoredStudy, StudyRevision};

use super::Study;

const LONGEST_TITLE: usize = 120;

#[derive(Default)]
pub(super) struct Shelf {
    /// The store, or why there is none. A study that was never given one says nothing of it.
    store: Option<Result<Store, String>>,
    revision: Option<StudyRevision>,
    /// The name that it came with, such as its file's.
    name: Option<String>,
    /// Why the latest edit isn't stored.
    pub(super) fault: Option<String>,
    place_moved: bool,
}

impl Shelf {
    pub(super) fn id(&self) -> Option<u32> {
        self.revision.map(StudyRevision::id)
    }

    pub(super) fn note_move(&mut self) {
        self.place_moved = self.revision.is_some();
    }
}

impl Study {
    /// Opens a stored study where it was left.
    pub(crate) fn restore(stored: StoredStudy) -> Result<Self, String> {
        let games = read(stored.sgf.as_bytes()).map_err(|error| error.to_string())?.into_games();
        let mut study = Self::new(games, Vec::new()).ok_or("the study has no game")?;
        let (game, node) = stored.place;
        if study.open_game(Some(game)).is_ok() {
            let node = study.record().subtree(study.node).nth(node);
            study.go_to(node.unwrap_or(study.node));
        }
        (study.shelf.revision, study.shelf.name) = (Some(stored.revision), Some(stored.title));
        Ok(study)
    }

    pub(crate) fn has_a_shelf(&self) -> bool {
        matches!(self.shelf.store, Some(Ok(_)))
    }

    pub(crate) fn shelve_in(&mut self, store: Result<Store, String>) {
        self.shelf.store = Some(store);
    }

    pub(crate) fn name(&mut self, name: &str) {
        self.shelf.name = Some(name.to_owned()).filter(|name| !name.is_empty());
    }

    /// Its number in the store, once it is there.
    pub(crate) fn id(&self) -> Option<u32> {
        self.shelf.id()
    }

    pub(crate) fn title(&self) -> String {
        let first = &self.games[0];
        let players = first.info("PB").zip(first.info("PW")).map(|(b, w)| format!("{b} – {w}"));
        let own = first.info("GN").or(players);
        let name = self.shelf.name.clone();
        let title = if self.games.len() == 1 { own.or(name) } else { name.or(own) };
        let title = title.unwrap_or_else(|| format!("Study on {}", first.size()));
        safe_line(&title.chars().take(LONGEST_TITLE).collect::<String>())
    }

    /// Stores the game on the board, or all of them if they aren't stored yet.
    pub(crate) fn keep(&mut self) {
        let sgf = self.record().to_sgf();
        self.history.trim(sgf.len());
        let written = match &self.shelf.store {
            Some(Ok(store)) => self.write(store, &sgf).map_err(|error| error.to_string()),
            Some(Err(fault)) => Err(fault.clone()),
            None => return,
        };
        self.shelf.revision = written.clone().ok().or(self.shelf.revision);
        self.shelf.fault = written.err();
        self.shelf.note_move();
    }

    /// If another copy has changed the study, this one becomes a study of its own. So does a
    /// collection after a failure, which may have left any of its games unstored.
    fn write(&self, store: &Store, sgf: &str) -> Result<StudyRevision, StoreError> {
        let title = self.title();
        let in_step = self.shelf.fault.is_none() || self.games.len() == 1;
        if let Some(known) = self.shelf.revision.filter(|_| in_step)
            && let Some(revision) = store.change_study(known, &title, self.game, sgf)?
        {
            return Ok(revision);
        }
        store.create_study(&title, &self.games.iter().map(Record::to_sgf).collect::<Vec<_>>())
    }

    pub(crate) fn has_moved(&self) -> bool {
        self.shelf.place_moved
    }

    /// Stores the place. Losing it costs the player a few clicks, so a failure goes untold.
    pub(crate) fn mark_place(&mut self) {
        let moved = std::mem::take(&mut self.shelf.place_moved);
        if let (true, Some(Ok(store)), Some(id)) = (moved, &self.shelf.store, self.id()) {
            let record = self.record();
            let before = record.subtree(record.root()).take_while(|&node| node != self.node);
            let _ = store.mark_study(id, (self.game, before.count()));
        }
    }
}

impl Drop for Study {
    fn drop(&mut self) {
        if self.shelf.fault.is_some() {
            self.keep();
        }
        self.mark_place();
    }
}
