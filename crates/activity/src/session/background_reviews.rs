//! Reviews the games of the library's queue, one after another, with no board showing them.

use ponnuki_coach::line_key;
use ponnuki_wire::WorkKind;
use ponnuki_words::{Message, library as words};

use super::audience::{Audience, JobOwner};
use super::pages;
use super::work_report::WorkReport;
use crate::job::JobReport;
use crate::learn::{GameReview, LearnEffect, LearnInput, Learner, ReviewRequest};
use crate::storage::Storage;

#[derive(Default)]
pub(super) enum BackgroundReviews {
    #[default]
    Idle,
    /// The next game is to be taken at the next step. One a step lets a board's inputs through.
    Due,
    Reviewing {
        game: u32,
        waiting: usize,
        review: Box<GameReview>,
    },
}

impl BackgroundReviews {
    pub(super) fn is_due(&self) -> bool {
        matches!(self, Self::Due)
    }

    /// Goes on with the queue, unless it is doing so.
    pub(super) fn start(&mut self) {
        if matches!(self, Self::Idle) {
            *self = Self::Due;
        }
    }

    pub(super) fn report(&self) -> Option<WorkReport> {
        let Self::Reviewing { waiting, .. } = self else { return None };
        Some(WorkReport::running(WorkKind::Review, words::reviewing(*waiting)))
    }

    pub(super) fn stop(&mut self, why: Message, audience: &mut Audience) {
        *self = Self::Idle;
        audience.stop_job(JobOwner::Background);
        WorkReport::ended(WorkKind::Review, why).send(audience);
    }

    /// Takes a report of its job, or with none begins the next game if that is due.
    pub(super) fn step(
        &mut self,
        report: Option<JobReport>,
        storage: &mut dyn Storage,
        audience: &mut Audience,
    ) {
        let result = match (&mut *self, report) {
            (Self::Due, None) => self.begin_next(storage, audience),
            // Otherwise a game that can't be reviewed would hold up the queue for ever.
            (Self::Reviewing { game, .. }, Some(JobReport::Failed(fault))) => {
                storage.games().unqueue_review(Some(*game)).and(Err(fault))
            }
            (Self::Reviewing { game, review, .. }, Some(report)) => {
                let game = *game;
                review.step(LearnInput::Report(report)).and_then(|effects| {
                    let is_done =
                        effects.iter().any(|it| matches!(it, LearnEffect::StoreReview(_)));
                    carry_out(effects, storage, audience)?;
                    if is_done { self.finish(game, storage) } else { Ok(()) }
                })
            }
            _ => Ok(()),
        };
        result.unwrap_or_else(|cause| self.stop(words::reviews_failed(cause), audience));
    }

    fn begin_next(
        &mut self,
        storage: &mut dyn Storage,
        audience: &mut Audience,
    ) -> Result<(), Message> {
        let Some((game, waiting)) = storage.games().next_to_review()? else {
            self.stop(words::reviews_done(), audience);
            return Ok(());
        };
        let opened = request_for(game, storage).and_then(|mut request| {
            // Nobody is there to say which side was theirs.
            if request.learner == Learner::Unknown {
                request.learner = Learner::Nobody;
            }
            let stored = storage.reviews().review(&line_key(&request.record));
            GameReview::open(request, stored)
        });
        let Ok((review, effects)) = opened else { return self.finish(game, storage) };
        let is_stored = !effects.iter().any(|effect| matches!(effect, LearnEffect::StartJob(_)));
        carry_out(effects, storage, audience)?;
        if is_stored {
            return self.finish(game, storage);
        }
        *self = Self::Reviewing { game, waiting, review: Box::new(review) };
        self.report().inspect(|report| report.send(audience));
        Ok(())
    }

    fn finish(&mut self, game: u32, storage: &mut dyn Storage) -> Result<(), Message> {
        *self = Self::Due;
        storage.games().unqueue_review(Some(game))
    }
}

/// A game of the library to review. Its mistakes count as the player's own if they played in it.
pub(super) fn request_for(game: u32, storage: &mut dyn Storage) -> Result<ReviewRequest, Message> {
    let own_side = storage.games().game_entry(game)?.own_side;
    let learner = own_side.map_or(Learner::Unknown, |side| Learner::Side(side.into()));
    Ok(ReviewRequest { record: storage.games().record(game)?, side: None, learner })
}

fn carry_out(
    effects: Vec<LearnEffect>,
    storage: &mut dyn Storage,
    audience: &mut Audience,
) -> Result<(), Message> {
    for effect in effects {
        match (pages::use_storage(storage, &effect), effect) {
            (
                Some(LearnInput::ReviewStored(Err(cause)) | LearnInput::MistakesAdded(Err(cause))),
                _,
            ) => return Err(cause),
            (_, LearnEffect::StartJob(job)) => audience.start_job(JobOwner::Background, job),
            _ => {}
        }
    }
    Ok(())
}
