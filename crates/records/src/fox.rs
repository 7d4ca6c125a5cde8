//! What Fox's records leave unsaid.

use ponnuki_rules::{Colour, Komi};

use crate::Record;

impl Record {
    /// The komi of an even game for which Fox wrote `KM[0]`. It marks a game that really has no komi
    /// as `HA[1]`.
    pub(crate) fn komi_that_fox_left_out(&self) -> Option<Komi> {
        let says_even = self.info_word("KM") == Some("0") && self.stated_handicap() == Some(0);
        let origin = says_even.then(|| self.origin()).filter(|origin| origin.fox)?;
        let halves = if origin.chinese_rules { 15 } else { 13 };
        self.opens_as_an_even_game().then_some(Komi::from_halves(halves))
    }

    /// Fox also writes `HA[0]` for a problem, and for a handicap that it gives as Black's first moves.
    fn opens_as_an_even_game(&self) -> bool {
        let mut movers = self.main_line().filter_map(|node| Some(self.play(node)?.0));
        let takes_turns = Colour::BOTH.iter().all(|&due| movers.next().is_none_or(|it| it == due));
        takes_turns && !self.main_line().any(|node| self.has_setup(node))
    }
}
