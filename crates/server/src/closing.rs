//! Why a socket is closed. `docs/protocol.md` lists the codes.

use ponnuki_words::{Message, server as words};

/// A WebSocket close code and its reason. After a code from 4000 up, trying again is of no use.
#[derive(Clone, Debug)]
pub(crate) struct Closing {
    pub(crate) code: u16,
    pub(crate) reason: Message,
}

impl Closing {
    /// The code for a connection that has broken. It is never sent.
    pub(crate) const DROPPED: u16 = 1006;

    pub(crate) fn dropped() -> Self {
        Self::new(Self::DROPPED, ponnuki_words::verbatim(""))
    }

    pub(crate) fn new(code: u16, reason: Message) -> Self {
        Self { code, reason }
    }

    pub(crate) fn not_admitted(reason: Message) -> Self {
        Self::new(4003, reason)
    }

    pub(crate) fn not_now(reason: Message) -> Self {
        Self::new(1013, reason)
    }

    pub(crate) fn reopening() -> Self {
        Self::new(1012, words::reopening())
    }

    pub(crate) fn too_slow() -> Self {
        Self::not_now(words::too_slow())
    }

    pub(crate) fn silent() -> Self {
        Self::new(1001, words::silent())
    }
}

impl From<ponnuki_club::Refusal> for Closing {
    fn from(refusal: ponnuki_club::Refusal) -> Self {
        let closing = if refusal.is_temporary() { Self::not_now } else { Self::not_admitted };
        closing(refusal.message())
    }
}
