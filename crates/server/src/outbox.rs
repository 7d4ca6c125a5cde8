//! What waits to be sent to one client. Posting never blocks, so a slow reader stalls nobody.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use ponnuki_wire::Update;
use ponnuki_words::{Language, Message};
use serde::Serialize;
use tokio::sync::Notify;

use crate::closing::Closing;
use crate::lock::lock;

#[derive(Clone, Debug)]
pub(crate) struct Outbox(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    queue: Mutex<Queue>,
    posted: Notify,
    most_bytes: usize,
    language: Language,
}

#[derive(Debug, Default)]
struct Queue {
    messages: VecDeque<Outgoing>,
    bytes: usize,
    closed: Option<Closing>,
}

#[derive(Debug)]
pub(crate) struct Outgoing {
    pub(crate) json: String,
    /// Whether it is the answer to an input.
    pub(crate) answers: bool,
}

impl Outbox {
    pub(crate) fn new(most_bytes: usize, language: Language) -> Self {
        let (queue, posted) = Default::default();
        Self(Arc::new(Shared { queue, posted, most_bytes, language }))
    }

    /// The language that the client reads.
    pub(crate) fn language(&self) -> Language {
        self.0.language
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        lock(&self.0.queue)
    }

    /// What a message counts for against the limit. However long it is, it is no sign by itself of
    /// a slow reader.
    fn weight(&self, json: &str) -> usize {
        json.len().min(self.0.most_bytes / 4)
    }

    /// Returns false once the client is gone, or has fallen too far behind to be kept.
    pub(crate) fn post(&self, message: &impl Serialize, answers: bool) -> bool {
        let Ok(json) = serde_json::to_string(message) else { return false };
        let mut queue = self.queue();
        if queue.bytes > self.0.most_bytes {
            *queue = Queue { closed: Some(Closing::too_slow()), ..Queue::default() };
        } else if queue.closed.is_none() {
            queue.bytes += self.weight(&json);
            queue.messages.push_back(Outgoing { json, answers });
        }
        self.0.posted.notify_one();
        queue.closed.is_none()
    }

    pub(crate) fn post_update(&self, update: &Update) -> bool {
        self.post(update, matches!(update, Update::Done | Update::Refused(_)))
    }

    /// Answers an input with the reason why it changed nothing.
    pub(crate) fn refuse(&self, reason: &Message) {
        self.post_update(&Update::Refused(reason.text(self.language())));
    }

    /// Closes the socket, once what is waiting has been sent.
    pub(crate) fn close(&self, closing: Closing) {
        self.queue().closed.get_or_insert(closing);
        self.0.posted.notify_one();
    }

    /// The callback that a room sends updates to. If the room drops it, the client is told to
    /// reconnect.
    pub(crate) fn deliverer(self) -> impl FnMut(Update) -> bool + Send + 'static {
        struct Held(Outbox);
        impl Drop for Held {
            fn drop(&mut self) {
                self.0.close(Closing::reopening());
            }
        }
        let held = Held(self);
        move |update| held.0.post_update(&update)
    }

    /// The next message, or why there will be no more.
    pub(crate) async fn next(&self) -> Result<Outgoing, Closing> {
        loop {
            {
                let mut queue = self.queue();
                if let Some(message) = queue.messages.pop_front() {
                    queue.bytes -= self.weight(&message.json);
                    return Ok(message);
                }
                if let Some(closing) = queue.closed.clone() {
                    return Err(closing);
                }
            }
            self.0.posted.notified().await;
        }
    }
}
