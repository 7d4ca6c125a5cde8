//! A file that is past its limit is refused by its size, before it is read.

use std::fs::{self, File};
use std::process::Command;

use crate::text;

#[test]
fn no_command_reads_a_file_that_is_too_large() {
    let cases = [
        ("large", "info large", "200 MB"),
        ("large", "review large", "200 MB"),
        ("large", "-l large", "200 MB"),
        ("large", "games import large", "200 MB"),
        ("large", "learn large", "200 MB"),
        ("large", "data import large", "1000 MB"),
        ("large", "players import large", "4 MB"),
        ("large", "net get large", "limit"),
        ("net-preferences.json", "net analyst none", "1 MB"),
        ("match.json", "match --engine ./absent --out .", "16 MB"),
    ];
    for (name, arguments, words) in cases {
        let home = tempfile::tempdir().unwrap();
        // The file is one hole, so it takes no room on the disk.
        File::create(home.path().join(name)).unwrap().set_len(3_000_000_000).unwrap();
        // Linux adds what a program has read to the count of the shell that ran it.
        let script = format!("\"$0\" {arguments} 2>&1 && exit; cat /proc/$$/io >counts");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_ponnuki")]).current_dir(&home);
        command.env("HOME", home.path()).env("PONNUKI_HOME", home.path());
        let output = command.env("PONNUKI_NET_FOLDERS", "").env("LANGUAGE", "en").output().unwrap();
        assert!(text(&output.stdout).contains(words), "{arguments}: {}", text(&output.stdout));

        let counts = fs::read_to_string(home.path().join("counts")).expect(arguments);
        let bytes_read: u64 = counts.split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!(bytes_read < 1_000_000, "{arguments} read {bytes_read} bytes");
    }
}
