use std::{fs, thread};

use ponnuki_store::RankFile;
use ponnuki_table::Strength;
use tempfile::TempDir;

fn holding(bytes: &[u8]) -> (TempDir, RankFile) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(".go_strength");
    fs::write(&path, bytes).unwrap();
    (folder, RankFile::at(&path))
}

#[test]
fn x7_the_file_reads_however_it_was_saved() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let texts = [
        "25 -2\n",
        "\u{feff}25 -2\r\n\x1a",
        "\r\r 25\t-2",
        "25\n-2\n",
        "sep=;\r\n;\r\n\"25\";\"-2\";;\r\n",
        "My rank in 2024\nRank,Run\n25.00,'-2\n,\n",
        "RUN,RANK\n-2,25\n",
        "25\u{a0}\u{2212}2 # 5 kyu",
    ];
    let saved = texts.map(|text| text.as_bytes().to_vec()).into_iter();
    for bytes in saved.chain([utf16("\u{feff}25 -2\r\n"), utf16("25 -2\r\n")]) {
        let strength = holding(&bytes).1.read().unwrap().unwrap();
        assert_eq!(strength.to_string(), "5k, 2 losses in a row", "{bytes:?}");
    }
    assert_eq!(holding(b" \n").1.read().unwrap(), None);
}

#[test]
fn a_file_that_makes_no_sense_is_explained_and_kept() {
    let endless = "25 -2".to_owned() + &" ".repeat(100_000);
    let cases = [
        ("25", "two whole numbers"),
        ("25 1\n26 0", "two whole numbers"),
        ("5k 0", "two whole numbers"),
        ("25.5 0", "two whole numbers"),
        ("48 0", "the rank 48 is not from 0 (30k) to 47 (9p)"),
        ("25 4000", "a run of 4000"),
        (&endless, "too long"),
    ];
    for (text, cause) in cases {
        let (folder, file) = holding(text.as_bytes());
        let error = file.update(|strength| strength).unwrap_err().to_string();
        assert!(error.contains(".go_strength: ") && error.contains(cause), "{error}");
        assert!(fs::read_to_string(folder.path().join(".go_strength")).unwrap() == text);
    }
}

#[test]
fn x7_games_that_end_together_all_count() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(".go_strength");
    let win =
        || RankFile::at(&path).update(|strength: Strength| strength.after(Some(true))).unwrap();
    thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(win)));
    assert_eq!(fs::read_to_string(&path).unwrap(), "1 1\n");
}
