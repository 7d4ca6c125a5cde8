//! Who may open a teaching board, set problems, or see how the others did at them.

use ponnuki_store::GameId;
use ponnuki_table::OptionsError;
use ponnuki_wire::class::ClassInput;
use ponnuki_words::class as words;

use crate::addresses::address_of;
use crate::change::Change;
use crate::class::{BoardSource, ClassChange, ProblemSource};
use crate::explained::{LONGEST_TITLE, ensure, short_line};
use crate::messages::{Decision, Query};
use crate::refusal::{Refusal, require};
use crate::state::State;
use crate::visitors::Visitor;

pub(crate) fn decide(
    state: &State,
    visitor: Visitor,
    request: &ClassInput,
) -> Result<Decision, Refusal> {
    let you = || state.member_of(visitor).ok_or(Refusal::NotAMember);
    let query = |query| Ok(Decision::Query(query));
    let add_board = |of| {
        // A board's comments would be a way round the chat.
        let teacher = you()?;
        require(!teacher.is_muted, Refusal::Muted)?;
        state.check_room_on_disk(address_of(teacher))?;
        let is_organiser = teacher.is_organiser;
        Ok::<_, Refusal>(Change::Class(ClassChange::AddBoard {
            teacher: teacher.id,
            is_organiser,
            of,
        }))
    };
    let assign = |title: &str, problems| {
        let (by, title) = (state.organiser(visitor)?, short_line(title, LONGEST_TITLE)?);
        ensure(!title.is_empty(), words::needs_title)?;
        let line = words::log_assigned(&title);
        Ok::<_, Refusal>(by.does(Change::Class(ClassChange::Assign { title, problems }), line))
    };
    Ok(Decision::Change(match *request {
        ClassInput::Boards { before } => return query(Query::TeachingBoards { before }),
        ClassInput::Assignments => return query(Query::Assignments { viewer: visitor.member }),
        ClassInput::Results { id, skip } => {
            state.organiser(visitor)?;
            return query(Query::ClassResults { id, skip: skip.unwrap_or(0) });
        }

        ClassInput::TeachGame { game } => add_board(BoardSource::Game(GameId(game)))?,
        ClassInput::TeachFile { ref file } => add_board(BoardSource::File(file.clone()))?,
        ClassInput::TeachEmpty { ref size } => {
            add_board(BoardSource::Empty(size.parse().map_err(OptionsError::from)?))?
        }
        ClassInput::DeleteBoard { id } => {
            let delete = |teacher| Change::Class(ClassChange::DeleteBoard { id, teacher });
            match state.organiser(visitor) {
                Ok(by) => by.does(delete(None), words::log_deleted_board(id)),
                Err(_) => delete(Some(you()?.id)),
            }
        }
        ClassInput::Assign { ref title, set, first, count } => {
            assign(title, ProblemSource::BuiltIn { set, first, count })?
        }
        ClassInput::AssignFile { ref title, ref file } => {
            assign(title, ProblemSource::File(file.clone()))?
        }
        ClassInput::Unassign { id } => {
            let by = state.organiser(visitor)?;
            by.does(Change::Class(ClassChange::Unassign(id)), words::log_unassigned(id))
        }
    }))
}
