//! The protocols, driven from outside.

mod analysis;
#[cfg(unix)]
mod analysis_engine;
#[cfg(unix)]
mod controller;
mod gtp;
mod gtp_clients;
mod katago;
#[cfg(unix)]
mod matches;
#[cfg(unix)]
mod mock_engine;
mod pipe;
