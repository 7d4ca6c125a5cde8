//! The rooms of a club's teaching boards and of its members' lessons. Each is open while somebody
//! is in it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex};

use ponnuki_club::Refusal;
use ponnuki_room::{Attendee, LearnStorage, OpenError, Room, SavedStudy, Seat};
use ponnuki_store::{ClubStore, Member, MemberId, OpenedStudy};
use ponnuki_words::{class as words, verbatim};

use super::class_storage::{MemberProgress, TeachingBoardStorage};
use super::classes::assignments_in;
use super::computers::Computers;
use super::failure::logged;
use super::worker::Worker;
use crate::lock::lock;
use crate::outbox::Outbox;

/// The teacher is let in past this.
const MOST_AT_A_BOARD: usize = 200;

/// The teaching boards that are open, each with the number of sockets at it.
type Boards = Arc<Mutex<HashMap<u32, (Room, usize)>>>;

pub(super) struct Classrooms {
    store: Arc<ClubStore>,
    computers: Computers,
    boards: Boards,
    /// Closing a room waits for its engine and its last write, which a socket's thread must not.
    closer: Arc<Worker>,
}

/// A socket's place in one of these rooms. Dropping it leaves, and closes a room that is then empty.
pub(super) struct ClassSeat {
    pub(super) seat: Seat,
    close: Option<Box<dyn FnOnce() + Send>>,
    closer: Arc<Worker>,
}

impl Drop for ClassSeat {
    fn drop(&mut self) {
        if let Some(close) = self.close.take() {
            self.closer.give(close);
        }
    }
}

impl Classrooms {
    pub(super) fn new(store: Arc<ClubStore>, computers: Computers) -> Self {
        Self { store, computers, boards: Boards::default(), closer: Arc::new(Worker::start()) }
    }

    pub(super) fn progress_of(&self, member: MemberId) -> Box<dyn LearnStorage> {
        Box::new(MemberProgress { store: self.store.clone(), member })
    }

    /// Seats a visitor at a teaching board. It waits for the disk.
    pub(super) fn attend(
        &self,
        id: u32,
        member: Option<&Member>,
        outbox: Outbox,
    ) -> Result<ClassSeat, Refusal> {
        let no_such_board = || Refusal::Explained(words::no_such_board());
        let teacher = self.store.teacher_of(id).map_err(logged)?.ok_or_else(no_such_board)?;
        let is_teacher = member.is_some_and(|member| member.id == teacher.id);
        // A room is opened and closed under this lock, so no study is read while it may be written.
        let mut boards = lock(&self.boards);
        let open = || {
            let stored = self.store.open_teaching_board(id).map_err(logged)?;
            self.open_board(id, stored.ok_or_else(no_such_board)?, &teacher)
        };
        let (room, sockets) = match boards.entry(id) {
            Entry::Occupied(board) => board.into_mut(),
            Entry::Vacant(board) => board.insert((open()?, 0)),
        };
        if room.has_failed() {
            *room = open()?;
        }
        if *sockets >= MOST_AT_A_BOARD && !is_teacher {
            return Err(Refusal::Explained(words::class_full(MOST_AT_A_BOARD)));
        }
        *sockets += 1;
        let who = Attendee { name: member.map(|member| member.name.clone()), is_teacher };
        let seat = room.attend(who, outbox.language(), outbox.deliverer());
        let boards = self.boards.clone();
        Ok(self.class_seat(seat, move || {
            lock(&boards).retain(|&board, (_, sockets)| {
                *sockets -= usize::from(board == id);
                *sockets > 0
            });
        }))
    }

    fn open_board(&self, id: u32, stored: OpenedStudy, teacher: &Member) -> Result<Room, Refusal> {
        let OpenedStudy { title, games, place, .. } = stored;
        let study = SavedStudy { number: id, title, games, place };
        let storage = Box::new(TeachingBoardStorage { store: self.store.clone(), id });
        let options = self.computers.room_options(teacher.id);
        Room::teaching_board(study, storage, teacher.name.clone(), options).map_err(not_opened)
    }

    /// Opens a member's lessons, at an `assignment` if one is given. It waits for the disk.
    pub(super) fn learn(
        &self,
        member: MemberId,
        assignment: Option<u32>,
        outbox: Outbox,
    ) -> Result<ClassSeat, Refusal> {
        let title = |id| {
            let found = assignments_in(&self.store)?.remove(&id).map(|(title, _)| title);
            found.ok_or_else(|| Refusal::Explained(words::no_such_assignment()))
        };
        let (collection, options) =
            (assignment.map(title).transpose()?, self.computers.room_options(member));
        let (progress, language) = (self.progress_of(member), outbox.language());
        let opened = Room::lessons(progress, collection, options, language, outbox.deliverer());
        let (room, seat) = opened.map_err(not_opened)?;
        Ok(self.class_seat(seat, || drop(room)))
    }

    fn class_seat(&self, seat: Seat, close: impl FnOnce() + Send + 'static) -> ClassSeat {
        ClassSeat { seat, close: Some(Box::new(close)), closer: self.closer.clone() }
    }
}

fn not_opened(error: OpenError) -> Refusal {
    Refusal::Explained(verbatim(error.to_string()))
}
