//! Seeded property tests: whatever is written is read back.

use ponnuki_records::{Format, Mark, PropertyName, Record, read, safe_line, safe_text};
use ponnuki_rules::{Board, Colour, Komi, Move, Position, Rules, Setup, Size, Tax};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{moves, record};

/// Texts thick with what formats treat specially.
const TEXT: &str = r#"[\[\]\\:;()=,"'| \nAB表é]{0,12}"#;

prop_compose! {
    fn positions(sizes: impl Strategy<Value = (usize, usize)>)(
        (width, height) in sizes,
        (named, tax, button) in (0..6_usize, any::<bool>(), any::<bool>()),
        halves in -800..800_i16,
        handicap in prop::sample::select(vec![0, 2, 3]),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 0..60),
    ) -> Position {
        let size = Size::new(width, height).unwrap();
        let mut rules = Rules::named().nth(named).unwrap().1;
        rules.tax = if tax { Tax::Groups } else { rules.tax };
        rules.button = button;
        let setup = Setup::new(Board::new(size), rules, Komi::from_halves(halves));
        let mut position = Position::new(setup.with_handicap(size.points().take(handicap)));
        for choice in choices {
            let legal = position.legal_points().iter().map(Move::Play);
            position.play(*choice.get(&legal.chain([Move::Pass]).collect::<Vec<_>>())).unwrap();
        }
        position
    }
}

fn squares() -> impl Strategy<Value = (usize, usize)> {
    (2..=19_usize).prop_map(|side| (side, side))
}

/// Each move's colour, and its column and row from the top left.
fn coordinates(position: &Position) -> impl Iterator<Item = (Colour, Option<(u8, u8)>)> {
    let turns = position.turns().iter();
    turns.map(|turn| (turn.colour, turn.play.point().map(|at| (at.x() as u8, at.y() as u8))))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_comes_back_from_sgf_txt_and_csv(
        position in positions((2..=25_usize, 2..=5_usize)),
        (name, comment) in (TEXT, TEXT),
    ) {
        let mut game = Record::from_position(&position);
        game.set_player(Colour::White, &name);
        game.set_comment(game.end(), comment.trim());
        for format in [Format::Sgf, Format::Txt, Format::Csv] {
            let found = read(game.write(format).unwrap().as_bytes()).unwrap();
            let again = found.first();
            prop_assert_eq!((found.format(), found.warnings()), (format, &[][..]));
            prop_assert_eq!(&again.position(again.end()), &position);
            prop_assert_eq!(again.player(Colour::White), game.player(Colour::White));
            let words = |game: &Record| game.comment(game.end()).map(|text| text.replace(' ', ""));
            prop_assert_eq!(words(again), words(&game));
        }
    }

    #[test]
    fn a_position_comes_back_from_xgo(position in positions(squares())) {
        let again = record(Record::from_position(&position).write(Format::Xgo).unwrap());
        let state = |at: &Position| (*at.board(), at.to_move(), at.prisoners());
        prop_assert_eq!(state(&again.position(again.end())), state(&position));
    }

    #[test]
    fn the_servers_formats_give_the_moves_played(position in positions(squares())) {
        let side = position.size().width();
        let mut gib = format!("\\HS\n\\[GAMEINFOMAIN=LINE:{side}\\]\n\\HE\n\\GS\n");
        gib += &format!("INI 0 1 {}\n", position.setup().handicap);
        let mut ngf = format!("Title\n{side}\nBo\nAnn\n\n0\n0\n6\n\n\n\n0\n");
        let mut ugf = format!("[Header]\nSize={side}\nCoordinateType=IGS\n[Data]\n");
        for (colour, at) in coordinates(&position) {
            let (letter, number) = (colour.letter(), colour as u8 + 1);
            let letters = |pair: [u8; 2]| String::from_utf8(pair.into()).unwrap();
            gib += &at.map_or("SKI 0 1\n".into(), |(x, y)| format!("STO 0 1 {number} {x} {y}\n"));
            let point = at.map_or(*b"AA", |(x, y)| [b'B' + x, b'B' + y]);
            ngf += &format!("PMAB{letter}{}AA\n", letters(point));
            let point = at.map_or(*b"YA", |(x, y)| [b'A' + x, b'@' + side as u8 - y]);
            ugf += &format!("{},{letter}1,1,0\n", letters(point));
        }
        for file in [gib, ngf, ugf] {
            prop_assert_eq!(moves(&record(file)), moves(&Record::from_position(&position)));
        }
    }

    #[test]
    fn any_edited_tree_comes_back_from_sgf(
        edits in prop::collection::vec((0..7, any::<prop::sample::Index>(), 0..25_usize, TEXT), 0..60),
    ) {
        let mut game = record("(;GM[1]FF[4]CA[UTF-8]SZ[5])");
        for (kind, which, at, text) in edits {
            let node = *which.get(&game.subtree(game.root()).collect::<Vec<_>>());
            let point = game.size().point(at % 5, at / 5).unwrap();
            match kind {
                0 | 1 => _ = game.add_move(node, Colour::BOTH[at % 2], Move::Play(point)),
                2 => game.set_comment(node, &text),
                3 => game.set_mark(node, point, Some(Mark::Label(text))),
                4 => game.set_values(node, PropertyName::new("ZZZ").unwrap(), [&text, &text]),
                5 => game.reorder(node, at % 3),
                _ => game.remove(node),
            }
        }
        prop_assert_eq!(record(game.to_sgf()), game);
    }

    #[test]
    fn safe_text_has_no_control_characters(text in "[\\x00-\\xa0]{0,20}") {
        prop_assert!(!safe_line(&text).contains(char::is_control));
        prop_assert!(!safe_text(&text).replace('\n', "").contains(char::is_control));
    }
}
