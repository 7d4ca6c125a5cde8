//! Teaching boards, lessons and the problems that are set for a club.

use std::io::{Read, Write};
use std::net::TcpStream;

use ponnuki_room::File;
use serde_json::{Value, json};

use crate::running::Running;
use crate::wire::Wire;

/// In each, Black captures at A5.
const PROBLEMS: &str = "(;SZ[5]AB[ca][bb]AW[ba]PL[B];B[aa]C[Correct])(;SZ[5]AB[ca][bb][ee]AW[ba]PL[B];B[aa]C[Correct])";

fn class(mut request: Value) -> Value {
    request["type"] = "class".into();
    request
}

impl Running {
    fn at_board(&self, key: Option<&str>, id: &Value) -> Wire {
        Wire::open(self.address, json!({ "version": 1, "key": key, "teaching_board": id }))
    }

    fn at_lessons(&self, key: &str, assignment: Option<u32>) -> Wire {
        Wire::open(
            self.address,
            json!({ "version": 1, "key": key, "lessons": true, "assignment": assignment }),
        )
    }

    /// The status of the response, and its body.
    fn upload(&self, key: &str, request: &Value) -> (u16, String) {
        let (body, mut stream) = (request.to_string(), TcpStream::connect(self.address).unwrap());
        let head = format!(
            "POST /upload HTTP/1.1\r\nHost: {}\r\nAuthorization: Bearer {key}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
            self.address,
            body.len()
        );
        _ = stream.write_all((head + &body).as_bytes());
        let mut response = String::new();
        _ = stream.read_to_string(&mut response);
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
    }
}

impl Wire {
    fn edit(&mut self, x: u8, y: u8) -> Value {
        self.fetch(json!({ "edit": { "type": "play", "at": [x, y] } }), "study")
    }

    fn sees_last_move(&mut self, x: u8, y: u8) -> Value {
        self.until("study", |view| view["last_move"] == json!([x, y]))
    }

    fn teach(&mut self, command: Value) -> Result<(), String> {
        self.ask(json!({ "teach": command }))
    }
}

#[test]
fn pupils_follow_wander_come_back_and_take_the_stones_and_only_the_shared_board_is_stored() {
    let mut club = Running::start("serve");
    let (mut ann, bo, game) = club.pair(json!({ "size": "9" }));
    let (mut black, mut white) = (club.sit(Some(&ann.key), game), club.sit(Some(&bo.key), game));
    black.play(4, 4).unwrap();
    let teach = class(json!({ "act": "teach_game", "game": game }));
    assert!(ann.lobby.ask(teach.clone()).unwrap_err().contains("once it is over"));
    white.command("resign").unwrap();
    let id = ann.lobby.fetch(teach, "board_opened");

    let (mut teacher, mut pupil) =
        (club.at_board(Some(&ann.key), &id), club.at_board(Some(&bo.key), &id));
    let mut visitor = club.at_board(None, &id);
    teacher.until("class", |view| view["pupils"].as_array().unwrap().len() == 2);
    teacher.ask(json!({ "study": { "type": "forward", "moves": 1 } })).unwrap();
    pupil.sees_last_move(4, 4);
    assert!(pupil.ask(json!({ "study": { "type": "forward", "moves": 1 } })).is_err());
    teacher.edit(2, 2);
    pupil.sees_last_move(2, 2);

    assert_eq!(pupil.edit(0, 0)["move_number"], 3);
    teacher.until("class", |view| {
        view["pupils"].as_array().unwrap().contains(&json!(["Bo", "wandering"]))
    });
    teacher.edit(6, 6);
    assert_eq!(visitor.sees_last_move(6, 6)["move_number"], 3);
    assert_eq!(pupil.edit(1, 0)["move_number"], 4);
    assert_eq!(
        pupil.fetch(json!({ "teach": { "type": "follow" } }), "study")["last_move"],
        json!([6, 6])
    );

    let hand_over = |to: Value| json!({ "type": "hand_over", "to": to });
    assert!(
        pupil.teach(hand_over(json!("Bo"))).is_err()
            && teacher.teach(hand_over(json!("Cy"))).is_err()
    );
    teacher.teach(hand_over(json!("Bo"))).unwrap();
    pupil.edit(6, 2);
    teacher.sees_last_move(6, 2);
    teacher.teach(hand_over(Value::Null)).unwrap();
    pupil.edit(8, 8);
    teacher.teach(json!({ "type": "call_back" })).unwrap();
    pupil.sees_last_move(6, 2);

    // Only the teacher switches the engine on, and then those who follow see it.
    pupil.ask(json!({ "show_tree": false })).unwrap();
    assert_eq!(pupil.fetch(json!({ "analyse": true }), "class"), Value::Null);
    teacher.ask(json!({ "analyse": true })).unwrap();
    visitor.until("analysis", |view| view["visits"].as_u64() > Some(0));
    for barred in [
        json!({ "study": { "type": "close" } }),
        json!({ "ask": { "type": "library" } }),
        json!({ "game": { "type": "pass" } }),
    ] {
        assert!(teacher.ask(barred).is_err());
    }

    club.restart();
    let file = club
        .at_board(None, &id)
        .fetch(json!({ "ask": { "type": "export", "kind": "sgf" } }), "file");
    let sgf = serde_json::from_value::<File>(file).unwrap().bytes().unwrap();
    let sgf: String = String::from_utf8(sgf).unwrap().split_whitespace().collect();
    assert!(sgf.ends_with(";B[ee];W[cc];B[gg];W[gc])"), "{sgf}");
    let delete = class(json!({ "act": "delete_board", "id": id }));
    assert!(club.lobby_of(&bo.key).ask(delete.clone()).is_err());
    club.lobby_of(&ann.key).ask(delete).unwrap();
    assert_eq!(club.at_board(None, &id).closing().0, 4003);
}

#[test]
fn a_private_clubs_board_is_for_its_members_and_they_can_be_muted_and_put_out() {
    let club = Running::start("serve --invite-only");
    let (mut sensei, other) = (club.teacher("Sensei"), club.teacher("Ann"));
    let id =
        sensei.lobby.fetch(class(json!({ "act": "teach_empty", "size": "9" })), "board_opened");
    assert_eq!(club.at_board(None, &id).closing().0, 4003);
    assert!(club.lobby().ask(class(json!({ "act": "boards" }))).is_err());
    let mut sockets = [club.at_board(Some(&other.key), &id), club.at_lessons(&other.key, None)];
    sockets.iter_mut().for_each(|socket| _ = socket.next().unwrap());
    club.output("serve mute Ann");
    let comment = json!({ "edit": { "type": "comment", "node": 0, "text": "Boo" } });
    assert!(sockets[0].ask(comment).unwrap_err().contains("muted"));
    club.output("serve remove Ann");
    assert_eq!(sockets.map(|mut socket| socket.closing().0), [4003; 2]);
}

#[test]
fn a_file_is_uploaded_within_limits_and_a_board_stops_growing() {
    let club = Running::start("serve");
    let mut ann = club.member("Ann", "5k");
    let request = |text: &str| {
        class(json!({ "act": "teach_file", "file": File::new("Lecture.sgf", text.as_bytes()) }))
    };
    let long = format!("(;SZ[9]{})", format!(";C[{}]", "x".repeat(990)).repeat(1000));
    assert_eq!(club.upload("no key", &request("(;)")).0, 403);
    assert_eq!(club.upload(&ann.key, &request(&(long.clone() + &long[..61_000]))).0, 413);
    assert!(club.upload(&ann.key, &request("not a record")).1.contains("refused"));
    assert!(club.upload(&ann.key, &request(&long)).1.ends_with(r#"{"type":"done"}]"#));
    let listed = &ann.lobby.fetch(class(json!({ "act": "boards" })), "teaching_boards")[0];
    assert_eq!(listed["title"], "Lecture");

    let mut board = club.at_board(Some(&ann.key), &listed["id"]);
    let comment =
        |node| json!({ "edit": { "type": "comment", "node": node, "text": "y".repeat(50_000) } });
    let (node, refusal) =
        (1..40).find_map(|node| Some((node, board.ask(comment(node)).err()?))).unwrap();
    assert!(node > 15 && refusal.contains("at most 2 MB"), "{node}: {refusal}");
    board.ask(json!({ "edit": { "type": "undo" } })).unwrap();

    let empty = class(json!({ "act": "teach_empty", "size": "9" }));
    assert_eq!((0..12).filter(|_| ann.lobby.ask(empty.clone()).is_ok()).count(), 9);
}

#[test]
fn each_members_progress_is_kept_and_the_teacher_sees_how_the_class_did() {
    let mut club = Running::start("serve");
    let (mut sensei, mut ann, bo) =
        (club.teacher("Sensei"), club.member("Ann", "25k"), club.member("Bo", "25k"));
    club.member("Al", "25k");
    let own = class(
        json!({ "act": "assign_file", "title": "Atari", "file": File::new("a.sgf", PROBLEMS.as_bytes()) }),
    );
    let built_in =
        class(json!({ "act": "assign", "title": "Week 2", "set": 1, "first": 2, "count": 3 }));
    assert!(ann.lobby.ask(own.clone()).is_err());
    sensei.lobby.ask(own.clone()).unwrap();
    assert!(sensei.lobby.ask(own).unwrap_err().contains("title"));
    sensei.lobby.ask(built_in).unwrap();

    let select = |x, y| json!({ "learn": { "type": "select", "at": [x, y] } });
    let act = |action| json!({ "learn": { "type": "act", "action": action } });
    let mut anns = club.at_lessons(&ann.key, Some(1));
    assert_eq!(anns.next().unwrap()["body"]["title"], "Atari");
    for input in [select(0, 0), act("continue"), act("hint")] {
        anns.ask(input).unwrap();
    }
    let mut bos = club.at_lessons(&bo.key, Some(2));
    bos.ask(act("hint")).unwrap();
    assert!(bos.ask(act("leave")).is_ok() && bos.ask(act("leave")).is_err());
    assert!(bos.ask(json!({ "learn": { "type": "import", "file": File::new("a.sgf", PROBLEMS.as_bytes()) } })).is_err());

    club.restart();
    let results = |id| class(json!({ "act": "results", "id": id }));
    assert!(club.lobby_of(&ann.key).ask(results(1)).is_err());
    let mut desk = club.lobby_of(&sensei.key);
    let untried = ["untried"; 2];
    let expected = json!([["Ann", ["solved", "missed"]], ["Al", untried], ["Bo", untried]]);
    assert_eq!(desk.fetch(results(1), "class_results")["pupils"], expected);
    assert_eq!(
        desk.fetch(results(2), "class_results")["pupils"][0],
        json!(["Bo", ["missed", "untried", "untried"]])
    );
    let note = |key| {
        let entries = club.at_lessons(key, None).until("learn", |_| true)["entries"].clone();
        entries.as_array().unwrap().iter().find(|it| it["label"] == "Atari").unwrap()["note"]
            .clone()
    };
    assert_eq!([note(&ann.key), note(&bo.key)], ["1 of 2", "0 of 2"]);
    desk.ask(class(json!({ "act": "unassign", "id": 1 }))).unwrap();
    assert_eq!(club.at_lessons(&ann.key, Some(1)).closing().0, 4003);
}

#[test]
fn each_member_has_a_rating_of_their_own_and_can_print_a_sheet() {
    let mut club = Running::start("serve");
    let (ann, bo) = (club.member("Ann", "25k"), club.member("Bo", "25k"));
    let learn = |command| json!({ "learn": command });
    let act = |action| learn(json!({ "type": "act", "action": action }));
    let mut anns = club.at_lessons(&ann.key, None);
    for input in [act("practise"), learn(json!({ "type": "choose", "number": 1 })), act("hint")] {
        anns.ask(input).unwrap();
    }
    club.restart();
    let rating = |key| {
        let mut lessons = club.at_lessons(key, None);
        lessons.next().unwrap();
        let view = lessons.fetch(act("practise"), "learn");
        let sheet =
            |count| learn(json!({ "type": "sheet", "number": 1, "first": 1, "count": count }));
        assert_eq!(lessons.fetch(sheet(6), "file")["name"], "problems.pdf");
        assert!(lessons.ask(sheet(61)).unwrap_err().contains("from 1 to 60"));
        view["entries"][0]["note"].clone()
    };
    assert_eq!([rating(&ann.key), rating(&bo.key)], ["about 30k", "about 25k"]);
}

#[test]
fn a_short_review_is_not_kept_waiting_by_a_long_analysis_and_its_mistakes_become_problems() {
    let club = Running::start("serve");
    let (mut ann, bo, game) = club.pair(json!({ "size": "7" }));
    let (mut black, mut white) = (club.sit(Some(&ann.key), game), club.sit(Some(&bo.key), game));
    for (own, x) in [[3, 3], [2, 4], [4, 2]].into_iter().zip([0, 6, 1]) {
        black.play(own[0], own[1]).unwrap();
        white.play(x, 0).unwrap();
    }
    white.command("resign").unwrap();
    let id = ann.lobby.fetch(class(json!({ "act": "teach_empty", "size": "19" })), "board_opened");
    let mut teacher = club.at_board(Some(&ann.key), &id);
    teacher.ask(json!({ "analyse": true })).unwrap();
    teacher.until("analysis", |_| true);

    white.command("review").unwrap();
    white.until("learn", |view| view["progress"].is_null());
    // The analysis was still going on, since it has more to tell after all that it had sent by now.
    teacher.ask(json!({ "show_tree": false })).unwrap();
    teacher.until("analysis", |_| true);
    let has_mistakes = |key| {
        let view = club.at_lessons(key, None).until("learn", |_| true);
        view["entries"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["label"].as_str().unwrap().contains("mistakes"))
    };
    assert_eq!([has_mistakes(&bo.key), has_mistakes(&ann.key)], [true, false]);
}
