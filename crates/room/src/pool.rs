//! The threads that all rooms share. A room takes one only while it has mail, or a clock to read,
//! so thousands of games cost a few dozen threads.

use std::collections::{BTreeMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::thread;
use std::time::Instant;

use crate::host::{Host, Mail};

/// A room keeps its thread while the disk stores a move, so there are many more than cores.
const MOST_THREADS: usize = 96;

static QUEUE: Mutex<Queue> = Mutex::new(Queue { rooms: VecDeque::new(), threads: 0, idle: 0 });
static QUEUED: Condvar = Condvar::new();
/// By the moment, and then by the room's address.
static ALARMS: Mutex<BTreeMap<(Instant, usize), Weak<Berth>>> = Mutex::new(BTreeMap::new());
static EARLIER_ALARM: Condvar = Condvar::new();

struct Queue {
    rooms: VecDeque<Arc<Berth>>,
    threads: usize,
    idle: usize,
}

/// Where a room's host waits between turns on a thread.
pub(crate) struct Berth {
    work: Mutex<Option<Work>>,
    is_queued: AtomicBool,
    has_failed: AtomicBool,
}

struct Work {
    host: Host,
    inbox: Receiver<Mail>,
    alarm: Option<Instant>,
}

/// A room's address.
#[derive(Clone, Debug)]
pub(crate) struct Mailbox {
    mail: Sender<Mail>,
    berth: Weak<Berth>,
}

impl Mailbox {
    /// Never waits. It fails once the room has closed.
    pub(crate) fn send(&self, mail: Mail) -> Result<(), SendError<()>> {
        self.mail.send(mail).map_err(|_| SendError(()))?;
        self.berth.upgrade().map(enqueue).ok_or(SendError(()))
    }
}

impl Berth {
    pub(crate) fn open<E>(
        host: impl FnOnce(Mailbox) -> Result<Host, E>,
    ) -> Result<(Arc<Self>, Mailbox), E> {
        let (mail, inbox) = mpsc::channel();
        let (is_queued, has_failed) = Default::default();
        let berth = Arc::new(Self { work: Mutex::new(None), is_queued, has_failed });
        let mailbox = Mailbox { mail, berth: Arc::downgrade(&berth) };
        *lock(&berth.work) = Some(Work { host: host(mailbox.clone())?, inbox, alarm: None });
        // A clock may be running, with nobody there.
        enqueue(berth.clone());
        Ok((berth, mailbox))
    }

    /// Hands over the host, once it has read all that was sent to it.
    pub(crate) fn close(self: &Arc<Self>) -> Option<Host> {
        let Work { mut host, inbox, alarm } = lock(&self.work).take()?;
        self.move_alarm(alarm, None);
        inbox.try_iter().for_each(|mail| host.step(Some(mail)));
        Some(host)
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    fn take_turn(self: &Arc<Self>) {
        let mut slot = lock(&self.work);
        self.is_queued.swap(false, Ordering::AcqRel);
        let Some(Work { host, inbox, alarm }) = &mut *slot else { return };
        let turn = catch_unwind(AssertUnwindSafe(|| {
            host.step(inbox.try_recv().ok());
            inbox.try_iter().for_each(|mail| host.step(Some(mail)));
            host.time_to_next_step()
        }));
        let next = turn.as_ref().ok().and_then(|&wait| Instant::now().checked_add(wait));
        self.move_alarm(std::mem::replace(alarm, next), next);
        // One room's fault closes that room alone. What it played is stored.
        if turn.is_err() {
            self.has_failed.store(true, Ordering::Relaxed);
            *slot = None;
        }
    }

    fn move_alarm(self: &Arc<Self>, from: Option<Instant>, to: Option<Instant>) {
        static RINGER: Once = Once::new();
        let address = Arc::as_ptr(self).addr();
        let mut alarms = lock(&ALARMS);
        if let Some(from) = from {
            alarms.remove(&(from, address));
        }
        if let Some(to) = to {
            RINGER.call_once(|| drop(thread::spawn(ring_alarms)));
            if alarms.first_key_value().is_none_or(|(&(first, _), _)| to < first) {
                EARLIER_ALARM.notify_one();
            }
            alarms.insert((to, address), Arc::downgrade(self));
        }
    }
}

impl std::fmt::Debug for Berth {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Berth").finish_non_exhaustive()
    }
}

fn enqueue(berth: Arc<Berth>) {
    if berth.is_queued.swap(true, Ordering::AcqRel) {
        return;
    }
    let mut queue = lock(&QUEUE);
    queue.rooms.push_back(berth);
    if queue.rooms.len() > queue.idle && queue.threads < MOST_THREADS {
        let started = thread::Builder::new().name("room".to_owned()).spawn(serve_rooms);
        queue.threads += usize::from(started.is_ok());
    }
    drop(queue);
    QUEUED.notify_one();
}

fn serve_rooms() {
    loop {
        let mut queue = lock(&QUEUE);
        queue.idle += 1;
        let waited = QUEUED.wait_while(queue, |queue| queue.rooms.is_empty());
        let mut queue = waited.unwrap_or_else(PoisonError::into_inner);
        queue.idle -= 1;
        let berth = queue.rooms.pop_front();
        drop(queue);
        berth.inspect(Berth::take_turn);
    }
}

fn ring_alarms() {
    let mut alarms = lock(&ALARMS);
    loop {
        let now = Instant::now();
        alarms = match alarms.first_entry() {
            Some(first) if first.key().0 <= now => {
                first.remove().upgrade().into_iter().for_each(enqueue);
                continue;
            }
            Some(first) => {
                let wait = first.key().0 - now;
                EARLIER_ALARM.wait_timeout(alarms, wait).unwrap_or_else(PoisonError::into_inner).0
            }
            None => EARLIER_ALARM.wait(alarms).unwrap_or_else(PoisonError::into_inner),
        };
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
