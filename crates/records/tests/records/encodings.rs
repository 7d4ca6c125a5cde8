use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GB18030, ISO_2022_JP, SHIFT_JIS, UTF_8, WINDOWS_1250,
    WINDOWS_1251, WINDOWS_1252,
};
use ponnuki_records::{Record, Warning, decode_text, read};
use ponnuki_rules::Colour;

use crate::{moves, record, warnings};

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, unmappable) = encoding.encode(text);
    assert!(!unmappable, "{text}");
    bytes.into_owned()
}

fn names(game: &Record) -> [String; 2] {
    Colour::BOTH.map(|colour| game.player(colour).unwrap_or_default())
}

#[test]
fn names_and_comments_are_right_with_no_ca_or_a_wrong_one() {
    let cases = [
        (SHIFT_JIS, ["井山裕太", "一力遼"], ""),
        (SHIFT_JIS, ["Ann", "Bo"], "この手で黒が良くなった。"),
        (EUC_JP, ["藤沢里菜", "上野愛咲美"], "ここは白の方が厚い。"),
        (GB18030, ["柯洁", "古力"], ""),
        (GB18030, ["时越", "檀啸"], "黑棋应该先在左边补一手。"),
        (EUC_KR, ["이세돌", "박정환"], ""),
        (EUC_KR, ["Ann", "Bo"], "여기서는 백이 좋습니다."),
        (BIG5, ["周俊勳", "許皓鋐"], ""),
        (BIG5, ["Ann", "Bo"], "黑棋應該先在左邊補一手。"),
        (WINDOWS_1252, ["José", "Jürgen Weiß"], ""),
        (WINDOWS_1252, ["Ann", "Bo"], "Très bien joué, à côté."),
        (WINDOWS_1251, ["Александр", "Светлана"], "Здесь чёрные должны были защититься."),
        (UTF_8, ["Zoë", "古力"], ""),
        (UTF_8, ["René", "Bo"], ""),
    ];
    let labels = ["", "UTF-8", "ISO-8859-1", "GB2312", "Shift_JIS", "EUC-KR", "Big5", "nonsense"];
    for (encoding, [black, white], comment) in cases {
        for label in labels.into_iter().chain([encoding.name()]) {
            let charset = if label.is_empty() { String::new() } else { format!("CA[{label}]") };
            let file = format!("(;PB[{black}]{charset}PW[{white}];B[aa]C[{comment}])");
            let game = record(encoded(&file, encoding));
            assert_eq!(names(&game), [black, white], "{encoding:?} as {label}");
            assert_eq!(game.comment(game.end()).unwrap_or_default(), comment, "as {label}");
        }
    }
}

#[test]
fn a_true_ca_is_believed_even_for_odd_text() {
    let cases = [
        (WINDOWS_1252, "Ää Öö Üü ß ¿¡ «»"),
        (WINDOWS_1250, "Šťastný"),
        (GB18030, "石"),
        (GB18030, "魑魅"),
        (BIG5, "芮"),
        (SHIFT_JIS, "ｱｷﾞﾗｰﾙ"),
        (EUC_KR, "李昌鎬"),
        (ISO_2022_JP, "本因坊秀策"),
    ];
    for (encoding, name) in cases {
        let file = encoded(&format!("(;CA[{}]PB[{name}])", encoding.name()), encoding);
        assert_eq!((names(&record(&file))[0].as_str(), warnings(&file)), (name, vec![]));
    }
}

#[test]
fn a_second_byte_may_be_a_backslash_or_a_bracket() {
    let cases = [
        (SHIFT_JIS, "これが正解図の表", "江戸のゾーン"),
        (BIG5, "黑棋成功", "白棋也可以"),
        (GB18030, "黑棋运乗", "白棋好揮手"),
    ];
    for (encoding, black, white) in cases {
        assert!(
            encoded(black, encoding).ends_with(b"\\") && encoded(white, encoding).contains(&b']')
        );
        let game = record(encoded(&format!("(;PB[{black}]PW[{white}];B[aa])"), encoding));
        assert_eq!(
            (names(&game), moves(&game)),
            ([black, white].map(String::from), "B A19".into())
        );

        // Some writers escape such bytes as if they were characters.
        let escaped = |text| {
            let escape =
                |byte| [b'\\', byte].into_iter().skip(usize::from(!b"\\]".contains(&byte)));
            encoded(text, encoding).into_iter().flat_map(escape).collect::<Vec<_>>()
        };
        let file = [b"(;PB[", &escaped(black)[..], b"]PW[", &escaped(white), b"])"].concat();
        assert_eq!(names(&record(file)), [black, white]);
    }
}

#[test]
fn a_name_cut_in_mid_character_keeps_its_bracket() {
    let name = encoded("围棋天下第一", GB18030);
    let game = record([b"(;CA[GBK]PB[", &name[..11], b"]PW[Bo];B[aa])"].concat());
    assert_eq!(names(&game), ["围棋天下第", "Bo"]);
}

#[test]
fn a_wrong_ca_and_damaged_text_are_reported() {
    let file = encoded("(;CA[UTF-8]PB[井山裕太]PW[山下敬吾])", SHIFT_JIS);
    let (declared, used) = ("UTF-8".to_owned(), "Shift_JIS");
    assert_eq!(warnings(file), [Warning::WrongEncoding { declared, used }]);
    let file = ["(;PB[井山裕太]PW[山下敬".as_bytes(), b"\xe5\x90])"].concat();
    assert_eq!(warnings(&file), [Warning::DamagedText("UTF-8")]);
    assert_eq!(names(&record(file)), ["井山裕太", "山下敬\u{FFFD}"]);
}

#[test]
fn a_collection_may_mix_encodings() {
    let games =
        [(SHIFT_JIS, "CA[SJIS]", "井山裕太"), (UTF_8, "", "이세돌"), (GB18030, "", "聂卫平")];
    let file = games.map(|(used, ca, name)| encoded(&format!("(;GM[1]{ca}PB[{name}])\n"), used));
    let found = read(&file.concat()).unwrap().into_games();
    assert!(found.iter().map(|game| names(game)[0].clone()).eq(games.map(|game| game.2)));
}

#[test]
fn unicode_is_known_with_or_without_its_mark() {
    for text in ["(;PB[古力];B[aa])", "29 0\r\n", "7"] {
        for mark in ["", "\u{FEFF}"] {
            let marked = format!("{mark}{text}");
            let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [marked.as_bytes(), &little, &big] {
                assert_eq!(decode_text(bytes), text);
                assert_eq!(
                    read(bytes).ok().map(|read| read.into_first()),
                    read(text.as_bytes()).ok().map(|read| read.into_first())
                );
            }
        }
    }
}

#[test]
fn one_short_name_in_unlabelled_utf8_is_right_in_any_script() {
    let names = "Łuk|Jörg|Ωμέγα|Иван|משה|علي|Hương|Jose\u{301}|สม|李|이|あ|😀|£5|a\u{9b}b";
    for (name, label) in names.split('|').flat_map(|n| [(n, ""), (n, "CA[ISO-8859-1]")]) {
        let game = crate::record(format!("(;{label}PB[{name}])"));
        assert_eq!(game.player(ponnuki_rules::Colour::Black).unwrap(), name, "{label}");
    }
}
