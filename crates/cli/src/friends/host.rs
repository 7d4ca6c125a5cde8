//! `ponnuki host`: one game with a friend, by link.

use std::io::{self, IsTerminal, Write};
use std::net::Ipv4Addr;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use ponnuki_client::{Address, join, open_table};
use ponnuki_club::friends::without_comments;
use ponnuki_room::{Beginning, Link, Update};
use ponnuki_server::{Hosted, NewSetup};
use ponnuki_terminal::Preferences;
use ponnuki_words::{Message, friends as words};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::play::{BoardFlags, GameFlags, login_name};
use crate::report;
use crate::web::{BrowserFlags, ListenFlags, PublicFlags, with_wishes};

/// The same port each time lets a friend's link outlive a restart.
const USUAL_PORT: u16 = 8362;
const TIME_TO_START_A_BROWSER: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// Play in your browser, not in the terminal
    #[arg(long)]
    web: bool,
    /// Open the table at a club, so that your friend needn't reach your machine
    #[arg(long, value_name = "CLUB-LINK")]
    #[arg(conflicts_with_all = ["listen", "port", "url", "tls_cert", "behind_proxy", "opponent_rank"])]
    via: Option<String>,
    #[command(flatten)]
    browser: BrowserFlags,
    #[command(flatten)]
    listen: ListenFlags,
    #[command(flatten)]
    public: PublicFlags,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    board: BoardFlags,
}

pub(crate) fn run(mut arguments: Arguments) -> Result<()> {
    arguments.game.name_players(login_name(), "Guest");
    let new_setup = super::new_setup(std::mem::take(&mut arguments.game))?;
    if let Some(club) = arguments.via.take() {
        return host_at_a_club(&club, &new_setup, arguments);
    }
    let port = arguments.listen.bind_or_any((Ipv4Addr::UNSPECIFIED, USUAL_PORT).into())?;
    let hosted =
        Hosted::start(arguments.public.apply(port)?, new_setup).map_err(report::serve_error)?;
    arguments.print_links(hosted.server().link(), hosted.watchers_link(), hosted.own_link())?;
    if arguments.open_browser(hosted.own_link()) {
        return Ok(hosted.server().run_until_signalled()?);
    }
    arguments.say(words::waiting_for_friend());
    let link = hosted.wait_for_friend_in(arguments.board.language.of_terminal());
    arguments.play(link)
}

/// The club keeps the game, so it goes on whether or not this program does.
fn host_at_a_club(club: &str, new_setup: &NewSetup, arguments: Arguments) -> Result<()> {
    // Not parsed by clap, whose error would repeat the key.
    let club: Address = club.parse().map_err(report::wrong_call)?;
    let setup = new_setup();
    let saved = match setup.beginning {
        Beginning::File(games) => Some(without_comments(&games.into_first()).to_sgf()),
        _ => None,
    };
    let links = open_table(&club, setup.options, saved).context(words::cannot_open_table())?;
    arguments.print_links(&links.friend, &links.watchers, &links.own)?;
    if arguments.open_browser(&links.own) {
        // The browser is started by another thread.
        thread::sleep(TIME_TO_START_A_BROWSER);
        return Ok(());
    }
    arguments.say(words::waiting_for_friend());
    let mut seat: Address = links.own.parse()?;
    seat.hello.language = arguments.board.language.of_terminal();
    // The board would cover the links, so it waits.
    let waiting = join(&seat).context(words::cannot_join())?;
    waiting
        .updates
        .iter()
        .find(|update| matches!(update, Update::Game(view) if !view.awaits_player));
    let link = join(&seat).context(words::cannot_join())?;
    drop(waiting);
    arguments.play(link)
}

impl Arguments {
    fn say(&self, clause: Message) {
        report::say(clause.text(self.board.language.of_terminal()));
    }

    fn print_links(&self, friend: &str, watchers: &str, own: &str) -> Result<()> {
        writeln!(io::stdout(), "{friend}\n{watchers}")?;
        _ = write!(io::stderr(), "{}", qr_code(friend, io::stderr().is_terminal()));
        self.say(words::about_links());
        self.say(words::own_link(own));
        Ok(())
    }

    /// Opens the host's own link in a browser, if they play in one. Says whether they do.
    fn open_browser(&self, link: &str) -> bool {
        let is_wanted = self.web || self.browser.display.is_some();
        if is_wanted {
            self.browser.open(&with_wishes(link, self.board.beep, false, self.board.language));
        }
        is_wanted
    }

    fn play(self, link: Link) -> Result<()> {
        let mut preferences = Preferences::default();
        preferences.outlasts_input = true;
        super::play_in_terminal(link, self.board, preferences)
    }
}

/// Two rows of the code to a line, dark on light whatever the terminal's own colours are.
fn qr_code(link: &str, in_colour: bool) -> String {
    const MARGIN: i32 = 2;
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else { return String::new() };
    let (start, end) = if in_colour { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    let span = || -MARGIN..code.size() + MARGIN;
    let line = |y: i32| {
        let block = |x| {
            [[' ', '▄'], ['▀', '█']][usize::from(code.get_module(x, y))]
                [usize::from(code.get_module(x, y + 1))]
        };
        format!("{start}{}{end}\n", span().map(block).collect::<String>())
    };
    span().step_by(2).map(line).collect()
}
