//! Carries the command line's orders to a club, through its database.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ponnuki_club::Refusal;
use ponnuki_store::{ClubStore, StoreError};
use ponnuki_wire::lobby::OrganiserAct;

use super::failure::logged;
use super::mail::{Mail, Mailbox};

/// How often a club looks for orders.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Stores an order, and returns its number. With no act, the club only reads its members again.
pub(super) fn leave(
    store: &ClubStore,
    act: Option<&OrganiserAct>,
    patience: Duration,
) -> Result<i64, StoreError> {
    store.add_order(serde_json::json!(act).to_string(), patience)
}

/// Whether an order was carried out, or why not, once it has been answered.
pub(super) fn answer_to(
    store: &ClubStore,
    id: i64,
) -> Result<Option<Result<(), String>>, StoreError> {
    Ok(store
        .answer_to_order(id)?
        .map(|refusal| if refusal.is_empty() { Ok(()) } else { Err(refusal) }))
}

/// The thread that takes a club its orders. Dropping it stops that.
pub(super) struct OrderTaker(Option<(Sender<()>, JoinHandle<()>)>);

impl OrderTaker {
    pub(super) fn start(store: Arc<ClubStore>, club: Mailbox) -> Self {
        let (stop, stopped) = mpsc::channel();
        let thread = thread::spawn(move || {
            // An order is carried out once, even if its answer can't be stored.
            let mut last = 0;
            loop {
                while let Ok(Some((id, request))) = store.next_order(last) {
                    last = id;
                    let refusal = carry_out(&club, &request).err().map(|why| why.to_string());
                    _ = store.answer_order(id, refusal.unwrap_or_default()).map_err(logged);
                }
                if stopped.recv_timeout(BETWEEN_LOOKS) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Self(Some((stop, thread)))
    }
}

fn carry_out(club: &Mailbox, request: &str) -> Result<(), Refusal> {
    let unreadable = |error: serde_json::Error| {
        Refusal::Unreadable(ponnuki_words::server::unreadable(error.to_string()))
    };
    let act = serde_json::from_str(request).map_err(unreadable)?;
    club.ask(|reply| Mail::Order(act, reply))?
}

impl Drop for OrderTaker {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}
