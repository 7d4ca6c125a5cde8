//! Finds the message that a detail of an error was written from, so that it can be translated.
//!
//! Release 0.1 made these details public as English text, so the errors can't hold the messages.

use ponnuki_words::{Message, damage, record, verbatim};

/// Each makes a message from as many of two arguments as it takes.
const DETAILS: &[fn(&str, &str) -> Message] = &[
    |_, _| damage::archive(),
    |_, _| damage::workbook(),
    |_, _| damage::gzip(),
    |_, _| damage::picture(),
    |_, _| damage::ugz(),
    |_, _| damage::games(),
    |_, _| damage::nodes(),
    |_, _| damage::nodes_in_line(),
    |_, _| damage::nested_variations(),
    |_, _| damage::no_size(),
    |_, _| damage::encrypted(),
    |columns, _| damage::no_heading(columns),
    |found, _| damage::dividers(found),
    |found, _| damage::numbers_before(found),
    |found, _| damage::numbers_after(found),
    |number, _| damage::player_to_move(number),
    |found, size| damage::rows(found, size),
    |text, _| damage::bad_number(text),
    |text, _| damage::bad_mark(text),
    |found, size| damage::row_length(found, size),
    |text, _| damage::bad_row_number(text),
    |number, _| damage::row_twice(number),
    |missing, next| damage::row_missing(missing, next),
    |text, _| damage::bad_colour(text),
    |item, _| damage::no_colour(item),
    |text, _| damage::bad_point(text),
    |text, size| damage::off_board(text, size),
    |item, _| damage::item_twice(item),
    |text, item| damage::bad_value(text, item),
    |item, _| damage::unknown_item(item),
    |size, _| record::size(size),
    |game, _| record::other_game(game),
];

/// Stands for an argument. No message has it.
const GAP: &str = "\0";

/// The message that reads so in English. Any other text, such as `MB`, stays as it is.
pub(super) fn detail(english: &str) -> Message {
    let recognise = |make: &fn(&str, &str) -> Message| {
        let wording = make(GAP, GAP).to_string();
        let between = |start, end| english.strip_prefix(start)?.strip_suffix(end);
        let (first, second) = match wording.split(GAP).collect::<Vec<_>>()[..] {
            [start, end] => (between(start, end)?, ""),
            [start, middle, end] => between(start, end)?.rsplit_once(middle)?,
            _ => (english == wording).then_some(("", ""))?,
        };
        Some(make(first, second))
    };
    DETAILS.iter().find_map(recognise).unwrap_or_else(|| verbatim(english))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_detail_is_found_again_from_its_english() {
        for make in DETAILS {
            let message = make("a \"b\"", "9");
            assert_eq!(detail(&message.to_string()), message);
        }
        assert_eq!(detail("MB"), verbatim("MB"));
    }
}
