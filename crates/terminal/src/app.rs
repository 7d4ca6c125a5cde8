//! What the board remembers, and how a room's updates change it.

use std::time::{Duration, Instant};

use ponnuki_room::{Input, Update, Weighed};
use ponnuki_table::{Action, Binding, MoveView, Spot, Switches, View, bindings};

use crate::Preferences;
use crate::look::Look;
use crate::shown::{Shown, is_eventful, sentence};
use crate::typing::Letters;

/// How long the Awesome button's show lasts.
pub(crate) const SHOW_LENGTH: Duration = Duration::from_millis(2400);
const FRAME: Duration = Duration::from_millis(60);
const MOVES_LISTED: usize = 5;

/// Something that takes the keys for a while.
#[derive(Clone, Debug)]
pub(crate) enum Dialogue {
    /// A page in place of the board: the opening screen or, with no text, the help.
    Page { text: Option<String>, scroll: usize },
    /// A question for yes or no, and what yes sends.
    Question { text: String, yes: Input },
    /// The number after Handicap.
    Handicap,
    /// A line being typed. `start` is the word that it goes with, if any.
    Prompt { start: &'static str, text: String },
    /// The count by hand, at this stage.
    Watch { step: usize },
}

/// The line under the status.
#[derive(Clone, Debug, Default)]
pub(crate) struct Note {
    pub(crate) text: String,
    pub(crate) alarm: bool,
}

pub(crate) struct App {
    pub(crate) shown: Shown,
    pub(crate) look: Look,
    pub(crate) bindings: Vec<Binding>,
    pub(crate) switches: Switches,
    pub(crate) cursor: Spot,
    pub(crate) dialogue: Option<Dialogue>,
    pub(crate) note: Note,
    pub(crate) thinking: Vec<Weighed>,
    pub(crate) letters: Option<Letters>,
    /// The latest moves with their numbers, oldest first.
    pub(crate) recent: Vec<(usize, MoveView)>,
    /// Which page of the text beside the board is on show.
    pub(crate) panel_page: usize,
    /// Which entry of a list is picked out.
    pub(crate) entry: usize,
    /// When the Awesome button was pressed, if its show is on, and how often it has been.
    pub(crate) show: Option<Instant>,
    pub(crate) shows: usize,
    /// What is waiting to go to the room.
    pub(crate) outbox: Vec<Input>,
    /// How many inputs the room has yet to answer.
    pub(crate) unanswered: usize,
    pub(crate) beep_due: bool,
    pub(crate) leaving: bool,
    beep_at_moves: bool,
}

impl App {
    pub(crate) fn new(shown: Shown, preferences: Preferences) -> Self {
        let edition = shown.edition();
        let page = |text| Dialogue::Page { text: Some(text), scroll: 0 };
        Self {
            look: Look::detect(preferences.ascii),
            bindings: bindings(edition),
            switches: edition.switches(),
            cursor: centre(&shown),
            dialogue: preferences.opening_screen.map(page),
            note: Note::default(),
            thinking: Vec::new(),
            letters: None,
            recent: shown.game().and_then(numbered_move).into_iter().collect(),
            panel_page: 0,
            entry: suggested(&shown),
            show: None,
            shows: 0,
            outbox: Vec::new(),
            unanswered: 0,
            beep_due: false,
            leaving: false,
            beep_at_moves: preferences.beep,
            shown,
        }
    }

    pub(crate) fn send(&mut self, input: impl Into<Input>) {
        self.unanswered += 1;
        self.outbox.push(input.into());
    }

    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.note = Note { text: text.into(), alarm: false };
    }

    pub(crate) fn refuse(&mut self, reason: &str) {
        self.note = Note { text: sentence(reason), alarm: true };
        self.beep_due = true;
    }

    pub(crate) fn binding(&self, action: Action) -> Option<&Binding> {
        self.bindings.iter().find(|binding| binding.action == action)
    }

    /// The name of an action's first key.
    pub(crate) fn key_name(&self, action: Action) -> String {
        let key = self.binding(action).and_then(|binding| binding.keys.first());
        key.map(ToString::to_string).unwrap_or_default()
    }

    /// How soon the screen changes by itself.
    pub(crate) fn next_frame(&mut self) -> Option<Duration> {
        self.show.take_if(|since| since.elapsed() >= SHOW_LENGTH);
        self.show.map(|_| FRAME).into_iter().chain(self.hold_left()).min()
    }

    pub(crate) fn receive(&mut self, update: Update) {
        match update {
            Update::Game(view) => {
                self.hear(&view);
                self.change_to(Shown::Game(view));
            }
            Update::Study(view) => {
                self.note = Note::default();
                self.change_to(Shown::Study(view));
            }
            Update::Learn(view) => {
                let entries = self.shown.lesson().map(|before| &before.entries);
                let is_same_list = entries == Some(&view.entries);
                self.note = Note::default();
                self.change_to(Shown::Learn(view));
                self.entry = if is_same_list { self.entry } else { suggested(&self.shown) };
            }
            Update::Clocks(clocks) => {
                if let Shown::Game(view) = &mut self.shown {
                    view.players
                        .iter_mut()
                        .zip(clocks)
                        .for_each(|(p, clock)| p.clock = Some(clock));
                }
            }
            Update::Thinking(points) => self.thinking = points,
            Update::Notice(text) => self.tell(text),
            Update::Cursor(at) => self.cursor = at,
            Update::Done => self.unanswered = self.unanswered.saturating_sub(1),
            Update::Refused(reason) => {
                self.unanswered = self.unanswered.saturating_sub(1);
                self.refuse(&reason);
            }
            _ => {}
        }
    }

    fn hear(&mut self, view: &View) {
        self.tell(view.news.join(" "));
        let eventful = self.shown.game().is_some_and(|before| is_eventful(before, view));
        self.beep_due |= self.beep_at_moves && eventful;

        let before = self.shown.game();
        if before.is_none_or(|before| numbered_move(before) != numbered_move(view)) {
            // Anything but the next move may belong to another line of play.
            if view.news.is_empty() || !eventful {
                self.recent.clear();
            }
            self.recent.extend(numbered_move(view));
            self.recent.drain(..self.recent.len().saturating_sub(MOVES_LISTED));
        }
    }

    fn change_to(&mut self, shown: Shown) {
        if shown.edition() != self.shown.edition() {
            self.bindings = bindings(shown.edition());
            self.switches = shown.edition().switches();
            self.send(Input::ShowThinking(self.switches.thinking));
        }
        let (old, new) = (self.shown.board(), shown.board());
        if (old.columns.len(), old.rows.len()) != (new.columns.len(), new.rows.len()) {
            self.cursor = centre(&shown);
        }
        let [before, after] = [&self.shown, &shown].map(|it| it.game().map(|view| &view.count));
        if before != after {
            self.dialogue.take_if(|dialogue| matches!(dialogue, Dialogue::Watch { .. }));
        }
        self.thinking.clear();
        self.panel_page = 0;
        self.shown = shown;
    }
}

fn numbered_move(view: &View) -> Option<(usize, MoveView)> {
    let last = view.last_move.clone()?;
    // A side that may not play again has had its pass made for it since.
    let passed_since = usize::from(view.to_move == Some(last.side));
    Some((view.move_number.saturating_sub(passed_since), last))
}

fn suggested(shown: &Shown) -> usize {
    shown
        .lesson()
        .and_then(|view| view.entries.iter().position(|entry| entry.suggested))
        .unwrap_or(0)
}

fn centre(shown: &Shown) -> Spot {
    let board = shown.board();
    Spot { x: (board.columns.len() / 2) as u8, y: (board.rows.len() / 2) as u8 }
}
