//! `ponnuki net`, with the built-in net's file, a folder and a server on the loopback address.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

use crate::{ponnuki, text};

const NET: &[u8] = include_bytes!("../../../engine/nets/built-in.bin.gz");

/// A player, whose working folder holds their data folder.
struct Player(TempDir);

impl Player {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// What the command printed, or if it failed, why.
    fn run(&self, arguments: &str) -> Result<String, String> {
        let mut command = ponnuki(&arguments.split(' ').collect::<Vec<_>>());
        let output = command.current_dir(&self.0).env("PONNUKI_HOME", "data").output().unwrap();
        if output.status.success() {
            Ok(text(&output.stdout).into())
        } else {
            Err(text(&output.stderr).into())
        }
    }

    /// The names in the list for which this field is true.
    fn nets(&self, field: &str) -> Vec<String> {
        let list = self.run("net list --json").unwrap();
        let entries = list.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        entries
            .filter(|net| net[field] == true)
            .map(|net| net["name"].as_str().unwrap().into())
            .collect()
    }

    fn save(&self, path: &str, contents: &[u8]) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
}

/// The address of a server that answers anything with this.
fn serve(body: &'static [u8]) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            _ = write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", body.len());
            _ = stream.write_all(body);
        }
    });
    address
}

#[test]
fn a_net_is_fetched_chosen_and_given_up() {
    let player = Player::new();
    player.run(&format!("net get {}/nets/mine.bin.gz?download=1", serve(NET))).unwrap();
    assert_eq!(player.nets("on_disk"), ["built-in", "mine"]);
    assert_eq!(player.nets("in_use"), ["built-in"]);
    player.run("net use mine").unwrap();
    assert_eq!(player.nets("in_use"), ["mine"]);
    player.run("net use built-in").unwrap();
    assert_eq!(player.nets("in_use"), ["built-in"]);
}

#[test]
fn a_net_on_disk_is_used_where_it_lies_or_copied() {
    let player = Player::new();
    player.save("stick/theirs.bin.gz", NET);
    player.run("net use stick").unwrap();
    assert_eq!(player.nets("in_use"), ["theirs"]);
    player.run("net get stick --use").unwrap();
    player.save("stick/theirs.bin.gz", b"overwritten");
    player.run("net use theirs").unwrap();
    player.save("stick/another.bin.gz", NET);
    assert!(player.run("net use stick").unwrap_err().contains("holds 2 nets"));
}

#[test]
fn what_fails_verification_is_neither_kept_nor_chosen() {
    let player = Player::new();
    player.save("cut.bin.gz", &NET[..NET.len() / 2]);
    let (sound, page) = (serve(NET), serve(b"<html>Please log in</html>"));
    let cases = [
        (format!("net get {page}/a.bin.gz --use"), "the net was not kept"),
        (format!("net get {sound}/a.bin.gz --sha256 {}", "0".repeat(64)), "its SHA-256 is"),
        (format!("net get b10c128 --from {sound} --use"), "should be 1a8e05a4"),
        ("net get b10c128 --from nowhere".into(), "can't copy"),
        ("net get cut.bin.gz".into(), "the net was not kept"),
        ("net use cut.bin.gz".into(), "can't use the net"),
        ("net use b10c128".into(), "fetch it first"),
    ];
    for (command, reason) in cases {
        let error = player.run(&command).unwrap_err();
        assert!(error.contains(reason), "{command}: {error}");
    }
    assert_eq!([player.nets("on_disk"), player.nets("in_use")], [["built-in"]; 2]);
    assert_eq!(fs::read_dir(player.0.path().join("data/nets/incoming")).unwrap().count(), 0);
}
