//! A game that two members have played on a real board, entered for the ladder.

use ponnuki_rules::{ByColour, Colour, Margin};
use ponnuki_store::tournament::BoardResult;
use ponnuki_table::{Options, Outcome, Player};
use ponnuki_wire::tournament::RealGame;
use ponnuki_words::tournament as words;

use crate::addresses::address_of;
use crate::change::Change;
use crate::explained::ensure;
use crate::game::Seats;
use crate::ratings::rated;
use crate::refusal::Refusal;
use crate::state::State;
use crate::visitors::Visitor;

/// It is stored as a finished game with no moves, so it is listed and can be annulled like any other.
pub(crate) fn decide(state: &State, visitor: Visitor, game: &RealGame) -> Result<Change, Refusal> {
    let you = state.member_of(visitor).ok_or(Refusal::NotAMember)?;
    let players = ByColour {
        black: state.members.named(&game.black)?,
        white: state.members.named(&game.white)?,
    };
    ensure(players.black.id != players.white.id, words::two_players)?;
    let outcome = match BoardResult::named(&game.result) {
        Some(BoardResult::Black) => Outcome::Won(Colour::Black),
        Some(BoardResult::White) => Outcome::Won(Colour::White),
        Some(BoardResult::Jigo) => Outcome::Counted(Margin::from_black_lead(0.0)),
        _ => return Err(Refusal::Explained(words::unknown_real_result())),
    };
    let mut options = Options::default();
    (options.mode, options.handicap) = (Some("manual".to_owned()), game.handicap);
    options.size = Some(game.size.clone().unwrap_or_else(|| "19".to_owned()));
    let mut settings = options.settle()?;
    settings.players = ByColour::from_fn(|colour| {
        Player::new(&players[colour].name, Some(players[colour].rating.rank()))
    });
    state.check_room_on_disk(address_of(you))?;

    let change = Change::RealGame {
        seats: Seats { home: players.black.id, away: Some(players.white.id) },
        rated: rated(players, &settings, outcome.winner()).members,
        settings: Box::new(settings),
        outcome,
    };
    let has_lost = outcome.winner().is_some_and(|winner| players[winner.opponent()].id == you.id);
    match state.organiser(visitor) {
        Ok(by) => Ok(by.does(
            change,
            words::log_real_game(&players.black.name, &players.white.name, outcome.to_string()),
        )),
        Err(_) => ensure(has_lost, words::only_own_loss).map(|()| change),
    }
}
