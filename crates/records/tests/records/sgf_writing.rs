use ponnuki_rules::{Board, Komi, Position, Rules, Setup, Size};

use crate::{moves, record, saved};

#[test]
fn the_root_says_ff4_and_utf8_whatever_was_read() {
    let written = record(b"(;FF[3]CA[ISO-8859-1]PB[Ren\xe9]SZ[9:7])").to_sgf();
    assert_eq!(written, "(;GM[1]FF[4]CA[UTF-8]SZ[9:7]PB[René])\n");
}

#[test]
fn nothing_is_lost() {
    let file = concat!(
        r"(;AP[a\:b:1.0]PB[\]\\]ZZ[x\]][][y\:z]KGSDE[aa]VW[]AB[aa:bb]",
        r"(;B[cc]C[one]LB[aa:\]][bb:\:]TR[dd]AR[aa:bb]BL[12.5](;W[dd]TE[1])(;W[ee];))",
        r"(;AE[aa]PL[W]N[two]L[cc][dd]))"
    );
    assert_eq!(saved(&record(file)), file);
}

#[test]
fn what_ff4_forbids_is_put_right() {
    let cases = [
        ("(;AB[aa]PB[x]B[bb]BL[3])", "(;AB[aa]PB[x];B[bb]BL[3])"),
        ("(;;W[bb]C[x]AE[aa]PL[2])", "(;;AE[aa]PL[W];W[bb]C[x])"),
        ("(;AB[aa][aa]AW[]TR[bb]TR[bb]TB[])", "(;AB[aa]TR[bb]TB[])"),
        ("(;C[one]C[two]PB[a]PB[a]PW[a]PW[b])", "(;C[onetwo]PB[a]PW[a, b])"),
        ("(;KM[375]AP[foxwq])", "(;KM[7.5]AP[foxwq])"),
        ("(;X1[a])", "(;XXB[a])"),
    ];
    for (loose, strict) in cases {
        assert_eq!(saved(&record(loose)), strict);
    }
}

#[test]
fn a_handicap_of_one_is_an_ordinary_first_move() {
    assert_eq!(saved(&record("(;HA[1];B[pd])")), "(;;B[pd])");
    assert_eq!(saved(&record("(;HA[1]AB[pd]PL[W](;W[dd])(;W[dp]))")), "(;;B[pd](;W[dd])(;W[dp]))");

    let size = Size::square(9).unwrap();
    let setup = Setup::new(Board::new(size), Rules::CHINESE, Komi::ZERO);
    let position = Position::new(setup.with_handicap(size.point(4, 4)));
    let written = ponnuki_records::Record::from_position(&position).to_sgf();
    assert!(!written.contains("HA[") && !written.contains("AB["), "{written}");
    assert_eq!(moves(&record(written)), "B E5");
}
