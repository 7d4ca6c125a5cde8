//! What an organiser asks of a tournament, an act a line, and the file that is then exported.

#![no_main]

use std::sync::LazyLock;

use ponnuki_club::tournament::{Actor, decide, export, view};
use ponnuki_fuzz::scratch_folder;
use ponnuki_store::ClubStore;
use ponnuki_store::tournament::{Format, System, TournamentChange};

static STORE: LazyLock<ClubStore> =
    LazyLock::new(|| ClubStore::open(&scratch_folder("club")).unwrap());

fn format() -> Format {
    Format {
        name: "Open".into(),
        place: String::new(),
        system: System::McMahon,
        rounds: 5,
        bar: "1d".parse().unwrap(),
        floor: "20k".parse().unwrap(),
        handicap_reduction: Some(1),
        half_for_absence: true,
        size: "19".into(),
        rules: "japanese".into(),
        komi: None,
        clock: "30m".into(),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let organiser = Actor { member: None, is_organiser: true, subject: None };
    let id = STORE.add_tournament(format(), 1).unwrap().unwrap();
    for act in text.lines().flat_map(serde_json::from_str) {
        let Some(tournament) = STORE.tournament(id).unwrap() else { return };
        if let Ok(change) = decide(&tournament, &organiser, &act) {
            STORE.change_tournament(id, change).unwrap();
        }
    }
    let Some(tournament) = STORE.tournament(id).unwrap() else { return };
    let shown = view(&tournament, None, None);
    assert_eq!(shown.standings.iter().filter(|line| line.playing).count(), shown.entry.players);
    _ = export(&tournament);
    STORE.change_tournament(id, TournamentChange::Delete).unwrap();
});
