use ponnuki_rules::ByColour;

/// Who is connected to a game, and whether they can see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presence {
    /// Whether each player is connected, by the colour that they began with.
    pub players: ByColour<bool>,
    /// Whether any board is connected, a watcher's included.
    pub anyone: bool,
    /// Whether the boards show a study, a lesson or a review in place of the game.
    pub is_covered: bool,
    /// Whether some board shows the points that the computer is weighing.
    pub wants_thinking: bool,
    /// Whether every board counts a running clock down by itself.
    pub all_count_down: bool,
}
