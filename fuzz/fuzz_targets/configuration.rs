//! One of KataGo's configuration files, and the same text as `-override-config`.

#![no_main]

use ponnuki_fuzz::scratch_file;
use ponnuki_protocols::Configuration;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let text = ponnuki_records::decode_text(file);
    // An `@include` must stay in the file's own folder.
    if text.contains(['/', '\\']) {
        return;
    }
    let mut configuration = Configuration::default();
    _ = configuration.read(&scratch_file("gtp.cfg", file));
    _ = configuration.override_with(&text.replace('\n', ","));
    configuration.settings();
});
