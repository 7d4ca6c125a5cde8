//! The positions that a record asks to have solved, whether or not it has their answers.

use ponnuki_records::Record;
use ponnuki_rules::{Colour, Position};

use super::book;
use crate::{comments, right_lines};

/// Each problem of a record, or of a book that has them as variations, with its name.
#[doc(hidden)]
pub fn positions_to_solve(record: Record) -> Vec<(Option<String>, Position)> {
    let mut positions = Vec::new();
    book::each_problem(record, |problem| {
        positions.push((problem.info("GN"), position_of(&problem)));
        true
    });
    positions
}

fn position_of(problem: &Record) -> Position {
    let stated = |node| comments::side_to_play(&problem.comment(node)?);
    let is_setting = |&node: &_| problem.play(node).is_none();
    let setting = problem.main_line().take_while(is_setting).last().unwrap_or(problem.root());
    let (start, end) = (right_lines::start(problem), problem.end());
    let is_one_line = problem.main_line().count() == problem.node_count();
    let asks_at_end = problem.play(end).is_some_and(|(mover, _)| {
        stated(end) == Some(mover.opponent()) && stated(setting) != Some(mover)
    });
    let after_lead_in =
        start.filter(|&start| problem.path_to(start).iter().any(|it| !is_setting(it)));

    let (node, side) = if let Some(start) = after_lead_in {
        (start, right_lines::mover_after(problem, start))
    } else if is_one_line && asks_at_end {
        (end, stated(end))
    } else if problem.board(setting).stones(Colour::White).is_empty() && end != setting {
        // It is a game, which has been played up to the position in question.
        (end, Some(problem.position(end).to_move()))
    } else {
        let first_mover = start.and_then(|start| right_lines::mover_after(problem, start));
        let in_words = || problem.path_to(setting).into_iter().rev().find_map(stated);
        (setting, right_lines::side_named(problem, setting).or(first_mover).or_else(in_words))
    };
    let mut position = problem.position(node);
    position.set_to_move(side.unwrap_or(Colour::Black));
    position
}
