//! Messages as data and as text, and what is refused in a Fluent file.

#[path = "../build/signature.rs"]
mod signature;
mod translations;

use std::io;

use ponnuki_words::{self as words, IoCause, Language, Message};
use proptest::prelude::*;

#[test]
fn numbers_choose_their_plural_and_keep_their_digits() {
    let stones = |count: f32| words::common::stones(count).to_string();
    let texts = [1.0, 0.0, -0.0, 1.5, 0.1, 1234.0].map(stones);
    let expected = ["1 stone", "0 stones", "0 stones", "1.5 stones", "0.1 stones", "1234 stones"];
    assert_eq!(texts, expected);
}

#[test]
fn a_message_from_another_release_gives_its_id() {
    let message: Message = serde_json::from_str(r#"{"id": "later.news"}"#).unwrap();
    assert_eq!(message.to_string(), "later.news");
}

#[test]
fn a_language_is_read_from_its_tag() {
    assert_eq!("EN".parse(), Ok(Language::ENGLISH));
    assert_eq!(serde_json::to_string(&Language::default()).unwrap(), r#""en""#);
    let unknown = "tlh".parse::<Language>().unwrap_err().to_string();
    assert!(unknown.starts_with("the languages are en"), "{unknown}");
}

#[test]
fn a_locale_finds_its_nearest_language() {
    let cases = [
        ("es-419", Some("es")),
        ("ES", Some("es")),
        ("ja_JP.eucJP", Some("ja")),
        ("ko_KR@dict", Some("ko")),
        ("zh", Some("zh-Hans")),
        ("en-GB", Some("en")),
        ("est", None),
        ("kok-IN", None),
        ("", None),
    ];
    for (locale, expected) in cases {
        assert_eq!(Language::nearest(locale).map(Language::tag), expected, "{locale}");
    }
}

#[test]
fn no_cause_shows_the_systems_error_number() {
    for number in 1..200 {
        let error = io::Error::from_raw_os_error(number);
        let wrapped = io::Error::other(format!("{error} at /a/path"));
        for text in [words::verbatim(&error), words::verbatim(&wrapped)].map(|it| it.to_string()) {
            assert!(!text.is_empty() && !text.contains("os error"), "{text}");
        }
    }
    let missing = std::fs::read("no such file").unwrap_err();
    assert_eq!(IoCause::from(missing), IoCause::NotFound);
}

#[test]
fn the_comment_orders_the_parameters_and_a_plural_takes_a_number() {
    let source = "# $side $count\ntook = { $count ->\n [one] one\n *[other] more\n } by { $side }";
    let signatures = signature::read(source).unwrap();
    let variables = signatures[0].variables.iter().map(|it| (it.name.as_str(), it.is_number));
    assert_eq!(variables.collect::<Vec<_>>(), [("side", false), ("count", true)]);
}

#[test]
fn a_faulty_file_is_refused() {
    let check = |text| translations::check("es", text, "hello = Hello, { $name }");
    let cases = [
        (signature::read("a = A\nb = { $").map(drop), "line 2"),
        (signature::read("a = { $x } { $y }").map(drop), "\"# $x $y\""),
        (signature::read("a = { b }").map(drop), "as an argument"),
        (signature::read("a = A\n  .title = B").map(drop), "no attributes"),
        (check("bye = Adiós"), "no message bye"),
        (check("hello = Hola, { $nombre }"), "no $nombre"),
    ];
    for (result, expected) in cases {
        assert!(result.as_ref().is_err_and(|it| it.contains(expected)), "{result:?}");
    }
    assert_eq!(check("hello = Hola, { $name }"), Ok(()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn text_stays_text_and_survives_json(name in "[{}$ a-z\n\"é碁]*", count: i32) {
        let message = words::sentences([words::verbatim(&name), words::common::stones(count)]);
        let start = format!("{name} {count} stone");
        prop_assert!(message.to_string().starts_with(&start));
        let json = serde_json::to_string(&message).unwrap();
        prop_assert_eq!(serde_json::from_str::<Message>(&json).unwrap(), message);
    }

    #[test]
    fn every_float_can_be_shown(count in proptest::num::f64::ANY) {
        prop_assert!(words::common::stones(count).to_string().contains(" stone"));
    }
}
