use serde::{Deserialize, Serialize};

/// A member or a player, as a list names them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Person {
    /// Their name.
    pub name: String,
    /// Their rank, such as `12k`. The players of an unrated game have none.
    pub rank: Option<String>,
}
