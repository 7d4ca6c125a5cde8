//! What differs between a game at one's own board and a game that is shared.

use ponnuki_table::Action;

/// The only place where the two kinds of game differ. Who may do what follows from each
/// [`Viewer`](ponnuki_table::Viewer), and needs no setting here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Policy {
    pub(crate) failed_write: FailedWrite,
    pub(crate) clock_runs: ClockRuns,
    /// Whether a player who accepted a count may have left when play is resumed.
    pub(crate) calls_players_back: bool,
    /// Whether stored events stay in memory, for the result to be worked out from. A club with
    /// thousands of games has no use for them.
    pub(crate) keeps_events: bool,
    /// What nobody may do, though the table would permit it.
    pub(crate) barred: &'static [Action],
}

/// What becomes of a command whose events can't be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FailedWrite {
    /// It happens with a warning, and its events are written when the disk is back.
    PlayOn,
    /// It doesn't happen, and the clock stops.
    Refuse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClockRuns {
    /// While some board shows the game.
    WhileShown,
    /// From the first moment when both players are connected.
    OnceBothHaveCome,
    Always,
}

impl Policy {
    pub(crate) const OWN_BOARD: Self = Self {
        failed_write: FailedWrite::PlayOn,
        clock_runs: ClockRuns::WhileShown,
        calls_players_back: false,
        keeps_events: true,
        barred: &[],
    };

    /// For players at boards of their own. With `waits_for_both`, the clock doesn't start until
    /// both have come. Nobody may do the `barred` actions.
    pub fn shared(waits_for_both: bool, barred: &'static [Action]) -> Self {
        Self {
            failed_write: FailedWrite::Refuse,
            clock_runs: if waits_for_both {
                ClockRuns::OnceBothHaveCome
            } else {
                ClockRuns::Always
            },
            calls_players_back: true,
            keeps_events: true,
            barred,
        }
    }

    /// The same, for a runner that never reads the events back.
    #[must_use]
    pub fn without_events(self) -> Self {
        Self { keeps_events: false, ..self }
    }
}
