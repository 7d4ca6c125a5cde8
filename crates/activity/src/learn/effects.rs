//! What goes into the lessons or a review, and what comes out.

use ponnuki_coach::{Card, ProblemImport, SavedReview, Selection};
use ponnuki_library::NewCollection;
use ponnuki_rules::Colour;
use ponnuki_table::Options;
use ponnuki_wire::LearnCommand;
use ponnuki_words::Message;

use crate::job::{EngineJob, JobReport};
use crate::storage::OwnProblem;

#[derive(Debug)]
pub(crate) enum LearnInput {
    Command(LearnCommand),
    /// From the job that was last started.
    Report(JobReport),
    /// The answer to [`LearnEffect::StoreCard`].
    CardStored(Result<(), Message>),
    /// The answer to [`LearnEffect::LoadProblem`].
    ProblemLoaded {
        place: usize,
        sgf: Result<String, Message>,
    },
    /// The answer to [`LearnEffect::AddMistakes`].
    MistakesAdded(Result<(), Message>),
    /// Files have been read, and their problems are to be stored.
    Import(Box<ProblemImport>),
    /// These problems are to be practised.
    Practise(Selection),
    /// The answer to [`LearnEffect::StoreCollections`] and to [`LearnEffect::RemoveCollection`]:
    /// the titles that were stored, and all the player's own problems as they now are.
    CollectionsChanged(Result<(Vec<String>, Vec<OwnProblem>), Message>),
    /// The answer to [`LearnEffect::StoreReview`] and to [`LearnEffect::NoteOwnSide`].
    ReviewStored(Result<(), Message>),
}

/// What the runner must do, in order. It answers those that ask for it before any other input.
#[derive(Debug)]
pub(crate) enum LearnEffect {
    StoreCard(String, Card),
    /// Read the stored problem that is to be opened at this `place` in its set.
    LoadProblem {
        id: u32,
        place: usize,
    },
    /// Store one's own mistakes as problems, each as a key and its SGF.
    AddMistakes(Vec<(String, String)>),
    StoreCollections(Vec<NewCollection>),
    RemoveCollection(String),
    StoreReview(Box<SavedReview>),
    /// Note the person's side in the stored review of this `line`, and any name that they go by.
    NoteOwnSide {
        line: String,
        side: Colour,
        name: Option<String>,
    },
    /// Start a job, in place of any that is running for this page.
    StartJob(EngineJob),
    Notice(Message),
    /// Leave for a new game with these options.
    StartGame(Box<Options>),
    Close,
}

/// The effects of an input, or the reason why it changed nothing.
pub(crate) type LearnResult = Result<Vec<LearnEffect>, Message>;
