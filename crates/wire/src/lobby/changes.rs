//! A list as its differences from the list before it.

use serde::{Deserialize, Serialize};

/// One row of a list that has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Row<T> {
    /// The row that had this index in the list before.
    Same(usize),
    /// Any other.
    New(T),
}

impl<T: Clone + PartialEq> Row<T> {
    /// The rows that make the `new` list from the `old`, or `None` if they are the same.
    pub fn between(old: &[T], new: &[T]) -> Option<Vec<Self>> {
        let row = |item: &T| match old.iter().position(|known| known == item) {
            Some(index) => Self::Same(index),
            None => Self::New(item.clone()),
        };
        (old != new).then(|| new.iter().map(row).collect())
    }
}
