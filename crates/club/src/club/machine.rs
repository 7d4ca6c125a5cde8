//! All that a club holds.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use ponnuki_store::{GameId, MemberId};
use ponnuki_table::Table;
use ponnuki_wire::lobby::{LobbyInput, OrganiserAct, Person};

use crate::change::Roster;
use crate::config::Config;
use crate::lobby::LobbyViews;
use crate::messages::Effect;
use crate::ratings::Endings;
use crate::state::State;
use crate::visitors::VisitorId;

/// How often idle rooms are closed, stopped ones are reopened and the roster is read again.
pub(super) const BETWEEN_SWEEPS: Duration = Duration::from_secs(10);

/// A club. The [crate's page](crate) says how to use it and how to extend it.
pub struct Club {
    pub(super) state: State,
    pub(super) lobby: LobbyViews,
    pub(super) endings: Endings,
    /// The job whose change is on its way to the disk.
    pub(super) storing: Option<Job>,
    /// The jobs that wait for that one. Each is judged when its turn comes, so two can't conflict.
    pub(super) queue: VecDeque<Job>,
    /// Whether a change to ratings is being stored, or is first in the queue. No game ends meanwhile.
    pub(super) holds_endings: bool,
    /// The jobs that are answered once the games that they end have ended, each with its time.
    pub(super) unanswered: Vec<(Job, Duration)>,
    /// Who has declined each member's challenges while that member was away.
    pub(super) declined: BTreeMap<MemberId, Vec<Person>>,
    /// Whether something has changed that may put a visitor out, mute them, or end a game.
    pub(super) needs_check: bool,
    pub(super) next_sweep: Duration,
    /// The effects of the present step.
    pub(super) effects: Vec<Effect>,
}

/// Something that may need a [`Change`](crate::Change).
pub(super) enum Job {
    Request(VisitorId, LobbyInput),
    Order(Option<OrganiserAct>),
    Rematch(GameId, Box<Table>),
    ReadRoster,
}

impl Job {
    pub(super) fn visitor(&self) -> Option<VisitorId> {
        match self {
            Self::Request(visitor, _) => Some(*visitor),
            _ => None,
        }
    }
}

impl Club {
    /// A club with nobody in it. `newest_game` is the highest number of any game that it has
    /// stored. Give it each unfinished game as [`Input::Loaded`](crate::Input::Loaded) before
    /// anyone arrives.
    pub fn new(config: Config, roster: Roster, newest_game: Option<GameId>) -> Self {
        Self {
            state: State::new(config, roster, newest_game),
            lobby: LobbyViews::default(),
            endings: Endings::default(),
            storing: None,
            queue: VecDeque::new(),
            holds_endings: false,
            unanswered: Vec::new(),
            declined: BTreeMap::new(),
            needs_check: false,
            next_sweep: BETWEEN_SWEEPS,
            effects: Vec::new(),
        }
    }

    /// When the club wants an [`Input::Tick`](crate::Input::Tick), unless another input comes first.
    pub fn next_tick(&self) -> Duration {
        self.lobby.due().map_or(self.next_sweep, |due| due.min(self.next_sweep))
    }

    /// How many games are unfinished.
    pub fn games_in_play(&self) -> usize {
        self.state.games.unfinished().count()
    }

    /// How many sockets are in the lobby or at a game.
    pub fn visitors(&self) -> usize {
        self.state.visitors.len()
    }
}
