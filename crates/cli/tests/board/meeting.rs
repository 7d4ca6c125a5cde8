//! Two terminals, each with a home of its own, that meet or follow a link.

use std::net::TcpListener;

use crate::harness::{Board, Home};

fn free_port() -> u16 {
    TcpListener::bind("0.0.0.0:0").unwrap().local_addr().unwrap().port()
}

fn wait_as(home: &Home, login: &str, arguments: &str) -> Board {
    home.shell(&format!("USER={login} exec \"$0\" {arguments} --threads 1"))
}

fn homes() -> [Home; 2] {
    [Home::new(), Home::new()]
}

/// Ann at 127.0.0.2 and Bo at 127.0.0.3, each with these flags.
fn meet(homes: &[Home; 2], flags: [&str; 2], ann_first: bool) -> [Board; 2] {
    let port = free_port();
    let start = |side: usize| {
        let (names, other) = (["ann", "bo"], 1 - side);
        let flags = format!("-c -p {port} --address 127.0.0.{} {}", side + 2, flags[side]);
        wait_as(
            &homes[side],
            names[side],
            &format!("{}@127.0.0.{} {flags}", names[other], other + 2),
        )
    };
    let first = start(usize::from(!ann_first));
    first.sees("waiting for").sees(&format!("-p {port}"));
    let second = start(usize::from(ann_first));
    let boards = if ann_first { [first, second] } else { [second, first] };
    boards.iter().for_each(|board| _ = board.sees("xgo edition"));
    boards
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs several loopback addresses")]
fn x1_x6_x7_x10_x11_two_who_name_each_other_play_a_whole_game_in_either_order() {
    for ann_first in [true, false] {
        let homes = homes();
        homes[0].write(".go_strength", "20 -2\n");
        homes[1].write(".go_strength", "22 2\n");
        let [ann, bo] = meet(&homes, ["-s 7 -H 2", "-s 13 -H 3"], ann_first);
        ann.sees("7x7").sees("Black * ann 10k").has_stones(3, 0);
        bo.sees("White * bo 8k").types("c3 e5 c5").has_stones(0, 0).types("start");
        for row in 1..=7 {
            ann.sees("your move").types(&format!("b{row}")).has('●', &format!("B{row}"));
            bo.has('●', &format!("B{row}")).types(&format!("c{row}"));
            ann.has('○', &format!("C{row}"));
        }
        ann.types("f4").has('●', "F4");
        bo.has('●', "F4").types("count f4 accept");
        ann.has('x', "F4").sees("Does Black accept too?").types("f4").has('●', "F4");
        bo.has('●', "F4").sees_no("accepts").types("f4 accept");
        ann.has('x', "F4").sees("Does Black accept too?").types("accept");
        bo.sees("White wins by 22 points").sees("You are now 7k");
        ann.sees("White wins by 22 points").sees("You are now 11k");
        assert_eq!(homes.each_ref().map(|home| home.read(".go_strength")), ["19 0\n", "23 0\n"]);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs several loopback addresses")]
fn x4_x5_x8_x13_they_talk_beep_undo_switch_save_load_and_leave() {
    let homes = homes();
    homes[1].write(".go_strength", "9 0\n");
    let [mut ann, mut bo] = meet(&homes, ["-s 9", "-b"], true);
    ann.has_stones(2, 0).types("start say_hello");
    bo.sees("ann: hello").has_beeped(1).types("e5").has_beeped(2).types("undo");
    ann.sees("White asks to take back").types("accept").has_stones(2, 0).types("switch e4");
    bo.sees("Black * bo").has('○', "E4").types("save").sees("Saved go.save.ann");
    bo.types("resign rematch");
    ann.sees("bo asks for a rematch").types("rematch").has_none_on("E4").keys("\x03");
    assert!(ann.ends().success());
    bo.keys("Q");
    assert!(bo.ends().success());

    let [ann, _bo] = meet(&homes, ["", "-l go.save.ann"], false);
    ann.sees("9x9").has('○', "E4").has_stones(2, 1);
}

#[test]
fn x1_two_pairs_meet_at_once_on_one_machine_and_a_stranger_is_turned_away() {
    let homes = [(); 5].map(|()| Home::new());
    let ann = wait_as(&homes[0], "ann", "meet bo -s 9");
    ann.sees("-s N board size").sees("waiting for bo to run `ponnuki meet ann` here");
    let _eve = wait_as(&homes[1], "eve", "meet ann");
    ann.sees("turned away eve");
    let cy = wait_as(&homes[2], "cy", "-c -s 11 di@localhost");
    let di = wait_as(&homes[3], "di", "meet cy -c");
    let bo = wait_as(&homes[4], "bo", "meet ann -c");
    cy.sees("11x11").sees("White di");
    di.sees("Black cy");
    bo.sees("9x9").sees("Black ann");
}

#[test]
fn a_mistyped_command_gets_a_suggestion_and_no_wait() {
    let output = Home::new().run("reveiw", "");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("'review'"));
}

#[test]
fn a_friend_joins_by_link_in_a_terminal() {
    let homes = homes();
    let host = homes[0].shell("exec \"$0\" host -s 9 --listen 127.0.0.1:0 --threads 1 | tee links");
    host.sees("waiting for your friend");
    // tee may write its file after the screen has shown the link.
    let links = homes[0].path("links").display().to_string();
    let friend = homes[1].shell(&format!(
        "until [ -s '{links}' ]; do sleep 0.1; done; exec \"$0\" join \"$(head -n 1 '{links}')\""
    ));
    friend.sees("White * Guest");
    host.sees("Black to play: your move").keys("e5\r");
    friend.has('●', "E5").types("resign");
    host.sees("Result: B+R");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs several loopback addresses")]
fn watching_the_count_outlasts_whatever_leaves_the_count_as_it_is() {
    let homes = homes();
    let [ann, bo] = meet(&homes, ["-s 7", "-s 7"], true);
    ann.types("start c3").has_stones(1, 0);
    bo.sees("your move").types("e5").has_stones(1, 1);
    ann.sees("your move").types("count").sees("Mark the dead");
    ann.keys("W").sees("neutral and seki points are filled");
    bo.sees("Mark the dead").types("accept");
    ann.sees("accepts").sees("neutral and seki points are filled");
}
