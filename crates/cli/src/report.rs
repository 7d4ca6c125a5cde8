//! How a command ends: one line on standard error, and the exit status.

use std::error::Error;
use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use ponnuki_room::{OpenError, Parting};
use ponnuki_server::ServeError;
use ponnuki_words::{IoCause, Language, is_unsafe, launch, without_error_number};

/// Arguments that each parse, but make no sense together.
#[derive(Debug)]
struct WrongCall(String);

impl fmt::Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for WrongCall {}

/// An error that ends the program with status 2, as clap's own do.
pub(crate) fn wrong_call(message: impl fmt::Display) -> anyhow::Error {
    WrongCall(message.to_string()).into()
}

/// Options that don't describe a valid game count as wrong arguments.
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

/// Writes one line to standard error. It may quote a file, so unsafe characters become spaces.
pub(crate) fn say(message: impl fmt::Display) {
    let line = without_error_number(&message.to_string()).replace(is_unsafe, " ");
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "ponnuki: {line}");
}

/// Says what became of a room's game. Unless `is_chatty`, it speaks only of what isn't stored.
pub(crate) fn report_parting(parting: Parting, is_chatty: bool, language: Language) {
    let tell = |clause: ponnuki_words::Message| say(clause.text(language));
    match parting {
        Parting::Unstored { cause, sgf } => {
            tell(launch::not_stored(cause));
            tell(launch::here_it_is(sgf.replace('\n', "")));
        }
        Parting::Stored { game, result: None } if is_chatty => {
            tell(launch::stored(game.0));
        }
        Parting::Stored { game, result: Some(result) } if is_chatty => {
            tell(launch::ended(game.0, result));
        }
        _ => {}
    }
}

/// An error with its causes, parted by colons. The system's errors are put in plain words.
pub(crate) fn describe(error: &anyhow::Error) -> String {
    error.chain().map(describe_cause).collect::<Vec<_>>().join(": ")
}

pub(crate) fn describe_cause(cause: &(dyn Error + 'static)) -> String {
    match cause.downcast_ref::<io::Error>() {
        // One that the program made itself has its own words, which may hold advice.
        Some(error) if error.get_ref().is_none() => IoCause::from(error).to_string(),
        _ => without_error_number(&cause.to_string()),
    }
}

/// A library may have copied the system's description, with its number, into a message.
/// Reports a command's error. Standard output being closed early, as by `head`, is no failure.
pub(crate) fn exit_status(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // A broken pipe with no context is standard output. An engine's pipe comes with its name.
    let bare = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    if bare.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    say(describe(&error));
    if error.is::<WrongCall>() { ExitCode::from(2) } else { ExitCode::FAILURE }
}
