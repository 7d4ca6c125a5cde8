//! Reviews in the player's database, as JSON.

use ponnuki_activity::ReviewStorage;
use ponnuki_coach::SavedReview;
use ponnuki_rules::Colour;
use ponnuki_store::{Store, StoreError};
use ponnuki_words::Message;

use super::database::Database;

/// Stores a review, so that its game opens with it on either board.
///
/// # Errors
///
/// If it can't be stored.
#[doc(hidden)]
pub fn store_review(store: &Store, review: &SavedReview) -> Result<(), StoreError> {
    store.store_review(
        review.line(),
        &serde_json::to_string(review).expect("a review is plain data"),
    )
}

/// A review can always be made again, so one that can't be read counts as none.
impl ReviewStorage for Database {
    fn has_review(&mut self, line: &str) -> bool {
        self.with(|store| store.has_review(line)).unwrap_or(false)
    }

    fn review(&mut self, line: &str) -> Option<(SavedReview, Option<Colour>)> {
        let (text, own_side) = self.with(|store| store.review(line)).ok()??;
        Some((serde_json::from_str(&text).ok()?, own_side))
    }

    fn store_review(&mut self, review: &SavedReview) -> Result<(), Message> {
        self.with(|store| store_review(store, review))
    }

    fn note_own_side(
        &mut self,
        line: &str,
        side: Colour,
        name: Option<&str>,
    ) -> Result<(), Message> {
        self.with(|store| store.note_own_side(line, side, name))
    }

    fn own_names(&mut self) -> Vec<String> {
        self.with(Store::own_names).unwrap_or_default()
    }

    fn problem_id(&mut self, key: &str) -> Option<u32> {
        self.with(|store| store.problem_id(key)).ok()?
    }

    fn recent_own_reviews(&mut self, most: usize) -> Vec<(Colour, SavedReview)> {
        let stored = self.with(|store| store.own_reviews(most)).unwrap_or_default().into_iter();
        stored.filter_map(|(side, text)| Some((side, serde_json::from_str(&text).ok()?))).collect()
    }
}
