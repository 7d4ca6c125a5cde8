//! The thread that runs a room's engine jobs, one after another.

use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ponnuki_activity::{
    Computer, EngineJob, JobId, JobReport, JobRunner, RunningJob, SessionInput,
};
use ponnuki_engine::Cancel;
use ponnuki_words as words;

use crate::engine_queue::{EngineQueue, Work};

/// How long a closing room waits for the thread, which ends any program that it has started.
const WAIT_AT_CLOSE: Duration = Duration::from_secs(3);
/// How long an analysis keeps an engine that other rooms share.
const TURN_LENGTH: Duration = Duration::from_secs(1);

/// Sends an input to a room from another thread, without waiting.
pub(crate) type Post = Arc<dyn Fn(SessionInput) + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    Normal,
    /// It runs in its smallest pieces, and only while no other job waits.
    Background,
}

type QueuedJob = (JobId, EngineJob, Priority, Cancel);

/// The thread starts with the first job, so a game between two people never has one.
pub(crate) struct EngineThread {
    not_started: Option<(Box<dyn Computer>, Option<EngineQueue>, Post)>,
    /// Where jobs go, and a channel that closes when the thread has ended.
    running: Option<(Sender<QueuedJob>, Receiver<()>)>,
    cancels: HashMap<JobId, Cancel>,
}

impl EngineThread {
    pub(crate) fn new(computer: Box<dyn Computer>, queue: Option<EngineQueue>, post: Post) -> Self {
        Self { not_started: Some((computer, queue, post)), running: None, cancels: HashMap::new() }
    }

    pub(crate) fn start(&mut self, id: JobId, job: EngineJob, priority: Priority) {
        if let Some((computer, shared, post)) = self.not_started.take() {
            let ((queue, jobs), (alive, ended)) = (mpsc::channel(), mpsc::channel::<()>());
            thread::spawn(move || {
                run_jobs(JobRunner::new(computer), shared.as_ref(), &jobs, &post);
                drop(alive);
            });
            self.running = Some((queue, ended));
        }
        let cancel = self.cancels.entry(id).or_default().clone();
        if let Some((queue, _)) = &self.running {
            _ = queue.send((id, job, priority, cancel));
        }
    }

    pub(crate) fn cancel(&mut self, id: JobId) {
        self.cancels.remove(&id).inspect(Cancel::cancel);
    }
}

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.cancels.values().for_each(Cancel::cancel);
        if let Some((queue, ended)) = self.running.take() {
            drop(queue);
            _ = ended.recv_timeout(WAIT_AT_CLOSE);
        }
    }
}

/// A job that has been begun.
struct OpenJob {
    id: JobId,
    work: Work,
    priority: Priority,
    running: RunningJob,
    cancel: Cancel,
}

/// With a `queue`, an analysis stops after each turn and waits behind the others, the room's own too.
fn run_jobs(
    mut runner: JobRunner,
    queue: Option<&EngineQueue>,
    jobs: &Receiver<QueuedJob>,
    post: &Post,
) {
    let begin = |(id, job, priority, cancel)| OpenJob {
        id,
        work: Work::of(&job),
        priority,
        running: job.into(),
        cancel,
    };
    let mut unfinished = VecDeque::new();
    loop {
        unfinished.extend(jobs.try_iter().map(begin));
        unfinished.make_contiguous().sort_by_key(|job| job.priority);
        let Some(mut job) = unfinished.pop_front().or_else(|| jobs.recv().ok().map(begin)) else {
            return;
        };
        let _turn = queue.and_then(|queue| queue.wait_for_turn(job.work, &job.cancel));
        if job.cancel.is_cancelled() {
            continue;
        }
        let length = queue.filter(|_| job.work == Work::Analysis).map(|_| TURN_LENGTH);
        let length =
            if job.priority == Priority::Background { Some(Duration::ZERO) } else { length };
        let tell = |report| post(SessionInput::Report(job.id, report));
        let began = Instant::now();
        let run = || loop {
            let is_over = runner.run(&mut job.running, length, &job.cancel, &tell);
            if is_over || length.is_some_and(|length| began.elapsed() >= length) {
                break is_over;
            }
        };
        match catch_unwind(AssertUnwindSafe(run)) {
            Ok(true) => {}
            Ok(false) => unfinished.push_back(job),
            Err(_) => tell(JobReport::Failed(words::room::engine_panicked())),
        }
    }
}
