//! What the fuzz targets share.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};
use std::{env, fs, process, thread};

use ponnuki_engine::{Net, Precision, Resources};
use ponnuki_protocols::controller::CommandLine;

/// A tiny net with random weights, so that a search costs next to nothing.
pub static NET: LazyLock<Net> = LazyLock::new(|| {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/neural/tests/nets/8-plain.bin.gz");
    Net::load(path.as_ref(), Precision::Fast).unwrap()
});

/// One thread, and little memory.
pub fn resources() -> Resources {
    let mut resources = Resources::default();
    (resources.threads, resources.memory, resources.seed) = (1, 2 << 20, Some(1));
    resources
}

/// An empty folder of this process's own.
pub fn scratch_folder(name: &str) -> PathBuf {
    let folder = env::temp_dir().join(format!("ponnuki-fuzz-{}-{name}", process::id()));
    _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    folder
}

/// Writes a file in a folder of its own, for a reader that takes a path.
pub fn scratch_file(name: &str, contents: &[u8]) -> PathBuf {
    let path = scratch_folder(name).join(name);
    fs::write(&path, contents).unwrap();
    path
}

/// The address of a server on loopback that gives these responses in turn, and then hangs up.
///
/// There is none if a response might redirect, since a made-up address could be somebody's machine.
pub fn server_that_answers(
    responses: impl Iterator<Item = impl Into<Vec<u8>>>,
) -> Option<&'static str> {
    static RESPONSES: Mutex<VecDeque<Vec<u8>>> = Mutex::new(VecDeque::new());
    static ADDRESS: LazyLock<String> = LazyLock::new(|| {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/", listener.local_addr().unwrap());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
                let response = RESPONSES.lock().unwrap().pop_front();
                _ = stream.write_all(&response.unwrap_or_default());
            }
        });
        address
    });
    let responses: VecDeque<Vec<u8>> = responses.map(Into::into).collect();
    let may_redirect =
        |bytes: &Vec<u8>| bytes.windows(8).any(|it| it.eq_ignore_ascii_case(b"location"));
    if responses.iter().any(may_redirect) {
        return None;
    }
    *RESPONSES.lock().unwrap() = responses;
    Some(&ADDRESS)
}

/// A program that prints this output whatever it is asked, and then ends.
pub fn program_that_prints(output: &[u8]) -> CommandLine {
    CommandLine::new("cat", [scratch_file("output", output)])
}

/// Text that a person will see must be harmless to a terminal.
#[track_caller]
pub fn assert_safe(text: impl Display) {
    let text = text.to_string();
    assert!(!text.contains(|c| c != '\n' && ponnuki_words::is_unsafe(c)), "{text:?}");
}
