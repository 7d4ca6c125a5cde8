//! What can be done to a club from the command line, whether or not it is running.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::builder::BoolishValueParser;
use ponnuki_rules::Colour;
use ponnuki_server::{give_order, invitation, invitation_id, new_member_key, organiser_invitation};
use ponnuki_store::ClubStore;
use ponnuki_wire::lobby::OrganiserAct;
use ponnuki_words::{Language, club as words, organisers, safe_line};

use crate::output::ForceFlag;
use crate::report;

#[derive(clap::Subcommand)]
pub(super) enum Chore {
    /// Copy the whole database to a file
    Backup {
        /// The file to write
        file: PathBuf,
        #[command(flatten)]
        force: ForceFlag,
    },
    /// Print a link that makes one person an organiser, or make a member one
    #[command(alias = "organizer")]
    Organiser {
        /// The member's name
        name: Option<String>,
        /// Make them an ordinary member again
        #[arg(long, requires = "name")]
        dismiss: bool,
    },
    /// Print an invitation, to put after the club's link
    Invite,
    /// List the invitations that are waiting
    Invitations,
    /// Withdraw an invitation
    Withdraw {
        /// Its link, or its id in the list
        #[arg(required_unless_present = "all")]
        invitation: Option<String>,
        /// Withdraw every one
        #[arg(long, conflicts_with = "invitation")]
        all: bool,
    },
    /// Replace a member's lost key, and print the new one
    Key(Member),
    /// Take a member out of the club; they lose their unfinished games
    Remove(Member),
    /// Stop a member from chatting
    Mute(Member),
    /// Let a member chat again
    Unmute(Member),
    /// Give a member another name
    Rename {
        #[command(flatten)]
        member: Member,
        /// Their new name
        new_name: String,
    },
    /// End a game that is in play, with no result or with a winner
    End {
        /// The game's number
        game: u32,
        /// Who wins: black or white
        #[arg(long, value_name = "COLOUR", value_parser = colour)]
        winner: Option<Colour>,
    },
    /// Leave a game with no result, and take back what it did to the ladder
    Annul {
        /// The game's number
        game: u32,
    },
    /// Show the club's settings, after changing any that are given
    Settings {
        /// What the club is called
        #[arg(long, value_name = "NAME")]
        name: Option<String>,
        /// Whether joining takes an invitation
        #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        invite_only: Option<bool>,
        /// Whether a table can be opened for someone who is no member
        #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        guests: Option<bool>,
    },
    /// Show what the organisers have done, the oldest first
    Log,
}

#[derive(clap::Args)]
pub(super) struct Member {
    /// The member's name
    name: String,
}

fn colour(text: &str) -> Result<Colour, &'static str> {
    Colour::parse(text).ok_or("it is black or white")
}

impl Chore {
    pub(super) fn run(self, folder: &Path) -> Result<()> {
        let club = Arc::new(match self {
            // This may be the first thing that is done in a new club.
            Self::Organiser { name: None, .. } => ClubStore::open(folder)?,
            _ => ClubStore::open_existing(folder)?.with_context(|| words::no_club_in(folder))?,
        });
        let mut out = io::stdout().lock();
        for line in self.carry_out(&club)? {
            writeln!(out, "{}", safe_line(&line))?;
        }
        Ok(())
    }

    /// Returns the lines to print.
    fn carry_out(self, club: &Arc<ClubStore>) -> Result<Vec<String>> {
        let act = match self {
            Self::Backup { file, force } => {
                force.confirm(&file)?;
                club.back_up(&file)?;
                return Ok(Vec::new());
            }
            Self::Organiser { name: None, .. } => {
                let link = club.link()?;
                if link.is_none() {
                    report::say(organisers::link_unknown());
                }
                return Ok(vec![link.unwrap_or_default() + &organiser_invitation(club)?]);
            }
            Self::Invite => return Ok(vec![invitation(club)?]),
            Self::Invitations => return invitations(club),
            Self::Key(Member { name }) => {
                let member = club.member_named(&name)?.context(words::see_players())?;
                let key = new_member_key(club, member.id)?;
                // The old key has gone, so the new one must be printed even if this fails.
                give_order(club.clone(), None).unwrap_or_else(report::say);
                return Ok(vec![key]);
            }
            Self::Settings { name, invite_only, guests } => {
                if name.is_some() || invite_only.is_some() || guests.is_some() {
                    give_order(
                        club.clone(),
                        Some(&OrganiserAct::Settings { name, invite_only, guests }),
                    )?;
                }
                return settings(club);
            }
            Self::Log => return log(club),

            Self::Organiser { name: Some(member), dismiss } => {
                OrganiserAct::Appoint { member, organiser: !dismiss }
            }
            Self::Withdraw { invitation: Some(text), .. } => {
                OrganiserAct::WithdrawInvitation { id: invitation_id(&text) }
            }
            Self::Withdraw { invitation: None, .. } => OrganiserAct::WithdrawAllInvitations,
            Self::Remove(member) => OrganiserAct::Remove { member: member.name },
            Self::Mute(member) => OrganiserAct::Mute { member: member.name, muted: true },
            Self::Unmute(member) => OrganiserAct::Mute { member: member.name, muted: false },
            Self::Rename { member, new_name } => {
                OrganiserAct::Rename { member: member.name, name: new_name }
            }
            Self::End { game, winner } => {
                OrganiserAct::EndGame { game, winner: winner.map(Into::into) }
            }
            Self::Annul { game } => OrganiserAct::Annul { game },
        };
        give_order(club.clone(), Some(&act))?;
        Ok(Vec::new())
    }
}

fn invitations(club: &ClubStore) -> Result<Vec<String>> {
    let line = |it: ponnuki_store::Invitation| {
        let inviter = it.inviter.unwrap_or_else(|| organisers::command_line().to_string());
        let about = match it.makes_organiser {
            true => organisers::organiser_link_until(it.expires),
            false => organisers::invitation_until(inviter, it.expires),
        };
        format!("{}  {about}", it.id)
    };
    Ok(club.invitations(u32::MAX)?.into_iter().map(line).collect())
}

/// Each is named and spelled as its flag is.
fn settings(club: &ClubStore) -> Result<Vec<String>> {
    let (settings, answer) = (club.settings()?, |is_on| if is_on { "yes" } else { "no" });
    Ok(vec![
        format!("name: {}", settings.name),
        format!("invite-only: {}", answer(settings.invite_only)),
        format!("guests: {}", answer(settings.allows_guests)),
    ])
}

fn log(club: &ClubStore) -> Result<Vec<String>> {
    let line = |it: ponnuki_store::LoggedAct| {
        let organiser = it.organiser.unwrap_or_else(|| organisers::command_line().to_string());
        format!("{}  {organiser} {}", it.time, it.act)
    };
    Ok(club.logged_acts(None, u32::MAX, Language::ENGLISH)?.into_iter().rev().map(line).collect())
}
