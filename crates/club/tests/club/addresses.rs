//! Those at one address take all that they can, and a club must still have room for others.

use std::time::Duration;

use ponnuki_club::{Destination, Refusal, VisitorId};
use ponnuki_rules::Colour;
use ponnuki_table::Event;
use serde_json::json;

use crate::world::{At, World};

/// Fifty members from one address, and then two from others.
fn crowd(most_games: usize) -> (World, Vec<VisitorId>, [VisitorId; 2]) {
    let mut world = World::new(|config| config.most_games = most_games);
    world.address = [192, 0, 2, 1].into();
    let crowd = (0..50).map(|number| world.member(&format!("Sock {number}"), "20k")).collect();
    let others = [("Ann", 2), ("Bo", 3)].map(|(name, last)| {
        world.address = [192, 0, 2, last].into();
        world.member(name, "5k")
    });
    (world, crowd, others)
}

#[test]
fn challenges_from_one_address_neither_fill_the_club_nor_hide_those_of_others() {
    let (mut world, crowd, [ann, bo]) = crowd(100);
    let anns = world.challenge(ann, json!({})).unwrap();
    let mut offers = crowd.iter().cycle().map(|&sock| world.challenge(sock, json!({})).err());
    assert_eq!(offers.position(|refusal| refusal == Some(Refusal::AddressHasItsShare)), Some(100));
    assert_eq!(world.lobby(bo).challenges[1].id, anns);
    world.pair(bo, ann, json!({}));
}

#[test]
fn games_from_one_address_leave_half_of_the_places_even_after_a_restart() {
    let (mut world, crowd, _) = crowd(20);
    for pair in crowd.chunks(2).take(10) {
        world.pair(pair[0], pair[1], json!({ "clock": "3d" }));
    }
    world.restart();
    let [sock, ann, bo] =
        [50, 51, 52].map(|id| world.arrive(Some(ponnuki_store::MemberId(id)), Destination::Lobby));
    let challenge = world.challenge(ann, json!({})).unwrap();
    assert_eq!(world.accept(sock, challenge), Err(Refusal::AddressHasItsShare));
    world.accept(bo, challenge).unwrap();
}

#[test]
fn one_address_leaves_others_the_computer_and_sockets() {
    let (mut world, crowd, [ann, _]) = crowd(1000);
    let computer = json!({ "type": "play_computer", "level": "1" });
    let mut asks = crowd.iter().cycle().map(|&sock| world.ask(sock, computer.clone()).err());
    assert_eq!(asks.position(|refusal| refusal == Some(Refusal::AddressHasItsShare)), Some(50));
    world.ask(ann, computer).unwrap();

    world.address = [192, 0, 2, 9].into();
    let last = (0..401).map(|_| world.arrive(None, Destination::Class)).last().unwrap();
    assert_eq!(world.socket(last).at, At::TurnedAway(Refusal::AddressHasTooManySockets));
    world.address = [192, 0, 2, 2].into();
    assert_eq!(world.go(ann, Destination::Lobby), At::Lobby);
}

#[test]
fn an_address_stores_so_much_a_day_and_its_opponents_are_not_charged_for_its_chat() {
    let (mut world, crowd, [ann, bo]) = crowd(100);
    let game = world.pair(crowd[0], ann, json!({ "handicap": 0 }));
    let board = world.arrive(world.sockets[&crowd[0]].member, Destination::Game(game));
    // Each of these stands for a thousand lines.
    for _ in 0..10 {
        assert_eq!(world.socket(board).muted, None);
        world.disk.games.get_mut(&game).unwrap().events.clear();
        world.add_event(game, Event::Said { by: Colour::Black, text: "a".repeat(2 << 20) });
    }
    world.disk.games.get_mut(&game).unwrap().events.clear();
    assert_eq!(world.socket(board).muted, Some(Refusal::AddressStoredTooMuch));
    assert_eq!(world.challenge(crowd[1], json!({})), Err(Refusal::AddressStoredTooMuch));
    world.pair(ann, bo, json!({}));
    world.wait(Duration::from_secs(24 * 3600));
    assert_eq!(world.socket(board).muted, None);
    world.challenge(crowd[1], json!({})).unwrap();
}

#[test]
fn a_database_near_its_limit_takes_nothing_new_but_lets_an_organiser_act() {
    let (mut world, _, [ann, _]) = crowd(100);
    world.disk.is_nearly_full = true;
    world.sweep(1);
    let stranger = world.guest();
    assert_eq!(
        world.ask(stranger, json!({ "type": "join", "name": "Cy" })),
        Err(Refusal::NearlyFull)
    );
    assert_eq!(world.challenge(ann, json!({})), Err(Refusal::NearlyFull));
    world.order(json!({ "type": "remove", "member": "Sock 1" })).unwrap();
}
