//! Which names a member may have.

use ponnuki_words::is_unsafe;
use unicode_normalization::UnicodeNormalization;
use unicode_security::general_security_profile::IdentifierType;
use unicode_security::{GeneralSecurityProfile, skeleton};

use crate::config::LONGEST_NAME;
use crate::refusal::{Refusal, require};

/// A member's name with its spaces tidied, if it is one that others can read and type.
pub(crate) fn tidy_name(name: &str) -> Result<String, Refusal> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    // These harm no terminal, but they would let one name pass for another.
    let is_invisible =
        |c| matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}');
    let fits = name.chars().count() <= LONGEST_NAME && !visible_letters(&name).is_empty();
    require(fits, Refusal::NameLength)?;
    require(!name.contains(|c| is_unsafe(c) || is_invisible(c)), Refusal::NameCharacters)?;
    Ok(name)
}

/// How a name looks, by Unicode's table of confusable characters. Two names that share either form
/// could be taken for each other. There are two, because a letter's capital may look like one
/// letter and its small form like another. For that reason too, i counts as l.
pub(crate) fn looks(name: &str) -> [String; 2] {
    let letters = visible_letters(name);
    let look = |text: &str| skeleton(text).collect::<String>().to_lowercase().replace('i', "l");
    [look(&letters.to_lowercase()), look(&look(&letters))]
}

/// The letters and digits that show, in their plain forms.
fn visible_letters(name: &str) -> String {
    // Some letters, such as the Hangul fillers, are drawn as nothing.
    let shows = |c: &char| c.identifier_type() != Some(IdentifierType::Default_Ignorable);
    name.chars().filter(shows).nfkc().filter(|c| c.is_alphanumeric()).collect()
}
