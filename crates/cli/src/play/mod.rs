//! The bare command: a game in the terminal.

mod board;
pub(crate) mod flags;
mod rank;

use std::time::Duration;

use anyhow::Result;
use ponnuki_room::{Beginning, RoomOptions};
use ponnuki_table::{Edition, Viewer};
use ponnuki_terminal::Preferences;

pub(crate) use self::board::BoardFlags;
pub(crate) use self::flags::{GameFlags, WATCHABLE_PACE, login_name, open_room};

use self::flags::ComputerFlags;
use crate::{input, report, web};

/// The end of `--help`.
pub(crate) const AFTER_HELP: &str = "\
Examples:
  ponnuki                    play the computer; ? lists the keys
  ponnuki -s 9 --level 12k   on 9x9, against a 12 kyu
  ponnuki web                the same in your browser
  ponnuki learn              the guide: lessons and problems
  ponnuki host               play a friend, by link
  ponnuki review game.sgf    find out why you lost

With no terminal on standard input, each line is a point such as D4, or pass, undo, resign or quit.
`ponnuki --help` has the rarer flags, such as --engine, --analyst, --net, --threads and --visits.";

pub(crate) const OPENING_SCREEN: &str = "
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
    #[command(flatten)]
    xgo: XgoFlags,
}

/// The flags for a stored game or a lesson, whose size and rules are already fixed.
#[derive(clap::Args, Debug, Default)]
pub(crate) struct StoredFlags {
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    computer: ComputerFlags,
}

impl StoredFlags {
    /// The options of a room that no board shows.
    pub(crate) fn setup(self) -> Result<RoomOptions> {
        GameFlags::with_computer(self.computer).setup(Duration::ZERO)
    }
}

#[derive(clap::Args, Debug, Default)]
#[command(next_help_heading = "The board")]
struct XgoFlags {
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

pub(crate) fn run(Arguments { game, board, xgo }: Arguments) -> Result<()> {
    if xgo.rank || !xgo.set_rank.is_empty() {
        return rank::run(&xgo.set_rank);
    }
    if let Some(display) = xgo.display {
        return web::run(web::Arguments::on_display(game, display, xgo.port, board.beep));
    }
    let mut preferences = Preferences::default();
    let opens = game.edition == Some(Edition::Xgo) && !xgo.no_opening;
    preferences.opening_screen = opens.then(|| OPENING_SCREEN.to_owned());
    play(&game, None, board, preferences)
}

/// Puts a stored game or the lessons on the terminal's board.
pub(crate) fn open_with(
    beginning: Beginning,
    StoredFlags { board, computer }: StoredFlags,
) -> Result<()> {
    play(&GameFlags::with_computer(computer), Some(beginning), board, Preferences::default())
}

fn play(
    game: &GameFlags,
    beginning: Option<Beginning>,
    board: BoardFlags,
    preferences: Preferences,
) -> Result<()> {
    let by_lines = board.is_by_lines(game.load.as_deref().is_some_and(input::is_standard));
    let mut setup = game.setup(if by_lines { Duration::ZERO } else { WATCHABLE_PACE })?;
    setup.beginning = beginning.unwrap_or(setup.beginning);
    game.check_net(by_lines)?;
    let room = open_room(setup)?;
    let shown = board.show(room.link(Viewer::Board), by_lines, preferences);
    report::report_parting(room.close(), !by_lines);
    Ok(shown?)
}
