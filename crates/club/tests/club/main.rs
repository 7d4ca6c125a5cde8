//! The club and the rules between friends, with a made-up clock, disk and sockets.

mod addresses;
mod disk;
mod friends;
mod games;
mod guests;
mod lobby;
mod organisers;
mod simulation;
mod world;
