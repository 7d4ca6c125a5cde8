//! One sitting at a board, as a pure state machine: seats, phases, clocks, undo, agreement,
//! editions and ranks. It has no engine, no I/O and no threads, and it is handed the time.
//!
//! A [`Command`] is judged by [`Table::decide`], which changes nothing. The caller stores the
//! [`Event`]s that it returns, hands them to [`Table::apply`], and shows the new [`View`].
//!
//! ```
//! use std::time::Duration;
//! use ponnuki_table::{Command, Edition, Settings, Spot, Table, Viewer};
//!
//! let now = Duration::ZERO;
//! let settings = Settings::new(Edition::Replica);
//! let mut table = Table::replay(settings.clone(), &settings.opening_events(), now);
//!
//! let at = Spot { x: 3, y: 15 };
//! let events = table.decide(Viewer::Board, Command::Select { at }, now)?;
//! table.apply(&events, now);
//! assert_eq!(table.view(Viewer::Board, now).news, ["Black plays D4."]);
//! # Ok::<(), ponnuki_table::Refusal>(())
//! ```
//!
//! [`Command`], [`Request`], [`Options`], [`View`] and [`Binding`] travel as JSON. [`Settings`] and
//! [`Event`] are what is stored.

mod action;
mod bowls;
mod clocks;
mod command;
mod count;
mod count_steps;
mod decide;
mod diagram;
mod draw;
mod edition;
mod event;
mod game;
mod handicap;
mod keys;
mod options;
mod permit;
mod rank;
mod rating;
mod refusal;
mod series;
mod settings;
mod standing;
mod table;
mod view;
mod words;

pub use action::Action;
pub use command::{Command, Request, Viewer};
pub use diagram::{Diagram, Side, Spot};
pub use edition::{Edition, Switches};
pub use event::{Arrangement, Event, Outcome};
pub use handicap::handicap_points;
pub use keys::{Binding, Key, binding_for, bindings};
pub use options::{Options, OptionsError};
pub use rank::{Rank, RankError, Strength};
pub use rating::Rating;
pub use refusal::Refusal;
pub use series::Series;
pub use settings::{Ending, Mode, Opening, Player, Settings};
pub use standing::Standing;
pub use table::{Table, Task};
pub use view::{
    ClockView, CountItem, CountStep, CountView, Message, MoveView, OutcomeView, Phase, PlayerView,
    SideCount, View,
};
