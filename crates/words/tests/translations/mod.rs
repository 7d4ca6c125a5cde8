//! Holds each translation against the English files, which it reads when it runs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use ponnuki_words::Language;

use crate::signature::{self, PLURAL_CATEGORIES};

/// How a message uses its variables.
#[derive(Default)]
struct Usage<'a> {
    shown: BTreeSet<&'a str>,
    /// Each variable that chooses a variant, with each key.
    keys: BTreeSet<(&'a str, &'a str)>,
}

impl<'a> Usage<'a> {
    fn of(pattern: Option<&Pattern<&'a str>>) -> Self {
        let (mut usage, mut patterns) = (Self::default(), Vec::from_iter(pattern));
        while let Some(pattern) = patterns.pop() {
            for element in &pattern.elements {
                let PatternElement::Placeable { expression } = element else { continue };
                match expression {
                    Expression::Inline(inline) => usage.shown.extend(variable(inline)),
                    Expression::Select { selector, variants } => {
                        for variant in variants {
                            let (VariantKey::Identifier { name: key }
                            | VariantKey::NumberLiteral { value: key }) = variant.key;
                            usage.keys.extend(variable(selector).map(|name| (name, key)));
                            patterns.push(&variant.value);
                        }
                    }
                }
            }
        }
        usage
    }
}

fn variable<'a>(inline: &InlineExpression<&'a str>) -> Option<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

fn is_plural(key: &str) -> bool {
    key == "other" || PLURAL_CATEGORIES.contains(&key)
}

/// Whether any number takes this plural form in the language.
fn has_form(tag: &str, form: &str) -> bool {
    let source = format!("it = {{ $n ->\n [{form}] yes\n *[none] no\n }}");
    let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
    let pattern = bundle.get_message("it").unwrap().value().unwrap();
    (0..=200).any(|number| {
        let arguments = FluentArgs::from_iter([("n", number)]);
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()) == "yes"
    })
}

/// Fails with a line for each fault in a translated file. A missing message is none.
pub(crate) fn check(tag: &str, translated: &str, english: &str) -> Result<(), String> {
    let (originals, mut seen) = (signature::messages(english)?, BTreeSet::new());
    let mut faults = Vec::new();
    for message in signature::messages(translated)? {
        let name = message.id.name;
        let Some(original) = originals.iter().find(|it| it.id.name == name) else {
            faults.push(format!("English has no message {name}"));
            continue;
        };
        faults.extend((!seen.insert(name)).then(|| format!("{name} is there twice")));
        let given = signature::signature(original)?.variables;
        for variable in signature::signature(&message)?.variables {
            if !given.iter().any(|it| it.name == variable.name) {
                faults.push(format!("{name} is given no ${}", variable.name));
            }
        }
        let [ours, theirs] = [&message, original].map(|it| Usage::of(it.value.as_ref()));
        for variable in theirs.shown.difference(&ours.shown) {
            faults.push(format!("{name} doesn't show ${variable}"));
        }
        for (variable, key) in theirs.keys.difference(&ours.keys).filter(|it| !is_plural(it.1)) {
            faults.push(format!("{name} has no variant [{key}] of ${variable}"));
        }
        for &(variable, key) in ours.keys.iter().filter(|it| it.1 != "other") {
            let is_chosen = match is_plural(key) {
                true => has_form(tag, key),
                false => theirs.keys.contains(&(variable, key)) || key.parse::<f64>().is_ok(),
            };
            faults.extend((!is_chosen).then(|| format!("{name} never chooses [{key}]")));
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n")) }
}

/// The text of each of a language's files, by its name.
fn files(tag: &str) -> BTreeMap<String, String> {
    let checkout = env::var_os("PONNUKI_SOURCE").map(|it| Path::new(&it).join("crates/words"));
    let folder = checkout.unwrap_or_else(|| PathBuf::from(env!("CARGO_MANIFEST_DIR"))).join(tag);
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.filter(|file| file.path().extension().is_some_and(|it| it == "ftl")).map(read).collect()
}

fn translated_tags() -> impl Iterator<Item = &'static str> {
    Language::all().filter(|&it| it != Language::ENGLISH).map(Language::tag)
}

#[test]
fn every_translation_takes_the_arguments_of_its_english() {
    let (english, mut faults) = (files("en"), String::new());
    for tag in translated_tags() {
        for (name, text) in files(tag) {
            let original = english.get(&name).ok_or("English has no such file".to_owned());
            let found = original.and_then(|it| check(tag, &text, it)).err().unwrap_or_default();
            faults.extend(found.lines().map(|fault| format!("{tag}/{name}: {fault}\n")));
        }
    }
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn every_message_is_translated() {
    let names = |text: &str| -> BTreeSet<String> {
        signature::messages(text).iter().flatten().map(|it| it.id.name.to_owned()).collect()
    };
    let (english, mut gaps) = (files("en"), String::new());
    for tag in translated_tags() {
        let translated = files(tag);
        for (name, text) in &english {
            let present = translated.get(name).map(|it| names(it)).unwrap_or_default();
            let missing = Vec::from_iter(&names(text) - &present);
            if !missing.is_empty() {
                gaps += &format!("{tag}/{name} lacks: {}\n", missing.join(" "));
            }
        }
    }
    assert!(gaps.is_empty(), "\n{gaps}");
}

#[test]
fn english_never_says_one_stones() {
    for (name, text) in files("en") {
        // A limit, such as "more than 2,000 stones", is never one.
        let counts = |line: &&str| {
            line.contains("} stones") && !line.contains("$most") && !line.contains(" than ")
        };
        let unchosen: Vec<_> =
            text.lines().filter(counts).filter(|it| !it.contains("[other]")).collect();
        assert!(unchosen.is_empty(), "{name} needs plural forms: {unchosen:#?}");
    }
}

#[test]
fn each_kind_of_fault_is_named() {
    const STONES: &str = "a = { $n ->\n [one] One stone\n *[other] { $n } stones\n }";
    const SIDE: &str = "a = { $side ->\n [black] Black\n *[white] White\n }";
    let cases = [
        ("ja", "a = { $n }子", STONES, Ok(())),
        ("es", "a = { $n ->\n [0] nada\n [one] una\n *[other] { $n }\n }", STONES, Ok(())),
        ("ja", "a = 石", STONES, Err("a doesn't show $n")),
        ("ja", STONES, STONES, Err("a never chooses [one]")),
        ("ko", "a = 흑\na = 백", "a = Black", Err("a is there twice")),
        (
            "es",
            "a = { $side ->\n [negro] Negro\n *[white] Blanco\n }",
            SIDE,
            Err("a has no variant [black] of $side\na never chooses [negro]"),
        ),
    ];
    for (tag, translated, english, expected) in cases {
        assert_eq!(check(tag, translated, english), expected.map_err(str::to_owned));
    }
}
