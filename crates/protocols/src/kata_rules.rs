//! Rule sets in KataGo's JSON: a name, the one-word form, or an object of axes.

use ponnuki_rules::{Komi, Rules, katago};
use serde_json::Value;

/// Reads rules, with the komi if they hold one.
pub(crate) fn from_json(value: &Value) -> Result<(Rules, Option<Komi>), String> {
    match value {
        Value::String(text) => with_komi(text),
        Value::Object(axes) => {
            let values: Vec<String> = axes.values().map(text_of).collect();
            katago::from_axes(axes.keys().zip(&values).map(|(key, value)| (&**key, &**value)))
        }
        _ => Err("rules are a name or an object".into()),
    }
}

/// The same from text, which may be that of an object.
pub(crate) fn with_komi(text: &str) -> Result<(Rules, Option<Komi>), String> {
    if text.trim_start().starts_with('{') {
        from_json(&serde_json::from_str(text).map_err(|error| format!("bad JSON: {error}"))?)
    } else {
        katago::read(text).map_err(|unknown| format!("{unknown}"))
    }
}

/// Reads rules that may not hold a komi.
pub(crate) fn from_text(text: &str) -> Result<Rules, String> {
    match with_komi(text)? {
        (rules, None) => Ok(rules),
        (_, Some(_)) => Err("these rules hold a komi, which has a command of its own".into()),
    }
}

pub(crate) fn to_json(rules: Rules) -> Value {
    let typed = |text: &str| text.parse().map_or_else(|_| text.into(), Value::Bool);
    katago::axes(rules).into_iter().map(|(key, value)| (key, typed(value))).collect()
}

/// A value as a configuration file would have it: a string without its quotes.
pub(crate) fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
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
