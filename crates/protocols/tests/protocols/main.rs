//! The protocols, driven from outside.

#[cfg(unix)]
mod controller;
#[cfg(unix)]
mod matches;
#[cfg(unix)]
mod mock_engine;
