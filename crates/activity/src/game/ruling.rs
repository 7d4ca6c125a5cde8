//! What a club decides about a game, over its players' heads.

use ponnuki_table::Outcome;
use ponnuki_wire::Place;

/// What a club decides about a game, over its players' heads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Ruling {
    /// It ends like this, unless it is over.
    End(Outcome),
    /// It has no result, even if it is over.
    Annul,
    /// The player at this place has another name.
    Rename(Place, String),
}
