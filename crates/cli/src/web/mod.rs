//! `ponnuki web`: the board in a browser.

mod browser;
mod listen;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;

use anyhow::Result;
use ponnuki_server::Server;

pub(crate) use self::browser::BrowserFlags;
pub(crate) use self::listen::{ListenFlags, PublicFlags};
use crate::language::LanguageFlag;
use crate::play::BoardFlags;
use crate::play::flags::{GameFlags, WATCHABLE_PACE, open_room};
use crate::report;

/// The same port each time lets an open tab, and the browser's settings, outlive a restart.
const USUAL_PORT: u16 = 8361;

#[derive(clap::Args, Debug)]
#[group(skip)]
pub(crate) struct Arguments {
    /// A record to study, or a saved game to go on with
    #[arg(value_name = "FILE", conflicts_with = "load")]
    file: Option<PathBuf>,
    #[command(flatten)]
    listen: ListenFlags,
    #[command(flatten)]
    browser: BrowserFlags,
    /// Sound each move and message, even if the page's sounds were switched off
    #[arg(short, long)]
    beep: bool,
    /// Skip the first screen
    #[arg(short = 'c', long)]
    no_opening: bool,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    game: GameFlags,
}

impl Arguments {
    /// What the bare command's `-d` asks for.
    pub(crate) fn on_display(
        game: GameFlags,
        display: String,
        port: Option<u16>,
        BoardFlags { beep, language, .. }: BoardFlags,
    ) -> Self {
        let (listen, browser) = (ListenFlags::on_port(port), BrowserFlags::on_display(display));
        Self { file: None, listen, browser, beep, no_opening: false, language, game }
    }
}

pub(crate) fn run(mut arguments: Arguments) -> Result<()> {
    arguments.game.load = arguments.file.or(arguments.game.load);
    let setup = arguments.game.setup(WATCHABLE_PACE)?;
    arguments.game.check_net(false)?;
    let room = open_room(setup)?;
    let port = arguments.listen.bind_or_any((Ipv4Addr::LOCALHOST, USUAL_PORT).into())?;
    let server = Server::board(port, room)?;

    let link = with_wishes(server.link(), arguments.beep, arguments.no_opening, arguments.language);
    let language = arguments.language.of_terminal();
    writeln!(io::stdout(), "{link}")?;
    report::say(ponnuki_words::server::board_is_at_link().text(language));
    arguments.browser.open(&link);
    let served = server.run_until_signalled();
    server.close().into_iter().for_each(|parting| report::report_parting(parting, true, language));
    Ok(served?)
}

/// The page reads `-b`, `-c` and `--language` from its address.
pub(crate) fn with_wishes(link: &str, beep: bool, no_opening: bool, flag: LanguageFlag) -> String {
    let wishes = [
        beep.then(|| "beep".to_owned()),
        no_opening.then(|| "no-opening".to_owned()),
        flag.language.map(|language| format!("language={language}")),
    ];
    let query = Vec::from_iter(wishes.into_iter().flatten()).join("&");
    let mark = if query.is_empty() { "" } else { "?" };
    let (page, key) = link.split_at(link.find('#').unwrap_or(link.len()));
    format!("{page}{mark}{query}{key}")
}
