//! Rule sets as records name them.

use ponnuki_rules::{Compensation, Counting, DeadStones, Ko, Rules, Tax, katago};

/// Reads `RU`, which is free text: `Japanese`, `JPN`, `中国规则`, `GOE`, or any form of KataGo's.
pub(crate) fn parse(text: &str) -> Option<Rules> {
    let lower = text.trim().to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    katago::read(text).ok().map(|(rules, _)| rules).or_else(|| {
        if has(&["jap", "jpn", "nihon", "kor", "日本", "일본", "한국", "韩国", "韓国"]) {
            Some(Rules::JAPANESE)
        } else if has(&["chin", "chn", "中国", "中國", "중국"]) {
            Some(Rules::CHINESE)
        } else if lower.starts_with("ing") || has(&["goe", "应氏", "應氏"]) {
            "ing".parse().ok()
        } else if has(&["zealand"]) {
            Some(Rules::NEW_ZEALAND)
        } else if has(&["tromp"]) {
            Some(Rules::TROMP_TAYLOR)
        } else {
            has(&["aga"]).then_some(Rules::AGA)
        }
    })
}

/// The name that other programs know for these rules, or for the nearest.
pub(crate) fn nearest(rules: Rules) -> &'static str {
    match (rules.counting, rules.ko, rules.suicide) {
        (Counting::Territory, ..) => "Japanese",
        (_, Ko::Positional, true) => "Tromp-Taylor",
        (_, Ko::Situational, true) => "NZ",
        (_, Ko::Situational, false) => "AGA",
        _ => "Chinese",
    }
}

/// Sets one field of a rule set.
type Axis = fn(&mut Rules);

const AXES: [(&str, Axis); 17] = [
    ("simple-ko", |rules| rules.ko = Ko::Simple),
    ("positional-superko", |rules| rules.ko = Ko::Positional),
    ("situational-superko", |rules| rules.ko = Ko::Situational),
    ("area", |rules| rules.counting = Counting::Area),
    ("territory", |rules| rules.counting = Counting::Territory),
    ("no-tax", |rules| rules.tax = Tax::None),
    ("seki-tax", |rules| rules.tax = Tax::Seki),
    ("group-tax", |rules| rules.tax = Tax::Groups),
    ("suicide", |rules| rules.suicide = true),
    ("no-suicide", |rules| rules.suicide = false),
    ("no-compensation", |rules| rules.compensation = Compensation::None),
    ("compensation-n", |rules| rules.compensation = Compensation::PerStone),
    ("compensation-n-1", |rules| rules.compensation = Compensation::PerStoneAfterFirst),
    ("agree-dead", |rules| rules.dead_stones = DeadStones::Agreed),
    ("capture-dead", |rules| rules.dead_stones = DeadStones::MustCapture),
    ("button", |rules| rules.button = true),
    ("no-button", |rules| rules.button = false),
];

/// Words for the fields in which `rules` differ from the [`nearest`] named set.
pub(crate) fn differences(rules: Rules) -> String {
    let named = parse(nearest(rules)).unwrap_or(Rules::CHINESE);
    let holds = |rules: Rules, word: &str| adjusted(rules, word) == rules;
    let words = AXES.iter().map(|&(word, _)| word);
    words.filter(|word| holds(rules, word) && !holds(named, word)).collect::<Vec<_>>().join(" ")
}

/// Applies the words of [`differences`].
pub(crate) fn adjusted(mut rules: Rules, words: &str) -> Rules {
    for word in words.split_whitespace() {
        if let Some((_, set)) = AXES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            set(&mut rules);
        }
    }
    rules
}
