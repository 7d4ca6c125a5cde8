//! What the solver has found, in words.

use ponnuki_engine::solve::{Outcome, Solution};
use ponnuki_rules::{Colour, Move, Point};
use ponnuki_table::Side;
use ponnuki_words::{Message, coach, list, sentences, solve as words, verbatim};

/// The answer in one sentence, and then the other answers, the line and how sure it is.
///
/// `name` gives a point's name as the player's board has it.
pub fn describe_solution(
    solution: &Solution,
    mover: Colour,
    name: impl Fn(Point) -> String,
) -> [Message; 2] {
    let side = Side::from(mover);
    let Some((&best, others)) =
        solution.moves.split_first().filter(|_| solution.outcome != Outcome::Settled)
    else {
        return [words::settled(side), words::judged()];
    };
    let answer = match solution.outcome {
        Outcome::Kills => words::kills(side, name(best)),
        Outcome::Lives => words::lives(side, name(best)),
        Outcome::Seki => words::seki(side, name(best)),
        Outcome::Ko => words::ko(side, name(best)),
        Outcome::Captures => words::captures(side, name(best)),
        Outcome::Saves => words::saves(side, name(best)),
        _ => words::gains(side, name(best)),
    };
    let say = |play: Move| play.point().map_or_else(coach::pass, |at| verbatim(name(at)));
    let details = [
        (!others.is_empty())
            .then(|| words::others(list(others.iter().map(|&at| say(Move::Play(at)))))),
        (solution.line.len() > 1)
            .then(|| words::line(list(solution.line.iter().copied().map(say)))),
        Some(if solution.proved { words::proved() } else { words::judged() }),
    ];
    [answer, sentences(details.into_iter().flatten())]
}
