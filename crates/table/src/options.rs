use ponnuki_rules::{
    ByColour, Colour, Counting, DeadStones, SmallGame, SmallPosition, Tax, Variant,
};
use serde::{Deserialize, Serialize};

use crate::decide::{is_level, plain_line};
use crate::series::{NUMBERED_NAMES, same_name};
use crate::{Edition, Mode, Opening, OptionsError, Player, Settings};

const LONGEST_NAME: usize = 60;

/// What a person asks for in a new game, spelled as on the command line. The edition supplies
/// the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// The edition.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub edition: Edition,
    /// `go`, `capture` or `gobang`.
    pub game: Option<String>,
    /// `19`, or `9x13`.
    pub size: Option<String>,
    /// A rule set's name.
    pub rules: Option<String>,
    /// `6.5`.
    pub komi: Option<String>,
    /// Black's handicap stones.
    pub handicap: Option<usize>,
    /// `two-passes`, `three-passes`, `on-request` or `both-passed`.
    pub ending: Option<String>,
    /// `computer`, `manual` or `auto`.
    pub mode: Option<String>,
    /// Your colour: `black` or `white`.
    pub colour: Option<String>,
    /// The computer's level.
    pub level: Option<String>,
    /// A time control, such as `10m+5x30s`.
    pub clock: Option<String>,
    /// Your name.
    pub name: Option<String>,
    /// The other person's name.
    pub opponent: Option<String>,
    /// Whether the two people play a series. The `justgames` edition always does.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub series: bool,
    /// Whether to begin in demonstration mode.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub demonstration: bool,
    /// Whether to begin by adding and removing handicap stones, as `xgo` does.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub place_handicap: bool,
    /// Whether to count as `acornsoft` does: by area, with every stone alive, and with a region
    /// that touches both colours scoring for both.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub shared_regions: bool,
    /// Whether a column is called I, as in `acornsoft`.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub column_i: bool,
    /// Whether a coach warns of large mistakes, in a game that isn't rated.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub coach: bool,
}

impl Options {
    /// Fills in the defaults.
    ///
    /// # Errors
    ///
    /// If an option can't be read, or doesn't go with the others.
    pub fn settle(&self) -> Result<Settings, OptionsError> {
        let mut settings = Settings::new(self.edition);
        self.settle_board(&mut settings)?;
        self.settle_rules(&mut settings)?;
        self.settle_seats(&mut settings)?;
        Ok(settings)
    }

    fn settle_board(&self, settings: &mut Settings) -> Result<(), OptionsError> {
        if let Some(game) = &self.game {
            settings.variant = game.parse()?;
        }
        if let Some(size) = &self.size {
            settings.size = size.parse()?;
        }
        let (width, height) = (settings.size.width(), settings.size.height());
        if self.edition == Edition::Xgo && (width != height || !(7..=19).contains(&width)) {
            return Err(OptionsError::XgoSize);
        }
        let go_bang = settings.variant == Variant::Small(SmallGame::GoBang);
        if go_bang && width.max(height) < SmallPosition::ROW {
            return Err(OptionsError::GoBangSize);
        }
        settings.handicap = self.handicap.unwrap_or(0);
        let most = if settings.variant == Variant::Go { settings.most_handicap() } else { 0 };
        if settings.handicap > most {
            return Err(OptionsError::Handicap(most));
        }
        if self.demonstration {
            settings.opening = Opening::Demonstration;
        } else if self.place_handicap {
            settings.opening = Opening::Handicap;
        }
        settings.column_i |= self.column_i;
        Ok(())
    }

    fn settle_rules(&self, settings: &mut Settings) -> Result<(), OptionsError> {
        if let Some(rules) = &self.rules {
            settings.rules = rules.parse()?;
            settings.shared_regions = false;
            if self.edition == Edition::None {
                settings.komi = settings.rules.komi();
            }
        }
        if self.shared_regions {
            (settings.shared_regions, settings.rules.tax) = (true, Tax::None);
            settings.rules.counting = Counting::Area;
            settings.rules.dead_stones = DeadStones::MustCapture;
        }
        if let Some(komi) = &self.komi {
            settings.komi = komi.replace(',', ".").parse()?;
            settings.handicap_komi = settings.komi;
        }
        if let Some(ending) = &self.ending {
            settings.ending = ending.parse()?;
        }
        settings.clock = self.clock.as_deref().map(str::parse).transpose()?;
        Ok(())
    }

    fn settle_seats(&self, settings: &mut Settings) -> Result<(), OptionsError> {
        if let Some(colour) = &self.colour {
            settings.home = Colour::parse(colour).ok_or(OptionsError::Colour)?;
        }
        let computer = Mode::Computer(settings.home.opponent());
        settings.mode = match self.mode.as_deref().map(str::to_ascii_lowercase).as_deref() {
            Some("computer") => computer,
            Some("manual") => Mode::Manual,
            Some("auto") => Mode::Auto,
            Some(_) => return Err(OptionsError::Mode),
            None if self.opponent.is_some() || self.series || self.demonstration => Mode::Manual,
            None if settings.mode == Mode::Manual => Mode::Manual,
            None => computer,
        };
        if let Some(level) = &self.level {
            settings.level = is_level(level).then(|| level.clone()).ok_or(OptionsError::Level)?;
        }
        let in_series = (self.series || self.edition == Edition::JustGames)
            && settings.mode == Mode::Manual
            && settings.variant == Variant::Go;
        settings.players = ByColour::from_fn(|colour| {
            let (name, number) = match colour == settings.home {
                true => (&self.name, NUMBERED_NAMES[0]),
                false => (&self.opponent, NUMBERED_NAMES[1]),
            };
            let name = plain_line(name.as_deref().unwrap_or(if in_series { number } else { "" }));
            Player::new(name.chars().take(LONGEST_NAME).collect::<String>(), None)
        });
        let (black, white) = (&settings.players.black.name, &settings.players.white.name);
        let named = !black.is_empty() && !white.is_empty() && !same_name(black, white);
        if self.series && !(named && in_series) {
            return Err(OptionsError::SeriesNames);
        }
        settings.series = in_series && named;
        Ok(())
    }
}
