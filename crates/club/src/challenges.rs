//! Games that are on offer.

use ponnuki_store::{Challenge, MemberId, Terms};
use ponnuki_wire::lobby::Proposition;

use crate::config::LONGEST_TERM;
use crate::pairing;
use crate::refusal::{Refusal, require};

/// A game that is on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenChallenge {
    /// Its number, which is never used again.
    pub id: u32,
    /// Who offers it.
    pub challenger: MemberId,
    /// To whom, or `None` if it is to anyone.
    pub opponent: Option<MemberId>,
    /// On what terms.
    pub terms: Terms,
    /// Whether it can be taken while the challenger is away.
    pub is_slow: bool,
}

impl OpenChallenge {
    /// The challenge that was stored under `id`.
    pub fn new(id: u32, challenger: MemberId, opponent: Option<MemberId>, terms: Terms) -> Self {
        let is_slow = pairing::check(&terms).is_ok_and(|settings| pairing::is_slow(&settings));
        Self { id, challenger, opponent, terms, is_slow }
    }

    /// Whether a member made it, or is named in it.
    pub(crate) fn concerns(&self, member: MemberId) -> bool {
        self.challenger == member || self.opponent == Some(member)
    }
}

impl From<Challenge> for OpenChallenge {
    fn from(Challenge { id, challenger, opponent, terms, .. }: Challenge) -> Self {
        Self::new(id, challenger.id, opponent.map(|member| member.id), terms)
    }
}

/// What a visitor proposes, with the club's usual board and rules filled in.
pub(crate) fn terms_of(proposition: &Proposition) -> Result<Terms, Refusal> {
    let Proposition { size, rules, clock, handicap, colour, rated, komi, game } =
        proposition.clone();
    let texts = [&size, &rules, &clock, &colour, &komi, &game].into_iter().flatten();
    require(texts.map(String::len).max() <= Some(LONGEST_TERM), Refusal::TermTooLong)?;
    let mut terms = Terms::default();
    terms.size = size.unwrap_or_else(|| "19".to_owned());
    terms.rules = rules.unwrap_or_else(|| "chinese".to_owned());
    (terms.clock, terms.colour, terms.handicap, terms.rated) = (clock, colour, handicap, rated);
    (terms.komi, terms.game) = (komi, game);
    Ok(terms)
}

pub(crate) fn proposition_of(terms: &Terms) -> Proposition {
    let Terms { size, rules, clock, handicap, colour, rated, komi, game, .. } = terms.clone();
    Proposition { size: Some(size), rules: Some(rules), clock, handicap, colour, rated, komi, game }
}
