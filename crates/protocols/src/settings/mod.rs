//! KataGo's settings. Each is heeded, or changes no answer, or is warned of.

mod configuration;
mod heeded;
pub(crate) mod unheeded;
mod value;

pub use configuration::Configuration;
pub use heeded::Settings;
pub(crate) use heeded::{MOST_RESTRICTIONS, Purpose, SHORTEST_INTERVAL};
pub(crate) use value::MOST_SECONDS;
pub use value::SettingError;
