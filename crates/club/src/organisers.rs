//! Who may run a club, and what comes of their acts. Nothing here changes anything.

use ponnuki_rules::Colour;
use ponnuki_store::{GameId, MemberEdit};
use ponnuki_table::Outcome;
use ponnuki_wire::lobby::OrganiserAct;
use ponnuki_words::{Message, club as remarks, organisers as words, safe_line};

use crate::change::Change;
use crate::config::LONGEST_CLUB_NAME;
use crate::messages::{Decision, Query};
use crate::refusal::{Refusal, require};
use crate::state::State;
use crate::visitors::Visitor;

const LINES_A_PAGE: u32 = 50;
const MOST_INVITATIONS_LISTED: u32 = 1000;

/// Proof that someone may run the club. It holds their name, or none for the command line.
pub(crate) struct Organiser(Option<String>);

impl Organiser {
    pub(crate) const COMMAND_LINE: Self = Self(None);

    /// The change, with a line for the club's log that says what the organiser did.
    pub(crate) fn does(self, change: Change, act: Message) -> Change {
        Change::Logged { change: Box::new(change), organiser: self.0, act }
    }
}

impl State {
    pub(crate) fn organiser(&self, visitor: Visitor) -> Result<Organiser, Refusal> {
        let member = self.member_of(visitor).filter(|member| member.is_organiser);
        Ok(Organiser(Some(member.ok_or(Refusal::NotAnOrganiser)?.name.clone())))
    }
}

pub(crate) fn decide(
    state: &State,
    by: Organiser,
    act: &OrganiserAct,
) -> Result<Decision, Refusal> {
    let edit = |name: &str, edit, line: &dyn Fn(&str) -> Message| {
        let member = state.members.named(name)?;
        Ok::<_, Refusal>((Change::EditMember(member.id, edit), line(&member.name)))
    };
    let (change, line) = match act {
        OrganiserAct::Invitations => {
            return Ok(Decision::Query(Query::Invitations { most: MOST_INVITATIONS_LISTED }));
        }
        &OrganiserAct::Log { before } => {
            return Ok(Decision::Query(Query::Log { before, most: LINES_A_PAGE }));
        }
        OrganiserAct::Remove { member } => {
            edit(member, MemberEdit::Remove, &|it| words::removed(it))?
        }
        &OrganiserAct::Mute { ref member, muted } => {
            let line = |it: &str| if muted { words::muted(it) } else { words::unmuted(it) };
            edit(member, MemberEdit::Mute(muted), &line)?
        }
        &OrganiserAct::Appoint { ref member, organiser } => {
            let line =
                |it: &str| if organiser { words::appointed(it) } else { words::dismissed(it) };
            edit(member, MemberEdit::Appoint(organiser), &line)?
        }
        OrganiserAct::Rename { member, name } => {
            let name = state.free_name(name, Some(state.members.named(member)?.id))?;
            edit(member, MemberEdit::Rename(name.clone()), &|it| words::renamed(it, &name))?
        }
        OrganiserAct::NewKey { member } => {
            let member = state.members.named(member)?;
            let change = Change::ReplaceKey { member: member.id, key_number: member.key_number };
            (change, words::replaced_key(&member.name))
        }
        OrganiserAct::WithdrawInvitation { id } => {
            let id = id.trim().to_ascii_lowercase();
            (Change::WithdrawInvitations(Some(id.clone())), words::withdrew_invitation(id))
        }
        OrganiserAct::WithdrawAllInvitations => {
            (Change::WithdrawInvitations(None), words::withdrew_all_invitations())
        }
        &OrganiserAct::EndGame { game, winner } => {
            end_game(state, GameId(game), winner.map(Colour::from))?
        }
        &OrganiserAct::Annul { game } => (Change::Annul(GameId(game)), words::annulled(game)),
        OrganiserAct::Settings { name, invite_only, guests } => {
            let mut settings = state.config.settings();
            settings.name = name.as_deref().map_or(Ok(settings.name), club_name)?;
            settings.invite_only = invite_only.unwrap_or(settings.invite_only);
            settings.allows_guests = guests.unwrap_or(settings.allows_guests);
            let line = describe_settings(&settings);
            (Change::SetSettings(settings), line)
        }
    };
    Ok(Decision::Change(by.does(change, line)))
}

fn end_game(
    state: &State,
    game: GameId,
    winner: Option<Colour>,
) -> Result<(Change, Message), Refusal> {
    let listing = state.games.get(game).filter(|it| !it.summary.is_over());
    let players = &listing.ok_or(Refusal::GameNotInPlay(game))?.summary.players;
    let line = match winner {
        Some(colour) => {
            words::gave_game(game.0, &players[usize::from(colour == Colour::White)].name)
        }
        None => words::ended_game(game.0),
    };
    let outcome = winner.map_or(Outcome::Drawn, Outcome::Resignation);
    Ok((Change::EndGame { game, outcome, remark: remarks::ended_by_organiser() }, line))
}

fn club_name(name: &str) -> Result<String, Refusal> {
    let name = safe_line(name.trim());
    require((1..=LONGEST_CLUB_NAME).contains(&name.chars().count()), Refusal::ClubNameLength)?;
    Ok(name)
}

/// The line of the log that says what the settings have become.
pub fn describe_settings(settings: &ponnuki_store::ClubSettings) -> Message {
    let joining = if settings.invite_only { words::by_invitation() } else { words::open_to_all() };
    let guests =
        if settings.allows_guests { words::with_guests() } else { words::without_guests() };
    words::changed_settings(&settings.name, joining, guests)
}
