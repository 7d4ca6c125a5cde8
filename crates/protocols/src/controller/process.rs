//! An engine's process and its three pipes. Each pipe has a thread, because any of them can block.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::error::excerpt;
use super::{CommandLine, EngineError};

/// The most that an engine may write for one command, stray lines included.
const MOST_REPLY_BYTES: usize = 1 << 20;
const KEPT_ERROR_BYTES: usize = 2048;
/// How often a wait looks whether it has been cancelled.
const GLANCE: Duration = Duration::from_millis(10);
/// How long an engine has to leave by itself.
const GRACE: Duration = Duration::from_millis(500);
/// How long a program that opens with something other than GTP has to come round to it.
const BANNER_PATIENCE: Duration = Duration::from_secs(15);

pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    errors: Arc<Mutex<Vec<u8>>>,
    error_reader: JoinHandle<()>,
    unread: VecDeque<u8>,
    /// The command that has not been answered yet, and what has come of its answer.
    pending: Option<Pending>,
    has_answered: bool,
}

#[derive(Default)]
struct Pending {
    command: String,
    bytes: usize,
    line: Vec<u8>,
    reply: String,
    first_stray_line: Option<String>,
}

impl Pending {
    /// Takes the next byte, and says whether it ends the reply.
    fn take(&mut self, byte: u8) -> bool {
        self.bytes += 1;
        if byte != b'\n' {
            self.line.push(byte);
            return false;
        }
        let line = String::from_utf8_lossy(&self.line).trim().trim_matches('\u{feff}').to_owned();
        self.line.clear();
        if line.is_empty() {
            return !self.reply.is_empty();
        }
        if !self.reply.is_empty() || opens_reply(&line) {
            self.reply.extend([&line, "\n"]);
        } else {
            self.first_stray_line.get_or_insert(line);
        }
        false
    }

    fn not_gtp(&self) -> EngineError {
        let rest = format!("{}{}", self.reply, String::from_utf8_lossy(&self.line));
        EngineError::NotGtp { text: excerpt(self.first_stray_line.as_ref().unwrap_or(&rest)) }
    }

    fn into_reply(self) -> Result<String, EngineError> {
        let text = self.reply[1..].trim_start_matches(|c: char| c.is_ascii_digit()).trim();
        if self.reply.starts_with('=') {
            Ok(text.to_owned())
        } else {
            Err(EngineError::Refused { command: self.command, reason: excerpt(text) })
        }
    }
}

/// A row of `=` signs is a banner.
fn opens_reply(line: &str) -> bool {
    line.starts_with(['=', '?']) && !line.starts_with("==")
}

impl Process {
    pub(super) fn spawn(command_line: &CommandLine) -> Result<Self, EngineError> {
        let mut command = command_line.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|cause| EngineError::CannotStart {
            program: command_line.program_name(),
            cause,
        })?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three were piped")
        };

        let (input, lines) = mpsc::channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (chunks, output) = mpsc::sync_channel(4);
        thread::spawn(move || read_chunks(stdout, |chunk| chunks.send(chunk.to_vec()).is_ok()));
        let errors = Arc::new(Mutex::new(Vec::new()));
        let tail = Arc::downgrade(&errors);
        let error_reader = thread::spawn(move || {
            read_chunks(stderr, |chunk| {
                tail.upgrade().map(|tail| keep_tail(&tail, chunk)).is_some()
            });
        });
        let unread = VecDeque::new();
        Ok(Self {
            child,
            input,
            output,
            errors,
            error_reader,
            unread,
            pending: None,
            has_answered: false,
        })
    }

    /// Waits out the answer to a command that was cancelled, and checks that the engine still runs.
    pub(super) fn catch_up(
        &mut self,
        patience: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(), EngineError> {
        if !matches!(self.child.try_wait(), Ok(None)) {
            return Err(EngineError::Ended { last_words: None });
        }
        let Some(pending) = self.pending.take() else { return Ok(()) };
        super::optional(self.receive(pending, patience, cancelled)).map(drop)
    }

    pub(super) fn ask(
        &mut self,
        command: &str,
        patience: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<String, EngineError> {
        let command = command.replace(char::is_control, " ");
        // If the engine has gone, its output says so.
        _ = self.input.send(format!("{command}\n"));
        self.receive(Pending { command, ..Pending::default() }, patience, cancelled)
    }

    fn receive(
        &mut self,
        mut pending: Pending,
        patience: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<String, EngineError> {
        let start = Instant::now();
        loop {
            while let Some(byte) = self.unread.pop_front() {
                if pending.take(byte) {
                    self.has_answered = true;
                    return pending.into_reply();
                }
            }
            if cancelled() {
                self.pending = Some(pending);
                return Err(EngineError::Cancelled);
            }
            let babbling = !self.has_answered && pending.bytes > 0;
            if pending.bytes > MOST_REPLY_BYTES
                || babbling && start.elapsed() > patience.min(BANNER_PATIENCE)
            {
                return Err(pending.not_gtp());
            }
            if start.elapsed() > patience {
                return Err(EngineError::Silent { command: pending.command, waited: patience });
            }
            match self.output.recv_timeout(GLANCE) {
                Ok(chunk) => self.unread.extend(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let last_words = self.last_words().or(pending.first_stray_line);
                    return Err(EngineError::Ended {
                        last_words: last_words.as_deref().map(excerpt),
                    });
                }
            }
        }
    }

    /// The last line on standard error, which usually says why an engine stopped.
    fn last_words(&self) -> Option<String> {
        wait_briefly(|| self.error_reader.is_finished());
        let tail = self.errors.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(&tail).lines().rfind(|line| !line.trim().is_empty()).map(Into::into)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.pending.is_none() && self.input.send("quit\n".into()).is_ok() {
            // Dropping the sender closes standard input, for an engine that ignores `quit`.
            self.input = mpsc::channel().0;
            wait_briefly(|| !matches!(self.child.try_wait(), Ok(None)));
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn wait_briefly(mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() && start.elapsed() < GRACE {
        thread::sleep(Duration::from_millis(2));
    }
}

/// Hands on what comes through a pipe, until it closes or `take` wants no more.
fn read_chunks(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = [0; 8192];
    loop {
        match pipe.read(&mut buffer) {
            Ok(length) if length > 0 && take(&buffer[..length]) => {}
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}

fn keep_tail(tail: &Mutex<Vec<u8>>, chunk: &[u8]) {
    let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
    tail.extend(chunk);
    let excess = tail.len().saturating_sub(KEPT_ERROR_BYTES);
    tail.drain(..excess);
}
