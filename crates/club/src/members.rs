//! A club's members, its guests, and those who have left.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use ponnuki_store::{Member, MemberId};

use crate::addresses::address_of;
use crate::names::looks;
use crate::refusal::Refusal;

#[derive(Debug, Default)]
pub(crate) struct Members {
    by_id: BTreeMap<MemberId, Member>,
    /// Those on the ladder, by [`Member::folded_name`].
    by_name: BTreeMap<String, MemberId>,
    /// The same, by the [`looks`] of their names. Members of an earlier release may share one.
    by_look: BTreeSet<(String, MemberId)>,
    /// How many of them joined from each address.
    joined_from: BTreeMap<IpAddr, usize>,
}

impl Members {
    /// How many are on the ladder.
    pub(crate) fn len(&self) -> usize {
        self.by_name.len()
    }

    pub(crate) fn joined_from(&self, address: IpAddr) -> usize {
        self.joined_from.get(&address).copied().unwrap_or(0)
    }

    /// A member or a guest.
    pub(crate) fn get(&self, id: MemberId) -> Result<&Member, Refusal> {
        self.ever(id).filter(|member| !member.has_left).ok_or(Refusal::NoSuchMember)
    }

    /// The same, or someone who has left.
    pub(crate) fn ever(&self, id: MemberId) -> Option<&Member> {
        self.by_id.get(&id)
    }

    /// For a change to anything but their name, their address and whether they have left.
    pub(crate) fn get_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.by_id.get_mut(&id)
    }

    /// Who has this name, whatever its capitals and punctuation.
    pub(crate) fn named(&self, name: &str) -> Result<&Member, Refusal> {
        self.get(*self.by_name.get(&Member::folded_name(name)).ok_or(Refusal::NoSuchMember)?)
    }

    /// Whether the name could be taken for that of anyone but its `owner`.
    pub(crate) fn has_look_alike(&self, name: &str, owner: Option<MemberId>) -> bool {
        looks(name).into_iter().any(|look| {
            let same = (look.clone(), MemberId(0))..=(look, MemberId(u32::MAX));
            self.by_look.range(same).any(|&(_, id)| Some(id) != owner)
        })
    }

    /// Takes a member as the database has them. Their rating stays as it is here, because a game
    /// may have ended since they were read.
    pub(crate) fn put(&mut self, mut member: Member) {
        let known = self.by_id.remove(&member.id);
        if let Some(known) = &known {
            (member.rating, member.wins) = (known.rating, known.wins);
            member.key_number = member.key_number.max(known.key_number);
        }
        if known.as_ref() != Some(&member) {
            known.inspect(|known| self.index(known, false));
            self.index(&member, true);
        }
        self.by_id.insert(member.id, member);
    }

    /// Takes the ratings that have been stored for these members.
    pub(crate) fn set_ratings(&mut self, rated: impl IntoIterator<Item = Member>) {
        for rated in rated {
            if let Some(member) = self.get_mut(rated.id) {
                (member.rating, member.wins) = (rated.rating, rated.wins);
            }
        }
    }

    /// Adds a member to the indexes, or takes them out.
    fn index(&mut self, member: &Member, is_added: bool) {
        if member.has_left || member.is_guest {
            return;
        }
        let name = Member::folded_name(&member.name);
        let looks = looks(&member.name).map(|look| (look, member.id));
        if is_added {
            self.by_name.insert(name, member.id);
            self.by_look.extend(looks);
        } else {
            self.by_name.remove(&name);
            looks.iter().for_each(|look| _ = self.by_look.remove(look));
        }
        if let Some(address) = address_of(member) {
            let count = self.joined_from.entry(address).or_default();
            *count = if is_added { *count + 1 } else { *count - 1 };
        }
    }
}
