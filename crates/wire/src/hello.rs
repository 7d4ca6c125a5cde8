//! A socket's first message. `docs/protocol.md` describes it.

use ponnuki_table::Options;
use ponnuki_words::Language;
use serde::{Deserialize, Deserializer, Serialize};

/// The protocol's version. A server takes every version up to its own.
pub const VERSION: u32 = 1;

/// A socket that is closed with this code or a higher one would be refused again.
pub const FIRST_FINAL_CODE: u16 = 4000;

/// A client's first message, which travels as `{"hello": {...}}`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hello {
    /// The [`VERSION`] that it speaks.
    pub version: u32,
    /// A link's key, or a member's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The number of the game that it wants, or that it was in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<u32>,
    /// Whether it wants a club's lobby instead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lobby: bool,
    /// Whether it wants to be told only what changes in the lobby, after the first whole view.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub changes: bool,
    /// The number of a club's teaching board, if it wants that instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub teaching_board: Option<u32>,
    /// Whether it wants a member's lessons and problems instead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lessons: bool,
    /// The number of the assignment that the lessons are to open at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assignment: Option<u32>,
    /// Who is calling, in a meeting.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meet: Option<Box<Introduction>>,
    /// The language that it reads. Any tag is taken, and stands for the nearest one, or English.
    #[serde(default, deserialize_with = "nearest_language")]
    pub language: Language,
}

fn nearest_language<'de, D: Deserializer<'de>>(json: D) -> Result<Language, D::Error> {
    let tag = Option::<String>::deserialize(json)?;
    Ok(tag.as_deref().and_then(Language::nearest).unwrap_or_default())
}

impl Default for Hello {
    fn default() -> Self {
        Self {
            version: VERSION,
            key: None,
            game: None,
            lobby: false,
            changes: false,
            teaching_board: None,
            lessons: false,
            assignment: None,
            meet: None,
            language: Language::ENGLISH,
        }
    }
}

/// Leaves the key out, so that it can't slip into a log.
impl std::fmt::Debug for Hello {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Hello").field("game", &self.game).finish_non_exhaustive()
    }
}

/// What each side brings to a meeting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Introduction {
    /// The caller's login name.
    pub login: String,
    /// The login name that it was told to meet.
    pub wants: String,
    /// A random word. If both call at once, the one whose word sorts later runs the game.
    pub lot: String,
    /// The two numbers of its rank file, if it has a place for one.
    pub strength: Option<(u8, i8)>,
    /// A word that is the same for two callers only if they share a rank file.
    pub rank_file: String,
    /// What its flags ask for.
    pub options: Options,
    /// A saved game to go on with, as SGF.
    pub saved: Option<String>,
}
