//! A study: a collection of records, a place in it, and the edits made to it. Start reading at
//! `machine.rs`.

mod draw;
mod edit;
mod editor;
mod history;
mod info;
mod line;
mod live_analysis;
mod machine;
mod outline;
mod refusal;
mod saved;
mod size_limit;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use editor::Editor;
pub(crate) use machine::{Study, StudyEffect, StudyInput};
