//! Tygem's GIB: a header of `\[KEY=value\]`, then a command a line.

use encoding_rs::{EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8};
use memchr::memmem;
use ponnuki_rules::{Colour, Komi, Move};

use super::{numbered_lines, server};
use crate::error::Warnings;
use crate::{ReadError, Record, Warning, encoding};

/// More lines than any header has.
const HEADER_LINES: usize = 100;

pub(crate) fn recognise(head: &str) -> bool {
    let is_sign = |line: &str| matches!(line, "\\HS" | "\\GS") || line.starts_with("\\[GAME");
    head.lines().map(str::trim).any(is_sign)
}

/// Tygem mixes encodings in one file: each name may be in that of its owner's country.
pub(crate) fn decode(bytes: &[u8]) -> String {
    if let Some(text) = encoding::surely_utf8(bytes) {
        return text.to_owned();
    }
    let has = |text: &[u8], word: &str| memmem::find(text, word.as_bytes()).is_some();
    let clients = [("=Korea", EUC_KR), ("=China", GBK), ("=Japan", SHIFT_JIS)];
    let hint = clients.into_iter().find(|(kind, _)| has(bytes, kind)).map(|(_, hint)| hint);
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let is_about_a_user = |line: &[u8]| has(line, "USERINFO=") || has(line, "GAMETAG=");
    // In a full header those lines repeat the names, often as nonsense.
    let is_full = has(bytes, "GAMEBLACKNAME=");
    let is_telling = |line: &&[u8]| !(is_full && is_about_a_user(line));
    let telling: Vec<_> = lines.clone().take(HEADER_LINES).filter(is_telling).collect();
    let usual: &'static Encoding = encoding::guess(&telling.concat(), hint.or(Some(UTF_8)));
    let decode = |(index, line): (usize, &[u8])| {
        let is_name = index < HEADER_LINES
            && (has(line, "NAME=") || has(line, "NICK") || is_about_a_user(line));
        let used = if is_name { encoding::guess(line, Some(usual)) } else { usual };
        used.decode_without_bom_handling(line).0.into_owned()
    };
    lines.enumerate().map(decode).collect()
}

struct Header<'a>(&'a str);

impl<'a> Header<'a> {
    fn field(&self, key: &str) -> Option<&'a str> {
        let (_, rest) = self.0.split_once(&format!("\\[{key}="))?;
        Some(rest.split_once("\\]")?.0.trim()).filter(|value| !value.is_empty())
    }

    /// One of a field's parts, such as `GONGJE:65`.
    fn part(&self, key: &str, prefix: &str) -> Option<&'a str> {
        let value = self.field(key)?.split(',').find_map(|part| part.trim().strip_prefix(prefix));
        value.map(str::trim).filter(|value| !value.is_empty())
    }

    /// A number that the header may give in three places, depending on the client's age.
    fn number(&self, name: &str, tag: &str) -> Option<i16> {
        let places = [
            self.part("GAMEINFOMAIN", &format!("{name}:")),
            self.field(&format!("GAME{name}")),
            self.part("GAMETAG", tag),
        ];
        places.into_iter().find_map(|text| text?.parse().ok())
    }

    fn result(&self) -> Option<String> {
        let margin = self.number("ZIPSU", "Z").filter(|&tenths| tenths > 0);
        let points = margin.map_or(String::new(), |tenths| (f32::from(tenths) / 10.0).to_string());
        Some(match self.number("GRLT", "W") {
            Some(0) => format!("B+{points}"),
            Some(1) => format!("W+{points}"),
            Some(3) => "B+R".to_owned(),
            Some(4) => "W+R".to_owned(),
            Some(7) => "B+T".to_owned(),
            Some(8) => "W+T".to_owned(),
            _ => server::result_from_words(self.field("GAMERESULT")?)?,
        })
    }

    /// A player's name and rank. A short header has them only in `BUSERINFO` and `WUSERINFO`, or
    /// in `GAMETAG`.
    fn player(&self, colour: Colour) -> (&'a str, String) {
        let (side, [nick_tag, login_tag, level_tag]) = match colour {
            Colour::Black => ("BLACK", ["B:", "M:", "N:"]),
            Colour::White => ("WHITE", ["A:", "I:", "L:"]),
        };
        let field = |what| self.field(&format!("GAME{side}{what}"));
        let letter = colour.letter();
        let user = |what| self.part(&format!("{letter}USERINFO"), &format!("{letter}{what}:"));
        let tag = |prefix| self.part("GAMETAG", prefix);

        let text = field("NAME").or(field("NICK")).unwrap_or_default();
        let ranked = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
        let (name, rank) = ranked.map_or((text, ""), |(name, rank)| (name.trim(), rank.trim()));
        let others = [field("NICK"), user("NICK"), tag(nick_tag), user("ID"), tag(login_tag)];
        let name = [name].into_iter().chain(others.into_iter().flatten()).find(|it| !it.is_empty());
        let levels = [user("LV"), tag(level_tag), field("LEVEL")];
        let rank = match rank {
            "" => levels.into_iter().find_map(|level| rank_of_level(level?)).unwrap_or_default(),
            rank => rank.to_owned(),
        };
        (name.unwrap_or_default(), rank)
    }

    fn fill(&self, record: &mut Record) {
        for colour in Colour::BOTH {
            let (name, rank) = self.player(colour);
            record.set_player(colour, name);
            record.set_rank(colour, &rank);
        }
        record.put_info("RU", "Japanese");
        let tenths = self.number("GONGJE", "G").map(|tenths| f32::from(tenths) / 10.0);
        if let Some(komi) = tenths.and_then(|points| Komi::from_points(points).ok()) {
            record.set_komi(komi);
        }
        let text = |key, prefix| self.field(key).or(self.part("GAMEINFOSUB", prefix));
        record.put_info("GN", text("GAMENAME", "GNAME:").unwrap_or_default());
        record.put_info("PC", text("GAMEPLACE", "GPLC:").unwrap_or_default());
        record.put_info("GC", text("GAMECOMMENT", "GCMT:").unwrap_or_default());
        let date = text("GAMEDATE", "GDATE:").or(self.part("GAMETAG", "C"));
        server::set_date(record, date.unwrap_or_default());
        record.set_result(&self.result().unwrap_or_default());
    }
}

/// Tygem counts amateurs' levels from 0 for 18 kyu.
fn rank_of_level(level: &str) -> Option<String> {
    match level.parse::<u8>().ok()? {
        level @ 0..=17 => Some(format!("{}K", 18 - level)),
        level @ 18..=26 => Some(format!("{}D", level - 17)),
        _ => None,
    }
}

pub(crate) fn read(text: &str, warnings: &mut Warnings) -> Result<Record, ReadError> {
    let header = Header(text.split_once("\\GS").map_or(text, |(header, _)| header));
    let mut record = server::new_record(header.part("GAMEINFOMAIN", "LINE:").unwrap_or("19"))?;
    header.fill(&mut record);

    let (mut node, mut to_move, mut has_begun) = (record.root(), Colour::Black, false);
    for (line, text) in numbered_lines(text) {
        let mut words = text.split_whitespace();
        let command = words.next().unwrap_or_default();
        let numbers: Vec<i32> = words.map_while(|word| word.parse().ok()).collect();
        let (colour, play) = match (command, &numbers[..]) {
            ("\\GE", _) => return Ok(record),
            ("INI", &[_, _, stones, ..]) if !has_begun => {
                server::place_handicap(&mut record, stones.max(0) as usize, warnings);
                to_move = if stones >= 2 { Colour::White } else { Colour::Black };
                has_begun = true;
                continue;
            }
            ("STO", &[_, _, player @ (1 | 2), x, y, ..]) => {
                let point = record.size().point(x as usize, y as usize);
                (Colour::BOTH[player as usize - 1], point.map_or(Move::Pass, Move::Play))
            }
            ("SKI", _) => (to_move, Move::Pass),
            ("STO", _) => {
                warnings.skip(line, text);
                continue;
            }
            _ => continue,
        };
        if command == "STO" && play == Move::Pass {
            warnings.push_with(|| Warning::MoveOffBoard { number: node.index() + 1 });
        }
        node = record.add_move(node, colour, play);
        (to_move, has_begun) = (colour.opponent(), true);
    }
    warnings.push(Warning::Truncated);
    Ok(record)
}
