use crate::HumanProfile;

/// However sure the net is of passing, a search gives something else a look.
pub(crate) const MOST_PASS_PRIOR: f32 = 0.95;

/// How a position is shown to the net. Start from the default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// Bit 0 flips the rows, bit 1 the columns, and bit 2 then transposes a square board.
    pub symmetry: u8,
    /// From 0 to 1: how far the policy leans to moves that may turn out unexpectedly well.
    pub optimism: f32,
    /// log₂ of how many times longer the side to move thinks than its opponent.
    pub advantage: f32,
    /// Hides the history where a pass would end the game, so that the net judges the board as if play went on.
    pub hide_ending_pass: bool,
    /// How many of the game's first moves are kept from the net, which is shown the last five.
    pub hidden_moves: usize,
    /// Leaves the stones a twentieth of the policy, however sure the net is of passing.
    pub caps_pass: bool,
    /// Whom a human-style net imitates: by default, the strongest amateurs.
    pub profile: Option<HumanProfile>,
}
