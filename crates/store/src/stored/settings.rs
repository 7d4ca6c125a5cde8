use ponnuki_rules::{ByColour, Colour, Komi, Rules, Size, TimeControl};
use ponnuki_table::{Player, Rank, Settings};
use serde::{Deserialize, Serialize};

use super::words::{
    Compensation, Counting, DeadStones, Ending, Ko, Mode, Opening, Side, Tax, Time,
};

/// [`Settings`], field for field. Editions and games go by their names on the command line.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredSettings {
    edition: String,
    game: String,
    size: [usize; 2],
    rules: StoredRules,
    komi: f32,
    handicap_komi: f32,
    handicap: usize,
    opening: Opening,
    ending: Ending,
    shared_regions: bool,
    propose_dead: bool,
    column_i: bool,
    mode: Mode,
    level: String,
    computer_name: String,
    players: [StoredPlayer; 2],
    home: Side,
    series: bool,
    clock: Option<StoredControl>,
    lag: Time,
}

impl StoredSettings {
    pub(super) fn of(settings: &Settings) -> Self {
        Self {
            edition: settings.edition.to_string(),
            game: settings.variant.to_string(),
            size: [settings.size.width(), settings.size.height()],
            rules: StoredRules::of(settings.rules),
            komi: settings.komi.points(),
            handicap_komi: settings.handicap_komi.points(),
            handicap: settings.handicap,
            opening: settings.opening.into(),
            ending: settings.ending.into(),
            shared_regions: settings.shared_regions,
            propose_dead: settings.propose_dead,
            column_i: settings.column_i,
            mode: settings.mode.into(),
            level: settings.level.clone(),
            computer_name: settings.computer_name.clone(),
            players: Colour::BOTH.map(|colour| StoredPlayer::of(&settings.players[colour])),
            home: settings.home.into(),
            series: settings.series,
            clock: settings.clock.map(StoredControl::of),
            lag: settings.lag.into(),
        }
    }

    pub(super) fn restore(self) -> Option<Settings> {
        let [black, white] = self.players;
        let mut settings = Settings::new(self.edition.parse().ok()?);
        settings.variant = self.game.parse().ok()?;
        settings.size = Size::new(self.size[0], self.size[1]).ok()?;
        settings.rules = self.rules.restore();
        settings.komi = Komi::from_points(self.komi).ok()?;
        settings.handicap_komi = Komi::from_points(self.handicap_komi).ok()?;
        settings.handicap = self.handicap;
        settings.opening = self.opening.into();
        settings.ending = self.ending.into();
        settings.shared_regions = self.shared_regions;
        settings.propose_dead = self.propose_dead;
        settings.column_i = self.column_i;
        settings.mode = self.mode.into();
        settings.level = self.level;
        settings.computer_name = self.computer_name;
        settings.players = ByColour { black: black.restore()?, white: white.restore()? };
        settings.home = self.home.into();
        settings.series = self.series;
        settings.clock = self.clock.map(StoredControl::restore);
        settings.lag = self.lag.into();
        Some(settings)
    }
}

/// Every axis, never a name, whose meaning might be mended.
#[derive(Serialize, Deserialize)]
struct StoredRules {
    ko: Ko,
    counting: Counting,
    tax: Tax,
    suicide: bool,
    compensation: Compensation,
    dead_stones: DeadStones,
    button: bool,
}

impl StoredRules {
    fn of(rules: Rules) -> Self {
        Self {
            ko: rules.ko.into(),
            counting: rules.counting.into(),
            tax: rules.tax.into(),
            suicide: rules.suicide,
            compensation: rules.compensation.into(),
            dead_stones: rules.dead_stones.into(),
            button: rules.button,
        }
    }

    fn restore(self) -> Rules {
        let mut rules = Rules::CHINESE;
        rules.ko = self.ko.into();
        rules.counting = self.counting.into();
        rules.tax = self.tax.into();
        rules.suicide = self.suicide;
        rules.compensation = self.compensation.into();
        rules.dead_stones = self.dead_stones.into();
        rules.button = self.button;
        rules
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    name: String,
    rank: Option<u8>,
}

impl StoredPlayer {
    fn of(player: &Player) -> Self {
        Self { name: player.name.clone(), rank: player.rank.map(Rank::number) }
    }

    fn restore(self) -> Option<Player> {
        let rank = self.rank.map(|number| Rank::from_number(number.into())).transpose().ok()?;
        Some(Player::new(self.name, rank))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredControl {
    Absolute { main: Time },
    Fischer { main: Time, increment: Time, cap: Option<Time> },
    ByoYomi { main: Time, period: Time, periods: u32 },
    Canadian { main: Time, period: Time, stones: u32 },
}

impl StoredControl {
    fn of(control: TimeControl) -> Self {
        let main = control.main().into();
        match control {
            TimeControl::Absolute { .. } => Self::Absolute { main },
            TimeControl::Fischer { increment, cap, .. } => {
                Self::Fischer { main, increment: increment.into(), cap: cap.map(Into::into) }
            }
            TimeControl::ByoYomi { period, periods, .. } => {
                Self::ByoYomi { main, period: period.into(), periods }
            }
            TimeControl::Canadian { period, stones, .. } => {
                Self::Canadian { main, period: period.into(), stones }
            }
        }
    }

    fn restore(self) -> TimeControl {
        match self {
            Self::Absolute { main } => TimeControl::Absolute { main: main.into() },
            Self::Fischer { main, increment, cap } => TimeControl::Fischer {
                main: main.into(),
                increment: increment.into(),
                cap: cap.map(Into::into),
            },
            Self::ByoYomi { main, period, periods } => {
                TimeControl::ByoYomi { main: main.into(), period: period.into(), periods }
            }
            Self::Canadian { main, period, stones } => {
                TimeControl::Canadian { main: main.into(), period: period.into(), stones }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ponnuki_table::Edition;

    use super::*;

    /// `Settings` is non-exhaustive, so the compiler can't say that a new field goes unstored.
    #[test]
    fn every_setting_has_a_stored_field() {
        let settings = Settings::new(Edition::None);
        let is_field = |line: &&str| {
            line.strip_prefix("    ").is_some_and(|l| l.starts_with(char::is_alphabetic))
        };
        let stored = serde_json::to_value(StoredSettings::of(&settings)).unwrap();
        let fields = format!("{settings:#?}").lines().filter(is_field).count();
        assert_eq!(stored.as_object().unwrap().len(), fields);
    }
}
