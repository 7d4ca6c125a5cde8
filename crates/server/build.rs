//! Compresses the files of `web/`, and lists them for `src/assets.rs` to embed.
//!
//! A debug build embeds nothing and reads `web/` at each request, so an edit needs no rebuild.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[path = "src/packing.rs"]
mod packing;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/packing.rs");
    println!("cargo::rustc-check-cfg=cfg(embedded)");
    if env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=web");
    println!("cargo::rustc-cfg=embedded");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let mut names = names_under(Path::new("web"), "")?;
    names.sort();
    let mut list = String::new();
    for (number, name) in names.iter().enumerate() {
        let packed = out.join(format!("{number}.gz"));
        fs::write(&packed, packing::gzip(&fs::read(Path::new("web").join(name))?)?)?;
        let _ = writeln!(list, "({name:?}, include_bytes!({packed:?})),");
    }
    fs::write(out.join("assets.rs"), format!("&[{list}]"))
}

fn names_under(folder: &Path, prefix: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            names.extend(names_under(&entry.path(), &format!("{name}/"))?);
        } else if packing::media_type(&name).is_some() {
            names.push(name);
        }
    }
    Ok(names)
}
