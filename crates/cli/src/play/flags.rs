//! The flags that describe a game, which every board takes.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use ponnuki_nets::Engines;
use ponnuki_protocols::controller::{CommandLine, GtpEngine};
use ponnuki_records::Collection;
use ponnuki_room::{Beginning, OpponentRank, Room, RoomOptions};
use ponnuki_store::{RankFile, data_folder};
use ponnuki_table::{AdaptiveLevel, Edition, Options};

use crate::analyst_flags::AnalystFlags;
use crate::engine_flags::{EngineFlags, seconds_or_zero};
use crate::fetch::fetch_games;
use crate::net::Downloader;
use crate::{input, report};

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "The game")]
pub(crate) struct GameFlags {
    /// A set of defaults: acornsoft, xgo, justgames or replica
    #[arg(long, value_name = "NAME")]
    pub(crate) edition: Option<Edition>,
    /// The board: 2 to 25 lines, or a width and height such as 9x13 [default: 13]
    #[arg(short, long, value_name = "N")]
    size: Option<String>,
    /// Black's handicap stones
    #[arg(short = 'H', long, value_name = "N")]
    handicap: Option<usize>,
    /// chinese, japanese, korean, aga, new-zealand or tromp-taylor [default: chinese]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// Points for White [default: the rule set's]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    komi: Option<String>,
    /// Your colour [default: black]
    #[arg(long, alias = "color", value_name = "black|white")]
    colour: Option<String>,
    /// You against the computer, two people, or the computer against itself
    #[arg(long, value_name = "computer|manual|auto")]
    mode: Option<String>,
    /// Go, capture Go (the first capture wins) or Go-Bang (five in a row)
    #[arg(long, value_name = "go|capture|gobang")]
    game: Option<String>,
    /// 10m (absolute), 5m+10s (Fischer), 10m+5x30s (byo-yomi) or 10m+25/5m (Canadian)
    #[arg(long, value_name = "TIME")]
    clock: Option<String>,
    /// Load a saved game, or open any record in the viewer
    #[arg(short, long, value_name = "FILE")]
    pub(crate) load: Option<PathBuf>,
    /// Demonstration mode: set stones of either colour in any order
    #[arg(short = 'm', long)]
    demonstration: bool,
    /// Have a coach warn you of large mistakes
    #[arg(long)]
    coach: bool,
    /// Don't offer the unfinished game
    #[arg(long, hide_short_help = true)]
    new: bool,
    /// two-passes, three-passes, on-request or both-passed [default: two-passes]
    #[arg(long, value_name = "HOW", hide_short_help = true)]
    ending: Option<String>,
    /// Begin by adding and removing handicap stones, as xgo does
    #[arg(long, hide_short_help = true)]
    place_handicap: bool,
    /// Count as acornsoft does: every stone is alive, and open regions score for both
    #[arg(long, hide_short_help = true)]
    shared_regions: bool,
    /// Call a column I, as acornsoft does
    #[arg(long, hide_short_help = true)]
    column_i: bool,
    #[command(flatten)]
    people: PeopleFlags,
    #[command(flatten)]
    computer: ComputerFlags,
}

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Two people")]
struct PeopleFlags {
    /// Your name
    #[arg(long, value_name = "NAME", hide_short_help = true)]
    name: Option<String>,
    /// The name of the other person at this board
    #[arg(long, value_name = "NAME", hide_short_help = true)]
    opponent: Option<String>,
    /// Their rank (such as 12k) or their rank file: sets the handicap, and rates the game
    #[arg(long, value_name = "RANK|FILE", value_parser = opponent_rank, hide_short_help = true)]
    opponent_rank: Option<OpponentRank>,
    /// Play a series, whose results set the colours and the handicap
    #[arg(long, hide_short_help = true)]
    series: bool,
}

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "The computer")]
pub(super) struct ComputerFlags {
    /// adaptive (it follows your results), a rank from 30k to 9d, 1, 2 or max [default: adaptive]
    #[arg(long, value_name = "LEVEL", value_parser = level)]
    level: Option<String>,
    /// Seat another program that speaks GTP, such as 'gnugo --mode gtp'
    #[arg(long = "engine", value_name = "COMMAND", hide_short_help = true)]
    command: Option<CommandLine>,
    #[command(flatten)]
    analyst: AnalystFlags,
    /// The least time that a move takes, so that you can follow it [default: 0.3]
    #[arg(long, value_name = "S", value_parser = seconds_or_zero, hide_short_help = true)]
    pace: Option<Duration>,
    #[command(flatten)]
    pub(super) engine: EngineFlags,
}

/// The pace of a board that a person is looking at.
pub(crate) const WATCHABLE_PACE: Duration = Duration::from_millis(300);

impl GameFlags {
    pub(super) fn with_computer(computer: ComputerFlags) -> Self {
        Self { computer, ..Self::default() }
    }

    /// What a room needs for these flags. `pace` stands unless a flag names another.
    pub(crate) fn setup(&self, pace: Duration) -> Result<RoomOptions> {
        Ok(self.setup_with(self.load.as_deref().map(input::open_quietly).transpose()?, pace))
    }

    /// The same, with a file that has been read already.
    pub(crate) fn setup_with(&self, loaded: Option<Collection>, pace: Duration) -> RoomOptions {
        let mut setup = RoomOptions::new(self.options(), data_folder().ok());
        setup.beginning = match loaded {
            Some(collection) => Beginning::File(collection),
            None if self.new || self.demonstration => Beginning::NewGame,
            None => Beginning::NewGameOrUnfinished,
        };
        setup.file_folder = Some(PathBuf::from("."));
        let engines = self.computer.engines();
        setup.downloader = Some(Arc::new(Downloader(engines.better_net())));
        setup.fetcher = Some(fetch_games);
        setup.computer = Box::new(engines);
        setup.pace = self.computer.pace.unwrap_or(pace);
        setup.seed = self.computer.engine.seed;
        setup.own_rank = RankFile::of_player();
        setup.opponent_rank.clone_from(&self.people.opponent_rank);
        setup
    }

    /// Gives the two people these names, unless flags have named them.
    pub(crate) fn name_players(&mut self, own: Option<String>, opponent: &str) {
        self.people.name = self.people.name.take().or(own);
        self.people.opponent.get_or_insert_with(|| opponent.to_owned());
    }

    /// Fails at once if a net was named and can't be used, not at the computer's first move.
    /// Unless `thoroughly`, a large file is left to load behind the board.
    pub(crate) fn check_net(&self, thoroughly: bool) -> Result<()> {
        let engine = &self.computer.engine;
        match &engine.net {
            Some(path) if thoroughly || !path.is_file() => engine.net().map(drop),
            _ => Ok(()),
        }
    }

    fn options(&self) -> Options {
        let (people, player) = (&self.people, &self.computer);
        let mut options = Options::default();
        options.coach = self.coach;
        options.edition = self.edition.unwrap_or_default();
        options.size.clone_from(&self.size);
        options.rules.clone_from(&self.rules);
        options.komi.clone_from(&self.komi);
        options.colour.clone_from(&self.colour);
        options.game.clone_from(&self.game);
        options.clock.clone_from(&self.clock);
        options.ending.clone_from(&self.ending);
        (options.handicap, options.demonstration) = (self.handicap, self.demonstration);
        (options.place_handicap, options.series) = (self.place_handicap, people.series);
        (options.shared_regions, options.column_i) = (self.shared_regions, self.column_i);

        let guest = people.opponent_rank.as_ref().map(|_| "Guest".to_owned());
        options.opponent = people.opponent.clone().or(guest);
        options.name = people.name.clone().or_else(|| options.opponent.as_ref().and(login_name()));
        // Naming an engine or a level asks for an opponent, in any edition.
        let seated = self.computer.command.is_some() || player.level.is_some();
        let implied = seated && options.opponent.is_none() && !self.demonstration && !people.series;
        options.mode = self.mode.clone().or(implied.then(|| "computer".to_owned()));
        // The weak levels have visits of their own, so limits are meant for full strength.
        let limited = player.engine.visits.is_some() || player.engine.seconds.is_some();
        let full = (limited && options.edition != Edition::Acornsoft).then(|| "max".to_owned());
        options.level = player.level.clone().or(full);
        options
    }
}

impl ComputerFlags {
    fn engines(&self) -> Engines {
        let mut engines = self.analyst.engines(&self.engine);
        if let Some(command) = self.command.clone() {
            let patience = self.analyst.patience.unwrap_or(GtpEngine::DEFAULT_PATIENCE);
            engines.set_opponent(Box::new(GtpEngine::new(command).with_patience(patience)));
        }
        engines
    }
}

pub(crate) fn open_room(setup: RoomOptions) -> Result<Room> {
    Room::open(setup).map_err(report::open_error)
}

fn level(text: &str) -> Result<String, String> {
    match text.parse::<ponnuki_engine::Level>() {
        Ok(level) => Ok(level.to_string()),
        Err(_) if text.eq_ignore_ascii_case(AdaptiveLevel::LEVEL) => {
            Ok(AdaptiveLevel::LEVEL.to_owned())
        }
        Err(error) => Err(format!("{error}; adaptive follows your results")),
    }
}

pub(crate) fn login_name() -> Option<String> {
    ["USER", "LOGNAME", "USERNAME"]
        .into_iter()
        .find_map(|name| env::var(name).ok())
        .or_else(ponnuki_server::own_account)
}

fn opponent_rank(text: &str) -> Result<OpponentRank, String> {
    match text.parse() {
        Ok(rank) => Ok(OpponentRank::Given(rank)),
        Err(_) if Path::new(text).is_file() => Ok(OpponentRank::File(RankFile::at(text.as_ref()))),
        Err(error) => Err(format!("there is no such file, and {error}")),
    }
}
