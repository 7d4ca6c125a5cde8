//! Writes strict FF[4] in UTF-8. A value that is already valid keeps its spelling.

use std::collections::HashSet;

use ponnuki_rules::{Colour, Move, Point, PointSet, Size};

use crate::node::{colour_name, move_name, parse_move, parse_points, point_name};
use crate::property::{Property, escape, split};
use crate::{NodeId, Record, komi};

const LINE_LENGTH: usize = 72;

/// Properties that hold one text.
const TEXTS: [&str; 24] = [
    "AN", "AP", "BR", "BT", "C", "CP", "DT", "EV", "GC", "GN", "N", "ON", "OT", "PB", "PC", "PW",
    "RE", "RO", "RU", "SO", "TM", "US", "WR", "WT",
];
/// Properties that hold one number.
const NUMBERS: [&str; 7] = ["BL", "WL", "OB", "OW", "MN", "PM", "ST"];
/// Properties that belong with a move when it is parted from the root's set-up.
const WITH_MOVE: [&str; 7] = ["B", "W", "BL", "WL", "OB", "OW", "MN"];

pub(crate) fn write(record: &Record) -> String {
    let (lone_stone, origin) = (lone_stone(record), record.origin());
    let mut writer = Writer { record, out: String::new(), line_start: 0, lone_stone, origin };
    // What is left to write, last first: a variation, or with `None` the ) that ends one.
    let mut pending = vec![Some(record.root())];
    while let Some(next) = pending.pop() {
        let Some(first) = next else {
            writer.out.push(')');
            continue;
        };
        if first != record.root() {
            writer.new_line();
        }
        writer.out.push('(');
        pending.extend(record.next_sibling(first).map(Some));
        pending.push(None);
        for node in record.line_from(first) {
            writer.node(node);
            if record.children(node).nth(1).is_some() {
                pending.push(record.first_child(node));
                break;
            }
        }
    }
    writer.out + "\n"
}

/// The stone of a handicap of 1, which is written as Black's first move.
fn lone_stone(record: &Record) -> Option<Point> {
    let root = record.root();
    let black_plays_on = |node| matches!(record.play(node), Some((Colour::Black, _)));
    let side = record.property(root, "PL").and_then(Property::side);
    match record.setup_stones(root)[..] {
        [(point, Some(Colour::Black))]
            if record.handicap() == 1
                && side != Some(Colour::Black)
                && record.play(root).is_none()
                && !record.children(root).any(black_plays_on) =>
        {
            Some(point)
        }
        _ => None,
    }
}

/// Whether a number is one of FF[4]'s reals.
fn is_real(text: &str) -> bool {
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    digits(whole) && digits(fraction)
}

struct Writer<'a> {
    record: &'a Record,
    out: String,
    line_start: usize,
    lone_stone: Option<Point>,
    origin: komi::Origin,
}

impl Writer<'_> {
    fn new_line(&mut self) {
        self.out.push('\n');
        self.line_start = self.out.len();
    }

    fn wrap(&mut self) {
        if self.out.len() - self.line_start >= LINE_LENGTH {
            self.new_line();
        }
    }

    fn value(&mut self, name: &str, escaped: &str) {
        self.out.extend([name, "[", escaped, "]"]);
    }

    /// FF[4] bars set-up and a move in one node, so such a node becomes two.
    fn node(&mut self, node: NodeId) {
        let record = self.record;
        let is_root = node == record.root();
        let properties = || split(record.raw(node));
        let sets_up = |property: Property| property.is_setup() || property.name == "PL";
        let mixed = properties().any(sets_up) && record.play(node).is_some();
        let comes_second = |property: &Property| {
            mixed && if is_root { WITH_MOVE.contains(&property.name) } else { !sets_up(*property) }
        };

        self.wrap();
        self.out.push(';');
        if is_root {
            self.header();
        }
        for property in properties().filter(|property| !comes_second(property)) {
            if is_root {
                self.wrap();
            }
            if !(is_root && self.lone_stone.is_some() && sets_up(property)) {
                self.property(property);
            }
        }
        if mixed {
            self.out.push(';');
            properties().filter(comes_second).for_each(|property| self.property(property));
        }
        if let Some(point) = self.lone_stone.filter(|_| is_root) {
            self.value(";B", &point_name(point));
        }
    }

    fn header(&mut self) {
        let (record, size) = (self.record, self.record.size);
        self.value("GM", if record.is_go_bang() { "4" } else { "1" });
        self.out.push_str("FF[4]CA[UTF-8]");
        let sides = match (size.width(), size.height()) {
            (width, height) if width == height => width.to_string(),
            (width, height) => format!("{width}:{height}"),
        };
        self.value("SZ", &sides);
        // These two may have been read from a server's own properties.
        if let Some(komi) = record.komi().filter(|_| record.info_property("KM").is_none()) {
            self.value("KM", &komi::spell(komi));
        }
        if record.handicap() >= 2 && record.info_property("HA").is_none() {
            self.value("HA", &record.handicap().to_string());
        }
    }

    fn property(&mut self, property: Property) {
        let (name, size) = (property.name, self.record.size);
        let repeated = || property.values().nth(1).is_some();
        match name {
            "GM" | "FF" | "CA" | "SZ" => {}
            "B" | "W" => {
                let play = parse_move(size, property.first()).unwrap_or(Move::Pass);
                self.value(name, &move_name(play));
            }
            "PL" => {
                property.side().into_iter().for_each(|side| self.value(name, colour_name(side)))
            }
            "KM" => self.komi(property.first()),
            "HA" if matches!(property.first().trim(), "" | "1") => {}
            "HA" => self.value(name, property.first().trim()),
            "AB" | "AW" | "AE" | "CR" | "SQ" | "TR" | "MA" | "SL" => self.points(property, size),
            "TB" | "TW" | "VW" | "DD" if property.raw != "[]" => self.points(property, size),
            _ if repeated() && NUMBERS.contains(&name) => self.value(name, property.first()),
            _ if repeated() && TEXTS.contains(&name) => self.value(name, &escape(&property.text())),
            "LB" | "AR" | "LN" if repeated() => {
                let mut seen = HashSet::new();
                self.out.push_str(name);
                let values = property.values().filter(|value| seen.insert(*value));
                values.for_each(|value| self.value("", value));
            }
            _ => property.push_to(&mut self.out),
        }
    }

    fn komi(&mut self, written: &str) {
        // Spelt as Fox spells it, a komi that really is 0 would be read as the usual one.
        if self.record.komi_that_fox_left_out().is_some() {
            return self.value("KM", "0.0");
        }
        let origin_matters = written.parse().is_ok_and(|number: i32| number.unsigned_abs() >= 25);
        if is_real(written) && !origin_matters {
            return self.value("KM", written);
        }
        let komi = komi::parse(written, self.origin);
        match komi {
            Some(komi) => self.value("KM", &komi::spell(komi)),
            None if written.trim().is_empty() => {}
            None => self.value("KM", written),
        }
    }

    /// A list with a point twice, or a point that isn't one, is spelt afresh.
    fn points(&mut self, property: Property, size: Size) {
        let mut all = PointSet::EMPTY;
        let valid = property.values().all(|value| {
            let Some(points) = parse_points(size, value) else { return false };
            let (first, last) = (points.first(), points.iter().last().filter(|_| points.len() > 1));
            let corners: Vec<_> = first.into_iter().chain(last).map(point_name).collect();
            let fresh = !all.meets(&points);
            all |= points;
            fresh && value == corners.join(":")
        });
        if valid {
            return property.push_to(&mut self.out);
        }
        for (index, point) in property.points(size).iter().enumerate() {
            self.value(if index == 0 { property.name } else { "" }, &point_name(point));
        }
    }
}
