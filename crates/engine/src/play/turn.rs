use ponnuki_rules::{Move, PointSet, Position};

use super::player::Player;
use super::time;
use crate::search::Budget;
use crate::{Restriction, Search};

/// The move that is being chosen, with the searches and budgets that it may use.
pub(super) struct Turn<'a> {
    pub position: &'a Position,
    pub player: &'a Player,
    pub budget: Budget,
    /// The points that are worth a thought at any level.
    pub sensible: PointSet,
}

impl Turn<'_> {
    /// A search of these moves alone.
    pub(super) fn among(&self, points: PointSet, pass: bool) -> Search {
        let moves = points.iter().map(Move::Play).chain(pass.then_some(Move::Pass));
        let mut restrictions = self.player.restrictions.clone();
        restrictions.push(Restriction::allow(self.position.to_move(), moves, 1));
        Search {
            restrictions,
            ownership: true,
            candidate_ownership: self.player.candidate_ownership,
            profile: self.player.profile,
            ..self.player.search.clone()
        }
    }

    /// A small search, which needs only to end before the move's deadline.
    pub(super) fn visits(&self, visits: u32) -> Budget {
        Budget { visits, aim: self.budget.deadline, may_stop_early: false, ..self.budget }
    }

    /// A side search, which leaves time for others. Without a few visits it would tell nothing.
    pub(super) fn trial(&self, visits: u32) -> Budget {
        Budget { least_visits: 3, ..time::shortened(self.visits(visits), 0.4) }
    }

    pub(super) fn opponent_passed(&self) -> bool {
        self.position.turns().last().is_some_and(|turn| turn.play == Move::Pass)
    }
}
