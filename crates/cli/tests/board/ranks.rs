//! The rank that a player's moves suggest.

use serde_json::Value;

use crate::harness::Home;

/// The first sixty moves of a game between two 6 dans on KGS.
const DANS: &str = "qd dd pq cq oc po qo qn qp pm nq qi qg oi fc cf id dk dp dq ep bo eq dn ip og \
    ld db dg cg dh fe dj ej ei cj ci di cp bp dj bi di bj ek fj fi gj gi hj dl ck em hi gf cm \
    en kq on pn";

fn dans_game(date: &str, moves: usize) -> String {
    let nodes = DANS.split_whitespace().take(moves).zip(["B", "W"].into_iter().cycle());
    let nodes: String = nodes.map(|(point, side)| format!(";{side}[{point}]")).collect();
    format!("(;SZ[19]KM[0]PB[Ann]PW[Bo]DT[{date}]{nodes})")
}

#[test]
fn a_players_own_reviewed_games_set_the_first_level_and_show_their_rank_over_time() {
    let home = Home::new();
    home.write("new.sgf", dans_game("2025-06-01", 60));
    home.write("old.sgf", dans_game("2024-03-02,03", 50));
    home.write("short.sgf", dans_game("", 6));
    let flags = "--visits 1 --threads 1 --json --player ann --practise";
    let output = home.run(&format!("review new.sgf old.sgf short.sgf {flags}"), "");
    let lines = String::from_utf8(output.stdout).unwrap();
    let games: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let steps = |rank: &Value| rank.as_str()?.parse::<ponnuki_engine::Level>().ok()?.steps();
    assert!(
        steps(&games[0]["black_rank_estimate"]) >= Some(20),
        "{}",
        games[0]["black_rank_estimate"]
    );
    assert!(steps(&games[0]["white_rank_estimate"]).is_some());
    assert!(games[2]["black_rank_estimate"].is_null());

    let said = home.talk("learn", "");
    let place = |words| said.find(words).unwrap_or_else(|| panic!("no {words} in {said}"));
    assert!(place("your last 2 games") < place("on 2024-03-02"));
    assert!(place("on 2024-03-02") < place("on 2025-06-01"));
    let said = home.talk("-s 5 --new --threads 1", "pass resign");
    let level = said.split("lost to ").nth(1).and_then(|rest| rest.split('.').next());
    assert!(steps(&level.into()) >= Some(15), "{said}");
}

#[test]
fn a_game_at_the_adaptive_level_ends_with_an_estimate() {
    let home = Home::new();
    let first_line = "a1 b1 c1 d1 e1 f1 g1 h1 j1 k1 l1 m1 n1 resign";
    let said = home.talk("-s 13 --threads 1 --seed 1", first_line);
    let rank = said.split("You played at about ").nth(1).and_then(|rest| rest.split(',').next());
    let rank = rank.unwrap_or_else(|| panic!("no estimate in {said}"));
    assert!(rank.parse::<ponnuki_engine::Level>().unwrap().steps() <= Some(5), "{rank}");
    let listed = format!("Judged by one game, you play at about {rank}");
    assert!(home.talk("learn", "").contains(&listed));
}
