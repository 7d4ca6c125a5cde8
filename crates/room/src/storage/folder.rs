use std::path::{Path, PathBuf};

use ponnuki_activity::Folder;
use ponnuki_records::{Collection, read_file};
use ponnuki_store::replace_file;
use ponnuki_words::{IoCause, Message};

/// The folder that a typed path starts from, unless it is absolute or starts with `~/`.
pub(crate) struct DiskFolder(pub PathBuf);

impl DiskFolder {
    fn resolve(&self, path: &Path) -> PathBuf {
        match (path.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.0.join(path),
        }
    }
}

impl Folder for DiskFolder {
    fn has(&self, path: &Path) -> bool {
        self.resolve(path).is_file()
    }

    fn read(&self, path: &Path) -> Result<Collection, Message> {
        read_file(&self.resolve(path)).map_err(|error| error.message())
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), Message> {
        replace_file(&self.resolve(path), text.as_bytes())
            .map_err(|error| IoCause::from(error).message())
    }
}
