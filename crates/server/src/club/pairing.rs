//! From a challenge's terms and two ratings to a game.

use std::time::Duration;

use ponnuki_engine::Level;
use ponnuki_rules::{Clock, Colour};
use ponnuki_store::{Member, Terms};
use ponnuki_table::{Mode, Options, Settings};

use crate::LAG;

/// With this long for the first move, the players needn't both be there.
const SLOW: Duration = Duration::from_secs(12 * 3600);

fn options(terms: &Terms, name: &str) -> Options {
    let mut options = Options::default();
    (options.size, options.rules) = (Some(terms.size.clone()), Some(terms.rules.clone()));
    (options.clock, options.colour) = (terms.clock.clone(), terms.colour.clone());
    options.handicap = terms.handicap.map(|stones| stones as usize);
    (options.name, options.mode) = (Some(name.to_owned()), Some("manual".to_owned()));
    options
}

/// Whether the terms make a game, and then whether it is a slow one.
pub(super) fn is_slow(terms: &Terms) -> Result<bool, String> {
    let settings = options(terms, "").settle().map_err(|error| error.to_string())?;
    if terms.rated && settings.clock.is_none() {
        return Err("a rated game needs a clock, so that leaving it loses it".to_owned());
    }
    Ok(settings.clock.is_none_or(|control| Clock::new(control).time_to_flag() >= SLOW))
}

/// The weaker takes Black, with the ladder's handicap, unless the terms say otherwise.
pub(super) fn between(
    terms: &Terms,
    challenger: &Member,
    other: &Member,
) -> Result<Settings, String> {
    let mut options = options(terms, &challenger.name);
    options.opponent = Some(other.name.clone());
    let mut settings = options.settle().map_err(|error| error.to_string())?;
    (settings.lag, settings.level) = (LAG, "max".to_owned());
    if terms.colour.is_none() && challenger.rating.points > other.rating.points {
        settings.swap_players();
    }
    seat_by_ladder(&mut settings, [challenger, other], terms.handicap.is_none(), terms.rated);
    Ok(settings)
}

/// The colours change round, unless there were stones. A rated game follows the ladder's present
/// handicap, if it followed it before.
pub(super) fn rematch(last: &Settings, members: Option<[&Member; 2]>) -> Settings {
    let mut settings = last.clone();
    if last.handicap == 0 {
        settings.swap_players();
    }
    if let Mode::Computer(_) = last.mode {
        settings.mode = Mode::Computer(settings.home.opponent());
    }
    if let Some((members, (black, white))) =
        members.zip(last.players.black.rank.zip(last.players.white.rank))
    {
        let followed = black <= white && last.handicap == suggested(last, black, white);
        let [home, away] = members.map(|member| member.rating.rank());
        if followed
            && suggested(last, home, away) > 0
            && (home < away) != (settings.home == Colour::Black)
        {
            settings.swap_players();
        }
        seat_by_ladder(&mut settings, members, followed, true);
    }
    settings
}

fn seat_by_ladder(settings: &mut Settings, [home, away]: [&Member; 2], suggest: bool, rated: bool) {
    let rank = |colour| if colour == settings.home { home } else { away }.rating.rank();
    let (black, white) = (rank(Colour::Black), rank(Colour::White));
    if suggest {
        settings.handicap = if black < white { suggested(settings, black, white) } else { 0 };
    }
    (settings.players.black.rank, settings.players.white.rank) =
        rated.then_some((black, white)).unzip();
}

fn suggested(settings: &Settings, one: ponnuki_table::Rank, other: ponnuki_table::Rank) -> usize {
    one.handicap_against(other, settings.size).min(settings.most_handicap())
}

/// The computer has no clock, since it may have to wait its turn at the engine.
pub(super) fn against_computer(
    terms: &Terms,
    member: &Member,
    level: &str,
    name: String,
) -> Result<Settings, String> {
    let mut options = options(terms, &member.name);
    level.parse::<Level>().map_err(|error| error.to_string())?;
    (options.mode, options.level) = (Some("computer".to_owned()), Some(level.to_owned()));
    options.clock = None;
    let mut settings = options.settle().map_err(|error| error.to_string())?;
    settings.computer_name = name;
    Ok(settings)
}
