//! Rule sets as KataGo writes them: by a name, or axis by axis.

use std::str::FromStr;

use crate::{Compensation, Counting, DeadStones, Ko, Komi, Rules, Tax, UnknownRules};

const KO: [(&str, Ko); 3] =
    [("SIMPLE", Ko::Simple), ("POSITIONAL", Ko::Positional), ("SITUATIONAL", Ko::Situational)];
const SCORING: [(&str, Counting); 2] =
    [("AREA", Counting::Area), ("TERRITORY", Counting::Territory)];
const TAX: [(&str, Tax); 3] = [("NONE", Tax::None), ("SEKI", Tax::Seki), ("ALL", Tax::Groups)];
const COMPENSATION: [(&str, Compensation); 3] = [
    ("0", Compensation::None),
    ("N", Compensation::PerStone),
    ("N-1", Compensation::PerStoneAfterFirst),
];
const YES_OR_NO: [(&str, bool); 4] = [("true", true), ("false", false), ("1", true), ("0", false)];

/// The keys of the one-word form and of the object. A key stands before any that it begins with.
const KEYS: &str = "komi ko scoring score tax suicide sui hasButton button whiteHandicapBonus whb \
    friendlyPassOk fpok";

impl FromStr for Rules {
    type Err = UnknownRules;

    /// Reads a name as people, records and servers spell it: `New Zealand`, `NZ`, `tromp_taylor`.
    /// It also reads KataGo's `koSIMPLEscoreTERRITORYtaxSEKIsui0`, if that holds no komi.
    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        match read(text)? {
            (rules, None) => Ok(rules),
            (_, Some(_)) => Err(UnknownRules),
        }
    }
}

/// Reads a name, the one-word form or the text of an object, with the komi if it holds one.
pub fn read(text: &str) -> Result<(Rules, Option<Komi>), UnknownRules> {
    if let Some(rules) = named(text) {
        return Ok((rules, None));
    }
    // Without its punctuation, an object is the one-word form.
    let word = text.replace(|c: char| c.is_whitespace() || "{}\"':,".contains(c), "");
    from_axes(split_word(&word).ok_or(UnknownRules)?).map_err(|_| UnknownRules)
}

fn named(text: &str) -> Option<Rules> {
    let letters = text.trim().to_ascii_lowercase().replace([' ', '-', '_'], "");
    Some(match letters.as_str() {
        "chinese" | "cn" => Rules::CHINESE,
        "chineseogs" | "chinesekgs" => Rules { ko: Ko::Positional, ..Rules::CHINESE },
        "japanese" | "jp" => Rules::JAPANESE,
        "korean" | "kr" => Rules::KOREAN,
        "aga" | "bga" | "french" => Rules::AGA,
        "agabutton" => Rules { button: true, ..Rules::AGA },
        "newzealand" | "nz" => Rules::NEW_ZEALAND,
        "tromptaylor" | "tt" => Rules::TROMP_TAYLOR,
        "goe" | "ing" => Rules { ko: Ko::Positional, ..Rules::NEW_ZEALAND },
        "stonescoring" | "ancientarea" => {
            Rules { tax: Tax::Groups, compensation: Compensation::None, ..Rules::CHINESE }
        }
        "ancientterritory" => Rules { tax: Tax::Groups, ..Rules::JAPANESE },
        _ => return None,
    })
}

/// The keys and values of the one-word form. A value runs to the next key.
fn split_word(mut word: &str) -> Option<Vec<(&str, &str)>> {
    let key_at = |text: &str| KEYS.split(' ').find(|key| text.starts_with(key));
    let mut axes = Vec::new();
    while axes.is_empty() || !word.is_empty() {
        let key = key_at(word)?;
        let rest = &word[key.len()..];
        let end = rest.char_indices().map(|(at, _)| at).find(|&at| key_at(&rest[at..]).is_some());
        let value;
        (value, word) = rest.split_at(end.unwrap_or(rest.len()));
        axes.push((key, value));
    }
    Some(axes)
}

/// Rules from keys and values. Those that are left out are Tromp-Taylor's, but territory counting
/// brings its tax on seki with it.
pub fn from_axes<'a>(
    axes: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<(Rules, Option<Komi>), String> {
    let (mut rules, mut komi, mut has_tax) = (Rules::TROMP_TAYLOR, None, false);
    for (key, value) in axes {
        match key {
            "komi" => komi = Some(value.parse().map_err(|error| format!("{error}"))?),
            _ => set_axis(&mut rules, key, value)?,
        }
        has_tax |= key == "tax";
    }
    if !has_tax && rules.counting == Counting::Territory {
        rules.tax = Tax::Seki;
    }
    Ok((rules, komi))
}

/// Changes one axis.
pub fn set_axis(rules: &mut Rules, key: &str, value: &str) -> Result<(), String> {
    match key {
        "ko" => rules.ko = value_of(&KO, key, value)?,
        "scoring" | "score" => rules.counting = value_of(&SCORING, key, value)?,
        "tax" => rules.tax = value_of(&TAX, key, value)?,
        "suicide" | "sui" => rules.suicide = value_of(&YES_OR_NO, key, value)?,
        "hasButton" | "button" => rules.button = value_of(&YES_OR_NO, key, value)?,
        "whiteHandicapBonus" | "whb" => rules.compensation = value_of(&COMPENSATION, key, value)?,
        "friendlyPassOk" | "fpok" => {
            let friendly = value_of(&YES_OR_NO, key, value)?;
            rules.dead_stones = if friendly { DeadStones::Agreed } else { DeadStones::MustCapture };
        }
        _ => {
            return Err("the rules' keys are ko, scoring, tax, suicide, hasButton, \
                        whiteHandicapBonus and friendlyPassOk"
                .into());
        }
    }
    // KataGo settles territory games in an encore, where we agree on the dead stones.
    if rules.counting == Counting::Territory {
        rules.dead_stones = DeadStones::Agreed;
    }
    Ok(())
}

/// Each axis with its value.
pub fn axes(rules: Rules) -> [(&'static str, &'static str); 7] {
    let friendly = rules.counting == Counting::Area && rules.dead_stones == DeadStones::Agreed;
    [
        ("ko", name_of(&KO, rules.ko)),
        ("scoring", name_of(&SCORING, rules.counting)),
        ("tax", name_of(&TAX, rules.tax)),
        ("suicide", name_of(&YES_OR_NO, rules.suicide)),
        ("hasButton", name_of(&YES_OR_NO, rules.button)),
        ("whiteHandicapBonus", name_of(&COMPENSATION, rules.compensation)),
        ("friendlyPassOk", name_of(&YES_OR_NO, friendly)),
    ]
}

fn value_of<T: Copy>(names: &[(&str, T)], key: &str, text: &str) -> Result<T, String> {
    let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = names.iter().map(|&(name, _)| name).collect();
        format!("{key} is one of {}", names.join(", "))
    })
}

fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: T) -> &'static str {
    names.iter().find(|(_, named)| *named == value).expect("every value has a name").0
}
