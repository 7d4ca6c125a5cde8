//! A file of `ponnuki data export`. Whatever is taken in must then open, or say why not.

#![no_main]

use ponnuki_fuzz::{assert_safe, scratch_folder};
use ponnuki_store::Store;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let store = Store::open(&scratch_folder("player")).unwrap();
    let (Ok(news) | Err(news)) = store.import(file.to_vec());
    assert_safe(news);
    for game in store.list_games(&Default::default(), 0, 50).into_iter().flat_map(|page| page.games)
    {
        _ = store.game_record(game.id).map(|record| record.to_sgf());
    }
    for study in store.studies().into_iter().flatten() {
        _ = store.load_study(study.id);
    }
    _ = (store.adaptive_results(), store.practice(), store.own_problems());
});
