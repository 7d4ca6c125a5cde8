//! Paints shapes by their distance from each pixel, which smooths their edges.

use std::ops::Range;

use super::font;
use super::shapes::{INK, Pixel, Rgb, STONE_RADIUS, Shape, WOOD};

/// A rectangle of a picture's pixels.
pub(super) struct Canvas {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// In reading order.
    pub pixels: Vec<Rgb>,
}

impl Canvas {
    /// Paints the part of the shapes that lies in these columns and rows.
    pub(super) fn paint(columns: Range<usize>, rows: Range<usize>, shapes: &[Shape]) -> Self {
        let mut canvas = Self { pixels: vec![WOOD; columns.len() * rows.len()], columns, rows };
        for shape in shapes {
            match *shape {
                Shape::Line { ref through, width, colour } => {
                    canvas.pen(through, width / 2.0, colour)
                }
                Shape::Disc { centre, radius, colour } => canvas.pen(&[centre; 2], radius, colour),
                Shape::Stone { centre, colour } => {
                    canvas.pen(&[centre; 2], STONE_RADIUS, INK);
                    canvas.pen(&[centre; 2], STONE_RADIUS - 1.0, colour);
                }
                Shape::Text { centre, height, ref text, colour } => {
                    canvas.write(text, centre, height, colour)
                }
            }
        }
        canvas
    }

    fn write(&mut self, text: &str, centre: Pixel, height: f32, colour: Rgb) {
        let reach = height * text.len() as f32;
        if self.pixels_near(&[centre], reach).next().is_none() {
            return;
        }
        let lettering = font::letter(text, centre, height);
        for stroke in lettering.strokes {
            self.pen(&stroke, 0.3 + height / 24.0, colour);
        }
        // Boxes abut, so their shares of a pixel are added up before it is painted.
        for (x, y) in self.pixels_near(lettering.boxes.as_flattened(), 0.0) {
            let overlap = |at: usize, low: f32, high: f32| {
                (high.min(at as f32 + 1.0) - low.max(at as f32)).max(0.0)
            };
            let share =
                |[low, high]: &[Pixel; 2]| overlap(x, low.0, high.0) * overlap(y, low.1, high.1);
            self.blend(x, y, colour, lettering.boxes.iter().map(share).sum());
        }
    }

    /// Draws with a round pen of this radius.
    fn pen(&mut self, through: &[Pixel], radius: f32, colour: Rgb) {
        for (x, y) in self.pixels_near(through, radius) {
            let pixel = (x as f32 + 0.5, y as f32 + 0.5);
            let distances = through.windows(2).map(|ends| distance(pixel, ends[0], ends[1]));
            self.blend(x, y, colour, radius + 0.5 - distances.fold(f32::MAX, f32::min));
        }
    }

    /// The canvas's pixels in a rectangle around some places.
    fn pixels_near(
        &self,
        places: &[Pixel],
        radius: f32,
    ) -> impl Iterator<Item = (usize, usize)> + use<> {
        let reach = |along: fn(&Pixel) -> f32, own: &Range<usize>| {
            let low = places.iter().map(along).fold(f32::MAX, f32::min) - radius - 1.0;
            let high = places.iter().map(along).fold(0.0, f32::max) + radius + 2.0;
            own.start.max(low as usize)..own.end.min(high as usize)
        };
        let columns = reach(|pixel| pixel.0, &self.columns);
        let rows = if columns.is_empty() { 0..0 } else { reach(|pixel| pixel.1, &self.rows) };
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    fn blend(&mut self, x: usize, y: usize, colour: Rgb, cover: f32) {
        let (index, cover) = (
            (y - self.rows.start) * self.columns.len() + x - self.columns.start,
            cover.clamp(0.0, 1.0),
        );
        for (old, new) in self.pixels[index].iter_mut().zip(colour) {
            *old = (f32::from(*old) * (1.0 - cover) + f32::from(new) * cover + 0.5) as u8;
        }
    }
}

/// From a pixel to the nearest part of a straight line.
fn distance(pixel: Pixel, from: Pixel, to: Pixel) -> f32 {
    let (x, y, dx, dy) = (pixel.0 - from.0, pixel.1 - from.1, to.0 - from.0, to.1 - from.1);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
    (x - along * dx).hypot(y - along * dy)
}
