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
    pub(crate) fn language(&self) -> ponnuki_words::Language {
        self.board.language.of_terminal()
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.computer.engine.seed
    }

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
        return web::run(web::Arguments::on_display(game, display, xgo.port, board));
    }
    let mut preferences = Preferences::default();
    let opens = game.edition == Some(Edition::Xgo) && !xgo.no_opening;
    preferences.opening_screen = opens.then(|| board.opening_screen());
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
    let (room, language) = (open_room(setup)?, board.language.of_terminal());
    let shown = board.show(room.link_in(Viewer::Board, language), by_lines, preferences);
    report::report_parting(room.close(), !by_lines, language);
    Ok(shown?)
}
