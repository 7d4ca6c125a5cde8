//! Pairing and tie-breaks, against OpenGotha's manual, a table that it published, and brute force.

use std::collections::BTreeSet;

use ponnuki_store::tournament::{BoardResult, Entrant, Pairing, Tournament, TournamentChange};
use ponnuki_table::Rank;
use ponnuki_wire::tournament::{Registration, TournamentAct, TournamentFormat};

use super::format::format_of;
use super::history::History;
use super::{Actor, decide, export, view};
use crate::refusal::Refusal;

fn tournament(system: &str, ranks: &str, choose: impl FnOnce(&mut TournamentFormat)) -> Tournament {
    let mut asked =
        TournamentFormat { name: "Open".into(), system: system.into(), ..Default::default() };
    choose(&mut asked);
    let (format, dates) =
        (format_of(&asked).unwrap(), ["2025-03-08", "2025-03-09"].map(String::from));
    let mut new =
        Tournament { id: 1, format, players: vec![], rounds: vec![], is_finished: false, dates };
    ranks.split_whitespace().for_each(|rank| enter(&mut new, rank));
    new
}

/// Does what the database would.
fn act(tournament: &mut Tournament, act: TournamentAct) -> Result<(), Refusal> {
    let organiser = Actor { member: None, is_organiser: true, subject: None };
    match decide(tournament, &organiser, &act)? {
        TournamentChange::SetPlayer(number, player) => {
            tournament.players.resize(tournament.players.len().max(number + 1), Entrant::default());
            tournament.players[number] = player;
        }
        TournamentChange::AddRound { pairings, .. } => tournament.rounds.push(pairings),
        other => panic!("{other:?}"),
    }
    Ok(())
}

fn enter(tournament: &mut Tournament, rank: &str) {
    let (name, rank) = (Some(format!("P{}", tournament.players.len())), Some(rank.to_owned()));
    act(tournament, TournamentAct::Enter(Registration { name, rank, ..Default::default() }))
        .unwrap();
}

fn pair(tournament: &mut Tournament) -> Result<(), Refusal> {
    act(tournament, TournamentAct::Pair { round: tournament.rounds.len() + 1 })
}

/// The games of the latest round, each with its lower number first.
fn games(tournament: &Tournament) -> BTreeSet<[usize; 2]> {
    let sorted = |it: &Pairing| it.white.map(|white| [it.black.min(white), it.black.max(white)]);
    tournament.rounds.last().unwrap().iter().filter_map(sorted).collect()
}

fn play_at_random(tournament: &mut Tournament, random: &mut fastrand::Rng) {
    use BoardResult::*;
    let results = [Black, Black, Black, White, White, White, Jigo, WhiteByDefault, BothLose];
    for pairing in tournament.rounds.last_mut().unwrap() {
        pairing.result = pairing.result.or(random.choice(results));
    }
}

/// Adds a round of games, each written as `BLACK>WHITE`, `BLACK<WHITE` or `BLACK=WHITE`, with the
/// players' numbers from 1 and any handicap after a slash.
fn add_round(tournament: &mut Tournament, games: &str) {
    let pairing = |game: &str| {
        let numbers: Vec<usize> =
            game.split(['>', '<', '=', '/']).map(|it| it.parse().unwrap()).collect();
        let results =
            [('>', BoardResult::Black), ('<', BoardResult::White), ('=', BoardResult::Jigo)];
        let result = results.into_iter().find(|it| game.contains(it.0)).map(|it| it.1);
        let handicap = numbers.get(2).copied().unwrap_or(0);
        Pairing { black: numbers[0] - 1, white: Some(numbers[1] - 1), handicap, result, game: None }
    };
    tournament.rounds.push(games.split_whitespace().map(pairing).collect());
}

/// Each line of the standings, as the place, the name and the three scores.
fn table(tournament: &Tournament) -> Vec<String> {
    let lines = view(tournament, None, None).standings;
    lines.iter().map(|it| format!("{} {} {:?}", it.place, it.person.name, it.scores)).collect()
}

/// The figures are those of a table that OpenGotha 3.45 exported for a tournament in Lyon in 2017.
/// Its scores show a bar at 2k, a floor at 3k and nothing for an absence. Of its 20 rounds, 16 are empty.
#[test]
fn the_scores_and_the_order_are_those_that_opengotha_gave_a_real_tournament() {
    let ranks = "2d 2d 2k 1d 9k 1k 7k 8k 14k 16k 10k 4k 12k 12k 6k 9k 3k 14k 13k 16k 19k 17k";
    let mut lyon = tournament("mcmahon", ranks, |it| {
        (it.bar, it.floor, it.half_for_absence) =
            (Some("2k".into()), Some("3k".into()), Some(false))
    });
    add_round(&mut lyon, "1>3 6>2 21<5 9<7 10<8 18<12 13>20 22<16 17>19");
    add_round(&mut lyon, "1>6 2>8 3>16 5<4 7>13 20<9 19<10 12>14 15>22");
    add_round(&mut lyon, "7<1 13<2 4>3 5>18 9>19 10<14 15<11");
    add_round(&mut lyon, "2>1 3>9 14<5 8>15 18<10 11>13");
    lyon.rounds.resize(20, Vec::new());
    let mms = "31 31 30 30 30 29 29 29 29 29 29 29 28 28 28 28 28 27 27 27 27 27";
    let sos =
        "567 565 566 564 544 566 547 547 545 543 542 541 548 547 544 543 540 547 545 543 543 542";
    // The table has room for only the first four of SOSOS's five digits.
    let sosos = "1120 1118 1117 1119 1084 1121 1084 1083 1084 1082 1081 1081 1083 1080 1081 1082 \
                 1080 1080 1080 1081 1080 1080";
    let lines = view(&lyon, None, None).standings;
    let column = |score: usize, unit: f32| {
        let figures = lines.iter().map(|line| (line.scores[score] / unit).floor().to_string());
        figures.collect::<Vec<_>>().join(" ")
    };
    assert_eq!([column(0, 1.0), column(1, 1.0), column(2, 10.0)], [mms, sos, sosos]);
    assert!((0..).zip(&lines).all(|(number, line)| line.person.name == format!("P{number}")));
}

#[test]
fn a_bye_an_absence_and_a_handicap_count_as_the_rules_say() {
    let mut open = tournament("mcmahon", "3d 1k 5k 25k", |it| {
        (it.bar, it.floor) = (Some("1d".into()), Some("20k".into()))
    });
    add_round(&mut open, "3>2/3");
    let bye = Pairing {
        black: 3,
        white: None,
        handicap: 0,
        result: Some(BoardResult::BlackByDefault),
        game: None,
    };
    open.rounds[0].push(bye);
    // One absence is rounded away. P1 met 26 and gave three stones, and P2 met 29 and took them.
    let after_one = [
        "1 P0 [30.0, 30.0, 30.0]",
        "2 P1 [29.0, 29.0, 26.0]",
        "3 P2 [26.0, 26.0, 29.0]",
        "4 P3 [11.0, 10.0, 10.0]",
    ];
    assert_eq!(table(&open), after_one);
    add_round(&mut open, "2=4");
    assert_eq!(table(&open)[..2], ["1 P0 [31.0, 60.0, 120.0]", "2 P1 [29.5, 40.5, 91.0]"]);
}

#[test]
fn a_round_robin_breaks_a_tie_by_the_games_between_the_tied_and_then_by_sodos() {
    let mut league = tournament("round_robin", "5k 5k 5k 5k", |_| {});
    ["1<2 3<4", "1>3 2>4", "1>4 2<3"].iter().for_each(|games| add_round(&mut league, games));
    let by_their_games = [
        "1 P1 [2.0, 1.0, 3.0]",
        "2 P0 [2.0, 0.0, 2.0]",
        "3 P3 [1.0, 1.0, 1.0]",
        "4 P2 [1.0, 0.0, 2.0]",
    ];
    assert_eq!(table(&league), by_their_games);
    let mut circle = tournament("round_robin", "5k 5k 5k", |_| {});
    ["1>2", "2>3", "3>1"].iter().for_each(|games| add_round(&mut circle, games));
    assert!(table(&circle).iter().all(|line| line.starts_with("1 ")));
}

/// The manual's own example, for which it says that any organiser would pair neighbours.
#[test]
fn many_narrow_gaps_are_preferred_to_one_wide_one() {
    let ranks: String = (2..=21).map(|it| format!("{}k ", it / 2 + it % 2)).collect();
    let mut open = tournament("mcmahon", &ranks, |_| {});
    pair(&mut open).unwrap();
    let rank = |player: usize| open.players[player].rank.number();
    assert_eq!(games(&open).iter().map(|&[a, b]| rank(a) - rank(b)).collect::<Vec<_>>(), [1; 10]);
}

#[test]
fn a_mcmahon_folds_a_group_and_a_swiss_slips_it() {
    for (system, expected) in
        [("mcmahon", [[0, 5], [1, 4], [2, 3]]), ("swiss", [[0, 3], [1, 4], [2, 5]])]
    {
        let mut open = tournament(system, "6d 5d 4d 3d 2d 1d 9k", |it| it.bar = Some("1d".into()));
        pair(&mut open).unwrap();
        assert_eq!(games(&open), expected.into(), "{system}");
        assert_eq!(open.rounds[0].last().map(|it| (it.black, it.white)), Some((6, None)));
    }
}

#[test]
fn the_middle_of_a_group_is_drawn_down_but_nobody_twice() {
    let ranks = "3d 2d 1d 1k 1k 1k";
    let mut open = tournament("mcmahon", ranks, |it| it.bar = Some("1d".into()));
    pair(&mut open).unwrap();
    assert!(games(&open).contains(&[1, 4]));
    // Nobody scores, so the groups stay as they were.
    open.rounds[0].iter_mut().for_each(|it| it.result = Some(BoardResult::BothLose));
    pair(&mut open).unwrap();
    let drawn: Vec<_> = games(&open).into_iter().filter(|&[a, b]| a < 3 && b >= 3).collect();
    assert!(matches!(drawn[..], [[0 | 2, 3 | 5]]), "{drawn:?}");
}

#[test]
fn the_weaker_player_takes_the_handicap_that_the_format_gives() {
    // The system, the ranks, the reduction, the board, and the stones.
    let cases = [
        ("mcmahon", "1k 6k", Some(1), "19", 4),
        ("mcmahon", "5d 3k", Some(0), "19", 3),
        ("mcmahon", "1k 29k", Some(0), "19", 9),
        ("swiss", "5d 3k", Some(2), "19", 5),
        ("round_robin", "1k 10k", Some(0), "9", 2),
    ];
    for (system, ranks, reduction, size, stones) in cases {
        let mut open = tournament(system, ranks, |it| {
            (it.bar, it.handicap_reduction, it.size) =
                (Some("1d".into()), reduction, Some(size.into()))
        });
        pair(&mut open).unwrap();
        assert_eq!((open.rounds[0][0].black, open.rounds[0][0].handicap), (1, stones), "{ranks}");
    }
}

/// The most that any pairing of these players without a repeat is worth, if there is one.
fn best_by_brute_force(
    players: &[usize],
    worth: &impl Fn(usize, usize) -> Option<f64>,
) -> Option<f64> {
    let [first, others @ ..] = players else { return Some(0.0) };
    let with = |&other: &usize| {
        let rest: Vec<_> = others.iter().copied().filter(|&it| it != other).collect();
        Some(worth(*first, other)? + best_by_brute_force(&rest, worth)?)
    };
    others.iter().filter_map(with).max_by(f64::total_cmp)
}

#[test]
fn no_other_pairing_keeps_the_scores_closer_and_a_refusal_means_that_there_is_none() {
    let (mut random, mut refusals) = (fastrand::Rng::with_seed(18), 0);
    for _ in 0..60 {
        let ranks: String =
            (0..2 * random.usize(2..=5)).map(|_| format!("{}k ", random.u8(1..6))).collect();
        let mut open = tournament(random.choice(["mcmahon", "swiss"]).unwrap(), &ranks, |_| {});
        let everyone: Vec<_> = (0..open.players.len()).collect();
        for _ in 0..5 {
            let histories = History::of_all(&open);
            let scores: BTreeSet<_> = histories.iter().map(History::score).collect();
            let group = |player: usize| scores.range(..histories[player].score()).count();
            let worth = |a: usize, b: usize| {
                let x = group(a).abs_diff(group(b)) as f64 / scores.len() as f64;
                (!histories[a].has_met(b)).then_some((1.0 - x) * (1.0 + x / 2.0))
            };
            let best = best_by_brute_force(&everyone, &worth);
            assert_eq!(pair(&mut open).is_ok(), best.is_some());
            let Some(best) = best else {
                refusals += 1;
                break;
            };
            let ours: f64 = games(&open).iter().map(|&[a, b]| worth(a, b).unwrap()).sum();
            assert!(ours > best - 0.003, "{ours} against {best}");
            play_at_random(&mut open, &mut random);
        }
    }
    assert!(refusals > 0);
}

#[test]
fn while_players_come_and_go_each_is_paired_once_a_round_and_never_twice_alike() {
    let mut random = fastrand::Rng::with_seed(2);
    for system in ["mcmahon", "swiss"].repeat(10) {
        let rank =
            |random: &mut fastrand::Rng| Rank::from_number(random.i64(10..35)).unwrap().to_string();
        let ranks: String = (0..random.usize(24..45)).map(|_| rank(&mut random) + " ").collect();
        let mut open = tournament(system, &ranks, |it| it.rounds = Some(7));
        let (mut met, mut byes) = (BTreeSet::new(), BTreeSet::new());
        for _ in 0..7 {
            pair(&mut open).unwrap();
            let round = open.rounds.last().unwrap();
            let mut paired: Vec<_> =
                round.iter().flat_map(|it| [Some(it.black), it.white]).flatten().collect();
            paired.sort_unstable();
            assert!(
                paired
                    .into_iter()
                    .eq((0..open.players.len()).filter(|&it| open.players[it].is_playing))
            );
            assert!(games(&open).into_iter().all(|game| met.insert(game)));
            assert!(round.iter().filter(|it| it.white.is_none()).all(|it| byes.insert(it.black)));
            assert!(pair(&mut open).is_err(), "the round has no results yet");
            play_at_random(&mut open, &mut random);
            if random.bool() {
                enter(&mut open, &rank(&mut random));
            }
            let name = Some(format!("P{}", random.usize(..20)));
            act(&mut open, TournamentAct::Withdraw { name }).unwrap();
        }
        assert!(pair(&mut open).is_err(), "all rounds are played");
        assert!(History::of_all(&open).iter().all(|it| it.extra_whites().abs() <= 3));
    }
}

#[test]
fn in_a_round_robin_all_meet_once_in_the_fewest_rounds_and_a_late_entry_catches_up() {
    let mut random = fastrand::Rng::with_seed(3);
    for (count, is_one_late) in (2..=12).flat_map(|count| [(count, false), (count, true)]) {
        let (mut league, mut met) =
            (tournament("round_robin", &"5k ".repeat(count), |_| {}), BTreeSet::new());
        while pair(&mut league).is_ok() {
            assert!(games(&league).into_iter().all(|game| met.insert(game)));
            play_at_random(&mut league, &mut random);
            if is_one_late && league.rounds.len() == 1 {
                enter(&mut league, "5k");
            }
        }
        let all = league.players.len();
        assert_eq!(met.len(), all * (all - 1) / 2);
        assert!(is_one_late || league.rounds.len() == count - 1 + count % 2, "{count}");
    }
}

#[test]
fn the_export_is_the_federations_table_whatever_the_names_hold() {
    let mut open = tournament("mcmahon", "1k 5k 9k", |it| {
        (it.name, it.place) = ("Spring [Open]".into(), Some("UK, Bath".into()));
        (it.handicap_reduction, it.clock) = (Some(1), Some("45m+15s".into()));
    });
    assert!(export(&open).is_err());
    (open.players[0].name, open.players[1].name) = ("Mary Ann Lee".into(), "Bo;b|".into());
    (open.players[0].country, open.players[0].club) = ("UK".into(), "Ba th".into());
    add_round(&mut open, "2>1/3");
    add_round(&mut open, "3<2");
    open.rounds[1][0].result = Some(BoardResult::WhiteByDefault);
    let file = export(&open).unwrap();
    let text = String::from_utf8(file.bytes().unwrap()).unwrap();
    let lines: Vec<_> =
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let expected = [
        "; CL[A]",
        "; EV[Spring Open]",
        "; PC[UK, Bath]",
        "; DT[2025-03-08,2025-03-09]",
        "; HA[h1]",
        "; KM[7.5]",
        "; TM[75]",
        ";",
        "1 Lee Mary_Ann 1k UK Ba_th 29 59 105 2-/w3 0=",
        "2 Bo_b_ X 5k XX XXXX 27 47 107 1+/b3 0+",
        "3 P2 X 9k XX XXXX 21 48 89 0= 0-",
    ];
    assert_eq!((&*file.name, lines), ("tournament-1.h1", expected.map(String::from).to_vec()));
}
