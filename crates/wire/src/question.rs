//! What a board may ask without changing anything, and the answers.

use ponnuki_rules::Rules;
use ponnuki_table::{Action, Binding, BoardView, Edition, Options, Switches, View, bindings_in};
use ponnuki_words::{Language, Message, choices as words, table};
use serde::{Deserialize, Serialize};

use crate::{FileKind, StudyCommand};

/// A question. Only the board that asks is answered.
///
/// In JSON: `{"type": "library"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Question {
    /// The [`Controls`] of an `edition`.
    Controls { edition: Edition },
    /// The [`Choices`] for a new game.
    Choices,
    /// A [`Preview`] of the game that these `options` make, or a refusal that says why they don't.
    Preview { options: Box<Options> },
    /// The [`Library`](crate::Library).
    Library,
    /// The game or study as a [`File`](crate::File) of this `kind`. A picture numbers the moves
    /// from `first_numbered` on.
    Export { kind: FileKind, first_numbered: Option<usize> },
    /// What a typed `line` means on the view that this board was last sent, as a
    /// [`Typed`](crate::Typed), or a refusal that says why it means nothing.
    Typed { line: String },
    /// A `page` of the [games](crate::GameList) that a `filter` lets through, counted from 1.
    Games { filter: String, page: usize },
    /// A view of the game as it stood at an earlier `move_number`.
    Earlier { move_number: usize },
}

/// An edition's keys and buttons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Controls {
    /// The edition.
    pub edition: Edition,
    /// The heading of the board.
    pub title: String,
    /// Every action, in order of precedence.
    pub bindings: Vec<Binding>,
    /// The actions that belong to a study, each with what it sends.
    pub study_commands: Vec<(Action, StudyCommand)>,
    /// The actions that a board does by itself, at any time.
    pub boards_own: Vec<Action>,
    /// The switches that a board starts with.
    pub switches: Switches,
}

impl Controls {
    /// The controls of an edition, in English.
    pub fn of(edition: Edition) -> Self {
        Self::of_in(edition, Language::ENGLISH)
    }

    /// The controls of an edition, in `language`.
    pub fn of_in(edition: Edition, language: Language) -> Self {
        let bindings = bindings_in(edition, language);
        let actions = || bindings.iter().map(|binding| binding.action);
        let in_study = |action| Some((action, StudyCommand::for_action(action)?));
        Self {
            edition,
            title: edition.heading().text(language),
            study_commands: actions().filter_map(in_study).collect(),
            boards_own: actions().filter(|action| action.is_boards_own()).collect(),
            switches: edition.switches(),
            bindings,
        }
    }
}

/// What a first screen offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Choices {
    /// Whether the room is as it opened, with nothing played, chosen or studied.
    pub untouched: bool,
    /// Whether it is untouched and no flag has described a game, so that the first screen is shown.
    pub undecided: bool,
    /// The options that the room was last given.
    pub options: Options,
    /// The editions.
    pub editions: Vec<OptionValue>,
    /// The games.
    pub games: Vec<OptionValue>,
    /// The rule sets.
    pub rules: Vec<OptionValue>,
    /// The computer's levels.
    pub levels: Vec<OptionValue>,
    /// Some usual clocks.
    pub clocks: Vec<OptionValue>,
    /// What can bring a game to its count.
    pub endings: Vec<OptionValue>,
    /// The largest file that can be opened, in bytes.
    pub most_upload_bytes: usize,
}

/// One value of an option.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Choice"))]
#[non_exhaustive]
pub struct OptionValue {
    /// As [`Options`] spells it.
    pub value: String,
    /// As a person is shown it.
    pub label: String,
}

/// A game that hasn't been started.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Preview {
    /// The terms in a line.
    pub terms: String,
    /// The board, with any handicap.
    pub board: BoardView,
    /// `computer`, `manual` or `auto`.
    pub mode: String,
    /// The computer's level, as it was chosen.
    pub level: String,
    /// The level at which it will play, which for `adaptive` is a rank.
    #[serde(default)]
    pub playing_level: String,
}

impl Preview {
    /// The preview of the game that begins with this view.
    pub fn new(view: View, mode: String) -> Self {
        let View { terms, board, level, .. } = view;
        Self { terms, board, mode, playing_level: level.clone(), level }
    }
}

impl Choices {
    /// The choices in a room that was given these options.
    pub fn new(options: &Options, untouched: bool, language: Language) -> Self {
        // A level may come from the engine's flags, and a name from the login, so neither counts as
        // having chosen a game.
        let mut plain = Options::default();
        (plain.level, plain.name) = (options.level.clone(), options.name.clone());
        plain.mode = options.mode.clone().filter(|mode| mode == "computer");
        Self {
            untouched,
            undecided: untouched && *options == plain,
            options: options.clone(),
            editions: listed(
                language,
                [
                    ("none", words::ponnuki()),
                    ("acornsoft", words::acornsoft()),
                    ("xgo", words::xgo()),
                    ("justgames", words::justgames()),
                    ("replica", words::replica()),
                ],
            ),
            games: listed(
                language,
                [("go", words::go()), ("capture", words::capture()), ("gobang", words::gobang())],
            ),
            rules: listed(language, Rules::named().map(|(name, _)| (name, table::rules(name)))),
            levels: OptionValue::levels_in(language),
            clocks: listed(
                language,
                [
                    ("3m+3s", words::fischer_short()),
                    ("10m+10s", words::fischer_long()),
                    ("10m+5x30s", words::byo_yomi_short()),
                    ("30m+5x60s", words::byo_yomi_long()),
                    ("10m+25/5m", words::canadian()),
                    ("30m", words::absolute()),
                ],
            ),
            endings: listed(
                language,
                [
                    ("two-passes", words::two_passes()),
                    ("three-passes", words::three_passes()),
                    ("on-request", words::on_request()),
                    ("both-passed", words::both_passed()),
                ],
            ),
            most_upload_bytes: crate::MOST_UPLOAD_BYTES,
        }
    }
}

fn listed(
    language: Language,
    rows: impl IntoIterator<Item = (impl Into<String>, Message)>,
) -> Vec<OptionValue> {
    let rows = rows.into_iter();
    rows.map(|(value, label)| OptionValue { value: value.into(), label: label.text(language) })
        .collect()
}

impl OptionValue {
    /// The computer's levels, in English.
    pub fn levels() -> Vec<Self> {
        Self::levels_in(Language::ENGLISH)
    }

    /// The computer's levels, in `language`.
    pub fn levels_in(language: Language) -> Vec<Self> {
        let named =
            [("adaptive", words::adaptive()), ("1", words::level_one()), ("2", words::level_two())];
        let named = named.into_iter().map(|(value, label)| (value.to_owned(), label));
        let kyu = (1..=30).rev().map(|rank| (format!("{rank}k"), words::kyu(rank)));
        let dan = (1..=9).map(|rank| (format!("{rank}d"), words::dan(rank)));
        let max = ("max".to_owned(), words::full_strength());
        listed(language, named.chain(kyu).chain(dan).chain([max]))
    }
}
