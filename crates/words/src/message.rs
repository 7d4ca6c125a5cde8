use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use crate::{Language, Number, catalog};

/// A sentence or a label with its arguments, in no language yet. It displays as English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    id: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Argument {
    /// Text that is not translated. It is never read as Fluent.
    Text(String),
    /// A number, which may choose a plural form.
    Number(Number),
    /// Another message, shown in the same language.
    Message(Message),
    /// A separator, and the items that it goes between.
    List(Message, Vec<Argument>),
    /// Text that was written out in English, and in some other languages.
    Translated(String, Vec<(Language, String)>),
}

impl Message {
    pub(crate) fn new(id: &'static str, arguments: Vec<(Cow<'static, str>, Argument)>) -> Self {
        Self { id: id.into(), arguments }
    }

    /// A message without arguments that a data file names, by its [id](Self::id).
    ///
    /// The compiler can't check such a name, so test that no text is its own id.
    #[doc(hidden)]
    pub fn named(id: String) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// The file and the name, such as `common.stones`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The message as a reader of `language` sees it.
    ///
    /// A message that this release doesn't have, read from another's JSON, gives its id.
    pub fn text(&self, language: Language) -> String {
        self.render(language).into_owned()
    }

    fn render(&self, language: Language) -> Cow<'_, str> {
        let mut arguments = FluentArgs::with_capacity(self.arguments.len());
        for (name, argument) in &self.arguments {
            let value = match argument {
                Argument::Number(number) => FluentValue::from(number.0),
                other => FluentValue::String(other.render(language)),
            };
            arguments.set(name.as_ref(), value);
        }
        catalog::built_in().format(language.index(), &self.id, &arguments)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.render(Language::ENGLISH))
    }
}

impl std::error::Error for Message {}

impl Argument {
    /// The items in a row, with `separator` between them.
    pub fn list(separator: Message, items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::List(separator, items.into_iter().map(Into::into).collect())
    }

    fn render(&self, language: Language) -> Cow<'_, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Translated(english, others) => {
                others.iter().find(|(it, _)| *it == language).map_or(english, |it| &it.1).into()
            }
            Self::Number(number) => number.0.to_string().into(),
            Self::Message(message) => message.render(language),
            Self::List(separator, items) => {
                let items: Vec<_> = items.iter().map(|item| item.render(language)).collect();
                items.join(&separator.render(language)).into()
            }
        }
    }
}

impl<T: Into<Number>> From<T> for Argument {
    fn from(number: T) -> Self {
        Self::Number(number.into())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&Path> for Argument {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<&PathBuf> for Argument {
    fn from(path: &PathBuf) -> Self {
        path.as_path().into()
    }
}
