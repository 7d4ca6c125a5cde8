//! Other people's problems, as they come in files, folders and zip archives.

mod book;
mod grouping;
mod import;

pub use import::ProblemImport;
