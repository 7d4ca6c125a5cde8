//! What waits to be sent to one client. Posting never blocks, so a slow reader stalls nobody.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use ponnuki_room::Update;
use serde::Serialize;
use tokio::sync::Notify;

use crate::socket::Farewell;

#[derive(Clone, Debug)]
pub(crate) struct Outbox(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    queue: Mutex<Queue>,
    posted: Notify,
    most_bytes: usize,
}

#[derive(Debug, Default)]
struct Queue {
    letters: VecDeque<Letter>,
    bytes: usize,
    closed: Option<Farewell>,
}

#[derive(Debug)]
pub(crate) struct Letter {
    pub(crate) json: String,
    /// Whether it is the answer to an input.
    pub(crate) answers: bool,
}

impl Outbox {
    pub(crate) fn new(most_bytes: usize) -> Self {
        Self(Arc::new(Shared { queue: Mutex::default(), posted: Notify::new(), most_bytes }))
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        crate::lock(&self.0.queue)
    }

    /// Returns false once the client is gone, or has fallen too far behind to be kept.
    pub(crate) fn post(&self, message: &impl Serialize, answers: bool) -> bool {
        let Ok(json) = serde_json::to_string(message) else { return false };
        let mut queue = self.queue();
        if queue.bytes > self.0.most_bytes {
            *queue = Queue { closed: Some(Farewell::too_slow()), ..Queue::default() };
        } else if queue.closed.is_none() {
            queue.bytes += json.len();
            queue.letters.push_back(Letter { json, answers });
        }
        self.0.posted.notify_one();
        queue.closed.is_none()
    }

    pub(crate) fn post_update(&self, update: &Update) -> bool {
        self.post(update, matches!(update, Update::Done | Update::Refused(_)))
    }

    /// Ends the conversation, once what is waiting has been sent.
    pub(crate) fn close(&self, farewell: Farewell) {
        self.queue().closed.get_or_insert(farewell);
        self.0.posted.notify_one();
    }

    /// What a room is given. If the room lets go of it, the client is sent to reconnect.
    pub(crate) fn deliverer(self) -> impl FnMut(Update) -> bool + Send + 'static {
        struct Held(Outbox);
        impl Drop for Held {
            fn drop(&mut self) {
                self.0.close(Farewell::restarting());
            }
        }
        let held = Held(self);
        move |update| held.0.post_update(&update)
    }

    /// The next letter, or why there will be no more.
    pub(crate) async fn next(&self) -> Result<Letter, Farewell> {
        loop {
            {
                let mut queue = self.queue();
                if let Some(letter) = queue.letters.pop_front() {
                    queue.bytes -= letter.json.len();
                    return Ok(letter);
                }
                if let Some(farewell) = queue.closed.clone() {
                    return Err(farewell);
                }
            }
            self.0.posted.notified().await;
        }
    }
}
