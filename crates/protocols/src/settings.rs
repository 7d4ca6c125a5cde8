//! The settings of KataGo's that mean something here, under its names.

use std::time::Duration;

use ponnuki_engine::{HumanProfile, Limits, Search};
use ponnuki_rules::{Colour, Rules};

use crate::kata_rules;

/// A time beyond this is as good as endless: about three years.
pub(crate) const MOST_SECONDS: f64 = 1e8;
/// Between two reports of an analysis.
pub(crate) const SHORTEST_INTERVAL: Duration = Duration::from_millis(10);
pub(crate) const MOST_RESTRICTIONS: usize = 1000;

/// What a configuration file, `kata-set-param` or a query's `overrideSettings` can change.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// `maxVisits` and `maxTime`.
    pub limits: Limits,
    /// `rules`, until a client names others. By default Chinese with positional superko, since
    /// a move that is legal there is legal everywhere.
    pub rules: Rules,
    /// `ponderingEnabled`: whether to think on the opponent's time.
    pub ponders: bool,
    /// `allowResignation`.
    pub resigns: bool,
    /// `wideRootNoise` or `analysisWideRootNoise`: see [`Search::breadth`].
    pub breadth: f32,
    /// `humanSLProfile`.
    pub profile: Option<HumanProfile>,
    /// `reportAnalysisWinratesAs`: whose figures JSON replies give, if not the mover's.
    pub viewpoint: Option<Colour>,
    /// `playoutDoublingAdvantage`, in analysis.
    advantage: f32,
    /// `playoutDoublingAdvantagePla`: who has it, if not the mover.
    advantaged: Option<Colour>,
}

/// A value that its setting can't take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(String);

impl Default for Settings {
    fn default() -> Self {
        let mut rules = Rules::CHINESE;
        rules.ko = ponnuki_rules::Ko::Positional;
        Self {
            limits: Limits::default(),
            rules,
            ponders: false,
            resigns: true,
            breadth: 0.0,
            profile: None,
            viewpoint: Some(Colour::Black),
            advantage: 0.0,
            advantaged: None,
        }
    }
}

impl Settings {
    /// Changes a setting, and returns whether `key` names one. Most of KataGo's don't.
    pub fn set(&mut self, key: &str, value: &str) -> Result<bool, SettingError> {
        let wrong = |wanted: &str| SettingError(format!("{key} must be {wanted}"));
        let number = |least: f64, most: f64| {
            let number = value.parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| wrong(&format!("a number from {least} to {most}")))
        };
        let from = |least: f64| {
            let number = value.parse().ok().filter(|&number: &f64| number >= least);
            number.ok_or_else(|| wrong(&format!("a number, {least} or more")))
        };
        let flag = || value.to_ascii_lowercase().parse().map_err(|_| wrong("true or false"));
        let side = || match Colour::parse(value) {
            None if !value.is_empty() && !value.eq_ignore_ascii_case("sidetomove") => {
                Err(wrong("BLACK, WHITE or SIDETOMOVE"))
            }
            side => Ok(side),
        };
        match key {
            // KataGo writes "no limit" as a huge number.
            "maxVisits" => self.limits.visits = Some(from(1.0)? as u32),
            "maxTime" => {
                let seconds = Some(from(0.0)?).filter(|&seconds| seconds <= MOST_SECONDS);
                self.limits.time = seconds.map(Duration::from_secs_f64);
            }
            "rules" => self.rules = kata_rules::from_text(value).map_err(SettingError)?,
            "ponderingEnabled" => self.ponders = flag()?,
            "allowResignation" => self.resigns = flag()?,
            "wideRootNoise" | "analysisWideRootNoise" => self.breadth = number(0.0, 5.0)? as f32,
            "humanSLProfile" if value.is_empty() => self.profile = None,
            "humanSLProfile" => {
                let profile = value.parse().map_err(|error| SettingError(format!("{error}")))?;
                self.profile = Some(profile);
            }
            "reportAnalysisWinratesAs" => self.viewpoint = side()?,
            "playoutDoublingAdvantage" => self.advantage = number(-3.0, 3.0)? as f32,
            "playoutDoublingAdvantagePla" => self.advantaged = side()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The settings that GTP can read back, with their values.
    pub(crate) fn readable(&self) -> [(&'static str, String); 6] {
        [
            ("maxVisits", self.limits.visits.unwrap_or(u32::MAX).to_string()),
            ("maxTime", self.limits.time.map_or(1e20, |time| time.as_secs_f64()).to_string()),
            ("ponderingEnabled", self.ponders.to_string()),
            ("allowResignation", self.resigns.to_string()),
            ("analysisWideRootNoise", self.breadth.to_string()),
            ("playoutDoublingAdvantage", self.advantage.to_string()),
        ]
    }

    /// An analysis with no limits, for this side to move.
    pub(crate) fn search(&self, mover: Colour) -> Search {
        let mut search = Search::default();
        let for_black = self.advantaged.unwrap_or(mover) == Colour::Black;
        // Subtracted from zero so that no advantage is the same number for both sides.
        search.black_advantage = if for_black { self.advantage } else { 0.0 - self.advantage };
        (search.breadth, search.profile) = (self.breadth, self.profile);
        search
    }
}
