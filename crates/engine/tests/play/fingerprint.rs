//! Pins what the engine does, so that no change to its play goes unnoticed.
//!
//! A change that is meant, a new built-in net included, brings match results and new figures here.

use ponnuki_engine::{
    Engine, HumanPolicy, Level, Limits, Net, Player, Precision, Resources, Watch,
};

use crate::game;

/// The next six moves, and the evaluations that they took.
fn fingerprint(net: &Net, size: &str, moves: &str, level: Level) -> String {
    let mut resources = Resources::default();
    (resources.threads, resources.seed) = (1, Some(1));
    let (mut engine, mut game, mut player) =
        (Engine::new(net.clone(), resources), game(size, moves), Player::default());
    (player.level, player.limits) = (level, Limits::visits(40));
    let people = concat!(env!("CARGO_MANIFEST_DIR"), "/nets/human.bin.gz");
    let people = Net::load(people.as_ref(), Precision::Exact).unwrap();
    engine.imitate_with(HumanPolicy::of(&people).unwrap());
    let names = [(); 6].map(|()| {
        let play = engine.choose(&game, &player, &mut Watch::default()).play;
        game.play(play).unwrap();
        game.size().move_name(play).to_string()
    });
    format!("{} {}", names.join(" "), engine.counts().evaluations)
}

#[test]
fn the_search_and_the_levels_play_as_they_did() {
    // Floats differ between processors only in their last bits, which decide none of these.
    let net = Net::built_in(Precision::Exact);
    let cases = [
        ("9", "E5 C4 G4", Level::Max, "D6 F7 D3 D8 G7 F8 125"),
        ("13", "K10 D4 C10 K3 F3", Level::Max, "D10 D11 C9 C11 D9 F10 79"),
        ("9", "E5 C4 G4", Level::Two, "D5 D4 E4 D3 C3 E3 25"),
    ];
    let found = cases.map(|(size, moves, level, _)| fingerprint(&net, size, moves, level));
    assert_eq!(found, cases.map(|case| case.3));
}
