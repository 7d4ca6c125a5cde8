//! Nets and other large files. A native program has them inside it. A page fetches each apart from
//! the program, so that its first board doesn't wait for them.
//!
//! This is for Ponnuki's own crates, and may change.

/// The bytes of the file at this path, as `include_bytes!` gives them.
///
/// `packaging/site` finds each use, and puts the file in the site.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
#[macro_export]
macro_rules! large_file {
    ($path:literal) => {{
        static BYTES: &[u8] = include_bytes!($path);
        BYTES
    }};
}

#[cfg(target_family = "wasm")]
#[doc(hidden)]
#[macro_export]
macro_rules! large_file {
    ($path:literal) => {{
        static BYTES: std::sync::LazyLock<Vec<u8>> =
            std::sync::LazyLock::new(|| $crate::fetch($path));
        BYTES.as_slice()
    }};
}

/// The site's file with this path's last part for its name. If it can't be had, the worker ends.
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub fn fetch(path: &str) -> Vec<u8> {
    use std::io::Read;

    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(js_namespace = host)]
    extern "C" {
        fn readLargeFile(name: &str) -> Vec<u8>;
    }

    let name = path.rsplit('/').next().unwrap_or(path);
    let packed = readLargeFile(name);
    if name.ends_with(".gz") {
        return packed;
    }
    // The site compresses every file that wasn't compressed already.
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut bytes).expect("a sound download");
    bytes
}
