//! From a challenge's terms and two ratings to the settings of a game.

use std::time::Duration;

use ponnuki_engine::Level;
use ponnuki_rules::{Clock, Colour, Variant};
use ponnuki_store::{Member, Terms};
use ponnuki_table::{Mode, Options, Rank, Settings, Table};

use crate::config::LAG;
use crate::refusal::{Refusal, require};

/// With this long for the first move, the players needn't both be there.
const SLOW: Duration = Duration::from_secs(12 * 3600);

fn options(terms: &Terms, name: &str) -> Options {
    let mut options = Options::default();
    (options.size, options.rules) = (Some(terms.size.clone()), Some(terms.rules.clone()));
    (options.clock, options.colour) = (terms.clock.clone(), terms.colour.clone());
    (options.komi, options.game) = (terms.komi.clone(), terms.game.clone());
    options.handicap = terms.handicap.map(|stones| stones as usize);
    (options.name, options.mode) = (Some(name.to_owned()), Some("manual".to_owned()));
    options
}

/// The game that the terms make between any two members, before they are seated.
pub(crate) fn check(terms: &Terms) -> Result<Settings, Refusal> {
    let settings = options(terms, "").settle()?;
    require(!terms.rated || settings.clock.is_some(), Refusal::RatedNeedsClock)?;
    require(!terms.rated || settings.variant == Variant::Go, Refusal::RatedNeedsGo)?;
    Ok(settings)
}

pub(crate) fn is_slow(settings: &Settings) -> bool {
    settings.clock.is_none_or(|control| Clock::new(control).time_to_flag() >= SLOW)
}

/// The weaker player takes Black, with the ladder's handicap, unless the terms say otherwise.
pub(crate) fn between(
    terms: &Terms,
    challenger: &Member,
    other: &Member,
) -> Result<Settings, Refusal> {
    let mut options = options(terms, &challenger.name);
    options.opponent = Some(other.name.clone());
    // The level is that of the hints, in a game that isn't rated.
    options.level = Some(Level::Max.to_string());
    let mut settings = options.settle()?;
    settings.lag = LAG;
    if terms.colour.is_none() && challenger.rating.points > other.rating.points {
        settings.swap_players();
    }
    let (black, white) = ranks(&settings, [challenger, other]);
    if terms.handicap.is_none() && settings.variant == Variant::Go {
        settings.handicap = ladder_handicap(&settings, black, white);
    }
    (settings.players.black.rank, settings.players.white.rank) =
        terms.rated.then_some((black, white)).unzip();
    Ok(settings)
}

/// A game with the computer has no clock, since the computer may have to queue for the engine.
pub(crate) fn against_computer(
    terms: &Terms,
    member: &Member,
    level: Level,
    computer_name: &str,
) -> Result<Settings, Refusal> {
    let mut options = options(terms, &member.name);
    (options.mode, options.level) = (Some("computer".to_owned()), Some(level.to_string()));
    options.clock = None;
    let mut settings = options.settle()?;
    settings.computer_name = computer_name.to_owned();
    Ok(settings)
}

/// The next game between the same players. They change colours, unless there was a handicap.
/// A rated game that had the ladder's handicap gets the handicap that the ladder gives now.
pub(crate) fn rematch(table: &Table, home: &Member, away: Option<&Member>) -> Settings {
    let last = table.settings();
    let mut settings = last.clone();
    // Either may have been renamed since the table asked.
    for (colour, member) in [(last.home, Some(home)), (last.home.opponent(), away)] {
        member.inspect(|member| settings.players[colour].name.clone_from(&member.name));
    }
    if last.handicap == 0 {
        settings.swap_players();
    }
    if let Mode::Computer(_) = last.mode {
        settings.mode = Mode::Computer(settings.home.opponent());
    }
    let (Some(away), Some(was_black), Some(was_white)) =
        (away, last.players.black.rank, last.players.white.rank)
    else {
        return settings;
    };
    if was_black <= was_white && last.handicap == ladder_handicap(last, was_black, was_white) {
        let (black, white) = ranks(&settings, [home, away]);
        if ladder_handicap(&settings, white, black) > 0 {
            settings.swap_players();
        }
        let (black, white) = ranks(&settings, [home, away]);
        settings.handicap = ladder_handicap(&settings, black, white);
    }
    let (black, white) = ranks(&settings, [home, away]);
    (settings.players.black.rank, settings.players.white.rank) = (Some(black), Some(white));
    settings
}

/// Black's rank and White's.
fn ranks(settings: &Settings, [home, away]: [&Member; 2]) -> (Rank, Rank) {
    let rank = |colour| if colour == settings.home { home } else { away }.rating.rank();
    (rank(Colour::Black), rank(Colour::White))
}

/// The ladder gives a stone a rank, up to the usual limit of a handicap.
pub(crate) const MOST_LADDER_STONES: u8 = 9;

/// The stones that Black takes, which are none if Black is the stronger player.
fn ladder_handicap(settings: &Settings, black: Rank, white: Rank) -> usize {
    let stones = if black < white { black.handicap_against(white, settings.size) } else { 0 };
    stones.min(MOST_LADDER_STONES.into()).min(settings.most_handicap())
}
