use std::io;

use ponnuki_records::{Format, MAX_BYTES, MAX_DEPTH, Warning, read, read_from};

use crate::{record, refusal, warnings};

#[test]
fn a_tree_100_000_deep_needs_no_stack() {
    let nested = format!("(;RU[AGA]{}{})", "(;B[aa])(;W[]".repeat(100_000), ")".repeat(100_000));
    let small_stack = std::thread::Builder::new().stack_size(256 * 1024);
    let check = move || {
        let mut game = record(nested);
        let deepest = game.subtree(game.root()).last().unwrap();
        assert_eq!(game.position(deepest).turns().len(), 100_000);
        assert_eq!(game.to_sgf().matches('(').count(), 200_001);
        game.remove(game.path_to(deepest)[1]);
        assert_eq!(game.write(Format::Txt).unwrap().matches("Black A19").count(), 1);
    };
    small_stack.spawn(check).unwrap().join().unwrap();
}

#[test]
fn past_a_limit_the_file_is_refused() {
    assert!(refusal(format!("(;{}", ";".repeat(MAX_DEPTH))).contains("nodes in one line"));
    assert!(refusal(format!("(;{}", "(".repeat(MAX_DEPTH))).contains("nested variations"));
    assert!(read(&vec![0; MAX_BYTES + 1]).unwrap_err().to_string().contains("200 MB"));
    assert!(read_from(io::repeat(0)).unwrap_err().to_string().contains("200 MB"));
}

#[test]
fn warnings_stop_at_a_hundred() {
    let found = warnings(format!("({})", ";B[aa]".repeat(1001)));
    assert_eq!((found.len(), found.last()), (101, Some(&Warning::More(900))));
}
