//! The players' ranks, and which moves people of a rank find.

use ponnuki_engine::{HumanPolicy, RankEstimate, RankEvidence, policy_index};
use ponnuki_records::Record;
use ponnuki_rules::{Colour, Move, Position};
use ponnuki_table::{Rank, Side};
use ponnuki_words::{Message, ranks as words, sentences};

use super::findings::Review;

/// A player of unknown rank is taken for a 10 kyu.
const USUAL_STEPS: u8 = 20;
/// A mistake is instructive if a player so many ranks stronger would avoid it.
const RANKS_STRONGER: u8 = 4;

impl Review {
    /// What a side's moves say of its rank.
    #[doc(hidden)]
    pub fn rank_evidence(&self, colour: Colour) -> RankEvidence {
        self.ranks[colour]
    }

    /// The rank that a side's moves suggest, if it has made enough.
    #[doc(hidden)]
    pub fn rank_estimate(&self, colour: Colour) -> Option<RankEstimate> {
        RankEstimate::of([self.ranks[colour]])
    }

    /// A sentence on each of those ranks.
    #[doc(hidden)]
    pub fn ranks_message(&self) -> Option<Message> {
        let told = Colour::BOTH.into_iter().filter_map(|colour| {
            let (it, side) = (self.rank_estimate(colour)?, Side::from(colour).message());
            Some(words::played_like(side, it.level().to_string(), it.ranks_either_way()))
        });
        let told: Vec<_> = told.collect();
        (!told.is_empty()).then(|| sentences(told))
    }

    /// A player's rank in steps above 30k: the record's, or else the estimate.
    pub(super) fn steps_of(&self, record: &Record, colour: Colour) -> Option<u8> {
        // Servers add a `?` or a `*` to a rank.
        let given =
            record.rank(colour).and_then(|it| it.trim_end_matches(['?', '*', ' ']).parse().ok());
        given.map(Rank::number).or_else(|| self.rank_estimate(colour)?.level().steps())
    }
}

/// How likely each move is in one position, for its player and for one who is a little stronger.
pub(super) struct Chances {
    own: Vec<f32>,
    stronger: Vec<f32>,
}

impl Chances {
    pub(super) fn new(people: &mut HumanPolicy, position: &Position, steps: Option<u8>) -> Self {
        let steps = steps.unwrap_or(USUAL_STEPS);
        let [own, stronger] = [steps, steps + RANKS_STRONGER]
            .map(|steps| people.chances(position, steps, 0).to_vec());
        Self { own, stronger }
    }

    pub(super) fn own(&self, position: &Position, play: Move) -> f32 {
        self.own[policy_index(position, play)]
    }

    /// How often the stronger player, given these two moves, would choose the better.
    pub(super) fn of_avoiding(&self, position: &Position, played: Move, better: Move) -> f32 {
        let chance = |play| self.stronger[policy_index(position, play)].max(f32::MIN_POSITIVE);
        chance(better) / (chance(better) + chance(played))
    }
}
