//! Who may play whom, and on what terms: a club's members, challenges, games and ratings, and
//! games between two [`friends`]. It uses no thread, socket, disk, clock or randomness.
//!
//! A [`Club`] is given the time and one [`Input`], and returns [`Effect`]s for its caller to carry
//! out. It changes only once a write has been reported, so it never shows what the disk lacks.
//!
//! ```
//! use std::time::Duration;
//! use ponnuki_club::{Change, Club, Config, Destination, Effect, Input, Roster, VisitorId};
//! use ponnuki_wire::lobby::LobbyInput;
//!
//! let (now, visitor) = (Duration::ZERO, VisitorId(1));
//! let mut club = Club::new(Config::default(), Roster::default(), None);
//! let (address, to) = ([127, 0, 0, 1].into(), Destination::Lobby);
//! club.step(now, Input::Arrived { visitor, member: None, address, to });
//!
//! let join = LobbyInput::Join { name: " Ann ".into(), rank: None, invitation: None, organiser: None };
//! let effects = club.step(now, Input::Request(visitor, join));
//! assert!(matches!(&effects[..], [Effect::Store(Change::Enrol { name, .. })] if name == "Ann"));
//! ```
//!
//! # Adding something that a member can do
//!
//! 1. Add its message to `LobbyInput`, in `ponnuki-wire`.
//! 2. Judge it in `requests.rs`. That gives a [`Refusal`], a [`Query`] or a [`Change`].
//! 3. Carry the change out in the server's `club/disk.rs`, which reports it as [`Stored`].
//! 4. Apply that in `club/jobs.rs`, and show it in `lobby_lists.rs`.
//! 5. Add it to the made-up disk and the random requests in `tests/club`.

mod addresses;
mod challenges;
mod change;
pub mod class;
mod class_requests;
mod club;
mod config;
mod explained;
pub mod friends;
mod game;
mod games;
mod limits;
mod listing;
mod lobby;
mod lobby_lists;
mod members;
mod messages;
mod names;
mod organisers;
mod pairing;
mod ratings;
mod real_games;
mod refusal;
mod requests;
mod state;
pub mod tournament;
mod tournament_requests;
mod visitors;

pub use challenges::OpenChallenge;
pub use change::{Change, Roster, Stored};
pub use club::Club;
pub use config::Config;
pub use game::{Game, Seats, Summary};
pub use lobby_lists::member_view;
pub use messages::{Effect, Input, Query};
pub use organisers::describe_settings;
pub use ratings::RatingChanges;
pub use refusal::Refusal;
pub use visitors::{Destination, VisitorId};
