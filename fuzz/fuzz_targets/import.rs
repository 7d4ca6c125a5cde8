//! The library's reader of files and zip archives, and of a search box, tags and names.

#![no_main]

use ponnuki_fuzz::assert_safe;
use ponnuki_library::{Block, Filter, Importer, own_names, tag_names};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut block = Block::default();
    let mut importer = Importer::new(|games, _| {
        for game in games {
            [&game.facts.players.black, &game.facts.date, &game.facts.result]
                .into_iter()
                .for_each(assert_safe);
            block.put(game.line.identity() as u32, game.facts.winner(), &game.line);
        }
        Ok(games.len())
    });
    importer.add_file("file", std::io::Cursor::new(file)).and_then(|()| importer.flush()).unwrap();
    importer.tally.faults.iter().for_each(assert_safe);
    let text = String::from_utf8_lossy(file);
    Filter::parse(&text).err().into_iter().for_each(assert_safe);
    let names = own_names(&Vec::from_iter(text.lines().map(str::to_owned)));
    [tag_names(&text), names].into_iter().flatten().flatten().for_each(assert_safe);
});
