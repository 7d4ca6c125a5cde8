//! What Ponnuki keeps on disk: games, series, the rank file and nets.

mod atomic;
mod folder;

pub use atomic::replace_file;
pub use folder::data_folder;
