//! Why a file can't be read is told in the reader's language, details and all.

use ponnuki_records::{Format, MAX_DEPTH, read};
use ponnuki_words::{Language, Message};

use crate::saves::XGO;
use crate::{record, warnings};

/// Words of a file are quoted, and formats keep their names. No other small letters should remain.
fn assert_translated(message: &Message) {
    let text = message.text(Language::nearest("ja").unwrap());
    let unquoted: String = text.split(['「', '」', '"']).step_by(2).collect();
    let names = ["csv", "xgo", "zip", "gzip", "x"];
    let is_english = |word: &&str| word.starts_with(char::is_lowercase) && !names.contains(word);
    assert_eq!(unquoted.split(|c: char| !c.is_ascii_alphabetic()).find(is_english), None, "{text}");
}

#[test]
fn no_detail_stays_in_english() {
    let csv = record("(;SZ[9]KM[7];B[aa];W[bb])").write(Format::Csv).unwrap();
    let csv_edits =
        [("B8", "Z8"), ("B8", "8"), ("White", ""), ("Row,", ""), ("komi", "tea"), ("size", "komi")];
    let xgo_edits =
        [("5 1", "5"), ("5 1", "5 7"), ("3 1\n", ""), ("@ O .\n", "@ O\n"), ("#\n2", "2")];
    let texts = (csv_edits.map(|(from, to)| csv.replace(from, to)).into_iter())
        .chain(xgo_edits.map(|(from, to)| XGO.replace(from, to)))
        .chain([";", "("].map(|it| format!("(;{}", it.repeat(MAX_DEPTH))));
    let others: [&[u8]; 5] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"\x1F\x8B", b"\x89PNG", b"PP0"];
    for file in texts.map(String::into_bytes).chain(others.map(Vec::from)) {
        assert_translated(&read(&file).unwrap_err().message());
    }
    let left_out = warnings("(;SZ[99])(;GM[3])(;SZ[9])");
    assert_eq!(left_out.len(), 2);
    left_out.iter().for_each(|warning| assert_translated(&warning.message()));
}
