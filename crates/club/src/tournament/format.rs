//! What an organiser chooses for a tournament: checked, and made into the settings of its games.

use ponnuki_store::tournament::{Format, System};
use ponnuki_table::{Options, Rank, Settings};
use ponnuki_wire::tournament::TournamentFormat;
use ponnuki_words::tournament as words;

use crate::config::{LAG, LONGEST_TERM};
use crate::explained::{LONGEST_TITLE, ensure, short_line};
use crate::refusal::Refusal;

const MOST_ROUNDS: usize = 20;
const MOST_REDUCTION: usize = 8;

/// What an organiser asks for, with the defaults filled in.
pub(crate) fn format_of(asked: &TournamentFormat) -> Result<Format, Refusal> {
    let system = System::named(&asked.system).ok_or(Refusal::Explained(words::unknown_system()))?;
    let term =
        |text: &Option<String>, usual| short_line(text.as_deref().unwrap_or(usual), LONGEST_TERM);
    let rank = |text, usual| Ok::<Rank, Refusal>(term(text, usual)?.parse()?);
    let format = Format {
        name: short_line(&asked.name, LONGEST_TITLE)?,
        place: term(&asked.place, "")?,
        system,
        rounds: asked.rounds.unwrap_or(5),
        bar: rank(&asked.bar, "9d")?,
        floor: rank(&asked.floor, "30k")?,
        handicap_reduction: asked.handicap_reduction,
        half_for_absence: system != System::RoundRobin
            && asked.half_for_absence.unwrap_or(system == System::McMahon),
        size: term(&asked.size, "19")?,
        rules: term(&asked.rules, "chinese")?,
        komi: Some(term(&asked.komi, "")?).filter(|komi| !komi.is_empty()),
        clock: term(&asked.clock, "30m+5x60s")?,
    };
    ensure(!format.name.is_empty(), words::needs_name)?;
    ensure((1..=MOST_ROUNDS).contains(&format.rounds), || words::rounds_limit(MOST_ROUNDS))?;
    ensure(format.floor <= format.bar, words::floor_above_bar)?;
    let reduction = format.handicap_reduction;
    ensure(reduction <= Some(MOST_REDUCTION), || words::reduction_limit(MOST_REDUCTION))?;
    even_game(&format)?;
    Ok(format)
}

pub(super) fn shown(format: &Format) -> TournamentFormat {
    let format = format.clone();
    TournamentFormat {
        name: format.name,
        system: format.system.name().to_owned(),
        rounds: (format.system != System::RoundRobin).then_some(format.rounds),
        bar: Some(format.bar.to_string()),
        floor: Some(format.floor.to_string()),
        handicap_reduction: format.handicap_reduction,
        half_for_absence: Some(format.half_for_absence),
        size: Some(format.size),
        rules: Some(format.rules),
        komi: format.komi,
        clock: Some(format.clock),
        place: Some(format.place),
    }
}

/// The settings of a game without a handicap, before anyone is seated.
pub(super) fn even_game(format: &Format) -> Result<Settings, Refusal> {
    let mut options = Options::default();
    (options.size, options.rules) = (Some(format.size.clone()), Some(format.rules.clone()));
    (options.clock, options.mode) = (Some(format.clock.clone()), Some("manual".to_owned()));
    options.level = Some(ponnuki_engine::Level::Max.to_string());
    // The format's komi is for even games only, whereas the option would set both.
    let handicap_komi = options.settle()?.handicap_komi;
    options.komi.clone_from(&format.komi);
    let mut settings = options.settle()?;
    (settings.handicap_komi, settings.lag) = (handicap_komi, LAG);
    Ok(settings)
}
