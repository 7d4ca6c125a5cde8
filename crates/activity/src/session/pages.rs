//! The lessons, a review or a page of the library on a board, and the reads and writes that they ask for.

use ponnuki_table::Edition;
use ponnuki_wire::LearnView;
use ponnuki_words::{Language, Message};

use crate::learn::{GameReview, Habits, LearnEffect, LearnInput, Lessons, Progress, ReviewRequest};
use crate::library::{Guessing, Menu};
use crate::storage::{LearnStorage, Storage};

pub(super) enum Page {
    Lessons(Box<Lessons>),
    Review(Box<GameReview>),
    Guessing(Box<Guessing>),
    Menu(Box<Menu>),
}

impl Page {
    pub(super) fn step(
        &mut self,
        date: i64,
        input: LearnInput,
    ) -> Result<Vec<LearnEffect>, Message> {
        match self {
            Self::Lessons(lessons) => lessons.step(date, input),
            Self::Review(review) => review.step(input),
            Self::Guessing(guessing) => guessing.step(input),
            // Its commands stand for other inputs, which the session has taken.
            Self::Menu(_) => Ok(Vec::new()),
        }
    }

    pub(super) fn view(&self, date: i64, edition: Edition, language: Language) -> LearnView {
        match self {
            Self::Lessons(lessons) => lessons.view(date, edition, language),
            Self::Review(review) => review.view(edition, language),
            Self::Guessing(guessing) => guessing.view(edition, language),
            Self::Menu(menu) => menu.view(edition, language),
        }
    }

    /// The game under review, while its overview is what this page shows.
    pub(super) fn overview_of(&self) -> Option<&ReviewRequest> {
        if let Self::Review(review) = self { review.overview_of() } else { None }
    }
}

/// The lessons, as far as the player has come.
pub(super) fn lessons(storage: &mut dyn Storage) -> Box<Lessons> {
    let games = super::results::standing(storage);
    let habits = Habits::read(storage.reviews());
    let rank = storage.own_rank();
    let progress = progress(storage).map(|progress| Progress { games, habits, rank, ..progress });
    Box::new(Lessons::new(progress))
}

pub(super) fn progress(storage: &mut dyn LearnStorage) -> Result<Progress, Message> {
    Ok(Progress {
        cards: storage.cards()?,
        own_problems: storage.own_problems()?,
        ..Progress::default()
    })
}

/// If the effect reads or writes, does that and gives its answer.
pub(super) fn use_storage(storage: &mut dyn Storage, effect: &LearnEffect) -> Option<LearnInput> {
    Some(match effect {
        LearnEffect::StoreReview(review) => {
            LearnInput::ReviewStored(storage.reviews().store_review(review))
        }
        LearnEffect::NoteOwnSide { line, side, name } => {
            LearnInput::ReviewStored(storage.reviews().note_own_side(line, *side, name.as_deref()))
        }
        LearnEffect::StoreCollections(collections) => {
            let titles = storage.store_collections(collections);
            collections_changed(storage, titles)
        }
        LearnEffect::RemoveCollection(title) => {
            let removed = storage.remove_collection(title);
            collections_changed(storage, removed.map(|()| Vec::new()))
        }
        _ => return use_progress(storage, effect),
    })
}

fn collections_changed(
    storage: &mut dyn Storage,
    titles: Result<Vec<String>, Message>,
) -> LearnInput {
    LearnInput::CollectionsChanged(titles.and_then(|titles| Ok((titles, storage.own_problems()?))))
}

/// The same as [`use_storage`] for somebody who has only their progress stored here, as a club's member has.
pub(super) fn use_progress(
    storage: &mut dyn LearnStorage,
    effect: &LearnEffect,
) -> Option<LearnInput> {
    Some(match effect {
        LearnEffect::StoreCard(name, card) => LearnInput::CardStored(storage.set_card(name, *card)),
        &LearnEffect::LoadProblem { id, place } => {
            LearnInput::ProblemLoaded { place, sgf: storage.own_problem(id) }
        }
        LearnEffect::AddMistakes(mistakes) => {
            LearnInput::MistakesAdded(storage.add_mistakes(mistakes))
        }
        _ => return None,
    })
}
