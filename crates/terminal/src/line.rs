//! Line mode: a command on each line, and the answers in words.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use ponnuki_room::Link;
use ponnuki_table::{Action, Phase};
use ponnuki_wire::{AnalysisView, Input, LONGEST_TYPED_LINE, Shown, Typed, Update, read_typed};
use ponnuki_words::{Language, Message, line as words, typed, verbatim};

use crate::screen::on_termination;
use crate::session::room_closed;
use crate::speech::{answer, tell_board, tell_game, tell_lesson, tell_study};
use crate::text::{clause, harmless};
use crate::views::{is_eventful, needs_attention};
use crate::{Preferences, analysis};

/// `analyse` is answered after this many visits, or sooner if the engine stops short of them.
const VISITS_TO_ANSWER: u32 = 100;

enum Incoming {
    Line(String),
    LineTooLong,
    EndOfInput,
    Room(Update),
    RoomClosed,
    Stop,
}

/// Turns the room's updates into sentences, and the player's lines into inputs.
pub(crate) struct Conversation<W> {
    pub(crate) out: W,
    shown: Option<Shown>,
    language: Language,
    beep: bool,
    /// Whether a person is typing, as against a script.
    interactive: bool,
    /// What to send if the next line is a yes.
    on_yes: Option<Input>,
    /// While `analyse` awaits its answer, the visits that have been made.
    analysed: Option<u32>,
}

/// Plays by lines of standard input, until it ends or says `quit`, or Ctrl-C is pressed.
///
/// A script's next line is read only once the computer has replied. At a terminal lines are taken
/// as they come, so that the computer can be interrupted.
///
/// # Errors
///
/// If standard output can't be written, or the room goes away.
pub fn line_mode(link: Link, preferences: Preferences) -> io::Result<()> {
    let Link { mut send, updates } = link;
    let (ask_for_line, incoming) = listen(updates)?;
    let interactive = io::stdin().is_terminal();
    let mut conversation = Conversation::new(io::stdout().lock(), &preferences, interactive);
    conversation.say(preferences.opening_screen.iter().map(verbatim))?;
    let (mut reading, mut unanswered) = (false, false);
    for item in incoming {
        let next = match item {
            Incoming::Room(update) => {
                unanswered &= !matches!(update, Update::Done | Update::Refused(_));
                conversation.receive(update)?
            }
            Incoming::Line(line) => {
                reading = false;
                conversation.read(&line)?
            }
            Incoming::LineTooLong => {
                reading = false;
                conversation.refuse(typed::too_long(LONGEST_TYPED_LINE))?
            }
            Incoming::EndOfInput if preferences.outlasts_input => Next::Nothing,
            Incoming::EndOfInput | Incoming::Stop => Next::Quit,
            Incoming::RoomClosed => return Err(room_closed(preferences.language)),
        };
        match next {
            Next::Send(input) => {
                send(input);
                unanswered = true;
            }
            Next::Nothing => {}
            Next::Quit => break,
        }
        if !reading && !unanswered && conversation.is_ready() {
            reading = ask_for_line.send(()).is_ok();
        }
    }
    Ok(())
}

/// Returns a channel that asks for one more line, and the channel that lines and updates arrive on.
fn listen(updates: Receiver<Update>) -> io::Result<(Sender<()>, Receiver<Incoming>)> {
    let ((tell, incoming), (ask, asked)) = (mpsc::channel(), mpsc::channel());
    let (from_input, stop) = (tell.clone(), tell.clone());
    on_termination(move || drop(stop.send(Incoming::Stop)))?;
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        asked.iter().try_for_each(|()| from_input.send(read_line(&mut input))).ok()
    });
    thread::spawn(move || {
        let mut incoming = updates.iter().map(Incoming::Room).chain([Incoming::RoomClosed]);
        incoming.try_for_each(|item| tell.send(item)).ok()
    });
    Ok((ask, incoming))
}

fn read_line(input: &mut impl BufRead) -> Incoming {
    let mut bytes = Vec::new();
    match input.by_ref().take(LONGEST_TYPED_LINE as u64 + 1).read_until(b'\n', &mut bytes) {
        Ok(0) | Err(_) => Incoming::EndOfInput,
        Ok(length) if length > LONGEST_TYPED_LINE && !bytes.ends_with(b"\n") => {
            input.skip_until(b'\n').map_or(Incoming::EndOfInput, |_| Incoming::LineTooLong)
        }
        // A script that Windows saved as UTF-16 is ASCII without its byte order mark and zeros.
        Ok(_) => {
            let line = String::from_utf8_lossy(&bytes).replace(['\0', '\u{FEFF}'], "");
            Incoming::Line(line.trim_start_matches(char::REPLACEMENT_CHARACTER).to_owned())
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum Next {
    Send(Input),
    Nothing,
    Quit,
}

impl<W: Write> Conversation<W> {
    pub(crate) fn new(out: W, preferences: &Preferences, interactive: bool) -> Self {
        let Preferences { language, beep, .. } = *preferences;
        Self { out, shown: None, language, beep, interactive, on_yes: None, analysed: None }
    }

    /// Whether to read the next line. A script waits while the computer is at work.
    fn is_ready(&self) -> bool {
        match &self.shown {
            None => false,
            Some(_) if self.interactive => true,
            Some(Shown::Game(view)) => !view.computer_busy,
            Some(Shown::Study(_)) => self.analysed.is_none(),
            Some(Shown::Learn(view)) => {
                let download = view.net_offer.as_ref().and_then(|offer| offer.progress);
                view.progress.or(download).is_none()
            }
        }
    }

    fn say(&mut self, lines: impl IntoIterator<Item = Message>) -> io::Result<Next> {
        for line in lines {
            writeln!(self.out, "{}", harmless(&line.text(self.language)))?;
        }
        Ok(Next::Nothing)
    }

    fn refuse(&mut self, reason: Message) -> io::Result<Next> {
        self.say([words::refused(clause(&reason.text(self.language)))])
    }

    pub(crate) fn receive(&mut self, update: Update) -> io::Result<Next> {
        let before = self.shown.as_ref();
        let (lines, shown) = match update {
            Update::Game(view) => {
                let before = before.and_then(Shown::game);
                if before.is_some_and(|before| {
                    self.beep && is_eventful(before, &view)
                        || self.interactive && needs_attention(before, &view)
                }) {
                    write!(self.out, "\x07")?;
                }
                (tell_game(&view, before), Shown::Game(view))
            }
            Update::Study(view) => (tell_study(&view), Shown::Study(view)),
            Update::Learn(view) => {
                (tell_lesson(&view, before.and_then(Shown::lesson)), Shown::Learn(view))
            }
            Update::LibraryWork(work) => return self.say([verbatim(work.text)]),
            Update::Analysis(view) => return self.hear_analysis(&view),
            // The failure of an analysis comes as a notice.
            Update::Notice(text) => {
                self.say([verbatim(text)])?;
                return Ok(self.stop_analysis());
            }
            Update::Confirm { question, yes } => {
                self.on_yes = Some(*yes);
                return self.say(self.interactive.then(|| words::confirm(question)));
            }
            // A refusal follows every question. A script can't be asked, so its answer is yes.
            Update::Refused(reason) => {
                self.analysed = None;
                return match self.on_yes.take_if(|_| !self.interactive) {
                    Some(yes) => Ok(Next::Send(yes)),
                    None if self.on_yes.is_some() => Ok(Next::Nothing),
                    None => self.refuse(verbatim(reason)),
                };
            }
            _ => return Ok(Next::Nothing),
        };
        self.shown = Some(shown);
        self.say(lines)
    }

    fn hear_analysis(&mut self, view: &AnalysisView) -> io::Result<Next> {
        let (Some(visits), Some(shown)) = (&mut self.analysed, &self.shown) else {
            return Ok(Next::Nothing);
        };
        if std::mem::replace(visits, view.visits) < view.visits && view.visits < VISITS_TO_ANSWER {
            return Ok(Next::Nothing);
        }
        self.say([analysis::verdict(view), analysis::candidates(view, shown.board())].concat())?;
        Ok(self.stop_analysis())
    }

    fn stop_analysis(&mut self) -> Next {
        self.analysed.take().map_or(Next::Nothing, |_| Next::Send(Input::Analyse(false)))
    }

    pub(crate) fn read(&mut self, line: &str) -> io::Result<Next> {
        let line = line.trim();
        let is_command = !line.is_empty() && !line.starts_with('#');
        let Some(shown) = self.shown.as_ref().filter(|_| is_command) else {
            return Ok(Next::Nothing);
        };
        // Any other line drops the question, and is read as usual.
        match (self.on_yes.take(), line.to_lowercase().as_str()) {
            (Some(yes), "y" | "yes") => return Ok(Next::Send(yes)),
            (Some(_), "n" | "no") => return self.say([words::cancelled()]),
            _ => {}
        }
        let lines = match read_typed(line, shown) {
            Ok(Typed::Point(at)) => return Ok(Next::Send(shown.select(at))),
            Ok(Typed::Send(input)) => return Ok(Next::Send(input)),
            Ok(Typed::Act(Action::Quit)) => return Ok(Next::Quit),
            Ok(Typed::Act(Action::Thinking)) if shown.is_study() => {
                self.analysed = Some(0);
                return Ok(Next::Send(Input::Analyse(true)));
            }
            // Here every tool is a word, which the help lists.
            Ok(Typed::Act(Action::Demonstrate)) if shown.is_study() => {
                answer(Action::Help, shown, self.language)
            }
            Ok(Typed::Act(action)) => {
                // A script that goes on passing after the end of play accepts the count.
                let accepts = action == Action::Pass && shown.is_in(Phase::Counting);
                match shown.input_for(if accepts { Action::Accept } else { action }) {
                    Some(input) => return Ok(Next::Send(input)),
                    None => answer(action, shown, self.language),
                }
            }
            Ok(_) => Ok(tell_board(shown)),
            Err(reason) => Err(reason),
        };
        match lines {
            Ok(lines) => self.say(lines),
            Err(reason) => self.refuse(reason),
        }
    }
}
