//! Tournaments and games on real boards, in a club that may be killed at any moment.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde_json::{Value, json};

use crate::running::{Member, Running};
use crate::wire::Wire;

fn act(id: u64, mut act: Value) -> Value {
    (act["type"], act["id"]) = ("change_tournament".into(), id.into());
    act
}

impl Wire {
    /// Sends a request, and gives the body of the update of this type that answers it.
    pub(crate) fn fetch(&mut self, request: Value, kind: &str) -> Value {
        self.send(request);
        let mut body = Value::Null;
        loop {
            let update = self.next().unwrap();
            match update["type"].as_str().unwrap() {
                "done" => return body,
                "refused" => panic!("{update}"),
                other if other == kind => body = update["body"].clone(),
                _ => {}
            }
        }
    }

    fn tournament(&mut self, id: u64, round: Option<u64>) -> Value {
        self.fetch(json!({ "type": "tournament", "id": id, "round": round }), "tournament")
    }

    fn new_tournament(&mut self, format: Value) -> u64 {
        self.fetch(json!({ "type": "new_tournament", "format": format }), "tournament_created")
            .as_u64()
            .unwrap()
    }
}

impl Running {
    pub(crate) fn teacher(&self, name: &str) -> Member {
        let link = self.output("serve organiser");
        let mut lobby = self.lobby();
        let join = json!({ "type": "join", "name": name, "rank": "3d", "organiser": link.trim().rsplit('=').next() });
        Member { key: lobby.fetch(join, "key").as_str().unwrap().to_owned(), lobby }
    }

    pub(crate) fn lobby_of(&self, key: &str) -> Wire {
        Wire::open(self.address, json!({ "version": 1, "lobby": true, "key": key }))
    }
}

fn names(board: &Value) -> [String; 2] {
    ["black", "white"].map(|side| board[side]["name"].as_str().unwrap_or_default().to_owned())
}

/// An organiser's connection to a club that is killed now and then.
struct Unlucky {
    club: Running,
    key: String,
    desk: Wire,
    random: fastrand::Rng,
    kills: usize,
}

impl Unlucky {
    fn kill(&mut self) {
        self.club.restart();
        self.desk = self.club.lobby_of(&self.key);
        self.kills += 1;
    }

    /// Says whether the request was answered. If not, the club was killed while it had it.
    fn request(&mut self, request: Value, chance_of_kill: f32) -> bool {
        if self.random.f32() >= chance_of_kill {
            return self.desk.ask(request).map(|()| true).unwrap();
        }
        self.desk.send(request);
        std::thread::sleep(Duration::from_micros(self.random.u64(..15_000)));
        self.kill();
        false
    }

    /// Asks until the tournament shows that it has been done.
    fn insist(
        &mut self,
        request: Value,
        chance_of_kill: f32,
        is_done: impl Fn(&Value) -> bool,
    ) -> Value {
        loop {
            let was_answered = self.request(act(1, request.clone()), chance_of_kill);
            let view = self.desk.tournament(1, None);
            if is_done(&view) {
                return view;
            }
            assert!(!was_answered, "{request} was answered, and is lost");
        }
    }
}

#[test]
fn a_mcmahon_of_sixty_that_is_killed_at_random_repeats_no_pairing_and_loses_no_result() {
    let club = Running::start("serve");
    let Member { key, lobby: mut desk } = club.teacher("Sensei");
    let format = json!({ "name": "Open", "system": "mcmahon", "size": "9", "bar": "1d", "floor": "20k", "clock": "2h" });
    desk.new_tournament(format);
    let mut keys = BTreeMap::new();
    for number in 0..60 {
        let (name, rank) = (
            format!("Player {number}"),
            if number < 8 {
                format!("{}d", 1 + number % 3)
            } else {
                format!("{}k", number / 2 - 3)
            },
        );
        let mut player = club.member(&name, &rank);
        player.lobby.ask(act(1, json!({ "act": "enter" }))).unwrap();
        keys.insert(name, player.key);
    }
    let mut run = Unlucky { club, key, desk, random: fastrand::Rng::with_seed(60), kills: 0 };

    let mut played = Vec::new();
    for round in 1..=5 {
        let view =
            run.insist(json!({ "act": "pair", "round": round }), 0.5, |it| it["round"] == round);
        for (board, pairing) in view["boards"].as_array().unwrap().iter().enumerate() {
            let [black, white] = names(pairing);
            let result = if run.random.bool() { "black" } else { "white" };
            if board % 3 == 0 {
                let start = json!({ "act": "start", "board": board + 1 });
                let view = run.insist(start, 0.1, |it| it["boards"][board]["game"].is_u64());
                let game = view["boards"][board]["game"].as_u64().unwrap();
                for (name, x) in [(&black, 2), (&white, 6)] {
                    run.club.sit(Some(&keys[name]), game).play(x, 4).unwrap();
                }
                let loser = &keys[if result == "black" { &white } else { &black }];
                run.club.sit(Some(loser), game).command("resign").unwrap();
            } else {
                let enter = json!({ "act": "result", "round": round, "board": board + 1, "result": result });
                run.insist(enter, 0.08, |it| it["boards"][board]["result"] == result);
            }
            played.push((round, [black, white], json!(result)));
            if run.random.f32() < 0.05 {
                run.kill();
            }
        }
        run.kill();
    }

    let mut stored = Vec::new();
    for round in 1..=5 {
        let view = run.desk.tournament(1, Some(round));
        stored.extend(
            view["boards"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| (round, names(it), it["result"].clone())),
        );
    }
    assert!(run.kills >= 20, "{}", run.kills);
    assert_eq!(stored, played);
    let pairs: BTreeSet<_> =
        stored.iter().map(|(_, names, _)| BTreeSet::from(names.clone())).collect();
    assert_eq!(pairs.len(), 150);
    let games = run.desk.fetch(json!({ "type": "games", "count": 500 }), "games");
    assert_eq!(games.as_array().unwrap().len(), 50, "no game was begun twice");

    // The scores are worked out again here, from the results alone.
    let view = run.desk.tournament(1, None);
    let lines = view["standings"].as_array().unwrap();
    let games_of = |name: &str| {
        let side = |names: &[String; 2]| names.iter().position(|it| it == name);
        let theirs =
            stored.iter().filter_map(|(_, names, result)| Some((side(names)?, names, result)));
        theirs
            .map(|(side, names, result)| {
                (names[1 - side].clone(), *result == ["black", "white"][side])
            })
            .collect::<Vec<_>>()
    };
    let mms = |name: &str| {
        let rank = lines.iter().find(|it| it["name"] == name).unwrap()["rank"].as_str().unwrap();
        let start =
            rank.strip_suffix('k').map_or(30, |kyu| 30 - kyu.parse::<usize>().unwrap().min(20));
        start + games_of(name).iter().filter(|(_, won)| *won).count()
    };
    let sos = |name: &str| games_of(name).iter().map(|(other, _)| mms(other)).sum::<usize>();
    let scores = |name: &str| {
        [mms(name), sos(name), games_of(name).iter().map(|(other, _)| sos(other)).sum()]
    };
    let expected: Vec<_> =
        lines.iter().map(|line| scores(line["name"].as_str().unwrap())).collect();
    assert!(expected.len() == 60 && expected.is_sorted_by(|a, b| a >= b));
    assert!(
        lines
            .iter()
            .zip(&expected)
            .all(|(line, it)| line["scores"] == json!(it.map(|score| score as f64)))
    );
}

#[test]
fn only_organisers_run_a_tournament_and_a_player_enters_only_their_own_loss() {
    let club = Running::start("serve");
    let (mut sensei, mut ann, mut bo) =
        (club.teacher("Sensei"), club.member("Ann", "5k"), club.member("Bo", "9k"));
    let format = json!({ "name": "League", "system": "round_robin", "handicap_reduction": 1 });
    assert!(ann.lobby.ask(json!({ "type": "new_tournament", "format": format })).is_err());
    let id = sensei.lobby.new_tournament(format);
    assert!(club.lobby().ask(act(id, json!({ "act": "enter" }))).is_err());
    for member in [&mut ann, &mut bo] {
        member.lobby.ask(act(id, json!({ "act": "enter" }))).unwrap();
    }
    let only_for_organisers = [
        json!({ "act": "enter", "rank": "30k" }),
        json!({ "act": "withdraw", "name": "Bo" }),
        json!({ "act": "pair", "round": 1 }),
        json!({ "act": "start" }),
        json!({ "act": "finish", "finished": true }),
        json!({ "act": "delete" }),
    ];
    for request in only_for_organisers {
        assert!(ann.lobby.ask(act(id, request)).unwrap_err().contains("organiser"));
    }
    for request in [
        json!({ "act": "pair", "round": 1 }),
        json!({ "act": "unpair", "round": 1 }),
        json!({ "act": "pair", "round": 1 }),
    ] {
        sensei.lobby.ask(act(id, request)).unwrap();
    }
    let board = &bo.lobby.tournament(id, None)["boards"][0];
    assert_eq!((&board["your_colour"], &board["handicap"]), (&json!("black"), &json!(3)));
    let result =
        |result| act(id, json!({ "act": "result", "round": 1, "board": 1, "result": result }));
    assert!(bo.lobby.ask(result("black")).is_err() && ann.lobby.ask(result("jigo")).is_err());
    bo.lobby.ask(result("white")).unwrap();
    assert!(ann.lobby.ask(result("black")).is_err(), "a result is corrected only by an organiser");

    // A visitor comes late, and a member who is removed has withdrawn.
    assert!(sensei.lobby.ask(act(id, json!({ "act": "enter", "name": "Cy Dee" }))).is_err());
    sensei.lobby.ask(act(id, json!({ "act": "enter", "name": "Cy Dee", "rank": "1k" }))).unwrap();
    club.output("serve remove Bo");
    sensei.lobby.ask(act(id, json!({ "act": "pair", "round": 2 }))).unwrap();
    assert_eq!(names(&ann.lobby.tournament(id, None)["boards"][0]), ["Ann", "Cy Dee"]);
    assert!(
        sensei.lobby.ask(act(id, json!({ "act": "start" }))).is_err(),
        "a visitor has no board here"
    );
    assert!(club.output("serve log").contains("paired round 2"));
}

#[test]
fn a_game_in_the_club_calls_its_players_and_its_annulment_reopens_the_board() {
    let club = Running::start("serve");
    let (mut sensei, mut ann, bo) =
        (club.teacher("Sensei"), club.member("Ann", "5k"), club.member("Bo", "5k"));
    let id = sensei.lobby.new_tournament(json!({ "name": "Blitz", "system": "swiss" }));
    let mut elsewhere =
        Wire::open(club.address, json!({ "version": 1, "key": bo.key, "lessons": true }));
    elsewhere.until("learn", |_| true);
    let enter = |name| json!({ "act": "enter", "name": name });
    for request in
        [enter("ann"), enter("Bo"), json!({ "act": "pair", "round": 1 }), json!({ "act": "start" })]
    {
        sensei.lobby.ask(act(id, request)).unwrap();
    }
    let game = ann.lobby.until("started", |_| true).as_u64().unwrap();
    elsewhere.until("started", |called| *called == game);
    let mut watcher = club.lobby();
    let black = names(&watcher.tournament(id, None)["boards"][0])[0].clone();
    let mut board = club.sit(Some(if black == "Bo" { &bo.key } else { &ann.key }), game);
    assert!(board.command("hint").is_err());
    board.command("resign").unwrap();
    watcher.until("tournament_changed", |changed| *changed == id);
    assert_eq!(watcher.tournament(id, None)["boards"][0]["result"], "white_by_default");
    club.output(&format!("serve annul {game}"));
    assert_eq!(watcher.tournament(id, None)["boards"][0]["result"], Value::Null);
}

#[test]
fn the_rematch_of_a_game_on_a_real_board_has_no_clock_and_so_is_not_rated() {
    let club = Running::start("serve");
    let (ann, mut bo) = (club.member("Ann", "5k"), club.member("Bo", "5k"));
    let game = json!({ "type": "real_game", "black": "Ann", "white": "Bo", "result": "black" });
    bo.lobby.ask(game).unwrap();
    let mut boards = [&ann, &bo].map(|member| club.sit(Some(&member.key), 1));
    boards.iter_mut().for_each(|board| board.command("rematch").unwrap());
    let lobby = bo.lobby.until("lobby", |lobby| lobby["games"][0]["id"] == 2);
    assert_eq!(lobby["games"][0]["rated"], false);
}

#[test]
fn a_game_on_a_real_board_moves_the_ladder_until_it_is_annulled() {
    let mut club = Running::start("serve");
    let (mut ann, mut bo) = (club.member("Ann", "5k"), club.member("Bo", "5k"));
    let game = |white, result| json!({ "type": "real_game", "black": "Ann", "white": white, "result": result });
    assert!(
        ann.lobby.ask(game("Bo", "black")).is_err() && ann.lobby.ask(game("Bo", "jigo")).is_err()
    );
    assert!(
        ann.lobby.ask(game("Ann", "white")).is_err() && ann.lobby.ask(game("Cy", "white")).is_err()
    );
    bo.lobby.ask(game("Bo", "black")).unwrap();
    club.restart();
    let ladder = || {
        let lines = club.lobby().fetch(json!({ "type": "ladder" }), "ladder");
        [0, 1].map(|place| {
            format!("{} {} {}", lines[place]["name"], lines[place]["rating"], lines[place]["wins"])
        })
    };
    assert_eq!(ladder(), [r#""Ann" 2610 1"#, r#""Bo" 2490 0"#]);
    assert_eq!(club.lobby().fetch(json!({ "type": "games" }), "games")[0]["result"], "B+");
    club.output("serve annul 1");
    assert_eq!(ladder(), [r#""Ann" 2550 0"#, r#""Bo" 2550 0"#]);
}
