//! The JSON protocol, as KaTrain and Ogatak speak it.

use std::path::Path;

use ponnuki_engine::{Net, Precision};
use serde_json::{Value, json};

use crate::pipe::Pipe;

/// A query on 9×9 after Black's E5, with these fields changed.
fn query(id: &str, changes: Value) -> Value {
    let mut query = json!({
        "id": id, "rules": "chinese", "komi": 7.5, "boardXSize": 9, "boardYSize": 9,
        "moves": [["B", "E5"]], "maxVisits": 10,
    });
    query.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    query
}

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn katrain_gets_every_field_that_it_reads() {
    let mut engine = Pipe::analysis();
    for rules in ["japanese", "korean", "aga", "tromp-taylor", "new zealand", "stone_scoring"] {
        engine.send(query(
            rules,
            json!({
                "rules": rules, "initialStones": [["B", "C3"], ["B", "G7"]], "initialPlayer": "B",
                "analyzeTurns": [1], "priority": 1000, "komi": 0.5,
                "includePolicy": true, "includeOwnership": true, "includeMovesOwnership": true,
                "avoidMoves": [{ "player": "W", "moves": ["C7", "G3"], "untilDepth": 1 }],
                "overrideSettings": {
                    "reportAnalysisWinratesAs": "BLACK", "wideRootNoise": 0.04, "maxTime": 8.0,
                    "playoutDoublingAdvantage": 1, "playoutDoublingAdvantagePla": "WHITE",
                    "antiMirror": true,
                },
            }),
        ));
        let reply = engine.json();
        assert_eq!((&reply["id"], &reply["isDuringSearch"]), (&json!(rules), &json!(false)));
        assert!(reply.get("warning").is_none());
        // White is to move, but the figures are Black's, who is far ahead.
        let (root, best) = (&reply["rootInfo"], &reply["moveInfos"][0]);
        assert!(root["winrate"].as_f64() > Some(0.8) && best["scoreLead"].as_f64() > Some(5.0));
        assert!(reply["ownership"][40].as_f64() > Some(0.5));
        assert_eq!((length(&reply["policy"]), &reply["policy"][40]), (82, &json!(-1.0)));
        assert_eq!((&best["order"], &best["pv"][0]), (&json!(0), &best["move"]));
        assert_eq!(length(&best["ownership"]), 81);
        assert!(best["move"] != "C7" && best["move"] != "G3");
    }
}

#[test]
fn katrain_ponders_while_it_asks_and_then_terminates() {
    let mut engine = Pipe::analysis();
    let pondering = json!({ "maxVisits": 10_000_000, "reportDuringSearchEvery": 0.02 });
    engine.send(query("ponder", pondering.clone()));
    engine.send(query("behind", pondering));
    assert_eq!(engine.json()["isDuringSearch"], true);
    engine.send(query("quick", json!({})));
    while engine.json()["id"] != "quick" {}

    for id in ["behind", "ponder"] {
        engine.send(json!({ "id": "stop", "action": "terminate", "terminateId": id }));
    }
    let replies = engine.finish().into_iter().map(|line| line.parse::<Value>().unwrap());
    let replies: Vec<Value> = replies.filter(|reply| reply["isDuringSearch"] != true).collect();
    let last_of = |id: &str| replies.iter().find(|reply| reply["id"] == id).unwrap();
    assert_eq!((replies.len(), &last_of("stop")["action"]), (4, &json!("terminate")));
    assert_eq!(last_of("behind")["noResults"], true);
    assert!(length(&last_of("ponder")["moveInfos"]) > 0);
}

#[test]
fn turns_are_searched_by_priority() {
    let mut engine = Pipe::analysis();
    let moves = json!([["B", "E5"], ["W", "(2,5)"], ["B", "pass"]]);
    let turns =
        json!({ "moves": moves, "analyzeTurns": [0, 1, 2, 3], "priorities": [0, 9, -5, 3] });
    engine.send(query("game", turns));
    let order = [(); 4].map(|()| engine.json()["turnNumber"].as_u64().unwrap());
    assert_eq!(order, [1, 3, 0, 2]);
}

#[test]
fn the_human_policy_comes_from_the_human_net() {
    let asked =
        json!({ "includePolicy": true, "overrideSettings": { "humanSLProfile": "rank_5k" } });
    let mut engine = Pipe::analysis();
    engine.send(query("none", asked.clone()));
    assert!(engine.json()["warning"].is_string());
    assert!(engine.json().get("humanPolicy").is_none());

    let path = Path::new("../neural/tests/nets/15-human.bin.gz");
    let net = Net::load(path, Precision::Fast).unwrap();
    let mut engine = Pipe::analysis_with(|options| options.human_net = Some(net));
    engine.send(query("human", asked));
    let reply = engine.json();
    assert_eq!(length(&reply["humanPolicy"]), 82);
    assert_ne!(reply["humanPolicy"], reply["policy"]);
}

#[test]
fn ogatak_asks_the_version_and_quits_without_waiting() {
    let mut engine = Pipe::analysis_with(|options| options.quits_without_waiting = true);
    engine.send(json!({ "id": "v", "action": "query_version" }));
    assert_eq!(engine.json()["version"].as_str().unwrap().split('.').count(), 3);
    engine.send(query("endless", json!({ "maxVisits": 1_000_000_000 })));
    // At most the one result, if its search had begun.
    assert!(engine.finish().len() <= 1);
}

#[test]
fn a_malformed_query_gets_its_own_error_and_the_others_go_on() {
    let mut engine = Pipe::analysis();
    let faults = [
        ("moves", json!([["B", "E5"], ["W", "E5"]])),
        ("moves", json!([["B", "Z99"]])),
        ("moves", json!("E5")),
        ("moves", Value::Null),
        ("initialStones", json!([["G", "A1"]])),
        ("boardXSize", json!(26)),
        ("boardYSize", json!(-9)),
        ("komi", json!(1e30)),
        ("rules", json!("cricket")),
        ("maxVisits", json!(0)),
        ("analyzeTurns", json!([2])),
        ("avoidMoves", json!([{ "player": "B" }])),
        ("overrideSettings", json!({ "maxTime": "soon" })),
        ("reportDuringSearchEvery", json!(-1)),
        ("action", json!("dance")),
    ];
    for (field, value) in &faults {
        engine.send(query("good", json!({})));
        engine.send(query(field, json!({ *field: value })));
    }
    let lines = ["{", "[1]", "{\"id\":7}", &"[".repeat(100_000), &"9".repeat(2 << 20)];
    lines.iter().for_each(|line| engine.send(line));
    engine.send_bytes(b"\xff\xfe\r\n\r\n");
    engine.send(query("good", json!({})));

    let replies = engine.finish().into_iter().map(|line| line.parse::<Value>().unwrap());
    let (good, bad): (Vec<_>, Vec<_>) = replies.partition(|reply| reply["id"] == "good");
    assert!(good.len() == faults.len() + 1 && good.iter().all(|it| it["rootInfo"]["visits"] == 10));
    assert!(bad.len() == faults.len() + 6 && bad.iter().all(|reply| reply["error"].is_string()));
    for (reply, (field, _)) in bad.iter().zip(&faults) {
        assert_eq!((&reply["id"], &reply["field"]), (&json!(field), &json!(field)));
    }
    assert!(bad[0]["error"].as_str().unwrap().contains("Illegal move"));
}
