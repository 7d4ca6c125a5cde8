//! The store, on real files in temporary folders.

mod database;
mod files;
mod games;
mod rank_file;
mod sample;
mod studies;
mod transfer;
