//! What a view says in fields and in messages, and how commands and actions are sorted.

use ponnuki_rules::{Colour, IllegalMove, Rules};
use ponnuki_table::{
    ActionKind, Command, CommandKind, Edition, OpenQuestion, Options, QuestionKind, Refusal,
    Request, Viewer, bindings,
};
use ponnuki_words as words;

use crate::TestGame;

#[test]
fn a_view_says_whose_board_and_turn_it_is_and_what_is_asked() {
    let [black, white] = Colour::BOTH.map(Viewer::Player);
    let mut game = TestGame::new(r#""size": "9""#);
    game.does("D4").send(black, Command::Undo).unwrap();
    let fields = [Viewer::Board, black, white, Viewer::Watcher].map(|viewer| {
        let view = game.table.view(viewer, game.now);
        (view.own_board, view.your_turn, view.question)
    });
    let [asked, theirs] = [true, false].map(|it| Some(OpenQuestion::new(QuestionKind::Undo, it)));
    let neither = (false, false, theirs);
    assert_eq!(fields, [(true, true, asked), neither, (false, true, asked), neither]);
    let view = game.table.view(white, game.now);
    assert_eq!(view.status_parts, ["Black asks to take back a move.", "Accept, or play on."]);
    assert_eq!(view.status, "Black asks to take back a move. Accept, or play on.");
    assert_eq!(serde_json::from_str::<QuestionKind>(r#""newer""#).unwrap(), QuestionKind::Other);
}

#[test]
fn a_request_that_is_sent_twice_from_one_view_acts_for_one_side() {
    for (before, command) in [("D4", Command::Pass), ("D4 E5 count", Command::Accept)] {
        let mut game = TestGame::new(r#""size": "9", "edition": "replica""#);
        let request = Request::seeing(command, &game.does(before).view());
        let events = game.table.decide(Viewer::Board, request.clone(), game.now).unwrap();
        game.table.apply(&events, game.now);
        assert_eq!(game.table.decide(Viewer::Board, request, game.now), Err(Refusal::Stale));
    }
}

#[test]
fn an_action_and_its_command_are_of_one_kind() {
    for binding in bindings(Edition::None) {
        match (binding.action.kind(), binding.command.map(Command::split)) {
            (ActionKind::Table(_), Some(CommandKind::Table(_)) | None) => {}
            (ActionKind::Room(_), Some(CommandKind::Room(_))) => {}
            (ActionKind::Lesson(_) | ActionKind::Study(_) | ActionKind::Board(_), None) => {}
            mismatch => panic!("{mismatch:?}"),
        }
    }
}

/// The rules crate has no messages, so its English is written twice.
#[test]
fn the_messages_agree_with_the_english_that_is_kept_in_code() {
    use IllegalMove::*;
    for illegal in [OffBoard, Occupied, Suicide, Ko, Superko(12)] {
        assert_eq!(Refusal::Illegal(illegal).message().to_string(), illegal.to_string());
    }
    for option in ["game", "size", "rules", "komi", "clock"] {
        let options: Options = serde_json::from_str(&format!(r#"{{"{option}": "?"}}"#)).unwrap();
        let error = options.settle().unwrap_err();
        assert_eq!(error.message().to_string(), error.to_string());
    }
    for (name, _) in Rules::named() {
        assert_eq!(Some(words::table::rules(name).to_string().as_str()), Rules::title_of(name));
    }
    for edition in Edition::ALL {
        assert_eq!(edition.heading().to_string(), edition.title());
    }
}

#[test]
fn a_series_without_names_is_kept_under_the_same_ones_in_every_language() {
    let game = TestGame::new(r#""series": true, "opponent": "Bo""#);
    let names = |tag: &str| {
        game.table.view_in(Viewer::Board, game.now, tag.parse().unwrap()).players.map(|it| it.name)
    };
    assert_eq!([names("en"), names("ja")], [["Player 1", "Bo"], ["対局者1", "Bo"]]);
    assert_eq!(game.table.player(Colour::Black).name, "Player 1");
}
