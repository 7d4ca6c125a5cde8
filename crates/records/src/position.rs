//! The board at a node, the terms that a game starts with, and a record made from a position.

use ponnuki_rules::{Board, Colour, Komi, Move, Position, Rules, Setup};

use crate::node::SETUP;
use crate::property::{Property, split};
use crate::tree::{NodeId, Record};

impl Record {
    /// A record of a game so far: its rules, komi, first stones and every move.
    pub fn from_position(position: &Position) -> Self {
        let setup = position.setup();
        let mut record = Self::new(position.size());
        let mut node = record.root();
        record.set_rules(setup.rules);
        record.set_komi(setup.komi);
        let has_stones = !setup.board.occupied().is_empty();
        if has_stones || setup.handicap >= 2 {
            record.set_handicap(setup.handicap);
        }
        record.put_board(node, &setup.board);
        if has_stones || setup.to_move == Colour::White {
            record.set_to_move(node, setup.to_move);
        }
        record.set_opening_prisoners(setup.prisoners);
        for turn in position.turns() {
            node = record.add_move(node, turn.colour, turn.play);
        }
        if position.turns().last().is_some_and(|turn| turn.colour == position.to_move()) {
            node = record.add_node(node);
            record.set_to_move(node, position.to_move());
        }
        record
    }

    /// The rules, komi, handicap and prisoners that the game starts with, on an empty board.
    ///
    /// Missing komi is 0. Missing rules are Japanese where komi is given and under 7, and
    /// otherwise Chinese.
    pub fn setup(&self) -> Setup {
        let komi = self.komi().unwrap_or(Komi::ZERO);
        let mut setup = Setup::new(Board::new(self.size), self.rules_or_default(), komi);
        setup.handicap = self.compensated_handicap();
        setup.prisoners = self.opening_prisoners();
        setup
    }

    /// The stones once a node has been played: cheaper than [`Self::position`].
    pub fn board(&self, node: NodeId) -> Board {
        let mut board = Board::new(self.size);
        let captures = !self.is_go_bang();
        for node in self.path_to(node) {
            self.apply(node, &mut board, captures);
        }
        board
    }

    pub(crate) fn apply(&self, node: NodeId, board: &mut Board, captures: bool) {
        self.set_up(node, board);
        match self.play(node) {
            Some((colour, Move::Play(point))) if captures => _ = board.place(colour, point),
            Some((colour, Move::Play(point))) => board.set(point, Some(colour)),
            _ => {}
        }
    }

    /// SGF's game 4 is five in a row, where nothing is captured.
    pub(crate) fn is_go_bang(&self) -> bool {
        self.info_word("GM") == Some("4")
    }

    pub(crate) fn has_setup(&self, node: NodeId) -> bool {
        split(self.raw(node)).any(Property::is_setup)
    }

    pub(crate) fn set_up(&self, node: NodeId, board: &mut Board) {
        if self.has_setup(node) {
            for (name, stone) in SETUP {
                self.points(node, name).iter().for_each(|point| board.set(point, stone));
            }
        }
    }

    pub(crate) fn rules_or_default(&self) -> Rules {
        self.rules().unwrap_or_else(|| match self.komi() {
            Some(komi) if komi.points() < 7.0 => Rules::JAPANESE,
            _ => Rules::CHINESE,
        })
    }

    /// The stones on the board when White first moves, and whether White ever does. Some servers
    /// have White pass while Black places the stated handicap, and those passes don't end it.
    pub(crate) fn board_before_white(&self) -> (Board, bool) {
        let (mut board, mut white_moves, stated) = (Board::new(self.size), false, self.handicap());
        for node in self.main_line() {
            let Some((Colour::White, play)) = self.play(node) else {
                self.apply(node, &mut board, false);
                continue;
            };
            self.set_up(node, &mut board);
            white_moves = true;
            if play != Move::Pass || board.stones(Colour::Black).len() >= stated {
                break;
            }
        }
        (board, white_moves)
    }

    /// The stones that White is compensated for: as stated, or as the opening shows.
    pub(crate) fn compensated_handicap(&self) -> usize {
        let (board, white_moves) = self.board_before_white();
        let placed = board.stones(Colour::Black).len();
        let shown = white_moves && board.stones(Colour::White).is_empty();
        let stones = match self.stated_handicap() {
            Some(stated) if white_moves => stated.min(placed),
            Some(stated) => stated,
            None if shown => placed,
            None => 0,
        };
        if stones >= 2 { stones } else { 0 }
    }
}
