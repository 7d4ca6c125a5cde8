//! Random visitors use a club whose writes fail, whose rooms break and which is restarted, with the
//! disk's answers coming late. `World` checks each effect, and then the club must agree with the disk.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;
use ponnuki_club::{Destination, VisitorId};
use ponnuki_rules::Colour;
use ponnuki_store::{GameId, MemberId};
use serde_json::{Value, json};

use crate::world::{At, Room, Socket, World, table_of};

const SEEDS: u64 = 60;
const STEPS: usize = 1500;
const NAMES: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "ANN", "\u{7}"];

fn pick<T: Copy>(dice: &mut Rng, items: impl IntoIterator<Item = T>) -> Option<T> {
    dice.choice(items.into_iter().collect::<Vec<_>>())
}

fn request(dice: &mut Rng, world: &World) -> Value {
    let (name, rank) = (dice.choice(NAMES), dice.choice(["12k", "10k", "1d", "strong"]));
    let challenge = pick(dice, world.disk.challenges.keys().copied()).unwrap_or(0);
    match dice.u8(..16) {
        0..=1 => json!({ "type": "join", "name": name, "rank": rank }),
        2..=6 => json!({
            "type": "challenge", "size": "9", "rated": dice.u8(..4) > 0,
            "clock": dice.choice([Some("10m"), Some("3d"), None]).flatten(),
            "opponent": name.filter(|_| dice.u8(..4) == 0),
        }),
        7..=11 => json!({ "type": "accept", "challenge": challenge }),
        12 => json!({ "type": "withdraw", "challenge": challenge }),
        13 => json!({ "type": "contact", "text": rank }),
        14 => json!({ "type": "play_computer", "size": "9", "level": rank }),
        _ => json!({ "type": dice.choice(["new_key", "invite", "ladder", "games"]) }),
    }
}

/// Something that an organiser asks for.
fn act(dice: &mut Rng, world: &World) -> Value {
    let (member, game) = (dice.choice(NAMES), dice.u32(1..world.disk.games.len() as u32 + 2));
    match dice.u8(..16) {
        0 => json!({ "type": "remove", "member": member }),
        1..=2 => json!({ "type": "mute", "member": member, "muted": dice.bool() }),
        3..=4 => json!({ "type": "rename", "member": member, "name": dice.choice(NAMES) }),
        5 => json!({ "type": "new_key", "member": member }),
        6..=8 => {
            json!({ "type": "end_game", "game": game, "winner": dice.choice(["black", "white"]) })
        }
        9..=13 => json!({ "type": "annul", "game": game }),
        14 => json!({ "type": "settings", "name": member }),
        _ => Value::Null,
    }
}

fn visitor(dice: &mut Rng, world: &World, fits: impl Fn(&Socket) -> bool) -> Option<VisitorId> {
    pick(dice, world.sockets.iter().filter(|(_, socket)| fits(socket)).map(|(id, _)| *id))
}

fn step(dice: &mut Rng, world: &mut World) -> Option<()> {
    match dice.u8(..100) {
        0..=7 => {
            let member = pick(dice, world.disk.members.keys().map(|id| Some(*id)).chain([None]))?;
            let game = Destination::Game(GameId(dice.u32(1..world.disk.games.len() as u32 + 2)));
            let to = pick(
                dice,
                [Destination::Lobby, Destination::LobbyChanges, Destination::OwnGame, game],
            )?;
            world.arrive(member, to);
        }
        8..=11 => world.leave(visitor(dice, world, |_| true)?),
        12..=31 => {
            let asker = visitor(dice, world, |it| it.at == At::Lobby && it.answer.is_some())?;
            world.send(asker, request(dice, world));
        }
        32..=43 => world.write(dice.u8(..8) > 0),
        44..=55 => world.report(),
        56..=59 => world.load(dice.u8(..8) > 0),
        60..=62 => world.wait(Duration::from_millis(dice.u64(..8000))),
        63 if dice.u8(..4) == 0 => world.restart(),
        64..=65 if world.order_answer.is_some() => world.send_order(act(dice, world)),
        _ => use_a_room(dice, world)?,
    }
    Some(())
}

fn use_a_room(dice: &mut Rng, world: &mut World) -> Option<()> {
    let id = pick(dice, world.rooms.keys().copied())?;
    let is_over = table_of(&world.disk.games[&id]).outcome().is_some();
    let has_players = world.sockets.values().any(|it| matches!(it.at, At::Game(at, _) if at == id));
    match (&world.rooms[&id], dice.u8(..20)) {
        (Room::Free | Room::MayEnd(..), 0) => world.break_room(id),
        (Room::MayEnd(..), roll) => _ = world.store_ending(id, roll > 4),
        (Room::Free, 10..) if world.rulings.contains_key(&id) => world.follow_ruling(id),
        (Room::Free, _) if is_over && has_players => world.ask_for_rematch(id),
        (Room::Free, 1..=5) if !is_over => world.ask_to_end(id, dice.choice(Colour::BOTH)?),
        (Room::Free, _) if !is_over => (0..dice.u8(1..16)).for_each(|_| world.play(id)),
        _ => {}
    }
    Some(())
}

/// Lets all that is under way finish, with a disk that works.
fn settle(world: &mut World) {
    world.finish_all_work();
    // A sweep's roster is left unread here, since it would mend a club that is out of step.
    world.wait_for_lobbies();
}

fn check_against_disk(world: &World) {
    let disk = &world.disk;
    let tables: BTreeMap<_, _> =
        disk.games.iter().map(|(id, game)| (*id, table_of(game))).collect();
    let unfinished = || tables.iter().filter(|(_, table)| table.outcome().is_none());
    assert_eq!(world.club.games_in_play(), unfinished().count());
    assert!(world.rooms.values().all(|room| *room == Room::Free), "a room waits for ever");

    let mut records = BTreeMap::<MemberId, (u32, u32)>::new();
    for (id, table) in tables.iter().filter(|(_, it)| it.is_rated() && it.move_number() >= 10) {
        let (Some(outcome), seats) = (table.outcome(), disk.games[id].seats) else { continue };
        // A game is not rated if a player had left before it ended.
        let has_leaver =
            [seats.home, seats.away.unwrap()].iter().any(|it| disk.members[it].has_left);
        if disk.games[id].is_annulled || has_leaver && !disk.gains.contains_key(id) {
            continue;
        }
        let home_won = outcome.winner() == Some(table.settings().home);
        for (member, won) in [(seats.home, home_won), (seats.away.unwrap(), !home_won)] {
            let (games, wins) = records.entry(member).or_default();
            (*games, *wins) = (*games + 1, *wins + u32::from(won));
        }
    }
    for member in disk.members.values() {
        let expected = records.get(&member.id).copied().unwrap_or_default();
        assert_eq!((member.rating.games, member.wins), expected, "{}", member.name);
    }

    let present = || world.sockets.values().filter(|it| !matches!(it.at, At::TurnedAway(_)));
    assert_eq!(world.club.visitors(), present().count());
    assert!(present().all(|it| it.at != At::Arriving && it.answer.is_some()), "somebody waits");
    for (socket, member) in present().filter_map(|it| Some((it, &disk.members[&it.member?]))) {
        assert!(!member.has_left, "{} is still here", member.name);
        assert!(socket.at == At::Lobby || socket.muted.is_some() == member.is_muted);
    }
    let in_lobby = || present().filter(|socket| socket.at == At::Lobby);
    for socket in in_lobby() {
        let lobby = socket.lobby.as_ref().unwrap();
        let you = socket.member.map(|id| ponnuki_club::member_view(&disk.members[&id], None));
        assert_eq!(lobby.you, you);
        assert_eq!(lobby.games.len(), unfinished().count().min(50));
        for game in &lobby.games {
            let is_watcher =
                |it: &&Socket| it.at == At::Game(GameId(game.id), ponnuki_wire::Place::Watcher);
            let expected =
                (tables[&GameId(game.id)].move_number(), present().filter(is_watcher).count());
            assert_eq!((game.moves, game.watchers), expected);
        }
        let mut shown: Vec<u32> = lobby.challenges.iter().map(|it| it.id).collect();
        shown.sort();
        let expected = disk.challenges.values().filter(|it| {
            let is_for_them = it.opponent.is_none() || it.opponent == socket.member;
            let is_there = in_lobby().any(|other| other.member == Some(it.challenger));
            (is_for_them || Some(it.challenger) == socket.member) && (it.is_slow || is_there)
        });
        assert_eq!(shown, expected.map(|it| it.id).collect::<Vec<_>>());
    }
}

#[test]
fn whatever_fails_the_club_agrees_with_its_disk() {
    let (mut games, mut rated) = (0, 0);
    for seed in 0..SEEDS {
        // The test's output is shown only if it fails.
        println!("seed {seed}");
        let (mut dice, mut world) = (Rng::with_seed(seed), World::new(|it| it.most_games = 8));
        for number in 1..=STEPS {
            step(&mut dice, &mut world);
            if number % 250 == 0 {
                settle(&mut world);
                check_against_disk(&world);
            }
        }
        for _ in 0..2 {
            world.sweep(1);
            world.finish_all_work();
        }
        assert!(world.order_answer.is_some(), "the command line waits for ever");
        for game in world.disk.games.values().filter(|game| table_of(game).outcome().is_none()) {
            let mut players = [game.seats.home].into_iter().chain(game.seats.away);
            assert!(!game.is_annulled && players.all(|it| !world.disk.members[&it].has_left));
        }
        for game in world.disk.games.values().filter(|game| table_of(game).deadline().is_some()) {
            assert!(world.rooms.contains_key(&game.id), "a clock has stopped");
        }
        games += world.disk.games.len();
        rated += world.disk.members.values().map(|member| member.wins).sum::<u32>();
    }
    assert!(games > 1000 && rated > 200, "it played only {games} games, and rated {rated}");
}
