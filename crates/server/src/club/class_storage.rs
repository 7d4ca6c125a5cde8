//! A teaching board and a member's progress in the club's database, behind the traits that a room uses.

use std::collections::HashMap;
use std::sync::Arc;

use ponnuki_coach::Card;
use ponnuki_records::Record;
use ponnuki_room::{LearnStorage, OwnProblem, StudyStorage};
use ponnuki_store::class::ClubProblem;
use ponnuki_store::{ClubStore, MemberId, Practice, StoreError};
use ponnuki_words::{Message, class as words};

use super::failure::logged;

/// A member's older mistakes are forgotten, so that the disk has a bound.
const MOST_MISTAKES: u32 = 200;

fn fault(error: StoreError) -> Message {
    logged(error).message()
}

pub(super) struct TeachingBoardStorage {
    pub(super) store: Arc<ClubStore>,
    pub(super) id: u32,
}

impl StudyStorage for TeachingBoardStorage {
    fn write(
        &mut self,
        title: &str,
        games: &[Record],
        changed: &[(usize, usize)],
    ) -> Result<u32, Message> {
        let is_there = self.store.change_teaching_board(self.id, title, games, changed);
        is_there.map_err(fault)?.then_some(self.id).ok_or_else(words::no_such_board)
    }

    fn note_place(&mut self, place: (usize, usize)) {
        _ = self.store.mark_teaching_board(self.id, place);
    }
}

pub(super) struct MemberProgress {
    pub(super) store: Arc<ClubStore>,
    pub(super) member: MemberId,
}

/// To the lessons, an assignment is a collection of the member's own.
pub(super) fn own_problem(ClubProblem { id, assignment, built_in }: ClubProblem) -> OwnProblem {
    OwnProblem { id, collection: assignment.map(|(_, title)| title), built_in }
}

impl LearnStorage for MemberProgress {
    fn cards(&mut self) -> Result<HashMap<String, Card>, Message> {
        let stored = self.store.practice_of(self.member).map_err(fault)?.into_iter();
        Ok(stored.map(|(name, Practice { streak, due })| (name, Card { streak, due })).collect())
    }

    fn set_card(&mut self, name: &str, Card { streak, due }: Card) -> Result<(), Message> {
        self.store
            .set_practice_of(self.member, name.to_owned(), Practice { streak, due })
            .map_err(fault)
    }

    fn own_problems(&mut self) -> Result<Vec<OwnProblem>, Message> {
        let stored = self.store.club_problems(Some(self.member)).map_err(fault)?;
        Ok(stored.into_iter().map(own_problem).collect())
    }

    fn own_problem(&mut self, id: u32) -> Result<String, Message> {
        self.store.club_problem(id).map_err(fault)?.ok_or_else(words::no_such_assignment)
    }

    fn add_mistakes(&mut self, mistakes: &[(String, String)]) -> Result<(), Message> {
        self.store.add_mistakes(self.member, mistakes.to_vec(), MOST_MISTAKES).map_err(fault)
    }
}
