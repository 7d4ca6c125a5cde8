//! The commands, run as a script would run them.

mod compatibility;
#[cfg(unix)]
mod errors;
mod fetching;
#[cfg(target_os = "linux")]
mod large_files;
#[cfg(unix)]
mod matches;
mod nets;
mod records;
mod score;
mod solve;

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// The program, with every stream piped.
fn ponnuki(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ponnuki"));
    // The nets and the choices of whoever runs the tests must not count.
    command.env("PONNUKI_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-data"));
    command.env("PONNUKI_NET_FOLDERS", "").env("PONNUKI_NET_MIRROR", "no-mirror");
    command.env("LANGUAGE", "en");
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs it to its end, with this on standard input.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut child = ponnuki(arguments).spawn().unwrap();
    // A wrong call ends before it reads anything.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}
