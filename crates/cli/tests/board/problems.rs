//! Practice by rating, other people's collections, and problems to list, print and export.

use std::fs;

use ponnuki_store::Store;
use serde_json::Value;

use crate::harness::Home;

/// White dies at B19. The last stone makes each problem another.
fn corner(last: &str, lines: &str) -> String {
    format!("(;SZ[19]AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][ec][eb][ea]{last}{lines})")
}

fn book(stones: &[&str]) -> String {
    stones.iter().map(|last| corner(last, "(;B[aa];W[ba])(;B[ba]C[+])")).collect()
}

fn listed(home: &Home, flags: &str) -> Vec<Value> {
    let lines = home.output(&format!("learn --list --json {flags}"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn rated_practice_follows_the_learner_and_remembers_their_rating() {
    let home = Home::new();
    let said = home.talk("learn", &format!("practise 1 {}close", "hint next ".repeat(4)));
    assert!(
        said.contains("Problems for you (about 25k)") && said.contains("Problem 4, 30k"),
        "{said}"
    );
    assert!(home.talk("learn", "practise").contains("Your rating is 30k, from 4 problems."));
    let said = home.talk("learn --kind life-and-death --rank 12k", &"next ".repeat(30));
    for words in ["Life and death, 12k. Problem 1, 12k", "Black to ", "White to "] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn a_corrected_file_replaces_its_collection_and_keeps_the_progress() {
    let home = Home::new();
    let progress = |stones: &[&str], moves| {
        home.write("book.sgf", book(stones));
        let said = home.talk("learn book.sgf", &format!("{moves}close"));
        said.lines().find_map(|line| Some(line.split_once(" book (")?.1.to_owned())).unwrap()
    };
    let (first, second, third) = ("[fa][fb][fc][fd]", "[ad][bd][cd][dd]", "[ga][gb][gc][gd]");
    assert_eq!(progress(&[first, second], "b19 "), "1 of 2)");
    assert_eq!(progress(&[third, second, first], ""), "1 of 3)");
    assert_eq!(progress(&[third, second], ""), "0 of 2)");
    assert_eq!(progress(&[second, first], ""), "1 of 2)");
    assert_eq!(progress(&[second, "[fa][fb][fc][fe]"], ""), "1 of 2)");

    // Another book with the same name takes nothing away.
    fs::create_dir(home.path("other")).unwrap();
    home.write("other/book.sgf", book(&["[ha][hb][hc][hd]"]));
    assert_eq!(listed(&home, "other/book.sgf")[0]["collection"], "book (2)");
    assert_eq!(listed(&home, "--collection book").len(), 2);

    assert_eq!(home.output("learn --remove book"), "book has been removed.\n");
    assert_eq!(home.run("learn --remove book", "").status.code(), Some(1));
    assert!(Store::open(&home.path("data")).unwrap().practice().unwrap().is_empty());
    assert!(listed(&home, "").iter().all(|it| it["collection"] != "book"));
}

#[test]
fn a_folder_is_added_and_what_is_left_out_is_named() {
    let home = Home::new();
    fs::create_dir(home.path("set")).unwrap();
    home.write("set/2.sgf", corner("DI[18 kyu]GE[Life and Death]", ";B[ba]"));
    home.write("set/10.sgf", book(&[""]));
    home.write("set/3.sgf", corner("", ";B[ba]WV[]"));
    let output = home.run("learn set missing.sgf", "");
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && complaints.contains("set/3.sgf: every line"),
        "{complaints}"
    );
    assert!(complaints.contains("missing.sgf"), "{complaints}");
    let expected = serde_json::json!([
        { "name": "2", "collection": "set", "rank": "18k", "kind": "life-and-death" },
        { "name": "10", "collection": "set", "rank": null, "kind": null },
    ]);
    assert_eq!(Value::from(listed(&home, "--collection set")), expected);
}

#[test]
fn a_problem_on_a_large_board_is_cropped_and_the_solver_judges_one_with_no_solution() {
    let home = Home::new();
    home.write("open.sgf", corner("", ""));
    assert!(home.talk("learn open.sgf", "").contains("\n   A B C D E F G\n19 . . . O X . .\n"));
    let board = home.board("learn open.sgf");
    board.sees("the solver judges").types("a19").sees("doesn't work");
    board.has('2', "B19").keys("R").click("B19", 0).sees("Right.");
}

#[test]
fn problems_are_chosen_for_a_sheet_and_for_an_export() {
    let home = Home::new();
    home.output(
        "learn --sheet class.pdf --export class.sgf --kind life-and-death --rank 15k-10k --count 7",
    );
    let pdf = String::from_utf8_lossy(&fs::read(home.path("class.pdf")).unwrap()).into_owned();
    let pages: Vec<_> = pdf.split("endstream").collect();
    let tasks = |page: &str| page.matches("Black to ").count();
    assert_eq!(pages.iter().map(|page| tasks(page)).collect::<Vec<_>>(), [6, 1, 0, 0]);
    assert!(pages[2].contains("Answers: Life and death, 15k to 10k") && pages[2].contains("(7. "));

    let (copies, own) =
        (listed(&home, "class.sgf"), listed(&home, "--kind life-and-death --rank 15k-10k"));
    assert_eq!(copies.len(), 7);
    for copy in &copies {
        let is_original = |it: &&Value| {
            it["collection"] != "class"
                && ["name", "rank", "kind"].iter().all(|key| it[key] == copy[key])
        };
        assert_eq!(own.iter().filter(is_original).count(), 1, "{copy}");
    }
    assert_eq!(home.run("learn --sheet none.pdf --rank 9p", "").status.code(), Some(1));
    assert_eq!(home.run("learn --list --kind joseki", "").status.code(), Some(2));
}
