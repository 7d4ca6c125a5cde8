//! Other people's problems, as they come in files, folders and zip archives.

mod book;
mod grouping;
mod import;
mod positions;

pub use import::ProblemImport;
pub use positions::positions_to_solve;
