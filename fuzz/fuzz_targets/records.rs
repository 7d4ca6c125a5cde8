//! Every reader and writer of records. The seeds decide which format a run explores.

#![no_main]

#[path = "../../crates/records/tests/records/round_trip.rs"]
mod round_trip;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    round_trip::check_file(file);
});
