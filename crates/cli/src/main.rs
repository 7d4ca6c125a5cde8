//! Ponnuki's command line: arguments and wiring, one module a command.

use clap::Parser;

/// Play, learn and study the board game Go.
#[derive(Parser)]
#[command(name = "ponnuki", version)]
struct Arguments {}

fn main() {
    Arguments::parse();
}
