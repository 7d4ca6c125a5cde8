//! The settings of KataGo's that are heeded, under its names.

use std::time::Duration;

use ponnuki_engine::{HumanProfile, Limits, NetInput, Search};
use ponnuki_rules::{Colour, Counting, Komi, Position, Rules, Size};
use serde_json::{Map, Value, json};

use super::unheeded;
use super::value::{Reader, SettingError};
use crate::kata_rules;

/// Between two reports of an analysis.
pub(crate) const SHORTEST_INTERVAL: Duration = Duration::from_millis(10);
pub(crate) const MOST_RESTRICTIONS: usize = 1000;
/// KataGo's default for the breadth of an analysis.
const KATAGOS_BREADTH: f32 = 0.04;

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
    /// Whether a configuration file was read, so that KataGo's defaults hold in place of ours.
    pub(crate) as_katago: bool,
    /// The komi inside `rules`.
    pub(crate) komi: Option<Komi>,
    /// `ignoreGTPAndForceKomi`.
    pub(crate) forced_komi: Option<Komi>,
    /// `defaultBoardSize`, or its width and height.
    pub(crate) size: Size,
    /// `assumeMultipleStartingBlackMovesAreHandicap`.
    pub(crate) counts_handicap_moves: bool,
    /// `analysisPVLen`: the moves of a variation after its first.
    pub(crate) replies: Option<usize>,
    /// `warnUnusedFields`.
    pub(crate) warns_of_fields: bool,
    /// `antiMirror`, which analysis can only warn of.
    pub(crate) expects_mirror: bool,
    /// `humanSLChosenMoveProp`: the share of moves that are drawn from the human-style net.
    pub(crate) human_share: f32,
    /// `humanSLProfile` as it was written.
    profile_name: String,
    /// `maxPlayouts`.
    playouts: Option<u32>,
    /// `maxVisitsPondering` and `maxTimePondering`, and then `maxPlayoutsPondering`.
    pondering: (Limits, Option<u32>),
    /// The viewpoint in GTP, where the default is always the mover's.
    stream_viewpoint: Option<Colour>,
    /// `wideRootNoise`, which in GTP is for `genmove`.
    move_breadth: f32,
    /// `analysisWideRootNoise`.
    stream_breadth: Option<f32>,
    /// `ignorePreRootHistory`, which in GTP is for `genmove`.
    ignores_history: Option<bool>,
    /// `analysisIgnorePreRootHistory`.
    stream_ignores_history: bool,
    /// `ignoreAllHistory`.
    ignores_all_history: bool,
    /// `nnRandomize`.
    randomises: bool,
    /// `nnForcedSymmetry`.
    symmetry: Option<u8>,
    /// `rootPolicyOptimism`.
    optimism: Option<f32>,
    /// `playoutDoublingAdvantage`.
    advantage: f32,
    /// `playoutDoublingAdvantagePla`: who has it, if not the mover.
    advantaged: Option<Colour>,
}

/// What a search is for. KataGo reads some settings differently for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A JSON query.
    Query,
    /// `kata-analyze` or `lz-analyze`.
    Stream,
    /// `genmove` and its kin.
    Move,
    /// `kata-raw-nn`, which asks the net once.
    Raw,
}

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
            as_katago: false,
            komi: None,
            forced_komi: None,
            size: Size::square(19).expect("the usual board"),
            counts_handicap_moves: true,
            replies: None,
            warns_of_fields: true,
            expects_mirror: false,
            human_share: 0.0,
            profile_name: String::new(),
            playouts: None,
            pondering: (Limits::default(), None),
            stream_viewpoint: None,
            move_breadth: 0.0,
            stream_breadth: None,
            ignores_history: None,
            stream_ignores_history: false,
            ignores_all_history: false,
            randomises: true,
            symmetry: None,
            optimism: None,
            advantage: 0.0,
            advantaged: None,
        }
    }
}

impl Settings {
    /// What KataGo takes for the settings that a configuration leaves out.
    pub(crate) fn katagos() -> Self {
        Self {
            as_katago: true,
            resigns: false,
            viewpoint: None,
            breadth: KATAGOS_BREADTH,
            stream_breadth: Some(KATAGOS_BREADTH),
            stream_ignores_history: true,
            optimism: Some(NetInput::default().root_optimism),
            ..Self::default()
        }
    }

    /// Changes a setting, and returns whether `key` names one. Most of KataGo's don't.
    pub fn set(&mut self, key: &str, value: &str) -> Result<bool, SettingError> {
        let read = Reader { key, value };
        match key {
            "maxVisits" => self.limits.visits = read.visits()?,
            "maxPlayouts" => self.playouts = read.visits()?,
            "maxTime" => self.limits.time = read.time()?,
            "maxVisitsPondering" => self.pondering.0.visits = read.visits()?,
            "maxPlayoutsPondering" => self.pondering.1 = read.visits()?,
            "maxTimePondering" => self.pondering.0.time = read.time()?,
            "rules" => {
                (self.rules, self.komi) = kata_rules::with_komi(value).map_err(SettingError)?
            }
            "ignoreGTPAndForceKomi" => self.forced_komi = Some(read.parsed()?),
            "defaultBoardSize" => self.size = read.parsed()?,
            "defaultBoardXSize" => self.size = read.size(|side| (side, self.size.height()))?,
            "defaultBoardYSize" => self.size = read.size(|side| (self.size.width(), side))?,
            "assumeMultipleStartingBlackMovesAreHandicap" => {
                self.counts_handicap_moves = read.flag()?
            }
            "ponderingEnabled" => self.ponders = read.flag()?,
            "allowResignation" => self.resigns = read.flag()?,
            "analysisPVLen" => self.replies = Some(read.number(1.0, 1000.0)? as usize),
            "warnUnusedFields" => self.warns_of_fields = read.flag()?,
            "antiMirror" => self.expects_mirror = read.flag()?,
            "wideRootNoise" => {
                (self.breadth, self.move_breadth) = [read.number(0.0, 5.0)?; 2].into()
            }
            "analysisWideRootNoise" => {
                self.breadth = read.number(0.0, 5.0)?;
                self.stream_breadth = Some(self.breadth);
            }
            "humanSLProfile" => {
                self.profile = (!value.is_empty()).then(|| read.parsed()).transpose()?;
                value.clone_into(&mut self.profile_name);
            }
            "humanSLChosenMoveProp" => self.human_share = read.number(0.0, 1.0)?,
            "reportAnalysisWinratesAs" => {
                (self.viewpoint, self.stream_viewpoint) = [read.side()?; 2].into();
            }
            "ignorePreRootHistory" => self.ignores_history = Some(read.flag()?),
            "analysisIgnorePreRootHistory" => self.stream_ignores_history = read.flag()?,
            "ignoreAllHistory" => self.ignores_all_history = read.flag()?,
            "nnRandomize" => self.randomises = read.flag()?,
            "nnForcedSymmetry" => self.symmetry = Some(read.number(0.0, 7.0)? as u8),
            "rootPolicyOptimism" => self.optimism = Some(read.number(0.0, 1.0)?),
            "playoutDoublingAdvantage" => self.advantage = read.number(-3.0, 3.0)?,
            "playoutDoublingAdvantagePla" => self.advantaged = read.side()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Changes several, and returns the warning if some are not heeded.
    pub(crate) fn set_all<'a>(
        &mut self,
        pairs: impl IntoIterator<Item = (&'a str, String)>,
    ) -> Result<Option<String>, SettingError> {
        let mut left = Vec::new();
        for (key, value) in pairs {
            if !self.set(key, &value)? && !unheeded::changes_nothing(key, &value) {
                left.push(key);
            }
        }
        Ok(unheeded::warning(&left))
    }

    /// The same for the fields of a JSON object.
    pub(crate) fn set_fields(
        &mut self,
        fields: &Map<String, Value>,
    ) -> Result<Option<String>, SettingError> {
        let given = fields.iter().filter(|(_, value)| !value.is_null());
        self.set_all(given.map(|(key, value)| (key.as_str(), kata_rules::text_of(value))))
    }

    /// The settings that GTP can read back, with their values.
    pub(crate) fn readable(&self) -> Value {
        let visits = |visits: Option<u32>| visits.unwrap_or(u32::MAX);
        let seconds = |time: Option<Duration>| time.map_or(1e20, |time| time.as_secs_f64());
        // By way of its text, so that 0.04 is not written with seventeen digits.
        let short = |number: f32| number.to_string().parse::<Value>().unwrap_or_default();
        json!({
            "maxVisits": visits(self.limits.visits),
            "maxPlayouts": visits(self.playouts),
            "maxTime": seconds(self.limits.time),
            "maxVisitsPondering": visits(self.pondering.0.visits),
            "maxPlayoutsPondering": visits(self.pondering.1),
            "maxTimePondering": seconds(self.pondering.0.time),
            "ponderingEnabled": self.ponders,
            "allowResignation": self.resigns,
            "wideRootNoise": short(self.move_breadth),
            "analysisWideRootNoise": short(self.stream_breadth.unwrap_or(self.breadth)),
            "ignorePreRootHistory": self.ignores_history.unwrap_or(false),
            "analysisIgnorePreRootHistory": self.stream_ignores_history,
            "ignoreAllHistory": self.ignores_all_history,
            "rootPolicyOptimism": short(self.optimism.unwrap_or(NetInput::default().root_optimism)),
            "playoutDoublingAdvantage": short(self.advantage),
            "playoutDoublingAdvantagePla": self.advantaged.map_or('E', Colour::letter),
            "humanSLProfile": self.profile_name,
            "humanSLChosenMoveProp": short(self.human_share),
        })
    }

    /// The warning if there is a profile, and no net that could heed it.
    #[doc(hidden)]
    pub fn lacks_human_net(&self, has_human_net: bool) -> Option<&'static str> {
        let warning = "humanSLProfile needs a human-style net: give -human-model";
        (self.profile.is_some() && !has_human_net).then_some(warning)
    }

    /// The komi where none is given. KataGo's is 7.5 under New Zealand's rules too.
    pub(crate) fn usual_komi(&self, rules: Rules) -> Komi {
        if self.as_katago && rules == Rules::NEW_ZEALAND {
            Rules::CHINESE.komi()
        } else {
            rules.komi()
        }
    }

    /// The limits of a move or a query. Playouts are counted as visits.
    pub(crate) fn most(&self) -> Limits {
        with_playouts(self.limits, self.playouts)
    }

    pub(crate) fn most_pondering(&self) -> Limits {
        with_playouts(self.pondering.0, self.pondering.1)
    }

    /// Whether figures are this mover's, and not the opponent's.
    pub(crate) fn reports_for(&self, mover: Colour, purpose: Purpose) -> bool {
        let side = if purpose == Purpose::Query { self.viewpoint } else { self.stream_viewpoint };
        side.is_none_or(|side| side == mover)
    }

    /// Black's advantage in a search on behalf of this side.
    pub(crate) fn black_advantage(&self, side: Colour) -> f32 {
        let for_black = self.advantaged.unwrap_or(side) == Colour::Black;
        // Subtracted from zero so that no advantage is the same number for both sides.
        if for_black { self.advantage } else { 0.0 - self.advantage }
    }

    /// A search of this position, with no limits.
    pub(crate) fn search(&self, position: &Position, purpose: Purpose) -> Search {
        let mut search = Search::default();
        search.black_advantage = self.black_advantage(position.to_move());
        (search.profile, search.raw) = (self.profile, true);

        let ignores_history;
        (search.breadth, ignores_history) = match purpose {
            Purpose::Query => (self.breadth, self.ignores_history.unwrap_or(self.as_katago)),
            Purpose::Stream => {
                (self.stream_breadth.unwrap_or(self.breadth), self.stream_ignores_history)
            }
            Purpose::Move => (self.move_breadth, self.ignores_history.unwrap_or(false)),
            Purpose::Raw => (0.0, false),
        };
        let input = &mut search.input;
        input.hidden_moves = match ignores_history {
            _ if self.ignores_all_history && purpose != Purpose::Raw => usize::MAX,
            true => position.turns().len(),
            false => 0,
        };
        input.caps_pass = self.as_katago && purpose != Purpose::Raw;
        input.symmetry = self.symmetry.or((!self.randomises).then_some(0));
        let usual_optimism = if purpose == Purpose::Raw { 0.0 } else { input.root_optimism };
        input.root_optimism = self.optimism.unwrap_or(usual_optimism);
        input.root_hides_ending_pass = match purpose {
            Purpose::Raw => false,
            Purpose::Move => true,
            // To KataGo, passes end no game that is counted by territory, but only its first phase.
            _ => !self.as_katago || position.rules().counting == Counting::Area,
        };
        search
    }
}

fn with_playouts(limits: Limits, playouts: Option<u32>) -> Limits {
    Limits::new(limits.visits.into_iter().chain(playouts).min(), limits.time)
}
