//! Our engine in a page. It has one thread, but shares a review's searches with other workers.

use ponnuki_activity::{BuiltIn, Computer, Proposal, Purpose, Reply, Turn};
use ponnuki_engine::{
    Analysis, Analyst, Cancel, Engine, Limits, Net, Precision, RepeatableSearch, Resources, Search,
    Slice,
};
use ponnuki_rules::{Position, Size};
use ponnuki_wire::Weighed;

use crate::host::{self, json};

/// For the search graph and its cache. A phone ends a page that takes much more.
const MEMORY: usize = 48 << 20;

/// The built-in net, or one that the player has added.
pub(crate) struct ChosenNet {
    pub net: Net,
    name: String,
}

impl ChosenNet {
    pub(crate) fn read(file: Option<Vec<u8>>) -> Result<Self, String> {
        let Some(file) = file else {
            return Ok(Self { net: Net::built_in(Precision::Fast), name: "built-in".to_owned() });
        };
        let net = Net::read(&file, Precision::Fast).map_err(|error| error.to_string())?;
        Ok(Self { name: net.name().to_owned(), net })
    }

    pub(crate) fn engine(&self, seed: u64) -> Engine {
        let mut resources = Resources::default();
        (resources.threads, resources.memory, resources.seed) = (1, MEMORY, Some(seed));
        Engine::new(self.net.clone(), resources)
    }
}

pub(crate) struct PageComputer {
    player: BuiltIn,
    net_name: String,
}

impl PageComputer {
    pub(crate) fn new(net: ChosenNet, seed: u64) -> Self {
        let net_name = net.name.clone();
        Self { player: BuiltIn::new(Limits::default(), move || Ok(net.engine(seed))), net_name }
    }
}

impl Computer for PageComputer {
    fn name(&self) -> String {
        self.player.name()
    }

    fn prepare(&mut self, cancel: &Cancel) -> Result<(), String> {
        self.player.prepare(cancel)
    }

    fn choose(
        &mut self,
        turn: &Turn,
        cancel: &Cancel,
        weighing: &mut dyn FnMut(Vec<Weighed>),
    ) -> Result<Reply, String> {
        self.player.choose(turn, cancel, weighing)
    }

    fn choose_in_slice(
        &mut self,
        turn: &Turn,
        slice: Slice,
        cancel: &Cancel,
        weighing: &mut dyn FnMut(Vec<Weighed>),
    ) -> Result<Option<Reply>, String> {
        self.player.choose_in_slice(turn, slice, cancel, weighing)
    }

    fn dead_stones(&mut self, position: &Position, cancel: &Cancel) -> Result<Proposal, String> {
        self.player.dead_stones(position, cancel)
    }

    fn lend_engine(&mut self, cancel: &Cancel, work: &dyn Fn(Result<&mut Engine, String>)) -> bool {
        self.player.lend_engine(cancel, work)
    }

    fn lend_analyst(
        &mut self,
        _: Purpose,
        cancel: &Cancel,
        work: &dyn Fn(Result<&mut dyn Analyst, String>),
    ) -> bool {
        let net_name = &self.net_name;
        self.player.lend_engine(cancel, &|engine| match engine {
            Ok(engine) => work(Ok(&mut HelpedAnalyst { engine, net_name })),
            Err(fault) => work(Err(fault)),
        })
    }
}

struct HelpedAnalyst<'a> {
    engine: &'a mut Engine,
    net_name: &'a str,
}

impl Analyst for HelpedAnalyst<'_> {
    fn name(&self) -> String {
        format!("the {} net", self.net_name)
    }

    fn try_analyse(
        &mut self,
        position: &Position,
        search: &Search,
        cancel: &Cancel,
        report: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Option<Analysis> {
        self.engine.try_analyse(position, search, cancel, report)
    }

    /// These searches find the same wherever they are made, so a failed helper's are made here.
    fn try_analyse_each(
        &mut self,
        searches: &[RepeatableSearch],
        cancel: &Cancel,
    ) -> Option<Vec<Analysis>> {
        let mut shares = searches.chunks(searches.len().div_ceil(self.searches_at_once()).max(1));
        let own = shares.next().unwrap_or_default();
        for (helper, share) in shares.clone().enumerate() {
            host::ask_helper(helper, &json(&share));
        }
        let mut found = self.engine.try_analyse_each(own, cancel)?;
        for (helper, share) in shares.enumerate() {
            let answer = host::await_helper(helper).and_then(|it| serde_json::from_str(&it).ok());
            found.extend(answer.or_else(|| self.engine.try_analyse_each(share, cancel))?);
        }
        Some(found)
    }

    fn searches_at_once(&self) -> usize {
        1 + host::count_helpers()
    }

    fn review_limits(&self, size: Size) -> Limits {
        self.engine.review_limits(size)
    }
}
