//! Our engine on a thread, behind pipes, as a client has it.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use ponnuki_engine::{Engine, Limits, Net, Precision, Resources};
use ponnuki_protocols::{analysis, gtp};
use serde_json::Value;

static NET: LazyLock<Net> = LazyLock::new(|| Net::built_in(Precision::Fast));

pub(crate) struct Pipe {
    input: Option<PipeWriter>,
    lines: Receiver<String>,
}

fn resources() -> Resources {
    let mut resources = Resources::default();
    (resources.threads, resources.memory, resources.seed) = (1, 16 << 20, Some(1));
    resources
}

impl Pipe {
    fn to(serve: impl FnOnce(BufReader<PipeReader>, PipeWriter) + Send + 'static) -> Self {
        let ((commands, input), (replies, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || serve(BufReader::new(commands), output));
        thread::spawn(move || {
            BufReader::new(replies).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { input: Some(input), lines }
    }

    /// An engine with 12 visits a move, unless `change` says otherwise.
    pub(crate) fn gtp_with(change: impl FnOnce(&mut gtp::Options)) -> Self {
        Self::gtp_on(None, None, change)
    }

    /// The same with another net than the built-in one, or with a human-style net beside it.
    pub(crate) fn gtp_on(
        net: Option<Net>,
        human_net: Option<Net>,
        change: impl FnOnce(&mut gtp::Options),
    ) -> Self {
        let mut options = gtp::Options::default();
        options.settings.limits = Limits::visits(12);
        change(&mut options);
        let engine = Engine::new(net.unwrap_or_else(|| NET.clone()), resources());
        Self::to(|input, output| _ = gtp::serve_with(engine, human_net, options, input, output))
    }

    pub(crate) fn gtp() -> Self {
        Self::gtp_with(|_| {})
    }

    pub(crate) fn analysis_with(change: impl FnOnce(&mut analysis::Options)) -> Self {
        let mut options = analysis::Options::default();
        options.resources = resources();
        change(&mut options);
        Self::to(|input, output| _ = analysis::serve(&NET, options, input, output))
    }

    pub(crate) fn analysis() -> Self {
        Self::analysis_with(|_| {})
    }

    pub(crate) fn send_bytes(&mut self, bytes: &[u8]) {
        self.input.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub(crate) fn send(&mut self, line: impl ToString) {
        self.send_bytes((line.to_string() + "\n").as_bytes());
    }

    pub(crate) fn line(&self) -> String {
        self.lines.recv_timeout(Duration::from_secs(120)).expect("the engine answers")
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.line()).unwrap()
    }

    /// The lines up to the next empty one.
    pub(crate) fn reply(&self) -> String {
        let lines = std::iter::repeat_with(|| self.line()).take_while(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn ask(&mut self, command: &str) -> String {
        self.send(command);
        self.reply()
    }

    /// Sends commands parted by semicolons, which must all succeed, and gives the last answer.
    pub(crate) fn ok(&mut self, commands: &str) -> String {
        let answers = commands.split("; ").map(|command| {
            let reply = self.ask(command);
            reply
                .strip_prefix('=')
                .unwrap_or_else(|| panic!("{command}: {reply}"))
                .trim()
                .to_owned()
        });
        answers.collect::<Vec<_>>().pop().unwrap()
    }

    /// Closes the input, and gives whatever the engine writes before it ends.
    pub(crate) fn finish(mut self) -> Vec<String> {
        self.input = None;
        self.lines.iter().collect()
    }
}
