//! The table of results that the European Go Federation's rating database takes.

use std::time::Duration;

use ponnuki_rules::TimeControl;
use ponnuki_store::tournament::{Entrant, Tournament};
use ponnuki_wire::File;
use ponnuki_words::tournament as words;

use super::acts::has_all_results;
use super::format::even_game;
use super::history::{History, Points, Round};
use super::standings::{Standing, standings};
use crate::explained::ensure;
use crate::refusal::Refusal;

/// Each class, with the least that it takes in minutes: of adjusted time, of main time, and of main
/// time on a Fischer clock.
type Class = (&'static str, u64, u64, u64);
const ON_REAL_BOARDS: &[Class] = &[("A", 75, 60, 45), ("B", 50, 40, 30), ("C", 30, 25, 20)];
const ONLINE: &[Class] = &[("D", 50, 40, 30)];

/// For each line of the `table`, a cell for each round: the opponent's line, how it ended, and the
/// colour with any handicap. A game that was not played has line 0, and one in play has `?`.
pub(super) fn cells(
    tournament: &Tournament,
    histories: &[History],
    table: &[Standing],
) -> Vec<Vec<String>> {
    let mut line_of = vec![0; histories.len()];
    (1..).zip(table).for_each(|(number, line)| line_of[line.player] = number);
    let sign = |points| match points {
        Some(Points::WIN) => '+',
        Some(Points::NONE) => '-',
        Some(_) => '=',
        None => '?',
    };
    let cell = |round: &Round| match *round {
        Round::Absent if tournament.format.half_for_absence => "0=".to_owned(),
        Round::Absent => "0-".to_owned(),
        Round::Bye => "0+".to_owned(),
        Round::Met(it) if it.result.is_some_and(|result| !result.was_played()) => {
            format!("0{}", sign(it.points()))
        }
        Round::Met(it) => {
            let colour = it.colour.letter().to_ascii_lowercase();
            let stones = if it.handicap > 0 { it.handicap.to_string() } else { String::new() };
            format!("{}{}/{colour}{stones}", line_of[it.opponent], sign(it.points()))
        }
    };
    table.iter().map(|line| histories[line.player].rounds.iter().map(cell).collect()).collect()
}

/// The results as a file, whose ending says by how much its handicaps were reduced.
///
/// # Errors
///
/// If no round has been paired, or a game has no result yet.
pub fn export(tournament: &Tournament) -> Result<File, Refusal> {
    ensure(!tournament.rounds.is_empty() && has_all_results(tournament), words::results_missing)?;
    let (format, game) = (&tournament.format, even_game(&tournament.format)?);
    let handicap = format!("h{}", format.handicap_reduction.unwrap_or(9));
    let (main, adjusted) = game.clock.map(minutes).unwrap_or_default();
    let is_fischer = matches!(game.clock, Some(TimeControl::Fischer { .. }));
    let is_online = tournament.rounds.iter().flatten().any(|pairing| pairing.game.is_some());
    let classes = if is_online { ONLINE } else { ON_REAL_BOARDS };
    let class = (classes.iter())
        .find(|class| adjusted >= class.1 && main >= if is_fischer { class.3 } else { class.2 });
    let headers = [
        ("CL", class.map_or("", |class| class.0).to_owned()),
        ("EV", format.name.clone()),
        ("PC", format.place.clone()),
        ("DT", tournament.dates.join(",")),
        ("HA", handicap.clone()),
        ("KM", game.komi.points().to_string()),
        ("TM", adjusted.to_string()),
    ];
    let header =
        |(name, value): (&str, String)| format!("; {name}[{}]\n", value.replace(['[', ']'], ""));
    let mut text: String = headers.into_iter().map(header).collect();
    text += ";\n";

    let histories = History::of_all(tournament);
    let mut table = standings(tournament, &histories);
    table.retain(|line| histories[line.player].has_been_paired());
    for ((number, line), cells) in (1..).zip(&table).zip(cells(tournament, &histories, &table)) {
        let Entrant { name, rank, country, club, .. } = &tournament.players[line.player];
        let (name, country, club) = (surname_first(name), word(country, "XX"), word(club, "XXXX"));
        text += &format!("{number:>3} {name:<26} {rank:>3} {country:<2} {club:<4}");
        text.extend(line.scores.map(|score| format!(" {:>6}", score.as_number())));
        text.extend(cells.iter().map(|cell| format!(" {cell:>7}")));
        text.push('\n');
    }
    Ok(File::new(format!("tournament-{}.{handicap}", tournament.id), text.as_bytes()))
}

/// The main time, and the adjusted time: with 45 moves of byo-yomi, 60 of Canadian overtime or 120
/// of Fischer's increment.
fn minutes(clock: TimeControl) -> (u64, u64) {
    let (main, more) = match clock {
        TimeControl::ByoYomi { main, period, .. } => (main, period * 45),
        TimeControl::Canadian { main, period, stones } => (main, period * 60 / stones.max(1)),
        TimeControl::Fischer { main, increment, .. } => (main, increment * 120),
        other => (other.main(), Duration::ZERO),
    };
    (main.as_secs() / 60, (main + more).as_secs() / 60)
}

/// A name is two columns. Its last word is taken for the surname.
fn surname_first(name: &str) -> String {
    let (given, surname) = name.rsplit_once(' ').unwrap_or(("", name));
    format!("{} {}", word(surname, "X"), word(given, "X"))
}

/// A text as one column. A space would make it two, and `;` or `|` would end the line's results.
fn word(text: &str, if_empty: &str) -> String {
    let word = text.replace(|c: char| c.is_whitespace() || matches!(c, ';' | '|'), "_");
    if word.is_empty() { if_empty.to_owned() } else { word }
}
