//! Which files of `web/` are served, and how they are compressed. The build script shares this.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

/// The type of a file that is served. Tools' files and names that leave the folder have none.
pub(crate) fn media_type(name: &str) -> Option<&'static str> {
    let is_plain = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
            && part != "node_modules"
    };
    Some(match name.rsplit_once('.').filter(|_| name.split('/').all(is_plain))?.1 {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" | "sgf" => "text/plain; charset=utf-8",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "webp" => "image/webp",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        _ => return None,
    })
}

pub(crate) fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}
