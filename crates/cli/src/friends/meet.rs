//! `ponnuki meet`: xgo's meeting, in which two people name each other.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ponnuki_client::{rating_for, saving_for};
use ponnuki_room::Link;
use ponnuki_server::{Meeting, MeetingSetup, Port, Server, is_account};
use ponnuki_store::RankFile;
use ponnuki_table::Edition;
use ponnuki_terminal::Preferences;
use ponnuki_words::{Language, Message, friends as words};

use crate::play::{BoardFlags, GameFlags, login_name};
use crate::report;
use crate::web::{BrowserFlags, with_wishes};

/// After a shorter wait the opening screen has not been read, so the board shows it again.
const TIME_TO_READ: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// The other player's login name, and their machine unless it is this one
    #[arg(value_name = "USER[@HOST]", value_parser = person)]
    other: Person,
    /// Play in your browser, not in the terminal
    #[arg(long)]
    web: bool,
    #[command(flatten)]
    browser: BrowserFlags,
    /// The port that both of you use, so that several games can run at once [default: 7361]
    #[arg(short, long, value_name = "PORT", value_parser = clap::value_parser!(u16).range(1..))]
    port: Option<u16>,
    /// The one address of this machine to listen on and call from
    #[arg(long, value_name = "ADDR", hide_short_help = true)]
    address: Option<IpAddr>,
    /// Skip the opening screen
    #[arg(short = 'c', long)]
    no_opening: bool,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    board: BoardFlags,
}

#[derive(Clone)]
struct Person {
    login: String,
    host: Option<String>,
}

fn person(text: &str) -> Result<Person, Message> {
    let (login, host) =
        text.rsplit_once('@').map_or((text, None), |(login, host)| (login, Some(host)));
    let is_whole =
        !login.is_empty() && host != Some("") && !text.contains(ponnuki_words::is_unsafe);
    let person = Person { login: login.to_owned(), host: host.map(str::to_owned) };
    is_whole.then_some(person).ok_or_else(words::not_a_person)
}

/// Whether a word that is no command can only be meant as a player.
pub(crate) fn is_player(word: &str) -> bool {
    !word.starts_with('-') && (word.contains('@') || is_account(word))
}

impl Arguments {
    pub(crate) fn names_a_player(&self) -> bool {
        self.other.host.is_some() || is_account(&self.other.login)
    }
}

pub(crate) fn run(mut arguments: Arguments) -> Result<()> {
    arguments.game.edition.get_or_insert(Edition::Xgo);
    let login = login_name().context(words::unknown_login())?;
    let mut setup =
        MeetingSetup::new(login, arguments.other.login, super::new_setup(arguments.game)?);
    (setup.host, setup.port, setup.own_address) =
        (arguments.other.host, arguments.port, arguments.address);
    let (board, language) = (arguments.board, arguments.board.language.of_terminal());
    setup.language = language;
    setup.tell = Box::new(|clause| report::say(clause));
    let meeting = Arc::new(Meeting::new(setup).map_err(report::serve_error)?);

    if !arguments.no_opening {
        _ = writeln!(io::stderr(), "{}\n", board.opening_screen());
    }
    if arguments.web || arguments.browser.display.is_some() {
        return in_browser(&meeting, &arguments.browser, board);
    }
    report::say(meeting.waiting_for());
    let began = Instant::now();
    let link = rated(meeting.wait()?, language);
    let is_unread = !arguments.no_opening && began.elapsed() < TIME_TO_READ;
    let mut preferences = Preferences::default();
    preferences.opening_screen =
        (is_unread && !board.is_by_lines(false)).then(|| board.opening_screen());
    super::play_in_terminal(link, board, preferences)
}

fn rated(link: Link, language: Language) -> Link {
    match RankFile::of_player() {
        Some(file) => rating_for(language, file, link),
        None => link,
    }
}

fn in_browser(meeting: &Arc<Meeting>, browser: &BrowserFlags, board: BoardFlags) -> Result<()> {
    let (for_tabs, language) = (meeting.clone(), board.language.of_terminal());
    let join = move |language| {
        let link = for_tabs.another_link_in(language).ok_or_else(|| for_tabs.waiting_for())?;
        Ok(saving_for(language, ".".into(), link))
    };
    let server = Server::relay_by_language(Port::bind((Ipv4Addr::LOCALHOST, 0).into())?, join)?;
    let link = with_wishes(server.link(), board.beep, false, board.language);
    writeln!(io::stdout(), "{link}")?;
    report::say(meeting.waiting_for());
    browser.open(&link);
    // One link of our own changes the rank file, however many tabs are open.
    let Link { send, updates } = rated(meeting.wait()?, language);
    thread::spawn(move || (updates.iter().count(), send).0);
    report::say(words::met_in_browser().text(language));
    Ok(server.run_until_signalled()?)
}
