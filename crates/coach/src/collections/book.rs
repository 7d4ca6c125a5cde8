//! Takes the problems out of one record.

use ponnuki_library::NewProblem;
use ponnuki_records::{NodeId, Record, Warning, safe_line};
use ponnuki_rules::{Board, Colour, Move};
use ponnuki_table::Rank;
use ponnuki_words::{Message, problems as words};

use crate::exercise::Task;
use crate::right_lines::next_moves;
use crate::{Exercise, ProblemKind, copy, problem_key};

/// A single line is a game if it starts on an empty board, or is longer than this and starts with
/// only handicap stones.
const LONGEST_SOLUTION: usize = 60;
const DEEPEST_CHAPTER: usize = 20;
/// Finding a problem's right lines takes longer than reading it, so its size is limited.
const MOST_MOVES: usize = 10_000;
const MOST_OTHER_NODES: usize = 500;
pub(super) const LONGEST_NAME: usize = 80;

/// Why a problem is left out.
pub(super) enum Fault {
    NoSolution(Message),
    Damaged(Message),
}

/// Gives `take` the record, or each problem of a book that has them as variations, until it has had
/// enough.
pub(super) fn each_problem(record: Record, mut take: impl FnMut(Record) -> bool) {
    let mut pending = vec![(record.root(), Board::new(record.size()), 0)];
    while let Some((first, mut board, depth)) = pending.pop() {
        // This is where the stones have all been set, and the moves or the variations begin.
        let is_last = |&node: &NodeId| {
            record.play(node).is_some()
                || record.children(node).nth(1).is_some()
                || record.first_child(node).is_none_or(|next| record.play(next).is_some())
        };
        let last = record.line_from(first).find(is_last).unwrap_or(first);
        let setting = nodes_between(&record, first, last).flat_map(|it| record.setup_stones(it));
        setting.for_each(|(point, stone)| board.set(point, stone));
        let sets_stones = |way: NodeId| {
            let mut to_first_move =
                record.line_from(way).take_while(|&it| record.play(it).is_none());
            !record.setup_stones(way).is_empty()
                || to_first_move.any(|node| !record.setup_stones(node).is_empty())
        };
        let has_moves =
            |node| next_moves(&record, node).any(|it| record.setup_stones(it).is_empty());
        // Beside a position's own moves, variations that set stones are only diagrams.
        let is_book = depth < DEEPEST_CHAPTER
            && record.play(last).is_none()
            && record.children(last).nth(1).is_some()
            && record.children(last).any(sets_stones)
            && (board.occupied().is_empty() || !has_moves(last));
        if is_book {
            let is_problem = |&way: &NodeId| sets_stones(way) || record.play(way).is_some();
            let ways: Vec<_> = record.children(last).filter(is_problem).collect();
            pending.extend(ways.into_iter().rev().map(|way| (way, board, depth + 1)));
        } else if depth == 0 && record.play(last).is_none() {
            take(record);
            return;
        } else if !take(extract(&record, first, last, &board)) {
            return;
        }
    }
}

/// Both ends are included.
fn nodes_between(record: &Record, first: NodeId, last: NodeId) -> impl Iterator<Item = NodeId> {
    record.line_from(first).take_while(move |&node| node != last).chain([last])
}

/// The problem that is set from `first` to `last`, as a record of its own.
fn extract(record: &Record, first: NodeId, last: NodeId, board: &Board) -> Record {
    let mut problem = copy::record_of(board);
    let root = problem.root();
    for node in nodes_between(record, first, last) {
        copy::properties((record, node), (&mut problem, root), &["AB", "AW", "AE", "SZ", "CA"]);
    }
    // Some writers put the first move in the node that sets the stones.
    let top = record.play(last).map_or(root, |(colour, play)| problem.add_move(root, colour, play));
    copy::variations((record, last), (&mut problem, top), |colour, play| (colour, play));
    problem
}

pub(super) fn short(name: &str) -> String {
    safe_line(name.trim()).chars().take(LONGEST_NAME).collect()
}

/// The problem as it is stored, and whether the solver will have to judge it. Its name is empty
/// unless the record has one.
pub(super) fn examine(record: Record) -> Result<(NewProblem, bool), Fault> {
    let root = record.root();
    let value = |name| record.values(root, name).pop().filter(|it| !it.trim().is_empty());
    let name = value("GN").or_else(|| value("N")).unwrap_or_default();
    let problem = NewProblem {
        name: short(&name),
        key: String::new(),
        kind: value("GE").and_then(|it| it.parse::<ProblemKind>().ok()).map(|it| it.to_string()),
        rank: value("DI").and_then(|it| it.parse::<Rank>().ok()).map(|it| it.to_string()),
        sgf: record.to_sgf(),
    };
    let moves = record.subtree(root).filter(|&node| record.play(node).is_some()).count();
    if moves > MOST_MOVES || record.node_count() - moves > MOST_OTHER_NODES {
        return Err(Fault::Damaged(words::too_large(MOST_MOVES, MOST_OTHER_NODES)));
    }
    let is_one_line = record.main_line().count() == record.node_count();
    let is_off_board = |it: &Warning| matches!(it, Warning::SetupOffBoard { after_move: 0 });
    // A wrong `SZ` loses stones. It is slow to check, and can't have done so on the usual board.
    if record.size().area() < 19 * 19
        && let Some(fault) = record.faults().into_iter().find(is_off_board)
    {
        return Err(Fault::Damaged(fault.message()));
    }
    let Some(exercise) = Exercise::from_collection(record) else {
        let cause = if moves > 0 { words::no_right_line() } else { words::nothing_to_solve() };
        return Err(Fault::NoSolution(cause));
    };
    let start = exercise.start();
    let asked = moves.saturating_sub(start.turns().len());
    let is_handicap_game =
        asked > LONGEST_SOLUTION && start.board().stones(Colour::White).is_empty();
    if is_one_line && (is_handicap_game || start.board().occupied().is_empty()) {
        return Err(Fault::Damaged(words::is_a_game()));
    }
    if let Task::Follow(script) = &exercise.task {
        let (mut board, mut node) = (*start.board(), script.top);
        while let Some((next, colour, play)) = script.onwards(node) {
            match play {
                Move::Play(at) if board.get(at).is_some() => {
                    return Err(Fault::Damaged(words::plays_on_a_stone(board.size().vertex(at))));
                }
                Move::Play(at) => _ = board.place(colour, at),
                Move::Pass => {}
            }
            node = next;
        }
    }
    let is_judged = matches!(exercise.task, Task::Solve);
    Ok((NewProblem { key: problem_key(start), ..problem }, is_judged))
}
