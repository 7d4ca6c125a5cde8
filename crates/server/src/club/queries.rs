//! Reads the long lists that visitors ask for, a page at a time.

use ponnuki_club::{Query, Refusal, member_view};
use ponnuki_store::{ClubStore, FinishedGame, Invitation, LoggedAct};
use ponnuki_wire::lobby::{InvitationView, LobbyUpdate, LogLine, PastGame};
use ponnuki_words::Language;
use serde::Serialize;

use super::failure::logged;
use super::{classes, tournaments};

/// A page of the ladder or the directory ends before it has more JSON than this.
const MOST_PAGE_BYTES: usize = 1_000_000;

/// The updates that answer a query.
pub(super) fn answer(
    store: &ClubStore,
    query: Query,
    language: Language,
) -> Result<Vec<LobbyUpdate>, Refusal> {
    // One row more than was asked for shows whether the list goes on.
    Ok(match query {
        Query::Ladder { viewer, find, from, count } => {
            let members = store.ladder_page(&find, from, count + 1).map_err(logged)?;
            let rows = members.iter().map(|member| member_view(member, viewer.as_ref()));
            page(rows.collect(), from, count, LobbyUpdate::Ladder)
        }
        Query::Directory { from, count } => page(
            store.directory_page(from, count + 1).map_err(logged)?,
            from,
            count,
            LobbyUpdate::Directory,
        ),
        Query::FinishedGames { of, before, most } => {
            let games = store.finished_games(of, before, most).map_err(logged)?;
            vec![LobbyUpdate::Games(games.into_iter().map(past_game).collect())]
        }
        Query::Invitations { most } => {
            vec![LobbyUpdate::Invitations(
                store.invitations(most).map_err(logged)?.into_iter().map(invitation).collect(),
            )]
        }
        Query::Log { before, most } => {
            vec![LobbyUpdate::Log(
                store
                    .logged_acts(before, most, language)
                    .map_err(logged)?
                    .into_iter()
                    .map(log_line)
                    .collect(),
            )]
        }
        Query::Tournaments { before } => vec![tournaments::list(store, before)?],
        Query::Tournament { id, viewer, round } => {
            vec![tournaments::show(store, id, viewer.as_ref(), round)?]
        }
        Query::TournamentFile { id } => vec![tournaments::export(store, id)?],
        Query::TeachingBoards { before } => vec![classes::boards(store, before)?],
        Query::Assignments { viewer } => vec![classes::assignments(store, viewer, language)?],
        Query::ClassResults { id, skip } => vec![classes::results(store, id, skip)?],
    })
}

/// As many of the rows as are wanted and fit, and then where the list goes on, if it does.
fn page<T: Serialize>(
    mut rows: Vec<T>,
    from: u32,
    count: u32,
    update: fn(Vec<T>) -> LobbyUpdate,
) -> Vec<LobbyUpdate> {
    let mut bytes = 0;
    let fits = |row: &&T| {
        bytes += serde_json::to_vec(row).map_or(0, |json| json.len() + 1);
        bytes <= MOST_PAGE_BYTES
    };
    let kept = rows.iter().take(count as usize).take_while(fits).count();
    let more = (kept < rows.len()).then(|| LobbyUpdate::More(from + kept as u32));
    rows.truncate(kept);
    [update(rows)].into_iter().chain(more).collect()
}

fn past_game(game: FinishedGame) -> PastGame {
    let FinishedGame { id, date, size, players, result, is_annulled: annulled, .. } = game;
    PastGame { id: id.0, date, size, black: players.black, white: players.white, result, annulled }
}

fn invitation(
    Invitation { id, inviter, expires, makes_organiser, .. }: Invitation,
) -> InvitationView {
    InvitationView { id, inviter, expires, organiser: makes_organiser }
}

fn log_line(LoggedAct { id, time, organiser, act, .. }: LoggedAct) -> LogLine {
    LogLine { id, time, organiser, act }
}
