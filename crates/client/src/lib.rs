//! Going out from Ponnuki: a room on another machine, and downloads that resume.
//!
//! [`join`] gives a [`Link`](ponnuki_room::Link) like a local room's, so a board can't tell them
//! apart.

mod address;
mod checksum;
mod download;
mod lobby;
mod ogs;
mod own_files;
pub mod protocol;
mod remote;
mod retry;
mod socket;
mod tls;

pub use address::{Address, AddressError};
pub use checksum::sha256_of_file;
pub use download::{Download, DownloadError, Progress};
pub use lobby::{TableLinks, club_directory, open_table};
pub use ogs::{Fetched, fetch_from_ogs};
pub use own_files::{rating_for, rating_in, saving_for, saving_in};
pub use remote::join;
pub use socket::JoinError;
#[doc(hidden)]
pub use tls::cryptography;
