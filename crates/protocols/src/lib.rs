//! GTP, both as engine and as controller, the JSON analysis protocol, and matches between engines.

pub mod controller;
pub mod matches;
