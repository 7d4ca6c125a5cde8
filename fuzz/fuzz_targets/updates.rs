//! What another machine's room sends to the terminal, put into words as line mode does it.
//!
//! The input is a whole update, or an object whose fields replace those of a real view of a game.

#![no_main]

use std::time::Duration;

use ponnuki_table::{Edition, Settings, Table, Viewer};
use ponnuki_wire::{Shown, Update, read_typed};
use serde_json::{Map, Value};

/// Only the help lists the editor's tools, and they would bring in the whole terminal.
#[allow(dead_code)]
mod editing {
    pub(crate) const TOOLS: [(char, &str, fn() -> ponnuki_words::Message); 0] = [];
}
#[allow(dead_code)]
#[path = "../../crates/terminal/src/explorer.rs"]
mod explorer;
#[allow(dead_code)]
#[path = "../../crates/terminal/src/speech.rs"]
mod speech;
#[allow(dead_code)]
#[path = "../../crates/terminal/src/text.rs"]
mod text;
#[allow(dead_code)]
#[path = "../../crates/terminal/src/views.rs"]
mod views;

fn changed_view(json: &str) -> Option<Update> {
    let changes: Map<String, Value> = serde_json::from_str(json).ok()?;
    let table = Table::replay(Settings::new(Edition::None), &[], Duration::ZERO);
    let mut view = serde_json::to_value(table.view(Viewer::Board, Duration::ZERO)).unwrap();
    view.as_object_mut()?.extend(changes);
    Some(Update::Game(serde_json::from_value(view).ok()?))
}

libfuzzer_sys::fuzz_target!(|json: &str| {
    let update = serde_json::from_str(json).ok().or_else(|| changed_view(json));
    let Some(Ok(shown)) = update.map(Shown::of) else { return };
    let mut sentences = speech::tell_board(&shown);
    sentences.extend(match &shown {
        Shown::Game(view) => speech::tell_game(view, None),
        Shown::Study(view) => speech::tell_study(view),
        Shown::Learn(view) => speech::tell_lesson(view, None),
    });
    sentences.iter().for_each(|it| ponnuki_fuzz::assert_safe(text::harmless(&it.to_string())));
    _ = read_typed("B2", &shown);
});
