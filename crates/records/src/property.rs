//! Properties by their SGF names, and the escapes in their values.

use std::collections::HashSet;
use std::{fmt, iter};

use crate::{NodeId, Record};

/// The name of an SGF property: capital letters, such as `EV`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PropertyName<'a>(&'a str);

impl<'a> PropertyName<'a> {
    /// The name, if it is 1 to 64 capital letters.
    pub fn new(name: &'a str) -> Option<Self> {
        let capitals = name.bytes().all(|byte| byte.is_ascii_uppercase());
        (capitals && (1..=64).contains(&name.len())).then_some(Self(name))
    }

    /// The letters.
    pub fn as_str(self) -> &'a str {
        self.0
    }
}

impl fmt::Display for PropertyName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

/// One property as a record holds it.
#[derive(Clone, Copy)]
pub(crate) struct Property<'a> {
    pub(crate) name: &'a str,
    /// The values, with their brackets and escapes.
    pub(crate) raw: &'a str,
}

impl<'a> Property<'a> {
    /// The values, still escaped.
    pub(crate) fn values(self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.raw;
        iter::from_fn(move || {
            let inside = rest.strip_prefix('[')?;
            let end = closing_bracket(inside.as_bytes())?;
            rest = &inside[end + 1..];
            Some(&inside[..end])
        })
    }

    pub(crate) fn first(self) -> &'a str {
        self.values().next().unwrap_or_default()
    }

    /// The value as text. Where a writer gave several, the different ones are joined.
    pub(crate) fn text(self) -> String {
        let has_lines = matches!(self.name, "C" | "GC");
        let mut seen = HashSet::new();
        let values = self.values().filter(|value| !value.is_empty() && seen.insert(*value));
        let values: Vec<_> = values.map(unescape).collect();
        if has_lines { values.join("\n") } else { values.join(", ").replace('\n', " ") }
    }

    pub(crate) fn push_to(self, out: &mut String) {
        out.push_str(self.name);
        out.push_str(self.raw);
    }
}

/// The index of the first `]` that is not escaped.
pub(crate) fn closing_bracket(bytes: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        match bytes.get(at)? {
            b']' => return Some(at),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

/// Splits a node's well-formed text.
pub(crate) fn split(mut rest: &str) -> impl Iterator<Item = Property<'_>> {
    iter::from_fn(move || {
        let bytes = rest.as_bytes();
        let start = bytes.iter().position(|&byte| byte == b'[')?;
        let mut end = start;
        while bytes.get(end) == Some(&b'[') {
            end += closing_bracket(&bytes[end..])? + 1;
        }
        let property = Property { name: &rest[..start], raw: &rest[start..end] };
        rest = &rest[end..];
        Some(property)
    })
}

/// Undoes escapes and soft line breaks, and makes every line end `\n`.
pub(crate) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(first) = chars.next() {
        let escaped = first == '\\';
        match if escaped { chars.next() } else { Some(first) } {
            Some(end @ ('\n' | '\r')) => {
                chars.next_if_eq(&if end == '\n' { '\r' } else { '\n' });
                text.extend((!escaped).then_some('\n'));
            }
            other => text.extend(other),
        }
    }
    text
}

pub(crate) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

impl Record {
    pub(crate) fn property(&self, node: NodeId, name: &str) -> Option<Property<'_>> {
        split(self.raw(node)).find(|property| property.name == name)
    }

    /// The names of a node's properties, known or not.
    pub fn property_names(&self, node: NodeId) -> impl Iterator<Item = PropertyName<'_>> {
        split(self.raw(node)).map(|property| PropertyName(property.name))
    }

    /// The values of any property, with their escapes undone. Empty if the node lacks it.
    pub fn values(&self, node: NodeId, name: &str) -> Vec<String> {
        self.property(node, name).into_iter().flat_map(Property::values).map(unescape).collect()
    }

    /// Sets any property, or with no values removes it.
    pub fn set_values<T: AsRef<str>>(
        &mut self,
        node: NodeId,
        name: PropertyName<'_>,
        values: impl IntoIterator<Item = T>,
    ) {
        self.put(node, name.0, values.into_iter().map(|value| escape(value.as_ref())));
    }

    /// Sets a property to values that are already escaped.
    pub(crate) fn put<T: AsRef<str>>(
        &mut self,
        node: NodeId,
        name: &str,
        values: impl IntoIterator<Item = T>,
    ) {
        let raw: String = values.into_iter().map(|value| format!("[{}]", value.as_ref())).collect();
        let mut new = (!raw.is_empty()).then_some(Property { name, raw: &raw });
        let mut text = String::new();
        for old in split(self.raw(node)) {
            if let Some(kept) = if old.name == name { new.take() } else { Some(old) } {
                kept.push_to(&mut text);
            }
        }
        if let Some(new) = new {
            new.push_to(&mut text);
        }
        self.set_raw(node, &text);
    }

    /// Sets a property to one text, or removes it if the text is empty.
    pub(crate) fn put_text(&mut self, node: NodeId, name: &str, text: &str) {
        self.put(node, name, (!text.is_empty()).then(|| escape(text)));
    }

    pub(crate) fn unset(&mut self, node: NodeId, name: &str) {
        self.put(node, name, None::<&str>);
    }
}
