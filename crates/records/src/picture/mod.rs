//! Pictures of a position or a game. Each is laid out once as shapes, which every format draws.

mod canvas;
mod figures;
mod font;
mod gif;
mod layout;
mod paper;
mod pdf;
mod png;
mod shapes;
mod sheet;
mod svg;

pub use layout::Picture;
pub use sheet::{Sheet, SheetProblem};
