//! Whole models, on random weights. `suites/nets/random_net.py` wrote them, and
//! the peer suite checks that KataGo gives the same outputs for such nets.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io::{self, Read};

use fastrand::Rng;
use flate2::read::GzDecoder;
use ponnuki_neural::{Input, InstructionSet, Model, ModelError, Output, Precision, Session};

const NETS: [&[u8]; 3] = [
    include_bytes!("nets/8-plain.bin.gz"),
    include_bytes!("nets/15-human.bin.gz"),
    include_bytes!("nets/17-transformer.bin.gz"),
];

fn unzipped(net: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(net).read_to_end(&mut bytes).unwrap();
    bytes
}

fn session(net: &[u8], precision: Precision, set: InstructionSet) -> Session {
    Session::new(Model::read_for(net, precision, set).unwrap().into())
}

fn planes(points: usize) -> Vec<u32> {
    let mut rng = Rng::with_seed(points as u64);
    (0..points).map(|_| rng.u32(..) & rng.u32(..) & 0x3f_ffff | 1).collect()
}

fn run(session: &mut Session, width: usize, height: usize) -> Output {
    session
        .run(&Input::new(width, &planes(width * height), &[0.25; 19]).with_metadata(&[0.1; 192]))
        .clone()
}

fn distance(a: &Output, b: &Output) -> f32 {
    let flat = |o: &Output| {
        [&o.policy[..], &o.optimistic_policy, &o.ownership, &o.outcome, &o.scores].concat()
    };
    flat(a).iter().zip(flat(b)).map(|(a, b)| (a - b).abs()).max_by(f32::total_cmp).unwrap()
}

#[test]
fn every_instruction_set_agrees_with_the_portable_one() {
    for net in NETS {
        for (width, height) in [(2, 2), (9, 9), (5, 19), (25, 25)] {
            let expected =
                run(&mut session(net, Precision::Exact, InstructionSet::Portable), width, height);
            assert_eq!(
                (expected.policy.len(), expected.ownership.len()),
                (width * height + 1, width * height)
            );
            for set in InstructionSet::available() {
                for (precision, tolerance) in [(Precision::Exact, 1e-4), (Precision::Fast, 3e-2)] {
                    let error =
                        distance(&run(&mut session(net, precision, set), width, height), &expected);
                    assert!(
                        error < tolerance,
                        "{set}, {precision}, {width}x{height}: off by {error}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_session_remembers_nothing_of_earlier_grids() {
    for net in NETS {
        let mut session =
            session(net, Precision::Fast, InstructionSet::available().last().unwrap());
        let first = run(&mut session, 7, 5);
        run(&mut session, 25, 25);
        assert_eq!(run(&mut session, 7, 5), first);
    }
}

/// Rewrites each binary array as decimal words.
fn as_text(binary: &[u8], separator: &str) -> Vec<u8> {
    let (mut text, mut rest) = (String::new(), binary);
    while let Some(end) = rest.iter().position(|&byte| byte == b'\n') {
        let Some(array) = rest.strip_prefix(b"@BIN@") else {
            text += &format!("{}{separator}", str::from_utf8(&rest[..end]).unwrap());
            rest = &rest[end + 1..];
            continue;
        };
        let follows = |bytes: &[u8]| {
            let words = ["@BIN@", "layer", "ordinary_", "gpool_", "value"];
            bytes[0] == b'\n'
                && (bytes.len() == 1
                    || words.iter().any(|word| bytes[1..].starts_with(word.as_bytes())))
        };
        let len = (0..).step_by(4).find(|&len| follows(&array[len..])).unwrap();
        text.extend(
            array[..len]
                .as_chunks()
                .0
                .iter()
                .map(|&bytes| format!("{}{separator}", f32::from_le_bytes(bytes))),
        );
        rest = &array[len + 1..];
    }
    text.into_bytes()
}

#[test]
fn the_encoding_is_told_by_content() {
    let output =
        |net: &[u8]| run(&mut session(net, Precision::Exact, InstructionSet::Portable), 5, 5);
    let binary = unzipped(NETS[0]);
    let from_windows = ["\u{feff}".as_bytes(), &as_text(&binary, "\r\n")].concat();
    for (name, net) in
        [("unzipped", &binary), ("text", &as_text(&binary, " ")), ("from Windows", &from_windows)]
    {
        assert_eq!(output(net), output(NETS[0]), "{name}");
    }
}

fn refusal(source: impl Read) -> ModelError {
    Model::read_for(source, Precision::Fast, InstructionSet::Portable)
        .err()
        .expect("it should be refused")
}

#[test]
fn a_net_cut_anywhere_is_refused() {
    let mut rng = Rng::with_seed(1);
    for net in NETS.into_iter().flat_map(|net| [net.to_vec(), unzipped(net)]) {
        for len in (0..20).map(|_| rng.usize(200..net.len() - 2)).chain([net.len() - 2]) {
            let error = refusal(&net[..len]);
            assert!(
                matches!(
                    error,
                    ModelError::Truncated | ModelError::Damaged(_) | ModelError::Unsupported(_)
                ),
                "{len}: {error}"
            );
        }
    }
}

#[test]
fn gzip_catches_any_changed_byte() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..40 {
        let mut net = NETS[1].to_vec();
        net[rng.usize(10..NETS[1].len())] ^= 1 << rng.u8(..8);
        assert!(!matches!(refusal(&net[..]), ModelError::Io(_)));
    }
}

#[test]
fn a_changed_number_is_refused_or_runs() {
    let mut rng = Rng::with_seed(3);
    let mut refused = 0;
    for net in NETS.map(unzipped) {
        let digits: Vec<usize> =
            (1..net.len()).filter(|&at| net[at - 1] == b'\n' && net[at].is_ascii_digit()).collect();
        for _ in 0..100 {
            let mut net = net.clone();
            let at = digits[rng.usize(..digits.len())];
            net.splice(
                at..=at,
                rng.choice(["0", "1", "3", "9", "-1", "700", "99999999999"]).unwrap().bytes(),
            );
            match Model::read(&net[..], Precision::Fast) {
                Ok(model) => {
                    assert_eq!(run(&mut Session::new(model.into()), 3, 3).policy.len(), 10)
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 150, "only {refused} were refused");
}

#[test]
fn refusals_name_the_cause() {
    let trunk = "net 8 22 19 trunk";
    let cases = [
        ("", "not a net"),
        ("(;GM[1]FF[4]SZ[19])", "not a net"),
        ("<!DOCTYPE html> <html>", "not a net"),
        ("net 3 22 14", "model version 3"),
        ("net 18 22 19", "model version 18"),
        (trunk, "cut short"),
        (&format!("{trunk} 5000 8"), "more than 1024 blocks"),
        (&format!("{trunk} 1 90000"), "more than 8192 channels"),
        (&format!("{trunk} 1 1 1 1 1 1 stem 2 2"), "even side in stem"),
        (
            &format!("{trunk} 1 1 1 1 1 1 stem 1 1 22 1 1 1 0.5 NaN"),
            "finite number belongs in stem",
        ),
        ("net 15 22 19 1 1 1 1 1 1 1 0 0 0 7", "newer option"),
    ];
    for (text, cause) in cases {
        let message = refusal(text.as_bytes()).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    for endless in [0, b' ', b'7'] {
        assert!(matches!(
            refusal(trunk.as_bytes().chain(io::repeat(endless))),
            ModelError::Damaged(_)
        ));
    }
}

struct Counting;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

#[allow(unsafe_code)]
// SAFETY: it hands every call to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: likewise.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn running_allocates_nothing() {
    for net in NETS {
        let mut session =
            session(net, Precision::Fast, InstructionSet::available().last().unwrap());
        let planes = planes(625);
        let before = ALLOCATIONS.get();
        session.run(&Input::new(25, &planes, &[0.0; 19]));
        assert!(before > 0 && ALLOCATIONS.get() == before);
    }
}
