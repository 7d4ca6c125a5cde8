//! The nets that a player has fetched, and the one that they have chosen.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::atomic::rename_durably;
use crate::{PUBLISHED_NETS, data_folder, replace_file};

const ENDINGS: [&str; 4] = [".bin.gz", ".txt.gz", ".bin", ".gz"];
const MOST_PATH_BYTES: u64 = 1 << 16;

/// The folder of nets.
#[derive(Clone, Debug)]
pub struct Nets {
    folder: PathBuf,
}

impl Nets {
    /// The nets in the player's [`data_folder`].
    pub fn of_player() -> io::Result<Self> {
        Ok(Self::in_data_folder(&data_folder()?))
    }

    /// The nets in this data folder.
    pub fn in_data_folder(data: &Path) -> Self {
        Self { folder: data.join("nets") }
    }

    /// The files in any folder that are named like nets, in order of name.
    pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_file() && stem(&path).is_some() {
                files.push(path);
            }
        }
        files.sort();
        Ok(files)
    }

    /// What a net's file is called for short: its published name, or its own less the ending.
    pub fn name_of(path: &Path) -> String {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let published = PUBLISHED_NETS.iter().find(|net| net.file_name() == file);
        published.map(|net| net.name).or(stem(path)).unwrap_or(&file).to_owned()
    }

    /// The nets that have been fetched.
    pub fn installed(&self) -> io::Result<Vec<PathBuf>> {
        absent_as_default(Self::files_in(&self.folder))
    }

    /// The fetched net with this short name or file name.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        let is_named = |path: &PathBuf| {
            Self::name_of(path).eq_ignore_ascii_case(name)
                || path.file_name() == Some(name.as_ref())
        };
        self.installed().ok()?.into_iter().find(is_named)
    }

    /// Where a net waits until it has been verified. The folder is made if need be.
    pub fn draft(&self, file_name: &str) -> io::Result<PathBuf> {
        let folder = self.folder.join("incoming");
        fs::create_dir_all(&folder)?;
        Ok(folder.join(plain_file_name(file_name)))
    }

    /// Moves a verified [`draft`](Self::draft) in among the nets.
    pub fn install(&self, draft: &Path) -> io::Result<PathBuf> {
        let path = self.folder.join(draft.file_name().unwrap_or_default());
        rename_durably(draft, &path)?;
        Ok(path)
    }

    /// The net to use when none is named. `None` means the built-in one.
    pub fn chosen(&self) -> io::Result<Option<PathBuf>> {
        let mut text = String::new();
        let file = fs::File::open(self.choice());
        absent_as_default(
            file.and_then(|file| file.take(MOST_PATH_BYTES).read_to_string(&mut text)),
        )?;
        let path = text.trim_start_matches('\u{feff}').trim();
        Ok((!path.is_empty()).then(|| self.folder.join(path)))
    }

    /// Remembers a net, wherever it lies, as the [`chosen`](Self::chosen) one.
    pub fn choose(&self, net: Option<&Path>) -> io::Result<()> {
        let Some(net) = net else { return absent_as_default(fs::remove_file(self.choice())) };
        // One of our own is named without its folder, so that the data folder can move.
        let net = std::path::absolute(net)?;
        let text = net.strip_prefix(std::path::absolute(&self.folder)?).unwrap_or(&net).to_str();
        let text = text.ok_or_else(|| io::Error::other("the net's path is not valid Unicode"))?;
        fs::create_dir_all(&self.folder)?;
        replace_file(&self.choice(), format!("{text}\n").as_bytes())
    }

    fn choice(&self) -> PathBuf {
        self.folder.join("chosen")
    }
}

fn stem(path: &Path) -> Option<&str> {
    let file = path.file_name()?.to_str().filter(|name| !name.starts_with('.'))?;
    ENDINGS.iter().find_map(|ending| file.strip_suffix(ending))
}

/// A name that stays inside its folder on any system, and that [`Nets::files_in`] lists.
fn plain_file_name(name: &str) -> String {
    let plain = |c: char| if c.is_alphanumeric() || "-_.".contains(c) { c } else { '_' };
    let name: String = name.trim_start_matches('.').chars().take(150).map(plain).collect();
    match stem(name.as_ref()) {
        Some(_) => name,
        None if name.is_empty() => "net.bin".into(),
        None => format!("{name}.bin"),
    }
}

fn absent_as_default<T: Default>(outcome: io::Result<T>) -> io::Result<T> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
        other => other,
    }
}
