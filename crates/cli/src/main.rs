//! Ponnuki's command line: arguments and wiring, one module a command.
//!
//! A command's module has a clap `Arguments` and `run(Arguments) -> anyhow::Result<()>`. It writes
//! results with `writeln!(io::stdout(), ..)?`, because `println!` panics on a closed pipe, and
//! leaves its errors to [`report`].

mod analysis;
mod bench;
mod columns;
mod convert;
#[allow(dead_code)]
mod engine_flags;
mod games;
mod gtp;
mod info;
mod input;
mod katago_flags;
mod matches;
mod net;
mod play;
mod report;
mod score;
mod web;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Play, learn and study the board game Go.
#[derive(Parser)]
#[command(name = "ponnuki", version, args_conflicts_with_subcommands = true)]
#[command(after_help = play::AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Open the board in your browser
    Web(Box<web::Arguments>),
    /// Describe a game record
    Info(info::Arguments),
    /// Save a game record in another format, or draw it
    Convert(convert::Arguments),
    /// Count the final position of a game record
    Score(score::Arguments),
    /// Be the engine for a board or server that speaks GTP
    Gtp(gtp::Arguments),
    /// Be the engine for a program that speaks KataGo's JSON protocol
    Analysis(analysis::Arguments),
    /// Measure the engine's speed, beside KataGo or another engine
    Bench(bench::Arguments),
    /// List, open and export your stored games
    Games(games::Arguments),
    /// Play Ponnuki against a GTP engine, or two engines against each other
    Match(Box<matches::Arguments>),
    /// List, fetch and choose stronger nets
    Net(net::Arguments),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse_from(katago_flags::respell(std::env::args_os()));
    report::exit_status(match arguments.command {
        Some(Command::Web(arguments)) => web::run(*arguments),
        Some(Command::Info(arguments)) => info::run(arguments),
        Some(Command::Convert(arguments)) => convert::run(arguments),
        Some(Command::Score(arguments)) => score::run(arguments),
        Some(Command::Gtp(arguments)) => gtp::run(arguments),
        Some(Command::Analysis(arguments)) => analysis::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(arguments),
        Some(Command::Games(arguments)) => games::run(arguments),
        Some(Command::Match(arguments)) => matches::run(*arguments),
        Some(Command::Net(arguments)) => net::run(arguments),
        None => play::run(arguments.play),
    })
}
