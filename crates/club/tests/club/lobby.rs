use std::time::Duration;

use ponnuki_club::{Destination, Refusal};
use ponnuki_store::GameId;
use ponnuki_wire::lobby::LobbyUpdate;
use serde_json::json;

use crate::world::{At, World};

#[test]
fn a_name_is_one_that_others_can_read_and_tell_apart() {
    let cases = [
        ("  Ann   Lee ", Ok(())),
        ("本因坊", Ok(())),
        ("ann-lee", Err(Refusal::NameTaken)),
        ("", Err(Refusal::NameLength)),
        ("...", Err(Refusal::NameLength)),
        ("abcdefghijklmnopqrstuvwxy", Err(Refusal::NameLength)),
        ("Bo\u{1b}[2J", Err(Refusal::NameCharacters)),
        ("B\u{200B}o", Err(Refusal::NameCharacters)),
        ("Bo\u{202E}", Err(Refusal::NameCharacters)),
        ("PONNUKI.", Err(Refusal::ComputersName)),
    ];
    let mut world = World::new(|_| ());
    for (name, expected) in cases {
        let guest = world.guest();
        assert_eq!(world.ask(guest, json!({ "type": "join", "name": name })), expected, "{name:?}");
    }
    let names: Vec<_> = world.disk.members.values().map(|member| &*member.name).collect();
    assert_eq!(names, ["Ann Lee", "本因坊"]);
}

#[test]
fn one_address_enrols_fifty_members_an_hour() {
    let mut world = World::new(|_| ());
    world.address = [192, 0, 2, 1].into();
    (0..50).for_each(|number| _ = world.member(&format!("Pupil {number}"), "20k"));
    let (late, join) = (world.guest(), json!({ "type": "join", "name": "Late" }));
    assert_eq!(world.ask(late, join.clone()), Err(Refusal::TooManyEnrolments));
    world.address = [192, 0, 2, 2].into();
    world.member("Neighbour", "20k");
    world.wait(Duration::from_secs(3500));
    assert_eq!(world.ask(late, join.clone()), Err(Refusal::TooManyEnrolments));
    world.wait(Duration::from_secs(100));
    assert_eq!(world.ask(late, join), Ok(()));
}

#[test]
fn a_club_by_invitation_shows_an_outsider_nothing() {
    let mut world = World::new(|config| config.invite_only = true);
    let (ann, bo, eve) = (world.member("Ann", "5k"), world.member("Bo", "5k"), world.guest());
    let game = world.pair(ann, bo, json!({}));
    world.challenge(ann, json!({})).unwrap();

    let lobby = world.lobby(eve);
    assert_eq!((lobby.here.len(), lobby.challenges.len(), lobby.games.len()), (0, 0, 0));
    for kind in ["ladder", "directory", "games", "invite", "challenge"] {
        assert_eq!(world.ask(eve, json!({ "type": kind })), Err(Refusal::MembersOnly), "{kind}");
    }
    assert_eq!(world.queries, []);
    let join = json!({ "type": "join", "name": "Eve" });
    assert_eq!(world.ask(eve, join), Err(Refusal::InvitationNeeded));
    let watching = world.go(eve, Destination::Game(game));
    assert_eq!(watching, At::TurnedAway(Refusal::WatchersMustBeMembers));
    let lobby = world.lobby(bo);
    assert_eq!((lobby.here.len(), lobby.challenges.len(), lobby.games.len()), (2, 1, 1));
}

#[test]
fn terms_that_make_no_game_are_refused_in_words() {
    let mut world = World::new(|_| ());
    let ann = world.member("Ann", "5k");
    let cases = [
        (json!({ "type": "challenge", "rated": true }), "needs a clock"),
        (json!({ "type": "challenge", "size": "9", "handicap": 28 }), "at most 27 stones"),
        (json!({ "type": "challenge", "clock": "1".repeat(41) }), "at most 40 characters"),
        (json!({ "type": "challenge", "opponent": "ANN" }), "play yourself"),
        (json!({ "type": "challenge", "opponent": "Nobody" }), "no member has that name"),
        (json!({ "type": "play_computer", "level": "strong" }), "the levels are"),
        (json!({ "type": "play_computer", "level": "adaptive" }), "the levels are"),
        (json!({ "type": "join", "name": "Bo" }), "you are Ann already"),
    ];
    for (request, words) in cases {
        let refusal = world.ask(ann, request).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
    assert!(world.disk.challenges.is_empty() && world.disk.games.is_empty());
    assert!(world.lobby(ann).levels.iter().all(|level| level.value != "adaptive"));
}

#[test]
fn a_challenge_by_name_is_for_its_two_members_alone() {
    let mut world = World::new(|_| ());
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| world.member(name, "5k"));
    let challenge = world.challenge(ann, json!({ "opponent": "bo" })).unwrap();
    assert_eq!([ann, bo, cy].map(|who| world.lobby(who).challenges.len()), [1, 1, 0]);
    assert_eq!(world.accept(cy, challenge), Err(Refusal::ChallengeForAnother));
    assert_eq!(world.accept(ann, challenge), Err(Refusal::OwnChallenge));
    let withdraw = json!({ "type": "withdraw", "challenge": challenge });
    assert_eq!(world.ask(cy, withdraw.clone()), Err(Refusal::ChallengeNotYours));
    assert_eq!(world.ask(bo, withdraw), Ok(()));
    assert_eq!(world.accept(bo, challenge), Err(Refusal::ChallengeGone));
}

#[test]
fn a_live_game_needs_its_challenger_and_calls_them_and_a_slow_one_does_neither() {
    let mut world = World::new(|_| ());
    let (ann, bo) = (world.member("Ann", "5k"), world.member("Bo", "5k"));
    let [live, slow, _, _] =
        ["10m", "3d", "10m", "12h"].map(|it| world.challenge(ann, json!({ "clock": it })).unwrap());
    world.socket(ann).shown.clear();
    let game = world.accept(bo, live).unwrap();
    world.accept(bo, slow).unwrap();
    assert_eq!(world.socket(ann).shown, [LobbyUpdate::Started(game.0)]);

    world.leave(ann);
    let offered: Vec<_> = world.lobby(bo).challenges.iter().map(|it| (it.id, it.slow)).collect();
    assert_eq!(offered, [(4, true)]);
    assert_eq!(world.accept(bo, 3), Err(Refusal::ChallengerLeft { name: "Ann".into() }));
    assert_eq!(world.accept(bo, 4), Ok(GameId(3)));
}

#[test]
fn of_two_who_accept_at_once_one_plays_and_a_failed_write_lets_the_other() {
    for first_is_stored in [true, false] {
        let mut world = World::new(|_| ());
        let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| world.member(name, "5k"));
        let accept =
            json!({ "type": "accept", "challenge": world.challenge(ann, json!({})).unwrap() });
        world.send(bo, accept.clone());
        world.send(cy, accept);
        assert_eq!(world.lobby(ann).games_in_play, 0);
        world.write(first_is_stored);
        world.finish_disk_work();
        let expected = match first_is_stored {
            true => [Ok(()), Err(Refusal::ChallengeGone)],
            false => [Err(Refusal::DiskFull), Ok(())],
        };
        assert_eq!([bo, cy].map(|who| world.socket(who).answer.clone().unwrap()), expected);
        assert_eq!(world.lobby(ann).games_in_play, 1);
    }
}

#[test]
fn a_write_that_hangs_holds_up_no_visitor_and_no_list() {
    let mut world = World::new(|_| ());
    let (ann, bo) = (world.member("Ann", "5k"), world.member("Bo", "5k"));
    let game = world.pair(ann, bo, json!({}));
    world.send(ann, json!({ "type": "contact", "text": "room 12" }));
    world.send(bo, json!({ "type": "ladder" }));
    let watcher = world.arrive(None, Destination::Game(game));
    assert_eq!([ann, bo].map(|who| world.socket(who).answer.clone()), [None, Some(Ok(()))]);
    assert!(matches!(world.socket(watcher).at, At::Game(..)));
    assert_eq!(world.lobby(ann).you.unwrap().contact, "");
    world.finish_disk_work();
    assert_eq!(world.lobby(ann).you.unwrap().contact, "room 12");
}

#[test]
fn a_replaced_key_loses_its_sockets_and_what_they_had_asked_for() {
    let mut world = World::new(|_| ());
    let ann = world.member("Ann", "5k");
    let member = world.socket(ann).member;
    let thief = world.arrive(member, Destination::Lobby);
    world.send(ann, json!({ "type": "new_key" }));
    world.send(thief, json!({ "type": "new_key" }));
    world.finish_disk_work();
    assert_eq!(world.socket(thief).at, At::TurnedAway(Refusal::KeyReplaced));
    assert_eq!(world.socket(thief).shown, []);
    assert_eq!(world.socket(ann).at, At::Lobby);
}

#[test]
fn what_another_program_changes_in_the_database_is_seen_after_a_sweep() {
    let mut world = World::new(|_| ());
    let (ann, bo) = (world.member("Ann", "5k"), world.member("Bo", "5k"));
    let challenge = world.challenge(ann, json!({})).unwrap();
    world.disk.challenges.clear();
    world.sweep(1);
    assert_eq!(world.lobby(bo).challenges, []);
    assert_eq!(world.accept(bo, challenge), Err(Refusal::ChallengeGone));
}

#[test]
fn a_member_has_ten_challenges_and_a_hundred_sockets() {
    let mut world = World::new(|_| ());
    let ann = world.member("Ann", "5k");
    let refused = (1..).find_map(|n| Some((n, world.challenge(ann, json!({})).err()?)));
    assert_eq!(refused, Some((11, Refusal::TooManyOwnChallenges)));
    let refused = (2..).find(|_| world.go(ann, Destination::Lobby) != At::Lobby);
    assert_eq!((refused, world.club.visitors()), (Some(101), 100));
}

#[test]
fn a_name_that_looks_like_a_members_is_refused_and_one_that_only_resembles_it_is_not() {
    let mut world = World::new(|_| ());
    for name in ["Alice", "Bill", "Tom", "Bob10", "José", "かな", "Иван"] {
        world.member(name, "5k");
    }
    let alike = [
        "\u{410}lice",
        "AIice",
        "A1ice",
        "\u{391}LIC\u{395}",
        "Ａｌｉｃｅ",
        "𝐀𝐥𝐢𝐜𝐞",
        "Alice\u{3164}",
        "BiII",
        "Torn",
        "T0m",
        "T\u{3BF}m",
        "BoblO",
        "Jose\u{301}",
        "Ивaн",
    ];
    let different = ["Alicia", "Bell", "Tim", "Bob11", "Jose", "がな", "Ivan"];
    let refused = alike.map(|name| (name, Err(Refusal::NameLooksTaken)));
    let others =
        [("P\u{43E}nnuki", Err(Refusal::ComputersName)), ("\u{3164}", Err(Refusal::NameLength))];
    for (name, expected) in
        refused.into_iter().chain(others).chain(different.map(|it| (it, Ok(()))))
    {
        let guest = world.guest();
        assert_eq!(world.ask(guest, json!({ "type": "join", "name": name })), expected, "{name:?}");
    }
}

#[test]
fn guessing_at_names_counts_as_joining() {
    let mut world = World::new(|_| ());
    world.member("Ann", "5k");
    world.address = [192, 0, 2, 1].into();
    let (guest, join) = (world.guest(), json!({ "type": "join", "name": "Ann" }));
    let answers: Vec<_> = (0..51).map(|_| world.ask(guest, join.clone()).unwrap_err()).collect();
    assert_eq!(answers[49..], [Refusal::NameTaken, Refusal::TooManyEnrolments]);
}

#[test]
fn a_challenger_is_told_who_has_declined_now_or_on_their_return() {
    let mut world = World::new(|_| ());
    let (ann, bo) = (world.member("Ann", "5k"), world.member("Bo", "5k"));
    let withdraw = |challenge| json!({ "type": "withdraw", "challenge": challenge });
    let [own, first, second] =
        [(); 3].map(|()| world.challenge(ann, json!({ "opponent": "Bo" })).unwrap());
    world.socket(ann).shown.clear();
    world.ask(ann, withdraw(own)).unwrap();
    world.ask(bo, withdraw(first)).unwrap();
    let declined = [LobbyUpdate::Declined(world.lobby(bo).you.unwrap().person)];
    assert_eq!(world.socket(ann).shown, declined);

    let member = world.socket(ann).member;
    world.leave(ann);
    world.ask(bo, withdraw(second)).unwrap();
    let [back, again] = [(); 2].map(|()| world.arrive(member, Destination::Lobby));
    assert_eq!(world.socket(back).shown, declined);
    assert_eq!(world.socket(again).shown, []);
}

#[test]
fn one_change_costs_a_lobby_the_same_few_bytes_in_a_club_of_any_size() {
    for members in [120, 2000] {
        let mut world = World::new(|_| ());
        let mut sockets = Vec::new();
        for number in 0..members {
            sockets.push(world.member(&format!("Member {number}"), "5k"));
            sockets.drain(sockets.len().min(120)..).for_each(|socket| world.leave(socket));
        }
        for pair in sockets.chunks(2) {
            world.pair(pair[0], pair[1], json!({ "clock": "1h" }));
            world.challenge(pair[0], json!({})).unwrap();
        }
        let member = world.socket(sockets[0]).member;
        let [whole, follower] =
            [Destination::Lobby, Destination::LobbyChanges].map(|to| world.arrive(member, to));
        world.lobby(follower);
        world.counts_bytes = true;
        let changes: [&dyn Fn(&mut World); 3] = [
            &|world| world.play(GameId(60)),
            &|world| _ = world.member("Newcomer", "5k"),
            &|world| _ = world.challenge(sockets[7], json!({})).unwrap(),
        ];
        for change in changes {
            change(&mut world);
            assert_eq!(world.lobby(follower), world.lobby(whole));
            let bytes = std::mem::take(&mut world.socket(follower).bytes);
            assert!((1..700).contains(&bytes), "{bytes}");
        }
    }
}

#[test]
fn a_change_reaches_many_lobbies_a_few_at_a_time_and_misses_none() {
    let mut world = World::new(|_| ());
    let ann = world.member("Ann", "5k");
    let guests: Vec<_> = (0..90).map(|_| world.guest()).collect();
    let knowing = |world: &World| {
        let lobbies = guests.iter().filter_map(|guest| world.sockets.get(guest)?.lobby.as_ref());
        lobbies.filter(|lobby| !lobby.challenges.is_empty()).count()
    };
    world.challenge(ann, json!({})).unwrap();
    let mut counts = vec![knowing(&world)];
    for _ in 0..200 {
        world.wait(Duration::from_millis(5));
        counts.push(knowing(&world));
    }
    assert!(counts.windows(2).all(|pair| pair[1] - pair[0] <= 25), "{counts:?}");
    assert_eq!(counts.last(), Some(&90));
}
