//! Capturing a chain in the open: ladders, nets, snapbacks and short races.

use std::collections::HashMap;

use ponnuki_rules::{Board, Colour, Point, PointSet};

const DEFAULT_BUDGET: u64 = 400_000;
const DEEPEST: usize = 200;

/// Reads whether the chain on one point, the prey, can be captured by force.
///
/// Every move of the hunter must be atari, except for a given number of quiet moves, which must
/// leave the prey two liberties. With none, this reads ladders. The prey's side may answer anywhere
/// on the board and wins every ko, so a capture that is found is certain.
pub struct Chase {
    prey: Point,
    defender: Colour,
    quiet_moves: u8,
    budget: u64,
    left: u64,
    /// Whether the hunter wins a board on which the prey is to move, with so many quiet moves.
    known: HashMap<(u64, u8), bool>,
}

impl Chase {
    /// A hunt for the stone on `prey`. `None` if there is no such stone.
    pub fn new(board: &Board, prey: Point, quiet_moves: u8) -> Option<Self> {
        let (defender, known) = (board.get(prey)?, HashMap::new());
        Some(Self { prey, defender, quiet_moves, budget: DEFAULT_BUDGET, left: 0, known })
    }

    /// Gives up on a question after trying this many moves: 400,000 by default.
    #[must_use]
    pub fn with_budget(self, moves: u64) -> Self {
        Self { budget: moves, ..self }
    }

    /// Whether the prey is caught with `to_move` first, or `None` if the budget ran out.
    pub fn is_caught(&mut self, board: &Board, to_move: Colour) -> Option<bool> {
        self.left = self.budget;
        if board.get(self.prey) != Some(self.defender) {
            Some(true)
        } else if to_move == self.defender {
            self.cannot_escape(board, self.quiet_moves, 0)
        } else {
            self.can_catch(board, self.quiet_moves, 0)
        }
    }

    /// The board after a move, unless it is suicide or the hunter taking a ko.
    fn after(&mut self, board: &Board, colour: Colour, at: Point) -> Option<Board> {
        self.left = self.left.saturating_sub(1);
        let mut after = *board;
        let captures = after.place(colour, at);
        let takes_ko = colour != self.defender && captures.ko.is_some();
        (captures.lost.is_empty() && !takes_ko).then_some(after)
    }

    fn liberties(&self, board: &Board) -> PointSet {
        board.liberties(&board.chain(self.prey))
    }

    /// The liberties of the hunter's chains that touch the prey and have at most this many.
    fn counterattacks(&self, board: &Board, most: usize) -> PointSet {
        let hunters = board.stones(self.defender.opponent());
        let touching = hunters.components_meeting(board.chain(self.prey).adjacent());
        touching.map(|chain| board.liberties(&chain)).filter(|left| left.len() <= most).collect()
    }

    fn can_catch(&mut self, board: &Board, quiet: u8, depth: usize) -> Option<bool> {
        let liberties = self.liberties(board);
        if liberties.len() > if quiet > 0 { 3 } else { 2 } {
            return Some(false);
        }
        if quiet > 0 && self.can_catch(board, 0, depth)? {
            return Some(true);
        }
        let mut others = PointSet::EMPTY;
        if quiet > 0 && liberties.len() <= 2 {
            let near = liberties.adjacent() & board.vacant();
            others = (near | self.counterattacks(board, 2) | self.rescues(board)) - liberties;
        }
        for at in liberties.iter().chain(others.iter()) {
            let Some(after) = self.after(board, self.defender.opponent(), at) else { continue };
            let caught = match (self.liberties(&after).len(), quiet) {
                (0, _) => true,
                (1, _) => self.cannot_escape(&after, quiet, depth + 1)?,
                (2, 1..) => self.cannot_escape(&after, quiet - 1, depth + 1)?,
                _ => false,
            };
            if caught {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Where the hunter can capture at once.
    fn rescues(&self, board: &Board) -> PointSet {
        let liberties = board.chains(self.defender).map(|chain| board.liberties(&chain));
        liberties.filter(|left| left.len() == 1).collect()
    }

    fn cannot_escape(&mut self, board: &Board, quiet: u8, depth: usize) -> Option<bool> {
        if let Some(&known) = self.known.get(&(board.key(), quiet)) {
            return Some(known);
        }
        if self.left == 0 || depth > DEEPEST {
            return None;
        }
        // A board that comes round again is an escape.
        self.known.insert((board.key(), quiet), false);
        let caught = self.no_move_escapes(board, quiet, depth);
        match caught {
            Some(caught) => self.known.insert((board.key(), quiet), caught),
            None => self.known.remove(&(board.key(), quiet)),
        };
        caught
    }

    fn no_move_escapes(&mut self, board: &Board, quiet: u8, depth: usize) -> Option<bool> {
        let liberties = self.liberties(board);
        let in_atari = liberties.len() == 1;
        let likely = liberties | self.counterattacks(board, if in_atari { 1 } else { 2 });
        for at in likely.iter() {
            if self.escapes_at(board, at, quiet, depth)? {
                return Some(false);
            }
        }
        if !self.can_catch(board, quiet, depth + 1)? {
            return Some(false);
        }
        let elsewhere = if in_atari { PointSet::EMPTY } else { board.vacant() - likely };
        for at in elsewhere.iter() {
            if self.escapes_at(board, at, quiet, depth)? {
                return Some(false);
            }
        }
        Some(true)
    }

    fn escapes_at(&mut self, board: &Board, at: Point, quiet: u8, depth: usize) -> Option<bool> {
        let Some(after) = self.after(board, self.defender, at) else { return Some(false) };
        Some(!self.can_catch(&after, quiet, depth + 1)?)
    }
}
