use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::catalog::SOURCES;

/// A language that messages can be shown in. It is parsed from its tag, and written as that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(u8);

/// A tag that names none of the languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are {}", Language::all().map(Language::tag).collect::<Vec<_>>().join(", "))]
pub struct UnknownLanguage;

impl Language {
    /// The default, which has every message.
    pub const ENGLISH: Self = Self(0);

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SOURCES.len() as u8).map(Self)
    }

    /// The language for someone who asks for `locale`, such as `es-MX`, `zh` or `ja_JP.UTF-8`.
    ///
    /// ```
    /// use ponnuki_words::Language;
    ///
    /// assert_eq!(Language::nearest("zh_CN.UTF-8").map(Language::tag), Some("zh-Hans"));
    /// assert_eq!(Language::nearest("fi"), None);
    /// ```
    pub fn nearest(locale: &str) -> Option<Self> {
        fn first_part(tag: &str) -> &str {
            tag.split(['-', '_', '.', '@']).next().unwrap_or(tag)
        }
        let is_near = |it: &Self| first_part(it.tag()).eq_ignore_ascii_case(first_part(locale));
        locale.parse().ok().or_else(|| Self::all().find(is_near))
    }

    /// Its BCP 47 tag, such as `en`.
    pub fn tag(self) -> &'static str {
        SOURCES[self.index()].0
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag)).ok_or(UnknownLanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl TryFrom<String> for Language {
    type Error = UnknownLanguage;

    fn try_from(tag: String) -> Result<Self, UnknownLanguage> {
        tag.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.tag().to_owned()
    }
}
