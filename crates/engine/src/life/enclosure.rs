//! Finds the area of a fight whose wall has gaps, as walls in books and games do.

use ponnuki_rules::{Board, Point, PointSet};

use super::Solver;

/// A larger empty space beside the fight is the open board, and not a part of an eye.
const LARGEST_POCKET: usize = 6;

impl Solver {
    /// A fight over the stone on `key`, in which the `safe` stones of both sides can't be captured.
    ///
    /// The area holds the unsafe stones that are in touch with the key, their liberties, and room
    /// for eyes. It gives `None` if the key is safe itself, or has an open way out.
    pub fn among(board: &Board, key: Point, safe: &PointSet) -> Option<Self> {
        let defender = board.get(key).filter(|_| !safe.contains(key))?;
        let (all, vacant) = (PointSet::all(board.size()), board.vacant());
        let (own, foes) = (board.stones(defender), board.stones(defender.opponent()));
        let (friends, wall) = (own & *safe, foes & *safe);
        let on_edge: PointSet =
            vacant.iter().filter(|&at| board.size().neighbours(at).count() < 4).collect();
        // Beyond a liberty, a point that touches the wall matters only on the edge or by a friend.
        let useful = (vacant - wall.adjacent()) | on_edge | (vacant & friends.adjacent());

        let (mut stones, mut room) = (board.chain(key), PointSet::EMPTY);
        loop {
            let liberties = board.liberties(&(stones & own));
            room |= board.liberties(&stones) | (liberties.adjacent() & useful);
            let pockets = (vacant - room).components_meeting(room.adjacent());
            room |= pockets
                .filter(|pocket| pocket.len() <= LARGEST_POCKET && !pocket.adjacent().meets(safe))
                .collect();
            let touched = (stones | room).adjacent();
            let joined = [own, foes].map(|side| (side - *safe).components_meeting(touched));
            let grown = stones | joined.into_iter().flatten().collect();
            if grown == stones {
                break;
            }
            stones = grown;
        }

        // Stones that can't leave the area can be captured, however safe they were thought to be.
        let chains = wall.components_meeting(room.adjacent());
        let inner: PointSet = chains.filter(|it| (board.liberties(it) - room).is_empty()).collect();
        if !inner.is_empty() {
            return Self::among(board, key, &(*safe - inner));
        }

        let outside = (all - room) & vacant;
        let guarded = safe.adjacent() | safe.adjacent().adjacent();
        if !((room & outside.adjacent()) - guarded).is_empty() {
            return None;
        }
        // The empty points outside count as the attacker's, so those by a friend are filled in.
        let mut framed = *board;
        let by_friend = (outside & friends.adjacent()) - wall.adjacent();
        by_friend.iter().for_each(|point| framed.set(point, Some(defender)));
        Self::new(&framed, key, &(stones | room))
    }
}
