//! How a command ends: one line on standard error, and the exit status.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use ponnuki_room::OpenError;
use ponnuki_server::ServeError;

/// Arguments that each parse, but make no sense together.
#[derive(Debug)]
struct WrongCall(String);

impl fmt::Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongCall {}

/// An error that ends the program with status 2, as clap's own do.
pub(crate) fn wrong_call(message: impl fmt::Display) -> anyhow::Error {
    WrongCall(message.to_string()).into()
}

/// Options that make no game are a wrong call.
pub(crate) fn open_error(error: OpenError) -> anyhow::Error {
    match error {
        OpenError::Options(_) | OpenError::Level(_) => wrong_call(error),
        error => error.into(),
    }
}

pub(crate) fn serve_error(error: ServeError) -> anyhow::Error {
    match error {
        ServeError::Game(error) => open_error(error),
        ServeError::Url => wrong_call(error),
        error => error.into(),
    }
}

/// Writes one line to standard error. Control characters are dropped, since it may quote a file.
pub(crate) fn say(message: impl fmt::Display) {
    let line = message.to_string().replace(char::is_control, " ");
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "ponnuki: {line}");
}

/// Reports a command's error, with its causes. A reader that has left, like `head`, is no failure.
pub(crate) fn exit_status(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // Only an error with no context is standard output's: a peer engine's pipe is named.
    let bare = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    if bare.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    say(format_args!("{error:#}"));
    if error.is::<WrongCall>() { ExitCode::from(2) } else { ExitCode::FAILURE }
}
