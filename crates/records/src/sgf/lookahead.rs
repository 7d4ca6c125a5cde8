//! Where a game begins and where a value ends, in text that may not be well formed.

use memchr::{memchr_iter, memchr2, memchr3};

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Whether the text begins like `AB[`.
fn starts_with_property(bytes: &[u8]) -> bool {
    let length = bytes.iter().take_while(|&&byte| is_name_byte(byte)).count();
    length > 0 && bytes[length..].trim_ascii_start().starts_with(b"[")
}

/// Whether a `(` followed by this opens a game, not a remark or a smiley.
fn opens_game(after: &[u8]) -> bool {
    let after = after.trim_ascii_start();
    match after.strip_prefix(b";") {
        Some(node) => {
            // Fox sometimes writes its line ends as the four characters \r\n.
            let node = node.trim_ascii_start();
            matches!(node.first(), None | Some(b';' | b'(' | b')' | b'\\'))
                || starts_with_property(node)
                || node.iter().all(u8::is_ascii_uppercase)
        }
        None => matches!(after, [b'A'..=b'Z', b'A'..=b'Z', b'[', ..]),
    }
}

/// The index of the first game's `(`.
pub(crate) fn find_game(bytes: &[u8]) -> Option<usize> {
    memchr_iter(b'(', bytes).find(|&at| opens_game(&bytes[at + 1..]))
}

/// The index of the `]` that ends a text value, and of each earlier one that lacks its escape.
///
/// A well-formed value always ends where FF[4] says that it does.
pub(super) fn text_end(bytes: &[u8], unescaped: &mut Vec<usize>) -> Option<usize> {
    let (mut at, mut open) = (0, 0_usize);
    loop {
        at += memchr3(b'[', b']', b'\\', bytes.get(at..)?)?;
        match bytes[at] {
            b'[' => open += 1,
            b'\\' => {
                at += 1;
                open = open.saturating_sub(usize::from(bytes.get(at) == Some(&b']')));
            }
            _ if closes_value(&bytes[at + 1..], open > 0) => return Some(at),
            _ => {
                unescaped.push(at);
                open = open.saturating_sub(1);
            }
        }
        at += 1;
    }
}

/// Judges a `]` by what lies between it and the next bracket.
fn closes_value(after: &[u8], inside_brackets: bool) -> bool {
    let Some(next) = memchr2(b'[', b']', after) else { return true };
    let between = after[..next].trim_ascii();
    let ends_game = between.starts_with(b")");
    if after[next] == b']' {
        // Only the text after a game can hold a ] that nothing opened.
        return ends_game && !inside_brackets;
    }
    if !inside_brackets || ends_game {
        return true;
    }
    let is_punctuation = |byte: &&u8| byte.is_ascii_whitespace() || b";()".contains(byte);
    let name = &between[between.iter().take_while(is_punctuation).count()..];
    let touches_bracket = next > 0 && is_name_byte(after[next - 1]);
    name.iter().all(u8::is_ascii_uppercase)
        || touches_bracket && name[0].is_ascii_uppercase() && name.iter().all(|&b| is_name_byte(b))
}
