//! Who played, when, and on what terms.

use ponnuki_rules::{ByColour, Colour, Komi, Point, Rules};

use crate::komi::{self, Origin};
use crate::node::{parse_point, point_name};
use crate::property::Property;
use crate::{PropertyName, Record, rule_names};

/// Some writers leave the root empty and put the information a node or two further on.
const NODES_SEARCHED: usize = 4;

// Our own properties. They begin with X because GNU Go reads only a name's first two letters.
const RULE_DIFFERENCES: &str = "XRULES";
const PRISONERS: &str = "XPRISONERS";
const CURSOR: &str = "XCURSOR";

pub(crate) const PLAYER: ByColour<&str> = ByColour { black: "PB", white: "PW" };
pub(crate) const RANK: ByColour<&str> = ByColour { black: "BR", white: "WR" };

impl Record {
    pub(crate) fn info_property(&self, name: &str) -> Option<Property<'_>> {
        self.main_line().take(NODES_SEARCHED).find_map(|node| self.property(node, name))
    }

    /// The first value of a property that holds a number or a word.
    pub(crate) fn info_word(&self, name: &str) -> Option<&str> {
        self.info_property(name).map(|property| property.first().trim())
    }

    /// A piece of game information by its SGF name, such as `EV`, unless it is blank.
    ///
    /// It is as written: pass it through [`safe_line`](crate::safe_line) to show it.
    pub fn info(&self, name: &str) -> Option<String> {
        let text = self.info_property(name)?.text();
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// Sets a piece of game information, or with an empty text removes it.
    pub fn set_info(&mut self, name: PropertyName<'_>, text: &str) {
        self.put_info(name.as_str(), text);
    }

    pub(crate) fn put_info(&mut self, name: &str, text: &str) {
        let mut searched = self.main_line().take(NODES_SEARCHED);
        let holder = searched.find(|&node| self.property(node, name).is_some());
        drop(searched);
        self.put_text(holder.unwrap_or(self.root()), name, text);
    }

    /// A player's name.
    pub fn player(&self, colour: Colour) -> Option<String> {
        self.info(PLAYER[colour])
    }

    /// Sets a player's name.
    pub fn set_player(&mut self, colour: Colour, name: &str) {
        self.put_info(PLAYER[colour], name);
    }

    /// A player's rank, in the record's own words.
    pub fn rank(&self, colour: Colour) -> Option<String> {
        self.info(RANK[colour])
    }

    /// Sets a player's rank.
    pub fn set_rank(&mut self, colour: Colour, rank: &str) {
        self.put_info(RANK[colour], rank);
    }

    /// The result, in the record's own words: usually like `B+3.5` or `W+R`.
    pub fn result(&self) -> Option<String> {
        self.info("RE")
    }

    /// Sets the result.
    pub fn set_result(&mut self, result: &str) {
        self.put_info("RE", result);
    }

    /// When the game was played: usually like `2024-03-09`.
    pub fn date(&self) -> Option<String> {
        self.info("DT").or_else(|| self.info("RD"))
    }

    /// Sets the date.
    pub fn set_date(&mut self, date: &str) {
        self.put_info("DT", date);
    }

    /// The komi in points, if the record gives one.
    pub fn komi(&self) -> Option<Komi> {
        // The Nihon Ki-in and Cyberoro write it in words, in KO.
        let text = self.info_word("KM").or_else(|| self.info_word("KO"))?;
        komi::parse(text, self.origin())
    }

    pub(crate) fn origin(&self) -> Origin {
        Origin {
            fox: self.info("AP").is_some_and(|writer| writer.contains("foxwq")),
            chinese_rules: self.rules() == Some(Rules::CHINESE),
        }
    }

    /// Sets the komi.
    pub fn set_komi(&mut self, komi: Komi) {
        self.put_info("KM", &komi::spell(komi));
    }

    /// The handicap as the record states it, or 0.
    pub fn handicap(&self) -> usize {
        self.stated_handicap().unwrap_or(0)
    }

    pub(crate) fn stated_handicap(&self) -> Option<usize> {
        let text = self.info_word("HA").or_else(|| self.info_word("HD"))?;
        let digits = text.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok().filter(|&stones| stones <= self.size.area())
    }

    /// States the handicap. It places no stones.
    pub fn set_handicap(&mut self, stones: usize) {
        self.put_info("HA", &stones.to_string());
    }

    /// The rules, if the record names a set that we know.
    pub fn rules(&self) -> Option<Rules> {
        let named = rule_names::parse(self.info_word("RU")?)?;
        Some(rule_names::adjusted(named, self.info_word(RULE_DIFFERENCES).unwrap_or_default()))
    }

    /// Sets the rules. Other programs see the nearest set that has a name.
    pub fn set_rules(&mut self, rules: Rules) {
        self.put_info("RU", rule_names::nearest(rules));
        self.put_info(RULE_DIFFERENCES, &rule_names::differences(rules));
    }

    /// The stones that each side had taken before the record begins.
    pub(crate) fn opening_prisoners(&self) -> ByColour<usize> {
        let counts = self.info_word(PRISONERS).and_then(|text| text.split_once(':'));
        let (black, white) = counts.unwrap_or_default();
        let count = |text: &str| text.parse::<u16>().map_or(0, usize::from);
        ByColour { black: count(black), white: count(white) }
    }

    pub(crate) fn set_opening_prisoners(&mut self, taken: ByColour<usize>) {
        let counts = format!("{}:{}", taken.black, taken.white);
        self.put_info(PRISONERS, if taken == ByColour::default() { "" } else { &counts });
    }

    /// Where the cursor stood, which an xgo save keeps.
    pub fn cursor(&self) -> Option<Point> {
        parse_point(self.size, self.info_word(CURSOR)?)
    }

    /// Notes the cursor, for an xgo save.
    pub fn set_cursor(&mut self, cursor: Point) {
        self.put_info(CURSOR, &point_name(cursor));
    }
}
