//! Who is at a teaching board, and what part each of them has there.

use std::collections::BTreeMap;

use ponnuki_wire::class::{ClassRole, ClassView, TeachCommand};
use ponnuki_words::{Message, class as words};

use crate::platform::BoardId;
use crate::study::Study;

/// Somebody who comes to a teaching board.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Attendee {
    /// `None` for somebody who is no member of the club.
    pub name: Option<String>,
    pub is_teacher: bool,
}

struct Person {
    who: Attendee,
    /// The study that they have wandered off into.
    copy: Option<Study>,
    /// The view that they were last sent, so that it is not sent again.
    shown: Option<ClassView>,
}

pub(super) struct Class {
    teacher: String,
    people: BTreeMap<BoardId, Person>,
    /// The name of the pupil who has been handed the stones. They keep them if they reconnect.
    stones_with: Option<String>,
}

impl Class {
    pub(super) fn new(teacher: String) -> Self {
        Self { teacher, people: BTreeMap::new(), stones_with: None }
    }

    pub(super) fn add(&mut self, board: BoardId, who: Attendee) {
        self.people.insert(board, Person { who, copy: None, shown: None });
    }

    pub(super) fn remove(&mut self, board: BoardId) {
        self.people.remove(&board);
    }

    pub(super) fn role(&self, board: BoardId) -> ClassRole {
        match self.people.get(&board) {
            Some(Person { who, .. }) if who.is_teacher => ClassRole::Teaching,
            Some(Person { copy: Some(_), .. }) => ClassRole::Wandering,
            Some(Person { who, .. }) if who.name.is_some() && who.name == self.stones_with => {
                ClassRole::Playing
            }
            _ => ClassRole::Following,
        }
    }

    pub(super) fn copy(&self, board: BoardId) -> Option<&Study> {
        self.people.get(&board)?.copy.as_ref()
    }

    /// Where a board's own copy of the study is kept, if it has one.
    pub(super) fn copy_slot(&mut self, board: BoardId) -> Option<&mut Option<Study>> {
        Some(&mut self.people.get_mut(&board)?.copy)
    }

    /// Carries out a command, and gives the boards that have stopped wandering.
    pub(super) fn obey(
        &mut self,
        from: BoardId,
        command: TeachCommand,
    ) -> Result<Vec<BoardId>, Message> {
        let is_teacher = self.role(from) == ClassRole::Teaching;
        Ok(match command {
            TeachCommand::Follow => self.call_back(|board, _| board == from),
            _ if !is_teacher => return Err(words::only_teacher()),
            TeachCommand::CallBack => self.call_back(|_, _| true),
            TeachCommand::HandOver { to } => {
                let is_named = |who: &Attendee| to.is_some() && who.name == to;
                if to.is_some() && !self.people.values().any(|person| is_named(&person.who)) {
                    return Err(words::nobody_so_named());
                }
                self.stones_with.clone_from(&to);
                self.call_back(|_, who| is_named(who))
            }
        })
    }

    fn call_back(&mut self, is_called: impl Fn(BoardId, &Attendee) -> bool) -> Vec<BoardId> {
        let called = self.people.iter_mut().filter(|(board, it)| is_called(**board, &it.who));
        called.filter_map(|(&board, person)| person.copy.take().map(|_| board)).collect()
    }

    /// A board's view, unless it is the one that it has already.
    pub(super) fn changed_view(&mut self, board: BoardId, engine: bool) -> Option<ClassView> {
        let role = self.role(board);
        let pupils =
            self.people.iter().filter(|(_, it)| role == ClassRole::Teaching && !it.who.is_teacher);
        let view = ClassView {
            teacher: self.teacher.clone(),
            teacher_here: self.people.values().any(|person| person.who.is_teacher),
            role,
            stones_with: self.stones_with.clone(),
            engine,
            pupils: pupils.map(|(&board, it)| (it.who.name.clone(), self.role(board))).collect(),
        };
        let shown = &mut self.people.get_mut(&board)?.shown;
        (shown.as_ref() != Some(&view)).then(|| shown.insert(view).clone())
    }
}
