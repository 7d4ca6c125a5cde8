//! A search, in three parts between form feeds: a region, a game, and changes to that game's stored
//! block. A change is two bytes: a place, and what is written there.

#![no_main]

use ponnuki_fuzz::assert_safe;
use ponnuki_library::{Block, Line, Pattern, Region, Search};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [region, game, changes] = bytes.splitn(3, |&byte| byte == 0x0c).collect::<Vec<_>>()[..]
    else {
        return;
    };
    let Ok(game) = ponnuki_records::read(game).map(|it| it.into_first()) else { return };
    let Ok(line) = Line::of(&game) else { return };
    let mut block = Block::default();
    block.put(1, None, &line);
    for &[place, value] in changes.as_chunks().0 {
        if let Some(byte) = block.heads.iter_mut().chain(&mut block.lines).nth(place.into()) {
            *byte = value;
        }
    }
    block.put(2, None, &line);

    let board = game.board(game.end());
    let mut patterns = vec![Pattern::whole(&board)];
    match Region::parse(&String::from_utf8_lossy(region), game.size()) {
        Ok(region) => {
            patterns.push(Pattern::in_region(&board, region));
            patterns.extend(Pattern::in_region(&board, region).anywhere());
        }
        Err(refusal) => assert_safe(refusal),
    }
    for pattern in patterns {
        let mut search = Search::new(&pattern);
        search.look_in_block(&block);
        let found = search.finish();
        assert!(
            found
                .continuations
                .iter()
                .filter_map(|it| it.play.point())
                .all(|at| game.size().contains(at))
        );
    }
});
