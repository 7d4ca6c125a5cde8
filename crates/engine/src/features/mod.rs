//! A position as KataGo's nets read it: 22 planes of bits and 19 global values.
//!
//! The planes and values of the encore stay zero, since dead stones are settled by agreement.

pub(crate) mod area;
mod history;
mod human;
mod ladder;
#[cfg(test)]
mod tests;

pub(crate) use history::pass_would_end;
pub use human::{HumanProfile, UnknownProfile};
use ponnuki_neural::GLOBALS;
use ponnuki_rules::{
    Colour, Counting, DeadStones, IllegalMove, Ko, Move, PointSet, Position, Size, Tax,
};

use crate::Query;

const ON_BOARD: usize = 0;
/// Mine, then the opponent's.
const STONES: usize = 1;
/// Chains with one, two and three liberties.
const LIBERTIES: usize = 3;
const KO_BAN: usize = 6;
/// The last five moves, the latest first.
const RECENT_MOVES: usize = 9;
/// Now, one turn ago and two turns ago.
const LADDERED: usize = 14;
const LADDER_MOVES: usize = 17;
/// Mine, then the opponent's.
const AREA: usize = 18;

/// The inputs of a net, for the side to move.
pub struct Features {
    size: Option<Size>,
    planes: Vec<u32>,
    globals: [f32; GLOBALS],
    legal: PointSet,
    assumes_suicide: bool,
    ladders: ladder::Cache,
}

impl Features {
    pub(crate) fn new(assumes_suicide: bool) -> Self {
        Self {
            size: None,
            planes: Vec::with_capacity(Size::MAX_SIDE * Size::MAX_SIDE),
            globals: [0.0; GLOBALS],
            legal: PointSet::EMPTY,
            assumes_suicide,
            ladders: ladder::Cache::new(),
        }
    }

    /// A word for each point in [`Size::index`] order, whose bit n is plane n.
    pub fn planes(&self) -> &[u32] {
        &self.planes
    }

    /// The values that belong to no point.
    pub fn globals(&self) -> &[f32; GLOBALS] {
        &self.globals
    }

    pub(crate) fn legal(&self) -> &PointSet {
        &self.legal
    }

    pub(crate) fn encode(&mut self, position: &Position, query: &Query) {
        let size = position.size();
        if self.size.replace(size) != Some(size) {
            self.ladders.clear();
        }
        self.planes.clear();
        self.planes.resize(size.area(), 1 << ON_BOARD);
        self.globals.fill(0.0);
        self.encode_board(position);
        self.encode_history(position, query);
        self.encode_rules(position);
        if query.advantage != 0.0 {
            (self.globals[15], self.globals[16]) = (1.0, query.advantage / 2.0);
        }
    }

    fn mark(&mut self, size: Size, plane: usize, points: PointSet) {
        points.iter().for_each(|point| self.planes[size.index(point)] |= 1 << plane);
    }

    fn encode_board(&mut self, position: &Position) {
        let (board, size, rules) = (position.board(), position.size(), position.rules());
        let sides = [position.to_move(), position.to_move().opponent()];
        let vacant = board.vacant();
        for (side, colour) in sides.into_iter().enumerate() {
            for chain in board.chains(colour) {
                let liberties = (chain.adjacent() & vacant).len();
                let few =
                    if (1..=3).contains(&liberties) { 1 << (LIBERTIES + liberties - 1) } else { 0 };
                chain
                    .iter()
                    .for_each(|point| self.planes[size.index(point)] |= 1 << (STONES + side) | few);
            }
        }

        self.legal = position.legal_points();
        let repeats = |&point: &_| {
            matches!(
                position.check(Move::Play(point)),
                Err(IllegalMove::Ko | IllegalMove::Superko(_))
            )
        };
        self.mark(size, KO_BAN, (vacant - self.legal).iter().filter(repeats).collect());

        if rules.counting == Counting::Area {
            let area = area::counted_area(board, rules.tax, rules.suicide || self.assumes_suicide);
            for (side, colour) in sides.into_iter().enumerate() {
                self.mark(size, AREA + side, area[colour]);
            }
        }
    }

    fn encode_history(&mut self, position: &Position, query: &Query) {
        let (size, rules, turns) = (position.size(), position.rules(), position.turns());
        let ends = pass_would_end(position);
        // Where dead stones are agreed on, the net mustn't think that it has to capture them first.
        let friendly = rules.counting == Counting::Area
            && rules.dead_stones == DeadStones::Agreed
            && position.passes_in_a_row() == 1
            && !history::would_repeat_pass(position);
        let hidden = ends && (friendly || query.hide_ending_pass);
        let most = if hidden { 0 } else { turns.len().saturating_sub(query.hidden_moves) };
        let shown = history::shown(position).min(most);
        self.globals[14] = f32::from(ends && !hidden);
        for (age, turn) in turns.iter().rev().take(shown).enumerate() {
            match turn.play {
                Move::Play(point) => self.planes[size.index(point)] |= 1 << (RECENT_MOVES + age),
                Move::Pass => self.globals[age] = 1.0,
            }
        }

        let now = self.ladders.read(position.board(), position.ko());
        self.mark(size, LADDER_MOVES, now.first_moves[position.to_move()]);
        let mut laddered = now.stones;
        for age in 0..3 {
            if (1..=shown).contains(&age) {
                let turn = &turns[turns.len() - age];
                laddered = self.ladders.read(turn.board_before(), turn.ko_before()).stones;
            }
            self.mark(size, LADDERED + age, laddered);
        }
    }

    fn encode_rules(&mut self, position: &Position) {
        let (rules, points) = (position.rules(), position.size().area());
        let komi = effective_komi(position).clamp(-(points as f32) - 20.0, points as f32 + 20.0);
        self.globals[5] = komi / 20.0;
        (self.globals[6], self.globals[7]) = match rules.ko {
            Ko::Simple => (0.0, 0.0),
            Ko::Positional => (1.0, 0.5),
            Ko::Situational => (1.0, -0.5),
        };
        self.globals[8] = f32::from(rules.suicide);
        self.globals[9] = f32::from(rules.counting == Counting::Territory);
        self.globals[10] = f32::from(rules.tax != Tax::None);
        self.globals[11] = f32::from(rules.tax == Tax::Groups);
        self.globals[17] = f32::from(rules.button && position.button_holder().is_none());
        if rules.counting == Counting::Area {
            // Area scores come in steps of two, so half a point of komi matters only at every other step.
            self.globals[18] = match (komi - (points % 2) as f32).rem_euclid(2.0) {
                phase if phase < 0.5 => phase,
                phase if phase < 1.5 => 1.0 - phase,
                phase => phase - 2.0,
            };
        }
    }
}

/// All that the side to move is given beyond its area on the board.
fn effective_komi(position: &Position) -> f32 {
    let rules = position.rules();
    let mut white =
        position.komi().points() + rules.compensation_for(position.setup().handicap) as f32;
    white += position
        .button_holder()
        .map_or(0.0, |holder| if holder == Colour::White { 0.5 } else { -0.5 });
    if rules.counting == Counting::Territory {
        // Territory is area with a point charged for each stone played.
        let placed = |colour: Colour| {
            (position.board().stones(colour).len() + position.prisoners()[colour.opponent()]) as f32
        };
        white += placed(Colour::Black) - placed(Colour::White);
    }
    if position.to_move() == Colour::White { white } else { -white }
}
