//! Writes painted pixels as a PNG file.

use std::io::Write;

use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};

use super::canvas::Canvas;

pub(super) fn encode(canvas: &Canvas) -> Vec<u8> {
    let sides = [canvas.columns.len(), canvas.rows.len()].map(|side| (side as u32).to_be_bytes());
    // Eight bits a channel, RGB, and the only compression, filtering and order in common use.
    let header = [sides.as_flattened(), &[8, 2, 0, 0, 0]].concat();
    // Each row begins with its filter: none.
    let rows: Vec<_> = canvas
        .pixels
        .chunks(canvas.columns.len())
        .flat_map(|row| [&[0], row.as_flattened()])
        .collect();
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let pixels = encoder.write_all(&rows.concat()).and_then(|()| encoder.finish());
    let pixels = pixels.expect("writing to memory can't fail");

    let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, data) in [(b"IHDR", &header[..]), (b"IDAT", &pixels), (b"IEND", &[])] {
        let mut crc = Crc::new();
        crc.update(name);
        crc.update(data);
        let length = (data.len() as u32).to_be_bytes();
        png.extend([&length[..], name, data, &crc.sum().to_be_bytes()].concat());
    }
    png
}
