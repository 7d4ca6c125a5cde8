//! PandaNet's UGF and UGI: sections such as `[Header]`, and `[Data]` with a move a line.

mod commentary;
mod syntax;

use encoding_rs::{Encoding, SHIFT_JIS};
use memchr::memmem;
use ponnuki_rules::Colour;
use ponnuki_words::damage;

use self::syntax::{Grid, part, section};
use super::server;
use crate::error::Warnings;
use crate::{Format, ReadError, Record, Warning, encoding, komi};

pub(crate) fn recognise(head: &str) -> bool {
    head.lines().any(|line| line.trim().eq_ignore_ascii_case("[Header]"))
}

pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let rest = memmem::find(bytes, b"Lang=").map(|at| &bytes[at + 5..]);
    let label = rest.and_then(|rest| rest.split(u8::is_ascii_whitespace).next());
    label.and_then(encoding::for_label).or(Some(SHIFT_JIS))
}

pub(crate) fn read(text: &str, warnings: &mut Warnings) -> Result<Record, ReadError> {
    let header = section(text, "[Header]");
    let field = |key: &str| {
        let mut pairs = header.iter().filter_map(|(_, line)| line.split_once('='));
        let found = pairs.find(|(name, _)| name.trim().eq_ignore_ascii_case(key));
        found.map_or("", |(_, value)| value.trim())
    };
    let mut record =
        server::new_record(if field("Size").is_empty() { "19" } else { field("Size") })?;
    fill(&mut record, field);
    let from_bottom = field("CoordinateType").eq_ignore_ascii_case("IGS");
    let grid = Grid { size: record.size(), from_bottom };

    let (board, plays) = grid.stones(&section(text, "[Data]"), warnings);
    let is_bare = board.occupied().is_empty();
    if is_bare && plays.is_empty() && !matches!(part(field("Crypt"), 0), "" | "0") {
        let problem = damage::encrypted().to_string();
        return Err(ReadError::Incomplete { format: Format::Ugf, problem });
    }
    let mut nodes = vec![record.root()];
    record.put_board(nodes[0], &board);
    if is_bare && plays.first().is_none_or(|&(colour, _)| colour == Colour::White) {
        let stones = record.handicap();
        server::place_handicap(&mut record, stones, warnings);
    }
    for (colour, play) in plays {
        nodes.push(record.add_move(nodes[nodes.len() - 1], colour, play));
    }
    let counted = field("Moves").parse().unwrap_or(0);
    if counted > nodes.len() || !text.to_ascii_lowercase().contains("[data]") {
        warnings.push(Warning::Truncated);
    }
    commentary::add(&mut record, grid, &nodes, text);
    Ok(record)
}

fn fill<'a>(record: &mut Record, field: impl Fn(&str) -> &'a str) {
    for (colour, keys) in
        [(Colour::Black, ["PlayerB", "BMemb1"]), (Colour::White, ["PlayerW", "WMemb1"])]
    {
        let player = keys.map(&field).into_iter().find(|value| !value.is_empty()).unwrap_or("");
        record.set_player(colour, part(player, 0));
        record.set_rank(colour, part(player, 1));
    }
    let rules = match field("Rule") {
        "JPN" | "" => "Japanese",
        "CH" | "CHN" => "Chinese",
        other => other,
    };
    record.put_info("RU", rules);
    let (handicap, komi) = field("Hdcp").split_once(',').unwrap_or((field("Hdcp"), ""));
    if let Ok(stones @ 1..) = handicap.trim().parse() {
        record.set_handicap(stones);
    }
    if let Some(komi) = komi::parse(komi, komi::Origin::default()) {
        record.set_komi(komi);
    }
    let title: Vec<_> = field("Title").split(',').filter(|part| !part.is_empty()).collect();
    record.put_info("EV", &title.join(", "));
    let texts = [("Place", "PC"), ("Copyright", "CP"), ("Commentator", "AN"), ("Comment", "GC")];
    texts.into_iter().for_each(|(key, name)| record.put_info(name, field(key)));
    server::set_date(record, field("Date"));
    record.set_result(&result(field("Winner")));
}

fn result(winner: &str) -> String {
    let margin = part(winner, 1);
    let margin = match (margin.parse::<f32>(), margin.get(..1)) {
        (Ok(points), _) if points > 0.0 => points.to_string(),
        (_, Some("C" | "c")) => "R".to_owned(),
        (_, Some(letter @ ("T" | "F"))) => letter.to_owned(),
        _ => String::new(),
    };
    match part(winner, 0) {
        side @ ("B" | "W") => format!("{side}+{margin}"),
        "D" => "0".to_owned(),
        "N" | "N1" => "Void".to_owned(),
        _ => String::new(),
    }
}
