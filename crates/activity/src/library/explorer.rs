//! Looks a study's position up, in the library or in the openings, and follows it as it changes.

use ponnuki_library::{Continuation, Found, Match, Pattern, Region};
use ponnuki_rules::{Colour, Move, Position};
use ponnuki_table::{Rank, Side, Spot};
use ponnuki_wire::{ExplorerSource, ExplorerView, FoundGame, NextMove};
use ponnuki_words::{Language, Message, library as words, list};

use super::openings::{OpeningChoices, percent};
use super::storage::LibraryStorage;
use crate::job::{EngineJob, JobReport, Purpose};

const MOST_NEXT_MOVES: usize = 12;
const GAMES_A_PAGE: usize = 8;

/// What a study has on its board.
#[derive(Clone, Copy)]
pub(crate) struct StudyPlace<'a> {
    pub position: &'a Position,
    pub region: Option<Region>,
}

enum Answer {
    Games { found: Found, has_region: bool, page: usize, listed: Vec<FoundGame> },
    Openings(Box<OpeningChoices>),
    Refused(Message),
}

/// All that an answer depends on. Moves outside a region leave its pattern as it is.
#[derive(PartialEq)]
struct Question {
    pattern: Pattern,
    /// The openings also heed whose turn it is, and the region.
    turn: Option<(Colour, Option<Region>)>,
}

pub(crate) struct Explorer {
    pub source: ExplorerSource,
    to_move: Side,
    last: Option<(Question, Answer)>,
}

impl Explorer {
    pub(crate) fn new(source: ExplorerSource) -> Self {
        Self { source, to_move: Side::Black, last: None }
    }

    /// Drops what it has found, because the library has changed.
    pub(crate) fn forget(&mut self) {
        self.last = None;
    }

    /// Looks the place up, unless its answer is at hand. It then gives the jobs that the new answer
    /// needs, in place of any earlier ones.
    pub(crate) fn follow(
        &mut self,
        StudyPlace { position, region }: StudyPlace,
        library: &mut dyn LibraryStorage,
        rank: Rank,
    ) -> Option<Vec<EngineJob>> {
        self.to_move = position.to_move().into();
        let is_openings = self.source == ExplorerSource::Openings;
        let searched = region.filter(|_| !is_openings).unwrap_or(Region::whole(position.size()));
        let pattern = Pattern::in_region(position.board(), searched);
        let question =
            Question { pattern, turn: is_openings.then_some((position.to_move(), region)) };
        if self.last.as_ref().is_some_and(|(last, _)| *last == question) {
            return None;
        }
        let mut jobs = Vec::new();
        let answer = if is_openings {
            let choices = OpeningChoices::new(position, region, rank);
            let job = |(position, played): (&Position, _)| EngineJob::Appraise {
                purpose: Purpose::Coach,
                position: Box::new(position.clone()),
                played,
            };
            jobs.extend(choices.to_judge().map(job));
            Answer::Openings(Box::new(choices))
        } else {
            let pattern = question.pattern.clone();
            let pattern = if self.source == ExplorerSource::Anywhere {
                pattern.anywhere()
            } else {
                Ok(pattern)
            };
            match pattern.and_then(|pattern| library.search(&pattern)) {
                Ok(found) => Answer::Games {
                    found,
                    has_region: region.is_some(),
                    page: 1,
                    listed: Vec::new(),
                },
                Err(cause) => Answer::Refused(words::not_searched(cause)),
            }
        };
        self.last = Some((question, answer));
        self.turn_to(1, library);
        Some(jobs)
    }

    /// Lists a page of the games that were found, those that were added last first.
    pub(crate) fn turn_to(&mut self, wanted: usize, library: &mut dyn LibraryStorage) {
        let Some((_, Answer::Games { found, page, listed, .. })) = &mut self.last else { return };
        *page = wanted.clamp(1, pages(found));
        let list = |it: &Match| {
            let mut listed = FoundGame::default();
            (listed.game, listed.move_number) = (library.game_entry(it.game).ok()?, it.move_number);
            Some(listed)
        };
        *listed = found
            .matches
            .iter()
            .rev()
            .skip((*page - 1) * GAMES_A_PAGE)
            .take(GAMES_A_PAGE)
            .filter_map(list)
            .collect();
    }

    /// Takes a report of one of its jobs.
    pub(crate) fn hear(&mut self, report: JobReport) {
        if let (Some((_, Answer::Openings(choices))), JobReport::Appraised { appraisal, .. }) =
            (&mut self.last, report)
        {
            choices.set_points_lost(appraisal.played, appraisal.points_lost);
        }
    }

    /// Where a game that was found holds the pattern.
    pub(crate) fn match_in(&self, game: u32) -> Option<Match> {
        let Some((_, Answer::Games { found, .. })) = &self.last else { return None };
        found.matches.iter().find(|it| it.game == game).copied()
    }

    /// The side that plays on a point next, if people do play there.
    pub(crate) fn mover_at(&self, at: Spot) -> Option<Side> {
        self.view(Language::default())?
            .moves
            .iter()
            .find(|next| next.at == Some(at))
            .map(|next| next.side)
    }

    pub(crate) fn view(&self, language: Language) -> Option<ExplorerView> {
        let (found, has_region, page, listed) = match &self.last.as_ref()?.1 {
            Answer::Openings(choices) => return Some(choices.view(language)),
            Answer::Refused(cause) => {
                return Some(ExplorerView::new(self.source, cause.text(language)));
            }
            Answer::Games { found, has_region, page, listed } => {
                (found, *has_region, *page, listed)
            }
        };
        let summary = match found.matches.len() {
            games if has_region => words::games_with_shape(games),
            games => words::games_with_position(games),
        };
        let mut view = ExplorerView::new(self.source, summary.text(language));
        let all = found.continuations.iter().map(|it| it.games).sum();
        view.moves = found
            .continuations
            .iter()
            .take(MOST_NEXT_MOVES)
            .map(|it| next_move(it, all, self.to_move, language))
            .collect();
        (view.games, view.page, view.pages) = (listed.clone(), page, pages(found));
        Some(view)
    }
}

fn pages(found: &Found) -> usize {
    found.matches.len().div_ceil(GAMES_A_PAGE).max(1)
}

fn next_move(counts: &Continuation, all: usize, to_move: Side, language: Language) -> NextMove {
    let by =
        |side| if side == Side::Black { counts.by_black } else { counts.games - counts.by_black };
    let other = |side| Side::from(Colour::from(side).opponent());
    let side = if by(to_move) > 0 { to_move } else { other(to_move) };
    let by_other = by(other(side));
    let decided = counts.black_wins + counts.white_wins;
    let mut next = NextMove::new(Move::point(counts.play).map(Spot::from), side);
    (next.games, next.share) = (counts.games, counts.games as f32 / all as f32);
    next.won = (decided > 0).then(|| counts.mover_wins as f32 / decided as f32);
    let figures = [
        Some(words::games(counts.games)),
        (by_other > 0).then(|| words::by_other_side(by_other, other(side).message())),
        next.won.map(|won| words::won(percent(won))),
    ];
    next.text = list(figures.into_iter().flatten()).text(language);
    next
}
