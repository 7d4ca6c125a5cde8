//! A net by itself, so that its speed and its outputs in a page can be set beside the native ones.

use std::time::Duration;

use ponnuki_engine::{Evaluator, Query};
use ponnuki_rules::Size;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::computer::ChosenNet;
use crate::host::json;

/// The net in a file.
#[wasm_bindgen]
pub struct Probe(Evaluator);

#[wasm_bindgen]
impl Probe {
    /// It fails if the file is no net.
    #[wasm_bindgen(constructor)]
    pub fn new(net: Vec<u8>) -> Result<Self, String> {
        Ok(Self(Evaluator::new(&ChosenNet::read(Some(net))?.net)))
    }

    /// The policy, the chance of a win, the lead and the ownership at the end of a record.
    pub fn evaluate(&mut self, sgf: &str) -> Result<String, String> {
        let record = ponnuki_records::read(sgf.as_bytes()).map_err(|error| error.to_string())?;
        let record = record.into_first();
        let found = self.0.evaluate(&record.position(record.end()), &Query::default());
        Ok(json(&(&found.policy, found.win, found.lead, &found.ownership)))
    }

    /// The mean and the least milliseconds of an evaluation, over so many seconds.
    pub fn time(&mut self, side: usize, seconds: u32) -> Result<Vec<f64>, String> {
        let size = Size::square(side).map_err(|error| error.to_string())?;
        let times = self.0.time_own_game(size, Duration::from_secs(seconds.into()));
        Ok(times.iter().map(|time| time.as_secs_f64() * 1e3).collect())
    }
}
