use std::time::Duration;

/// What a server bears before it refuses. `docs/protocol.md` states these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Connections at once.
    pub(crate) connections: usize,
    /// Bytes in one message from a client.
    pub(crate) message: usize,
    /// Bytes that may wait for a client that reads slowly, beyond one message.
    pub(crate) backlog: usize,
    /// Messages that a client may send at once, and then each second.
    pub(crate) burst: u32,
    pub(crate) rate: u32,
}

impl Limits {
    /// One's own board, where records are uploaded and a held key steps through them.
    pub(crate) const OWN_BOARD: Self =
        Self { connections: 256, message: 24 << 20, backlog: 64 << 20, burst: 20_000, rate: 2000 };
}

/// For a request's headers, or a socket's first message.
pub(crate) const TIME_TO_SPEAK: Duration = Duration::from_secs(10);
/// Between the pings that show whether a client is still there.
pub(crate) const PING_INTERVAL: Duration = Duration::from_secs(15);
/// A client that has sent nothing for this long, or taken nothing, is gone.
pub(crate) const SILENCE: Duration = Duration::from_secs(45);
