//! What a worker's script does for the program. All that passes between them is JSON text.

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn panicked(cause: &str);

    // In the room's worker.
    pub(crate) fn send(board: u32, update: &str);
    pub(crate) fn download(file: &str);
    #[wasm_bindgen(js_name = startJob)]
    pub(crate) fn start_job(id: u32, job: &str, is_analysis: bool, is_background: bool);
    #[wasm_bindgen(js_name = cancelJob)]
    pub(crate) fn cancel_job(id: u32);

    // In an engine's worker.
    pub(crate) fn report(id: u32, report: &str);
    #[wasm_bindgen(js_name = endJob)]
    pub(crate) fn end_job(id: u32);
    /// How many other workers are ready to take a share of some searches.
    #[wasm_bindgen(js_name = countHelpers)]
    pub(crate) fn count_helpers() -> usize;
    #[wasm_bindgen(js_name = askHelper)]
    pub(crate) fn ask_helper(helper: usize, searches: &str);
    /// Waits for a helper's analyses. It gives `None` if that helper has failed.
    #[wasm_bindgen(js_name = awaitHelper)]
    pub(crate) fn await_helper(helper: usize) -> Option<String>;
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
