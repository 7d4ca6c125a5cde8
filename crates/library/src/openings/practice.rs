//! Makes problems from the sequences that professionals play most.

use std::collections::HashSet;

use ponnuki_records::{Mark, Record};
use ponnuki_rules::{Board, Colour, Move, Point};
use ponnuki_words::{self as words, Language};

use super::key::{Key, Scope};
use super::tree::{Group, KnownMove, known_moves};

const MOST_SEQUENCES: usize = 40;
/// A sequence has two to five moves for the learner, with the answers between them.
const SHORTEST: usize = 3;
const LONGEST: usize = 9;
/// A move is taught if professionals chose it in this many games, and this share of them.
const LEAST_GAMES: u32 = 20;
const LEAST_SHARE: f32 = 0.05;

#[derive(Clone, Copy)]
struct Place {
    board: Board,
    mover: Colour,
    last: Option<Point>,
    /// In how many professional games its last move was played.
    games: u32,
}

impl Place {
    fn choices(&self, scope: Scope) -> Vec<KnownMove> {
        let known = known_moves(&self.board, scope, self.mover);
        let is_taught = |it: &&KnownMove| {
            it.games(Group::Professional) >= LEAST_GAMES
                && known.share(it, Group::Professional) >= LEAST_SHARE
        };
        known.moves.iter().filter(is_taught).cloned().collect()
    }

    fn after(&self, choice: &KnownMove) -> Self {
        let (mut board, point) = (self.board, choice.points[0]);
        board.place(self.mover, point);
        Self {
            board,
            mover: self.mover.opponent(),
            last: Some(point),
            games: choice.games(Group::Professional),
        }
    }
}

/// The commonest sequences that go on from a position, as problems, the commonest first.
///
/// Each follows the professionals' favourite moves, and any other move that they often play also
/// solves it. The opponent's other answers each begin a problem of their own.
pub fn sequences_to_practise(
    board: &Board,
    scope: Scope,
    mover: Colour,
    language: Language,
) -> Vec<Record> {
    let mut waiting = vec![Place { board: scope.stones(board), mover, last: None, games: 0 }];
    let (mut seen, mut problems) = (HashSet::new(), Vec::new());
    while let Some(start) = waiting.pop().filter(|_| problems.len() < MOST_SEQUENCES) {
        if !seen.insert(Key::new(&start.board, scope, start.mover).number) {
            continue;
        }
        let has_begun = Colour::BOTH.iter().all(|&side| !start.board.stones(side).is_empty());
        let (mut place, mut line) = (start, Vec::new());
        while line.len() < if has_begun { LONGEST } else { 1 } {
            let choices = place.choices(scope);
            let Some(favourite) = choices.first() else { break };
            // After the first move, the other colour gets a problem on the same line.
            let others = &choices[usize::from(!line.is_empty())..];
            waiting.extend(others.iter().map(|choice| place.after(choice)));
            place = place.after(favourite);
            line.push(choices);
        }
        if line.len() >= SHORTEST {
            // It ends with a move of the learner's.
            line.truncate((line.len() - 1) | 1);
            problems.push(problem(&start, &line, language));
        }
        waiting.sort_by_key(|place| place.games);
    }
    problems
}

/// `line` holds the choices at each turn, and goes on from the first of each.
fn problem(start: &Place, line: &[Vec<KnownMove>], language: Language) -> Record {
    let mut record = Record::new(start.board.size());
    let (mut node, mut mover) = (record.root(), start.mover);
    start.board.occupied().iter().for_each(|at| record.set_stone(node, at, start.board.get(at)));
    start.last.inspect(|&at| record.set_mark(node, at, Some(Mark::Triangle)));
    let side = if mover == Colour::Black { words::common::black() } else { words::common::white() };
    record.set_comment(node, &words::library::practice_prompt(side).text(language));
    for (turn, choices) in line.iter().enumerate() {
        let accepted = if mover == start.mover { usize::MAX } else { 1 };
        let parent = node;
        for (index, &point) in choices.iter().flat_map(|it| &it.points).take(accepted).enumerate() {
            let child = record.add_move(parent, mover, Move::Play(point));
            let praise = match index {
                0 if turn + 1 < line.len() => None,
                0 => Some(words::library::practice_done()),
                _ => {
                    Some(words::library::practice_also(record.size().vertex(choices[0].points[0])))
                }
            };
            praise.inspect(|praise| {
                record.set_comment(child, &format!("RIGHT {}", praise.text(language)))
            });
            node = if index == 0 { child } else { node };
        }
        mover = mover.opponent();
    }
    record
}
