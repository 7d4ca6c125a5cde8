//! The library as pages of choices, for a board that has no list of its own.

use ponnuki_records::Record;
use ponnuki_rules::Board;
use ponnuki_table::{Action, BoardView, Edition};
use ponnuki_wire::{
    Entry, GameEntry, GameList, Input, LearnCommand, LearnView, LibraryCommand, Offer, Page, Source,
};
use ponnuki_words::{self as words, Language, Message, library as text, list, verbatim};

/// A small board leaves the most room for the list beside it.
const EMBLEM: &str = "..... / ..X.. / .X.X. / ..X.. / .....";

/// A page on which every entry and button stands for an input.
pub(crate) struct Menu {
    /// The command that makes this page anew.
    pub origin: LibraryCommand,
    title: Message,
    place: Message,
    text: Vec<Message>,
    board: Board,
    /// Each with its label and its note.
    entries: Vec<([Message; 2], Input)>,
    /// A button with no input closes the page.
    buttons: Vec<(Action, Message, Option<Input>)>,
}

impl Menu {
    pub(crate) fn of_list(games: &GameList, filter: &str, work: Option<Message>) -> Self {
        let browse = |page| LibraryCommand::Browse { filter: filter.to_owned(), page };
        let entry = |game: &GameEntry| {
            let show =
                LibraryCommand::Show { id: game.id, filter: filter.to_owned(), page: games.page };
            let label = text::dated(game.played.get(..10).unwrap_or(&game.played), players(game));
            ([label, verbatim(game.result.as_deref().unwrap_or_default())], show.into())
        };
        let review = LibraryCommand::Review { filter: Some(filter.to_owned()) };
        let buttons = [
            (
                games.page < games.pages,
                Action::FastForward,
                text::next_page(),
                Some(browse(games.page + 1)),
            ),
            (games.page > 1, Action::FastBack, text::previous_page(), Some(browse(games.page - 1))),
            (true, Action::Leave, words::learn::close(), None),
            (games.total > 0, Action::Review, text::review_these(), Some(review)),
        ];
        let advice = match (games.total, filter.trim()) {
            (0, "") => text::how_to_import(),
            (_, "") => text::how_to_filter(),
            (_, filter) => text::filtered_by(filter),
        };
        Self {
            origin: browse(games.page),
            title: text::title(),
            place: text::page_of_games(games.page, games.pages, games.total),
            text: [advice].into_iter().chain(work).collect(),
            board: EMBLEM.parse().expect("a diagram"),
            entries: games.games.iter().map(entry).collect(),
            buttons: buttons
                .into_iter()
                .filter(|it| it.0)
                .map(|(_, action, label, input)| (action, label, input.map(Input::from)))
                .collect(),
        }
    }

    /// A deleted game has no `record`.
    pub(crate) fn of_game(
        game: &GameEntry,
        record: Option<&Record>,
        filter: String,
        page: usize,
    ) -> Self {
        let (id, is_there) = (game.id, record.is_some());
        let is_go = is_there && game.game == "go";
        let choices = [
            (is_there, text::study_it(), Input::Open(Source::Moves { id })),
            (is_there && !game.imported, text::play_on(), Input::Open(Source::Game { id })),
            (is_go, text::guess_its_moves(), Input::Open(Source::Guess { id })),
            (is_go, text::review_it(), Input::Open(Source::Review { id })),
            (is_there, text::delete_it(), LibraryCommand::Delete { id }.into()),
            (!is_there, text::restore_it(), LibraryCommand::Restore { id }.into()),
        ];
        let facts = [&game.played, &game.event, &game.size].into_iter().chain(&game.result);
        let facts =
            facts.filter(|fact| !fact.is_empty()).map(verbatim).chain([text::moves(game.moves)]);
        let tags = if game.tags.is_empty() {
            text::how_to_tag()
        } else {
            text::tagged(game.tags.join(" "))
        };
        let back = LibraryCommand::Browse { filter: filter.clone(), page };
        Self {
            origin: LibraryCommand::Show { id, filter, page },
            title: players(game),
            place: text::game_number(id),
            text: vec![list(facts), if is_there { tags } else { text::is_deleted() }],
            board: record
                .map_or_else(|| EMBLEM.parse().expect("a diagram"), |it| it.board(it.end())),
            entries: choices
                .into_iter()
                .filter(|it| it.0)
                .map(|(_, label, input)| ([label, verbatim("")], input))
                .collect(),
            buttons: vec![(Action::Leave, text::title(), Some(back.into()))],
        }
    }

    /// The input that a command stands for, or `None` if it closes the page.
    pub(crate) fn input_for(&self, command: &LearnCommand) -> Result<Option<Input>, Message> {
        let input = match *command {
            LearnCommand::Choose { number } => {
                self.entries.get(number.wrapping_sub(1)).map(|it| Some(it.1.clone()))
            }
            LearnCommand::Act { action } => {
                self.buttons.iter().find(|it| it.0 == action).map(|it| it.2.clone())
            }
            _ => None,
        };
        input.ok_or_else(words::learn::does_not_fit)
    }

    pub(crate) fn view(&self, edition: Edition, language: Language) -> LearnView {
        let mut view = LearnView::new(edition, Page::Games, BoardView::new(&self.board, false));
        [view.title, view.place] = [&self.title, &self.place].map(|it| it.text(language));
        view.text = self.text.iter().map(|it| it.text(language)).collect();
        for (texts, _) in &self.entries {
            let mut entry = Entry::default();
            [entry.label, entry.note] = texts.each_ref().map(|it| it.text(language));
            view.entries.push(entry);
        }
        view.buttons = self
            .buttons
            .iter()
            .map(|(action, label, _)| Offer::new(*action, label.text(language)))
            .collect();
        view.allowed = self.buttons.iter().map(|it| it.0).collect();
        view
    }
}

fn players(game: &GameEntry) -> Message {
    let name = |name: &str, colour| if name.is_empty() { colour } else { verbatim(name) };
    text::players(
        name(&game.players[0], words::common::black()),
        name(&game.players[1], words::common::white()),
    )
}
