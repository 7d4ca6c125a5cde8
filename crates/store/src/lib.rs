//! What Ponnuki keeps on disk: games, series, the rank file and nets.

mod atomic;
mod folder;
mod nets;
mod published;

pub use atomic::replace_file;
pub use folder::data_folder;
pub use nets::Nets;
pub use published::{PUBLISHED_NETS, PublishedNet};
