//! A tournament as a visitor is shown it.

use ponnuki_store::Member;
use ponnuki_store::tournament::{Pairing, Tournament, TournamentSummary};
use ponnuki_wire::lobby::Person;
use ponnuki_wire::tournament::{PairingView, StandingView, TournamentEntry, TournamentView};

use super::acts::{can_unpair, colour_of, has_all_results, is_round_due, members_to_start};
use super::egf::cells;
use super::format::shown;
use super::history::{History, Points};
use super::standings::{Standing, criteria, standings};

/// A tournament's line in the list.
pub fn entry(summary: TournamentSummary) -> TournamentEntry {
    let TournamentSummary { id, format, players, rounds_paired, is_finished } = summary;
    TournamentEntry { id, format: shown(&format), players, rounds_paired, finished: is_finished }
}

/// The standings, and the boards of a `round` or else of the latest.
pub fn view(
    tournament: &Tournament,
    viewer: Option<&Member>,
    round: Option<usize>,
) -> TournamentView {
    let (histories, paired) = (History::of_all(tournament), tournament.rounds.len());
    let table = standings(tournament, &histories);
    let is_open = !tournament.is_finished;
    let round = round.filter(|round| (1..=paired).contains(round)).unwrap_or(paired);
    let person = |player: usize| {
        let player = &tournament.players[player];
        Person { name: player.name.clone(), rank: Some(player.rank.to_string()) }
    };
    let standing = |(line, results): (&Standing, Vec<String>)| {
        let player = &tournament.players[line.player];
        StandingView {
            place: line.place,
            person: person(line.player),
            country: player.country.clone(),
            club: player.club.clone(),
            scores: line.scores.map(Points::as_number).to_vec(),
            results,
            playing: player.is_playing,
            you: viewer.is_some_and(|viewer| player.member == Some(viewer.id)),
        }
    };
    let board = |pairing: &Pairing| PairingView {
        black: person(pairing.black),
        white: pairing.white.map(person),
        handicap: pairing.handicap,
        result: pairing.result.map(|result| result.name().to_owned()),
        game: pairing.game.map(|game| game.0),
        can_start: is_open && round == paired && members_to_start(tournament, pairing).is_some(),
        your_colour: colour_of(tournament, pairing, viewer).map(|it| it.to_string().to_lowercase()),
    };
    TournamentView {
        entry: TournamentEntry {
            id: tournament.id,
            format: shown(&tournament.format),
            players: tournament.players.iter().filter(|player| player.is_playing).count(),
            rounds_paired: paired,
            finished: tournament.is_finished,
        },
        criteria: criteria(tournament.format.system).map(str::to_owned).to_vec(),
        standings: table.iter().zip(cells(tournament, &histories, &table)).map(standing).collect(),
        round,
        boards: tournament
            .rounds
            .get(round.wrapping_sub(1))
            .into_iter()
            .flatten()
            .map(board)
            .collect(),
        can_pair: is_open && has_all_results(tournament) && is_round_due(tournament),
        can_unpair: is_open && can_unpair(tournament),
    }
}
