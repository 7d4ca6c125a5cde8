//! A study's search in words, for the panel and for line mode.

use ponnuki_table::Spot;
use ponnuki_wire::{ExplorerSource, ExplorerView, StudyView};
use ponnuki_words::{Message, browse, library as words, list, verbatim};

/// The letters of the next moves, on the board and in the list.
pub(crate) const LETTERS: std::ops::RangeInclusive<char> = 'a'..='l';

/// The study's region, if it has one.
pub(crate) fn region(view: &StudyView) -> Option<Message> {
    let [top_left, bottom_right] = view.region?;
    let corners = [Spot { y: bottom_right.y, ..top_left }, Spot { y: top_left.y, ..bottom_right }];
    Some(words::region_is(corners.map(|at| view.board.name(at)).join(":")))
}

/// A line for each next move.
pub(crate) fn next_moves(view: &StudyView, explorer: &ExplorerView) -> Vec<Message> {
    let line = |(next, letter): (&ponnuki_wire::NextMove, char)| {
        let point =
            next.at.map_or_else(ponnuki_words::coach::pass, |at| verbatim(view.board.name(at)));
        words::next_move(letter.to_string(), next.side.message(), point, &next.text)
    };
    explorer.moves.iter().zip(LETTERS).map(line).collect()
}

/// A line for each game, and then how to open one.
pub(crate) fn games(view: &StudyView, explorer: &ExplorerView) -> Vec<Message> {
    let mut lines = Vec::new();
    for found in &explorer.games {
        let [black, white] =
            found.game.players.each_ref().map(|name| if name.is_empty() { "?" } else { name });
        let about = list(
            [words::players(black, white)]
                .into_iter()
                .chain(found.game.result.iter().map(verbatim)),
        );
        lines.push(words::found_game(found.game.id.to_string(), about, found.move_number));
    }
    lines.extend((explorer.pages > 1).then(|| browse::page_of(explorer.page, explorer.pages)));
    lines.extend((!explorer.games.is_empty()).then(words::how_to_open));
    let may_narrow = explorer.source != ExplorerSource::Openings && view.region.is_none();
    lines.extend(may_narrow.then(words::how_to_choose_a_region));
    lines
}
