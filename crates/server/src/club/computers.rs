//! A club's three engines, which its rooms take turns at. One plays, one analyses, and one only
//! proposes dead stones, so that people's games never wait for a search.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use ponnuki_engine::{Cancel, Engine};
use ponnuki_room::{Computer, EngineQueue, Proposal, Reply, RoomOptions, Turn, Weighed};
use ponnuki_rules::Position;
use ponnuki_store::MemberId;
use ponnuki_table::Options;
use ponnuki_words::club as words;

use crate::lock::lock;

/// The least time that the computer takes over a move, so that a person can follow it.
const COMPUTERS_PACE: Duration = Duration::from_millis(300);

type Shared = Arc<Mutex<Box<dyn Computer>>>;

#[derive(Clone)]
pub(super) struct Computers {
    name: String,
    player: Shared,
    judge: Shared,
    analyst: Shared,
    queue: EngineQueue,
}

impl Computers {
    pub(super) fn new(make: &dyn Fn() -> Box<dyn Computer>) -> Self {
        let [player, judge, analyst] = [(); 3].map(|()| Arc::new(Mutex::new(make())));
        let name = lock(&player).name();
        Self { name, player, judge, analyst, queue: EngineQueue::default() }
    }

    /// The options of a room whose turns at the engines count as this member's.
    pub(super) fn room_options(&self, owner: MemberId) -> RoomOptions {
        let mut options = RoomOptions::new(Options::default(), None);
        (options.computer, options.pace) = (Box::new(self.clone()), COMPUTERS_PACE);
        options.engine_queue = Some(self.queue.for_owner(owner.0));
        options
    }
}

/// Takes an engine, and lets people's moves go ahead of its search. On Linux the priority is that of
/// the calling thread only, and of the threads that it starts.
fn at_low_priority(computer: &Shared) -> MutexGuard<'_, Box<dyn Computer>> {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, 10);
    lock(computer)
}

impl Computer for Computers {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn prepare(&mut self, cancel: &Cancel) -> Result<(), String> {
        at_low_priority(&self.player).prepare(cancel)
    }

    fn choose(
        &mut self,
        turn: &Turn,
        cancel: &Cancel,
        weighing: &mut dyn FnMut(Vec<Weighed>),
    ) -> Result<Reply, String> {
        at_low_priority(&self.player).choose(turn, cancel, weighing)
    }

    fn dead_stones(&mut self, position: &Position, cancel: &Cancel) -> Result<Proposal, String> {
        at_low_priority(&self.judge).dead_stones(position, cancel)
    }

    fn lend_engine(&mut self, cancel: &Cancel, work: &dyn Fn(Result<&mut Engine, String>)) -> bool {
        if !at_low_priority(&self.analyst).lend_engine(cancel, work) {
            work(Err(words::no_engine().to_string()));
        }
        true
    }
}
