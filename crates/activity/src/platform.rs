//! What a [`Session`](crate::Session) needs from the machine that it runs on, apart from the disk.

use std::time::Duration;

use ponnuki_wire::Update;
use ponnuki_words::Message;

use crate::job::EngineJob;

/// Tells apart the boards that are connected to one session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[doc(hidden)]
pub struct BoardId(pub u64);

/// Tells apart the jobs of one session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct JobId(pub u64);

/// A stronger net that could be downloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct OfferedNet {
    pub name: &'static str,
    pub megabytes: u32,
    pub licence: &'static str,
}

/// How the fetching of a player's games is going.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub enum FetchNews {
    Progress(Message),
    /// Each of the `faults` names a game that was left out.
    Ended {
        summary: Message,
        faults: Vec<Message>,
        has_games: bool,
    },
}

/// The clock, the boards and the engine. No call waits for a board or for a job.
#[doc(hidden)]
pub trait Platform: Send {
    /// The time since any fixed moment. It never goes back.
    fn now(&self) -> Duration;
    /// The date, in seconds since 1970.
    fn date(&self) -> i64;

    fn send(&mut self, board: BoardId, update: Update);

    /// Runs a job after those before it. Its reports come back as inputs.
    fn start_job(&mut self, id: JobId, job: EngineJob);
    /// Runs a job in the pauses between the others.
    fn start_background_job(&mut self, id: JobId, job: EngineJob);
    fn cancel_job(&mut self, id: JobId);

    /// Starts to fetch a player's games into the library. Its news comes back as inputs.
    fn start_fetch(&mut self, name: &str) -> Result<(), Message>;
    fn stop_fetch(&mut self);

    /// The net that would have made the last review better, unless the player wants no offer.
    fn net_to_offer(&mut self) -> Option<OfferedNet>;
    /// Starts to download that net. Its progress comes back as inputs.
    fn download_offered_net(&mut self);
    /// Remembers that no net is to be offered again.
    fn decline_nets(&mut self) -> Result<(), Message>;
}
