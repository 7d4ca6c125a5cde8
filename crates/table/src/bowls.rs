//! The stones of a real set: what is left in each bowl, and the prisoners in each lid.

use ponnuki_rules::{ByColour, Colour, Move};

use crate::game::Game;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bowls {
    pub(crate) left: ByColour<usize>,
    /// The prisoners that each side holds, less those that it has handed back.
    pub(crate) lid: ByColour<usize>,
    /// Whether any have been handed back.
    pub(crate) exchanged: bool,
}

impl Bowls {
    /// A set has a stone for every point, and Black has the odd one.
    pub(crate) fn after(game: &Game) -> Self {
        let setup = game.setup();
        let area = setup.board.size().area();
        let full = ByColour { black: area.div_ceil(2), white: area / 2 };
        let left = ByColour::from_fn(|colour: Colour| {
            let out = setup.board.stones(colour).len() + setup.prisoners[colour.opponent()];
            full[colour].saturating_sub(out)
        });
        let mut bowls = Self { left, lid: setup.prisoners, exchanged: false };
        for played in game.moves().iter().filter(|played| played.play != Move::Pass) {
            let colour = played.colour;
            bowls.left[colour] = bowls.left[colour].saturating_sub(1);
            bowls.lid[colour] += played.taken;
            bowls.lid[colour.opponent()] += played.lost;
            Colour::BOTH.into_iter().for_each(|colour| bowls.refill(colour));
        }
        bowls
    }

    /// Swaps prisoners one for one into an empty bowl. If only the other side has any, they are
    /// lent. The count goes by the stones captured, so neither changes it.
    fn refill(&mut self, colour: Colour) {
        let other = colour.opponent();
        if self.left[colour] > 0 || self.lid[other] == 0 {
            return;
        }
        let swapped = self.lid[colour].min(self.lid[other]);
        let returned = if swapped > 0 { swapped } else { self.lid[other] };
        self.lid[other] -= returned;
        self.left[colour] += returned;
        self.lid[colour] -= swapped;
        self.left[other] += swapped;
        self.exchanged = true;
    }
}
