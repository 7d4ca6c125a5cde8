//! Keeps `web/messages.d.ts` true to the Rust types that travel as JSON. ts-rs describes them.
//!
//! To write it anew: `UPDATE=1 cargo test --workspace --test message_types`.

mod layout;

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use ponnuki_wire::lobby::{LobbyInput, LobbyUpdate, Proposition};
use ponnuki_wire::tournament::TournamentAct;
use ponnuki_wire::{Input, Update};
use ts_rs::{Config, TS, TypeVisitor};

const HEADING: &str = "\
// Generated from the Rust types. To write it anew:
// UPDATE=1 cargo test --workspace --test message_types
";

/// Collects the declaration of a type, and of every type that it holds.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, strings and lists need no declaration, and have no path.
        if T::output_path().is_none() || self.by_name.contains_key(&T::ident(&self.config)) {
            return;
        }
        let declaration = layout::lay_out(&T::decl(&self.config), &self.config);
        self.by_name.insert(T::ident(&self.config), declaration);
        T::visit_dependencies(self);
    }
}

fn declarations() -> String {
    let config = Config::new().with_large_int("number").with_array_tuple_limit(0);
    let mut all = Declarations { config, by_name: BTreeMap::new() };
    all.visit::<Input>();
    all.visit::<Update>();
    all.visit::<LobbyInput>();
    all.visit::<LobbyUpdate>();
    all.visit::<Proposition>();
    all.visit::<TournamentAct>();
    all.by_name.values().fold(HEADING.to_owned(), |text, declaration| text + "\n" + declaration)
}

#[test]
fn the_pages_types_are_fresh() {
    let server = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (fresh, file) = (declarations(), server.join("web/messages.d.ts"));
    if env::var_os("UPDATE").is_some() {
        fs::write(&file, &fresh).unwrap();
    }
    let kept = fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
    assert!(kept == fresh, "web/messages.d.ts is stale\n{HEADING}");
}
