//! A player's home folder, and the program on a terminal of its own.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus, Output, Stdio};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, process};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use tempfile::TempDir;

/// `packaging/check` names an installed program instead.
pub(crate) const PONNUKI: &str = match option_env!("PONNUKI_INSTALLED") {
    Some(installed) => installed,
    None => env!("CARGO_BIN_EXE_ponnuki"),
};
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);
pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const ESCAPE: &str = "\x1b";

pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn environment(&self) -> [(&str, PathBuf); 8] {
        [
            ("HOME", self.0.path().into()),
            ("PONNUKI_HOME", self.path("data")),
            // No test sees the nets of this machine, or downloads from their publisher.
            ("PONNUKI_NET_FOLDERS", self.path("installed")),
            ("PONNUKI_NET_MIRROR", self.path("mirror")),
            ("PATH", std::env::var_os("PATH").unwrap().into()),
            ("USER", "ann".into()),
            ("LANG", "C.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
        ]
    }

    /// Opens a board of 80 by 24 with these flags, as a shell would split them.
    pub(crate) fn board(&self, flags: &str) -> Board {
        let board = self.shell(&format!("exec \"$0\" {flags} --threads 1 --pace 0"));
        board.expect("a board", |screen| screen.alternate_screen());
        board
    }

    /// Runs a script on a terminal. `$0` is the program.
    pub(crate) fn shell(&self, script: &str) -> Board {
        let (pty, terminal) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let shell = Command::new("sh").args(["-c", script, PONNUKI]).current_dir(self.0.path());
        Board::watch(shell.env_clear().envs(self.environment()).spawn(terminal).unwrap(), pty)
    }

    /// Runs a command to its end, with no terminal.
    pub(crate) fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Output {
        let mut shell = process::Command::new("sh");
        shell.args(["-c", &format!("exec \"$0\" {arguments}"), PONNUKI]);
        shell.current_dir(self.0.path()).env_clear().envs(self.environment());
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = shell.spawn().unwrap();
        // A wrong call ends before it reads anything.
        _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap()
    }

    /// What a command that succeeds prints.
    pub(crate) fn output(&self, arguments: &str) -> String {
        self.talk(arguments, "")
    }

    /// What line mode says to these lines, which spaces part. An underscore is a space.
    pub(crate) fn talk(&self, flags: &str, lines: &str) -> String {
        let output = self.run(flags, lines.replace(' ', "\n").replace('_', " "));
        assert!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub(crate) fn folder(&self) -> &Path {
        self.0.path()
    }
}

#[derive(Default)]
struct Bells(usize);

impl vt100::Callbacks for Bells {
    fn audible_bell(&mut self, _: &mut vt100::Screen) {
        self.0 += 1;
    }
}

type Terminal = vt100::Parser<Bells>;

pub(crate) struct Board {
    child: Child,
    pty: Arc<Pty>,
    terminal: Arc<(Mutex<Terminal>, Condvar)>,
    reader: Option<JoinHandle<()>>,
}

impl Board {
    fn watch(child: Child, pty: Pty) -> Self {
        let parser = vt100::Parser::new_with_callbacks(24, 80, 0, Bells::default());
        let (pty, terminal) = (Arc::new(pty), Arc::new((Mutex::new(parser), Condvar::new())));
        let (source, shared) = (pty.clone(), terminal.clone());
        let reader = thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = (&*source).read(&mut bytes) {
                shared.0.lock().unwrap().process(&bytes[..length]);
                shared.1.notify_all();
            }
        });
        Self { child, pty, terminal, reader: Some(reader) }
    }

    pub(crate) fn keys(&self, keys: &str) -> &Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Types points and words at the prompt, which every edition has.
    pub(crate) fn types(&self, words: &str) -> &Self {
        words.split(' ').for_each(|word| _ = self.keys(&format!(":{}\r", word.replace('_', " "))));
        self
    }

    /// Clicks a point, or some text, with the left (0), middle (1) or right (2) button.
    pub(crate) fn click(&self, target: &str, button: u8) -> &Self {
        let find = |screen: &vt100::Screen| {
            let in_text = || {
                let in_row = |(row, text): (u16, String)| {
                    Some((row, text[..text.rfind(target)?].chars().count() as u16))
                };
                (0..).zip(rows(screen)).filter_map(in_row).last()
            };
            place(screen, target).or_else(in_text)
        };
        self.expect(target, |screen| find(screen).is_some());
        let (row, column) = find(&self.screen()).unwrap();
        let at = format!("\x1b[<{button};{};{}", column + 1, row + 1);
        self.keys(&format!("{at}M{at}m"))
    }

    pub(crate) fn resize(&self, width: u16, height: u16) -> &Self {
        self.terminal.0.lock().unwrap().screen_mut().set_size(height, width);
        self.pty.resize(Size::new(height, width)).unwrap();
        self
    }

    pub(crate) fn screen(&self) -> vt100::Screen {
        self.terminal.0.lock().unwrap().screen().clone()
    }

    fn wait(&self, what: &str, mut holds: impl FnMut(&Terminal) -> bool) -> &Self {
        let (lock, changed) = &*self.terminal;
        let (terminal, waited) =
            changed.wait_timeout_while(lock.lock().unwrap(), PATIENCE, |t| !holds(t)).unwrap();
        let shown = terminal.screen().contents();
        drop(terminal);
        assert!(!waited.timed_out(), "waited for {what}, but the screen is:\n{shown}");
        self
    }

    pub(crate) fn expect(
        &self,
        what: &str,
        mut holds: impl FnMut(&vt100::Screen) -> bool,
    ) -> &Self {
        self.wait(what, |terminal| holds(terminal.screen()))
    }

    /// Waits for some words, however they are spaced or wrapped.
    pub(crate) fn sees(&self, words: &str) -> &Self {
        self.expect(words, |screen| prose(screen).contains(words))
    }

    pub(crate) fn sees_no(&self, words: &str) -> &Self {
        self.expect(&format!("no {words}"), |screen| !prose(screen).contains(words))
    }

    /// Waits for a glyph on each of these points.
    pub(crate) fn has(&self, glyph: char, points: &str) -> &Self {
        let on_all = |screen: &_| points.split(' ').all(|at| beside(screen, at, 0) == Some(glyph));
        self.expect(&format!("{glyph} on {points}"), on_all)
    }

    pub(crate) fn has_none_on(&self, points: &str) -> &Self {
        let is_line = |glyph| "┌┬┐├┼┤└┴┘╋".contains(glyph);
        let bare =
            |screen: &_| points.split(' ').all(|at| beside(screen, at, 0).is_some_and(is_line));
        self.expect(&format!("nothing on {points}"), bare)
    }

    /// Waits for so many black and white stones.
    pub(crate) fn has_stones(&self, black: usize, white: usize) -> &Self {
        let counted = |screen: &_| ['●', '○'].map(|stone| grid(screen).matches(stone).count());
        self.expect(&format!("{black} and {white} stones"), |s| counted(s) == [black, white])
    }

    pub(crate) fn has_cursor_on(&self, point: &str) -> &Self {
        let bracketed = |s: &_| [-1, 1].map(|by| beside(s, point, by)) == [Some('['), Some(']')];
        self.expect(&format!("the cursor on {point}"), bracketed)
    }

    pub(crate) fn indicates(&self, words: &str) -> &Self {
        self.expect(words, |screen| {
            let heading = rows(screen).swap_remove(0);
            heading.split("Ponnuki").next().unwrap().split_whitespace().eq(words.split(' '))
        })
    }

    pub(crate) fn has_beeped(&self, times: usize) -> &Self {
        self.wait(&format!("{times} beeps"), |terminal| terminal.callbacks().0 == times)
    }

    pub(crate) fn kill(&mut self) {
        _ = self.child.kill();
        self.ends();
    }

    /// Waits for the program to end, and for all that it has written.
    pub(crate) fn ends(&mut self) -> ExitStatus {
        let began = std::time::Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < PATIENCE, "it didn't end:\n{}", self.screen().contents());
            thread::sleep(Duration::from_millis(2));
        }
        self.reader.take().map(JoinHandle::join);
        self.child.wait().unwrap()
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// What a cell holds. A disc in white ink is read as `○`, so that a test can name a white stone.
fn glyph(cell: &vt100::Cell) -> &str {
    let is_white = cell.fgcolor() == vt100::Color::Idx(231);
    if is_white && cell.contents() == "●" { "○" } else { cell.contents() }
}

fn rows(screen: &vt100::Screen) -> Vec<String> {
    let with_white_stones = |(row, text): (u16, String)| {
        let cells = (0..).map_while(|column| screen.cell(row, column));
        let mut discs = cells.filter(|cell| cell.contents() == "●").map(glyph);
        text.split('●').flat_map(|part| [part, discs.next().unwrap_or_default()]).collect()
    };
    (0..).zip(screen.rows(0, screen.size().1)).map(with_white_stones).collect()
}

/// The row of the column letters, the screen column of the first, and the letters.
fn letters(screen: &vt100::Screen) -> Option<(usize, usize, Vec<char>)> {
    rows(screen).iter().enumerate().find_map(|(row, text)| {
        let left = text.chars().take_while(|&c| c == ' ').count();
        let letters = text[left..].split("  ").next()?.trim_end().split(' ');
        let letters: Option<Vec<char>> = letters.map(|letter| letter.parse().ok()).collect();
        let is_run = |letters: &Vec<char>| letters.len() > 1 && letters.is_sorted();
        Some((row, left, letters.filter(is_run).filter(|_| left >= 4)?))
    })
}

/// The numbered rows of the board: the screen's row, its number, and its text to the right edge.
fn numbered(screen: &vt100::Screen) -> Vec<(usize, String, Vec<char>)> {
    let Some((top, left, _)) = letters(screen) else { return Vec::new() };
    let number = |(row, text): (usize, String)| {
        let text: Vec<char> = text.chars().collect();
        let number = String::from_iter(text.get(..left - 1)?).trim().parse::<u8>().ok()?;
        Some((row, number.to_string(), text))
    };
    rows(screen).into_iter().enumerate().skip(top + 1).map_while(number).collect()
}

fn place(screen: &vt100::Screen, point: &str) -> Option<(u16, u16)> {
    let ((_, left, letters), point) = (letters(screen)?, point.to_uppercase());
    let x = letters.iter().position(|&letter| point.starts_with(letter))?;
    let (row, ..) = numbered(screen).into_iter().find(|(_, number, _)| *number == point[1..])?;
    Some((row as u16, (left + 2 * x) as u16))
}

pub(crate) fn beside(screen: &vt100::Screen, point: &str, by: i16) -> Option<char> {
    let (row, column) = place(screen, point)?;
    glyph(screen.cell(row, column.checked_add_signed(by)?)?).chars().next()
}

pub(crate) fn cell(screen: &vt100::Screen, point: &str) -> vt100::Cell {
    let (row, column) = place(screen, point).unwrap();
    screen.cell(row, column).unwrap().clone()
}

/// What stands on the points, row by row.
pub(crate) fn grid(screen: &vt100::Screen) -> String {
    let Some((_, left, letters)) = letters(screen) else { return String::new() };
    let points = |(.., text): (_, _, Vec<char>)| {
        text.into_iter().skip(left).step_by(2).take(letters.len()).chain(['\n'])
    };
    numbered(screen).into_iter().flat_map(points).collect()
}

/// The whole screen and then the panel alone, each with single spaces between its words.
pub(crate) fn prose(screen: &vt100::Screen) -> String {
    let edge = letters(screen).map_or(0, |(_, left, letters)| left + 2 * letters.len() + 3);
    let (all, panel) = (rows(screen), screen.rows(edge as u16, screen.size().1));
    let text = all.into_iter().chain(panel).collect::<Vec<_>>().join(" ");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
