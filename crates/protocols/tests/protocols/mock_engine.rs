//! Engines that are a few lines of shell, and GNU Go.

use std::fs;

use ponnuki_protocols::controller::{CommandLine, GtpEngine};
use tempfile::NamedTempFile;

pub(crate) const NEVER: &dyn Fn() -> bool = &|| false;

/// An engine that runs these `case` arms on each command's name, and accepts any other command.
/// They can call `say TEXT`, and `next WORD...` to give the next word at each call, and then `pass`.
pub(crate) fn mock(arms: &str) -> GtpEngine {
    logging_mock(arms, "/dev/null")
}

fn logging_mock(arms: &str, log: &str) -> GtpEngine {
    let script = format!(
        r#"say() {{ printf '= %s\n\n' "$*"; }}
        next() {{ if [ $((n)) -lt $# ]; then shift $((n)); say "$1"; else say pass; fi; n=$((n+1)); }}
        while read -r command rest; do
            echo "$command" $rest >> "$0"
            case $command in {arms} quit) exit;; *) say;; esac
        done"#
    );
    GtpEngine::new(CommandLine::new("sh", ["-c", &script, log]))
}

/// What a mock has been sent.
pub(crate) struct Log(NamedTempFile);

impl Log {
    pub(crate) fn of_mock(arms: &str) -> (Self, GtpEngine) {
        let file = NamedTempFile::new().unwrap();
        let engine = logging_mock(arms, file.path().to_str().unwrap());
        (Self(file), engine)
    }

    /// The commands since the last call, parted by semicolons.
    pub(crate) fn take(&self) -> String {
        let text = fs::read_to_string(self.0.path()).unwrap();
        fs::write(self.0.path(), "").unwrap();
        text.lines().collect::<Vec<_>>().join("; ")
    }
}

pub(crate) fn gnu_go(flags: &str) -> GtpEngine {
    GtpEngine::new(format!("gnugo --mode gtp --seed 1 {flags}").parse().unwrap())
}
