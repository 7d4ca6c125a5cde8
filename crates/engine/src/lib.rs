//! A Go engine: input features, search, levels and dead stones.

mod evaluator;
mod features;
mod net;

pub use evaluator::{Evaluation, Evaluator, Query};
pub use features::{Features, HumanProfile, UnknownProfile};
pub use net::{Net, NetError};
pub use ponnuki_neural::{InstructionSet, Precision};
