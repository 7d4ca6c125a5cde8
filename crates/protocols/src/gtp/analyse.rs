//! The commands that stream an analysis.

use std::io::{self, Write};
use std::time::Instant;

use ponnuki_engine::{Analysis, Cancel, Choice, Watch};

use super::Session;
use super::form::{Dialect, Form};
use super::inbox::Trigger;
use super::request::{Failure, Reply, Words};
use crate::settings::Purpose;

/// Analyses until the next line of input.
pub(super) fn stream(session: &mut Session, words: Words, dialect: Dialect) -> Reply {
    let form = Form::read(words, dialect, &session.position, &session.options.settings)?;
    let game = session.searched(form.colour);
    let mut search = session.options.settings.search(&game, Purpose::Stream);
    form.ask_of(&mut search);
    session.awaits_reply = false;
    session.begin_stream()?;

    let cancel = session.inbox.cancel_on(Trigger::AnyLine);
    let mut feed = Feed::new(&form, session.output, &cancel);
    let analysis = session.engine.analyse(&game, &search, &mut feed.watch());
    // Every request gets one line at least. A search that ran out of work gives its last.
    if feed.lines == 0 || !cancel.is_cancelled() {
        feed.send(&analysis);
    }
    feed.outcome?;
    session.inbox.wait();
    Ok(String::new())
}

/// Analyses while it chooses a move, and ends with that move.
pub(super) fn genmove(session: &mut Session, words: Words, dialect: Dialect) -> Reply {
    let began = Instant::now();
    let (choice, _) = choose(session, words, dialect, Trigger::Interrupt)?;
    Ok(format!("play {}", session.commit(&choice, began)?))
}

/// The same, but the move is only named. If any line may stop the search, one that does gets none.
pub(super) fn suggest(session: &mut Session, words: Words, trigger: Trigger) -> Reply {
    Ok(match choose(session, words, Dialect::Kata, trigger)? {
        (_, true) if trigger == Trigger::AnyLine => "play cancelled".into(),
        (choice, _) => format!("play {}", session.name_of(&choice)),
    })
}

/// The choice, and whether its search was stopped.
fn choose(
    session: &mut Session,
    words: Words,
    dialect: Dialect,
    trigger: Trigger,
) -> Result<(Choice, bool), Failure> {
    let form = Form::read(words, dialect, &session.position, &session.options.settings)?;
    let (position, mut player) = session.turn(form.colour);
    form.ask_of(&mut player.search);
    player.restrictions.clone_from(&player.search.restrictions);
    player.candidate_ownership = player.search.candidate_ownership;
    session.check_length()?;
    session.begin_stream()?;

    let cancel = session.inbox.cancel_on(trigger);
    let mut feed = Feed::new(&form, session.output, &cancel);
    let choice = session.engine.choose(&position, &player, &mut feed.watch());
    feed.send(&choice.analysis);
    feed.outcome?;
    Ok((session.humanise(&position, &player, choice), cancel.is_cancelled()))
}

/// Writes the lines, and stops the search if nobody reads them.
struct Feed<'a> {
    form: &'a Form,
    output: &'a mut dyn Write,
    cancel: &'a Cancel,
    lines: usize,
    outcome: io::Result<()>,
}

impl<'a> Feed<'a> {
    fn new(form: &'a Form, output: &'a mut dyn Write, cancel: &'a Cancel) -> Self {
        Self { form, output, cancel, lines: 0, outcome: Ok(()) }
    }

    fn watch(&mut self) -> Watch<'_> {
        Watch::new(self.cancel).reporting(self.form.interval, |analysis| self.send(analysis))
    }

    fn send(&mut self, analysis: &Analysis) {
        let line = self.form.line(analysis) + "\n";
        self.lines += 1;
        if let Err(error) =
            self.output.write_all(line.as_bytes()).and_then(|()| self.output.flush())
        {
            self.cancel.cancel();
            self.outcome = Err(error);
        }
    }
}
