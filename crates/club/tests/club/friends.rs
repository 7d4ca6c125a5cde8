use std::time::Duration;

use ponnuki_club::friends::{
    Admission, Answer, Identity, LinkRefusal, Links, MeetingStage, Proposal, without_comments,
};
use ponnuki_records::{Record, read};
use ponnuki_rules::{Colour, Rules};
use ponnuki_store::KeyHash;
use ponnuki_table::{Edition, Event, Options, OptionsError, Outcome, Phase, Settings, Table};
use ponnuki_wire::Place;
use ponnuki_wire::hello::Introduction;

fn side(login: &str, rank: u8, size: Option<&str>, handicap: Option<usize>) -> Introduction {
    let mut side = Introduction::default();
    (side.login, side.rank_file, side.strength) = (login.into(), login.into(), Some((rank, 0)));
    side.options.edition = Edition::Xgo;
    (side.options.size, side.options.handicap) = (size.map(Into::into), handicap);
    side
}

fn meeting(home: &Introduction, away: &Introduction) -> Proposal {
    Proposal::of_meeting(home, away, true).unwrap()
}

fn table_of(proposal: &Proposal) -> Table {
    let (settings, events) = proposal.game().unwrap();
    Table::replay(settings, &events, Duration::ZERO)
}

#[test]
fn flags_are_settled_alike_whoever_keeps_the_game() {
    let cases = [
        ("equals", side("ann", 9, None, None), side("bob", 9, None, None), 19, 0, "ann"),
        ("by rank", side("ann", 25, None, None), side("bob", 14, None, None), 19, 11, "bob"),
        (
            "scaled",
            side("ann", 25, Some("13"), None),
            side("bob", 16, Some("9"), None),
            9,
            2,
            "bob",
        ),
        (
            "larger",
            side("ann", 5, None, Some(2)),
            side("bob", 25, Some("13"), Some(4)),
            13,
            4,
            "ann",
        ),
        ("none", side("ann", 5, None, Some(0)), side("bob", 25, None, None), 19, 0, "ann"),
        ("trimmed", side("ann", 5, None, Some(40)), side("bob", 5, Some("7"), None), 7, 16, "ann"),
    ];
    for (name, ann, bob, side, handicap, black) in cases {
        for (home, away) in [(&ann, &bob), (&bob, &ann)] {
            let (settings, _) = meeting(home, away).game().unwrap();
            let found = (settings.size.width(), settings.handicap, &*settings.players.black.name);
            assert_eq!(found, (side, handicap, black), "{name}");
            assert_eq!(settings.players[settings.home].name, home.login, "{name}");
        }
    }
}

#[test]
fn one_rank_file_between_two_players_is_not_rated() {
    let ann = side("ann", 9, None, None);
    assert_eq!(meeting(&ann, &ann).game().unwrap().0.players.black.rank, None);
    // On two machines, files with the same path are different files.
    assert!(table_of(&Proposal::of_meeting(&ann, &ann, false).unwrap()).is_rated());
}

#[test]
fn a_flag_that_only_one_side_gives_is_kept_whichever_side_it_is() {
    let flags: [fn(&mut Options); 11] = [
        |it| it.edition = Edition::Replica,
        |it| it.game = Some("gobang".into()),
        |it| it.size = Some("9".into()),
        |it| it.rules = Some("aga".into()),
        |it| it.komi = Some("3.5".into()),
        |it| it.clock = Some("10m".into()),
        |it| it.ending = Some("three-passes".into()),
        |it| it.level = Some("5k".into()),
        |it| it.demonstration = true,
        |it| it.shared_regions = true,
        |it| it.column_i = true,
    ];
    let plain = [side("ann", 9, None, None), side("bob", 9, None, None)];
    let settings = |[ann, bob]: &[Introduction; 2]| meeting(ann, bob).game().unwrap().0;
    for (number, flag) in flags.into_iter().enumerate() {
        let given_by = |giver: usize| -> Settings {
            let mut sides = plain.clone();
            flag(&mut sides[giver].options);
            settings(&sides)
        };
        assert_ne!(given_by(0), settings(&plain), "flag {number}");
        assert_eq!(given_by(0), given_by(1), "flag {number}");
    }
}

#[test]
fn a_level_that_cannot_be_read_is_refused() {
    let mut options = Options::default();
    options.level = Some("weak".into());
    assert_eq!(Proposal::by_link(options, None, None).game(), Err(OptionsError::Level));
}

fn record(sgf: &str) -> Record {
    read(sgf.as_bytes()).unwrap().into_first()
}

/// The table that a saved game leads to in each way that it can be shared: by link, and in a
/// meeting with either side bringing it and either side running the game.
fn shared(sgf: &str, flags: impl Fn(&mut Options)) -> Vec<Table> {
    let mut sides = [side("ann", 9, None, None), side("bob", 9, None, None)];
    let mut options = sides[0].options.clone();
    flags(&mut options);
    sides[0].options = options.clone();
    (options.name, options.opponent) = (Some("ann".into()), Some("bob".into()));
    let mut proposals = vec![Proposal::by_link(options, None, Some(record(sgf)))];
    for bringer in 0..2 {
        let mut sides = sides.clone();
        sides[bringer].saved = Some(without_comments(&record(sgf)).to_sgf());
        proposals.extend([meeting(&sides[0], &sides[1]), meeting(&sides[1], &sides[0])]);
    }
    proposals.iter().map(table_of).collect()
}

#[test]
fn a_saved_game_stays_the_kind_of_game_that_it_was() {
    let five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";
    let cases = [
        ("(;SZ[9];B[aa];W[ba];B[ee];W[ab])".to_owned(), "go", 3, None),
        ("(;GM[4]SZ[9];B[aa];W[ba];B[ee];W[ab])".to_owned(), "gobang", 4, None),
        ("(;GN[Capture Go]SZ[9];B[aa];W[ba])".to_owned(), "capture", 2, None),
        (
            "(;GN[Capture Go]SZ[9];B[aa];W[ba];B[ee];W[ab])".to_owned(),
            "capture",
            3,
            Some(Colour::White),
        ),
        (format!("(;GM[4]SZ[9]{five})"), "gobang", 9, Some(Colour::Black)),
    ];
    for (sgf, variant, stones, winner) in cases {
        for table in shared(&sgf, |_| ()) {
            assert_eq!(table.settings().variant.to_string(), variant, "{sgf}");
            assert_eq!(table.arrangement().board.occupied().len(), stones, "{sgf}");
            assert_eq!(table.outcome(), winner.map(Outcome::Won), "{sgf}");
        }
    }
}

#[test]
fn a_saved_game_keeps_its_terms_and_its_players_colours_unless_a_flag_says_otherwise() {
    let sgf = "(;SZ[9:13]RU[AGA]KM[0.5]HA[2]AB[cc][gk]PB[bob]PW[ann];W[ee])";
    let terms = |table: &Table| {
        let Settings { size, rules, players, .. } = table.settings().clone();
        let position = table.arrangement();
        (size.to_string(), rules, position.komi.to_string(), position.handicap, players.black.name)
    };
    for table in shared(sgf, |_| ()) {
        assert_eq!(terms(&table), ("9x13".into(), Rules::AGA, "0.5".into(), 2, "bob".into()));
        assert_eq!((table.move_number(), table.arrangement().to_move), (1, Colour::Black));
    }
    let flags = |it: &mut Options| {
        (it.rules, it.komi) = (Some("chinese".into()), Some("4.5".into()));
        it.colour = Some("black".into());
    };
    for table in shared(sgf, flags) {
        assert_eq!(terms(&table), ("9x13".into(), Rules::CHINESE, "4.5".into(), 2, "ann".into()));
    }
    for table in shared(sgf, |it| it.demonstration = true) {
        let stones = table.arrangement().board.occupied().len();
        assert_eq!((table.phase(), stones), (Phase::Demonstration, 3));
    }
    // A file that names no rules, such as an xgo save, is played by the edition's.
    for edition in [Edition::Xgo, Edition::None] {
        for table in shared("(;SZ[9];B[ee])", |it| it.edition = edition) {
            assert_eq!(table.settings().rules, Settings::new(edition).rules);
        }
    }
}

#[test]
fn a_meeting_sends_no_comment_title_or_variation() {
    let sgf = "(;SZ[9]GN[secret]GC[secret];B[ee]C[secret](;W[cc])(;W[gg]C[secret]))";
    let sent = without_comments(&record(sgf)).to_sgf();
    assert!(sent.contains("W[cc]") && !sent.contains("secret") && !sent.contains("gg"), "{sent}");
}

#[test]
fn a_rematch_follows_the_rank_files() {
    let (mut ann, bob) = (side("ann", 9, None, None), side("bob", 9, None, None));
    ann.strength = Some((9, 2));
    let proposal = meeting(&ann, &bob);
    let (mut seating, mut table) = (proposal.seating(), table_of(&proposal));
    assert_eq!(seating.rematch(&table).players.black.name, "bob");
    let third_win = [Event::Finished(Outcome::Resignation(Colour::Black))];
    table.apply(&third_win, Duration::ZERO);
    seating.follow(&third_win, &table);
    let next = seating.rematch(&table);
    assert_eq!((&*next.players.black.name, next.handicap), ("bob", 1));
}

#[test]
fn in_any_order_of_calls_exactly_one_side_runs_the_meeting() {
    let mut sides = [side("ann", 9, None, None), side("bob", 9, None, None)];
    (sides[0].lot, sides[1].lot) = ("1".into(), "2".into());
    for seed in 0..500 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut stages = [MeetingStage::default(); 2];
        // For each side, its call while it is under way, with the answer once there is one.
        let mut calls: [Option<Option<Answer>>; 2] = [None; 2];
        for _ in 0..200 {
            let us = dice.usize(..2);
            let them = 1 - us;
            calls[us] = match calls[us] {
                None => stages[us].dial().then_some(None),
                Some(None) => Some(Some(stages[them].answer(&sides[them], &sides[us], false))),
                Some(Some(Answer::OpenGame)) => {
                    let is_stored = dice.u8(..4) > 0;
                    stages[them].opened(is_stored);
                    Some(Some(if is_stored { Answer::Seat } else { Answer::Busy }))
                }
                Some(Some(answer)) => {
                    stages[us].dialled(answer == Answer::Seat);
                    None
                }
            };
        }
        let has_met =
            stages.contains(&MeetingStage::Hosting) && stages.contains(&MeetingStage::Visiting);
        assert!(has_met, "seed {seed}: {stages:?}");
    }
}

#[test]
fn a_caller_is_known_by_both_names() {
    let named = |login: &str, wants: &str, lot: &str| {
        let mut side = Introduction::default();
        (side.login, side.wants, side.lot) = (login.into(), wants.into(), lot.into());
        side
    };
    let cases = [
        (named("bob", "ann", "2"), Identity::Expected),
        (named("eve", "ann", "2"), Identity::Mistaken),
        (named("bob", "cy", "2"), Identity::Mistaken),
        (named("cy", "di", "2"), Identity::Stranger),
        (named("ann", "bob", "1"), Identity::Ourselves),
    ];
    for (theirs, expected) in cases {
        assert_eq!(Identity::of(&named("ann", "bob", "1"), &theirs), expected);
    }
}

#[test]
fn only_the_friends_old_link_brings_an_earlier_game_back_and_only_before_another_friend_comes() {
    let [friend, watchers, host, old_friend, old_watchers, old_host] =
        [1, 2, 3, 4, 5, 6].map(|byte| KeyHash([byte; 32]));
    let stored = Links::new(old_friend, old_watchers, old_host).to_stored();
    let stored: Vec<_> = stored.into_iter().map(|(key, place)| (key, place.to_owned())).collect();
    let mut links = Links::new(friend, watchers, host);
    assert_eq!(links.admit(watchers), Ok(Admission::Seat(Place::Watcher)));
    assert_eq!(links.admit(old_watchers), Ok(Admission::LookForEarlierGame));
    assert_eq!(links.begin_resuming(old_watchers, &stored).err(), Some(LinkRefusal::NotYet));

    let mut resumed = links.begin_resuming(old_friend, &stored).unwrap();
    assert_eq!(links.admit(friend), Err(LinkRefusal::NotYet));
    assert_eq!(resumed.admit(friend), Ok(Admission::Seat(Place::Away)));
    assert_eq!(resumed.admit(KeyHash([7; 32])), Err(LinkRefusal::Unknown));
    let places = [(old_friend, Place::Away), (old_host, Place::Home), (host, Place::Home)];
    for (key, place) in places.into_iter().chain([(old_watchers, Place::Watcher)]) {
        assert_eq!(resumed.admit(key), Ok(Admission::Seat(place)));
    }

    links.cancel_resuming();
    assert!(!links.friend_has_come());
    assert_eq!(links.admit(friend), Ok(Admission::Seat(Place::Away)));
    assert_eq!(links.admit(old_friend), Err(LinkRefusal::Unknown));
    assert!(links.friend_has_come() && links.begin_resuming(old_friend, &stored).is_err());
}
