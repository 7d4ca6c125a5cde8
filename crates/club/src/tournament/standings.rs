//! Who is ahead of whom: the scores, and the tie-breaks.

use std::cmp::Reverse;

use ponnuki_rules::Colour;
use ponnuki_store::tournament::{System, Tournament};

use super::history::{History, Meeting, Points, Round};

/// One line of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Standing {
    pub player: usize,
    /// From 1. Players who are equal in every score share it.
    pub place: usize,
    /// In the order of [`criteria`].
    pub scores: [Points; 3],
}

/// The names of the three scores that the table is sorted by.
pub(super) fn criteria(system: System) -> [&'static str; 3] {
    match system {
        System::McMahon => ["mms", "sos", "sosos"],
        System::Swiss => ["wins", "sos", "sosos"],
        // Everyone has had the same opponents, so SOS would say nothing.
        System::RoundRobin => ["wins", "dc", "sodos"],
    }
}

/// The leader first. Somebody who withdrew before their first round has no line.
pub(super) fn standings(tournament: &Tournament, histories: &[History]) -> Vec<Standing> {
    let scores: Vec<Points> = histories.iter().map(History::score).collect();
    let (second, third) = match tournament.format.system {
        System::RoundRobin => (direct_comparison(histories, &scores), sodos(histories, &scores)),
        system => {
            let sos = sos(histories, &scores, system == System::McMahon);
            let sosos = sosos(histories, &sos);
            (sos, sosos)
        }
    };
    let players = &tournament.players;
    let listed =
        (0..players.len()).filter(|&it| players[it].is_playing || histories[it].has_been_paired());
    let line = |player| Standing {
        player,
        place: 0,
        scores: [scores[player], second[player], third[player]],
    };
    let mut table: Vec<_> = listed.map(line).collect();
    table.sort_by_key(|line| Reverse((line.scores, players[line.player].rank)));
    let mut ahead = 0;
    for equals in table.chunk_by_mut(|a, b| a.scores == b.scores) {
        equals.iter_mut().for_each(|line| line.place = ahead + 1);
        ahead += equals.len();
    }
    table
}

/// For each player, the sum over their rounds of `value`, which is given no meeting for a round
/// without an opponent.
fn sum_over_rounds(
    histories: &[History],
    value: impl Fn(&History, Option<Meeting>) -> Points,
) -> Vec<Points> {
    let meeting = |round| if let Round::Met(meeting) = round { Some(meeting) } else { None };
    let sum = |own: &History| own.rounds.iter().map(|&round| value(own, meeting(round))).sum();
    histories.iter().map(sum).collect()
}

/// The sum of the opponents' scores. A round without an opponent counts one's own starting score.
/// Where scores stand for ranks, an opponent counts as stronger by the stones that they took.
fn sos(histories: &[History], scores: &[Points], are_ranks: bool) -> Vec<Points> {
    sum_over_rounds(histories, |own, meeting| {
        let Some(Meeting { opponent, colour, handicap, .. }) = meeting else { return own.start };
        let stones = if are_ranks { handicap as i32 } else { 0 };
        scores[opponent] + Points::whole(if colour == Colour::White { stones } else { -stones })
    })
}

/// The sum of the opponents' SOS.
fn sosos(histories: &[History], sos: &[Points]) -> Vec<Points> {
    sum_over_rounds(histories, |own, meeting| match meeting {
        Some(meeting) => sos[meeting.opponent],
        None => Points(own.start.0 * own.rounds.len() as i32),
    })
}

/// The sum of the defeated opponents' scores, with half of those who were held to jigo.
fn sodos(histories: &[History], scores: &[Points]) -> Vec<Points> {
    sum_over_rounds(histories, |_, meeting| {
        let share = |it: Meeting| Some(Points(scores[it.opponent].0 * it.points()?.0 / 2));
        meeting.and_then(share).unwrap_or_default()
    })
}

/// The points won against those who have the same score, provided that all of them have met.
fn direct_comparison(histories: &[History], scores: &[Points]) -> Vec<Points> {
    let players = || (0..histories.len()).filter(|&it| histories[it].has_been_paired());
    let among_equals = |player: usize| {
        let meetings = histories[player].meetings();
        meetings.filter(move |it| scores[it.opponent] == scores[player]).filter_map(Meeting::points)
    };
    let of_player = |player: usize| {
        let equals: Vec<_> = players().filter(|&it| scores[it] == scores[player]).collect();
        let all_have_met = equals.iter().all(|&it| among_equals(it).count() + 1 == equals.len());
        if all_have_met { among_equals(player).sum() } else { Points::NONE }
    };
    (0..histories.len()).map(of_player).collect()
}
