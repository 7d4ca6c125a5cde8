use std::time::Duration;

use ponnuki_club::{Destination, Refusal};
use ponnuki_rules::Colour::{self, Black, White};
use ponnuki_store::{GameId, MemberId};
use ponnuki_table::Event;
use ponnuki_wire::Place;
use ponnuki_wire::lobby::LobbyUpdate;
use serde_json::{Value, json};

use crate::world::{At, Room, World, table_of};

pub(crate) fn rated() -> Value {
    json!({ "clock": "10m", "rated": true })
}

/// Black's name, and the handicap.
fn seating(world: &World, game: GameId) -> (&str, usize) {
    let settings = &world.disk.games[&game].settings;
    (&settings.players.black.name, settings.handicap)
}

pub(crate) fn play_out(world: &mut World, game: GameId, winner: Colour) -> Vec<String> {
    (0..10).for_each(|_| world.play(game));
    world.ask_to_end(game, winner);
    world.store_ending(game, true)
}

#[test]
fn the_weaker_player_takes_black_and_stones_unless_the_terms_say_otherwise() {
    // Ann challenges Bo.
    let cases = [
        ("equals", "5k", "5k", json!({}), ("Ann", 0)),
        ("she is weaker", "9k", "5k", json!({}), ("Ann", 4)),
        ("she is stronger", "2k", "7k", json!({}), ("Bo", 5)),
        ("scaled by area", "2k", "11k", json!({ "size": "9" }), ("Bo", 2)),
        ("far apart", "2k", "29k", json!({}), ("Bo", 9)),
        ("an even game", "2k", "7k", json!({ "handicap": 0 }), ("Bo", 0)),
        ("she wants Black", "2k", "7k", json!({ "colour": "black" }), ("Ann", 0)),
        ("all that fit", "30k", "9d", json!({ "size": "2" }), ("Ann", 0)),
    ];
    for (name, anns, bos, terms, expected) in cases {
        let mut world = World::new(|_| ());
        let (ann, bo) = (world.member("Ann", anns), world.member("Bo", bos));
        let challenge = world.challenge(ann, terms).unwrap();
        let promised = world.lobby(bo).challenges.remove(0);
        let game = world.accept(bo, challenge).unwrap();
        assert_eq!(seating(&world, game), expected, "{name}");
        let colour = if expected.0 == "Bo" { "black" } else { "white" };
        assert_eq!(
            (promised.your_colour, promised.handicap),
            (Some(colour.into()), Some(expected.1))
        );
    }
}

#[test]
fn only_a_rated_game_of_ten_moves_changes_the_ladder() {
    let mut world = World::new(|_| ());
    let (ann, bo) = (world.member("Ann", "10k"), world.member("Bo", "10k"));
    let friendly = world.pair(ann, bo, json!({ "clock": "10m" }));
    assert_eq!(play_out(&mut world, friendly, Black), [""; 0]);
    for moves in 0..10 {
        let short = world.pair(ann, bo, rated());
        (0..moves).for_each(|_| world.play(short));
        world.ask_to_end(short, Black);
        assert_eq!(world.store_ending(short, true), ["It was too short to change the ladder."]);
        assert_eq!(world.lobby(ann).you.unwrap().rating, 2050);
    }

    let game = world.pair(ann, bo, rated());
    assert_eq!(
        play_out(&mut world, game, White),
        ["Ann is now 11k (1990).", "Bo is now 9k (2110)."]
    );
    let you = world.lobby(bo).you.unwrap();
    assert_eq!((you.rating, you.games, you.wins), (2110, 1, 1));
}

#[test]
fn two_games_of_one_member_are_rated_in_turn_and_a_failed_write_rates_nobody() {
    for first_is_stored in [true, false] {
        let mut world = World::new(|_| ());
        let [ann, bo, cy, di] = ["Ann", "Bo", "Cy", "Di"].map(|name| world.member(name, "10k"));
        let ed = world.member("Ed", "10k");
        let games = [(ann, bo), (ann, cy), (di, ed)].map(|(a, b)| world.pair(a, b, rated()));
        for game in games {
            (0..10).for_each(|_| world.play(game));
            world.ask_to_end(game, Black);
        }
        let may_end = games.map(|game| matches!(world.rooms[&game], Room::MayEnd(..)));
        assert_eq!(may_end, [true, false, true]);
        world.store_ending(games[0], first_is_stored);
        world.store_ending(games[1], true);
        let [anns, bos] = [ann, bo].map(|who| world.lobby(who).you.unwrap());
        let expected = if first_is_stored { (2151, 2, 1990) } else { (2110, 1, 2050) };
        assert_eq!((anns.rating, anns.wins, bos.rating), expected);
    }
}

#[test]
fn a_roster_that_was_read_before_a_game_ended_takes_no_rating_back() {
    let mut world = World::new(|_| ());
    let (ann, bo) = (world.member("Ann", "10k"), world.member("Bo", "10k"));
    let game = world.pair(ann, bo, rated());
    world.wait(Duration::from_secs(10));
    world.write(true);
    assert!(world.outcome.is_some());
    play_out(&mut world, game, Black);
    world.report();
    assert_eq!(world.lobby(ann).you.unwrap().rating, 2110);
}

#[test]
fn a_rematch_changes_colours_or_follows_the_ladder() {
    // Ann challenges Bo, and White wins.
    let cases = [
        ("a friendly game", "10k", json!({}), ("Bo", 0)),
        ("a friendly handicap", "5k", json!({}), ("Ann", 5)),
        ("the ranks part", "10k", rated(), ("Ann", 2)),
        ("the gap grows", "5k", rated(), ("Ann", 7)),
        (
            "their own handicap",
            "5k",
            json!({ "clock": "1h", "rated": true, "handicap": 2 }),
            ("Ann", 2),
        ),
    ];
    for (name, bos, terms, expected) in cases {
        let mut world = World::new(|_| ());
        let (ann, bo) = (world.member("Ann", "10k"), world.member("Bo", bos));
        let game = world.pair(ann, bo, terms);
        let watcher = world.arrive(None, Destination::Game(game));
        play_out(&mut world, game, White);
        world.ask_for_rematch(game);
        world.finish_disk_work();
        assert_eq!(seating(&world, GameId(2)), expected, "{name}");
        assert_eq!(world.lobby(ann).games[0].watchers, 1, "{name}");
        world.leave(watcher);
        assert_eq!(world.lobby(ann).games[0].watchers, 0, "{name}");
    }
}

#[test]
fn guessing_the_number_of_a_game_that_is_being_stored_opens_no_second_room() {
    let mut world = World::new(|_| ());
    let ann = world.member("Ann", "10k");
    world.send(ann, json!({ "type": "play_computer", "level": "5k" }));
    world.write(true);
    let guesser = world.arrive(None, Destination::Game(GameId(1)));
    assert_eq!(world.socket(guesser).at, At::TurnedAway(Refusal::NoSuchGame(GameId(1))));
    world.finish_disk_work();
    assert_eq!(world.go(ann, Destination::OwnGame), At::Game(GameId(1), Place::Home));
}

#[test]
fn a_game_has_a_room_while_its_clock_runs_or_somebody_is_there() {
    let mut world = World::new(|_| ());
    let (ann, bo) = (world.member("Ann", "10k"), world.member("Bo", "10k"));
    let [timed, untimed, watched] =
        [json!({ "clock": "3d" }), json!({}), json!({})].map(|terms| world.pair(ann, bo, terms));
    let rooms = |world: &World| world.rooms.keys().copied().collect::<Vec<_>>();
    world.arrive(None, Destination::Game(watched));
    world.sweep(2);
    assert_eq!(rooms(&world), [timed, watched]);

    world.break_room(timed);
    world.sweep(1);
    assert_eq!(rooms(&world), [timed, watched]);
    world.restart();
    assert_eq!((rooms(&world), world.club.games_in_play()), (vec![timed], 3));
    let bo = world.arrive(Some(MemberId(2)), Destination::Lobby);
    assert_eq!(world.go(bo, Destination::Game(untimed)), At::Game(untimed, Place::Away));
}

#[test]
fn a_personal_link_leads_to_the_game_that_is_waiting() {
    let mut world = World::new(|_| ());
    let (ann, bo, guest) = (world.member("Ann", "10k"), world.member("Bo", "10k"), world.guest());
    assert_eq!(world.go(bo, Destination::OwnGame), At::TurnedAway(Refusal::NoGameInPlay));
    let [first, second] = [(); 2].map(|()| world.pair(ann, bo, json!({})));
    assert_eq!(world.go(bo, Destination::OwnGame), At::Game(second, Place::Away));
    world.play(first);
    assert_eq!(world.go(bo, Destination::OwnGame), At::Game(first, Place::Away));
    assert_eq!(world.go(guest, Destination::OwnGame), At::TurnedAway(Refusal::NoGameNamed));
    let listed: Vec<_> =
        world.lobby(bo).your_games.iter().map(|it| (it.id, it.your_move)).collect();
    assert_eq!(listed, [(first.0, true), (second.0, false)]);
}

#[test]
fn games_and_watchers_have_limits() {
    let mut world = World::new(|config| config.most_games = 60);
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| world.member(name, "10k"));
    let computer = json!({ "type": "play_computer", "level": "1" });
    let refused = (1..).find_map(|n| Some((n, world.ask(cy, computer.clone()).err()?)));
    assert_eq!(refused, Some((4, Refusal::TooManyOwnComputerGames)));

    let mut until_refused = |from, to| {
        (1..).find_map(|n| {
            let challenge = world.challenge(from, json!({})).unwrap();
            Some((n, world.accept(to, challenge).err()?))
        })
    };
    assert_eq!(until_refused(ann, bo), Some((51, Refusal::TooManyOwnGames)));
    assert_eq!(until_refused(cy, bo), Some((1, Refusal::TooManyOwnGames)));
    let di = world.member("Di", "10k");
    (0..7).for_each(|_| _ = world.pair(cy, di, json!({})));
    assert_eq!(world.ask(di, computer), Err(Refusal::ClubFull { most: 60 }));

    let (guest, game) = (world.guest(), Destination::Game(GameId(1)));
    let refused = (1..).find(|_| world.go(guest, game) == At::TurnedAway(Refusal::TooManyWatchers));
    assert_eq!(refused, Some(501));
    assert_eq!(world.go(cy, game), At::Game(GameId(1), Place::Home));
}

#[test]
fn a_player_who_has_left_a_live_count_for_the_lobby_is_called_back_when_play_goes_on() {
    for (clock, is_called) in [("10m", true), ("3d", false)] {
        let mut world = World::new(|_| ());
        let (ann, bo) = (world.member("Ann", "10k"), world.member("Bo", "10k"));
        let game = world.pair(ann, bo, json!({ "clock": clock }));
        world.go(bo, Destination::Game(game));
        [ann, bo].into_iter().for_each(|who| world.socket(who).shown.clear());
        world.play(game);
        world.add_event(game, Event::CountBegan);
        world.add_event(game, Event::Accepted(Black));
        assert_eq!(world.socket(ann).shown, []);
        world.add_event(game, Event::Resumed);
        let call = Vec::from_iter(is_called.then_some(LobbyUpdate::Started(game.0)));
        assert_eq!([ann, bo].map(|who| world.socket(who).shown.clone()), [call, vec![]]);
    }
}

#[test]
fn a_challenge_may_name_its_komi_and_its_game() {
    let mut world = World::new(|_| ());
    let (ann, bo) = (world.member("Ann", "20k"), world.member("Bo", "5k"));
    for (terms, expected) in [
        (json!({ "komi": "-3,5", "handicap": 0 }), ("go", -3.5, 0)),
        (json!({ "komi": "2" }), ("go", 2.0, 9)),
        (json!({ "game": "capture", "komi": "0" }), ("capture", 0.0, 0)),
        (json!({ "game": "gobang", "komi": "0" }), ("gobang", 0.0, 0)),
    ] {
        let game = world.pair(ann, bo, terms);
        let table = table_of(&world.disk.games[&game]);
        let kind = world.lobby(ann).games.remove(0).game;
        assert_eq!((&*kind, table.setup().komi.points(), table.settings().handicap), expected);
    }
    let rated = json!({ "game": "gobang", "clock": "1h", "rated": true });
    assert_eq!(world.challenge(ann, rated), Err(Refusal::RatedNeedsGo));
}

#[test]
fn the_list_gives_the_time_left_of_a_clock_of_days_even_after_a_restart() {
    const HOUR: u64 = 3_600_000;
    let mut world = World::new(|_| ());
    let (ann, bo) = (world.member("Ann", "10k"), world.member("Bo", "10k"));
    let game = world.pair(ann, bo, json!({ "clock": "3d+1d" }));
    let left = |world: &mut World| {
        let reader = world.guest();
        let lobby = world.socket(reader).lobby.clone().unwrap();
        lobby.games[0].deadline.unwrap() - lobby.time
    };
    world.wait(Duration::from_millis(50 * HOUR));
    assert_eq!(left(&mut world), 22 * HOUR);
    world.disk.games.get_mut(&game).unwrap().spent = Duration::from_millis(50 * HOUR);
    world.restart();
    assert_eq!(left(&mut world), 22 * HOUR);
}

#[test]
fn a_game_can_be_closed_once_the_other_player_has_been_waited_for_long_enough() {
    // Black closes it, after so many moves and minutes.
    let cases = [
        ("White never came", json!({}), 1, 10, true),
        ("too soon", json!({}), 1, 9, false),
        ("it is Black's move", json!({}), 2, 10_000, false),
        ("a slow game", json!({}), 3, 1439, false),
        ("a slow game, a day on", json!({}), 3, 1440, true),
        ("the clock will end it", json!({ "clock": "30d" }), 1, 10_000, false),
    ];
    for (name, terms, moves, minutes, may_close) in cases {
        let mut world = World::new(|_| ());
        let (ann, bo) = (world.member("Ann", "10k"), world.member("Bo", "10k"));
        let game = world.pair(ann, bo, terms);
        (0..moves).for_each(|_| world.play(game));
        world.wait(Duration::from_secs(60 * minutes));
        assert_eq!(world.lobby(ann).your_games[0].abandoned, may_close, "{name}");
        let close = json!({ "type": "close_game", "game": game.0 });
        let present = world.arrive(Some(MemberId(2)), Destination::Game(game));
        world.finish_disk_work();
        assert_eq!(world.ask(ann, close.clone()), Err(Refusal::NotAbandoned), "{name}");
        world.leave(present);
        assert_eq!(world.ask(ann, close).is_ok(), may_close, "{name}");
        assert_eq!(table_of(&world.disk.games[&game]).is_void(), may_close);
    }
}
