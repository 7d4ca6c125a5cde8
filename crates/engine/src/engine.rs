use std::num::NonZeroUsize;
use std::thread;

use ponnuki_rules::Position;

use crate::play::{HopelessTurns, Imitation};
use crate::search::{Budget, Searcher};
use crate::{Analysis, Counts, Evaluation, HumanPolicy, Net, Query, Search, Watch};

const MEGABYTE: usize = 1 << 20;

/// What an engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Resources {
    /// Search threads, from 1 to [`MOST_THREADS`](Self::MOST_THREADS). By default, one a core.
    pub threads: usize,
    /// Bytes for the search graph and the cache, at least 2 MB and by default 128 MB.
    /// The net and its working space come on top.
    pub memory: usize,
    /// With one thread and no limit of time, the same seed gives the same play.
    pub seed: Option<u64>,
}

impl Resources {
    /// More threads than this would only wait for each other.
    pub const MOST_THREADS: usize = 256;
}

impl Default for Resources {
    fn default() -> Self {
        let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { threads, memory: 128 * MEGABYTE, seed: None }
    }
}

/// A net with a search, and the memory of what it has searched.
///
/// Each call is given its whole position, so the engine follows any game, undo or jump without
/// being told. Calls block; run them on a thread of their own, and stop them with a
/// [`Cancel`](crate::Cancel).
///
/// ```
/// use ponnuki_engine::{Engine, Limits, Net, Player, Precision, Resources, Watch};
/// use ponnuki_rules::{Position, Rules, Size};
///
/// let mut engine = Engine::new(Net::built_in(Precision::Fast), Resources::default());
/// let mut game = Position::empty(Size::square(9)?, Rules::CHINESE, Rules::CHINESE.komi());
/// let mut player = Player::default();
/// player.limits = Limits::visits(20);
/// let choice = engine.choose(&game, &player, &mut Watch::default());
/// game.play(choice.play)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    pub(crate) searcher: Searcher,
    pub(crate) random: fastrand::Rng,
    pub(crate) hopeless_turns: HopelessTurns,
    /// Decides what a weak level overlooks in this game.
    pub(crate) blind_spot_seed: u64,
    /// It is made when a ranked level first moves.
    imitation: Option<Box<Imitation>>,
}

impl Engine {
    /// An engine that has searched nothing. It takes its memory only as it needs it.
    pub fn new(net: Net, resources: Resources) -> Self {
        let threads = resources.threads.clamp(1, Resources::MOST_THREADS);
        let mut random = resources.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        Self {
            searcher: Searcher::new(net, threads, resources.memory.max(2 * MEGABYTE)),
            imitation: None,
            blind_spot_seed: random.u64(..),
            random,
            hopeless_turns: HopelessTurns::default(),
        }
    }

    /// Its net.
    pub fn net(&self) -> &Net {
        self.searcher.net()
    }

    /// Searches to the full limits, or until cancelled. Pondering is this, with the result unused.
    pub fn analyse(
        &mut self,
        position: &Position,
        search: &Search,
        watch: &mut Watch<'_>,
    ) -> Analysis {
        self.search(position, search, &Budget::full(search.limits), watch)
    }

    /// The net's own opinion, with no search and no cache.
    pub fn evaluate(&mut self, position: &Position, query: &Query) -> &Evaluation {
        self.searcher.evaluator().evaluate(position, query)
    }

    /// Forgets the search graph and the cached evaluations.
    pub fn clear(&mut self) {
        self.searcher.clear();
        self.hopeless_turns = HopelessTurns::default();
    }

    /// The visits and evaluations of all its searches so far.
    pub fn counts(&self) -> Counts {
        let levels = self.imitation.as_ref().map(|it| it.counts()).unwrap_or_default();
        let Counts { visits, evaluations } = self.searcher.counts();
        Counts { visits: visits + levels.visits, evaluations: evaluations + levels.evaluations }
    }

    /// The bytes that it holds against [`Resources::memory`].
    pub fn memory_in_use(&self) -> usize {
        self.searcher.memory_in_use()
    }

    /// Has the ranked levels imitate people with another net than the built-in one.
    #[doc(hidden)]
    pub fn imitate_with(&mut self, people: HumanPolicy) {
        self.imitation = Some(Imitation::new(self.searcher.net(), people).into());
    }

    pub(crate) fn imitation(&mut self) -> (&mut Imitation, &mut fastrand::Rng) {
        let built_in = || Imitation::new(self.searcher.net(), HumanPolicy::built_in()).into();
        (self.imitation.get_or_insert_with(built_in), &mut self.random)
    }

    pub(crate) fn search(
        &mut self,
        position: &Position,
        search: &Search,
        budget: &Budget,
        watch: &mut Watch<'_>,
    ) -> Analysis {
        self.searcher.run(position, search, budget, self.random.u64(..), watch)
    }
}
