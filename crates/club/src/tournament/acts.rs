//! Judges what is asked of a tournament. Nothing here changes anything.

use ponnuki_rules::{ByColour, Colour};
use ponnuki_store::tournament::{
    BoardGame, BoardResult, Entrant, Pairing, System, Tournament, TournamentChange,
};
use ponnuki_store::{Member, MemberId};
use ponnuki_table::{Player, Rank};
use ponnuki_wire::tournament::{Registration, TournamentAct};
use ponnuki_words::{Message, tournament as words};

use super::format::{even_game, format_of};
use super::history::History;
use super::pairing::pair;
use crate::explained::{ensure, short_line};
use crate::names::tidy_name;
use crate::refusal::Refusal;

const MOST_PLAYERS: usize = 300;
const MOST_IN_A_ROUND_ROBIN: usize = 30;

/// Who asks for an act. The club has checked that they may, as far as it can without the tournament.
#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    /// The member, unless it is the command line.
    pub member: Option<Member>,
    /// Whether they may enter any result, and not just their own loss.
    pub is_organiser: bool,
    /// The member whom the act enters or withdraws, unless that is a visitor.
    pub subject: Option<Member>,
}

/// The change that an act makes.
///
/// # Errors
///
/// If the tournament is in no state for it.
pub fn decide(
    tournament: &Tournament,
    actor: &Actor,
    act: &TournamentAct,
) -> Result<TournamentChange, Refusal> {
    let paired = tournament.rounds.len();
    Ok(match act {
        TournamentAct::Delete => TournamentChange::Delete,
        &TournamentAct::Finish { finished } => {
            ensure(!finished || has_all_results(tournament), words::results_missing)?;
            TournamentChange::SetFinished(finished)
        }
        _ if tournament.is_finished => return Err(Refusal::Explained(words::is_finished())),

        TournamentAct::Edit { format } => {
            let format = format_of(format)?;
            ensure(paired == 0 || format.system == tournament.format.system, words::system_stays)?;
            ensure(most_players(format.system) >= tournament.players.len(), || {
                too_many(format.system)
            })?;
            TournamentChange::SetFormat(format)
        }
        TournamentAct::Enter(registration) => enter(tournament, actor, registration)?,
        TournamentAct::Withdraw { name } => {
            let number = find_player(tournament, actor, name.as_deref());
            let number = number.ok_or(Refusal::Explained(words::not_entered()))?;
            let player = Entrant { is_playing: false, ..tournament.players[number].clone() };
            TournamentChange::SetPlayer(number, player)
        }
        &TournamentAct::Pair { round } => {
            ensure(round == paired + 1, || words::next_round_is(paired + 1))?;
            ensure(has_all_results(tournament), words::results_missing)?;
            let playing = tournament.players.iter().filter(|player| player.is_playing);
            ensure(playing.count() >= 2, words::too_few_players)?;
            ensure(is_round_due(tournament), words::all_rounds_played)?;
            let pairings = pair(tournament, &even_game(&tournament.format)?);
            ensure(!pairings.is_empty(), words::only_repeats_left)?;
            TournamentChange::AddRound { round: paired, pairings }
        }
        &TournamentAct::Unpair { round } => {
            ensure(round == paired && can_unpair(tournament), words::cannot_unpair)?;
            TournamentChange::RemoveRound(paired - 1)
        }
        &TournamentAct::Start { board } => start(tournament, board)?,
        TournamentAct::Result { round, board, result } => set_result(
            tournament,
            actor,
            round.wrapping_sub(1),
            board.wrapping_sub(1),
            result.as_deref(),
        )?,
    })
}

pub(super) fn has_all_results(tournament: &Tournament) -> bool {
    tournament.rounds.iter().flatten().all(|pairing| pairing.result.is_some())
}

/// Whether the format calls for another round.
pub(super) fn is_round_due(tournament: &Tournament) -> bool {
    if tournament.format.system != System::RoundRobin {
        return tournament.rounds.len() < tournament.format.rounds;
    }
    let histories = History::of_all(tournament);
    let playing = || (0..histories.len()).filter(|&it| tournament.players[it].is_playing);
    playing().any(|one| playing().any(|other| one != other && !histories[one].has_met(other)))
}

pub(super) fn can_unpair(tournament: &Tournament) -> bool {
    let is_untouched =
        |it: &Pairing| it.game.is_none() && (it.result.is_none() || it.white.is_none());
    tournament.rounds.last().is_some_and(|round| round.iter().all(is_untouched))
}

/// The two members of a board whose game could be begun in the club.
pub(super) fn members_to_start(
    tournament: &Tournament,
    pairing: &Pairing,
) -> Option<[MemberId; 2]> {
    let member =
        |player: usize| Some(&tournament.players[player]).filter(|it| it.is_playing)?.member;
    let is_open = pairing.game.is_none() && pairing.result.is_none();
    Some([member(pairing.black)?, member(pairing.white?)?]).filter(|_| is_open)
}

fn most_players(system: System) -> usize {
    if system == System::RoundRobin { MOST_IN_A_ROUND_ROBIN } else { MOST_PLAYERS }
}

fn too_many(system: System) -> Message {
    words::too_many_players(most_players(system))
}

/// The entrant whom an act is about. A visitor who has since joined the club is known by name.
fn find_player(tournament: &Tournament, actor: &Actor, name: Option<&str>) -> Option<usize> {
    let subject = actor.subject.as_ref();
    let is_member = |player: &Entrant| subject.is_some_and(|it| player.member == Some(it.id));
    let name = name.map(Member::folded_name);
    let is_named = |player: &Entrant| Some(Member::folded_name(&player.name)) == name;
    let players = || tournament.players.iter();
    players().position(is_member).or_else(|| players().position(is_named))
}

fn enter(
    tournament: &Tournament,
    actor: &Actor,
    asked: &Registration,
) -> Result<TournamentChange, Refusal> {
    let (players, system) = (&tournament.players, tournament.format.system);
    let number = find_player(tournament, actor, asked.name.as_deref()).unwrap_or(players.len());
    ensure(number < most_players(system), || too_many(system))?;
    let rank: Option<Rank> = asked.rank.as_deref().map(str::parse).transpose()?;
    let mut player = match (players.get(number), &actor.subject) {
        (Some(known), _) => known.clone(),
        (None, Some(member)) => {
            Entrant { name: member.name.clone(), rank: member.rating.rank(), ..Entrant::default() }
        }
        (None, None) => {
            ensure(rank.is_some(), words::visitor_needs_rank)?;
            let name = tidy_name(asked.name.as_deref().unwrap_or_default())?;
            Entrant { name, ..Entrant::default() }
        }
    };
    player.member = actor.subject.as_ref().map(|member| member.id).or(player.member);
    (player.rank, player.is_playing) = (rank.unwrap_or(player.rank), true);
    if let Some(country) = &asked.country {
        player.country = short_line(country, 2)?.to_uppercase();
    }
    if let Some(club) = &asked.club {
        player.club = short_line(club, 4)?;
    }
    Ok(TournamentChange::SetPlayer(number, player))
}

/// A game in the club is rated, which also keeps hints and changes of side out of it.
fn start(tournament: &Tournament, only: Option<usize>) -> Result<TournamentChange, Refusal> {
    let even = even_game(&tournament.format)?;
    let game = |(board, pairing): (usize, &Pairing)| {
        let [black, white] = members_to_start(tournament, pairing)?;
        let sides = ByColour { black: pairing.black, white: pairing.white? };
        let mut settings = even.clone();
        settings.handicap = pairing.handicap.min(even.most_handicap());
        settings.players = ByColour::from_fn(|colour| {
            let Entrant { name, rank, .. } = &tournament.players[sides[colour]];
            Player::new(name, Some(*rank))
        });
        Some(BoardGame { board, black, white, settings })
    };
    let boards = tournament.rounds.last().into_iter().flatten().enumerate();
    let wanted = boards.filter(|(board, _)| only.is_none_or(|only| only == board + 1));
    let games: Vec<_> = wanted.filter_map(game).collect();
    ensure(!games.is_empty(), words::nothing_to_start)?;
    Ok(TournamentChange::BeginGames { round: tournament.rounds.len() - 1, games })
}

fn set_result(
    tournament: &Tournament,
    actor: &Actor,
    round: usize,
    board: usize,
    result: Option<&str>,
) -> Result<TournamentChange, Refusal> {
    let pairing = tournament.rounds.get(round).and_then(|boards| boards.get(board));
    let pairing = pairing.filter(|pairing| pairing.white.is_some());
    let pairing = pairing.ok_or(Refusal::Explained(words::no_such_board()))?;
    let named = |name| BoardResult::named(name).ok_or(Refusal::Explained(words::unknown_result()));
    let result = result.map(named).transpose()?;
    // Nobody gains by claiming a loss, so that needs no second word.
    let own_loss =
        colour_of(tournament, pairing, actor.member.as_ref()).map(|colour| match colour {
            Colour::Black => BoardResult::White,
            Colour::White => BoardResult::Black,
        });
    let is_open = pairing.result.is_none() && pairing.game.is_none();
    let is_own_loss = is_open && result.is_some() && result == own_loss;
    ensure(actor.is_organiser || is_own_loss, words::only_own_loss)?;
    Ok(TournamentChange::SetResult { round, board, result })
}

/// The colour that a member has on a board, if they play on it.
pub(super) fn colour_of(
    tournament: &Tournament,
    pairing: &Pairing,
    member: Option<&Member>,
) -> Option<Colour> {
    let is_theirs =
        |player: usize| member.is_some_and(|it| tournament.players[player].member == Some(it.id));
    match (is_theirs(pairing.black), pairing.white.is_some_and(is_theirs)) {
        (true, _) => Some(Colour::Black),
        (_, true) => Some(Colour::White),
        _ => None,
    }
}
