//! What a caller asks of a search, and how it follows and stops one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ponnuki_rules::{Colour, Move, PointSet, Position};
use web_time::Instant;

use super::Analysis;
use crate::{HumanProfile, Query};

/// How far to search. Whichever limit comes first ends it; the default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Limits {
    /// Visits at the root, those kept from earlier searches included.
    pub visits: Option<u32>,
    /// Time from the call.
    pub time: Option<Duration>,
}

impl Limits {
    /// Both limits.
    pub const fn new(visits: Option<u32>, time: Option<Duration>) -> Self {
        Self { visits, time }
    }

    /// This many visits, however long they take.
    pub const fn visits(visits: u32) -> Self {
        Self::new(Some(visits), None)
    }

    /// As many visits as fit in this time.
    pub const fn time(time: Duration) -> Self {
        Self::new(None, Some(time))
    }
}

/// Moves that one side may not try near the root. A side left with no move passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Restriction {
    colour: Colour,
    listed: PointSet,
    pass_listed: bool,
    listed_allowed: bool,
    pub(super) depth: usize,
}

impl Restriction {
    /// Bars these moves for the first `depth` turns. A depth of 1 is the root alone.
    pub fn avoid(colour: Colour, moves: impl IntoIterator<Item = Move>, depth: usize) -> Self {
        let (mut listed, mut pass_listed) = (PointSet::EMPTY, false);
        for play in moves {
            match play {
                Move::Play(point) => listed.insert(point),
                Move::Pass => pass_listed = true,
            }
        }
        Self { colour, listed, pass_listed, listed_allowed: false, depth }
    }

    /// Bars all other moves for the first `depth` turns.
    pub fn allow(colour: Colour, moves: impl IntoIterator<Item = Move>, depth: usize) -> Self {
        Self { listed_allowed: true, ..Self::avoid(colour, moves, depth) }
    }

    pub(crate) fn bars(&self, colour: Colour, play: Move, depth: usize) -> bool {
        let listed = play.point().map_or(self.pass_listed, |point| self.listed.contains(point));
        colour == self.colour && depth < self.depth && listed != self.listed_allowed
    }
}

/// A request for analysis. The default searches every move until it is cancelled.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Search {
    /// When to stop.
    pub limits: Limits,
    /// Whether to drop the graph first, so that earlier searches add no visits. The cache stays.
    pub afresh: bool,
    /// Moves to leave out.
    pub restrictions: Vec<Restriction>,
    /// Whether to fill [`Analysis::ownership`].
    pub ownership: bool,
    /// Whether to fill each candidate's ownership.
    pub candidate_ownership: bool,
    /// Spreads the root's visits over more moves: 0 is strongest, and 0.04 suits study.
    pub breadth: f32,
    /// Tells the net that Black is this many doublings of playouts stronger than White.
    pub black_advantage: f32,
    /// Whose play a human-style net imitates.
    pub profile: Option<HumanProfile>,
    /// Whether to fill what only KataGo's protocols report: [`Analysis::raw`].
    #[doc(hidden)]
    #[serde(skip)]
    pub raw: bool,
    /// Whether each ownership is to come with its deviation.
    #[doc(hidden)]
    #[serde(skip)]
    pub ownership_deviation: bool,
    #[doc(hidden)]
    #[serde(skip)]
    pub input: NetInput,
}

/// How a search shows positions to the net, which KataGo's settings can change.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct NetInput {
    /// The one symmetry to use, in place of one at random.
    pub symmetry: Option<u8>,
    /// As [`Query::hidden_moves`].
    pub hidden_moves: usize,
    /// [`Query::optimism`] at the root.
    pub root_optimism: f32,
    /// [`Query::hide_ending_pass`] at the root.
    pub root_hides_ending_pass: bool,
    /// As [`Query::caps_pass`].
    pub caps_pass: bool,
}

impl Default for NetInput {
    fn default() -> Self {
        // The root looks less eagerly for surprises than the nodes below it.
        Self {
            symmetry: None,
            hidden_moves: 0,
            root_optimism: 0.2,
            root_hides_ending_pass: true,
            caps_pass: false,
        }
    }
}

impl Search {
    /// A plain search within these limits.
    pub fn within(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    pub(super) fn bars(&self, colour: Colour, play: Move, depth: usize) -> bool {
        self.restrictions.iter().any(|restriction| restriction.bars(colour, play, depth))
    }

    /// Whether any restriction reaches this depth.
    pub(super) fn restricts(&self, depth: usize) -> bool {
        self.restrictions.iter().any(|restriction| depth < restriction.depth)
    }

    /// How the net is shown the root. `draw` picks the symmetry.
    #[doc(hidden)]
    pub fn root_query(&self, mover: Colour, draw: u64) -> Query {
        Query {
            symmetry: self.input.symmetry.unwrap_or((draw % 8) as u8),
            optimism: self.input.root_optimism,
            advantage: self.black_advantage * super::utility::sign(mover),
            hide_ending_pass: self.input.root_hides_ending_pass,
            hidden_moves: self.input.hidden_moves,
            caps_pass: self.input.caps_pass,
            profile: self.profile,
        }
    }
}

/// A search that runs on one thread and knows nothing of any other, so that without a limit of time
/// it finds the same every time.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[doc(hidden)]
pub struct RepeatableSearch {
    pub position: Position,
    pub search: Search,
    /// Picks the symmetry under which the net sees each position.
    pub seed: u64,
}

/// Stops a search from any thread, within one evaluation of the net. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A flag that is not yet raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Raises the flag, for good. The search returns the best that it has.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the flag is raised.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Follows a search. The default neither cancels nor listens.
#[derive(Default)]
pub struct Watch<'a> {
    cancel: Cancel,
    listener: Option<Listener<'a>>,
}

struct Listener<'a> {
    interval: Duration,
    last: Instant,
    tell: Box<dyn FnMut(&Analysis) + 'a>,
}

impl<'a> Watch<'a> {
    /// Lets `cancel` stop the search.
    pub fn new(cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), listener: None }
    }

    /// Also tells the thinking so far at every interval, on the thread that called the engine.
    #[must_use]
    pub fn reporting(self, interval: Duration, tell: impl FnMut(&Analysis) + 'a) -> Self {
        let listener = Listener { interval, last: Instant::now(), tell: Box::new(tell) };
        Self { listener: Some(listener), ..self }
    }

    pub(crate) fn cancel(&self) -> Cancel {
        self.cancel.clone()
    }

    /// The same watch, for a side search that would only confuse the listener.
    pub(crate) fn silent(&self) -> Watch<'static> {
        Watch::new(&self.cancel)
    }

    pub(super) fn report_if_due(&mut self, analysis: impl FnOnce() -> Analysis) {
        if let Some(listener) = &mut self.listener
            && listener.last.elapsed() >= listener.interval
        {
            (listener.tell)(&analysis());
            listener.last = Instant::now();
        }
    }
}
