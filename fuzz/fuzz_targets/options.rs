//! What people type as flags, a value a line: whatever is accepted must make a game.

#![no_main]

use std::time::Duration;

use ponnuki_rules::TimeControl;
use ponnuki_table::{Options, Rank, Table, Viewer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines().map(|line| (!line.is_empty()).then(|| line.to_owned()));
    let mut next = || lines.next().flatten();
    let mut options = Options::default();
    (options.clock, options.size, options.komi) = (next(), next(), next());
    (options.rules, options.game, options.name) = (next(), next(), next());
    options.handicap = next().and_then(|stones| stones.parse::<u8>().ok()).map(|n| (n % 32).into());
    if let Some(rank) = next().and_then(|rank| rank.parse::<Rank>().ok()) {
        assert_eq!(rank.to_string().parse(), Ok(rank));
    }
    let Ok(settings) = options.settle() else { return };
    if let Some(clock) = settings.clock {
        assert_eq!(clock.to_string().parse::<TimeControl>(), Ok(clock));
    }
    let table = Table::replay(settings.clone(), &settings.opening_events(), Duration::ZERO);
    let view = table.view(Viewer::Board, Duration::from_secs(100));
    assert!(!view.players[0].name.contains(char::is_control));
    assert!(next().is_none_or(|point| {
        view.board.find(&point).is_none_or(|at| at.on(settings.size).is_some())
    }));
});
