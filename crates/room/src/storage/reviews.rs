//! Reviews in the player's database, as JSON.

use ponnuki_activity::ReviewStorage;
use ponnuki_coach::SavedReview;
use ponnuki_engine::{RankEstimate, RankEvidence};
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

/// Notes the player's side in a game that has a review, which then counts towards their rank.
///
/// # Errors
///
/// If it can't be stored.
#[doc(hidden)]
pub fn note_own_side(
    store: &Store,
    line: &str,
    side: Colour,
    name: Option<&str>,
) -> Result<(), StoreError> {
    store.note_own_side(line, side, name)?;
    let review = store.review(line)?.and_then(|(text, _)| serde_json::from_str(&text).ok());
    review.map_or(Ok(()), |it: SavedReview| {
        store_evidence(store, line, it.date(), it.rank_evidence(side))
    })
}

fn store_evidence(
    store: &Store,
    line: &str,
    date: Option<&str>,
    evidence: RankEvidence,
) -> Result<(), StoreError> {
    let text = serde_json::to_string(&evidence).expect("it is plain data");
    RankEstimate::of([evidence]).map_or(Ok(()), |_| store.set_rank_evidence(line, date, &text))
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
        self.with(|store| note_own_side(store, line, side, name))
    }

    fn add_rank_evidence(&mut self, line: &str, evidence: RankEvidence) -> Result<(), Message> {
        self.with(|store| store_evidence(store, line, None, evidence))
    }

    fn rank_evidence(&mut self, most: usize) -> Vec<(String, RankEvidence)> {
        let stored = self.with(|store| store.rank_evidence(most)).unwrap_or_default().into_iter();
        stored.filter_map(|(day, text)| Some((day, serde_json::from_str(&text).ok()?))).collect()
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
