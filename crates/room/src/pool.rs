//! The threads that all rooms share. A room takes one only while it has mail, or a clock to read,
//! so thousands of games cost a few dozen threads.

use std::collections::{BTreeMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine_thread::Post;
use crate::runner::{Mail, Runner};

/// A room keeps its thread while the disk stores a move, so there are many more than cores.
const MOST_THREADS: usize = 96;
/// An alarm may ring this late, so that one thread wakes to serve many of them.
const ALARM_SLACK: Duration = Duration::from_millis(5);

static QUEUE: Mutex<Queue> =
    Mutex::new(Queue { rooms: VecDeque::new(), alarmed: VecDeque::new(), threads: 0, idle: 0 });
static QUEUED: Condvar = Condvar::new();
/// The rooms that are to be woken, in the order of their times. An address in memory breaks a tie.
static ALARMS: Mutex<BTreeMap<(Instant, usize), Weak<PooledRoom>>> = Mutex::new(BTreeMap::new());
static EARLIER_ALARM: Condvar = Condvar::new();

struct Queue {
    /// The rooms that have mail. They go first, since somebody is waiting for each.
    rooms: VecDeque<Arc<PooledRoom>>,
    /// The rooms whose alarms have rung.
    alarmed: VecDeque<Arc<PooledRoom>>,
    threads: usize,
    idle: usize,
}

/// A room as the pool holds it, whether or not a thread is running it.
pub(crate) struct PooledRoom {
    work: Mutex<Option<Work>>,
    is_queued: AtomicBool,
    has_failed: AtomicBool,
}

struct Work {
    runner: Runner,
    inbox: Receiver<Box<Mail>>,
    alarm: Option<Instant>,
}

/// Where a room's mail is sent.
#[derive(Clone, Debug)]
pub(crate) struct Mailbox {
    /// A channel keeps room for 31 messages, so each is only a pointer.
    mail: Sender<Box<Mail>>,
    room: Weak<PooledRoom>,
}

impl Mailbox {
    /// Never waits. Once the room has closed, nothing comes of it.
    pub(crate) fn send(&self, mail: Mail) {
        if let Some(room) = self.mail.send(Box::new(mail)).ok().and_then(|()| self.room.upgrade()) {
            enqueue(room);
        }
    }
}

impl PooledRoom {
    pub(crate) fn open<E>(
        runner: impl FnOnce(Post) -> Result<Runner, E>,
    ) -> Result<(Arc<Self>, Mailbox), E> {
        let (mail, inbox) = mpsc::channel();
        let (is_queued, has_failed) = Default::default();
        let room = Arc::new(Self { work: Mutex::new(None), is_queued, has_failed });
        let mailbox = Mailbox { mail, room: Arc::downgrade(&room) };
        let sender = mailbox.clone();
        let runner = runner(Arc::new(move |input| sender.send(Mail::Input(input))))?;
        *lock(&room.work) = Some(Work { runner, inbox, alarm: None });
        // Its clock may have to run before any board joins.
        enqueue(room.clone());
        Ok((room, mailbox))
    }

    /// Hands over the runner, once it has read all that was sent to it.
    pub(crate) fn close(self: &Arc<Self>) -> Option<Runner> {
        let Work { mut runner, inbox, alarm } = lock(&self.work).take()?;
        self.move_alarm(alarm, None);
        inbox.try_iter().for_each(|mail| runner.step(Some(*mail)));
        Some(runner)
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    fn take_turn(self: &Arc<Self>) {
        let mut slot = lock(&self.work);
        self.is_queued.swap(false, Ordering::AcqRel);
        let Some(Work { runner, inbox, alarm }) = &mut *slot else { return };
        let turn = catch_unwind(AssertUnwindSafe(|| {
            runner.step(inbox.try_recv().ok().map(|mail| *mail));
            inbox.try_iter().for_each(|mail| runner.step(Some(*mail)));
            runner.time_to_next_step()
        }));
        let next = turn.as_ref().ok().and_then(|&wait| Instant::now().checked_add(wait?));
        self.move_alarm(std::mem::replace(alarm, next), next);
        // A panic closes that room alone. Its moves were stored as they were played.
        if turn.is_err() {
            self.has_failed.store(true, Ordering::Relaxed);
            *slot = None;
        }
    }

    fn move_alarm(self: &Arc<Self>, from: Option<Instant>, to: Option<Instant>) {
        static TIMER_THREAD: Once = Once::new();
        let address = Arc::as_ptr(self).addr();
        let mut alarms = lock(&ALARMS);
        if let Some(from) = from {
            alarms.remove(&(from, address));
        }
        if let Some(to) = to {
            TIMER_THREAD.call_once(|| drop(thread::spawn(ring_alarms)));
            if alarms.first_key_value().is_none_or(|(&(first, _), _)| to < first) {
                EARLIER_ALARM.notify_one();
            }
            alarms.insert((to, address), Arc::downgrade(self));
        }
    }
}

impl std::fmt::Debug for PooledRoom {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("PooledRoom").finish_non_exhaustive()
    }
}

fn enqueue(room: Arc<PooledRoom>) {
    if room.is_queued.swap(true, Ordering::AcqRel) {
        return;
    }
    let mut queue = lock(&QUEUE);
    queue.rooms.push_back(room);
    wake_a_thread(queue);
}

/// Starts one more, if those that are idle all have mail to read.
fn wake_a_thread(mut queue: MutexGuard<'_, Queue>) {
    let wanted = queue.rooms.len() + usize::from(!queue.alarmed.is_empty());
    if wanted > queue.idle && queue.threads < MOST_THREADS {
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
        let waited = QUEUED.wait_while(queue, |it| it.rooms.is_empty() && it.alarmed.is_empty());
        let mut queue = waited.unwrap_or_else(PoisonError::into_inner);
        queue.idle -= 1;
        let room = queue.rooms.pop_front().or_else(|| queue.alarmed.pop_front());
        drop(queue);
        room.inspect(PooledRoom::take_turn);
    }
}

/// One thread serves all the alarms that ring together. It may have to wait for the disk, so another
/// is woken each time that some are still left.
fn ring_alarms() {
    loop {
        let mut alarms = lock(&ALARMS);
        let later = alarms.split_off(&(Instant::now(), 0));
        let due = std::mem::replace(&mut *alarms, later);
        let mut queue = lock(&QUEUE);
        queue.alarmed.extend(due.into_values().filter_map(|room| room.upgrade()));
        if !queue.alarmed.is_empty() {
            drop(alarms);
            wake_a_thread(queue);
            thread::sleep(ALARM_SLACK);
            continue;
        }
        drop(queue);
        match alarms.first_key_value().map(|(&(time, _), _)| time - Instant::now()) {
            Some(wait) => drop(EARLIER_ALARM.wait_timeout(alarms, wait)),
            None => drop(EARLIER_ALARM.wait(alarms)),
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
