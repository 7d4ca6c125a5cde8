//! The net for each job: the one that the player has fixed, or else the best at hand.

use std::path::PathBuf;
use std::thread;

use ponnuki_engine::{Cancel, Net, Precision};
use ponnuki_rules::Size;
use ponnuki_store::{Nets, PublishedNet};

use crate::automatic::Automatic;
use crate::job::{Speed, review_visits};
use crate::short_name::short_name;
use crate::strength::Strength;
use crate::timing::{Timings, machine};
use crate::{Job, found_nets};

/// What the built-in net is called.
pub const BUILT_IN: &str = "built-in";

/// The net for a job.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ChosenNet {
    /// What a player is told.
    pub name: String,
    /// The net.
    pub net: Net,
    /// For a review, the published net that would do it better in the same time.
    pub better: Option<PublishedNet>,
    /// Its file, with what decides its visits, if it was picked from the nets at hand.
    pub(crate) picked: Option<(PathBuf, Strength, Speed)>,
}

impl ChosenNet {
    /// Only a net that was picked has been timed.
    pub(crate) fn review_visits(&self, size: Size) -> Option<u32> {
        self.picked.as_ref().map(|&(_, strength, speed)| review_visits(strength, speed, size))
    }
}

/// Chooses and loads nets. It touches no file until it is first asked.
pub struct NetChooser {
    /// The net for every job that no net at hand is picked for, once it is loaded.
    usual: Option<Net>,
    usual_name: String,
    load_usual: Box<dyn FnMut() -> Result<Net, String> + Send>,
    /// With none, the usual net does every job.
    settings: Option<Settings>,
    automatic: Option<Automatic>,
}

struct Settings {
    data: Option<PathBuf>,
    precision: Precision,
    threads: usize,
}

impl NetChooser {
    /// Gives every job one net. If `load` fails, it is tried again for the next job.
    pub fn fixed(name: &str, load: impl FnMut() -> Result<Net, String> + Send + 'static) -> Self {
        let (usual_name, load_usual) = (short_name(name.as_ref()), Box::new(load));
        Self { usual: None, usual_name, load_usual, settings: None, automatic: None }
    }

    /// Chooses among the built-in net, those in this data folder and the [found](found_nets) ones.
    pub fn automatic(data: Option<PathBuf>, precision: Precision, threads: usize) -> Self {
        let threads = threads.min(thread::available_parallelism().map_or(1, usize::from));
        let settings = Some(Settings { data, precision, threads });
        Self { settings, ..Self::fixed(BUILT_IN, move || Ok(Net::built_in(precision))) }
    }

    /// The net for a job. The first time, this may take the seconds that timing a large net needs.
    ///
    /// # Errors
    ///
    /// If a fixed net can't be loaded, or it is cancelled.
    pub fn choose(&mut self, job: Job, cancel: &Cancel) -> Result<ChosenNet, String> {
        let mut better = None;
        if let Some(automatic) = self.nets_at_hand(job) {
            loop {
                let pick = automatic.pick(job, cancel)?;
                better = automatic.better_than(pick.as_ref()).filter(|_| job == Job::Review);
                let Some((candidate, speed)) = pick else { break };
                if let Some(net) = automatic.load(&candidate, cancel)? {
                    let name = short_name(&candidate.path);
                    let picked = Some((candidate.path, candidate.strength, speed));
                    return Ok(ChosenNet { name, net, better, picked });
                }
            }
        }
        let net = self.usual.take().map_or_else(&mut self.load_usual, Ok)?;
        let net = self.usual.insert(net).clone();
        Ok(ChosenNet { name: self.usual_name.clone(), net, better, picked: None })
    }

    /// The file that is picked for a job, if one is. A net that has been timed is not loaded for this.
    pub fn file_for(&mut self, job: Job) -> Option<PathBuf> {
        Some(self.nets_at_hand(job)?.pick(job, &Cancel::new()).ok()??.0.path)
    }

    /// A sentence on each net that has been passed over so far.
    pub fn warnings(&self) -> &[String] {
        self.automatic.as_ref().map_or(&[], |automatic| &automatic.warnings)
    }

    /// They are looked for once, and again at each review, since one may have been downloaded.
    fn nets_at_hand(&mut self, job: Job) -> Option<&mut Automatic> {
        let Settings { data, precision, threads } =
            self.settings.as_ref().filter(|_| job != Job::RankedPlay)?;
        let is_due = self.automatic.is_none() || job == Job::Review;
        let automatic = self.automatic.get_or_insert_with(|| {
            Automatic::new(
                *precision,
                *threads,
                Timings::read(data.as_deref(), machine(*precision)),
            )
        });
        if is_due {
            let fetched =
                data.as_ref().and_then(|data| Nets::in_data_folder(data).installed().ok());
            automatic.consider(fetched.into_iter().flatten().chain(found_nets()).collect());
        }
        Some(automatic)
    }
}
