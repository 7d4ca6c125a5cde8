use std::time::Duration;

use ponnuki_club::{Destination, Refusal};
use ponnuki_rules::Colour::Black;
use ponnuki_store::{GameId, MemberId};
use ponnuki_wire::Place;
use serde_json::{Value, json};

use crate::world::{At, World, table_of};

fn table() -> Value {
    json!({ "type": "open_table", "options": { "size": "9", "clock": "10m", "opponent": "Guest" } })
}

#[test]
fn who_may_open_a_table_follows_from_the_settings() {
    let cases = [
        (false, true, [Ok(()), Ok(())]),
        (true, true, [Ok(()), Err(Refusal::MembersOnly)]),
        (false, false, [Err(Refusal::NoGuests), Err(Refusal::NoGuests)]),
    ];
    for (invite_only, guests, expected) in cases {
        let mut world = World::new(|it| (it.invite_only, it.allows_guests) = (invite_only, guests));
        let askers = [world.member("Ann", "5k"), world.guest()];
        assert_eq!(askers.map(|who| world.ask(who, table())), expected);
    }
}

#[test]
fn a_guest_of_a_private_club_has_their_own_game_and_its_rematch_and_nothing_else() {
    let mut world = World::new(|config| config.invite_only = true);
    let (ann, bo) = (world.member("Ann", "5k"), world.member("Bo", "5k"));
    let private = world.pair(ann, bo, json!({}));
    world.ask(ann, table()).unwrap();
    let (game, guest) = (GameId(2), world.arrive(Some(MemberId(3)), Destination::Lobby));
    assert_eq!((world.lobby(guest).games.len(), world.lobby(guest).you), (0, None));
    assert_eq!(world.ask(guest, json!({ "type": "ladder" })), Err(Refusal::MembersOnly));
    assert_eq!(world.go(guest, Destination::Class), At::TurnedAway(Refusal::WatchersMustBeMembers));
    assert_eq!((world.lobby(bo).games.len(), world.lobby(ann).your_games.len()), (1, 2));

    assert_eq!(world.go(guest, Destination::Game(game)), At::Game(game, Place::Away));
    world.ask_to_end(game, Black);
    world.store_ending(game, true);
    let prying = world.go(guest, Destination::Game(private));
    assert_eq!(prying, At::TurnedAway(Refusal::WatchersMustBeMembers));
    world.ask_for_rematch(game);
    world.finish_disk_work();
    assert_eq!(world.go(guest, Destination::Game(game)), At::Game(GameId(3), Place::Away));
}

#[test]
fn a_table_that_nobody_comes_to_takes_no_room_and_is_closed_after_a_month() {
    let mut world = World::new(|_| ());
    let host = world.guest();
    world.ask(host, table()).unwrap();
    world.wait(Duration::from_secs(29 * 24 * 3600));
    assert_eq!((world.finish_all_work().len(), world.rooms.len()), (0, 0));
    world.wait(Duration::from_secs(24 * 3600));
    assert_eq!(world.finish_all_work(), ["The game was abandoned."]);
    assert!(table_of(&world.disk.games[&GameId(1)]).is_void());
}
