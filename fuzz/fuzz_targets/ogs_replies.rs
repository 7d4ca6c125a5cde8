//! What a stand-in for online-go.com answers to a fetch of games: a body a line.

#![no_main]

use std::ops::ControlFlow;

use ponnuki_client::fetch_from_ogs;
use ponnuki_fuzz::{assert_safe, scratch_folder, server_that_answers};
use ponnuki_store::Store;

libfuzzer_sys::fuzz_target!(|bodies: &[u8]| {
    let response = |body: &[u8]| [b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n", body].concat();
    let responses = bodies.split(|&byte| byte == b'\n').map(response);
    let Some(address) = server_that_answers(responses) else { return };
    // SAFETY: the only other thread is the server's, which never reads the environment.
    unsafe { std::env::set_var("PONNUKI_OGS", address) };
    let store = Store::open(&scratch_folder("player")).unwrap();
    let fetched = fetch_from_ogs(&store, "Ann", &mut |_| ControlFlow::Continue(()));
    assert_eq!(store.list_games(&Default::default(), 0, 1).unwrap().total, fetched.tally.added);
    fetched.fault.iter().chain(&fetched.tally.faults).for_each(assert_safe);
});
