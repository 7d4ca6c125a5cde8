//! xgo's save, and the replica's txt and csv, as other programs hand them back.

use ponnuki_records::{Format, Record, Warning};
use ponnuki_rules::{ByColour, Colour, Counting, Tax};

use crate::{moves, record, refusal, warnings};

pub(crate) const XGO: &str =
    "5 1\n#\n. . @ O .\n. @ . @ O\n. . @ O .\n. . . . .\n. . . . .\n#\n2 1 3 1\n";

pub(crate) fn game() -> Record {
    record(
        "(;SZ[9]RU[Japanese]KM[-6.5]HA[2]PB[Zoë]BR[3k]PW[Bo, \"B\"; Jr]DT[2024-03-09]RE[0]\
         AB[cg][gc];W[ee]C[One\n\n| two];B[];AE[ee]AW[aa]PL[B];B[bb])",
    )
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// What Windows and editors do to any text.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let text = text.trim_start_matches('\u{FEFF}');
    let windows = text.replace('\n', "\r\n");
    vec![
        format!("\u{FEFF}{text}").into(),
        utf16(&windows),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into(),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        format!("My game of Saturday\n\n{text}\n\n").into(),
    ]
}

#[test]
fn an_xgo_save_holds_the_turn_the_prisoners_and_the_cursor() {
    let game = record(XGO);
    let position = game.position(game.end());
    assert_eq!(*position.board(), "..XO./.X.XO/..XO./...../.....".parse().unwrap());
    assert_eq!(position.to_move(), Colour::White);
    assert_eq!(position.prisoners(), ByColour { black: 1, white: 2 });
    assert_eq!((position.rules().counting, position.rules().tax), (Counting::Territory, Tax::None));
    assert_eq!(game.cursor(), game.size().point(3, 1));
    assert_eq!(record(game.to_sgf()).write(Format::Xgo).unwrap(), XGO);
}

#[test]
fn an_xgo_save_survives_editors_and_spreadsheets() {
    let quoted = |line: &str| format!("\"{}\";;\n", line.replace(' ', "\";\""));
    let edited = [
        XGO.replace(". ", ".").replace("@ ", "@").replace("O ", "O"),
        XGO.replace("5 1", "5\n\n1").replace("2 1 3 1", "2\n1 3\n1"),
        XGO.replace(' ', "\t"),
        XGO.replace(' ', ","),
        XGO.replace('\n', "  \n,,,\n"),
        XGO.to_lowercase(),
        XGO.lines().map(quoted).collect(),
    ];
    for file in resaved(XGO).into_iter().chain(edited.map(Vec::from)) {
        assert_eq!(record(&file), record(XGO), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_broken_xgo_save_is_explained() {
    let cases = [
        ("5 1", "5 2", "player to move"),
        ("5 1", "5", "needs 2 numbers"),
        ("5 1", "99 1", "2 to 25"),
        (". @ . @ O", ". @ . @", "line 4 of this xgo file: the row has 4 points"),
        (". @ . @ O", ". @ ? @ O", "\"?\" is not"),
        (". @ . @ O\n", "", "has 4 rows"),
        ("2 1 3 1", "2 -1 3 1", "\"-1\""),
        ("#\n2 1 3 1", "", "needs a #"),
    ];
    for (from, to, words) in cases {
        let message = refusal(XGO.replace(from, to));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn txt_and_csv_restore_the_game() {
    let game = game();
    for format in [Format::Txt, Format::Csv] {
        let text = game.write(format).unwrap();
        for file in resaved(&text) {
            let again = record(&file);
            assert_eq!(again.write(format).unwrap(), text);
            assert_eq!(again.position(again.end()), game.position(game.end()));
            assert_eq!(
                (again.player(Colour::White), warnings(file)),
                (game.player(Colour::White), vec![])
            );
        }
        assert_eq!(
            warnings(text.split_once("B8").unwrap().0.to_owned() + "B8"),
            [Warning::Truncated]
        );
    }
}

#[test]
fn a_csv_survives_a_spreadsheet() {
    let text = game().write(Format::Csv).unwrap();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let table: Vec<Vec<String>> = reader.deserialize().map(Result::unwrap).collect();
    type Edit = fn(&mut Vec<Vec<String>>);
    let edits: [(&str, Edit); 8] = [
        ("nothing", |_| {}),
        ("sorted", |table| table[1..].sort_by(|a, b| a[1].cmp(&b[1]))),
        ("columns moved", |table| table.iter_mut().for_each(|row| row.reverse())),
        ("columns added", |table| table.iter_mut().for_each(|row| row.insert(1, "x".into()))),
        ("empty rows", |table| table.insert(3, vec![String::new(); 4])),
        ("scientific", |table| table[1][0] = "1.00E+00".into()),
        ("decimal comma", |table| table[3][3] = "-6,50".into()),
        ("capitals", |table| {
            table
                .iter_mut()
                .flat_map(|row| &mut row[..3])
                .for_each(|cell| cell.make_ascii_uppercase())
        }),
    ];
    for (name, edit) in edits {
        for delimiter in *b",;\t" {
            for quotes in [csv::QuoteStyle::Always, csv::QuoteStyle::Necessary] {
                let mut table = table.clone();
                edit(&mut table);
                let mut builder = csv::WriterBuilder::new();
                let mut writer =
                    builder.delimiter(delimiter).quote_style(quotes).from_writer(Vec::new());
                table.iter().for_each(|row| writer.write_record(row).unwrap());
                assert_eq!(record(writer.into_inner().unwrap()), record(&text), "{name}");
            }
        }
    }
}

#[test]
fn a_broken_csv_is_explained() {
    let text = record("(;SZ[9];B[aa];W[bb];B[cc])").write(Format::Csv).unwrap();
    let cases = [
        ("3,move,White,B8\n", "", "row 3 is missing"),
        ("4,move", "3,move", "row 3 comes twice"),
        ("B8", "Z8", "line 4 of this csv file: \"Z8\": that point is off the 9x9 board"),
        ("White", "Red", "\"Red\" is not Black or White"),
        ("White", "", "needs Black or White"),
        ("Row,", "", "needs a heading"),
        ("9x9", "90", "2 to 25"),
    ];
    for (from, to, words) in cases {
        let message = refusal(text.replace(from, to));
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(moves(&record(text.replace("4,move,Black,C7\n", ""))), "B A9, W B8");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for name in ["=1+1", "+1", "-1", "@SUM(A1)", "'quoted", "007", "1-2", "TRUE", "=a,=b;=c"] {
        let mut game = game();
        game.set_player(Colour::Black, &format!("\t {name}"));
        game.set_comment(game.root(), &format!("\r\n{name}"));
        let text = game.write(Format::Csv).unwrap();
        let rows = csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap);
        assert_eq!(rows.filter(|row| row[3] == format!("'{name}")).count(), 2, "{text}");
        assert_eq!(record(text).player(Colour::Black).unwrap(), name);
    }
}

#[test]
fn a_comment_that_quotes_another_format_is_only_a_comment() {
    let quotes = [r"\\HS", r"[Header\]", "Ponnuki game record", "Row,Item,Colour,Value", XGO];
    for quote in quotes {
        let game = record(format!("(;SZ[9]GC[See\n{quote}\nhere];B[cc]C[See\n{quote}\nhere])"));
        for format in [Format::Sgf, Format::Txt, Format::Csv] {
            for title in ["", "My game\n\n"] {
                let text = title.to_owned() + &game.write(format).unwrap();
                let found = ponnuki_records::read(text.as_bytes()).unwrap();
                assert_eq!(
                    (found.format(), moves(found.first())),
                    (format, "B C7".into()),
                    "{text}"
                );
            }
        }
    }
}
