use ponnuki_records::Warning;
use ponnuki_rules::Colour::{Black, White};
use ponnuki_rules::{IllegalMove, Position, Rules};

use crate::{record, warnings};

fn end(file: &str) -> Position {
    let game = record(file);
    game.position(game.end())
}

#[test]
fn the_side_to_move_is_worked_out() {
    let at_root = [
        ("(;)", Black),
        ("(;HA[2]AB[dd][pp])", White),
        ("(;HA[2]AB[dd][pp]PL[B])", Black),
        ("(;HA[2];B[dd];B[pp];W[dp])", Black),
        ("(;AB[aa]AW[bb];;W[cc])", White),
    ];
    for (file, side) in at_root {
        let game = record(file);
        assert_eq!(game.position(game.root()).to_move(), side, "{file}");
    }
    assert_eq!(end("(;B[aa];C[then])").to_move(), White);
    assert_eq!(end("(;B[aa];AW[bb])").to_move(), White);
    assert_eq!(end("(;B[aa];PL[B])").to_move(), Black);
}

#[test]
fn only_real_handicap_stones_are_compensated() {
    let cases = [
        ("(;HA[2]AB[dd][pp];W[dp])", 2),
        ("(;HA[2];AB[dd][pp];W[dp])", 2),
        ("(;HA[3];B[dd];B[pp];B[pd];W[dp])", 3),
        ("(;AB[dd][pp];W[dp])", 2),
        ("(;HA[0]AB[dd][pp];W[dp])", 0),
        ("(;AB[dd][pp]AW[aa];W[dp])", 0),
        ("(;HA[4];B[dd];W[dp])", 0),
        ("(;HA[1]AB[dd];W[dp])", 0),
        ("(;HA[3];B[dd];W[];B[pp];W[tt];B[pd];W[dp])", 3),
        ("(;HA[2];W[];B[dd];W[];B[pp];W[dp])", 2),
        ("(;HA[3]AB[dd][pp];W[];B[pd];W[];B[dp];W[jj])", 3),
        ("(;HA[9];B[dd];W[];B[pp];W[];B[])", 2),
        ("(;B[dd];W[];B[pp];W[dp])", 0),
    ];
    for (file, stones) in cases {
        assert_eq!(end(file).setup().handicap, stones, "{file}");
    }
}

#[test]
fn katagos_rule_names_are_read_and_an_unknown_one_is_warned_of() {
    let object =
        r#"{"ko":"SIMPLE","scoring":"AREA","tax":"ALL","suicide":false,"friendlyPassOk":true}"#;
    let cases = [
        ("GOE", "ing"),
        ("Ing's SST", "ing"),
        ("ancient-area", "stone-scoring"),
        (object, "stone-scoring"),
        ("koSIMPLEscoreTERRITORYtaxALLsui0komi6.5", "ancient-territory"),
        ("New Zealand rules", "nz"),
    ];
    for (written, name) in cases {
        let file = format!("(;KM[0.5]RU[{written}])");
        assert_eq!(end(&file).rules(), name.parse().unwrap(), "{written}");
        assert_eq!(warnings(file), []);
    }
    assert_eq!(warnings("(;RU[Klingon])"), [Warning::UnknownRules("Klingon".into())]);
    assert_eq!(warnings("(;RU[])"), []);
}

#[test]
fn missing_rules_follow_the_komi() {
    assert_eq!(end("(;KM[6.5])").rules(), Rules::JAPANESE);
    assert_eq!(end("(;KM[7.5])").rules(), Rules::CHINESE);
    assert_eq!(end("(;KM[6.5]RU[AGA])").rules(), Rules::AGA);
    assert_eq!(end("(;)").komi().points(), 0.0);
}

#[test]
fn prisoners_outlast_set_up() {
    let position = end("(;SZ[3];B[ab];W[aa];B[ba];AW[cc]AE[ab];W[bc])");
    assert_eq!(*position.board(), ".X./.../.OO".parse().unwrap());
    assert_eq!((position.prisoners().black, position.turns().len()), (1, 1));
}

#[test]
fn nothing_is_captured_in_five_in_a_row() {
    let file = "(;GM[4]SZ[3];B[ab];W[aa];B[ba])";
    assert_eq!(*end(file).board(), "OX./X../...".parse().unwrap());
    assert!(record(file).to_sgf().contains("GM[4]"));
}

const KO: &str = "SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc]";

#[test]
fn ko_counts_only_the_moves_that_lead_to_the_node() {
    let game = record(format!("(;{KO}RU[AGA];B[cb](;W[ee];B[ae])(;C[at once]))"));
    let retake = game.size().parse_move("B4").unwrap();
    let at_once = game.subtree(game.root()).last().unwrap();
    assert_eq!(game.position(game.end()).check(retake), Ok(()));
    assert_eq!(game.position(at_once).check(retake), Err(IllegalMove::Ko));

    // The same boards arise in both variations, which is no repetition.
    assert_eq!(warnings("(;RU[AGA](;B[aa];W[bb];B[cc])(;B[aa];W[bb];B[cc]))"), []);
}

#[test]
fn faults_are_found_in_every_variation() {
    let reasons = |file: String| -> Vec<_> {
        let reason = |warning| match warning {
            Warning::IllegalMove { number, reason, .. } => (number, reason),
            other => panic!("{other}"),
        };
        warnings(file).into_iter().map(reason).collect()
    };
    assert_eq!(reasons(format!("(;{KO};B[cb](;W[ee])(;W[bb]))")), [(2, IllegalMove::Ko)]);
    assert_eq!(reasons("(;B[ab];W[aa];B[ba];W[aa])".into()), [(4, IllegalMove::Suicide)]);
    let after_passes = |rules| reasons(format!("(;{KO}RU[{rules}];B[cb];W[];B[];W[bb])"));
    assert_eq!(after_passes("AGA"), [(4, IllegalMove::Superko(0))]);
    assert_eq!(after_passes("Japanese"), []);
}

#[test]
fn a_record_may_go_round_a_cycle_that_its_rules_leave_to_the_referee() {
    let eternal_life = ";B[ac];W[dc];B[bc];W[cc]".repeat(5);
    let file = |rules| format!("(;SZ[4:3]RU[{rules}]AB[cb][db]AW[ab][bb][cc]{eternal_life})");
    for rules in ["Japanese", "Chinese", "Korean"] {
        assert_eq!(warnings(file(rules)), [], "{rules}");
    }
    assert_eq!(warnings(file("AGA")).len(), 17);
    assert_eq!(end(&file("AGA")).turns().len(), 20);
}
