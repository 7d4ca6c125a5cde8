//! Rule sets as KataGo's protocols write them: a name, or an object of axes.

use ponnuki_rules::{Compensation, Counting, DeadStones, Ko, Rules, Tax};
use serde_json::{Value, json};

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
const YES_OR_NO: [(&str, bool); 2] = [("true", true), ("false", false)];

/// Reads a name or an object. Axes that an object leaves out are Tromp-Taylor's.
pub(crate) fn from_json(value: &Value) -> Result<Rules, String> {
    match value {
        Value::String(text) => from_text(text),
        Value::Object(axes) => {
            let mut rules = Rules::TROMP_TAYLOR;
            // Scoring goes last, since it can overrule how the game ends.
            let (scoring, others): (Vec<_>, Vec<_>) =
                axes.iter().partition(|(key, _)| *key == "scoring");
            for (key, value) in others.into_iter().chain(scoring).filter(|(key, _)| *key != "komi")
            {
                let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                set_axis(&mut rules, key, &text)?;
            }
            Ok(rules)
        }
        _ => Err("rules are a name or an object".into()),
    }
}

/// Reads a name, or the text of an object.
pub(crate) fn from_text(text: &str) -> Result<Rules, String> {
    if text.trim_start().starts_with('{') {
        from_json(&serde_json::from_str(text).map_err(|error| format!("bad JSON: {error}"))?)
    } else {
        text.parse().map_err(|unknown| format!("{unknown}"))
    }
}

pub(crate) fn set_axis(rules: &mut Rules, key: &str, value: &str) -> Result<(), String> {
    match key {
        "ko" => rules.ko = read(&KO, key, value)?,
        "scoring" => rules.counting = read(&SCORING, key, value)?,
        "tax" => rules.tax = read(&TAX, key, value)?,
        "suicide" => rules.suicide = read(&YES_OR_NO, key, value)?,
        "hasButton" => rules.button = read(&YES_OR_NO, key, value)?,
        "whiteHandicapBonus" => rules.compensation = read(&COMPENSATION, key, value)?,
        "friendlyPassOk" => {
            let friendly = read(&YES_OR_NO, key, value)?;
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

pub(crate) fn to_json(rules: Rules) -> Value {
    json!({
        "ko": name(&KO, rules.ko),
        "scoring": name(&SCORING, rules.counting),
        "tax": name(&TAX, rules.tax),
        "suicide": rules.suicide,
        "hasButton": rules.button,
        "whiteHandicapBonus": name(&COMPENSATION, rules.compensation),
        "friendlyPassOk": rules.dead_stones == DeadStones::Agreed,
    })
}

fn read<T: Copy>(names: &[(&str, T)], key: &str, text: &str) -> Result<T, String> {
    let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = names.iter().map(|&(name, _)| name).collect();
        format!("{key} is one of {}", names.join(", "))
    })
}

fn name<T: PartialEq>(names: &[(&'static str, T)], value: T) -> Option<&'static str> {
    names.iter().find(|(_, named)| *named == value).map(|&(name, _)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_set_survives_the_wire() {
        let odd = ["aga-button", "stone_scoring"].map(|name| (name, name.parse().unwrap()));
        for (name, rules) in Rules::named().chain(odd) {
            assert_eq!(from_text(name), Ok(rules));
            assert_eq!(from_text(&to_json(rules).to_string()), Ok(rules), "{name}");
        }
    }

    #[test]
    fn katagos_japanese_rules_are_ours() {
        let text = r#"{"friendlyPassOk":false,"hasButton":false,"ko":"SIMPLE",
            "scoring":"TERRITORY","suicide":false,"tax":"SEKI","whiteHandicapBonus":"0"}"#;
        assert_eq!(from_text(text), Ok(Rules::JAPANESE));
    }
}
