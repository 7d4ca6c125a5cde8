use std::io::{Cursor, Write};

use ponnuki_library::{Filter, ImportTally, Importer};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const GAME: &str = "(;SZ[9]PB[Ann];B[ee];W[cc])";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn import(files: &[(&str, &[u8])]) -> (ImportTally, Vec<String>) {
    let mut importer = Importer::new(|games, _| Ok(games.len()));
    for (name, bytes) in files {
        importer.add_file(name, Cursor::new(bytes)).unwrap();
    }
    importer.flush().unwrap();
    let faults = importer.tally.faults.iter().map(ToString::to_string).collect();
    (importer.tally, faults)
}

#[test]
fn a_bad_file_or_game_is_named_and_the_rest_go_on() {
    let collection = format!("{GAME}(;SZ[9])(;GM[4];B[aa]){GAME}(;SZ[99];B[aa])");
    let archive = zipped(&[
        ("2024/a.sgf", GAME.as_bytes()),
        ("__MACOSX/2024/._a.sgf", b"\0\x05"),
        ("read\x1bme.txt", b"Dear friend"),
        ("./many.sgf", collection.as_bytes()),
    ]);
    let (tally, faults) = import(&[
        ("empty", b""),
        ("cut.zip", &archive[..60]),
        ("all", &archive),
        ("b", GAME.as_bytes()),
    ]);
    assert_eq!((tally.added, tally.left_out), (4, 6));
    let starts = [
        "empty: ",
        "cut.zip: the archive is damaged",
        "all/read",
        "all/./many.sgf: game 2: it has no stones",
        "all/./many.sgf: game 3: it is a game of five",
        "all/./many.sgf: game 5",
    ];
    for (fault, start) in faults.iter().zip(starts) {
        assert!(fault.starts_with(start) && !fault.contains('\x1b'), "{fault}");
    }
}

#[test]
fn a_line_that_no_game_could_have_is_refused() {
    let sgf = format!("(;SZ[25]{})", ";AB[aa:yy];AE[aa:yy]".repeat(10_000));
    let (_, faults) = import(&[("long", sgf.as_bytes())]);
    assert!(faults[0].contains("stones come and go"), "{faults:?}");
}

#[test]
fn a_batch_that_cannot_be_stored_ends_the_import() {
    let mut batches = 0;
    let mut importer = Importer::new(|games, _| {
        batches += 1;
        if batches == 1 { Ok(games.len() - 1) } else { Err(ponnuki_words::store::disk_full()) }
    });
    assert!(importer.add_file("many", Cursor::new(GAME.repeat(5000))).is_err());
    assert_eq!((importer.tally.added, importer.tally.known), (999, 1));
    assert_eq!(batches, 2);
}

#[test]
fn a_search_box_takes_words_and_conditions() {
    let filter = Filter::parse("Won  9×9 #Club size:9 date:2020/3.. is:mine result:").unwrap();
    assert_eq!(
        (filter.words, filter.tags),
        (vec!["won".to_owned(), "9x9".into()], vec!["club".to_owned()])
    );
    assert_eq!(filter.dates, Some(["2020-03".into(), String::new()]));
    assert!(filter.only_mine && filter.result.is_none() && filter.size == "9".parse().ok());
    for text in ["size:big", "date:soon", "result:x", "is:x", &"a ".repeat(21)] {
        assert!(Filter::parse(text).is_err(), "{text}");
    }
}
