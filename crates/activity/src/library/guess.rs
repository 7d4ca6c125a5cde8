//! The state machine of guessing a game's moves, one after another.

use std::collections::VecDeque;

use ponnuki_coach::Reviewer;
use ponnuki_library::Facts;
use ponnuki_records::{NodeId, Record};
use ponnuki_rules::{Colour, IllegalMove, Move, Position};
use ponnuki_table::{Action, BoardView, Edition, Refusal, Side, Spot};
use ponnuki_wire::{LearnCommand, LearnView, Markup, Offer, Page, Shape};
use ponnuki_words::{self as words, Language, Message, library as text, sentences};

use crate::job::{EngineJob, JobReport, Purpose};
use crate::learn::{LearnEffect, LearnInput};

struct Guess {
    /// The index of the game's move.
    index: usize,
    /// The guess and the game's move, each with the points that it loses once that is known.
    moves: [(Move, Option<f32>); 2],
}

impl Guess {
    fn is_same(&self) -> bool {
        self.moves[0].0 == self.moves[1].0
    }

    fn losses(&self) -> Option<(f32, f32)> {
        self.moves[0].1.zip(self.moves[1].1)
    }
}

pub(crate) struct Guessing {
    record: Record,
    /// The nodes of the game's moves, and the index of the one to guess.
    nodes: Vec<NodeId>,
    next: usize,
    side: Colour,
    guesses: Vec<Guess>,
    /// Whether the last guess is the one that has led to this position.
    shows_last_guess: bool,
    /// The moves that the engine has yet to judge, each with the index of its guess. It is at work
    /// on the first, while the player goes on.
    unjudged: VecDeque<(usize, Move)>,
    fault: Option<Message>,
}

impl Guessing {
    /// Begins after some moves, or at the start if that is all of them. The moves to guess are at first the winner's.
    pub(crate) fn new(record: Record, moves_played: usize) -> Result<Self, Message> {
        let nodes = Reviewer::moves_of(&record).map_err(|error| error.message())?;
        let side = Facts::of(&record).winner().unwrap_or(Colour::Black);
        let next = if moves_played < nodes.len() { moves_played } else { 0 };
        let (guesses, unjudged) = Default::default();
        let mut guessing = Self {
            record,
            nodes,
            next,
            side,
            guesses,
            shows_last_guess: false,
            unjudged,
            fault: None,
        };
        guessing.pass_over_others();
        Ok(guessing)
    }

    fn game_move(&self, index: usize) -> Option<(Colour, Move)> {
        self.record.play(*self.nodes.get(index)?)
    }

    /// Goes on to the next stone of the player's side.
    fn pass_over_others(&mut self) {
        while self
            .game_move(self.next)
            .is_some_and(|(colour, play)| colour != self.side || play == Move::Pass)
        {
            self.next += 1;
        }
    }

    /// The position before a move, or after the last.
    fn position(&self, index: usize) -> Position {
        let Some((colour, _)) = self.game_move(index) else {
            return self.record.position(self.record.end());
        };
        let mut position = self.record.position(self.nodes[index]);
        position.undo();
        position.set_to_move(colour);
        position
    }

    pub(crate) fn step(&mut self, input: LearnInput) -> Result<Vec<LearnEffect>, Message> {
        match input {
            LearnInput::Command(LearnCommand::Select { at }) => return self.guess(at),
            LearnInput::Command(LearnCommand::Act { action })
                if self.buttons().iter().any(|it| it.0 == action) =>
            {
                match action {
                    Action::Leave => return Ok(vec![LearnEffect::Close]),
                    Action::SwitchSides => self.side = self.side.opponent(),
                    _ => self.next += 1,
                }
                self.shows_last_guess = false;
                self.pass_over_others();
            }
            LearnInput::Command(_) => return Err(words::learn::does_not_fit()),
            LearnInput::Report(JobReport::Appraised { appraisal, .. }) => {
                if let Some((guess, play)) = self.unjudged.pop_front() {
                    let judged = self.guesses[guess].moves.iter_mut().filter(|it| it.0 == play);
                    judged.for_each(|it| it.1 = Some(appraisal.points_lost));
                }
                return Ok(self.next_job());
            }
            LearnInput::Report(JobReport::Failed(fault)) => {
                (self.unjudged, self.fault) = (VecDeque::new(), Some(fault))
            }
            _ => {}
        }
        Ok(Vec::new())
    }

    fn guess(&mut self, at: Spot) -> Result<Vec<LearnEffect>, Message> {
        let (_, actual) = self.game_move(self.next).ok_or_else(text::no_move_to_guess)?;
        let position = self.position(self.next);
        let guessed = at.on(position.size()).map(Move::Play).ok_or(IllegalMove::OffBoard);
        // The record's own move counts even where these rules would forbid it.
        let guessed = guessed.and_then(|play| {
            if play == actual { Ok(play) } else { position.check(play).map(|()| play) }
        });
        let guessed = guessed.map_err(|error| Refusal::from(error).message())?;
        let (was_idle, number) = (self.unjudged.is_empty(), self.guesses.len());
        self.unjudged.extend(
            [(number, guessed)].into_iter().chain((guessed != actual).then_some((number, actual))),
        );
        self.guesses.push(Guess { index: self.next, moves: [(guessed, None), (actual, None)] });
        (self.next, self.shows_last_guess, self.fault) = (self.next + 1, true, None);
        self.pass_over_others();
        Ok(if was_idle { self.next_job() } else { Vec::new() })
    }

    fn next_job(&self) -> Vec<LearnEffect> {
        let job = |&(guess, played): &(usize, Move)| {
            let position = Box::new(self.position(self.guesses[guess].index));
            LearnEffect::StartJob(EngineJob::Appraise { purpose: Purpose::Coach, position, played })
        };
        self.unjudged.front().map(job).into_iter().collect()
    }

    fn buttons(&self) -> Vec<(Action, Message)> {
        let other = Side::from(self.side.opponent()).message();
        let playing = [
            (Action::Continue, words::learn::skip()),
            (Action::SwitchSides, text::guess_for(other)),
        ];
        let playing = playing.into_iter().filter(|_| self.next < self.nodes.len());
        playing.chain([(Action::Leave, words::learn::close())]).collect()
    }

    pub(crate) fn view(&self, edition: Edition, language: Language) -> LearnView {
        let (position, is_over) = (self.position(self.next), self.next == self.nodes.len());
        let mut view =
            LearnView::new(edition, Page::Exercise, BoardView::new(position.board(), false));
        view.last_move = position.turns().last().and_then(|turn| turn.play.point()).map(Spot::from);
        let side = Side::from(self.side);
        let place = words::learn::move_of((self.next + 1).min(self.nodes.len()), self.nodes.len());
        [view.title, view.place] = [text::guess_title(), place].map(|it| it.text(language));
        let task =
            if is_over { text::guessed_to_the_end() } else { text::guess_prompt(side.message()) };
        view.text = vec![sentences([task].into_iter().chain(self.score())).text(language)];
        view.trouble = self.fault.clone().map(|cause| words::learn::failed(cause).text(language));
        if let Some(guess) = self.guesses.last().filter(|_| self.shows_last_guess) {
            let marks = [Shape::Cross, Shape::Triangle]
                .into_iter()
                .zip(guess.moves)
                .skip(usize::from(guess.is_same()));
            view.marks = marks
                .filter_map(|(shape, (play, _))| Some(Markup::new(play.point()?.into(), shape)))
                .collect();
            view.answer = self.verdict(guess).text(language);
            view.solved = guess.is_same().then_some(true);
        }
        view.ghost = (!is_over).then_some(side);
        view.buttons = self
            .buttons()
            .into_iter()
            .map(|(action, label)| Offer::new(action, label.text(language)))
            .collect();
        view.allowed = view
            .buttons
            .iter()
            .map(|it| it.action)
            .chain((!is_over).then_some(Action::Select))
            .collect();
        view
    }

    fn verdict(&self, guess: &Guess) -> Message {
        let [guessed, actual] = guess.moves.map(|(play, _)| self.record.size().move_name(play));
        let losses = guess.losses().map(|(own, game)| (points(own), points(game)));
        let parts = match guess.is_same() {
            true => {
                [Some(text::guess_same(actual)), losses.map(|(own, _)| text::guess_same_loses(own))]
            }
            false => [
                Some(text::guess_other(actual)),
                losses.map(|(own, game)| text::guess_other_loses(guessed, own, game)),
            ],
        };
        sentences(parts.into_iter().flatten())
    }

    /// How many guesses were the game's move, and what the guesses and the game's moves have lost.
    fn score(&self) -> Vec<Message> {
        let same = self.guesses.iter().filter(|it| it.is_same()).count();
        let (own, game): (Vec<f32>, Vec<f32>) =
            self.guesses.iter().filter_map(Guess::losses).unzip();
        let mean = |losses: &[f32]| points(losses.iter().sum::<f32>() / losses.len() as f32);
        let matched =
            (!self.guesses.is_empty()).then(|| text::guess_score(same, self.guesses.len()));
        matched
            .into_iter()
            .chain((!own.is_empty()).then(|| text::guess_losses(mean(&own), mean(&game))))
            .collect()
    }
}

fn points(points: f32) -> String {
    format!("{points:.1}")
}
