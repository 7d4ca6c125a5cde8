//! A server in a folder of its own, and the people who use it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::wire::Wire;

pub(crate) struct Running {
    pub(crate) home: TempDir,
    pub(crate) address: SocketAddr,
    pub(crate) links: Vec<String>,
    arguments: String,
    child: Option<Child>,
    /// How much of the log is from earlier runs.
    old_log: usize,
}

impl Running {
    pub(crate) fn start(arguments: &str) -> Self {
        let (home, address) = (TempDir::new().unwrap(), "127.0.0.1:0".parse().unwrap());
        let mut running = Self {
            home,
            address,
            links: Vec::new(),
            arguments: arguments.into(),
            child: None,
            old_log: 0,
        };
        running.restart();
        running
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ponnuki"));
        if cfg!(target_os = "linux") {
            // With this signal ignored, a write past the limit of `set_disk_full` only fails.
            command = Command::new("sh");
            command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_ponnuki")]);
        }
        command.args(arguments.split(' ')).current_dir(&self.home).stdin(Stdio::null());
        command.env("HOME", self.home.path()).env("PONNUKI_HOME", self.home.path());
        command.env("PONNUKI_NET_FOLDERS", "").env("PONNUKI_NET_MIRROR", "no-mirror");
        command
    }

    pub(crate) fn output(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Takes over a club that was started in another way, once this one has been killed.
    #[cfg(target_os = "linux")]
    pub(crate) fn adopt(&mut self, child: Child, address: SocketAddr) {
        (self.child, self.address) = (Some(child), address);
    }

    pub(crate) fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            _ = child.kill();
            _ = child.wait();
        }
    }

    /// Asks it to end, as a service manager does, and waits until it has.
    #[cfg(unix)]
    pub(crate) fn stop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process};
        let mut child = self.child.take().unwrap();
        kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
        assert!(child.wait().unwrap().success());
    }

    /// Kills it without warning, and starts it again on the same port.
    pub(crate) fn restart(&mut self) {
        self.kill();
        let log =
            File::options().create(true).append(true).open(self.home.path().join("log")).unwrap();
        self.old_log = log.metadata().unwrap().len() as usize;
        let mut command =
            self.command(&format!("{} --threads 1 --listen {}", self.arguments, self.address));
        let child = self.child.insert(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap());
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        self.links =
            lines.take(if self.arguments.starts_with("host") { 2 } else { 1 }).flatten().collect();
        let link = self.links.first().unwrap_or_else(|| panic!("{}", self.log()));
        self.address = link.split('/').nth(2).unwrap().parse().unwrap();
    }

    /// Makes every write to a file fail, the log's too, by limiting the size of its files to nothing.
    #[cfg(target_os = "linux")]
    pub(crate) fn set_disk_full(&self, is_full: bool) {
        use rustix::process::{Pid, Resource::Fsize, Rlimit, getrlimit, prlimit};
        let usual = getrlimit(Fsize);
        let limit = Rlimit { current: if is_full { Some(0) } else { usual.current }, ..usual };
        prlimit(Some(Pid::from_child(self.child.as_ref().unwrap())), Fsize, limit).unwrap();
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    /// The host's own link, which it gives on standard error just after the other two.
    pub(crate) fn own_link(&self) -> String {
        let link = |_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            let log = fs::read(self.home.path().join("log")).unwrap();
            let log = String::from_utf8_lossy(&log[self.old_log..]);
            Some(log.split_once("for a browser: ")?.1.split_once('\n')?.0.to_owned())
        };
        (0..3000).find_map(link).expect("the host's own link")
    }

    pub(crate) fn lobby(&self) -> Wire {
        Wire::open(self.address, json!({ "version": 1, "lobby": true }))
    }

    pub(crate) fn member(&self, name: &str, rank: &str) -> Member {
        let mut lobby = self.lobby();
        lobby.send(json!({ "type": "join", "name": name, "rank": rank }));
        let key = lobby.until("key", |_| true).as_str().unwrap().to_owned();
        lobby.until("done", |_| true);
        Member { key, lobby }
    }

    pub(crate) fn sit(&self, key: Option<&str>, game: u64) -> Wire {
        Wire::open(self.address, json!({ "version": 1, "key": key, "game": game }))
    }

    /// Ann and Bo, with a game on these terms in which Ann is Black.
    pub(crate) fn pair(&self, terms: Value) -> (Member, Member, u64) {
        let (mut ann, mut bo) = (self.member("Ann", "10k"), self.member("Bo", "10k"));
        let game = ann.challenge(&mut bo, terms);
        (ann, bo, game)
    }

    /// Black's board and White's, at a new game on these terms.
    pub(crate) fn boards(&self, terms: Value) -> (Wire, Wire) {
        let (ann, bo, game) = self.pair(terms);
        (self.sit(Some(&ann.key), game), self.sit(Some(&bo.key), game))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.kill();
    }
}

pub(crate) struct Member {
    pub(crate) key: String,
    pub(crate) lobby: Wire,
}

impl Member {
    pub(crate) fn challenge(&mut self, other: &mut Self, mut terms: Value) -> u64 {
        terms["type"] = "challenge".into();
        self.lobby.send(terms);
        let challenge = self.lobby.until("challenged", |_| true);
        self.lobby.until("done", |_| true);
        other.lobby.send(json!({ "type": "accept", "challenge": challenge }));
        let game = other.lobby.until("started", |_| true).as_u64().unwrap();
        other.lobby.until("done", |_| true);
        game
    }
}

impl Wire {
    /// Sends a message, and returns the reason if it is refused.
    pub(crate) fn ask(&mut self, message: Value) -> Result<(), String> {
        self.send(message);
        loop {
            let update = self.next().unwrap();
            match update["type"].as_str().unwrap() {
                "done" => return Ok(()),
                "refused" => return Err(update["body"].as_str().unwrap().to_owned()),
                _ => {}
            }
        }
    }

    pub(crate) fn command(&mut self, name: &str) -> Result<(), String> {
        self.ask(json!({ "game": { "type": name } }))
    }

    pub(crate) fn play(&mut self, x: u8, y: u8) -> Result<(), String> {
        self.ask(json!({ "game": { "type": "select", "at": [x, y] } }))
    }

    pub(crate) fn view_at(&mut self, move_number: u64) -> Value {
        self.until("game", |view| view["move_number"] == move_number)
    }
}
