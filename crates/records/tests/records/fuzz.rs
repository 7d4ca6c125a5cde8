//! A seeded mutation fuzzer for every reader. `PONNUKI_FUZZ_CASES` makes a run longer.

use fastrand::Rng;
use ponnuki_records::Format;

use crate::round_trip::check_file;
use crate::{saves, servers};

const SGF: &str = "(;GM[1]FF[4]CA[UTF-8]SZ[9]KM[6.5]HA[2]RU[AGA]PB[井山]AB[cc][gg:gh]PL[W]\
    (;W[ee]C[a\\]b]LB[aa:x]TR[bb];B[];AE[cc]W[dd])(;W[tt]ZZ[1][2]))(;SZ[5:3];B[aa])";

const TOKENS: [&[u8]; 30] = [
    b"(",
    b")",
    b";",
    b"[",
    b"]",
    b"\\",
    b":",
    b",",
    b"\"",
    b"\n",
    b"\r",
    b"#",
    b"-1",
    b"0",
    b"25",
    b"99999999999999999999",
    b"1e9",
    b"NaN",
    b"\xff\xfe",
    b"\xef\xbb\xbf",
    b"\x95\x5c",
    b"\x83\x5d",
    b"\xe8\xa1\xa8",
    b"\0",
    b"\x1b$B",
    b"CA[SJIS]",
    b"HA[1]",
    b"GM[4]",
    b"B[aa]",
    b"AB[aa:yy]",
];

fn mutate(rng: &mut Rng, file: &mut Vec<u8>) {
    let at = rng.usize(..=file.len());
    let end = file.len().min(at + rng.usize(..20));
    match rng.u8(..7) {
        0 => _ = file.drain(at..end),
        1 if rng.bool() => file.truncate(at),
        2 => _ = file.splice(at..end.min(at + 1), [rng.u8(..)]),
        3 => _ = file.splice(at..end.min(at + 1), [rng.alphanumeric() as u8]),
        4 => {
            let (copy, to) = (file[at..end].to_vec(), rng.usize(..=file.len()));
            file.splice(to..to, copy);
        }
        _ => _ = file.splice(at..at, TOKENS[rng.usize(..TOKENS.len())].iter().copied()),
    }
}

#[test]
fn no_mutation_of_any_format_panics_or_saves_wrongly() {
    let cases = std::env::var("PONNUKI_FUZZ_CASES").map_or(80, |cases| cases.parse().unwrap());
    let [txt, csv] = [Format::Txt, Format::Csv].map(|to| saves::game().write(to).unwrap());
    for seed in [SGF, servers::GIB, servers::NGF, servers::UGF, saves::XGO, &txt, &csv] {
        let (mut rng, mut opened) = (Rng::with_seed(19), 0);
        for _ in 0..cases {
            let mut file = seed.as_bytes().to_vec();
            (0..rng.usize(1..8)).for_each(|_| mutate(&mut rng, &mut file));
            let outcome = std::panic::catch_unwind(|| check_file(&file));
            opened += usize::from(outcome.unwrap_or_else(|_| panic!("on {}", file.escape_ascii())));
        }
        assert!(opened > cases / 50, "too few mutations opened: {opened} of\n{seed}");
    }
}
