//! The engine's side of the Go Text Protocol, version 2, with the extensions that clients use.
//!
//! `commands.rs` lists what is understood. Nothing but the protocol is written to the output.

mod analyse;
mod board;
mod clocks;
mod commands;
mod form;
mod inbox;
mod params;
mod playing;
mod raw;
mod record;
mod request;

use std::io::{self, BufRead, Write};
use std::time::Duration;

use ponnuki_engine::{Engine, Evaluator, Level, Net, Verdict, Watch};
use ponnuki_rules::{ByColour, Clock, Colour, Position};

use crate::settings::Purpose;
use crate::{Settings, moves};
use inbox::{Inbox, Trigger};
use request::{Failure, Request};

/// How the engine starts out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The answer to `name`. Lizzie shows scores only for one that begins with `KataGo`.
    pub name: String,
    /// The answer to `version`.
    pub version: String,
    /// How well it plays. Analysis is always at full strength.
    pub level: Level,
    /// Limits, rules and the rest.
    pub settings: Settings,
    /// For the moves that are drawn from a human-style net.
    pub seed: Option<u64>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            name: "Ponnuki".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            level: Level::Max,
            settings: Settings::default(),
            seed: None,
        }
    }
}

/// Answers commands until `quit` or the end of the input, which a thread of its own reads.
///
/// # Errors
///
/// If the output can't be written.
pub fn serve(
    engine: Engine,
    options: Options,
    input: impl BufRead + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    serve_with(engine, None, options, input, output)
}

/// The same, with a net beside the engine's that plays as `humanSLProfile` would.
#[doc(hidden)]
pub fn serve_with(
    engine: Engine,
    human_net: Option<Net>,
    options: Options,
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let Settings { size, rules, komi, forced_komi, .. } = options.settings;
    let komi = forced_komi.or(komi).unwrap_or(options.settings.usual_komi(rules));
    let human = human_net.iter().chain([engine.net()]).find(|net| net.is_human_style());
    let mut session = Session {
        human: human.map(Evaluator::new),
        random: options.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed),
        engine,
        human_net,
        options,
        inbox: Inbox::open(input)?,
        output: &mut output,
        position: Position::empty(size, rules, komi),
        recorded_moves: 0,
        clocks: None,
        verdict: None,
        thought: Duration::ZERO,
        awaits_reply: false,
        unanswered: None,
        has_quit: false,
    };
    while !session.has_quit {
        session.ponder();
        let Some(line) = session.inbox.next() else { break };
        if let Some(request) = Request::parse(&line) {
            session.answer(&request)?;
        }
    }
    Ok(())
}

struct Session<'a> {
    engine: Engine,
    options: Options,
    inbox: Inbox,
    output: &'a mut dyn Write,
    human_net: Option<Net>,
    /// For that net, or for the engine's own if it is human-style.
    human: Option<Evaluator>,
    random: fastrand::Rng,
    /// Every move that the client has sent. [`Session::searched`] gives the part that counts.
    position: Position,
    /// If a record has stated the handicap, how many of them it gave, and one at least.
    recorded_moves: usize,
    clocks: Option<ByColour<Clock>>,
    /// The last judgement, so that the score and the lists of stones agree.
    verdict: Option<(Position, Verdict)>,
    /// The time spent choosing moves.
    thought: Duration,
    /// Whether the engine made the last move of a game that goes on.
    awaits_reply: bool,
    /// The id of the command in hand, until its reply has begun.
    unanswered: Option<String>,
    has_quit: bool,
}

impl Session<'_> {
    fn answer(&mut self, request: &Request) -> io::Result<()> {
        self.unanswered = Some(request.id.clone());
        let (sign, text) = match commands::run(self, request) {
            Ok(text) => ('=', text),
            Err(Failure::Refused(reason)) => ('?', reason),
            Err(Failure::Output(error)) => return Err(error),
        };
        // An empty line ends a reply, so there must be exactly one.
        let mut reply =
            self.unanswered.take().map_or_else(String::new, |id| format!("{sign}{id} "));
        reply += text.trim_end();
        reply += if reply.is_empty() { "\n" } else { "\n\n" };
        self.output.write_all(reply.as_bytes())?;
        self.output.flush()
    }

    /// Says at once that the command has succeeded, so that lines can follow as they come.
    fn begin_stream(&mut self) -> io::Result<()> {
        let id = self.unanswered.take().unwrap_or_default();
        writeln!(self.output, "={id}")?;
        self.output.flush()
    }

    /// The game as it is searched and counted, with this side to move.
    fn searched(&self, mover: Colour) -> Position {
        let counts_moves = self.options.settings.counts_handicap_moves;
        let (mut position, start) = moves::since_set_up(&self.position, mover, counts_moves);
        if start < self.recorded_moves {
            position.set_handicap(self.position.setup().handicap);
        }
        position
    }

    fn ponder(&mut self) {
        if self.awaits_reply && self.options.settings.ponders && self.options.level == Level::Max {
            let cancel = self.inbox.cancel_on(Trigger::AnyLine);
            if !cancel.is_cancelled() {
                // The search is the engine's own, though the opponent is to move.
                let (game, settings) =
                    (self.searched(self.position.to_move()), &self.options.settings);
                let mut search = settings.search(&game, Purpose::Move);
                search.black_advantage = settings.black_advantage(game.to_move().opponent());
                search.limits = settings.most_pondering();
                self.engine.analyse(&game, &search, &mut Watch::new(&cancel));
            }
        }
    }
}
