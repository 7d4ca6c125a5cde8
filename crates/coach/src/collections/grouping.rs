//! Divides the files of an import into collections, and gives each a title.

use std::collections::BTreeMap;
use std::path::Path;

use ponnuki_library::{NewCollection, NewProblem};
use ponnuki_words::{problems as words, safe_line};

use super::book::LONGEST_NAME;

/// Within a folder or an archive, a folder or a file with this many problems is a book of its own.
const SMALLEST_BOOK: usize = 20;
/// This many files with one problem each, if they are given together, are one book.
const MANY_FILES: usize = 10;
const LONGEST_PART: usize = 40;

/// The problems of one file.
#[derive(Debug)]
pub(super) struct ProblemFile {
    /// From the file, folder or archive that was given, down to this file.
    pub path: Vec<String>,
    /// The whole path of what was given, if it is known.
    pub origin: Option<String>,
    pub problems: Vec<NewProblem>,
}

/// The parts of a path as a title has them. An archive often holds one folder of its own name.
pub(super) fn parts_of(path: &str) -> Vec<String> {
    let all: Vec<_> =
        path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part)).collect();
    let part = |(number, &name): (usize, &&str)| {
        let is_file = number == all.len() || name.to_lowercase().ends_with(".zip");
        let stem = Path::new(name).file_stem().filter(|_| is_file).and_then(|it| it.to_str());
        safe_line(stem.unwrap_or(name)).chars().take(LONGEST_PART).collect::<String>()
    };
    let mut parts: Vec<_> = (1..).zip(&all).map(part).collect();
    if parts.len() > 2 && parts[0] == parts[1] {
        parts.remove(0);
    }
    if parts.is_empty() { vec![words::untitled().to_string()] } else { parts }
}

/// Sorts `2` before `10`.
fn natural(path: &[String]) -> Vec<Vec<String>> {
    let padded = |part: &String| {
        let letters: Vec<_> = part.to_lowercase().chars().collect();
        let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let pad = |run: &[char]| match String::from_iter(run) {
            digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
            text => text,
        };
        runs.map(pad).collect()
    };
    path.iter().map(padded).collect()
}

pub(super) fn collections(mut files: Vec<ProblemFile>) -> Vec<NewCollection> {
    join_loose_files(&mut files);
    files.sort_by_cached_key(|file| natural(&file.path));
    // Each group is the numbers of its files. The deepest that are too small join their folders.
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (number, file) in files.iter().enumerate() {
        groups.entry((file.path.len(), &file.origin, &file.path[..])).or_default().push(number);
    }
    let mut books = Vec::new();
    while let Some(((depth, origin, path), mut numbers)) = groups.pop_last() {
        let size: usize = numbers.iter().map(|&number| files[number].problems.len()).sum();
        if depth > 1 && size < SMALLEST_BOOK {
            groups.entry((depth - 1, origin, &path[..depth - 1])).or_default().append(&mut numbers);
        } else {
            numbers.sort_unstable();
            books.push((numbers, path.to_vec(), origin.clone()));
        }
    }
    books.sort();
    let mut books_given = BTreeMap::<_, usize>::new();
    for (_, path, origin) in &books {
        *books_given.entry((path[0].clone(), origin.clone())).or_default() += 1;
    }
    let collection = |(numbers, path, origin): (Vec<usize>, Vec<String>, Option<String>)| {
        let is_only_book = books_given[&(path[0].clone(), origin.clone())] == 1;
        let title = if is_only_book { path[0].clone() } else { path.join("/") };
        let problems = numbers.into_iter().flat_map(|it| std::mem::take(&mut files[it].problems));
        let title = title.chars().take(2 * LONGEST_NAME).collect();
        NewCollection { title, origin, is_addition: false, problems: problems.collect() }
    };
    books.into_iter().map(collection).collect()
}

/// Puts many files of one problem each into a folder, which is named as their names begin.
fn join_loose_files(files: &mut [ProblemFile]) {
    let is_loose = |file: &&mut ProblemFile| file.path.len() == 1 && file.problems.len() == 1;
    let loose: Vec<_> = files.iter_mut().filter(is_loose).collect();
    if loose.len() < MANY_FILES {
        return;
    }
    let mut start = loose[0].path[0].clone();
    while !loose.iter().all(|file| file.path[0].starts_with(&start)) {
        start.pop();
    }
    let start = start.trim_end_matches(|c: char| !c.is_alphabetic());
    let title = if start.is_empty() { words::untitled().to_string() } else { start.to_owned() };
    for file in loose {
        file.path.insert(0, title.clone());
        file.origin = None;
    }
}
