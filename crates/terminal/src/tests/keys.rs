use ponnuki_table::{Command, Phase};
use ponnuki_wire::Input;

use super::fixture::Board;

#[test]
fn a_letter_is_a_cursor_key_a_command_or_a_column_by_what_follows_it() {
    let cases = [
        ("the cursor starts in the middle", "\r", "Black K10"),
        ("cursor keys", "hhk\r", "Black H11"),
        ("the cursor stops at the edge", "yyyyyyyyyyyy\r", "Black A19"),
        ("a point", "d4\r", "Black D4"),
        ("a cursor key as a column", "h12\r", "Black H12"),
        ("a command's key as a column", "P4\r", "Black P4"),
        ("that key alone", "P", "Black pass"),
        ("a cursor key before a point", "le3\r", "Black E3"),
        ("a word", "pass\r", "Black pass"),
        ("a word that starts with cursor keys", "d4\re5\rundo\r", "Black D4"),
        ("a correction", "d4\x085\r", "Black D5"),
        ("Escape drops the line", "d4\x1b", ""),
    ];
    for (name, keys, expected) in cases {
        assert_eq!(Board::new(r#""size": "19""#).keys(keys).last_move(), expected, "{name}");
    }
}

#[test]
fn every_letter_is_a_command_in_the_acornsoft_edition() {
    assert_eq!(Board::new(r#""edition": "acornsoft""#).keys("p").last_move(), "Black pass");
}

#[test]
fn resigning_by_key_asks_first_and_by_word_does_not() {
    let cases = [("R", false), ("Rx", false), ("Rn", false), ("Ry", true), (":resign\r", true)];
    for (keys, resigns) in cases {
        let phase = Board::new("").keys(keys).view().phase;
        assert_eq!(phase == Phase::Finished, resigns, "{keys}");
    }
}

#[test]
fn a_chat_line_is_never_read_as_a_command() {
    for text in ["pass", "d4", "R", "le3"] {
        let mut board = Board::new("");
        board.keys(&format!("\"{text}\r"));
        assert_eq!(board.sent, [Command::Say { text: text.to_owned() }.into()]);
    }
}

#[test]
fn a_digit_after_handicap_is_the_number_of_stones() {
    assert_eq!(Board::new("").keys("H3").sent, [Command::Handicap { stones: 3 }.into()]);
}

#[test]
fn a_move_names_the_position_and_the_side_that_it_was_made_for() {
    let mut board = Board::new("");
    let Some(Input::Game(pass)) = board.keys("d4\rP").sent.pop() else { panic!("nothing sent") };
    assert_eq!((pass.move_number, pass.side), (Some(1), Some(ponnuki_table::Side::White)));
}

#[test]
fn a_key_that_does_nothing_says_why() {
    let cases = [
        ("%", "That key does nothing here; ? lists the keys."),
        ("K\r", "The keyboard cursor is off; K switches it on."),
        ("L", "No move has been played."),
        ("W", "The game is not being counted."),
        ("d4\rd4\r", "There is already a stone there."),
    ];
    for (keys, expected) in cases {
        let mut board = Board::new("");
        board.keys(keys);
        assert_eq!((board.app.note.text.as_str(), board.app.beep_due), (expected, true));
    }
}
