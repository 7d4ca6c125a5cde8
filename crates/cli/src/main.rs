//! Ponnuki's command line: arguments and wiring, one module a command.
//!
//! A command's module has a clap `Arguments` and `run(Arguments) -> anyhow::Result<()>`. It writes
//! results with `writeln!(io::stdout(), ..)?`, because `println!` panics on a closed pipe, and
//! leaves its errors to [`report`].

mod analysis;
mod analyst_flags;
mod bench;
mod columns;
mod convert;
mod data;
mod doctor;
mod engine_flags;
mod fetch;
mod friends;
mod games;
mod gtp;
mod info;
mod input;
mod katago_flags;
mod language;
mod learn;
mod manual;
mod matches;
mod net;
mod net_lookup;
mod output;
mod play;
mod players;
mod report;
mod review;
mod score;
mod search;
mod serve;
mod solve;
mod web;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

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
    /// Lessons and problems, from the first stone on
    Learn(Box<learn::Arguments>),
    /// Find the mistakes that mattered in a game
    Review(review::Arguments),
    /// Solve a problem of life and death, or another local fight
    Solve(solve::Arguments),
    /// Play a friend, who gets a link
    Host(Box<friends::host::Arguments>),
    /// Join a game by its link
    Join(friends::join::Arguments),
    /// Meet someone who names you in turn, as in xgo
    Meet(Box<friends::meet::Arguments>),
    /// Run a club
    Serve(Box<serve::Arguments>),
    /// Show the directory of players
    Players(players::Arguments),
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
    /// Your library of games: list, import, open, review and export them
    Games(Box<games::Arguments>),
    /// Find the library's games that reach a position or hold a shape
    Search(search::Arguments),
    /// Move all your data to or from another device, as one file
    Data(data::Arguments),
    /// Play Ponnuki against a GTP engine, or two engines against each other
    Match(Box<matches::Arguments>),
    /// List, fetch and choose stronger nets
    Net(net::Arguments),
    /// Show what was found on this machine
    Doctor(doctor::Arguments),
    /// Print a man page, or completions for a shell
    #[command(hide = true)]
    Manual(manual::Arguments),
}

/// Reads the command line, in which `meet` may be left out before a player's name.
fn parse(mut words: Vec<OsString>) -> Result<Arguments, clap::Error> {
    Arguments::try_parse_from(&words).or_else(|error| {
        let first = words.get(1).and_then(|word| word.to_str()).unwrap_or_default();
        let is_command = Arguments::command().find_subcommand(first).is_some();
        let is_player = !is_command && friends::meet::is_player(first);
        words.insert(words.len().min(1), "meet".into());
        match Arguments::try_parse_from(words) {
            Ok(Arguments { command: Some(Command::Meet(meet)), play })
                if !is_command && meet.names_a_player() =>
            {
                Ok(Arguments { command: Some(Command::Meet(meet)), play })
            }
            Err(of_meeting) if is_player => Err(of_meeting),
            _ => Err(error),
        }
    })
}

fn main() -> ExitCode {
    let arguments =
        parse(katago_flags::respell(std::env::args_os())).unwrap_or_else(|error| error.exit());
    report::exit_status(match arguments.command {
        Some(Command::Web(arguments)) => web::run(*arguments),
        Some(Command::Learn(arguments)) => learn::run(*arguments),
        Some(Command::Review(arguments)) => review::run(arguments),
        Some(Command::Host(arguments)) => friends::host::run(*arguments),
        Some(Command::Join(arguments)) => friends::join::run(arguments),
        Some(Command::Meet(arguments)) => friends::meet::run(*arguments),
        Some(Command::Serve(arguments)) => serve::run(*arguments),
        Some(Command::Players(arguments)) => players::run(arguments),
        Some(Command::Doctor(arguments)) => doctor::run(arguments),
        Some(Command::Manual(arguments)) => manual::run(arguments, Arguments::command()),
        Some(Command::Info(arguments)) => info::run(arguments),
        Some(Command::Convert(arguments)) => convert::run(arguments),
        Some(Command::Score(arguments)) => score::run(arguments),
        Some(Command::Gtp(arguments)) => gtp::run(arguments),
        Some(Command::Analysis(arguments)) => analysis::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(arguments),
        Some(Command::Games(arguments)) => games::run(*arguments),
        Some(Command::Solve(arguments)) => solve::run(arguments),
        Some(Command::Search(arguments)) => search::run(arguments),
        Some(Command::Data(arguments)) => data::run(arguments),
        Some(Command::Match(arguments)) => matches::run(*arguments),
        Some(Command::Net(arguments)) => net::run(arguments),
        None => play::run(arguments.play),
    })
}
