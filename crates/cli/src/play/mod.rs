//! The bare command: a game in the terminal.

mod flags;
mod rank;

use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::Result;
use ponnuki_room::{Beginning, Parting};
use ponnuki_store::GameId;
use ponnuki_table::{Edition, Viewer};
use ponnuki_terminal::Preferences;

pub(crate) use flags::{GameFlags, WATCHABLE_PACE, open_room};

use self::flags::ComputerFlags;
use crate::{input, report, web};

/// The end of `--help`.
pub(crate) const AFTER_HELP: &str = "\
With no command, a board opens. There ? lists the keys (/ in the acornsoft edition).
If standard input is no terminal, each line is a point such as D4, or pass, undo, resign or quit.
The guide is docs/playing.md, and docs/editions.md describes the editions.";

const OPENING_SCREEN: &str = "
Welcome to Go. The flags of this program:

  -h          help: every flag, and where to find the keys and the guide
  -s N        board size, from 7 to 19
  -H N        handicap
  -p PORT     the port, so that several games can run at once
  -d DISPLAY  open the graphical board on that display
  -m          demonstration mode
  -b          beep at each move and message
  -c          skip this screen
  -r          print your rank and run
  -R 5 k      set your rank (k, d or p); -R + and -R - move it one step
  -l FILE     load a saved game

On the board, h j k l y u b n move the cursor, Space selects a point,
and ? lists the commands.";

#[derive(clap::Args, Debug, Default)]
#[group(skip)]
pub(crate) struct Arguments {
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    board: BoardFlags,
}

/// The flags for a stored game, whose terms are settled already.
#[derive(clap::Args, Debug, Default)]
pub(crate) struct StoredFlags {
    #[command(flatten)]
    look: LookFlags,
    #[command(flatten)]
    computer: ComputerFlags,
}

#[derive(clap::Args, Debug, Default)]
#[command(next_help_heading = "The board")]
struct LookFlags {
    /// Play by lines of text even at a terminal, for a screen reader
    #[arg(long)]
    line: bool,
    /// Draw with ASCII alone
    #[arg(long)]
    ascii: bool,
}

#[derive(clap::Args, Debug, Default)]
#[command(next_help_heading = "The board")]
struct BoardFlags {
    #[command(flatten)]
    look: LookFlags,
    /// Beep at each move and message
    #[arg(short, long)]
    beep: bool,
    /// Skip xgo's opening screen
    #[arg(short = 'c', long)]
    no_opening: bool,
    /// Open the graphical board on this display
    #[arg(short, long, value_name = "DISPLAY")]
    display: Option<String>,
    /// The port to use, so that several games can run at once
    #[arg(short, long, value_name = "PORT")]
    port: Option<u16>,
    /// Print your rank and run
    #[arg(short, long)]
    rank: bool,
    /// Set your rank (5 k, 5 d or 5 p), or move it one step (+ or -)
    #[arg(short = 'R', long, value_name = "RANK", num_args = 1..=2)]
    set_rank: Vec<String>,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    if arguments.board.rank || !arguments.board.set_rank.is_empty() {
        return rank::run(&arguments.board.set_rank);
    }
    if let Some(display) = arguments.board.display {
        let BoardFlags { port, beep, .. } = arguments.board;
        return web::run(web::Arguments::on_display(arguments.game, display, port, beep));
    }
    play(&arguments, None)
}

/// Puts a stored game on the terminal's board.
pub(crate) fn open_stored(id: GameId, StoredFlags { look, computer }: StoredFlags) -> Result<()> {
    let board = BoardFlags { look, ..BoardFlags::default() };
    play(&Arguments { game: GameFlags::with_computer(computer), board }, Some(id))
}

fn play(Arguments { game, board }: &Arguments, stored: Option<GameId>) -> Result<()> {
    let by_lines =
        board.look.line || !has_a_screen(game.load.as_deref().is_some_and(input::is_standard));
    let mut setup = game.setup(if by_lines { Duration::ZERO } else { WATCHABLE_PACE })?;
    if let Some(id) = stored {
        setup.beginning = Beginning::Stored(id);
    }
    game.check_net(by_lines)?;
    let room = open_room(setup)?;

    let mut preferences = Preferences::default();
    (preferences.ascii, preferences.beep) = (board.look.ascii, board.beep);
    let opens = game.edition == Some(Edition::Xgo) && !board.no_opening;
    preferences.opening_screen = opens.then(|| OPENING_SCREEN.to_owned());
    let show = if by_lines { ponnuki_terminal::line_mode } else { ponnuki_terminal::board };
    let shown = show(room.link(Viewer::Board), preferences);
    match room.close() {
        Parting::Unstored { cause, sgf } => {
            report::say(format_args!("warning: the game is not stored: {cause}"));
            report::say(format_args!("here it is, as SGF: {}", sgf.replace('\n', "")));
        }
        Parting::Stored { game, result: None } if !by_lines => {
            report::say(format_args!("game {game} is stored; start again to go on with it"));
        }
        Parting::Stored { game, result: Some(result) } if !by_lines => {
            report::say(format_args!("game {game} ended {result}; `ponnuki games` lists yours"));
        }
        _ => {}
    }
    Ok(shown?)
}

/// When a record is piped in, the keys come from the terminal itself.
fn has_a_screen(record_is_piped: bool) -> bool {
    let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    (record_is_piped || io::stdin().is_terminal()) && io::stdout().is_terminal() && !dumb
}
