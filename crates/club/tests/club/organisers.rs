use ponnuki_club::{Destination, Refusal, VisitorId};
use ponnuki_rules::Colour::{Black, White};
use ponnuki_store::{GameId, MemberId};
use ponnuki_wire::lobby::LobbyUpdate;
use serde_json::{Value, json};

use crate::games::{play_out, rated};
use crate::world::{At, World, table_of};

/// Ann, who is an organiser, and Bo and Cy.
fn club() -> (World, [VisitorId; 3]) {
    let mut world = World::new(|_| ());
    let members = ["Ann", "Bo", "Cy"].map(|name| world.member(name, "10k"));
    world.ask(members[0], json!({ "type": "become_organiser", "key": "a key" })).unwrap();
    world.disk.log.clear();
    (world, members)
}

fn organise(world: &mut World, by: VisitorId, act: Value) -> Result<(), Refusal> {
    world.ask(by, json!({ "type": "organise", "act": act }))
}

fn result(world: &World, game: GameId) -> Option<String> {
    table_of(&world.disk.games[&game]).result()
}

#[test]
fn each_act_is_for_organisers_alone_and_is_logged() {
    let (mut world, [ann, bo, cy]) = club();
    let (stranger, _) = (world.guest(), [(); 2].map(|()| world.pair(ann, cy, json!({}))));
    let acts = [
        (json!({ "type": "mute", "member": "cy", "muted": true }), "muted Cy"),
        (json!({ "type": "appoint", "member": "Cy", "organiser": true }), "made Cy an organiser"),
        (json!({ "type": "new_key", "member": "Cy" }), "replaced the key of Cy"),
        (json!({ "type": "rename", "member": "Cy", "name": "Di" }), "renamed Cy to Di"),
        (
            json!({ "type": "end_game", "game": 1, "winner": "white" }),
            "ended game 1 as a win for Di",
        ),
        (json!({ "type": "end_game", "game": 2 }), "ended game 2 with no result"),
        (json!({ "type": "annul", "game": 1 }), "annulled game 1"),
        (json!({ "type": "withdraw_invitation", "id": "AB" }), "withdrew the invitation ab"),
        (json!({ "type": "withdraw_all_invitations" }), "withdrew every invitation"),
        (json!({ "type": "remove", "member": "Di" }), "removed Di"),
        (
            json!({ "type": "settings", "name": "Tengen", "guests": false }),
            "changed the settings: Tengen, open to all, without tables for guests",
        ),
    ];
    for (act, line) in acts {
        for other in [bo, stranger] {
            assert_eq!(organise(&mut world, other, act.clone()), Err(Refusal::NotAnOrganiser));
        }
        organise(&mut world, ann, act).unwrap();
        assert_eq!(std::mem::take(&mut world.disk.log), [line]);
    }
    for list in ["invitations", "log"] {
        assert_eq!(organise(&mut world, bo, json!({ "type": list })), Err(Refusal::NotAnOrganiser));
    }
}

#[test]
fn whoever_is_removed_or_leaves_is_put_out_and_loses_their_games_unrated() {
    for leaves in [false, true] {
        let (mut world, [ann, bo, cy]) = club();
        let games = [world.pair(bo, cy, rated()), world.pair(cy, bo, json!({}))];
        (0..20).for_each(|_| world.play(games[0]));
        world.sweep(2);
        assert!(!world.rooms.contains_key(&games[1]));
        world.challenge(bo, json!({})).unwrap();
        world.challenge(cy, json!({ "opponent": "Bo" })).unwrap();
        let at_board = world.arrive(Some(MemberId(2)), Destination::Game(games[0]));
        let looked_up_before = world.disk.members[&MemberId(2)].clone();

        match leaves {
            true => world.ask(bo, json!({ "type": "leave" })).unwrap(),
            false => {
                organise(&mut world, ann, json!({ "type": "remove", "member": "Bo" })).unwrap()
            }
        }
        world.finish_all_work();
        let late = world.arrive_as(Some(looked_up_before), Destination::Lobby);
        for socket in [bo, at_board, late] {
            assert_eq!(world.socket(socket).at, At::TurnedAway(Refusal::NoLongerAMember));
        }
        assert_eq!(games.map(|game| result(&world, game).unwrap()), ["W+R", "B+R"]);
        let lobby = world.lobby(cy);
        assert_eq!((lobby.you.unwrap().games, lobby.challenges.len()), (0, 0));
        world.member("Bo", "1d");
    }
}

#[test]
fn a_removal_ends_its_games_even_if_the_club_stops_in_between() {
    let (mut world, [_, bo, cy]) = club();
    let game = world.pair(bo, cy, json!({}));
    world.send_order(json!({ "type": "remove", "member": "Cy" }));
    world.write(true);
    world.restart();
    assert_eq!(world.finish_all_work(), ["Cy is no longer a member."]);
    assert_eq!(result(&world, game).unwrap(), "B+R");
}

#[test]
fn annulling_takes_back_one_games_points_whatever_has_happened_since() {
    let (mut world, [ann, bo, cy]) = club();
    let first = world.pair(ann, bo, rated());
    play_out(&mut world, first, Black);
    world.sweep(2);
    // Her next game is storing its end when the order comes.
    let second = world.pair(ann, cy, rated());
    (0..10).for_each(|_| world.play(second));
    world.ask_to_end(second, White);
    let told = world.order(json!({ "type": "annul", "game": first.0 })).unwrap();
    assert_eq!(
        told,
        ["Cy is now 11k (1991).", "Ann is now 9k (2158).", "An organiser has annulled the game."]
    );

    let lines = [ann, bo].map(|who| world.lobby(who).you.map(|it| (it.rating, it.games, it.wins)));
    assert_eq!(lines, [Some((2098, 1, 1)), Some((2050, 0, 0))]);
    assert_eq!(result(&world, first).unwrap(), "Void");
    let again = world.order(json!({ "type": "annul", "game": first.0 }));
    assert_eq!(again, Err(Refusal::CannotAnnul(first)));
}

#[test]
fn a_muted_member_is_muted_at_every_board_until_they_are_not() {
    let (mut world, [_, bo, cy]) = club();
    let game = Destination::Game(world.pair(bo, cy, json!({})));
    let [before, other] = [2, 3].map(|id| world.arrive(Some(MemberId(id)), game));
    world.order(json!({ "type": "mute", "member": "Bo", "muted": true })).unwrap();
    let after = world.arrive(Some(MemberId(2)), game);
    let muted =
        |world: &mut World| [before, after, other].map(|it| world.socket(it).muted.is_some());
    assert_eq!(muted(&mut world), [true, true, false]);
    assert_eq!(world.ask(bo, json!({ "type": "contact", "text": "!" })), Err(Refusal::Muted));
    world.order(json!({ "type": "mute", "member": "Bo", "muted": false })).unwrap();
    assert_eq!(muted(&mut world), [false; 3]);
}

#[test]
fn a_new_name_is_judged_as_a_newcomers_is_and_is_shown_at_once() {
    let (mut world, [ann, bo, cy]) = club();
    world.pair(bo, cy, json!({}));
    let mut rename =
        |name| world.order(json!({ "type": "rename", "member": "Bo", "name": name })).err();
    assert_eq!(rename("CY"), Some(Refusal::NameTaken));
    assert_eq!(rename("\u{410}nn"), Some(Refusal::NameLooksTaken));
    assert_eq!(rename("\u{202E}x"), Some(Refusal::NameCharacters));
    assert_eq!([rename("BO"), rename("Robert")], [None, None]);
    assert_eq!(world.lobby(ann).games[0].players[0].name, "Robert");
    world.member("Bo", "1d");
}

#[test]
fn making_a_club_private_puts_its_outsiders_out_and_outlasts_a_restart() {
    let (mut world, [_, bo, cy]) = club();
    let game = Destination::Game(world.pair(bo, cy, json!({})));
    let [watcher, reader] = [game, Destination::LobbyChanges].map(|to| world.arrive(None, to));
    world.order(json!({ "type": "settings", "invite_only": true })).unwrap();
    assert_eq!(world.socket(watcher).at, At::TurnedAway(Refusal::WatchersMustBeMembers));
    assert_eq!(world.lobby(reader).games, []);
    world.restart();
    let outsider = world.guest();
    assert!(world.lobby(outsider).invite_only);
}

#[test]
fn a_key_that_is_replaced_from_outside_can_never_take_the_account_back() {
    // The club hears of it by an order, by a sweep, by the new key's arrival, or not at all.
    for way in 0..4 {
        let (mut world, [_, bo, _]) = club();
        world.disk.members.get_mut(&MemberId(2)).unwrap().key_number += 1;
        match way {
            0 => _ = world.order(Value::Null).unwrap(),
            1 => world.sweep(1),
            2 => assert_eq!(world.go(bo, Destination::Lobby), At::Lobby),
            _ => {
                assert_eq!(world.ask(bo, json!({ "type": "new_key" })), Err(Refusal::KeyReplaced));
                continue;
            }
        }
        assert_eq!(world.socket(bo).at, At::TurnedAway(Refusal::KeyReplaced), "{way}");
    }
}

#[test]
fn an_organiser_is_given_a_members_new_key_and_keeps_their_own() {
    let (mut world, [ann, bo, _]) = club();
    world.socket(ann).shown.clear();
    organise(&mut world, ann, json!({ "type": "new_key", "member": "Bo" })).unwrap();
    assert_eq!(world.socket(ann).shown, [LobbyUpdate::MembersKey("a key".into())]);
    assert_eq!(world.socket(bo).at, At::TurnedAway(Refusal::KeyReplaced));
}
