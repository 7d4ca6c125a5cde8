use std::io::Read;

use ponnuki_records::Picture;

use crate::record;

fn diagram(file: &str) -> Picture {
    let game = record(file);
    Picture::new(&game, game.end(), 1)
}

#[test]
fn an_svg_has_the_stones_their_numbers_and_the_captured() {
    let svg = diagram("(;SZ[5]PB[<script>&];B[ab];W[aa];B[ba];W[cc]LB[ee:<b>])").to_svg();
    assert_eq!((svg.matches("black stone").count(), svg.matches("white stone").count()), (2, 1));
    assert!(svg.contains("fill=\"#fafaf6\">3</text>") && svg.contains(">2=A5<"));
    assert!(svg.contains("&lt;script&gt;&amp;") && svg.contains(">&lt;b&gt;<"));
}

#[test]
fn a_png_has_each_stone_on_its_point() {
    let png = diagram("(;SZ[3:2]AB[aa]AW[ca];B[bb])").to_png();
    let number = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()) as usize;
    let (width, height) = (number(16), number(20));
    let mut pixels = Vec::new();
    flate2::read::ZlibDecoder::new(&png[41..41 + number(33)]).read_to_end(&mut pixels).unwrap();
    assert_eq!(pixels.len(), height * (1 + 3 * width));

    let blue = |x: usize, y: usize| pixels[y * (1 + 3 * width) + 3 + 3 * x];
    let around = |x: usize, y: usize| (x - 8..x + 8).map(move |x| blue(x, y));
    assert!(around(54, 54).all(|blue| blue < 40), "a black stone");
    assert!(around(134, 54).all(|blue| blue > 230), "a white stone");
    assert!(around(94, 94).any(|blue| blue > 200), "a number on a black stone");
}

#[test]
fn every_label_has_a_png_of_its_own() {
    let labels = [
        "a", "A", "g", "G", "?", "é", "e", "α", "я", "あ", "ア", "甲", "乙", "가", "①", "*", "a甲",
    ];
    let pngs = labels.map(|label| diagram(&format!("(;CA[UTF-8]SZ[2]LB[aa:{label}])")).to_png());
    assert_eq!(std::collections::HashSet::from(pngs).len(), labels.len());
}

#[test]
fn a_pdf_keeps_captured_stones_in_their_figure_and_names_as_text() {
    let pdf = record("(;SZ[5]PB[A) Tj (];B[ab];W[aa];B[ba];W[];B[aa])").to_pdf();
    let pdf = String::from_utf8_lossy(&pdf);
    for text in ["(2) Tj", "(4=pass) Tj", "(5=A5) Tj", r"A\) Tj \("] {
        assert!(pdf.contains(text), "{text}");
    }
}

#[test]
fn a_record_of_any_length_makes_a_pdf_and_a_gif_of_bounded_size() {
    for moves in [0, 20_000] {
        let game = record(format!("(;SZ[2]{})", ";B[aa];W[bb]".repeat(moves)));
        assert!(
            (100..1_000_000).contains(&game.to_pdf().len())
                && (100..2_000_000).contains(&game.to_gif().len())
        );
    }
}
