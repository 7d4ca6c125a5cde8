//! `net-timings.json`, which must take a new timing whatever it holds, and the name inside a net.

#![no_main]
#![allow(dead_code)]

use std::time::Duration;

use ponnuki_fuzz::scratch_file;

#[path = "../../crates/nets/src/json_file.rs"]
mod json_file;
#[path = "../../crates/nets/src/strength.rs"]
mod strength;
#[path = "../../crates/nets/src/timing.rs"]
mod timing;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let path = scratch_file("net-timings.json", file);
    _ = strength::inner_name(&path);
    strength::Strength::of(&String::from_utf8_lossy(file));

    let read = || timing::Timings::read(path.parent(), "machine".into());
    let (net, time) = (timing::FileVersion::of(&path).unwrap(), Duration::from_millis(7));
    read().set(&net, time);
    assert_eq!(read().get(&net), Some(time));
});
