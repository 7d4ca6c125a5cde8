//! The engine's work as data, and the code that does it a slice at a time.

mod analysis;
mod built_in;
mod computer;
mod data;
#[cfg(feature = "gtp")]
mod gtp;
mod runner;
mod solve;
#[cfg(test)]
mod tests;

pub use built_in::BuiltIn;
pub use computer::Computer;
pub use data::{AnalysisJob, EngineJob, JobReport, Proposal, Purpose, Reply, Turn};
pub use runner::{JobRunner, RunningJob};
