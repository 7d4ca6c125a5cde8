//! What the board and line mode both need to know about a view.

use ponnuki_table::{Action, ActionKind, View};
use ponnuki_wire::{LearnView, Offer, Shown};
use ponnuki_words::{Message, table};

/// Whether an action belongs on this kind of screen, and so in its help.
pub(crate) fn has_use_for(shown: &Shown, action: Action) -> bool {
    use Action::*;
    match (shown, action.kind()) {
        _ if matches!(action, Type | Help | Quit) => true,
        // The panel itself names this key, whenever there is more to see.
        _ if action == More => false,
        (Shown::Game(view), _) if matches!(action, Count | WatchCount | RunningCount | Review) => {
            view.game == "go"
        }
        (Shown::Game(view), _) if action == Rematch => !view.own_board,
        (Shown::Game(view), _) if matches!(action, Learn | Coach | Library) => view.own_board,
        (Shown::Game(_), kind) => !matches!(kind, ActionKind::Study(_) | ActionKind::Lesson(_)),
        (Shown::Study(_), ActionKind::Study(_)) | (Shown::Learn(_), ActionKind::Lesson(_)) => true,
        (Shown::Study(_), _) => {
            matches!(action, Demonstrate | Thinking | Save | Load | Review | Library)
        }
        (Shown::Learn(_), _) => {
            matches!(action, Select | Hint | Pass | Forward | Back | FastForward)
        }
    }
}

/// The rules in brief, if the game on show is not Go.
pub(crate) fn other_rules(shown: &Shown) -> Option<Message> {
    shown.game().filter(|view| view.game != "go").map(|view| table::how_to_play(&view.game))
}

/// A lesson page's buttons. The answers to its offer of a net come first.
pub(crate) fn page_buttons(view: &LearnView) -> impl Iterator<Item = &Offer> {
    view.net_offer.iter().flat_map(|offer| &offer.buttons).chain(&view.buttons)
}

/// Whether there has been a move or a chat message between two views.
pub(crate) fn is_eventful(before: &View, after: &View) -> bool {
    after.move_number > before.move_number || after.messages != before.messages
}

/// Whether the other player has just done something that this one must not miss: asked a question,
/// or resumed a game that looked finished.
pub(crate) fn needs_attention(before: &View, after: &View) -> bool {
    let is_asked = after.question.is_some_and(|question| question.yours_to_answer);
    let is_new_question = is_asked && !after.own_board && after.question != before.question;
    is_new_question || after.called_back && !before.called_back
}
