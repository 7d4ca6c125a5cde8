//! Writes a Fluent message as a JavaScript function, so that the page needs no Fluent parser and
//! `tsc` checks each call.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

const PRELUDE: &str = r#"
/** @typedef {string | number} Value */

const LANGUAGE = TAG;
const plurals = new Intl.PluralRules(LANGUAGE);

/** @param {Value} value @param {string} usual @param {Record<string, string>} variants */
function choose(value, usual, variants) {
  const keys = [String(value), typeof value === "number" ? plurals.select(value) : usual, usual];
  return variants[keys.find((key) => Object.hasOwn(variants, key)) ?? usual];
}

/** @param {Value} value */
function grouped(value) {
  return value.toLocaleString(LANGUAGE);
}
"#;

/// What the functions of the language with this tag need.
pub(crate) fn prelude(tag: &str) -> String {
    PRELUDE.replace("TAG", &format!("{tag:?}"))
}

pub(crate) fn camel_case(name: &str) -> String {
    let mut words = name.split('-');
    let first = words.next().unwrap().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}

/// An object's property. One variable is a parameter, and several are the fields of one.
///
/// A translation takes the parameters of its English, which stands in for it if it wants others.
pub(crate) fn function(
    name: &str,
    english: &Pattern<String>,
    translated: Option<&Pattern<String>>,
) -> String {
    let (mut variables, mut wanted) = (BTreeSet::new(), BTreeSet::new());
    let in_english = template(english, None, &mut variables);
    let body = translated.map(|pattern| template(pattern, None, &mut wanted));
    let body = body.filter(|_| wanted.is_subset(&variables)).unwrap_or(in_english);
    let list = Vec::from_iter(variables.iter().map(String::as_str));
    let parameters = match list[..] {
        [] => String::new(),
        [one] => format!("/** @type {{Value}} */ {one}"),
        _ => format!(
            "/** @type {{Record<{:?}, Value>}} */ {{ {} }}",
            list.join("|"),
            list.join(", ")
        )
        .replace('|', "\" | \""),
    };
    format!("{}: ({parameters}) => {body},", camel_case(name))
}

/// Within a selector, the number that is being counted is written with its digits in groups.
fn template(
    pattern: &Pattern<String>,
    selector: Option<&str>,
    variables: &mut BTreeSet<String>,
) -> String {
    let mut text = String::new();
    for element in &pattern.elements {
        text += &match element {
            PatternElement::TextElement { value } => {
                value.replace('\\', "\\\\").replace('`', "\\`").replace('$', "\\$")
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                match value(inline, variables) {
                    name if selector == Some(&name) => format!("${{grouped({name})}}"),
                    value => format!("${{{value}}}"),
                }
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let (selector, mut usual, mut fields) = (value(selector, variables), "", vec![]);
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = &variant.key;
                    usual = if variant.default { key } else { usual };
                    let text = template(&variant.value, Some(&selector), variables);
                    fields.push(format!("{key:?}: {text}"));
                }
                format!("${{choose({selector}, {usual:?}, {{ {} }})}}", fields.join(", "))
            }
        };
    }
    format!("`{text}`")
}

fn value(inline: &InlineExpression<String>, variables: &mut BTreeSet<String>) -> String {
    match inline {
        InlineExpression::VariableReference { id } => {
            variables.insert(camel_case(&id.name));
            camel_case(&id.name)
        }
        InlineExpression::StringLiteral { value } => format!("\"{value}\""),
        other => panic!("a message can't hold {other:?}"),
    }
}
