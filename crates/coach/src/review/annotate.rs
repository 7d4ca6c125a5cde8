//! A review as records: the game with its comments, and each mistake as a problem.

use ponnuki_records::{Mark, NodeId, PropertyName, Record};
use ponnuki_rules::{Colour, Move, Position};
use ponnuki_table::BoardView;
use ponnuki_words::{Message, coach as words, sentences};

use super::{Mistake, Review};
use crate::comments::set_translated;

/// Adds moves in turn, and returns the first one's node.
pub(super) fn add_line(
    record: &mut Record,
    top: NodeId,
    mut colour: Colour,
    line: &[Move],
) -> NodeId {
    let mut nodes = vec![top];
    for &play in line {
        nodes.push(record.add_move(nodes[nodes.len() - 1], colour, play));
        colour = colour.opponent();
    }
    nodes[line.len().min(1)]
}

fn set(record: &mut Record, node: NodeId, name: &str, value: &str) {
    record.set_values(node, PropertyName::new(name).expect("a name in capitals"), [value]);
}

impl Review {
    /// The record that was reviewed, with Black's lead at each move (`V`), and at each mistake a
    /// comment and the better line. What it held is kept.
    pub fn annotate(&self, record: &Record) -> Record {
        let mut record = record.clone();
        for played in &self.moves {
            if record.values(played.node, "V").is_empty() {
                set(&mut record, played.node, "V", &format!("{:.1}", played.black_lead));
            }
        }
        for mistake in &self.mistakes {
            let (node, appraisal) = (self.moves[mistake.number - 1].node, &mistake.appraisal);
            let comments = record.comment(node).into_iter().chain([mistake.explanation()]);
            record.set_comment(node, &comments.collect::<Vec<_>>().join("\n\n"));
            // SGF gives a move one such mark at most.
            if !record.property_names(node).any(|name| ["TE", "DO", "IT"].contains(&name.as_str()))
            {
                set(&mut record, node, "BM", "1");
            }
            if let Some(parent) = record.parent(node) {
                let better = add_line(&mut record, parent, appraisal.colour, &appraisal.better);
                record.set_comment(better, &words::better_by(appraisal.cost_message()).to_string());
            }
        }
        record
    }
}

impl Mistake {
    pub(super) fn board_view(&self) -> BoardView {
        BoardView::new(self.before.board(), false)
    }

    /// What it cost, why, and what was better, in English.
    pub fn explanation(&self) -> String {
        self.explanation_message().to_string()
    }

    /// What it cost, why, and what was better.
    pub fn explanation_message(&self) -> Message {
        self.appraisal.explanation_message(&self.board_view())
    }

    /// The position before it, with no history.
    pub(super) fn to_position(&self) -> Record {
        let mut setup = *self.before.setup();
        (setup.board, setup.to_move) = (*self.before.board(), self.before.to_move());
        setup.prisoners = self.before.prisoners();
        Record::from_position(&Position::new(setup))
    }

    /// A problem for [`Exercise::from_mistake`](crate::Exercise::from_mistake).
    pub fn to_problem(&self) -> Record {
        let (mut record, appraisal, board) =
            (self.to_position(), &self.appraisal, self.board_view());
        let (root, colour) = (record.root(), appraisal.colour);
        if let Some(last) = self.before.turns().last().and_then(|turn| turn.play.point()) {
            record.set_mark(root, last, Some(Mark::Triangle));
        }
        let crossed = appraisal.played.point().map(|point| (point, Mark::Cross));
        let concerned = appraisal.stones_concerned(self.before.board());
        let marks = concerned.iter().map(|point| (point, Mark::Square)).chain(crossed);
        marks.for_each(|(point, mark)| record.set_mark(root, point, Some(mark)));
        let told = [appraisal.headline_message(&board)].into_iter().chain(appraisal.clue(&board));
        let prompt = words::find_better(self.number, sentences(told));
        set_translated(&mut record, root, &prompt);

        let better = add_line(&mut record, root, colour, &appraisal.better);
        set(&mut record, better, "TE", "1");
        let praise = sentences([words::right(), self.explanation_message()]);
        set_translated(&mut record, better, &praise);

        let line = [&[appraisal.played], &appraisal.reply[..]].concat();
        let played = add_line(&mut record, root, colour, &line);
        set(&mut record, played, "BM", "1");
        let reason = appraisal.reason_message(&board);
        let comment = sentences([words::move_of_the_game()].into_iter().chain(reason));
        set_translated(&mut record, played, &comment);
        record
    }
}
