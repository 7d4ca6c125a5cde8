//! Keeps `docs/guide.md` and its diagrams true to the lessons.
//!
//! To write them anew: `UPDATE=1 cargo test --workspace --test coach guide`.

use std::path::Path;
use std::{env, fs};

use ponnuki_coach::{Attempt, Exercise, lessons};
use ponnuki_records::{Mark, Picture, Record};

use crate::solved;

const HEADING: &str = "# A guide to Go

These are the lessons of `ponnuki learn`, where you play them on the board. You are Black in every diagram, and
triangles show the marked stones. This page is made from `crates/coach/lessons` and `crates/words/en/lessons.ftl`,
so edit those.
";

fn drawing(step: &Exercise) -> String {
    let mut record = Record::from_position(step.start());
    let end = record.end();
    step.marked().iter().for_each(|at| record.set_mark(end, at, Some(Mark::Triangle)));
    for (at, letter) in step.choices() {
        record.set_mark(end, at, Some(Mark::Label(letter.to_string())));
    }
    Picture::new(&record, end, usize::MAX).to_svg()
}

fn answer(step: &Exercise) -> String {
    let (attempt, size) = (solved(step), step.start().size());
    let played = attempt.position().turns()[step.start().turns().len()..].iter();
    let mut names: Vec<_> = played.map(|turn| size.move_name(turn.play)).collect();
    names.extend(attempt.found().iter().map(|at| size.vertex(at)));
    if names.is_empty() {
        names.extend(Attempt::new(step.clone()).right_move().map(|play| size.move_name(play)));
    }
    format!("**{}.** {}", names.join(", "), attempt.answer())
}

#[test]
fn the_guide_is_fresh() {
    let (mut files, mut guide) = (Vec::new(), HEADING.to_owned());
    for lesson in lessons() {
        guide += &format!("\n## {}\n", lesson.title);
        for (number, step) in (1..).zip(&lesson.steps) {
            let file = format!("guide/{}-{number}.svg", lesson.name);
            let picture = format!(
                r#"<img src="{file}" width="240" alt="{}, diagram {number}">"#,
                lesson.title
            );
            guide += &format!("\n{}\n\n{picture}\n\n{}\n", step.prompt(), answer(step));
            files.push((file, drawing(step)));
        }
    }
    for (name, fresh) in files.into_iter().chain([("guide.md".to_owned(), guide)]) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(&name);
        if env::var_os("UPDATE").is_some() {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, &fresh).unwrap();
        }
        assert!(
            fs::read_to_string(path).unwrap().replace("\r\n", "\n") == fresh,
            "docs/{name} is stale"
        );
    }
}
