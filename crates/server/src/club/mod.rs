//! Serves a club. `ponnuki-club` makes every decision, and this module carries them out.
//!
//! One thread (`runner.rs`) owns the club's state and never waits for the disk. Sockets (`site.rs`)
//! and rooms (`game_storage.rs`) send it mail, and it hands the disk's work (`disk.rs`) to workers.
//! A move goes from its socket to its room and to the disk without waiting for that thread.

mod class_storage;
mod classes;
mod classrooms;
mod computers;
mod disk;
mod failure;
mod game_storage;
mod mail;
mod orders;
mod pages;
mod queries;
mod runner;
mod site;
mod start;
mod time_used;
mod tournaments;
mod upload;
mod worker;

pub use disk::{invitation, invitation_id, new_member_key, organiser_invitation};
pub use start::{ClubSetup, give_order};
