//! The rules of Go: boards, captures, ko, rule sets, handicaps and counting.
//!
//! Nothing here reads a file, a clock or a random number.
//!
//! ```
//! use ponnuki_rules::{Colour, IllegalMove, Position, Rules, Size};
//!
//! let size = Size::square(9)?;
//! let mut game = Position::empty(size, Rules::CHINESE, Rules::CHINESE.komi());
//! for vertex in ["A2", "A1", "B1"] {
//!     game.play(size.parse_move(vertex)?)?;
//! }
//! assert_eq!(game.prisoners()[Colour::Black], 1);
//! assert_eq!(game.play(size.parse_move("A1")?), Err(IllegalMove::Suicide));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod clock;
mod colour;
mod count;
mod cycle;
mod handicap;
mod illegal_move;
#[doc(hidden)]
pub mod katago;
mod komi;
mod move_checker;
mod point;
mod point_set;
mod position;
mod rule_set;
mod seki;
mod serialise;
mod size;
mod time_control;
mod variant;

pub use board::{Board, Captures, DiagramError};
pub use clock::Clock;
pub use colour::{ByColour, Colour};
pub use count::{Count, Margin, Tally};
pub use handicap::{HandicapError, fixed_handicap, max_fixed_handicap, star_points};
pub use illegal_move::IllegalMove;
pub use komi::{Komi, KomiError};
pub use move_checker::{Checkpoint, MoveChecker};
pub use point::{Move, Point};
pub use point_set::PointSet;
pub use position::{Position, Setup, Turn};
pub use rule_set::{Compensation, Counting, DeadStones, Ko, Rules, Tax, UnknownRules};
pub use size::{Size, SizeError, VertexError};
pub use time_control::{TimeControl, TimeControlError};
pub use variant::{SmallEnding, SmallGame, SmallPosition, UnknownVariant, Variant};
