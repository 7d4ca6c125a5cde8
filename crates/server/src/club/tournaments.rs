//! Reads a club's tournaments, has `ponnuki-club` judge what is asked of them, and stores that.

use ponnuki_club::tournament::{self, Actor};
use ponnuki_club::{Game, Refusal, Seats, Stored};
use ponnuki_store::tournament::{BoardGame, Format, Tournament, TournamentChange};
use ponnuki_store::{ClubStore, Member};
use ponnuki_wire::lobby::LobbyUpdate;
use ponnuki_wire::tournament::TournamentAct;
use ponnuki_words::tournament as words;

use super::failure::logged;

const MOST_UNFINISHED: u32 = 100;
const A_PAGE: u32 = 20;

fn read(store: &ClubStore, id: u32) -> Result<Tournament, Refusal> {
    let found = store.tournament(id).map_err(logged)?;
    found.ok_or_else(|| Refusal::Explained(words::no_such_tournament(id)))
}

pub(super) fn add(store: &ClubStore, format: Format) -> Result<Stored, Refusal> {
    let id = store.add_tournament(format, MOST_UNFINISHED).map_err(logged)?;
    let id = id.ok_or(Refusal::Explained(words::too_many_tournaments(MOST_UNFINISHED)))?;
    let (reply, news) = (LobbyUpdate::TournamentCreated(id), LobbyUpdate::TournamentChanged(id));
    Ok(Stored::News { reply: Some(reply), news, games: Vec::new() })
}

/// A club stores one change at a time, so no other can come between the reading and the writing.
pub(super) fn change(
    store: &ClubStore,
    id: u32,
    actor: &Actor,
    act: &TournamentAct,
) -> Result<Stored, Refusal> {
    let change = tournament::decide(&read(store, id)?, actor, act)?;
    let begun = match &change {
        TournamentChange::BeginGames { games, .. } => games.clone(),
        _ => Vec::new(),
    };
    let game = |(id, BoardGame { black, white, settings, .. })| {
        Game::new(id, Seats { home: black, away: Some(white) }, settings)
    };
    let numbers = store.change_tournament(id, change).map_err(logged)?;
    let games = numbers.into_iter().zip(begun).map(game).collect();
    Ok(Stored::News { reply: None, news: LobbyUpdate::TournamentChanged(id), games })
}

pub(super) fn list(store: &ClubStore, before: Option<u32>) -> Result<LobbyUpdate, Refusal> {
    let page = store.tournaments(before, A_PAGE).map_err(logged)?;
    Ok(LobbyUpdate::Tournaments(page.into_iter().map(tournament::entry).collect()))
}

pub(super) fn show(
    store: &ClubStore,
    id: u32,
    viewer: Option<&Member>,
    round: Option<usize>,
) -> Result<LobbyUpdate, Refusal> {
    Ok(LobbyUpdate::Tournament(Box::new(tournament::view(&read(store, id)?, viewer, round))))
}

pub(super) fn export(store: &ClubStore, id: u32) -> Result<LobbyUpdate, Refusal> {
    tournament::export(&read(store, id)?).map(LobbyUpdate::TournamentFile)
}
