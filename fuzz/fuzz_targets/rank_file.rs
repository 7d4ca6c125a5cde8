//! The reader of `.go_strength`.

#![no_main]

#[path = "../../crates/store/src/rank_text.rs"]
mod rank_text;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match rank_text::parse(&ponnuki_records::decode_text(file)) {
        Ok(Some(strength)) => {
            let saved = format!("{} {}\n", strength.rank.number(), strength.run);
            assert_eq!(rank_text::parse(&saved), Ok(Some(strength)));
            assert!(strength.after(Some(true)).rank >= strength.after(Some(false)).rank);
        }
        Ok(None) => {}
        Err(cause) => assert!(!cause.contains(char::is_control)),
    }
});
