//! Adds to the table's view what only the game in progress knows.

use std::time::Duration;

use ponnuki_rules::Colour;
use ponnuki_table::{Action, Command, Event, OpenQuestion, Phase, QuestionKind, View, Viewer};
use ponnuki_words::{self as words, Language, Message};

use super::call_back::{WAIT_IF_AWAY, WAIT_IF_CONNECTED};
use super::machine::Game;
use super::policy::{ClockRuns, FailedWrite};

const MOST_UNSETTLED_NAMED: usize = 6;

/// The game as one viewer sees it. `other_trouble` says that earlier games are not stored.
pub(crate) fn view(
    game: &Game,
    viewer: Viewer,
    language: Language,
    now: Duration,
    other_trouble: Option<Message>,
) -> View {
    let mut view = game.table.view_in(viewer, now, language);
    view.allowed.retain(|action| !game.policy.barred.contains(action));
    let mut advice = game.remarks.clone();
    advice.extend(unsettled_stones(game, &view));
    advice.extend(Colour::BOTH.into_iter().filter_map(|colour| absence(game, colour, viewer)));
    advice.extend(add_proposal(game, &mut view, viewer, language));
    view.advice.extend(advice.iter().map(|it| it.text(language)));
    view.called_back = own_colour(game, viewer).is_some_and(|it| game.call_back.is_called(it));

    view.awaits_player = awaits_player(game);

    let net = game.computer.net_at_work(&game.table);
    view.indicators.extend(net.map(|net| words::game::net_indicator(net).text(language)));
    add_coach(game, &mut view, language);
    if game.computer.fault().is_some() && std::mem::take(&mut view.computer_busy) {
        view.computer_stalled = true;
        view.set_status([words::game::computer_stalled()], language);
    }
    view.unstored = game.log.is_behind() || other_trouble.is_some();
    let troubles: Vec<_> = troubles(game).chain(other_trouble).collect();
    view.trouble = (!troubles.is_empty()).then(|| words::sentences(troubles).text(language));
    view
}

/// The game as a watcher would have seen it after so many of its moves, or as it is if it has fewer.
pub(crate) fn earlier_view(game: &Game, move_number: usize, language: Language) -> View {
    let mut table = game.table.clone();
    table.apply(
        &[Event::TakenBack(table.move_number().saturating_sub(move_number))],
        Duration::ZERO,
    );
    let mut view = table.view_in(Viewer::Watcher, Duration::ZERO, language);
    view.news.clear();
    view
}

fn awaits_player(game: &Game) -> bool {
    game.policy.clock_runs == ClockRuns::OnceBothHaveCome && !game.have_both_come
}

fn own_colour(game: &Game, viewer: Viewer) -> Option<Colour> {
    if let Viewer::Player(first) = viewer { Some(game.table.colour_of(first)) } else { None }
}

fn troubles(game: &Game) -> impl Iterator<Item = Message> {
    let storage = game.log.fault().cloned().map(|cause| match game.policy.failed_write {
        FailedWrite::PlayOn if game.log.is_behind() => words::game::moves_wait_for_disk(cause),
        FailedWrite::PlayOn => words::game::moves_not_stored(cause),
        FailedWrite::Refuse if game.table.settings().clock.is_some() => {
            words::game::clock_waits_for_disk(cause)
        }
        FailedWrite::Refuse => words::game::moves_refused(cause),
    });
    let computer = game.computer.fault().cloned().map(words::game::computer_failed);
    storage.into_iter().chain(computer)
}

/// Names a stone of each chain whose fate the computer found open.
fn unsettled_stones(game: &Game, view: &View) -> Option<Message> {
    let stones = game.computer.unsettled.components().filter_map(|chain| chain.first());
    let names: Vec<_> =
        stones.take(MOST_UNSETTLED_NAMED).map(|it| view.board.name(it.into())).collect();
    (view.phase == Phase::Counting && !view.computer_busy && !names.is_empty())
        .then(|| words::game::unsettled(words::list(names)))
}

/// Says that a player is awaited, or is not connected.
fn absence(game: &Game, colour: Colour, viewer: Viewer) -> Option<Message> {
    let (name, is_own) = (game.table.player_name(colour), own_colour(game, viewer) == Some(colour));
    let is_timed = game.table.settings().clock.is_some();
    let is_here = is_own || viewer == Viewer::Board || game.connected()[colour];
    let (minutes, hours) = (WAIT_IF_CONNECTED.as_secs() / 60, WAIT_IF_AWAY.as_secs() / 3600);
    Some(match (game.call_back.is_called(colour), is_here) {
        (true, _) if is_own && is_timed => words::game::you_are_called_back_timed(minutes),
        (true, _) if is_own => words::game::you_are_called_back(),
        (true, true) if is_timed => words::game::called_back(name, minutes),
        (true, false) if is_timed => words::game::called_back_from_away(name, hours),
        (_, true) => return None,
        _ if awaits_player(game) => words::game::waiting_to_join(name),
        _ if game.table.outcome().is_some() => return None,
        _ => words::game::not_connected(name),
    })
}

/// Puts the question to whoever must answer it, and returns the advice for anyone else.
fn add_proposal(
    game: &Game,
    view: &mut View,
    viewer: Viewer,
    language: Language,
) -> Option<Message> {
    let proposal = game.proposal.as_ref()?;
    let question = proposal.question(game.table.player_name(proposal.colour));
    if viewer == proposal.by {
        view.allowed.retain(|&action| action != proposal.command.action());
    }
    let is_to_answer = proposal.is_for(&game.table, viewer);
    view.question = Some(OpenQuestion::new(proposal.kind(), is_to_answer));
    if !is_to_answer {
        return Some(if viewer == proposal.by { proposal.reminder() } else { question });
    }
    // The result stays the status of a finished game, and Rematch is the answer.
    if proposal.command == Command::Rematch {
        return Some(question);
    }
    view.set_status([question, words::game::accept_or_play_on()], language);
    view.allowed.extend([Action::Accept, Action::PlayOn]);
    None
}

fn add_coach(game: &Game, view: &mut View, language: Language) {
    view.coached = game.coach.is_at_work(&game.table);
    view.indicators.extend(view.coached.then(|| words::game::coach_indicator().text(language)));
    if let Some(warning) = game.coach.warning() {
        view.advice.insert(0, warning.text(language));
        view.set_status([words::game::take_it_back(), words::game::undo_or_play_on()], language);
        view.allowed.push(Action::PlayOn);
        view.question = Some(OpenQuestion::new(QuestionKind::TakeBack, true));
        view.computer_busy = false;
    }
}
