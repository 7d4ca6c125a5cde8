//! A4 pages of pictures and text, and the PDF that holds them.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font;
use super::layout::Picture;
use super::shapes::{CAPITAL_HEIGHT, INK, Pixel, Rgb, STONE_RADIUS, Shape};

/// In points. Places on a page are measured from its top left corner, as in a picture.
pub(super) const PAGE: (f32, f32) = (595.0, 842.0);
pub(super) const MARGIN: f32 = 40.0;
/// On paper a stone is no larger than this part of its size in a picture.
const LARGEST_SCALE: f32 = 0.7;
const FONT: Name = Name(b"F");
/// The width of Helvetica's digits, as a part of its size. Its letters are near enough to that.
const DIGIT_WIDTH: f32 = 0.556;

pub(super) fn document(title: &str, pages: Vec<Page>) -> Vec<u8> {
    let [catalog, tree, font, about] = [1, 2, 3, 4].map(Ref::new);
    let page_id = |index: usize| Ref::new(5 + 2 * index as i32);
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids((0..pages.len()).map(page_id)).count(pages.len() as i32);
    // Every reader of PDF has this font, so none is embedded.
    pdf.type1_font(font)
        .base_font(Name(b"Helvetica"))
        .encoding_predefined(Name(b"WinAnsiEncoding"));
    pdf.document_info(about).title(TextStr(title));
    for (index, Page(drawing)) in pages.into_iter().enumerate() {
        let content = page_id(index).next();
        pdf.stream(content, &drawing.finish());
        let mut page = pdf.page(page_id(index));
        page.parent(tree).media_box(Rect::new(0.0, 0.0, PAGE.0, PAGE.1)).contents(content);
        page.resources().fonts().pair(FONT, font);
    }
    pdf.finish()
}

/// What is drawn on one page.
pub(super) struct Page(Content);

impl Page {
    pub(super) fn new() -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, PAGE.1]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self(content)
    }

    /// Draws a picture as large as fits in `room`, hanging from the middle of its top.
    pub(super) fn picture(&mut self, picture: &Picture, (middle, top): Pixel, room: Pixel) {
        let (width, height) = (picture.width as f32, picture.height as f32);
        let scale = (room.0 / width).min(room.1 / height).min(LARGEST_SCALE);
        self.0.save_state().transform([scale, 0.0, 0.0, scale, middle - scale * width / 2.0, top]);
        for shape in &picture.shapes {
            match *shape {
                Shape::Line { ref through, width, colour } => self.pen(through, width, colour),
                Shape::Disc { centre, radius, colour } => {
                    self.pen(&[centre; 2], 2.0 * radius, colour)
                }
                Shape::Stone { centre, colour } => {
                    self.pen(&[centre; 2], 2.0 * STONE_RADIUS, INK);
                    self.pen(&[centre; 2], 2.0 * STONE_RADIUS - 3.0, colour);
                }
                Shape::Text { centre, height, ref text, colour } => {
                    self.write_around(text, centre, height, colour)
                }
            }
        }
        self.0.restore_state();
    }

    /// A line of no length is a disc, since the pen is round.
    fn pen(&mut self, through: &[Pixel], width: f32, colour: Rgb) {
        let [red, green, blue] = on_paper(colour);
        self.0
            .set_stroke_rgb(red, green, blue)
            .set_line_width(width)
            .move_to(through[0].0, through[0].1);
        through[1..].iter().for_each(|&(x, y)| _ = self.0.line_to(x, y));
        self.0.stroke();
    }

    pub(super) fn write_around(&mut self, text: &str, (x, y): Pixel, height: f32, colour: Rgb) {
        self.write_from(text, (x - width(text, height) / 2.0, y), height, colour);
    }

    /// Helvetica has only Western letters. A text with any other is drawn as in a PNG.
    pub(super) fn write_from(
        &mut self,
        text: &str,
        (left, middle): Pixel,
        height: f32,
        colour: Rgb,
    ) {
        let [red, green, blue] = on_paper(colour);
        self.0.set_fill_rgb(red, green, blue);
        if let (bytes, _, false) = WINDOWS_1252.encode(text) {
            self.0.begin_text().set_font(FONT, height / CAPITAL_HEIGHT);
            self.0
                .set_text_matrix([1.0, 0.0, 0.0, -1.0, left, middle + height / 2.0])
                .show(Str(&bytes))
                .end_text();
            return;
        }
        let lettering = font::letter(text, (left + width(text, height) / 2.0, middle), height);
        lettering.strokes.iter().for_each(|stroke| self.pen(stroke, height / 10.0, colour));
        lettering
            .boxes
            .iter()
            .for_each(|[low, high]| _ = self.0.rect(low.0, low.1, high.0 - low.0, high.1 - low.1));
        self.0.fill_nonzero();
    }
}

pub(super) fn width(text: &str, height: f32) -> f32 {
    match WINDOWS_1252.encode(text) {
        (bytes, _, false) => bytes.len() as f32 * DIGIT_WIDTH * height / CAPITAL_HEIGHT,
        _ => font::width(text) * height,
    }
}

/// Paper gets black and white, and no wood.
fn on_paper(colour: Rgb) -> [f32; 3] {
    [if colour == INK { 0.0 } else { 1.0 }; 3]
}
