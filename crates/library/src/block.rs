//! The lines of some games on one size of board, packed to be stored and read in bulk.

use ponnuki_rules::Colour;

use crate::line::Line;

/// How many of a line's first steps are repeated in its head.
const FIRST_STEPS: usize = 32;
/// A head is the game's number (4 bytes), its count of steps (2), its winner (1: none, Black or
/// White), a spare byte, and its first steps. Numbers are little-endian.
const HEAD_BYTES: usize = 8 + 2 * FIRST_STEPS;

/// Some games, in the order of their numbers.
///
/// The heads decide nearly every game in a search of the whole board, so that the lines, which are
/// six times as large, need not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Block {
    /// The start of each game.
    pub heads: Vec<u8>,
    /// All the steps of each game.
    pub lines: Vec<u8>,
}

/// One game of a block.
pub(crate) struct Head<'a> {
    pub game: u32,
    pub winner: Option<Colour>,
    pub first_steps: &'a [[u8; 2]],
    /// Where its steps lie in the block's lines, in bytes.
    pub span: std::ops::Range<usize>,
}

pub(crate) fn heads(bytes: &[u8]) -> impl Iterator<Item = Head<'_>> {
    bytes.as_chunks::<HEAD_BYTES>().0.iter().scan(0, |end, head| {
        let [a, b, c, d, low, high, winner, _, steps @ ..] = head;
        let (start, length) = (*end, usize::from(u16::from_le_bytes([*low, *high])));
        *end += 2 * length;
        Some(Head {
            game: u32::from_le_bytes([*a, *b, *c, *d]),
            winner: Colour::BOTH.get(usize::from(*winner).wrapping_sub(1)).copied(),
            first_steps: &steps.as_chunks().0[..length.min(FIRST_STEPS)],
            span: start..*end,
        })
    })
}

impl Block {
    /// Games whose numbers give the same quotient by this share a block.
    pub const GAMES: u32 = 256;

    /// Adds a game, in place of any with the same number.
    pub fn put(&mut self, game: u32, winner: Option<Colour>, line: &Line) {
        let steps = line.to_bytes();
        let winner = winner.map_or(0, |colour| 1 + u8::from(colour == Colour::White));
        let length = ((steps.len() / 2) as u16).to_le_bytes();
        let mut head = [&game.to_le_bytes()[..], &length, &[winner, 0], &steps].concat();
        head.resize(HEAD_BYTES, 0);
        self.replace(game, head, steps);
    }

    /// Takes a game out, if it is there.
    pub fn remove(&mut self, game: u32) {
        self.replace(game, Vec::new(), Vec::new());
    }

    fn replace(&mut self, game: u32, head: Vec<u8>, steps: Vec<u8>) {
        let (mut index, mut is_there, mut span) = (0, false, 0..0);
        for other in heads(&self.heads).take_while(|other| other.game <= game) {
            is_there = other.game == game;
            index += usize::from(!is_there);
            span = if is_there { other.span } else { other.span.end..other.span.end };
        }
        self.heads.splice(index * HEAD_BYTES..(index + usize::from(is_there)) * HEAD_BYTES, head);
        // Damaged lines must not stop a game from being added.
        self.lines.resize(self.lines.len().max(span.end), 0);
        self.lines.splice(span, steps);
    }
}
