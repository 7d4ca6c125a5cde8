//! An import of problems, one of them played to its end, and a line of the built-in problem files.

#![no_main]

use ponnuki_coach::{Attempt, Exercise, Problem, ProblemImport};
use ponnuki_fuzz::assert_safe;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    _ = String::from_utf8_lossy(file).parse::<Problem>();
    let mut import = ProblemImport::default();
    import.add_file("book.sgf", None, std::io::Cursor::new(file));
    _ = import.take_collections();
    let Ok(collection) = ponnuki_records::read(file) else { return };
    let Some(exercise) = Exercise::from_record(collection.into_first()) else { return };
    assert_safe(exercise.prompt());
    let mut attempt = Attempt::new(exercise);
    attempt.hint();
    while let Some(play) = attempt.right_move()
        && attempt.play(play).is_ok()
    {
        assert_safe(attempt.answer());
    }
});
