//! A room's computer, which gives each job to the net or the program that suits it.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use ponnuki_engine::{
    Analysis, Analyst, Cancel, Engine, HumanPolicy, Level, Limits, RepeatableSearch, Resources,
    Search,
};
use ponnuki_protocols::controller::AnalysisEngine;
use ponnuki_room::{BuiltIn, Computer, Proposal, Purpose, Reply, Turn, Weighed};
use ponnuki_rules::{Position, Size};
use ponnuki_store::PublishedNet;

use crate::outside::OutsideAnalyst;
use crate::{BUILT_IN, ChosenNet, Job, NetChooser};

type LoadPolicy = dyn Fn() -> Result<Option<HumanPolicy>, String> + Send + Sync;

/// Our engine with each net that is in use, and the other programs that the player has named.
pub struct Engines {
    chooser: NetChooser,
    resources: Resources,
    limits: Limits,
    /// By the file of each one's net. The usual net has none.
    engines: HashMap<Option<PathBuf>, BuiltIn>,
    load_people: Option<Arc<LoadPolicy>>,
    opponent: Option<Box<dyn Computer>>,
    analyst: Option<OutsideAnalyst>,
    last_net: Option<String>,
    warnings_told: usize,
    better_net: Arc<Mutex<Option<PublishedNet>>>,
}

impl Engines {
    /// Each net's engine has these resources, and spends at most `limits` on a move.
    pub fn new(chooser: NetChooser, resources: Resources, limits: Limits) -> Self {
        let (engines, opponent, analyst, last_net, warnings_told, better_net) = Default::default();
        Self {
            chooser,
            resources,
            limits,
            engines,
            load_people: None,
            opponent,
            analyst,
            last_net,
            warnings_told,
            better_net,
        }
    }

    /// Has the ranked levels imitate people with the net that `load` gives, if it gives one.
    pub fn set_human_policy(
        &mut self,
        load: impl Fn() -> Result<Option<HumanPolicy>, String> + Send + Sync + 'static,
    ) {
        self.load_people = Some(Arc::new(load));
    }

    /// Has another program make the moves and the counts.
    pub fn set_opponent(&mut self, opponent: Box<dyn Computer>) {
        self.opponent = Some(opponent);
    }

    /// Has another program make the reviews and the live analysis, unless it fails.
    pub fn set_analyst(&mut self, analyst: AnalysisEngine) {
        self.analyst = Some(OutsideAnalyst::new(analyst));
    }

    /// Tells, on any thread, which published net would have made the last review better.
    pub fn better_net(&self) -> impl Fn() -> Option<PublishedNet> + Send + Sync + use<> {
        let better_net = self.better_net.clone();
        move || *better_net.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn engine(&mut self, chosen: &ChosenNet) -> &mut BuiltIn {
        let (file, net) =
            (chosen.picked.as_ref().map(|picked| picked.0.clone()), chosen.net.clone());
        let (resources, limits) = (self.resources, self.limits);
        // Only the usual net plays the ranked levels.
        let load_people = self.load_people.clone().filter(|_| file.is_none());
        let load = move || {
            let mut engine = Engine::new(net.clone(), resources);
            if let Some(people) = load_people.as_ref().map_or(Ok(None), |load| load())? {
                engine.imitate_with(people);
            }
            Ok(engine)
        };
        self.engines.entry(file).or_insert_with(|| BuiltIn::new(limits, load))
    }

    /// Whoever makes moves and counts.
    fn player(&mut self, job: Job, cancel: &Cancel) -> Result<&mut dyn Computer, String> {
        match self.opponent {
            Some(ref mut opponent) => Ok(opponent.as_mut()),
            None => {
                let chosen = self.chooser.choose(job, cancel)?;
                self.last_net = Some(chosen.name.clone()).filter(|name| name != BUILT_IN);
                Ok(self.engine(&chosen))
            }
        }
    }
}

impl Computer for Engines {
    fn name(&self) -> String {
        self.opponent.as_ref().map_or_else(|| "Ponnuki".to_owned(), |opponent| opponent.name())
    }

    fn prepare(&mut self, cancel: &Cancel) -> Result<(), String> {
        self.player(Job::RankedPlay, cancel)?.prepare(cancel)
    }

    fn choose(
        &mut self,
        turn: &Turn,
        cancel: &Cancel,
        weighing: &mut dyn FnMut(Vec<Weighed>),
    ) -> Result<Reply, String> {
        let job = if turn.level == Level::Max { Job::FullStrengthPlay } else { Job::RankedPlay };
        self.player(job, cancel)?.choose(turn, cancel, weighing)
    }

    fn dead_stones(&mut self, position: &Position, cancel: &Cancel) -> Result<Proposal, String> {
        self.player(Job::Count, cancel)?.dead_stones(position, cancel)
    }

    fn lend_analyst(
        &mut self,
        purpose: Purpose,
        cancel: &Cancel,
        work: &dyn Fn(Result<&mut dyn Analyst, String>),
    ) -> bool {
        let job = match purpose {
            Purpose::Review => Job::Review,
            Purpose::Study => Job::Analysis,
            _ => Job::Count,
        };
        // A game must not wait for another program to start.
        let mut outside = self.analyst.as_mut().filter(|_| job != Job::Count);
        if outside.as_mut().is_some_and(|outside| outside.lend(cancel, |analyst| work(Ok(analyst))))
        {
            return true;
        }
        let takeover = outside.and_then(|outside| outside.warning());
        let chosen = match self.chooser.choose(job, cancel) {
            Ok(chosen) => chosen,
            Err(fault) => {
                work(Err(fault));
                return true;
            }
        };
        let warnings: Vec<_> =
            takeover.into_iter().chain(self.chooser.warnings().to_vec()).collect();
        if job != Job::Count {
            // A review and a study show their analyst's warnings themselves.
            self.warnings_told = self.chooser.warnings().len();
        }
        if job == Job::Review {
            *self.better_net.lock().unwrap_or_else(PoisonError::into_inner) = chosen.better;
        }
        self.engine(&chosen).lend_engine(cancel, &|engine| match engine {
            Ok(engine) => {
                work(Ok(&mut OwnAnalyst { engine, chosen: &chosen, warnings: &warnings }))
            }
            Err(fault) => work(Err(fault)),
        })
    }

    fn net_in_use(&self) -> Option<String> {
        self.last_net.clone()
    }

    fn take_warnings(&mut self) -> Vec<String> {
        let all = self.chooser.warnings();
        all[std::mem::replace(&mut self.warnings_told, all.len())..].to_vec()
    }
}

/// Our engine, under the name and with the visits of the net that was chosen.
struct OwnAnalyst<'a> {
    engine: &'a mut Engine,
    chosen: &'a ChosenNet,
    warnings: &'a [String],
}

impl Analyst for OwnAnalyst<'_> {
    fn name(&self) -> String {
        format!("the {} net", self.chosen.name)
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

    fn try_analyse_each(
        &mut self,
        searches: &[RepeatableSearch],
        cancel: &Cancel,
    ) -> Option<Vec<Analysis>> {
        self.engine.try_analyse_each(searches, cancel)
    }

    fn searches_at_once(&self) -> usize {
        self.engine.searches_at_once()
    }

    fn review_limits(&self, size: Size) -> Limits {
        self.chosen
            .review_visits(size)
            .map_or_else(|| self.engine.review_limits(size), Limits::visits)
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.to_vec()
    }
}
