//! A choice of problems by kind and rank, and the order in which they suit a learner.

use std::str::FromStr;

use ponnuki_table::Rank;
use ponnuki_words::{Message, problems as words, safe_line, verbatim};

use super::catalogue::{BuiltInProblem, built_in_problems};
use super::kind::ProblemKind;
use super::rating::ProblemRating;

/// Where a single rank has too few problems, those this near to it will do.
const NEAR: u8 = 2;

/// Some ranks in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Ranks {
    weakest: Rank,
    strongest: Rank,
}

impl Ranks {
    /// 30k to 26k, and so on by fives up to 5d.
    pub fn bands() -> impl Iterator<Item = Self> {
        let weakest = (0..7).map(|band| Rank::default().stepped(5 * band));
        weakest.map(|weakest| Self { weakest, strongest: weakest.stepped(4) })
    }

    /// A little below the rating, so that the learner solves about two in three.
    fn suiting(rating: ProblemRating) -> Self {
        Self { weakest: rating.rank().stepped(-3), strongest: rating.rank().stepped(-1) }
    }

    fn distance(self, rank: Rank) -> u8 {
        rank.number().abs_diff(rank.clamp(self.weakest, self.strongest).number())
    }

    pub fn title(self) -> Message {
        match self.weakest == self.strongest {
            true => verbatim(self.weakest.to_string()),
            false => words::ranks(self.weakest.to_string(), self.strongest.to_string()),
        }
    }
}

impl FromStr for Ranks {
    type Err = Message;

    /// Reads `12k`, or two ranks in either order, such as `15k-10k`.
    fn from_str(text: &str) -> Result<Self, Message> {
        let both = || {
            let (one, other) = text.split_once("..").or(text.split_once(['-', '–', ':']))?;
            Some((one.parse().ok()?, other.parse().ok()?))
        };
        let single = text.parse::<Rank>().ok().map(|rank| (rank, rank));
        let (one, other) =
            single.or_else(both).ok_or_else(|| words::no_such_ranks(safe_line(text)))?;
        Ok(Self { weakest: one.min(other), strongest: one.max(other) })
    }
}

/// The default is every problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Selection {
    pub kind: Option<ProblemKind>,
    pub ranks: Option<Ranks>,
}

impl Selection {
    /// Whether it has a problem of this kind and rank. Those of a collection may have neither.
    pub fn has(self, kind: Option<ProblemKind>, rank: Option<Rank>) -> bool {
        self.kind.is_none_or(|wanted| kind == Some(wanted))
            && self.ranks.is_none_or(|ranks| rank.is_some_and(|rank| ranks.distance(rank) == 0))
    }

    pub fn problems(self) -> impl Iterator<Item = &'static BuiltInProblem> {
        built_in_problems().iter().filter(move |it| self.has(Some(it.kind), Some(it.rank)))
    }

    /// Its problems, the most suitable first and equals in a random order. Unless it names ranks,
    /// the rating says what suits.
    pub fn by_fit(self, rating: ProblemRating, seed: u64) -> Vec<&'static BuiltInProblem> {
        let (ranks, reach) = match self.ranks {
            Some(ranks) => (ranks, if ranks.weakest == ranks.strongest { NEAR } else { 0 }),
            None => (Ranks::suiting(rating), u8::MAX),
        };
        let of_any_rank = Self { ranks: None, ..self }.problems();
        let mut problems: Vec<_> =
            of_any_rank.filter(|it| ranks.distance(it.rank) <= reach).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut problems);
        problems.sort_by_key(|it| ranks.distance(it.rank));
        problems
    }

    /// The `count` most suitable, easiest first.
    pub fn best(
        self,
        count: usize,
        rating: ProblemRating,
        seed: u64,
    ) -> Vec<&'static BuiltInProblem> {
        let mut problems = self.by_fit(rating, seed);
        problems.truncate(count);
        problems.sort_by_key(|it| it.rank);
        problems
    }

    pub fn title(self) -> Message {
        match (self.kind.map(ProblemKind::title), self.ranks.map(Ranks::title)) {
            (Some(kind), Some(ranks)) => words::kind_and_ranks(kind, ranks),
            (kind, ranks) => kind.or(ranks).unwrap_or_else(words::for_you),
        }
    }
}

impl FromStr for Selection {
    type Err = Message;

    /// Reads a kind, ranks, or both, as in `race 15k-10k`.
    fn from_str(text: &str) -> Result<Self, Message> {
        let mut selection = Self::default();
        for word in text.split_whitespace() {
            match word.starts_with(|c: char| c.is_ascii_digit()) {
                true => selection.ranks = Some(word.parse()?),
                false => selection.kind = Some(word.parse()?),
            }
        }
        Ok(selection)
    }
}
