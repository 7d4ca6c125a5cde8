//! Rule sets by name, and as KataGo spells them out.

use ponnuki_rules::{Counting, Komi, Rules, Tax, katago};

#[test]
fn every_named_set_reads_back_from_its_axes() {
    let others = ["ing", "aga-button", "ancient-area", "ancient-territory", "chinese-kgs"];
    for (name, rules) in Rules::named().chain(others.map(|name| (name, name.parse().unwrap()))) {
        let word: String = katago::axes(rules).map(|(key, value)| format!("{key}{value}")).concat();
        assert_eq!(word.parse(), Ok(rules), "{name}: {word}");
    }
}

#[test]
fn the_one_word_form_is_read_as_katago_writes_it() {
    let cases = [
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", Rules::JAPANESE),
        ("koSIMPLEscoreTERRITORYsui0", Rules::JAPANESE),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1fpok1", Rules::AGA),
        ("koSIMPLE scoreAREA sui0 whbN fpok1", Rules::CHINESE),
        ("sui1", Rules::TROMP_TAYLOR),
    ];
    for (word, rules) in cases {
        assert_eq!(word.parse(), Ok(rules), "{word}");
        let with_komi = katago::read(&format!("komi-3.5{word}"));
        assert_eq!(with_komi, Ok((rules, Some(Komi::from_halves(-7)))));
    }
    for word in ["", "ko", "koSPIGHT", "sui2", "koSIMPLEé", "korea", "sui1komi6.5", "komi0.3"] {
        assert!(word.parse::<Rules>().is_err(), "{word}");
    }
}

#[test]
fn the_ancient_rules_tax_every_group() {
    for (name, counting) in
        [("ancient-area", Counting::Area), ("Ancient Territory", Counting::Territory)]
    {
        let rules: Rules = name.parse().unwrap();
        assert_eq!((rules.counting, rules.tax), (counting, Tax::Groups));
    }
}
