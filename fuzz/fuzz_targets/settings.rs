//! The other values that people type, a line each: KataGo's settings, links, commands and names.

#![no_main]

use ponnuki_client::Address;
use ponnuki_coach::{ProblemKind, Ranks, Selection};
use ponnuki_engine::{HumanProfile, Level, Precision};
use ponnuki_protocols::Settings;
use ponnuki_protocols::controller::CommandLine;
use ponnuki_rules::{Board, Rules};
use ponnuki_words::Language;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for line in text.lines() {
        if let Some((key, value)) = line.split_once('=') {
            _ = Settings::default().set(key, value);
        }
        if let Ok(level) = line.parse::<Level>() {
            assert_eq!(level.to_string().parse(), Ok(level));
        }
        // A command is remembered as its text, so that must read back as the same command.
        if let Ok(command) = line.parse::<CommandLine>() {
            assert_eq!(command.to_string().parse().ok(), Some(command));
        }
        _ = (line.parse::<Address>(), line.parse::<HumanProfile>(), line.parse::<Precision>());
        _ = (line.parse::<Ranks>(), line.parse::<ProblemKind>(), line.parse::<Selection>());
        _ = (line.parse::<Rules>(), line.parse::<Board>(), Language::nearest(line));
    }
});
