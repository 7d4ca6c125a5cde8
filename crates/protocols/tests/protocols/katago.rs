//! Standing in for KataGo. `suites/katago-protocols` compares with the real one; this needs none.

use std::fs;
use std::path::Path;

use ponnuki_engine::{Limits, Net, Precision};
use ponnuki_protocols::{Configuration, Settings};
use ponnuki_rules::{Ko, Rules};
use serde_json::{Value, json};

use crate::gtp::FINISHED;
use crate::pipe::Pipe;

/// The settings of the first file, which may include the others, and the warnings.
fn read(files: &[(&str, &str)], overrides: &str) -> Result<(Settings, Vec<String>), String> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut configuration = Configuration::default();
    configuration.read(&folder.path().join(files[0].0)).map_err(|error| error.to_string())?;
    configuration.override_with(overrides).map_err(|error| error.to_string())?;
    Ok(configuration.settings())
}

fn configured(text: &str) -> Settings {
    let (settings, warnings) = read(&[("a.cfg", text)], "").unwrap();
    assert_eq!(warnings, [""; 0]);
    settings
}

fn gtp(configuration: &str) -> Pipe {
    Pipe::gtp_with(|options| options.settings = configured(configuration))
}

fn human_net() -> Net {
    Net::load(Path::new("../neural/tests/nets/15-human.bin.gz"), Precision::Fast).unwrap()
}

fn number_after(text: &str, key: &str) -> f32 {
    text.split_whitespace().skip_while(|&word| word != key).nth(1).unwrap().parse().unwrap()
}

/// The first reply to a query on an empty 5×5 board, with these fields changed.
fn ask(engine: &mut Pipe, changes: Value) -> Value {
    let mut query =
        json!({ "id": "q", "rules": "chinese", "boardXSize": 5, "boardYSize": 5, "moves": [] });
    query.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    engine.send(query);
    engine.json()
}

fn analysis(configuration: &str) -> Pipe {
    Pipe::analysis_with(|options| options.settings = configured(configuration))
}

#[test]
fn a_configuration_is_read_with_its_includes_and_overrides() {
    let files = [
        ("a.cfg", "\u{feff}maxVisits = 1\r\n@include = 'sub/b.cfg' # why\r\nmaxTime = 3 # s\r\n"),
        (
            "sub/b.cfg",
            "@include \"c#.cfg\"\r# Old Macs\rponderingEnabled=TRUE\n# rules = aga\nlogDir = x",
        ),
        ("sub/c#.cfg", "maxVisits = 7\nmaxTime = 9\nrules = \"{\\\"ko\\\":\\\"SIMPLE\\\"}\""),
    ];
    let (settings, warnings) = read(&files, "maxTime=").unwrap();
    assert_eq!((settings.limits, settings.ponders), (Limits::visits(7), true));
    assert_eq!((settings.rules.ko, settings.rules.suicide), (Ko::Simple, true));
    assert_eq!(warnings, [""; 0]);
}

#[test]
fn rules_are_configured_by_name_or_axis_by_axis() {
    let japanese = "koRule=SIMPLE\nscoringRule=TERRITORY\nmultiStoneSuicideLegal=false";
    let cases = [
        (japanese, "", "japanese"),
        (japanese, "rules=aga", "aga"),
        ("rules = aga", &japanese.replace('\n', ","), "japanese"),
        ("rules = chinese", "koRule=POSITIONAL", "chinese-ogs"),
        ("rules = stone-scoring\ntaxRule = NONE\nwhiteBonusPerHandicapStone = 1", "", "chinese"),
    ];
    for (file, overrides, name) in cases {
        let (settings, _) = read(&[("a.cfg", file)], overrides).unwrap();
        assert_eq!(settings.rules, name.parse::<Rules>().unwrap(), "{file} with {overrides}");
    }
}

#[test]
fn a_configuration_names_its_faults_and_what_is_not_heeded() {
    let fault = |text| read(&[("a.cfg", text)], "").unwrap_err();
    assert!(fault("\nkoRule = NONE").contains("line 2: ko is one of"));
    assert!(fault("maxPlayouts = lots").contains("line 1: maxPlayouts must be"));
    assert!(fault("@include a.cfg").contains("includes itself"));

    let text = "@include gone.cfg\nmaxVisits 5\ncpuctExploration = 2\nconservativePass = true\n\
        lagBuffer = 5\nmaxVisist = 5\ncudaUseFP16 = true";
    let (_, warnings) = read(&[("a.cfg", text)], "").unwrap();
    assert!(warnings[0].contains("gone.cfg") && warnings[1].contains("line 2 is no setting"));
    assert!(warnings[2].ends_with("not heeded: cpuctExploration, lagBuffer, maxVisist"));
}

#[test]
fn the_handicap_is_what_the_moves_show() {
    let cases = [
        ("set_free_handicap B2 D4", 2),
        ("set_free_handicap B2 D4; play w B4; play b D2", 2),
        ("set_free_handicap B2 D4; play w B4; play w D2", 0),
        ("set_free_handicap B2 D4; play w B4; play w D2; undo", 2),
        ("play b B2; play b D4; play b C3; play w B4", 3),
        ("play b B2; play w pass; play b D4; play w pass; play b C3; play w B4", 3),
        ("play b B2; play w B4; play b D4; play b C3", 0),
        ("play b B2; play w pass", 0),
    ];
    let mut engine = Pipe::gtp();
    for (moves, stones) in cases {
        engine.ok(&format!("boardsize 5; kata-set-rules tromp-taylor; komi 0.5; {moves}"));
        let [without, with] = ["0", "N"].map(|bonus| {
            let score =
                engine.ok(&format!("kata-set-rule whiteHandicapBonus {bonus}; final_score"));
            score.replace("B+", "").replace("W+", "-").parse::<f32>().unwrap()
        });
        assert_eq!(without - with, stones as f32, "{moves}");
    }
}

#[test]
fn tromp_taylor_is_counted_as_katago_does() {
    let mut engine = gtp("rules = tromp-taylor");
    assert_eq!(engine.ok(&format!("{FINISHED}; final_status_list dead")), "A5");
    assert_eq!(engine.ok("play b pass; play w pass; final_status_list dead"), "");
    // Black has two eyes, and the stone inside one of them could never live.
    engine.ok("boardsize 5 2; set_position b A2 b B2 b C2 b D2 b E2 b B1 b E1 w C1");
    assert_eq!(engine.ok("play b pass; play w pass; final_status_list dead"), "C1");
    assert_eq!(engine.ok("final_score"), "B+9.5");
}

#[test]
fn a_history_may_break_the_rules() {
    let ko = "b A2, w C1, b B1, w C3, b B3, w D2, b E5, w B2, b C2, w B2";
    let suicide = "b A1, w A2, b E5, w B2, b E4, w C1, b B1";
    let (mut engine, mut json) = (gtp("rules = japanese"), Pipe::analysis());
    for moves in [ko, suicide] {
        engine.ok(&format!("boardsize 5; play {}", moves.replace(", ", "; play ")));
        let moves: Vec<Vec<&str>> = moves.split(", ").map(|it| it.split(' ').collect()).collect();
        let reply = ask(&mut json, json!({ "moves": moves, "maxVisits": 2 }));
        assert_eq!(reply["rootInfo"]["visits"], 2, "{reply}");
    }
    // A lone stone's suicide changes nothing, and nobody takes it for a move.
    engine.ok("boardsize 5; play w A2; play w B1");
    assert_eq!(engine.ask("play b A1"), "? illegal move");
}

#[test]
fn figures_are_for_the_side_that_the_settings_name() {
    // Black is far ahead, and White is to move.
    let cases = [("", -1.0), ("BLACK", 1.0), ("WHITE", -1.0), ("SIDETOMOVE", -1.0)];
    for (side, sign) in cases {
        let configuration = format!("maxVisits = 4\nreportAnalysisWinratesAs = {side}");
        let mut engine = gtp(&configuration);
        engine.ok("boardsize 5; komi 0; set_free_handicap B2 C3 D4");
        let line = engine.ok("kata-search_analyze w rootInfo true ownership true");
        for key in ["scoreLead", "utility", "ownership"] {
            assert!(sign * number_after(&line, key) > 0.0, "{side} {key}");
        }
        let line = engine.ok("lz-genmove_analyze w");
        assert!(sign * (number_after(&line, "winrate") - 5000.0) > 0.0, "{side}");

        let stones = json!([["B", "B2"], ["B", "C3"], ["B", "D4"]]);
        let reply =
            ask(&mut analysis(&configuration), json!({ "initialStones": stones, "komi": 0 }));
        assert!(f64::from(sign) * reply["rootInfo"]["scoreLead"].as_f64().unwrap() > 0.0, "{side}");
    }
}

#[test]
fn a_move_is_chosen_with_the_advantage_and_the_playouts_that_are_set() {
    let mut engine = Pipe::gtp_on(Some(human_net()), None, |options| {
        options.settings = configured("maxVisits = 50\nmaxPlayouts = 3\nnnRandomize = false");
    });
    let [even, stronger, again] = [0, 2, 0].map(|advantage| {
        engine.ok(&format!("boardsize 7; kata-set-param playoutDoublingAdvantage {advantage}"));
        let line = engine.ok("kata-genmove_analyze b rootInfo true");
        assert!(line.contains("rootInfo visits 3 "), "{line}");
        number_after(&line, "rawStScoreError")
    });
    assert!(even == again && even != stronger);
}

#[test]
fn a_parameter_is_heeded_or_refused() {
    let mut engine = Pipe::gtp();
    engine.ok("kata-set-param numSearchThreads 8; kata-set-params {\"maxVisits\":3,\"maxTime\":2}");
    let before = engine.ok("kata-get-params");
    let refused = [
        "kata-set-param cpuctExploration 2",
        "kata-set-param humanSLProfile rank_5k",
        "kata-set-param defaultBoardSize 9",
        "kata-set-params {\"maxVisits\":9,\"dance\":1}",
        "kata-set-rules {\"komi\":5}",
    ];
    for command in refused {
        assert!(engine.ask(command).starts_with('?'), "{command}");
    }
    assert_eq!(engine.ok("kata-get-param maxVisits"), "3");
    for name in engine.ok("kata-list-params").split(' ') {
        assert!(before.contains(name));
        engine.ok(&format!("kata-get-param {name}"));
    }
    assert_eq!(engine.ok("kata-get-params"), before);
}

#[test]
fn the_human_net_plays_its_share_of_the_moves() {
    for (share, is_drawn) in [(0, false), (1, true)] {
        let mut engine = Pipe::gtp_on(None, Some(human_net()), |options| {
            let text =
                format!("maxVisits = 4\nhumanSLProfile = rank_5k\nhumanSLChosenMoveProp = {share}");
            (options.settings, options.seed) = (configured(&text), Some(1));
        });
        engine.ok("boardsize 9");
        // This net's weights are random, so it plays on the edge, as no search does.
        let moves = [(); 12].map(|()| engine.ok("kata-search b"));
        assert_eq!(moves.iter().any(|vertex| vertex.contains(['A', 'J', '1', '9'])), is_drawn);
        assert_eq!(engine.ok("kata-search_analyze b allow b C3 1").lines().last(), Some("play C3"));
    }
}

#[test]
fn a_cancellable_search_gives_way_to_any_line() {
    let mut engine = Pipe::gtp_with(|options| options.settings.limits = Limits::visits(u32::MAX));
    engine.ok("boardsize 13");
    assert_eq!(engine.ask("kata-search_cancellable b\n"), "= cancelled");
    assert!(engine.ask("kata-search_analyze_cancellable b\n").ends_with("\nplay cancelled"));
    assert_ne!(engine.ok("kata-set-param maxVisits 2; kata-search_cancellable b"), "cancelled");
}

#[test]
fn a_query_with_a_time_alone_has_no_limit_of_visits() {
    let mut engine = Pipe::analysis();
    assert_eq!(ask(&mut engine, json!({}))["rootInfo"]["visits"], 500);
    let timed = json!({ "overrideSettings": { "maxTime": 1000 }, "reportDuringSearchEvery": 0.05 });
    let mut reply = ask(&mut engine, timed);
    while reply["rootInfo"]["visits"].as_u64() <= Some(500) {
        assert_eq!(reply["isDuringSearch"], true);
        reply = engine.json();
    }
    engine.send(json!({ "id": "stop", "action": "terminate_all" }));
}

#[test]
fn a_first_report_comes_once_unless_more_are_asked_for() {
    let mut engine = Pipe::analysis();
    let asked = json!({ "maxVisits": 100_000_000, "firstReportDuringSearchAfter": 0.01 });
    assert_eq!(ask(&mut engine, asked)["isDuringSearch"], true);
    assert_eq!(ask(&mut engine, json!({ "id": "quick", "maxVisits": 300 }))["id"], "quick");
    engine.send(json!({ "id": "stop", "action": "terminate_all" }));
    assert_eq!(engine.finish().len(), 2);
}

#[test]
fn a_query_is_warned_of_what_would_change_its_answer() {
    let mirrored: Vec<_> = ["A1", "E5", "A2", "E4", "B1", "D5", "B2", "D4"]
        .iter()
        .zip(["B", "W"].iter().cycle())
        .map(|(vertex, colour)| [colour, vertex])
        .collect();
    let cases = [
        (json!({ "overrideSettings": { "cpuctExploration": 3 } }), Some("overrideSettings")),
        (
            json!({ "overrideSettings": { "antiMirror": true }, "moves": mirrored }),
            Some("overrideSettings"),
        ),
        (json!({ "rootPolicyTemperature": 2 }), Some("rootPolicyTemperature")),
        (
            json!({ "rootPolicyTemperature": 1, "overrideSettings": { "numSearchThreads": 9 } }),
            None,
        ),
    ];
    for (changes, field) in cases {
        let reply = ask(&mut analysis("maxVisits = 1"), changes);
        assert_eq!(reply["field"].as_str().filter(|_| reply["warning"].is_string()), field);
    }
}

#[test]
fn a_reply_has_the_komi_the_deviations_and_the_hashes_of_its_position() {
    let mut engine = analysis("maxVisits = 1\nnnRandomize = false");
    let mut root = |changes| ask(&mut engine, changes)["rootInfo"].clone();
    let stated = root(json!({ "rules": { "ko": "SIMPLE" }, "komi": 20 }));
    assert_eq!(root(json!({ "rules": { "ko": "SIMPLE", "komi": 20 } })), stated);
    assert_eq!(root(json!({ "rules": "koSIMPLEkomi3", "komi": 20 })), stated);
    assert_ne!(root(json!({ "rules": { "ko": "SIMPLE" } })), stated);
    let [first, twin, other] = ["A2", "D5", "B2"].map(|at| root(json!({ "moves": [["B", at]] })));
    assert!(first["thisHash"] != twin["thisHash"] && first["symHash"] == twin["symHash"]);
    assert_ne!(first["symHash"], other["symHash"]);

    let asked = json!({ "maxVisits": 60, "includeOwnershipStdev": true, "includeMovesOwnershipStdev": true });
    let reply = ask(&mut engine, asked);
    for holder in [&reply, &reply["moveInfos"][0]] {
        let deviations: Vec<f32> =
            serde_json::from_value(holder["ownershipStdev"].clone()).unwrap();
        assert!(deviations.len() == 25 && deviations.iter().all(|it| (0.0..=1.0).contains(it)));
        assert!(deviations.iter().any(|&it| it > 0.01) && holder.get("ownership").is_none());
    }
}
