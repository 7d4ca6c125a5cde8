//! Lettering that needs no font on the machine: pen strokes for digits and Latin letters, and the
//! dots of GNU Unifont for every other script.

use unifont::Glyph;
#[cfg(not(target_family = "wasm"))]
use unifont::get_glyph;

use super::shapes::Pixel;

/// A letter's grid is 4 wide and 8 high, and the next one starts this far on.
const ADVANCE: f32 = 6.2;
/// Unifont's capitals are ten dots high, and this is the row at their middle.
const DOT: f32 = 0.1;
const MIDDLE_ROW: f32 = 8.5;

/// Strokes parted by commas. Each corner is a column and a row, from the top left.
/// Row 9 and the rows after it, `:` and `;`, lie below the line.
fn strokes(c: char) -> Option<&'static str> {
    Some(match c {
        ' ' => "",
        '0' => "10 30 42 46 38 18 06 02 10",
        '1' => "12 30 38",
        '2' => "01 10 30 41 43 08 48",
        '3' => "01 10 30 41 43 34 24,34 45 47 38 18 07",
        '4' => "38 30 06 46",
        '5' => "40 00 04 13 33 44 47 38 18 07",
        '6' => "41 30 10 02 07 18 38 47 44 33 13 04",
        '7' => "00 40 18",
        '8' => "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
        '9' => "07 18 38 46 41 30 10 01 04 15 35 44",
        'A' => "08 20 48,16 36",
        'B' => "04 34 45 47 38 08 00 30 41 43 34",
        'C' => "41 30 10 02 06 18 38 47",
        'D' => "00 30 42 46 38 08 00",
        'E' => "40 00 08 48,04 34",
        'F' => "40 00 08,04 34",
        'G' => "41 30 10 02 06 18 38 47 44 24",
        'H' => "00 08,40 48,04 44",
        'I' => "20 28,10 30,18 38",
        'J' => "40 47 38 18 07",
        'K' => "00 08,40 05,14 48",
        'L' => "00 08 48",
        'M' => "08 00 25 40 48",
        'N' => "08 00 48 40",
        'O' => "10 30 41 47 38 18 07 01 10",
        'P' => "08 00 30 41 43 34 04",
        'Q' => "10 30 41 47 38 18 07 01 10,26 49",
        'R' => "08 00 30 41 43 34 04,24 48",
        'S' => "41 30 10 01 03 45 47 38 18 07",
        'T' => "00 40,20 28",
        'U' => "00 07 18 38 47 40",
        'V' => "00 28 40",
        'W' => "00 18 23 38 40",
        'X' => "00 48,40 08",
        'Y' => "00 24 40,24 28",
        'Z' => "00 40 08 48",
        'a' => "13 33 44 48,45 15 06 07 18 38 47",
        'b' => "00 08,04 13 33 44 47 38 18 07",
        'c' => "44 33 13 04 07 18 38 47",
        'd' => "40 48,44 33 13 04 07 18 38 47",
        'e' => "05 45 44 33 13 04 07 18 38 47",
        'f' => "40 30 21 28,13 43",
        'g' => "43 4: 3; 1; 0:,44 33 13 04 07 18 38 47",
        'h' => "00 08,04 13 33 44 48",
        'i' => "23 28,21 21",
        'j' => "33 3: 2; 1;,31 31",
        'k' => "00 08,43 06,25 48",
        'l' => "20 27 38",
        'm' => "03 08,04 13 24 28,24 33 44 48",
        'n' => "03 08,04 13 33 44 48",
        'o' => "13 33 44 47 38 18 07 04 13",
        'p' => "03 0;,04 13 33 44 47 38 18 07",
        'q' => "43 4;,44 33 13 04 07 18 38 47",
        'r' => "13 18,15 33 43",
        's' => "44 33 13 04 15 36 47 38 18 07",
        't' => "21 27 38 48,13 43",
        'u' => "03 07 18 38 47,43 48",
        'v' => "03 28 43",
        'w' => "03 18 25 38 43",
        'x' => "03 48,43 08",
        'y' => "03 28,43 28 1; 0;",
        'z' => "03 43 08 48",
        '=' => "03 43,06 46",
        '-' => "04 44",
        '+' => "04 44,22 26",
        '.' => "28 28",
        '!' => "20 25,28 28",
        '?' => "01 10 30 41 43 24 25,28 28",
        _ => return None,
    })
}

/// A text as the marks that draw it, in pixels.
#[derive(Default)]
pub(super) struct Lettering {
    pub strokes: Vec<Vec<Pixel>>,
    /// Filled rectangles, each as its top left corner and its bottom right.
    pub boxes: Vec<[Pixel; 2]>,
}

/// The glyphs would double a page's program, so it reads Unifont's own file. Each line there is a
/// code point and the glyph's 16 rows, in hexadecimal.
#[cfg(target_family = "wasm")]
fn get_glyph(c: char) -> Option<&'static Glyph> {
    use std::collections::HashMap;
    use std::sync::LazyLock;

    fn read(line: &str) -> Option<(u32, Glyph)> {
        let (code, rows) = line.split_once(':')?;
        let digits = rows.len() / 16;
        let row = |row: usize| u16::from_str_radix(&rows[row * digits..][..digits], 16);
        let rows: [u16; 16] = std::array::from_fn(|index| row(index).unwrap_or(0));
        let glyph = match digits {
            2 => Glyph::Halfwidth(rows.map(|row| row as u8)),
            _ => Glyph::Fullwidth(rows),
        };
        Some((u32::from_str_radix(code, 16).ok()?, glyph))
    }
    static GLYPHS: LazyLock<HashMap<u32, Glyph>> = LazyLock::new(|| {
        let file = ponnuki_large_files::fetch("unifont.hex");
        String::from_utf8_lossy(&file).lines().filter_map(read).collect()
    });
    GLYPHS.get(&c.into())
}

fn dots(c: char) -> &'static Glyph {
    get_glyph(c).or_else(|| get_glyph(char::REPLACEMENT_CHARACTER)).expect("Unifont has that one")
}

/// The width of a text whose capitals are one pixel high.
pub(super) fn width(text: &str) -> f32 {
    let advance =
        |c| strokes(c).map_or_else(|| dots(c).get_width() as f32 * DOT, |_| ADVANCE / 8.0);
    text.chars().map(advance).sum()
}

/// Lays out a text around its centre, with capitals `height` high.
pub(super) fn letter(text: &str, (x, y): Pixel, height: f32) -> Lettering {
    let (mut lettering, mut left) = (Lettering::default(), x - width(text) * height / 2.0);
    for c in text.chars() {
        if let Some(strokes) = strokes(c) {
            let place = |corner: &str| {
                let [column, row] = [0, 1].map(|at| f32::from(corner.as_bytes()[at] - b'0'));
                (
                    left + (column + (ADVANCE - 4.0) / 2.0) * height / 8.0,
                    y + (row - 4.0) * height / 8.0,
                )
            };
            lettering
                .strokes
                .extend(strokes.split_terminator(',').map(|it| it.split(' ').map(place).collect()));
        } else {
            let place = |column: usize, row: usize| {
                (left + column as f32 * DOT * height, y + (row as f32 - MIDDLE_ROW) * DOT * height)
            };
            let inked = (0..16).flat_map(|row| (0..16).map(move |column| (column, row)));
            let inked = inked.filter(|&(column, row)| dots(c).get_pixel(column, row));
            lettering.boxes.extend(
                inked.map(|(column, row)| [place(column, row), place(column + 1, row + 1)]),
            );
        }
        left += width(c.encode_utf8(&mut [0; 4])) * height;
    }
    lettering
}
