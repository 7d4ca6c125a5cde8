//! Where a player left the corner sequences that professionals play, and what that cost.

use ponnuki_library::openings::departures;
use ponnuki_records::Record;
use ponnuki_words::{Message, coach as words};

use super::findings::Review;
use super::grade::Grade;

impl Review {
    /// The number of each move that left a known sequence, with a sentence on it.
    #[doc(hidden)]
    pub fn departures(&self, record: &Record) -> Vec<(usize, Message)> {
        let told = departures(record).into_iter().filter_map(|departure| {
            let played = self.moves.get(departure.move_number - 1)?;
            let [point, usual] =
                [departure.played, departure.usual].map(|it| record.size().vertex(it));
            let cost = match played.grade {
                Grade::Best | Grade::Good => words::left_cheaply(),
                Grade::Mistake | Grade::Blunder => {
                    words::left_dearly(words::cost(played.points_lost.round()))
                }
                Grade::Doubtful | Grade::Unclear => words::left_unclearly(),
            };
            let is_wanted = self.side.is_none_or(|side| side == played.colour);
            is_wanted.then(|| (played.number, words::left_sequence(point, usual, cost)))
        });
        told.collect()
    }
}
