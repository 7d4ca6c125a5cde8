//! The main line as a flat list of facts, which the txt and csv formats each write their own way.

use ponnuki_rules::{Colour, Komi, Size, VertexError};
use ponnuki_words::{Message, damage};

use crate::error::{Warnings, quote};
use crate::game_info::{PLAYER, RANK};
use crate::property::Property;
use crate::{Format, NodeId, ReadError, Record, Warning, komi, rule_names, safe_line, safe_text};

/// One fact: `move`, Black, `D4`.
pub(super) struct Entry {
    /// The line that it was read from.
    pub(super) line: usize,
    /// In lower case.
    pub(super) item: String,
    pub(super) colour: Option<Colour>,
    pub(super) value: String,
}

/// The items that are a text about the game, with their SGF names.
const TEXTS: [(&str, &str); 7] = [
    ("title", "GN"),
    ("event", "EV"),
    ("round", "RO"),
    ("place", "PC"),
    ("date", "DT"),
    ("result", "RE"),
    ("notes", "GC"),
];
const OTHER_ITEMS: [&str; 11] = [
    "size",
    "rules",
    "komi",
    "handicap",
    "prisoners",
    "stones",
    "cleared",
    "turn",
    "move",
    "comment",
    "end",
];

fn is_text(word: &str) -> bool {
    matches!(word, "player" | "rank") || TEXTS.iter().any(|&(item, _)| item == word)
}

pub(super) fn is_item(word: &str) -> bool {
    OTHER_ITEMS.contains(&word) || is_text(word)
}

/// Every value is safe to print.
pub(super) fn entries(record: &Record) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut add = |item: &str, colour, value: Option<String>| {
        if let Some(value) = value {
            let value = if is_prose(item) { safe_text(value.trim()) } else { safe_line(&value) };
            entries.push(Entry { line: 0, item: item.to_owned(), colour, value });
        }
    };
    let size = record.size();
    add("size", None, Some(size.to_string()));
    let rules = record
        .rules()
        .map(|rules| format!("{} {}", rule_names::nearest(rules), rule_names::differences(rules)));
    add("rules", None, rules.map(|words| words.trim_end().to_owned()));
    add("komi", None, record.komi().map(|komi| komi.to_string()));
    add("handicap", None, record.stated_handicap().map(|stones| stones.to_string()));
    for colour in Colour::BOTH {
        add("player", Some(colour), record.player(colour));
        add("rank", Some(colour), record.rank(colour));
        let taken = record.opening_prisoners()[colour];
        add("prisoners", Some(colour), (taken > 0).then(|| taken.to_string()));
    }
    TEXTS.into_iter().for_each(|(item, name)| add(item, None, record.info(name)));

    for node in record.main_line() {
        for (name, stone) in crate::node::SETUP {
            let vertices: Vec<_> =
                record.points(node, name).iter().map(|p| size.vertex(p)).collect();
            let item = if stone.is_some() { "stones" } else { "cleared" };
            add(item, stone, (!vertices.is_empty()).then(|| vertices.join(" ")));
        }
        match record.play(node) {
            Some((colour, play)) => add("move", Some(colour), Some(size.move_name(play))),
            None => {
                let side = record.property(node, "PL").and_then(Property::side);
                add("turn", None, side.map(|side| side.to_string()));
            }
        }
        add("comment", None, record.comment(node).filter(|text| !text.trim().is_empty()));
    }
    add("end", None, Some(String::new()));
    entries
}

pub(super) fn is_prose(item: &str) -> bool {
    matches!(item, "comment" | "notes")
}

pub(super) fn build(
    format: Format,
    entries: &[Entry],
    warnings: &mut Warnings,
) -> Result<Record, ReadError> {
    let Some(size) = entries.iter().find(|entry| entry.item == "size") else {
        return Err(ReadError::Incomplete { format, problem: damage::no_size().to_string() });
    };
    let size: Size = size.value.parse().map_err(|_| ReadError::Size(quote(&size.value)))?;
    let record = Record::new(size);
    let mut builder =
        Builder { node: record.root(), record, has_comment: false, given: Vec::new() };
    // Each edit copies its node, so the root's long texts go in last.
    let (texts, others): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| is_text(&entry.item));
    for entry in others.into_iter().chain(texts) {
        let line = entry.line;
        let fault = |why: Message| ReadError::Line { format, line, problem: why.to_string() };
        builder.add(entry).map_err(fault)?;
    }
    // These formats mark a game of Go-Bang only by its title.
    if builder.record.info("GN").as_deref() == Some("Go-Bang") {
        builder.record.put_info("GM", "4");
    }
    if !entries.iter().any(|entry| entry.item == "end") {
        warnings.push(Warning::Truncated);
    }
    Ok(builder.record)
}

struct Builder {
    record: Record,
    node: NodeId,
    has_comment: bool,
    /// The facts about the whole game so far. Each may come only once.
    given: Vec<(String, Option<Colour>)>,
}

impl Builder {
    fn add(&mut self, entry: &Entry) -> Result<(), Message> {
        let (item, value, size) = (entry.item.as_str(), entry.value.as_str(), self.record.size());
        let colour = entry.colour.ok_or_else(|| damage::no_colour(item));
        let about = |error| match error {
            VertexError::Malformed => damage::bad_point(quote(value)),
            VertexError::OffBoard(size) => damage::off_board(quote(value), size.to_string()),
        };
        match item {
            "move" => {
                let play = size.parse_move(value).map_err(about)?;
                self.node = self.record.add_move(self.node, colour?, play);
                self.has_comment = false;
            }
            "stones" | "cleared" => {
                let stone = if item == "stones" { Some(colour?) } else { None };
                let points = value.split_whitespace().map(|vertex| size.parse_vertex(vertex));
                let points = points.collect::<Result<_, _>>().map_err(about)?;
                self.leave_move();
                self.record.set_stones(self.node, points, stone);
            }
            "turn" => {
                let side = Colour::parse(value).ok_or_else(|| damage::bad_colour(quote(value)))?;
                self.leave_move();
                self.record.set_to_move(self.node, side);
            }
            "comment" => {
                if self.has_comment {
                    self.node = self.record.add_node(self.node);
                }
                self.record.set_comment(self.node, value);
                self.has_comment = true;
            }
            _ => self.add_info(entry, colour)?,
        }
        Ok(())
    }

    /// Set-up that follows a move or a comment needs a node of its own.
    fn leave_move(&mut self) {
        if self.has_comment || self.record.play(self.node).is_some() {
            self.node = self.record.add_node(self.node);
            self.has_comment = false;
        }
    }

    fn add_info(&mut self, entry: &Entry, colour: Result<Colour, Message>) -> Result<(), Message> {
        let (item, value, record) = (entry.item.as_str(), entry.value.as_str(), &mut self.record);
        let fact = (entry.item.clone(), entry.colour);
        if self.given.contains(&fact) {
            return Err(damage::item_twice(item));
        }
        self.given.push(fact);
        let unreadable = || damage::bad_value(quote(value), item);
        let count = || whole_number(value).ok_or_else(unreadable);
        match item {
            "size" | "end" => {}
            "rules" => {
                let (name, differences) = value.split_once(' ').unwrap_or((value, ""));
                let named = rule_names::parse(name).or_else(|| rule_names::parse(value));
                record.set_rules(rule_names::adjusted(named.ok_or_else(unreadable)?, differences));
            }
            "komi" => {
                let points = value.replace(',', ".").replace('−', "-").parse::<Komi>();
                record.put_info("KM", &komi::spell(points.map_err(|_| unreadable())?));
            }
            "handicap" => record.set_handicap(count()?),
            "player" => record.put_info(PLAYER[colour?], value),
            "rank" => record.put_info(RANK[colour?], value),
            "prisoners" => {
                let mut taken = record.opening_prisoners();
                taken[colour?] = count()?;
                record.set_opening_prisoners(taken);
            }
            _ => match TEXTS.iter().find(|&&(known, _)| known == item) {
                Some((_, name)) => record.put_info(name, value),
                None => return Err(damage::unknown_item(quote(item))),
            },
        }
        Ok(())
    }
}

/// Reads `3`, or the `3.0`, `3,00` and `3E+00` that a spreadsheet may make of it.
pub(super) fn whole_number(text: &str) -> Option<usize> {
    let number: f64 = text.replace(',', ".").parse().ok()?;
    // 1,000 is one in some countries and a thousand in others.
    let is_ambiguous = text.ends_with(".000") || text.ends_with(",000");
    (number >= 0.0 && number.fract() == 0.0 && !is_ambiguous).then_some(number as usize)
}
