//! What a picture is made of.

/// The distance between lines, in pixels.
pub(super) const CELL: f32 = 40.0;
pub(super) const STONE_RADIUS: f32 = CELL * 0.48;
/// The height of a sans-serif capital, as a part of the font's size.
pub(super) const CAPITAL_HEIGHT: f32 = 0.72;

pub(super) type Rgb = [u8; 3];
pub(super) const WOOD: Rgb = [0xE4, 0xBE, 0x76];
pub(super) const INK: Rgb = [0x1A, 0x1A, 0x1A];
pub(super) const WHITE: Rgb = [0xFA, 0xFA, 0xF6];

/// Pixels from the left and from the top.
pub(super) type Pixel = (f32, f32);

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Line {
        through: Vec<Pixel>,
        width: f32,
        colour: Rgb,
    },
    Disc {
        centre: Pixel,
        radius: f32,
        colour: Rgb,
    },
    Stone {
        centre: Pixel,
        colour: Rgb,
    },
    /// Centred, with capitals `height` high.
    Text {
        centre: Pixel,
        height: f32,
        text: String,
        colour: Rgb,
    },
}
