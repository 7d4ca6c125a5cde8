//! Going out from Ponnuki: downloads that resume, and checksums to verify them by.

mod checksum;
mod download;

pub use checksum::sha256_of_file;
pub use download::{Download, DownloadError, Progress};
