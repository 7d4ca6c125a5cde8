//! What a server answers to a download, with a form feed between one response and the next.

#![no_main]

use std::fs;
use std::time::Duration;

use ponnuki_client::Download;
use ponnuki_fuzz::{assert_safe, scratch_folder, server_that_answers};

const MOST_BYTES: u64 = 20;

libfuzzer_sys::fuzz_target!(|responses: &[u8]| {
    let Some(address) = server_that_answers(responses.split(|&byte| byte == 0x0c)) else { return };
    let (mut download, path) =
        (Download::new(address, MOST_BYTES), scratch_folder("download").join("net"));
    download.longest_pause = Duration::ZERO;
    // The second takes up whatever the first has left.
    for _ in 0..2 {
        match download.fetch(&path, &mut |progress| assert!(progress.done <= MOST_BYTES)) {
            Ok(()) => return assert!(fs::metadata(&path).unwrap().len() <= MOST_BYTES),
            Err(error) => assert_safe(error),
        }
    }
});
