//! A club's members, and who may become one.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use ponnuki_store::{Member, MemberId};
use ponnuki_words::is_unsafe;

use crate::config::{LONGEST_NAME, MOST_ENROLMENTS_AN_HOUR};
use crate::refusal::{Refusal, require};

const HOUR: Duration = Duration::from_secs(3600);

#[derive(Debug, Default)]
pub(crate) struct Members {
    by_id: BTreeMap<MemberId, Member>,
    /// Keyed by [`Member::folded_name`].
    by_name: BTreeMap<String, MemberId>,
}

impl Members {
    pub(crate) fn len(&self) -> usize {
        self.by_id.len()
    }

    pub(crate) fn get(&self, id: MemberId) -> Result<&Member, Refusal> {
        self.ever(id).filter(|member| !member.has_left).ok_or(Refusal::NoSuchMember)
    }

    /// A member, or someone who once was one.
    pub(crate) fn ever(&self, id: MemberId) -> Option<&Member> {
        self.by_id.get(&id)
    }

    pub(crate) fn get_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.by_id.get_mut(&id)
    }

    /// Who has this name, whatever its capitals and punctuation.
    pub(crate) fn named(&self, name: &str) -> Result<&Member, Refusal> {
        self.get(*self.by_name.get(&Member::folded_name(name)).ok_or(Refusal::NoSuchMember)?)
    }

    /// Adds a member, unless they are known already.
    pub(crate) fn add(&mut self, member: Member) {
        if !self.by_id.contains_key(&member.id) {
            self.by_name.insert(Member::folded_name(&member.name), member.id);
            self.by_id.insert(member.id, member);
        }
    }

    /// Takes the database's list of members. Ratings stay as they are here, because a game may have
    /// ended since the list was read.
    pub(crate) fn replace(&mut self, members: Vec<Member>) {
        let known = std::mem::take(self).by_id;
        for mut member in members {
            if let Some(known) = known.get(&member.id) {
                (member.rating, member.wins) = (known.rating, known.wins);
            }
            self.add(member);
        }
    }
}

/// A new member's name with its spaces tidied, if it is one that others can read and type.
pub(crate) fn tidy_name(name: &str) -> Result<String, Refusal> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    // These harm no terminal, but they would let one name pass for another.
    let is_invisible =
        |c| matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}');
    let fits = name.chars().count() <= LONGEST_NAME && name.contains(char::is_alphanumeric);
    require(fits, Refusal::NameLength)?;
    require(!name.contains(|c| is_unsafe(c) || is_invisible(c)), Refusal::NameCharacters)?;
    Ok(name)
}

/// When each address has lately tried to join.
#[derive(Debug, Default)]
pub(crate) struct Enrolments(BTreeMap<IpAddr, Vec<Duration>>);

impl Enrolments {
    /// The club's own machine has no limit.
    pub(crate) fn allows(&self, address: IpAddr) -> bool {
        address.is_loopback() || self.0.get(&address).map_or(0, Vec::len) < MOST_ENROLMENTS_AN_HOUR
    }

    pub(crate) fn record(&mut self, address: IpAddr, now: Duration) {
        self.0.entry(address).or_default().push(now);
    }

    pub(crate) fn forget_old(&mut self, now: Duration) {
        self.0.retain(|_, times| {
            times.retain(|&time| now < time + HOUR);
            !times.is_empty()
        });
    }
}
