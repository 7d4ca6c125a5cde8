//! Ponnuki's command line: arguments and wiring, one module a command.
//!
//! A command's module has a clap `Arguments` and `run(Arguments) -> anyhow::Result<()>`. It writes
//! results with `writeln!(io::stdout(), ..)?`, because `println!` panics on a closed pipe, and
//! leaves its errors to [`report`].

mod report;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Play, learn and study the board game Go.
#[derive(Parser)]
#[command(name = "ponnuki", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    report::exit_status(match arguments.command {
        None => Err(report::wrong_call("name a command; --help lists them")),
    })
}
