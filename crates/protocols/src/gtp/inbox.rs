//! The commands that wait their turn. They are read during a search, which they may stop.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use ponnuki_engine::Cancel;

use crate::lines::{Line, read_line};

/// With this many lines waiting, the client is made to wait too.
const MOST_WAITING: usize = 64;

/// What stops a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trigger {
    /// Any line, or the end of the input.
    AnyLine,
    /// GoGui's `# interrupt`, straight after the command.
    Interrupt,
}

#[derive(Default)]
struct State {
    lines: VecDeque<Line>,
    ended: bool,
    search: Option<(Trigger, Cancel)>,
}

impl State {
    fn has_news(&self) -> bool {
        self.ended || !self.lines.is_empty()
    }

    fn stop_search_if_due(&self) {
        let Some((trigger, cancel)) = &self.search else { return };
        let due = match trigger {
            Trigger::AnyLine => self.has_news(),
            Trigger::Interrupt => {
                self.lines.front().is_some_and(|at| at.text.trim() == "# interrupt")
            }
        };
        if due {
            cancel.cancel();
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Inbox(Arc<(Mutex<State>, Condvar)>);

impl Inbox {
    pub(super) fn open(mut input: impl BufRead + Send + 'static) -> io::Result<Self> {
        let inbox = Self::default();
        let reader = inbox.clone();
        thread::Builder::new().spawn(move || while reader.deliver(read_line(&mut input)) {})?;
        Ok(inbox)
    }

    /// Waits for the next line. `None` at the end of the input.
    pub(super) fn next(&self) -> Option<Line> {
        let mut state = self.once(State::has_news);
        state.search = None;
        self.0.1.notify_all();
        state.lines.pop_front()
    }

    /// Waits until there is a line to take, or none will come.
    pub(super) fn wait(&self) {
        drop(self.once(State::has_news));
    }

    /// A flag that is raised as soon as the trigger comes, or now if it already has.
    pub(super) fn cancel_on(&self, trigger: Trigger) -> Cancel {
        let (cancel, mut state) = (Cancel::new(), self.once(|_| true));
        state.search = Some((trigger, cancel.clone()));
        state.stop_search_if_due();
        cancel
    }

    fn deliver(&self, line: Option<Line>) -> bool {
        let mut state = self.once(|state| state.lines.len() < MOST_WAITING);
        state.ended = line.is_none();
        state.lines.extend(line);
        state.stop_search_if_due();
        self.0.1.notify_all();
        !state.ended
    }

    fn once(&self, ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let (state, changed) = &*self.0;
        let state = state.lock().unwrap_or_else(PoisonError::into_inner);
        changed.wait_while(state, |state| !ready(state)).unwrap_or_else(PoisonError::into_inner)
    }
}
