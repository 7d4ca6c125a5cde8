//! GIB, NGF, UGF and Fox's SGF.

use encoding_rs::{EUC_KR, GBK, SHIFT_JIS};
use ponnuki_records::{Format, Mark, Record, Warning, read};
use ponnuki_rules::Colour::{Black, White};
use ponnuki_rules::Komi;

use crate::{moves, record, refusal, saved, warnings};

pub(crate) const GIB: &str = r"\HS
\[GAMEWHITENAME=Bo (x) (2D)\]
\[GAMEBLACKNAME=Ann Lee(3K)\]
\[GAMEDATE=2024- 3- 9-20- 5-11\]
\[GAMEINFOMAIN=GBKIND:3,GRLT:1,ZIPSU:25,DUM:0,GONGJE:5\]
\HE
\GS
2 1 0
4 0 &4
INI 0 1 3 &4
STO 0 2 2 16 15
SKI 0 3
STO 0 4 2 0 18
\GE
";

pub(crate) const NGF: &str = "Rated game\n9\nBo Kim      2D*\nAnn        13K*\nsomewhere\n0\n0\n6\n\
    20240309 [20:05]\n5\nWhite loses on time\n3\nPMABBFFFF\nPMACWAAAA\nPMADBBJJB\n";

pub(crate) const UGF: &str = "[Header]\nLang=SJIS\nSize=9\nHdcp=2,0.50\nWinner=W,C\n\
    Date=2024/03/09,20:05\nCoordinateType=IGS\nPlayerB=Ann,3k,,\nPlayerW=Bo,1d,,\n\
    [Data]\nCC,B1,0,0\nGG,B1,0,0\nGC,W1,1,3\nYA,B1,2,0\n\
    [Figure]\n.Text,1\nCalm.\n.#,1,1,A\n.EndText\n\
    .Fig,1,1,1,9,9,Other,1,0\nCC,B1,0,0\nGG,B1,0,0\nEE,W1,1,0\n.Text\nBold.\n.EndText\n.EndFig\n\
    [ReviewNode]\nNODE,1,0,0,0\nNODE,2,2,7,3\n  VARIATION,\n    NODE,4,1,7,4\n  VARIATIONEND,\n\
    NODE,3,1,10,10\n[ReviewComment]\n.Comment,4\nOr this.\n";

/// Players, date, result, komi and handicap.
fn heading(game: &Record) -> String {
    let texts = [game.player(Black), game.rank(Black), game.player(White), game.rank(White)];
    let texts = texts.into_iter().chain([game.date(), game.result()]).flatten();
    format!("{}|{}|{}", texts.collect::<Vec<_>>().join("|"), game.komi().unwrap(), game.handicap())
}

#[test]
fn each_is_told_by_content_with_any_line_ends() {
    let cases = [
        (GIB, Format::Gib, "Ann Lee|3K|Bo (x)|2D|2024-03-09|W+2.5|0.5|3", "W R4, B pass, W A1"),
        (NGF, Format::Ngf, "Ann|13K*|Bo Kim|2D*|2024-03-09|B+T|6.5|0", "B E5, W pass, B A1"),
        (UGF, Format::Ugf, "Ann|3k|Bo|1d|2024-03-09|W+R|0.5|2", "W G3, B pass"),
    ];
    for (file, format, expected, plays) in cases {
        for end in ["\n", "\r\n", "\r"] {
            let found = read(file.replace('\n', end).as_bytes()).unwrap();
            assert_eq!((found.format(), found.warnings()), (format, &[][..]));
            assert_eq!(
                (heading(found.first()), moves(found.first())),
                (expected.into(), plays.into())
            );
        }
    }
}

#[test]
fn the_third_handicap_stone_is_at_the_upper_left() {
    assert!(saved(&record(GIB)).contains("AB[dd][pd][dp]"));
    assert!(saved(&record(NGF.replace("\n0\n0\n", "\n3\n0\n"))).contains("AB[cc][gc][cg]"));
}

#[test]
fn a_gib_may_have_a_name_from_another_country() {
    let (before, after) = GIB.split_once("Ann Lee").unwrap();
    let before =
        before.replace("Bo (x)", "이창호").replace("\\HS", "\\HS\n\\[GAMEPLACE=타이젬 바둑\\]");
    let game = record(
        [&EUC_KR.encode(&before).0, &GBK.encode("风中的小白杨").0, after.as_bytes()].concat(),
    );
    assert_eq!([Black, White].map(|side| game.player(side).unwrap()), ["风中的小白杨", "이창호"]);
}

/// The game of `GIB`, with only these fields in its header.
fn gib_with(fields: &[&str]) -> String {
    let header: String = fields.iter().map(|field| format!("\\[{field}\\]\n")).collect();
    format!("\\HS\n{header}\\HE{}", GIB.split_once("\\HE").unwrap().1)
}

#[test]
fn a_short_gib_header_gives_all_that_it_has_wherever_that_stands() {
    let main = "GAMEINFOMAIN=GRLT:0,ZIPSU:15,GONGJE:65";
    let cases: [(&[&str], &str); 6] = [
        (
            &[main, "WUSERINFO=WID:w1,WLV:18,WNICK:Heron", "BUSERINFO=BID:b1,BLV:17,BNICK:Crane"],
            "Crane|1K|Heron|1D|B+1.5|6.5|3",
        ),
        (&[main, "WUSERINFO=WID:w1,WNICK:", "BUSERINFO=BID:b1,BLV:99"], "b1|w1|B+1.5|6.5|3"),
        (
            &["GAMETAG=S0,G65,W4,Z0,\t\tC2020:06:14:01:26,\t\tI:w1,L:26,M:b1,N:0,A:Heron,B:,J:0"],
            "b1|18K|Heron|9D|2020-06-14|W+R|6.5|3",
        ),
        (
            &[main, "GAMEBLACKNAME= (3K)", "GAMEBLACKNICK=Crane", "GAMEWHITENAME=Heron"],
            "Crane|3K|Heron|B+1.5|6.5|3",
        ),
        (&[main, "GAMEWHITENICK=Heron", "GAMEWHITELEVEL=13"], "Heron|5K|B+1.5|6.5|3"),
        (&[main, "GAMEINFOSUB=GNAMEF:0,GDATE:2015- 8-29-22-56-58"], "2015-08-29|B+1.5|6.5|3"),
    ];
    for (fields, expected) in cases {
        assert_eq!(heading(&record(gib_with(fields))), expected, "{fields:?}");
    }
    for (encoding, names) in [(EUC_KR, ["이창호", "바둑사랑"]), (GBK, ["风中的小白杨", "天下无双"])]
    {
        let users =
            [format!("BUSERINFO=BNICK:{}", names[0]), format!("WUSERINFO=WNICK:{}", names[1])];
        let game = record(encoding.encode(&gib_with(&[&users[0], &users[1]])).0);
        assert_eq!([Black, White].map(|side| game.player(side).unwrap()), names);
    }
}

#[test]
fn an_even_game_on_fox_has_the_usual_komi_where_it_says_0() {
    let cases = [
        ("AP[foxwq]KM[0]HA[0]RU[Chinese];B[pd];W[dp]", 7.5),
        ("KM[0]HA[0]RU[Japanese]AP[GNU Go:3.8]RE[W+R]AP[foxwq];B[pd];W[dp]", 6.5),
        ("AP[foxwq]KM[0]HA[0]", 6.5),
        ("AP[foxwq]KM[0]HA[1]RU[Chinese];B[pd];W[dp]", 0.0),
        ("AP[foxwq]KM[0]HA[2]RU[Chinese];AB[pd][dp];W[dd]", 0.0),
        ("AP[foxwq]KM[0]HA[0]RU[Chinese];AB[pd][dp];W[dd]", 0.0),
        ("AP[foxwq]KM[0]HA[0]RU[Chinese];B[pd];B[dp];W[dd]", 0.0),
        ("AP[foxwq]KM[0]HA[0]AB[aa]AW[bb];B[pd];W[dp]", 0.0),
        ("AP[CGoban:3]KM[0]HA[0]RU[Chinese];B[pd];W[dp]", 0.0),
    ];
    for (properties, points) in cases {
        let file = format!("(;{properties})");
        let (mut game, komi) = (record(&file), Komi::from_points(points).unwrap());
        let warned = Vec::from_iter((points > 0.0).then_some(Warning::KomiImplied(komi)));
        assert_eq!((game.komi(), warnings(&file)), (Some(komi), warned), "{file}");
        for chosen in [komi, Komi::ZERO] {
            game.set_komi(chosen);
            let again = game.to_sgf();
            assert_eq!(
                (record(&again).komi(), warnings(&again)),
                (Some(chosen), vec![]),
                "{again}"
            );
        }
    }
}

#[test]
fn results_are_read_in_four_languages() {
    let cases = [
        ("Black wins by 0.5!", "B+0.5"),
        ("White Win by Resign!", "W+R"),
        ("Black Win 6.5 >> White(50):Black(63)", "B+6.5"),
        ("180手完、白3目半勝ち", "W+3.5"),
        ("黑中盘胜", "B+R"),
        ("백 시간승", "W+T"),
    ];
    for (words, result) in cases {
        assert_eq!(record(NGF.replace("White loses on time", words)).result().unwrap(), result);
    }
}

#[test]
fn an_old_ngf_has_its_own_header_and_comments() {
    let file = "GICup\nGIBo 5段\nGIAnn 初段\nGI\nGI\nGI2004-1-2\nGI9\nGI0\nGI0\nGI6\nGI1\n\
                PMABBFFFF\nGI1\nIDB[1] Tengen[EndTxt]\n";
    let game = record(file);
    assert_eq!(heading(&game), "Ann|初段|Bo|5段|2004-01-02|6.5|0");
    assert_eq!((moves(&game), game.comment(game.end())), ("B E5".into(), Some("Tengen".into())));
}

#[test]
fn a_ugf_keeps_its_commentary() {
    let game = record(SHIFT_JIS.encode(&UGF.replace("Calm.", "本手")).0);
    let tree = "AB[gc][cg](;W[gg]C[本手]LB[ai:A](;B[])(;B[gf]C[Or this.]))(;W[ee]C[Bold.]))";
    assert!(saved(&game).ends_with(tree), "{}", saved(&game));
    assert!(
        game.marks(game.first_child(game.root()).unwrap()).values().eq([&Mark::Label("A".into())])
    );
    assert_eq!(moves(&record(UGF.replace("=IGS", "=JPN"))), "W G7, B pass");
}

#[test]
fn a_cut_file_warns_and_a_wrong_one_is_refused() {
    for (file, cut) in [(GIB, "STO 0 4"), (NGF, "PMAC"), (UGF, "[Data]")] {
        assert!(warnings(file.split_once(cut).unwrap().0).contains(&Warning::Truncated), "{cut}");
    }
    assert!(refusal(NGF.replace("\n9\n", "\n31\n")).contains("2 to 25"));
    assert!(refusal("[Header]\nCrypt=1,X\n[Data]\n8F3A00").contains("encrypted"));
}

#[test]
fn a_comment_may_quote_another_format() {
    assert_eq!(read(format!("(;C[\n{NGF}\n\\HS\n])").as_bytes()).unwrap().format(), Format::Sgf);
    assert_eq!(read(UGF.replace("Calm.", "(;B[aa])").as_bytes()).unwrap().format(), Format::Ugf);
}
