//! Who may ask what of a tournament, and how that is logged.

use ponnuki_wire::tournament::{Registration, TournamentAct, TournamentFormat};
use ponnuki_words::{Message, safe_line, tournament as words};

use crate::change::Change;
use crate::refusal::Refusal;
use crate::state::State;
use crate::tournament::{Actor, format_of};
use crate::visitors::Visitor;

pub(crate) fn create(
    state: &State,
    visitor: Visitor,
    asked: &TournamentFormat,
) -> Result<Change, Refusal> {
    let (by, format) = (state.organiser(visitor)?, format_of(asked)?);
    let line = words::log_created(&format.name);
    Ok(by.does(Change::AddTournament(Box::new(format)), line))
}

pub(crate) fn change(
    state: &State,
    visitor: Visitor,
    id: u32,
    act: &TournamentAct,
) -> Result<Change, Refusal> {
    let (member, organiser) = (state.member_of(visitor), state.organiser(visitor));
    let subject = match act {
        TournamentAct::Enter(Registration { name: Some(name), .. })
        | TournamentAct::Withdraw { name: Some(name) } => state.members.named(name).ok(),
        _ => member,
    };
    let actor = Actor {
        member: member.cloned(),
        is_organiser: organiser.is_ok(),
        subject: subject.cloned(),
    };
    let change = Change::Tournament { id, actor: Box::new(actor), act: Box::new(act.clone()) };
    match act {
        TournamentAct::Enter(Registration { name: None, rank: None, .. })
        | TournamentAct::Withdraw { name: None } => {
            member.map(|_| change).ok_or(Refusal::NotAMember)
        }
        TournamentAct::Result { .. } if organiser.is_err() => {
            member.map(|_| change).ok_or(Refusal::NotAMember)
        }
        _ => Ok(organiser?.does(change, words::log_line(id, line_of(act)))),
    }
}

fn line_of(act: &TournamentAct) -> Message {
    let line = |text: &Option<String>| safe_line(text.as_deref().unwrap_or("–").trim());
    match act {
        TournamentAct::Edit { .. } => words::log_edited(),
        TournamentAct::Enter(player) => words::log_entered(line(&player.name)),
        TournamentAct::Withdraw { name } => words::log_withdrew(line(name)),
        TournamentAct::Pair { round } => words::log_paired(*round),
        TournamentAct::Unpair { round } => words::log_unpaired(*round),
        TournamentAct::Start { .. } => words::log_started(),
        TournamentAct::Result { round, board, result } => {
            words::log_result(*round, *board, line(result))
        }
        TournamentAct::Finish { finished: true } => words::log_finished(),
        TournamentAct::Finish { finished: false } => words::log_reopened(),
        TournamentAct::Delete => words::log_deleted(),
    }
}
