//! A Go engine: input features, search, levels and dead stones.

mod analyst;
mod engine;
mod evaluator;
mod features;
pub mod life;
mod net;
mod people;
mod play;
mod query;
mod search;
pub mod small;
pub mod solve;
mod verdict;

pub use analyst::Analyst;
pub use engine::{Engine, Resources};
pub use evaluator::{Evaluation, Evaluator};
pub use features::area::count_as_katago;
pub use features::{Features, HumanProfile, UnknownProfile};
pub use net::{Net, NetError};
pub use people::{HumanPolicy, RankEstimate, RankEvidence, policy_index};
pub use play::{Choice, Level, Player, Slice, UnknownLevel};
pub use ponnuki_neural::{InstructionSet, Precision};
pub use query::Query;
pub use search::{
    Analysis, Cancel, Candidate, Counts, Limits, NetInput, Outlook, RawCandidate, RawRoot,
    RepeatableSearch, Restriction, Search, Watch,
};
pub use verdict::Verdict;
