//! `ponnuki match`: games between two engines, and what they say about their strength.

mod folder;
mod results;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use ponnuki_protocols::controller::{CommandLine, GtpEngine};
use ponnuki_protocols::matches::{Conditions, play_game};
use ponnuki_rules::{ByColour, Colour, Komi, Rules, Size};

use self::folder::Folder;
use self::results::{Game, Results, Terms};
use crate::engine_flags::PlayerFlags;
use crate::report;

/// A command that begins with this word runs this very program.
const OURSELVES: &str = "ponnuki";

#[derive(clap::Args)]
#[command(after_help = "Example: ponnuki match --engine 'gnugo --mode gtp' --seconds 1 --games 20")]
pub(crate) struct Arguments {
    /// A GTP engine for Ponnuki to play. Given twice, the two play each other
    #[arg(long = "engine", alias = "opponent", value_name = "COMMAND", required = true)]
    engines: Vec<CommandLine>,
    /// How many games; each opening is played from both sides
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u16).range(1..=10_000))]
    games: u16,
    /// The board, such as 19 or 9x13
    #[arg(long, short, value_name = "N", default_value = "9")]
    size: Size,
    /// chinese, japanese, korean, aga, new-zealand or tromp-taylor
    #[arg(long, value_name = "NAME", default_value = "chinese")]
    rules: Rules,
    /// [default: the rule set's, or 0.5 with a handicap]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    komi: Option<Komi>,
    /// Black's stones, on the standard points
    #[arg(long, short = 'H', value_name = "N", default_value_t = 0)]
    handicap: usize,
    /// Give the first player this colour in every game [default: they alternate]
    #[arg(long, alias = "color", value_name = "black|white", value_parser = colour)]
    colour: Option<Colour>,
    /// How many random moves open each game; --seed chooses them
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(..=50))]
    opening_moves: u8,
    /// Stop a game after this many moves [default: three for each point]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=10_000))]
    max_moves: Option<u16>,
    /// A GTP engine that names the dead stones when the players disagree [default: they play on]
    #[arg(long, value_name = "COMMAND")]
    referee: Option<CommandLine>,
    /// An engine that is silent for this many seconds, beyond --seconds, forfeits the game
    #[arg(long, value_name = "S", default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    /// Keep the games here as SGF. Running the same match again carries on where it stopped
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    player: PlayerFlags,
}

fn colour(text: &str) -> Result<Colour, &'static str> {
    Colour::parse(text).ok_or("it is black or white")
}

impl Arguments {
    fn conditions(&self) -> Result<Conditions> {
        let usual = if self.handicap > 0 { Komi::from_halves(1) } else { self.rules.komi() };
        let conditions =
            Conditions::new(self.size, self.rules, self.komi.unwrap_or(usual), self.handicap);
        let mut conditions = conditions.map_err(report::wrong_call)?;
        conditions.opening_moves = self.opening_moves.into();
        conditions.seed = self.player.engine.seed.unwrap_or_default();
        conditions.most_moves = self.max_moves.map_or(conditions.most_moves, usize::from);
        Ok(conditions)
    }

    /// The player whose results are given, and its opponent.
    fn command_lines(&self) -> Result<[CommandLine; 2]> {
        let flags = self.player.to_arguments();
        match &self.engines[..] {
            [opponent] => {
                let arguments = ["gtp".into()].into_iter().chain(flags);
                Ok([CommandLine::new(OURSELVES, arguments), opponent.clone()])
            }
            [first, second] if flags.iter().step_by(2).all(|flag| flag == "--seed") => {
                Ok([first.clone(), second.clone()])
            }
            [_, _] => {
                Err(report::wrong_call("with two engines, put each one's flags in its command"))
            }
            _ => Err(report::wrong_call("a match is between two engines, no more")),
        }
    }

    fn engine(&self, command_line: &CommandLine) -> Result<GtpEngine> {
        let command_line = if command_line.program() == OURSELVES {
            let program = env::current_exe().context("can't find this program's own file")?;
            CommandLine::new(program, command_line.arguments())
        } else {
            command_line.clone()
        };
        let thinking = self.player.engine.seconds.unwrap_or_default();
        Ok(GtpEngine::new(command_line)
            .with_patience(Duration::from_secs(self.timeout.into()) + thinking))
    }

    /// The first player's colour in a game counted from 0, and that game's opening.
    fn pairing(&self, index: usize) -> (Colour, usize) {
        self.colour.map_or((Colour::BOTH[index % 2], index / 2), |colour| (colour, index))
    }
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let (conditions, command_lines) = (arguments.conditions()?, arguments.command_lines()?);
    let terms =
        Terms::new(&conditions, &command_lines, arguments.referee.as_ref(), arguments.colour);
    let mut results = Results::new(terms);
    let folder =
        arguments.out.as_deref().map(|path| Folder::open(path, &mut results)).transpose()?;
    let wanted = usize::from(arguments.games);
    if !results.games.is_empty() {
        report::say(format_args!("{} games have been played already", results.games.len()));
    }

    let [mut first, mut second] =
        [arguments.engine(&command_lines[0])?, arguments.engine(&command_lines[1])?];
    let mut referee = arguments.referee.as_ref().map(|line| arguments.engine(line)).transpose()?;
    for index in results.games.len()..wanted {
        let (colour, opening) = arguments.pairing(index);
        let players = match colour {
            Colour::Black => ByColour { black: &mut first, white: &mut second },
            Colour::White => ByColour { black: &mut second, white: &mut first },
        };
        let played =
            play_game(&conditions, conditions.opening(opening), players, referee.as_mut())?;
        results.name_players([first.name(), second.name()]);
        results.games.push(Game::new(index + 1, colour, &played));
        report::say(results.latest(wanted));
        if let Some(folder) = &folder {
            folder.keep(&played, &results)?;
        }
    }
    let summary = if arguments.json { results.to_json().to_string() } else { results.to_string() };
    Ok(writeln!(io::stdout(), "{summary}")?)
}
