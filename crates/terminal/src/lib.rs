//! Ponnuki's text board, and its line mode for scripts and screen readers.
//!
//! Both only draw the views that come down a [`Link`](ponnuki_room::Link) and send commands up it.
//! They know no rule, nor whether the room is on this machine. For the board, start at
//! `session.rs`: keys go to `keys.rs`, and the screen is laid out in `draw/mod.rs`.

mod app;
mod draw;
mod keys;
mod line;
mod look;
mod screen;
mod session;
mod shown;
mod speech;
mod typed;
mod typing;

pub use line::line_mode;
pub use look::abilities;
pub use session::board;

/// How a player likes their terminal.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Preferences {
    /// Draw with ASCII alone, even if the locale is UTF-8.
    pub ascii: bool,
    /// Beep at each move and message.
    pub beep: bool,
    /// A page to show before the board.
    pub opening_screen: Option<String>,
    /// Line mode goes on telling what happens after its input has ended, for a game that others need.
    pub outlasts_input: bool,
}

/// What the Awesome button says, in turn.
const CHEERS: [&str; 5] = [
    "A ponnuki is worth thirty points. This one is on the house.",
    "Four stones, one diamond, and no regrets.",
    "Somewhere a ladder has just worked out for you.",
    "May all your groups have two eyes.",
    "Every stone on this board thinks that you are doing fine.",
];
