//! From a record to positions, and back.

use std::collections::HashMap;

use ponnuki_rules::{
    Board, Colour, IllegalMove, Ko, Komi, Move, Point, PointSet, Position, Rules, Setup,
};

use crate::error::Warnings;
use crate::node::{SETUP, parse_move, parse_points};
use crate::property::{Property, split};
use crate::{NodeId, Record, Warning};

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

    /// The position once a node has been played. Illegal moves are played all the same.
    ///
    /// Its turns go back to the last node with set-up stones. Missing komi is 0. Missing rules are
    /// Japanese where komi is given and under 7, and otherwise Chinese.
    pub fn position(&self, node: NodeId) -> Position {
        let komi = self.komi().unwrap_or(Komi::ZERO);
        let mut setup = Setup::new(Board::new(self.size), self.rules_in_force(), komi);
        setup.handicap = self.handicap_in_force();
        setup.prisoners = self.opening_prisoners();
        let captures = !self.is_go_bang();
        let mut position = Position::new(setup);
        let mut turn_is_known = false;
        for node in self.path_to(node) {
            let play = self.play(node);
            let mut board = *position.board();
            self.set_up(node, &mut board);
            if let Some((colour, Move::Play(point))) = play.filter(|_| !captures) {
                board.set(point, Some(colour));
            }
            if board != *position.board() {
                (setup.board, setup.prisoners) = (board, position.prisoners());
                setup.to_move = position.to_move();
                position = Position::new(setup);
                turn_is_known &= self.play_after(node).is_none();
            }
            let side = self.property(node, "PL").and_then(Property::side);
            match (play, side) {
                (Some((colour, play)), _) if captures => {
                    position.set_to_move(colour);
                    position.force(colour, play);
                }
                (Some((colour, _)), _) => position.set_to_move(colour.opponent()),
                (None, Some(side)) => position.set_to_move(side),
                (None, None) => continue,
            }
            turn_is_known = true;
        }
        if !turn_is_known {
            let handicapped = setup.handicap >= 2 && !position.board().occupied().is_empty();
            let usual = if handicapped { Colour::White } else { Colour::Black };
            let next = self.line_from(node).find_map(|node| self.play(node));
            position.set_to_move(next.map_or(usual, |(colour, _)| colour));
        }
        position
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

    fn play_after(&self, node: NodeId) -> Option<(Colour, Move)> {
        self.play(self.first_child(node)?)
    }

    /// SGF's game 4 is five in a row, where nothing is captured.
    pub(crate) fn is_go_bang(&self) -> bool {
        self.info_word("GM") == Some("4")
    }

    fn set_up(&self, node: NodeId, board: &mut Board) {
        if split(self.raw(node)).any(Property::is_setup) {
            for (name, stone) in SETUP {
                self.points(node, name).iter().for_each(|point| board.set(point, stone));
            }
        }
    }

    fn rules_in_force(&self) -> Rules {
        self.rules().unwrap_or_else(|| match self.komi() {
            Some(komi) if komi.points() < 7.0 => Rules::JAPANESE,
            _ => Rules::CHINESE,
        })
    }

    /// The stones on the board when White first moves, and whether White ever does.
    pub(crate) fn board_before_white(&self) -> (Board, bool) {
        let mut board = Board::new(self.size);
        for node in self.main_line() {
            if matches!(self.play(node), Some((Colour::White, _))) {
                self.set_up(node, &mut board);
                return (board, true);
            }
            self.apply(node, &mut board, false);
        }
        (board, false)
    }

    /// The stones that White is compensated for: as stated, or as the opening shows.
    pub(crate) fn handicap_in_force(&self) -> usize {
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

    /// Warnings for the illegal moves and the points off the board, in every variation.
    pub fn faults(&self) -> Vec<Warning> {
        let mut warnings = Warnings::default();
        self.find_faults(&mut warnings);
        warnings.into_vec()
    }

    pub(crate) fn find_faults(&self, warnings: &mut Warnings) {
        if self.is_go_bang() {
            return;
        }
        let mut referee = Referee::new(self);
        // The variations still to walk, each with the state that it starts from.
        let mut pending = vec![(self.root(), referee.now)];
        while let Some((first, state)) = pending.pop() {
            referee.go_back_to(state);
            for node in self.line_from(first) {
                pending.extend(self.next_sibling(node).map(|next| (next, referee.now)));
                referee.visit(node, warnings);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct State {
    board: Board,
    /// Who may not play where.
    ko: Option<(Colour, Point)>,
    moves: usize,
    /// How much of the referee's history leads here.
    history: usize,
    /// Boards from before this move don't count: set-up and the button each start afresh.
    fresh_from: usize,
    button_taken: bool,
}

/// A board, and under situational superko who was to move on it.
type Situation = (u64, Option<Colour>);

/// Judges moves in constant time each, where a [`Position`] would search its history.
struct Referee<'a> {
    record: &'a Record,
    rules: Rules,
    now: State,
    history: Vec<Situation>,
    /// The move after which each situation of the history first stood.
    seen: HashMap<Situation, usize>,
}

impl<'a> Referee<'a> {
    fn new(record: &'a Record) -> Self {
        let board = Board::new(record.size);
        let now =
            State { board, ko: None, moves: 0, history: 0, fresh_from: 0, button_taken: false };
        let rules = record.rules_in_force();
        Self { record, rules, now, history: Vec::new(), seen: HashMap::new() }
    }

    fn go_back_to(&mut self, state: State) {
        for situation in self.history.drain(state.history..) {
            self.seen.remove(&situation);
        }
        self.now = state;
    }

    fn visit(&mut self, node: NodeId, warnings: &mut Warnings) {
        let size = self.record.size;
        let mut mover = None;
        for property in split(self.record.raw(node)) {
            if let Some(colour) = property.mover() {
                mover = Some((colour, parse_move(size, property.first())));
            } else if property.is_setup() {
                self.record.set_up(node, &mut self.now.board);
                (self.now.ko, self.now.fresh_from) = (None, self.now.moves);
                let lost = |value: &str| !value.is_empty() && parse_points(size, value).is_none();
                if property.values().any(lost) {
                    warnings.push(Warning::SetupOffBoard { after_move: self.now.moves });
                }
            }
        }
        let Some((colour, play)) = mover else { return };
        let number = self.now.moves + 1;
        if let Err(reason) = self.judge(colour, play.unwrap_or(Move::Pass)) {
            let vertex = size.move_name(play.unwrap_or(Move::Pass));
            warnings.push(Warning::IllegalMove { number, colour, vertex, reason });
        } else if play.is_none() {
            warnings.push(Warning::MoveOffBoard { number });
        }
        self.now.moves = number;
    }

    fn situation(&self, to_move: Colour) -> Situation {
        (self.now.board.key(), (self.rules.ko == Ko::Situational).then_some(to_move))
    }

    /// Plays a move, and says what was wrong with it.
    fn judge(&mut self, colour: Colour, play: Move) -> Result<(), IllegalMove> {
        let before = self.situation(colour);
        if self.rules.ko != Ko::Simple && !self.seen.contains_key(&before) {
            self.seen.insert(before, self.now.moves);
            self.history.push(before);
            self.now.history += 1;
        }
        let ko = self.now.ko.take();
        let Move::Play(point) = play else {
            if self.rules.button && !std::mem::replace(&mut self.now.button_taken, true) {
                self.now.fresh_from = self.now.moves + 1;
            }
            return Ok(());
        };
        let occupied = self.now.board.get(point).is_some();
        let captures = self.now.board.place(colour, point);
        self.now.ko = captures.ko.map(|point| (colour.opponent(), point));
        let lost = captures.lost;
        if occupied {
            Err(IllegalMove::Occupied)
        } else if ko == Some((colour, point)) {
            Err(IllegalMove::Ko)
        } else if !lost.is_empty() && (!self.rules.suicide || lost == PointSet::single(point)) {
            Err(IllegalMove::Suicide)
        } else {
            let earlier = self.seen.get(&self.situation(colour.opponent()));
            let earlier = earlier.filter(|&&number| number >= self.now.fresh_from);
            earlier.map_or(Ok(()), |&number| Err(IllegalMove::Superko(number)))
        }
    }
}
