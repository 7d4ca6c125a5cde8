use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use ponnuki_store::{Store, StoreError};
use ponnuki_words::{self as words, Message};

use crate::options::OpenError;

/// The player's database. If it can't be opened, that is tried again at each use.
#[derive(Clone)]
#[doc(hidden)]
pub struct Database {
    folder: Option<PathBuf>,
    store: Arc<OnceLock<Store>>,
}

impl Database {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, store: Arc::default() }
    }

    pub(super) fn open(&self) -> Result<&Store, OpenError> {
        if let Some(store) = self.store.get() {
            return Ok(store);
        }
        let store = Store::open(self.folder.as_deref().ok_or(OpenError::NoDataFolder)?)?;
        Ok(self.store.get_or_init(|| store))
    }

    pub fn with<T>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError>,
    ) -> Result<T, Message> {
        Ok(work(self.open().map_err(message)?)?)
    }
}

pub(super) fn message(error: OpenError) -> Message {
    match error {
        OpenError::Store(error) => error.into(),
        OpenError::NoDataFolder => words::room::no_data_folder(),
        other => words::verbatim(other.to_string()),
    }
}
