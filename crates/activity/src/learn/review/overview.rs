//! A review's main page: one move with what is said of it, the graph, and what there is to choose.

use std::collections::BTreeMap;

use ponnuki_coach::{Appraisal, Grade, PhaseSummary, Review, ReviewedMove, Reviewer};
use ponnuki_records::NodeId;
use ponnuki_rules::{Board, Colour, Move, Point, PointSet, Position};
use ponnuki_table::{BoardView, Edition, Side};
use ponnuki_wire::{Entry, LearnView, Markup, MoveGrade, Page, Shape};
use ponnuki_words::{self as words, Language, Message, safe_line, sentences, verbatim};

use super::request::{Learner, ReviewRequest};

/// A move that the person has played in place of the game's.
pub(super) struct Try {
    pub before: Position,
    pub played: Move,
    /// There is none while the engine looks at it.
    pub appraisal: Option<Appraisal>,
}

/// What an entry stands for.
pub(super) enum Choice {
    /// With its place in the list.
    Mistake(usize),
    Phase(PhaseSummary),
    /// With its place among the departures.
    Departure(usize),
    OwnSide(Colour),
    Deepen,
}

pub(super) struct Overview<'a> {
    pub request: &'a ReviewRequest,
    pub moves: &'a [NodeId],
    pub review: &'a Review,
    /// Each move that left a known sequence, with a sentence on it.
    pub departures: &'a [(usize, Message)],
    pub move_number: usize,
    pub tried: Option<&'a Try>,
    pub seen: usize,
    pub are_mistakes_stored: bool,
}

impl Overview<'_> {
    fn is_done(&self) -> bool {
        self.review.progress >= 1.0 && self.review.moves.len() == self.moves.len()
    }

    pub(super) fn choices(&self) -> Vec<Choice> {
        if !self.is_done() {
            return Vec::new();
        }
        let mistakes = (0..self.review.mistakes.len()).map(Choice::Mistake);
        let phases = self.review.phases(self.request.record.size()).into_iter().map(Choice::Phase);
        let sides = Colour::BOTH.into_iter().filter(|_| self.request.learner == Learner::Unknown);
        let deepen = (self.review.depth < Reviewer::DEEPEST).then_some(Choice::Deepen);
        let departures = (0..self.departures.len()).map(Choice::Departure);
        mistakes
            .chain(phases)
            .chain(departures)
            .chain(sides.map(Choice::OwnSide))
            .chain(deepen)
            .collect()
    }

    pub(super) fn view(&self, edition: Edition, language: Language) -> LearnView {
        let review = self.review;
        let mut view = match self.tried {
            Some(tried) => self.page_of_try(tried, edition, language),
            None => self.page_of_move(edition, language),
        };
        view.leads = review.moves.iter().map(|played| played.black_lead).collect();
        view.move_number = self.move_number;
        let summary = match review.mistakes.len() {
            // A large net or another program may take a while to start.
            _ if review.progress < 1.0 && review.analyst.is_empty() => {
                words::learn::getting_ready()
            }
            _ if review.progress < 1.0 => {
                words::learn::looking((100.0 * review.progress).round() as u32)
            }
            _ if !self.is_done() => words::learn::unfinished_review(),
            0 => words::learn::no_mistakes(),
            _ => words::learn::mistakes_found(),
        };
        let stored = self.are_mistakes_stored.then(words::learn::mistakes_stored);
        view.text = vec![sentences([summary].into_iter().chain(stored)).text(language)];
        view.text
            .extend(review.ranks_message().filter(|_| self.is_done()).map(|it| it.text(language)));
        view.analyst = Some(review.analyst.clone()).filter(|name| !name.is_empty());
        view.entries = self.choices().iter().map(|choice| self.entry(choice, language)).collect();
        if self.is_done() {
            view.grades = review.moves.iter().map(|played| on_the_wire(played.grade)).collect();
            view.ghost = review.moves.get(self.move_number.max(1) - 1).map(|it| it.colour.into());
        } else {
            view.progress = Some(review.progress).filter(|&done| done < 1.0);
        }
        view
    }

    fn reviewed(&self) -> Option<&ReviewedMove> {
        self.review.moves.get(self.move_number.wrapping_sub(1))
    }

    /// The game's own move. Nothing is said of it until the checks are done.
    fn page_of_move(&self, edition: Edition, language: Language) -> LearnView {
        let record = &self.request.record;
        let node =
            self.moves.get(self.move_number.wrapping_sub(1)).copied().unwrap_or(record.root());
        let board = record.board(node);
        let mut view = LearnView::new(edition, Page::Review, BoardView::new(&board, false));
        view.last_move = record.play(node).and_then(|(_, play)| play.point()).map(Into::into);
        let Some(played) = self.reviewed() else { return view };
        let mistake = self.review.all_mistakes().find(|it| it.number == played.number);
        let (told, marks) = match (mistake, played.grade) {
            _ if !self.is_done() => (None, Vec::new()),
            (Some(mistake), _) => {
                let concerned = mistake.appraisal.stones_concerned(&board);
                (
                    Some(mistake.explanation_message()),
                    marks(&board, &mistake.appraisal.better, concerned),
                )
            }
            (None, grade) => {
                let better =
                    &[played.best][..usize::from(!matches!(grade, Grade::Best | Grade::Good))];
                let told = grade.sentence(
                    &view.board,
                    played.colour,
                    played.played,
                    played.best,
                    played.points_lost,
                );
                (Some(told), marks(&board, better, PointSet::EMPTY))
            }
        };
        let left = self.departures.iter().filter(|it| it.0 == played.number).map(|it| it.1.clone());
        view.answer =
            sentences(told.into_iter().chain(left).chain([lead(played.black_lead)])).text(language);
        view.marks = marks;
        view
    }

    fn page_of_try(&self, tried: &Try, edition: Edition, language: Language) -> LearnView {
        let (mut board, colour) = (*tried.before.board(), tried.before.to_move());
        tried.played.point().map(|point| board.place(colour, point));
        let mut view = LearnView::new(edition, Page::Review, BoardView::new(&board, false));
        view.last_move = tried.played.point().map(Into::into);
        view.is_try = true;
        let Some(appraisal) = &tried.appraisal else {
            (view.progress, view.answer) = (Some(0.0), words::coach::weighing().text(language));
            return view;
        };
        let grade = Grade::of(appraisal, board.size());
        let told = grade.sentence(
            &view.board,
            colour,
            tried.played,
            appraisal.best(),
            appraisal.points_lost,
        );
        let of_game = self.reviewed().filter(|it| it.played != tried.played);
        let of_game = of_game.map(|it| words::learn::game_move_lost(it.points_lost.round() as u32));
        let told = [Some(told), appraisal.reason_message(&view.board), of_game];
        view.answer = sentences(told.into_iter().flatten()).text(language);
        view.marks = marks(&board, &appraisal.reply, appraisal.stones_concerned(&board));
        view
    }

    /// `Move 12: White D4`.
    fn label(&self, number: usize) -> Message {
        let ReviewedMove { colour, played, .. } = self.review.moves[number - 1];
        words::learn::mistake(
            number,
            Side::from(colour).message(),
            self.request.record.size().move_name(played),
        )
    }

    fn entry(&self, choice: &Choice, language: Language) -> Entry {
        let mut entry = Entry::default();
        let texts = match *choice {
            Choice::Mistake(place) => {
                let mistake = &self.review.mistakes[place];
                let (appraisal, board) =
                    (&mistake.appraisal, BoardView::new(mistake.before.board(), false));
                (entry.done, entry.suggested) = (place < self.seen, place == self.seen);
                entry.move_number = Some(mistake.number);
                entry.reason = appraisal.reason_message(&board).map(|it| it.text(language));
                [
                    words::learn::mistakes(),
                    self.label(mistake.number),
                    words::learn::points_lost(appraisal.points_lost.round() as u32),
                ]
            }
            Choice::Phase(ref summary) => {
                [words::learn::lost_a_move(), summary.title(), summary.losses()]
            }
            Choice::Departure(place) => {
                let (number, told) = &self.departures[place];
                entry.reason = Some(told.text(language));
                [words::learn::departures(), self.label(*number), sentences([])]
            }
            Choice::OwnSide(side) => [
                words::learn::own_game(),
                words::learn::i_played(Side::from(side).message()),
                verbatim(safe_line(&self.request.name_of(side).unwrap_or_default())),
            ],
            Choice::Deepen => {
                [words::learn::more(), words::learn::deepen(), words::learn::takes_longer()]
            }
        };
        [entry.group, entry.label, entry.note] = texts.map(|it| it.text(language));
        entry
    }
}

/// Squares on the `concerned` stones, and the numbers of a line on its empty points.
fn marks(board: &Board, line: &[Move], concerned: PointSet) -> Vec<Markup> {
    let mut marks: BTreeMap<Point, Shape> =
        concerned.iter().map(|at| (at, Shape::Square)).collect();
    for (number, at) in
        (1_usize..).zip(line).filter_map(|(number, play)| Some((number, play.point()?)))
    {
        if board.get(at).is_none() {
            marks.entry(at).or_insert_with(|| Shape::Label(number.to_string()));
        }
    }
    marks.into_iter().map(|(at, shape)| Markup::new(at.into(), shape)).collect()
}

fn on_the_wire(grade: Grade) -> MoveGrade {
    match grade {
        Grade::Best => MoveGrade::Best,
        Grade::Good => MoveGrade::Good,
        Grade::Doubtful => MoveGrade::Doubtful,
        Grade::Mistake => MoveGrade::Mistake,
        Grade::Blunder => MoveGrade::Blunder,
        _ => MoveGrade::Unclear,
    }
}

fn lead(black_lead: f32) -> Message {
    let leader = if black_lead < 0.0 { Side::White } else { Side::Black };
    match black_lead.abs().round() as u32 {
        0 => words::learn::even(),
        points => words::learn::leads(leader.message(), points),
    }
}

#[cfg(test)]
mod tests {
    use super::lead;

    #[test]
    fn a_lead_that_rounds_to_nothing_has_no_leader() {
        for black_lead in [-0.49, -0.0, 0.0, 0.49] {
            assert_eq!(lead(black_lead).to_string(), "The game is about even here.");
        }
        assert_eq!(lead(0.5).to_string(), "Black leads here by about a point.");
        assert_eq!(lead(-7.6).to_string(), "White leads here by about 8 points.");
    }
}
