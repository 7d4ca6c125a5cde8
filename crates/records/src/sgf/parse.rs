//! SGF's grammar, read with a stack of our own.
//!
//! It forgives text around games, long and lower-case names, a property given twice, a missing
//! `;`, a `]` without its escape, stray characters, and a file that stops anywhere.

use std::collections::HashMap;
use std::mem;

use memchr::{memchr_iter, memmem};
use ponnuki_rules::Size;

use super::lookahead::{find_game, is_name_byte, text_end};
use crate::error::{Warnings, quote};
use crate::property::{closing_bracket, split};
use crate::{MAX_DEPTH, MAX_GAMES, MAX_NODES, NodeId, ReadError, Record, Warning};

/// Hands over each game as soon as it is read, with its number from 1.
pub(super) fn parse(
    text: &str,
    warnings: &mut Warnings,
    mut take: impl FnMut(usize, Record, &mut Warnings),
) -> Result<(), ReadError> {
    let mut parser = Parser {
        text,
        at: 0,
        warnings,
        counted: (0, 1),
        nodes: 0,
        game: blank_game(),
        last: None,
        open: None,
        names: Vec::new(),
    };
    let mut games = 0;
    while parser.skip_to_game(games > 0) {
        games += 1;
        within(games, MAX_GAMES, "games")?;
        take(games, parser.game()?, parser.warnings);
    }
    Ok(())
}

fn blank_game() -> Record {
    Record::new(Size::square(19).expect("19 lines make a board"))
}

fn within(count: usize, limit: usize, unit: &'static str) -> Result<(), ReadError> {
    if count <= limit { Ok(()) } else { Err(ReadError::TooLarge { limit, unit }) }
}

/// The node whose properties are being read.
struct OpenNode {
    node: NodeId,
    /// Where they start in the record's text.
    start: usize,
    has_move: bool,
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    warnings: &'a mut Warnings,
    /// An index and its line, so that lines are counted once.
    counted: (usize, usize),
    nodes: usize,
    game: Record,
    /// The node that the next one follows, and its depth.
    last: Option<(NodeId, usize)>,
    open: Option<OpenNode>,
    /// Hashes of the open node's property names.
    names: Vec<u64>,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn line(&mut self) -> usize {
        let (from, line) = self.counted;
        let passed = memchr_iter(b'\n', &self.text.as_bytes()[from..self.at]).count();
        self.counted = (self.at, line + passed);
        line + passed
    }

    fn skip(&mut self, length: usize) {
        let (line, text) = (self.line(), &self.text[self.at..self.at + length]);
        self.warnings.push_with(|| Warning::Skipped { line, text: quote(text) });
        self.at += length;
    }

    fn skip_space(&mut self) {
        self.at = self.text.len() - self.rest().trim_ascii_start().len();
    }

    /// Prose around a game is usual, but moves outside one are worth a warning.
    fn skip_to_game(&mut self, after_game: bool) -> bool {
        let found = find_game(self.rest());
        let outside = &self.rest()[..found.unwrap_or(self.rest().len())];
        if after_game && [b";B[", b";W["].iter().any(|sign| memmem::find(outside, *sign).is_some())
        {
            self.skip(outside.len());
        } else {
            self.at += outside.len();
        }
        found.is_some()
    }

    fn game(&mut self) -> Result<Record, ReadError> {
        let mut branch_points = Vec::new();
        self.last = None;
        loop {
            match self.rest().first() {
                None => {
                    self.warnings.push(Warning::Truncated);
                    break;
                }
                Some(b';') => {
                    self.at += 1;
                    self.open_node()?;
                }
                Some(b'(') => {
                    self.at += 1;
                    self.close_node();
                    branch_points.push(self.last);
                    within(branch_points.len(), MAX_DEPTH, "nested variations")?;
                }
                Some(b')') => {
                    self.at += 1;
                    self.close_node();
                    let branch_point = branch_points.pop().flatten();
                    self.last = branch_point.or(self.last.map(|_| (self.game.root(), 1)));
                    if branch_points.is_empty() {
                        break;
                    }
                }
                Some(byte) if byte.is_ascii_whitespace() => self.at += 1,
                Some(byte) if byte.is_ascii_alphabetic() => self.property()?,
                Some(_) => self.stray(),
            }
        }
        self.close_node();
        self.game.shrink();
        Ok(mem::replace(&mut self.game, blank_game()))
    }

    /// Skips what can begin nothing: a value with no name, or a run of odd characters.
    fn stray(&mut self) {
        let rest = self.rest();
        match rest {
            [b'\\', b'r' | b'n', ..] => self.at += 2,
            [b'[', ..] => self.skip(closing_bracket(rest).map_or(rest.len(), |end| end + 1)),
            _ => {
                let is_odd = |byte: &&u8| !byte.is_ascii_alphabetic() && !b";()[".contains(byte);
                self.skip(rest.iter().take_while(is_odd).count());
            }
        }
    }

    fn open_node(&mut self) -> Result<(), ReadError> {
        self.close_node();
        let (node, depth) = match self.last {
            Some((parent, depth)) => (self.game.add_node(parent), depth + 1),
            None => (self.game.root(), 1),
        };
        self.nodes += 1;
        within(self.nodes, MAX_NODES, "nodes")?;
        within(depth, MAX_DEPTH, "nodes in one line of play")?;
        self.last = Some((node, depth));
        self.open = Some(OpenNode { node, start: self.game.text.len(), has_move: false });
        Ok(())
    }

    fn close_node(&mut self) {
        let Some(OpenNode { node, start, .. }) = self.open.take() else { return };
        if self.names.len() > 1 {
            self.names.sort_unstable();
            if self.names.windows(2).any(|pair| pair[0] == pair[1]) {
                let merged = merge_repeats(&self.game.text[start..]);
                self.game.text.replace_range(start.., &merged);
            }
        }
        self.names.clear();
        self.game.claim_text(node, start);
    }

    fn property(&mut self) -> Result<(), ReadError> {
        let length = self.rest().iter().take_while(|&&byte| is_name_byte(byte)).count();
        let written = &self.text[self.at..self.at + length];
        let next = self.rest()[length..].trim_ascii_start().first();
        if next.is_some_and(|&next| next != b'[') {
            self.skip(length);
            return Ok(());
        }
        self.at += length;
        if next.is_none() {
            return Ok(());
        }
        let shortened;
        let name = if written.bytes().all(|byte| byte.is_ascii_uppercase()) {
            written
        } else {
            shortened = short_name(written);
            &shortened
        };

        let is_move = matches!(name, "B" | "W");
        if self.open.as_ref().is_none_or(|open| is_move && open.has_move) {
            // Cyberoro and the Nihon Ki-in never write the root's.
            if self.last.is_some() {
                let line = self.line();
                self.warnings.push(Warning::MissingSemicolon { line });
            }
            self.open_node()?;
        }
        if let Some(open) = &mut self.open {
            open.has_move |= is_move;
        }
        self.names.push(name.bytes().fold(0, |hash, byte| hash.rotate_left(7) ^ u64::from(byte)));
        self.values(name, !is_move && !matches!(name, "AB" | "AW" | "AE"));
        Ok(())
    }

    fn values(&mut self, name: &str, may_be_text: bool) {
        let start = self.game.text.len();
        self.game.text.push_str(name);
        loop {
            self.skip_space();
            if self.rest().first() != Some(&b'[') {
                break;
            }
            let end = if may_be_text { self.text_value() } else { self.plain_value() };
            if end.is_none() {
                self.cut_value(name);
            }
        }
        if self.game.text.len() == start + name.len() {
            self.game.text.truncate(start);
        }
    }

    fn plain_value(&mut self) -> Option<()> {
        let end = self.at + closing_bracket(self.rest())? + 1;
        self.game.text.push_str(&self.text[self.at..end]);
        self.at = end;
        Some(())
    }

    fn text_value(&mut self) -> Option<()> {
        let (inside, mut unescaped) = (self.at + 1, Vec::new());
        let length = text_end(&self.rest()[1..], &mut unescaped).or_else(|| unescaped.pop())?;
        for bracket in unescaped {
            self.game.text.push_str(&self.text[self.at..inside + bracket]);
            self.game.text.push('\\');
            self.at = inside + bracket;
            let line = self.line();
            self.warnings.push(Warning::UnescapedBracket { line });
        }
        self.game.text.push_str(&self.text[self.at..=inside + length]);
        self.at = inside + length + 1;
        Some(())
    }

    /// The file ends inside a value. Half a comment is worth keeping; half a number is not.
    fn cut_value(&mut self, name: &str) {
        if name == "C" {
            self.game.text.push_str(self.text[self.at..].trim_end_matches('\\'));
            self.game.text.push(']');
        }
        self.at = self.text.len();
    }
}

/// The FF[4] name for `KoMi` (its capitals), `km`, or FF[3]'s `X1`, which FF[4] can't spell.
fn short_name(written: &str) -> String {
    let has_capitals = written.bytes().any(|byte| byte.is_ascii_uppercase());
    let letters = written.bytes().filter_map(|byte| match byte {
        b'0'..=b'9' => Some(format!("X{}", char::from(byte - b'0' + b'A'))),
        b'a'..=b'z' if has_capitals => None,
        b'_' => None,
        _ => Some(char::from(byte.to_ascii_uppercase()).to_string()),
    });
    letters.collect()
}

/// Gathers the values of each name under its first appearance.
fn merge_repeats(node: &str) -> String {
    let mut places = HashMap::new();
    let mut merged: Vec<String> = Vec::new();
    for property in split(node) {
        let place = *places.entry(property.name).or_insert_with(|| {
            merged.push(property.name.to_owned());
            merged.len() - 1
        });
        merged[place].push_str(property.raw);
    }
    merged.concat()
}
