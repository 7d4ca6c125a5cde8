//! Files, folders and archives of problems become collections.

use std::io::{Cursor, Write};

use ponnuki_coach::{Attempt, Exercise, ProblemImport, State};
use ponnuki_engine::solve::{Outcome, Solution};
use ponnuki_records::read;
use ponnuki_rules::{Colour, Move};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const CORNER: &str = "AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][ec][eb][ea]";

fn problem() -> String {
    format!("(;SZ[19]{CORNER}(;B[aa];W[ba])(;B[ba]C[+]))")
}

fn zipped(files: &[(String, String)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn import(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> ProblemImport {
    let mut import = ProblemImport::default();
    files.iter().for_each(|(path, bytes)| import.add_file(path.as_ref(), None, Cursor::new(bytes)));
    import
}

/// Each collection's title, its size, and the names of its first and last problems.
fn outline(mut import: ProblemImport) -> Vec<String> {
    let collections = import.take_collections().unwrap().into_iter();
    let line = |title, names: Vec<String>| {
        format!("{title}: {} from {} to {}", names.len(), names[0], names[names.len() - 1])
    };
    collections
        .map(|it| line(it.title, it.problems.into_iter().map(|it| it.name).collect()))
        .collect()
}

#[test]
fn files_are_grouped_as_their_owner_would_call_them_books() {
    let numbered = |start: &str, count: usize| -> Vec<_> {
        (1..=count).rev().map(|number| (format!("{start}{number}.sgf"), problem())).collect()
    };
    assert_eq!(outline(import(&numbered("set/", 12))), ["set: 12 from 1 to 12"]);
    assert_eq!(outline(import(&numbered("easy-", 10))), ["easy: 10 from easy-1 to easy-10"]);
    assert_eq!(outline(import(&numbered("p", 2))), ["p1: 1 from p1 to p1", "p2: 1 from p2 to p2"]);
    let others = [("all/README.md", "Read me"), ("__MACOSX/._1.sgf", "?")]
        .map(|(a, b)| (a.into(), b.into()));
    let book = ("all/classic.sgf".to_owned(), problem().repeat(30));
    let files =
        [numbered("all/easy/", 25), numbered("all/odd/", 2), others.into(), vec![book]].concat();
    let archive = import(&[("all.zip", zipped(&files))]);
    assert_eq!(archive.tally.left_out, 0);
    assert_eq!(
        outline(archive),
        [
            "all/classic: 30 from classic 1 to classic 30",
            "all/easy: 25 from easy/1 to easy/25",
            "all: 2 from odd/1 to odd/2"
        ]
    );
}

#[test]
fn a_book_may_have_its_problems_as_variations_or_its_first_move_at_the_root() {
    let one = |name: &str| format!("(;N[{name}]{CORNER}C[Task {name}];B[ba]C[Correct])");
    let book = format!(
        "(;SZ[19]C[A book](;C[Chapter 1]{}{}){})(;SZ[19]{CORNER}B[ba])",
        one("a"),
        one("b"),
        one("c")
    );
    let problems = import(&[("book.sgf", book)]).take_collections().unwrap().remove(0).problems;
    let play = |sgf: &str| {
        let mut attempt = Attempt::new(
            Exercise::from_collection(read(sgf.as_bytes()).unwrap().into_first()).unwrap(),
        );
        attempt.play(attempt.position().size().parse_move("B19").unwrap()).unwrap();
        assert_eq!(
            (attempt.state(), attempt.position().board().occupied().len()),
            (State::Solved, 13)
        );
        attempt.exercise().prompt().to_owned()
    };
    let prompts: Vec<_> = problems.iter().map(|it| play(&it.sgf)).collect();
    assert_eq!(prompts, ["Task a", "Task b", "Task c", "Black to play."]);
}

#[test]
fn each_problem_that_is_left_out_is_named_with_its_cause() {
    let bad = [
        "GN[Lone]AB[aa]",
        "AB[aa];B[bb]BM[1]",
        "AB[aa];B[aa]",
        ";B[pd];W[dd]",
        "SZ[5]AB[pp];B[aa]",
    ];
    let book = problem() + &bad.map(|it| format!("(;{it})")).concat();
    let mut import = import(&[("set/book.sgf", book.as_str()), ("set/empty.sgf", "")]);
    let faults: Vec<_> = import.tally.faults.iter().map(ToString::to_string).collect();
    let expected = [
        "book.sgf: problem 2 (Lone): it has no solution",
        "problem 3: every line in it is marked as wrong",
        "problem 4: its solution plays at A19",
        "problem 5: it is a game",
        "problem 6: ",
        "set/empty.sgf: ",
    ];
    assert_eq!(faults.len(), expected.len(), "{faults:#?}");
    assert!(faults.iter().zip(expected).all(|(fault, part)| fault.contains(part)), "{faults:#?}");
    assert_eq!(import.take_collections().unwrap()[0].problems.len(), 1);
}

#[test]
fn an_archive_is_unpacked_only_up_to_a_limit() {
    let mut archive = zipped(&[("1.sgf".into(), problem()), ("2.sgf".into(), problem())]);
    // The directory at its end now says that the second file has 200 MB.
    let entry = archive.windows(4).rposition(|sign| sign == b"PK\x01\x02").unwrap();
    archive[entry + 24..entry + 28].copy_from_slice(&200_000_000_u32.to_le_bytes());
    let import = import(&[("big.zip", archive)]);
    assert_eq!(import.tally.added, 1);
    assert!(import.tally.faults[0].to_string().contains("unpacks to more than 200 MB"));
}

#[test]
fn with_no_solution_in_the_file_the_solver_judges_and_says_so() {
    let record = read(format!("(;SZ[19]{CORNER})").as_bytes()).unwrap().into_first();
    let mut attempt = Attempt::new(Exercise::from_collection(record).unwrap());
    assert!(attempt.exercise().prompt().contains("the solver judges"));
    let size = attempt.position().size();
    let [a19, b19, c19] = ["A19", "B19", "C19"].map(|name| size.parse_move(name).unwrap());
    let solution = |line: &[Move]| {
        let mut solution = Solution::default();
        (solution.moves, solution.line) = (Vec::from_iter(line[0].point()), line.to_vec());
        (solution.outcome, solution.proved, solution.tries) =
            (Outcome::Kills, true, vec![vec![a19, b19]]);
        solution
    };
    // The solver is asked once, and a move that comes before its answer waits for it.
    assert!(attempt.to_solve().is_some_and(|(position, _)| position.turns().is_empty()));
    attempt.play(a19).unwrap();
    assert!(
        attempt.state() == State::Weighing
            && attempt.to_solve().is_none()
            && attempt.to_weigh().is_none()
    );
    attempt.hear(solution(&[b19]));
    assert_eq!((attempt.state(), attempt.position().turns().len()), (State::Failed, 2));

    // A wrong move that it had not read is refuted by a second reading.
    attempt.retry();
    attempt.play(c19).unwrap();
    assert_eq!(attempt.to_solve().unwrap().0.to_move(), Colour::White);
    attempt.hear(solution(&[b19]));
    assert_eq!((attempt.state(), attempt.position().turns().len()), (State::Failed, 2));

    attempt.retry();
    attempt.play(b19).unwrap();
    assert_eq!(
        (attempt.state(), attempt.answer()),
        (State::Solved, "Right. The solver has proved that.")
    );
}

#[test]
fn a_deep_or_huge_tree_is_refused_at_once() {
    let nested = format!("(;{}{})", format!("(;{CORNER};B[ba])(;").repeat(3000), ")".repeat(3000));
    let long = format!("(;{CORNER}{};B[ba])", ";".repeat(100_000));
    for (text, kept) in [(nested, 20), (long, 0)] {
        let tally = import(&[("book.sgf", text)]).tally;
        assert_eq!((tally.added, tally.left_out), (kept, 1));
        assert!(tally.faults[0].to_string().contains("nodes without one"));
    }
}

#[test]
fn whatever_tree_is_taken_can_be_solved() {
    fn tree(random: &mut fastrand::Rng, depth: usize) -> String {
        let marks = [
            "",
            "",
            "",
            "C[RIGHT]",
            "C[+]",
            "TE[1]",
            "BM[1]",
            "WV[]",
            "TR[aa]",
            "C[Good]",
            "C[FORCE]",
            "C[NOTTHIS]",
            "C[White to play]",
        ];
        let point = ["aa", "ba", "ca", "fa", "fb", "fc", ""][random.usize(..7)];
        let node = match random.u8(..12) {
            0 => "N[A note]".to_owned(),
            1 => format!("AB[{point}]"),
            chance => {
                format!(
                    "{}[{point}]",
                    if depth.is_multiple_of(2) == (chance > 2) { 'B' } else { 'W' }
                )
            }
        };
        let mark = marks[random.usize(..marks.len())];
        let ways = (0..random.usize(..3)).filter(|_| depth < 5).collect::<Vec<_>>();
        format!(
            "(;{node}{mark}{})",
            ways.iter().map(|_| tree(random, depth + 1)).collect::<String>()
        )
    }
    let mut random = fastrand::Rng::with_seed(1);
    let game = |_| {
        format!(
            "(;{CORNER}{})",
            (0..=random.usize(..3)).map(|_| tree(&mut random, 0)).collect::<String>()
        )
    };
    let book: String = (0..1000).map(game).collect();
    let problems = import(&[("book.sgf", book)]).take_collections().unwrap().remove(0).problems;
    assert!(problems.len() > 500);
    for problem in problems {
        let record = read(problem.sgf.as_bytes()).unwrap().into_first();
        // Those that have no moves are the solver's.
        let Some(exercise) = Exercise::from_record(record) else { continue };
        let mut attempt = Attempt::new(exercise);
        for _ in 0..9 {
            attempt.right_move().into_iter().for_each(|play| _ = attempt.play(play));
        }
        assert_eq!(attempt.state(), State::Solved, "{}", problem.sgf);
    }
}
