//! GTP, both as engine and as controller, the JSON analysis protocol, and matches between engines.

pub mod analysis;
pub mod controller;
mod figures;
pub mod gtp;
mod kata_rules;
mod lines;
pub mod matches;
mod moves;
mod settings;

pub use settings::{Configuration, SettingError, Settings};
