//! The board's loop. Keys and updates come down one channel, so it never waits on either alone.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use ponnuki_room::{Link, Update};

use crate::Preferences;
use crate::app::App;
use crate::draw::{self, Targets};
use crate::screen::{Screen, on_termination};
use crate::shown::Shown;

/// Keys beyond this many, typed ahead of the room's answers, are dropped.
const MOST_TYPED_AHEAD: usize = 4096;

enum Happening {
    Terminal(Event),
    Room(Update),
    RoomClosed,
    Stop,
}

/// Runs the board until the player leaves. The terminal is then as it was found.
///
/// # Errors
///
/// If the terminal can't be used, or the room goes away.
pub fn board(link: Link, preferences: Preferences) -> io::Result<()> {
    let Link { mut send, updates } = link;
    let shown =
        updates.recv().ok().and_then(|first| Shown::of(first).ok()).ok_or_else(room_closed)?;
    let mut app = App::new(shown, preferences);
    let (tell, happenings) = mpsc::channel();
    let stop = tell.clone();
    on_termination(move || drop(stop.send(Happening::Stop)))?;
    let mut screen = Screen::take()?;
    // This has crossterm watch the window's size from before the first frame.
    event::poll(Duration::ZERO)?;
    listen(tell, updates);

    let mut typed_ahead = VecDeque::new();
    let mut targets = Targets::default();
    while !app.leaving {
        app.outbox.drain(..).for_each(&mut send);
        let next_frame = app.next_frame();
        screen.draw(|frame| targets = draw::frame(frame, &mut app))?;
        if std::mem::take(&mut app.beep_due) {
            screen.beep()?;
        }
        for happening in wait(&happenings, next_frame) {
            match happening {
                Happening::Room(update) => app.receive(update),
                Happening::RoomClosed => return Err(room_closed()),
                Happening::Stop => return Ok(()),
                Happening::Terminal(event) => match control_key(&event) {
                    Some('c' | 'd') => return Ok(()),
                    Some('z') => screen.suspend()?,
                    Some('l') => screen.wipe()?,
                    _ if typed_ahead.len() < MOST_TYPED_AHEAD => typed_ahead.push_back(event),
                    _ => {}
                },
            }
        }
        // What a key means can hang on the answer to the one before.
        while app.unanswered == 0 && !app.leaving {
            let Some(event) = typed_ahead.front() else {
                if app.hold_left() == Some(Duration::ZERO) {
                    app.release(None);
                }
                break;
            };
            let is_deliberate = event.is_key_press() || is_click(event);
            if is_deliberate && app.release(event.as_key_event().map(|key| key.code)) {
                continue;
            }
            match typed_ahead.pop_front() {
                Some(Event::Key(key)) if key.kind != KeyEventKind::Release => app.press(key),
                Some(Event::Mouse(mouse)) => app.point(mouse, &targets),
                _ => {}
            }
        }
    }
    Ok(())
}

fn is_click(event: &Event) -> bool {
    event.as_mouse_event().is_some_and(|mouse| mouse.kind.is_down())
}

pub(crate) fn room_closed() -> io::Error {
    io::Error::other("the game has stopped; what was played is stored")
}

fn listen(tell: Sender<Happening>, updates: Receiver<Update>) {
    let from_terminal = tell.clone();
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            if from_terminal.send(Happening::Terminal(event)).is_err() {
                return;
            }
        }
        let _ = from_terminal.send(Happening::Stop);
    });
    thread::spawn(move || {
        let mut happenings = updates.iter().map(Happening::Room).chain([Happening::RoomClosed]);
        happenings.try_for_each(|happening| tell.send(happening)).ok()
    });
}

/// All that has happened, once something has or the time is up.
fn wait(happenings: &Receiver<Happening>, at_most: Option<Duration>) -> Vec<Happening> {
    match happenings.recv_timeout(at_most.unwrap_or(Duration::MAX)) {
        Ok(first) => [first].into_iter().chain(happenings.try_iter().take(256)).collect(),
        Err(RecvTimeoutError::Timeout) => Vec::new(),
        Err(RecvTimeoutError::Disconnected) => vec![Happening::Stop],
    }
}

fn control_key(event: &Event) -> Option<char> {
    match event.as_key_press_event()? {
        key if key.modifiers != KeyModifiers::CONTROL => None,
        key => match key.code {
            KeyCode::Char(letter) => Some(letter),
            _ => None,
        },
    }
}
