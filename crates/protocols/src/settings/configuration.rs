//! KataGo's configuration files, and the overrides of its command line.

use std::collections::HashSet;
use std::path::Path;

use ponnuki_rules::{Rules, katago};

use super::heeded::Settings;
use super::value::SettingError;

const MOST_BYTES: usize = 1 << 20;
/// With those that they include. It also ends a circle of them.
const MOST_FILES: usize = 32;

/// The settings that give the rules one axis at a time, and those axes.
const RULE_KEYS: [(&str, &str); 8] = [
    ("koRule", "ko"),
    ("scoringRule", "scoring"),
    ("taxRule", "tax"),
    ("multiStoneSuicideLegal", "suicide"),
    ("hasButton", "hasButton"),
    ("friendlyPassOk", "friendlyPassOk"),
    ("whiteHandicapBonus", "whiteHandicapBonus"),
    // The older name takes 0 or 1.
    ("whiteBonusPerHandicapStone", "whiteHandicapBonus"),
];

/// Settings as they were written. A later one replaces an earlier, and an empty one removes it.
#[derive(Clone, Debug, Default)]
pub struct Configuration {
    pairs: Vec<(String, String)>,
    files: usize,
    warnings: Vec<String>,
}

impl Configuration {
    /// Adds a file's settings. From then on, KataGo's defaults hold in place of ours.
    ///
    /// A file that can't be read is only warned of, since clients name one whatever the engine is.
    ///
    /// # Errors
    ///
    /// If a value is wrong, or too many files are included.
    pub fn read(&mut self, path: &Path) -> Result<(), SettingError> {
        let read = ponnuki_records::read_within(path, MOST_BYTES);
        let Ok(Some(bytes)) = read else {
            // KaTrain takes any line with "error" in it for a failure, so this gives only the kind.
            let cause = read.map_or_else(|error| error.kind().to_string(), |_| "over 1 MB".into());
            self.warnings.push(format!("going on without {}: {cause}", path.display()));
            return Ok(());
        };
        self.files += 1;
        if self.files > MOST_FILES {
            let fault = format!("includes itself, or there are over {MOST_FILES} files");
            return Err(SettingError(format!("{} {fault}", path.display())));
        }
        let mut skipped = None;
        let text = ponnuki_records::decode_text(&bytes).replace("\r\n", "\n");
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            let (line, place) = (line.trim(), || format!("{}, line {}", path.display(), index + 1));
            if let Some(name) = line.strip_prefix("@include") {
                let name = value_in(name.trim_start().trim_start_matches('='));
                self.read(&path.parent().unwrap_or(path).join(name.trim_matches('\'')))?;
            } else if let Some((key, value)) = line.split_once('=').filter(|it| !it.0.contains('#'))
            {
                let added = self.add(key.trim(), &value_in(value));
                added.map_err(|error| SettingError(format!("{}: {error}", place())))?;
            } else if !line.is_empty() && !line.starts_with('#') {
                skipped.get_or_insert_with(|| format!("{} is no setting, and is skipped", place()));
            }
        }
        self.warnings.extend(skipped);
        Ok(())
    }

    /// Adds settings written as `maxVisits=100,maxTime=2`.
    ///
    /// # Errors
    ///
    /// If a value is wrong.
    pub fn override_with(&mut self, list: &str) -> Result<(), SettingError> {
        for pair in list.split(',').map(str::trim).filter(|pair| !pair.is_empty()) {
            match pair.split_once('=') {
                Some((key, value)) => self.add(key.trim(), value.trim())?,
                None => self.warnings.push(format!("{pair} is no setting, and is skipped")),
            }
        }
        Ok(())
    }

    /// The settings, and what the user should be warned of.
    pub fn settings(mut self) -> (Settings, Vec<String>) {
        let mut settings = if self.files > 0 { Settings::katagos() } else { Settings::default() };
        let mut seen = HashSet::new();
        let latest = self.pairs.iter().rev().filter(|(key, _)| seen.insert(key));
        let mut pairs: Vec<(&str, &str)> = latest.map(|(key, value)| (&**key, &**value)).collect();
        pairs.retain(|(_, value)| !value.is_empty());
        pairs.reverse();

        let others = pairs.iter().filter(|(key, value)| axis(key, value).is_none());
        let warning = settings.set_all(others.map(|&(key, value)| (key, value.to_owned())));
        self.warnings.extend(warning.expect("each value was checked when it was added"));

        // A name replaces the axes before it. Those after it adjust it, unless they are a whole set.
        let name = pairs.iter().position(|&(key, _)| key == "rules");
        let axes = pairs[name.unwrap_or(0)..].iter().filter_map(|(key, value)| axis(key, value));
        let has = |wanted| axes.clone().any(|(key, _)| key == wanted);
        if has("scoring") && (has("ko") || name.is_none()) {
            let whole = katago::from_axes([("suicide", "false")].into_iter().chain(axes));
            settings.rules = whole.map_or(settings.rules, |(rules, _)| rules);
        } else {
            axes.for_each(|(key, value)| _ = katago::set_axis(&mut settings.rules, key, value));
        }
        (settings, self.warnings)
    }

    fn add(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        match axis(key, value) {
            _ if value.is_empty() => {}
            Some((key, value)) => {
                katago::set_axis(&mut { Rules::CHINESE }, key, value).map_err(SettingError)?;
            }
            None => _ = Settings::default().set(key, value)?,
        }
        self.pairs.push((key.to_owned(), value.to_owned()));
        Ok(())
    }
}

/// The axis of the rules that a setting gives, if any, and its value.
fn axis<'a>(key: &str, value: &'a str) -> Option<(&'static str, &'a str)> {
    let &(_, axis) = RULE_KEYS.iter().find(|(name, _)| *name == key)?;
    Some((axis, if axis == "whiteHandicapBonus" && value == "1" { "N" } else { value }))
}

/// A value without the comment after it. In double quotes it may hold a `#`, and `\` escapes.
fn value_in(text: &str) -> String {
    let Some(quoted) = text.trim().strip_prefix('"') else {
        return text.split('#').next().unwrap_or_default().trim().to_owned();
    };
    let mut letters = quoted.chars();
    let next = || match letters.next()? {
        '"' => None,
        '\\' => letters.next(),
        letter => Some(letter),
    };
    std::iter::from_fn(next).collect()
}
