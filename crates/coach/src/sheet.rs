//! Problems to print for a class.

use ponnuki_records::{Sheet, SheetProblem};
use ponnuki_rules::Move;
use ponnuki_table::Rank;
use ponnuki_words::{Language, Message, list, problems as words};

use crate::{Attempt, Exercise, crop};

/// A PDF of the problems, each with its rank if that is known, and then of their answers.
#[doc(hidden)]
pub fn problem_sheet(
    title: Message,
    problems: Vec<(Exercise, Option<Rank>)>,
    language: Language,
) -> Vec<u8> {
    let problem = |(number, (exercise, rank)): (usize, (Exercise, Option<Rank>))| {
        let (mut record, size) = (exercise.position_as_record(), exercise.start().size());
        let prompt = exercise.prompt_message().clone();
        let task = match rank {
            Some(rank) => words::ranked_task(number, rank.to_string(), prompt),
            None => words::task(number, prompt),
        };
        let mut shown = exercise.start().board().occupied() | exercise.marked();
        let mut attempt = Attempt::new(exercise);
        let mut others = attempt.answers();
        let (line, mut node) = (attempt.play_out(), record.root());
        for turn in line {
            node = record.add_move(node, turn.colour, turn.play);
            turn.play.point().inspect(|&at| shown.insert(at));
        }
        let answer = match line.first().map(|turn| turn.play) {
            None => words::no_answer(number),
            Some(first) => {
                if let Move::Play(at) = first {
                    others.remove(at);
                }
                let (first, others) =
                    (size.move_name(first), others.iter().map(|at| size.vertex(at)));
                match others.collect::<Vec<_>>() {
                    others if others.is_empty() => words::answer(number, first),
                    others => words::answer_and_others(number, first, list(others)),
                }
            }
        };
        let corners = crop::around(&shown, size).corners();
        SheetProblem { record, corners, task: task.text(language), answer: answer.text(language) }
    };
    let sheet = Sheet {
        heading: title.text(language),
        answers_heading: words::answers(title).text(language),
        problems: (1..).zip(problems).map(problem).collect(),
    };
    sheet.to_pdf()
}
