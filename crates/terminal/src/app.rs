//! What the board remembers, and how a room's updates change it.

use std::time::{Duration, Instant};

use ponnuki_table::{Action, Binding, MoveView, Spot, Switches, View, bindings_in};
use ponnuki_wire::{AnalysisView, Input, Shown, Update, Weighed};
use ponnuki_words::{Language, Message, sentences, verbatim};

use crate::Preferences;
use crate::look::Look;
use crate::text::sentence;
use crate::views::{is_eventful, needs_attention};

/// How long the Awesome button's animation lasts.
pub(crate) const ANIMATION_LENGTH: Duration = Duration::from_millis(2400);
const FRAME: Duration = Duration::from_millis(60);
const MOVES_LISTED: usize = 5;

/// Something that is open, and gets the keys until it closes.
#[derive(Clone, Debug)]
pub(crate) enum Dialogue {
    /// A page in place of the board: the opening screen or, with no text, the help.
    Page { text: Option<String>, scroll: usize },
    /// A question for yes or no, and what yes sends.
    Question { text: String, yes: Input },
    /// The number after Handicap.
    Handicap,
    /// A line being typed: a chat message or a study's comment, or else a point or a command.
    Prompt { is_chat: bool, text: String },
    /// The count by hand, at this stage.
    Watch { step: usize },
}

/// Keys that may turn out to be the start of a point or a word.
#[derive(Clone, Debug)]
pub(crate) enum Letters {
    /// The last cursor keys, which have already moved the cursor.
    Steps { text: String, at: Instant },
    /// A command's key, which hasn't been acted on yet.
    Held { key: char, at: Instant },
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
    pub(crate) language: Language,
    pub(crate) bindings: Vec<Binding>,
    pub(crate) switches: Switches,
    pub(crate) cursor: Spot,
    pub(crate) dialogue: Option<Dialogue>,
    pub(crate) note: Note,
    pub(crate) thinking: Vec<Weighed>,
    /// Whether the study has a cursor, and the keys of the tools.
    pub(crate) is_editing: bool,
    pub(crate) is_analysing: bool,
    /// The engine's opinion of the study's position, once it has one.
    pub(crate) analysis: Option<Box<AnalysisView>>,
    pub(crate) letters: Option<Letters>,
    /// The latest moves with their numbers, oldest first.
    pub(crate) recent: Vec<(usize, MoveView)>,
    /// Which page of the text beside the board is on show.
    pub(crate) panel_page: usize,
    /// Which entry of a list is selected.
    pub(crate) entry: usize,
    /// When the Awesome button's animation began, while it runs.
    pub(crate) animation: Option<Instant>,
    pub(crate) awesome_presses: usize,
    /// Where and when a button was last clicked, if a double click must not press it twice.
    pub(crate) last_click: Option<((u16, u16), Instant)>,
    /// What is waiting to go to the room.
    pub(crate) outbox: Vec<Input>,
    /// How many inputs the room has yet to answer.
    pub(crate) unanswered: usize,
    pub(crate) beep_due: bool,
    pub(crate) leaving: bool,
    beep_at_moves: bool,
    /// Whether the next refusal only repeats a question that is already on the screen.
    hides_refusal: bool,
}

impl App {
    pub(crate) fn new(shown: Shown, preferences: Preferences) -> Self {
        let edition = shown.edition();
        let page = |text| Dialogue::Page { text: Some(text), scroll: 0 };
        Self {
            look: Look::detect(preferences.ascii, preferences.language),
            language: preferences.language,
            bindings: bindings_in(edition, preferences.language),
            switches: edition.switches(),
            cursor: centre(&shown),
            dialogue: preferences.opening_screen.map(page),
            note: Note::default(),
            thinking: Vec::new(),
            is_editing: false,
            is_analysing: false,
            analysis: None,
            letters: None,
            recent: shown.game().and_then(numbered_move).into_iter().collect(),
            panel_page: 0,
            entry: suggested(&shown),
            animation: None,
            awesome_presses: 0,
            last_click: None,
            outbox: Vec::new(),
            unanswered: 0,
            beep_due: false,
            leaving: false,
            hides_refusal: false,
            beep_at_moves: preferences.beep,
            shown,
        }
    }

    pub(crate) fn send(&mut self, input: impl Into<Input>) {
        self.unanswered += 1;
        self.outbox.push(input.into());
    }

    pub(crate) fn text(&self, message: Message) -> String {
        message.text(self.language)
    }

    pub(crate) fn tell(&mut self, message: Message) {
        self.note = Note { text: self.text(message), alarm: false };
    }

    pub(crate) fn refuse(&mut self, reason: Message) {
        self.note = Note { text: sentence(&self.text(reason), self.language), alarm: true };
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
        self.animation.take_if(|since| since.elapsed() >= ANIMATION_LENGTH);
        self.animation.map(|_| FRAME).into_iter().chain(self.hold_left()).min()
    }

    pub(crate) fn receive(&mut self, update: Update) {
        match update {
            Update::Game(view) => {
                self.note_news(&view);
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
            Update::Analysis(analysis) => {
                let is_current =
                    matches!(&self.shown, Shown::Study(it) if it.node == analysis.node);
                self.analysis = Some(analysis).filter(|_| is_current && self.is_analysing);
            }
            Update::Notice(text) => self.tell(verbatim(text)),
            Update::LibraryWork(work) if self.shown.game().is_none() => {
                self.tell(verbatim(work.text))
            }
            Update::Cursor(at) => self.cursor = at,
            Update::Confirm { question, yes } => {
                self.dialogue = Some(Dialogue::Question { text: question, yes: *yes });
                self.hides_refusal = true;
            }
            Update::Done => self.unanswered = self.unanswered.saturating_sub(1),
            Update::Refused(reason) => {
                self.unanswered = self.unanswered.saturating_sub(1);
                if !std::mem::take(&mut self.hides_refusal) {
                    self.refuse(verbatim(reason));
                }
            }
            _ => {}
        }
    }

    fn note_news(&mut self, view: &View) {
        self.tell(sentences(view.news.iter().map(verbatim)));
        let before = self.shown.game();
        let eventful = before.is_some_and(|before| is_eventful(before, view));
        self.beep_due |= self.beep_at_moves && eventful;
        self.beep_due |= before.is_some_and(|before| needs_attention(before, view));

        if before.is_none_or(|before| numbered_move(before) != numbered_move(view)) {
            // After an undo or a load, the listed moves may no longer be in the game.
            if view.news.is_empty() || !eventful {
                self.recent.clear();
            }
            self.recent.extend(numbered_move(view));
            self.recent.drain(..self.recent.len().saturating_sub(MOVES_LISTED));
        }
    }

    fn change_to(&mut self, shown: Shown) {
        if shown.edition() != self.shown.edition() {
            self.bindings = bindings_in(shown.edition(), self.language);
            self.switches = shown.edition().switches();
            self.send(Input::ShowThinking(self.switches.thinking));
        }
        if shown.corners() != self.shown.corners() {
            self.cursor = centre(&shown);
        }
        let [before, after] = [&self.shown, &shown].map(|it| it.game().map(|view| &view.count));
        if before != after {
            self.dialogue.take_if(|dialogue| matches!(dialogue, Dialogue::Watch { .. }));
        }
        let is_same_position = matches!((&self.shown, &shown), (Shown::Study(old), Shown::Study(new))
            if (old.node, old.to_move, &old.board) == (new.node, new.to_move, &new.board));
        self.analysis.take_if(|_| !is_same_position);
        self.is_editing &= shown.is_study();
        self.thinking.clear();
        self.panel_page = 0;
        self.shown = shown;
    }
}

fn numbered_move(view: &View) -> Option<(usize, MoveView)> {
    let last = view.last_move.clone()?;
    // If the same side is to move again, the other's automatic pass has been counted too.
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
    let [first, last] = shown.corners();
    Spot {
        x: first.x + (last.x - first.x).div_ceil(2),
        y: first.y + (last.y - first.y).div_ceil(2),
    }
}
