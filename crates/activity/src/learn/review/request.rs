//! What is to be reviewed, and for whom.

use ponnuki_records::Record;
use ponnuki_rules::Colour;

/// A game to review.
#[derive(Clone)]
pub(crate) struct ReviewRequest {
    pub record: Record,
    /// The only side whose mistakes matter.
    pub side: Option<Colour>,
    pub learner: Learner,
}

/// Whose mistakes are stored as problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Learner {
    Nobody,
    /// Both sides', until the person says which was theirs.
    Unknown,
    /// This side's, which also count towards the person's habits.
    Side(Colour),
}

impl ReviewRequest {
    /// A record that a person has opened, who is known by these names.
    pub(crate) fn of_record(record: Record, own_names: &[String]) -> Self {
        let mut request = Self { record, side: None, learner: Learner::Unknown };
        let is_theirs =
            |name: String| own_names.iter().any(|own| own.to_lowercase() == name.to_lowercase());
        let own = Colour::BOTH
            .map(|colour| request.name_of(colour).is_some_and(is_theirs).then_some(colour));
        if let [Some(side), None] | [None, Some(side)] = own {
            request.learner = Learner::Side(side);
        }
        request
    }

    /// A player's name, unless it is only that of their colour.
    pub(super) fn name_of(&self, colour: Colour) -> Option<String> {
        self.record.player(colour).filter(|name| Colour::parse(name).is_none())
    }
}
