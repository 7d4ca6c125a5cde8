//! What two visitors send to a club's lobby, a line each in turn, and what a caller says first.

#![no_main]

use std::time::Duration;

use ponnuki_club::friends::Proposal;
use ponnuki_club::{Change, Club, Config, Destination, Effect, Input, Refusal, Roster, VisitorId};
use ponnuki_table::{Table, Viewer};
use ponnuki_wire::hello::{Hello, Introduction};

#[allow(dead_code)]
#[path = "../../crates/club/tests/club/disk.rs"]
mod disk;

fn step(club: &mut Club, disk: &mut disk::Disk, now: Duration, input: Input) {
    for effect in club.step(now, input) {
        if let Effect::Store(change) = effect {
            let stored = match change {
                // Only the real database keeps these.
                Change::RealGame { .. }
                | Change::AddTournament(_)
                | Change::Tournament { .. }
                | Change::Class(_) => Err(Refusal::NotAMember),
                change => disk.write(change),
            };
            step(club, disk, now, Input::Stored(stored));
        }
    }
}

fn meet(caller: &Introduction) {
    let proposal = Proposal::of_meeting(&Introduction::default(), caller, false);
    if let Some((settings, events)) = proposal.ok().and_then(|proposal| proposal.game().ok()) {
        Table::replay(settings, &events, Duration::ZERO).view(Viewer::Watcher, Duration::ZERO);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut club, mut disk) =
        (Club::new(Config::default(), Roster::default(), None), disk::Disk::default());
    for visitor in [VisitorId(0), VisitorId(1)] {
        let (address, to) = ([127, 0, 0, 1].into(), Destination::Lobby);
        step(
            &mut club,
            &mut disk,
            Duration::ZERO,
            Input::Arrived { visitor, member: None, address, to },
        );
    }
    for (number, line) in (0..).zip(text.lines()) {
        if let Ok(request) = serde_json::from_str(line) {
            let input = Input::Request(VisitorId(number % 2), request);
            step(&mut club, &mut disk, Duration::from_secs(number), input);
        } else if let Ok(Hello { meet: Some(caller), .. }) = serde_json::from_str(line) {
            meet(&caller);
        }
    }
});
