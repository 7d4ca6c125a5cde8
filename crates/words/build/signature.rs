//! Works out which arguments each message of a Fluent file takes.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey,
};

pub(crate) const PLURAL_CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// A message's name, and its variables in the order of its function's parameters.
#[derive(Debug)]
pub(crate) struct Signature {
    pub(crate) name: String,
    pub(crate) variables: Vec<Variable>,
}

#[derive(Debug)]
pub(crate) struct Variable {
    pub(crate) name: String,
    /// Whether the message chooses a plural form by it.
    pub(crate) is_number: bool,
}

/// Reads an English file.
///
/// A message with several variables names them in the comment above it. That fixes the order of
/// the parameters, so that rewording the sentence can't swap two of them.
pub(crate) fn read(source: &str) -> Result<Vec<Signature>, String> {
    let in_order = |message: &Message<&str>| {
        let mut signature = signature(message)?;
        let comment = message.comment.as_ref().map(|it| it.content.join(" ")).unwrap_or_default();
        let words = comment.split(|c: char| !c.is_alphanumeric() && !"$-_".contains(c));
        let named: Vec<&str> = words.filter_map(|word| word.strip_prefix('$')).collect();
        let place = |variable: &Variable| named.iter().position(|name| *name == variable.name);
        let variables = &mut signature.variables;
        if variables.len() > 1 && variables.iter().any(|it| place(it).is_none()) {
            let names: String = variables.iter().map(|it| format!(" ${}", it.name)).collect();
            return Err(format!("{} needs the line \"#{names}\" above it", signature.name));
        }
        variables.sort_by_key(place);
        Ok(signature)
    };
    messages(source)?.iter().map(in_order).collect()
}

/// The messages of a file, or its first syntax error.
pub(crate) fn messages(source: &str) -> Result<Vec<Message<&str>>, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let before = source.bytes().take(errors[0].pos.start);
        format!("line {}: {}", before.filter(|&byte| byte == b'\n').count() + 1, errors[0])
    })?;
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    Ok(messages.collect())
}

/// A message's variables, in the order in which it uses them.
pub(crate) fn signature(message: &Message<&str>) -> Result<Signature, String> {
    let name = message.id.name.to_owned();
    let mut variables = Vec::new();
    match &message.value {
        Some(pattern) if message.attributes.is_empty() => collect(pattern, &mut variables),
        _ => Err("a message has a value, and no attributes"),
    }
    .map_err(|problem| format!("{name}: {problem}"))?;
    Ok(Signature { name, variables })
}

fn collect(pattern: &Pattern<&str>, variables: &mut Vec<Variable>) -> Result<(), &'static str> {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                note(inline, false, variables)?;
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let is_number = variants.iter().any(|variant| match variant.key {
                    VariantKey::Identifier { name } => PLURAL_CATEGORIES.contains(&name),
                    VariantKey::NumberLiteral { .. } => true,
                });
                note(selector, is_number, variables)?;
                variants.iter().try_for_each(|variant| collect(&variant.value, variables))?;
            }
        }
    }
    Ok(())
}

fn note(
    inline: &InlineExpression<&str>,
    is_number: bool,
    variables: &mut Vec<Variable>,
) -> Result<(), &'static str> {
    match inline {
        InlineExpression::VariableReference { id } => {
            match variables.iter_mut().find(|it| it.name == id.name) {
                Some(known) => known.is_number |= is_number,
                None => variables.push(Variable { name: id.name.to_owned(), is_number }),
            }
            Ok(())
        }
        InlineExpression::StringLiteral { .. } => Ok(()),
        _ => Err("braces hold a variable or a quoted string; pass another message as an argument"),
    }
}
