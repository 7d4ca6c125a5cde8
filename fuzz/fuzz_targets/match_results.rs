//! A match's `match.json`, and all that is printed from it.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/cli/src/matches/results.rs"]
mod results;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(results) = serde_json::from_slice::<results::Results>(file) else { return };
    assert_eq!(results.to_json()["games"], results.games.len());
    ponnuki_fuzz::assert_safe(results);
});
