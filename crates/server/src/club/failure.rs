//! What is said of a fault in a club's database.

use ponnuki_club::Refusal;
use ponnuki_store::StoreError;

/// Logs a failure with its cause, and returns what a visitor may be told of it.
pub(super) fn logged(error: StoreError) -> Refusal {
    tracing::error!("{error}");
    Refusal::from(&error)
}
