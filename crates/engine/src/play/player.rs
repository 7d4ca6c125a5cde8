use ponnuki_rules::{Clock, Move};

use super::level::Level;
use crate::{Analysis, HumanProfile, Limits, Restriction, Search};

/// How the engine is to play a move. The default is full strength, two seconds at most.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Player {
    /// Its strength. All but `Max` have visits of their own, and heed only limits of time.
    pub level: Level,
    /// The most that the move may take.
    pub limits: Limits,
    /// The mover's clock as the turn begins, from which the engine plans its time.
    pub clock: Option<Clock>,
    /// Whether to spend all of the limits even on an obvious move.
    pub exhaustive: bool,
    /// Whether to capture dead stones before passing, even if the rules would lift them.
    pub cleanup: bool,
    /// Whether the analysis is to include ownership for each candidate.
    pub candidate_ownership: bool,
    /// Moves that it may not consider.
    pub restrictions: Vec<Restriction>,
    /// Whose play a human-style net imitates.
    pub profile: Option<HumanProfile>,
    /// What its searches are like in all that the other fields leave unsaid.
    #[doc(hidden)]
    pub search: Search,
}

/// The engine's answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// A legal move, even if the search was cancelled or the engine would rather resign.
    pub play: Move,
    /// Whether the game is hopeless. A caller that wants it played out ignores this.
    pub resigns: bool,
    /// The thinking behind it, with ownership. Its best move may have given way to manners.
    pub analysis: Analysis,
}
