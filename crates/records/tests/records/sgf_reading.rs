use ponnuki_records::{Warning, read};
use ponnuki_rules::{Colour, IllegalMove, Rules};

use crate::{moves, record, refusal, saved, warnings};

#[test]
fn odd_spellings_read_like_clean_ones() {
    let cases = [
        ("AB repeated", "(;AB[aa]C[x]AB[bb])", "(;AB[aa][bb]C[x])"),
        ("FF[1] names", "(;KoMi[5.5];Black[aa]Comment[x])", "(;KM[5.5];B[aa]C[x])"),
        ("lower case", "(;km[5.5];b[aa])", "(;KM[5.5];B[aa])"),
        ("no first ;", "(\nPB[a];B[aa])", "(;PB[a];B[aa])"),
        ("spaces", " ( ; AB [aa]\r\n[bb] ;\tB [cc] ) ", "(;AB[aa][bb];B[cc])"),
        ("mail", "From: a (b)\nSubject: (;-) see [1]\n\n(;B[aa])\n-- \n(me)]", "(;B[aa])"),
        ("Fox's line ends", r"(;PB[a]\r\nPW[b]\r\n;B[aa])", "(;PB[a]PW[b];B[aa])"),
        ("a move a variation", "(;(;B[aa](;W[bb](;B[cc]))))", "(;;B[aa];W[bb];B[cc])"),
        ("passes", "(;B[tt];W[];B[pass];W[ ])", "(;B[];W[];B[];W[])"),
        ("points", "(;B[PD];W[d\nd];B[Q4])", "(;B[pd];W[dd];B[pp])"),
        ("rectangles", "(;AB[bb:aa]AW[cc:cc])", "(;AB[aa][ba][ab][bb]AW[cc])"),
        ("tt is a point on a large board", "(;SZ[21];B[tt])", "(;SZ[21];B[tt])"),
        ("an open bracket", "(;C[a[b]N[c])", "(;C[a[b]N[c])"),
        ("the end of a DOS file", "(;B[aa])\x1a\0\0", "(;B[aa])"),
    ];
    for (name, odd, clean) in cases {
        assert_eq!(saved(&record(odd)), clean, "{name}");
        assert_eq!(warnings(odd), [], "{name}");
    }
}

#[test]
fn damage_is_mended_with_a_warning() {
    let cases = [
        ("(;US[Club[3d]];B[aa])", r"(;US[Club[3d\]];B[aa])", "not escaped"),
        ("(;C[a [3d]: hi\nBob [2k]: yo]PB[c])", r"(;C[a [3d\]: hiBob [2k\]: yo]PB[c])", "not esc"),
        ("(;C[see [1] (above)];B[aa])", r"(;C[see [1\] (above)];B[aa])", "not escaped"),
        ("(;C[smile :] now];B[aa])", r"(;C[smile :\] now];B[aa])", "not escaped"),
        ("(;B[aa]W[bb];B[cc])", "(;B[aa];W[bb];B[cc])", "; is missing"),
        ("(;B[aa](W[bb])(W[cc]))", "(;B[aa](;W[bb])(;W[cc]))", "; is missing"),
        ("(;B[aa]],é;W[bb] oops;B[cc])", "(;B[aa];W[bb];B[cc])", "skipped"),
        ("(;B[aa]);W[bb])", "(;B[aa])", "skipped"),
        ("(;SZ[9];B[jj];W[zz])", "(;SZ[9];B[];W[])", "not on the board"),
        ("(;SZ[9]AB[aa][pp])", "(;SZ[9]AB[aa])", "not on the board"),
        ("(;KM[none])", "(;KM[none])", "no number"),
        ("(;HA[2];W[aa])", "(;HA[2]AB[pd][dp];W[aa])", "usual points"),
        ("(;GM[3])(;B[aa])", "(;B[aa])", "game 1 was left out"),
        (r"(;C[[] a [] b \]", r"(;C[[\] a [])", "not escaped"),
        ("(;B[aa]C[half a comm", "(;B[aa]C[half a comm])", "cut short"),
    ];
    for (damaged, mended, words) in cases {
        assert_eq!(saved(&record(damaged)), mended);
        assert!(warnings(damaged)[0].to_string().contains(words), "{:?}", warnings(damaged));
    }
}

#[test]
fn a_file_cut_anywhere_keeps_the_moves_before_the_cut() {
    let whole = "(;SZ[9]KM[6.5]PB[井山];B[aa]C[a\\]b];W[bb](;B[cc])(;B[dd]))".as_bytes();
    for length in 2..whole.len() {
        let cut = &whole[..length];
        let text = String::from_utf8_lossy(cut);
        let expected = ["B[aa]", "W[bb]", "B[cc]"].iter().filter(|m| text.contains(*m)).count();
        let game = record(cut);
        assert_eq!(game.move_number(game.end()), expected, "{text}");
        assert!(warnings(cut).contains(&Warning::Truncated), "{text}");
        assert!(game.komi().is_none_or(|komi| komi.points() == 6.5), "{text}");
    }
}

#[test]
fn komi_is_in_points() {
    let cases = [
        ("KM[6.50]", Some(6.5)),
        ("KM[6,5]", Some(6.5)),
        ("KM[-39.5]", Some(-39.5)),
        ("KM[.5]", Some(0.5)),
        ("KM[375]RU[Chinese]AP[GNU Go:3.8]AP[foxwq]", Some(7.5)),
        ("KM[375]", Some(7.5)),
        ("KM[325]", Some(6.5)),
        ("KM[350]RU[Chinese]AP[foxwq]", Some(7.0)),
        ("KM[750]RU[Chinese]AP[foxwq]", Some(7.5)),
        ("KM[650]RU[Japanese]AP[foxwq]", Some(6.5)),
        ("KM[50]AP[foxwq]", Some(0.5)),
        ("KM[50]", Some(50.0)),
        ("KM[300.0]", Some(300.0)),
        ("KM[3.75]", Some(7.5)),
        ("KM[5 1/2]", Some(5.5)),
        ("KO[6目半]", Some(6.5)),
        ("KM[]", None),
        ("KM[99999]", None),
    ];
    for (properties, points) in cases {
        let game = record(format!("(;{properties})"));
        assert_eq!(game.komi().map(|komi| komi.points()), points, "{properties}");
        assert_eq!(record(game.to_sgf()).komi(), game.komi(), "{properties}, saved");
    }
}

#[test]
fn rules_are_known_by_their_many_names() {
    let cases = [
        ("Japanese", Some(Rules::JAPANESE)),
        ("JP", Some(Rules::JAPANESE)),
        ("中国规则", Some(Rules::CHINESE)),
        ("Chinese rules", Some(Rules::CHINESE)),
        ("AGA (Area)", Some(Rules::AGA)),
        ("NZ", Some(Rules::NEW_ZEALAND)),
        ("house rules", None),
    ];
    for (name, rules) in cases {
        assert_eq!(record(format!("(;RU[{name}])")).rules(), rules, "{name}");
    }
}

#[test]
fn text_loses_its_escapes_and_soft_line_breaks() {
    let game = record("(;PB[ Go\r\nSeigen ]PW[ ]C[a\\]\\\\\\:\\\r\nb\r\nc\n\rd\re\n\nf])");
    assert_eq!(game.comment(game.root()).unwrap(), "a]\\:b\nc\nd\ne\n\nf");
    assert_eq!(game.player(Colour::Black).unwrap(), "Go Seigen");
    assert_eq!(game.player(Colour::White), None);
}

#[test]
fn an_illegal_move_is_shown_and_named() {
    let file = "(;SZ[5];B[aa];W[aa];B[cc])";
    let (vertex, reason) = ("A5".to_owned(), IllegalMove::Occupied);
    assert_eq!(
        warnings(file),
        [Warning::IllegalMove { number: 2, colour: Colour::White, vertex, reason }]
    );
    let game = record(file);
    assert_eq!(moves(&game), "B A5, W A5, B C3");
    assert_eq!(game.board(game.end()), "O..../...../..X../...../.....".parse().unwrap());
}

#[test]
fn collections_keep_every_game() {
    let collection = read(b"(;SZ[9:13];B[aa])\n(;)  notes (;SZ[25])").unwrap();
    let sizes: Vec<_> = collection.games().iter().map(|game| game.size().to_string()).collect();
    assert_eq!(sizes, ["9x13", "19x19", "25x25"]);
}

#[test]
fn a_refusal_names_its_cause() {
    let cases: [(&[u8], &str); 7] = [
        (b" \n", "empty"),
        (b"Dear Sir (or Madam)", "no game record"),
        (b"\0\x01\x02\xff", "no game record"),
        (b"PK\x03\x04(;B[aa])", "zip"),
        (b"(;SZ[37])", "2 to 25"),
        (b"(;SZ[big])", "\"big\""),
        (b"(;GM[2])", "another game"),
    ];
    for (file, words) in cases {
        assert!(refusal(file).contains(words), "{}", refusal(file));
    }
}
