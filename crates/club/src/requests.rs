//! Judges what is asked of a club. Nothing here changes anything.

use ponnuki_engine::Level;
use ponnuki_rules::Colour;
use ponnuki_store::{GameId, Member, MemberEdit, MemberId, Terms};
use ponnuki_table::{Options, Outcome, Rank, Rating, Settings, Table};
use ponnuki_wire::lobby::LobbyInput;
use ponnuki_words::{club as words, organisers as acts, safe_line, verbatim};

use crate::addresses::limited;
use crate::challenges::{OpenChallenge, terms_of};
use crate::change::Change;
use crate::config::{LONGEST_CONTACT, MOST_INVITATIONS_A_MEMBER};
use crate::friends::Proposal;
use crate::game::Seats;
use crate::limits::{self, NewPlayer};
use crate::messages::{Decision, Query};
use crate::refusal::{Refusal, require};
use crate::state::State;
use crate::visitors::Visitor;
use crate::{class_requests, organisers, pairing, real_games, tournament_requests};

/// How many finished games an answer holds if no number is asked for, and at most.
const GAMES_A_PAGE: (u32, u32) = (50, 500);
/// More lines of the ladder or the directory than this would not fit in one answer.
const MOST_LINES: (u32, u32) = (10_000, 100_000);

pub(crate) fn decide(
    state: &State,
    visitor: Visitor,
    request: &LobbyInput,
) -> Result<Decision, Refusal> {
    let viewer = state.member_of(visitor);
    let you = || viewer.ok_or(Refusal::NotAMember);
    let query = |query| Ok(Decision::Query(query));
    let at_most = |count: Option<u32>, most: u32| count.unwrap_or(most).min(most);
    let ladder = |from, count, find: Option<String>| Query::Ladder {
        viewer: viewer.cloned(),
        find: find.unwrap_or_default(),
        from,
        count: at_most(count, MOST_LINES.0),
    };
    let change = match request {
        LobbyInput::Join { name, rank, invitation, organiser } => {
            let invitation = invitation.as_deref().filter(|_| state.config.invite_only);
            join(state, visitor, name, rank.as_deref(), organiser.as_deref().or(invitation))?
        }
        _ if !state.may_look(visitor) => return Err(Refusal::MembersOnly),

        LobbyInput::Ladder => return query(ladder(0, None, None)),
        LobbyInput::LadderPage { from, count, find } => {
            return query(ladder(*from, *count, find.clone()));
        }
        LobbyInput::Directory => return query(Query::Directory { from: 0, count: MOST_LINES.1 }),
        &LobbyInput::DirectoryPage { from, count } => {
            return query(Query::Directory { from, count: at_most(count, MOST_LINES.1) });
        }
        LobbyInput::Games { member, before, count } => {
            let (of, before) = (id_of(state, member.as_deref())?, before.map(GameId));
            let most = count.unwrap_or(GAMES_A_PAGE.0).min(GAMES_A_PAGE.1);
            return query(Query::FinishedGames { of, before, most });
        }
        &LobbyInput::Tournaments { before } => return query(Query::Tournaments { before }),
        &LobbyInput::Tournament { id, round } => {
            return query(Query::Tournament { id, viewer: viewer.cloned(), round });
        }
        &LobbyInput::ExportTournament { id } => return query(Query::TournamentFile { id }),
        LobbyInput::Class(request) => return class_requests::decide(state, visitor, request),
        LobbyInput::Organise { act } => {
            return organisers::decide(state, state.organiser(visitor)?, act);
        }

        LobbyInput::NewTournament { format } => {
            tournament_requests::create(state, visitor, format)?
        }
        LobbyInput::ChangeTournament { id, act } => {
            tournament_requests::change(state, visitor, *id, act)?
        }
        LobbyInput::RealGame(game) => real_games::decide(state, visitor, game)?,
        LobbyInput::Contact { text } => set_contact(you()?, text)?,
        LobbyInput::NewKey => {
            Change::ReplaceKey { member: you()?.id, key_number: visitor.key_number }
        }
        LobbyInput::BecomeOrganiser { key } => Change::Logged {
            change: Box::new(Change::BecomeOrganiser { member: you()?.id, key: key.clone() }),
            organiser: Some(you()?.name.clone()),
            act: acts::became_organiser(),
        },
        LobbyInput::Leave => Change::Logged {
            change: Box::new(Change::EditMember(you()?.id, MemberEdit::Remove)),
            organiser: Some(you()?.name.clone()),
            act: acts::left(),
        },
        LobbyInput::OpenTable { options, saved } => {
            open_table(state, visitor, (**options).clone(), saved.as_deref())?
        }
        &LobbyInput::CloseGame { game } => close_game(state, you()?, GameId(game))?,
        LobbyInput::Invite => {
            Change::Invite { inviter: you()?.id, most: MOST_INVITATIONS_A_MEMBER }
        }
        LobbyInput::Challenge { terms, opponent } => {
            challenge(state, you()?, terms_of(terms)?, opponent.as_deref())?
        }
        LobbyInput::Withdraw { challenge } => withdraw(you()?, open(state, *challenge)?)?,
        LobbyInput::Accept { challenge } => accept(state, you()?, open(state, *challenge)?)?,
        LobbyInput::PlayComputer { terms, level } => {
            play_computer(state, you()?, &terms_of(terms)?, level)?
        }
    };
    Ok(Decision::Change(change))
}

/// The next game for the players of `game`, which ended as `last`.
pub(crate) fn rematch(state: &State, game: GameId, last: &Table) -> Result<Change, Refusal> {
    let seats =
        state.games.get(game).filter(|game| game.has_room).ok_or(Refusal::RoomClosed)?.seats;
    let away = seats.away.map(|away| state.members.get(away)).transpose()?;
    let mut settings = pairing::rematch(last, state.members.get(seats.home)?, away);
    // A game on a real board is rated with no clock. One that is played here could be stalled for ever.
    if settings.clock.is_none() {
        Colour::BOTH.into_iter().for_each(|colour| settings.players[colour].rank = None);
    }
    begin_game(state, seats, settings, None)
}

fn id_of(state: &State, name: Option<&str>) -> Result<Option<MemberId>, Refusal> {
    name.map(|name| state.members.named(name).map(|member| member.id)).transpose()
}

fn open(state: &State, challenge: u32) -> Result<&OpenChallenge, Refusal> {
    state.challenges.get(&challenge).ok_or(Refusal::ChallengeGone)
}

/// The limits come before the name, so that nobody can go on guessing at the names in a club.
fn join(
    state: &State,
    visitor: Visitor,
    name: &str,
    rank: Option<&str>,
    invitation: Option<&str>,
) -> Result<Change, Refusal> {
    if let Some(member) = state.member_of(visitor) {
        return Err(Refusal::AlreadyAMember { name: member.name.clone() });
    }
    let invitation = invitation.map(str::to_owned);
    require(!state.config.invite_only || invitation.is_some(), Refusal::InvitationNeeded)?;
    limits::check_enrolment(state, visitor.address)?;
    let name = state.free_name(name, None)?;
    let rank: Rank = rank.map(str::parse).transpose()?.unwrap_or_default();
    Ok(Change::Enrol { name, rating: Rating::of(rank), invitation, address: visitor.address })
}

fn set_contact(you: &Member, text: &str) -> Result<Change, Refusal> {
    require(!you.is_muted, Refusal::Muted)?;
    let text = safe_line(text.trim());
    require(text.chars().count() <= LONGEST_CONTACT, Refusal::ContactTooLong)?;
    Ok(Change::SetContact(you.id, text))
}

fn challenge(
    state: &State,
    you: &Member,
    terms: Terms,
    opponent: Option<&str>,
) -> Result<Change, Refusal> {
    pairing::check(&terms)?;
    let opponent = id_of(state, opponent)?;
    require(opponent != Some(you.id), Refusal::OwnChallenge)?;
    limits::check_challenge(state, you)?;
    Ok(Change::AddChallenge { challenger: you.id, opponent, terms })
}

/// The member who is challenged declines in the same way.
fn withdraw(you: &Member, challenge: &OpenChallenge) -> Result<Change, Refusal> {
    require(challenge.concerns(you.id), Refusal::ChallengeNotYours)?;
    Ok(Change::RemoveChallenge(challenge.id))
}

fn accept(state: &State, you: &Member, challenge: &OpenChallenge) -> Result<Change, Refusal> {
    let challenger = state.members.get(challenge.challenger)?;
    require(challenger.id != you.id, Refusal::OwnChallenge)?;
    require(challenge.opponent.is_none_or(|it| it == you.id), Refusal::ChallengeForAnother)?;
    let has_left = Refusal::ChallengerLeft { name: challenger.name.clone() };
    require(state.can_be_accepted(challenge), has_left)?;
    let seats = Seats { home: challenger.id, away: Some(you.id) };
    let settings = pairing::between(&challenge.terms, challenger, you)?;
    begin_game(state, seats, settings, Some(challenge.id))
}

fn play_computer(
    state: &State,
    you: &Member,
    terms: &Terms,
    level: &str,
) -> Result<Change, Refusal> {
    let level: Level = level.parse().map_err(|_| Refusal::UnknownLevel)?;
    let settings = pairing::against_computer(terms, you, level, &state.config.computer_name)?;
    begin_game(state, Seats { home: you.id, away: None }, settings, None)
}

fn begin_game(
    state: &State,
    seats: Seats,
    settings: Settings,
    challenge: Option<u32>,
) -> Result<Change, Refusal> {
    let player = |id| state.members.get(id).map(NewPlayer::from);
    limits::check_game(state, player(seats.home)?, seats.away.map(player).transpose()?)?;
    Ok(Change::BeginGame { seats, settings: Box::new(settings), challenge })
}

/// The game is one by link, as between two friends. Its guest counts as joining from the host's address.
fn open_table(
    state: &State,
    visitor: Visitor,
    mut options: Options,
    saved: Option<&str>,
) -> Result<Change, Refusal> {
    require(state.config.allows_guests, Refusal::NoGuests)?;
    require(state.usage.may_enrol(visitor.address), Refusal::TooManyEnrolments)?;
    let (host, guest) =
        (state.member_of(visitor), NewPlayer { member: None, address: limited(visitor.address) });
    require(host.is_none_or(|host| !host.is_muted), Refusal::Muted)?;
    limits::check_game(state, host.map_or(guest, NewPlayer::from), Some(guest))?;

    options.name = host.map(|host| host.name.clone()).or(options.name);
    let saved = saved.map(|text| ponnuki_records::read(text.as_bytes())).transpose();
    let saved = saved.map_err(|error| Refusal::Unreadable(verbatim(error.to_string())))?;
    let (settings, events) =
        Proposal::by_link(options, None, saved.map(|it| it.into_first())).game()?;
    let (host, settings) = (host.map(|host| host.id), Box::new(settings));
    Ok(Change::OpenTable { host, settings, events, address: visitor.address })
}

fn close_game(state: &State, you: &Member, game: GameId) -> Result<Change, Refusal> {
    let listing = state.games.get(game).filter(|it| !it.summary.is_over());
    let listing = listing.ok_or(Refusal::GameNotInPlay(game))?;
    require(listing.is_abandoned_to(you.id, state.now), Refusal::NotAbandoned)?;
    Ok(Change::EndGame { game, outcome: Outcome::Drawn, remark: words::closed_as_abandoned() })
}
