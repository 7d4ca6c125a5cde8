//! Who is connected, and where they are.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use ponnuki_store::{GameId, MemberId};

/// The number of one socket. The caller chooses it, and never uses it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct VisitorId(pub u64);

/// Where a visitor wants to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The lobby, which they are sent whole each time that it changes.
    Lobby,
    /// The lobby, which they are sent whole once, and then as changes.
    LobbyChanges,
    /// This game.
    Game(GameId),
    /// The game of their own that is waiting for them, or else their newest unfinished one.
    OwnGame,
    /// A teaching board or a lesson. The club only says who may be there.
    Class,
}

impl Destination {
    pub(crate) fn is_lobby(self) -> bool {
        matches!(self, Self::Lobby | Self::LobbyChanges)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Visitor {
    pub(crate) member: Option<MemberId>,
    /// The number of the key that they came with.
    pub(crate) key_number: u32,
    pub(crate) address: IpAddr,
    /// Where they are. They may still be waiting for a game to be loaded.
    pub(crate) at: Destination,
    /// Whether their socket has been told to refuse their chat.
    pub(crate) is_muted: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Visitors {
    all: BTreeMap<VisitorId, Visitor>,
    by_member: BTreeSet<(MemberId, VisitorId)>,
    by_address: BTreeSet<(IpAddr, VisitorId)>,
    in_lobby: BTreeSet<VisitorId>,
}

impl Visitors {
    pub(crate) fn len(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn get(&self, id: VisitorId) -> Option<Visitor> {
        self.all.get(&id).copied()
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (VisitorId, Visitor)> {
        self.all.iter().map(|(id, visitor)| (*id, *visitor))
    }

    pub(crate) fn add(&mut self, id: VisitorId, visitor: Visitor) {
        self.by_member.extend(visitor.member.map(|member| (member, id)));
        self.by_address.insert((visitor.address, id));
        self.in_lobby.extend(visitor.at.is_lobby().then_some(id));
        self.all.insert(id, visitor);
    }

    pub(crate) fn remove(&mut self, id: VisitorId) -> Option<Visitor> {
        let visitor = self.all.remove(&id)?;
        if let Some(member) = visitor.member {
            self.by_member.remove(&(member, id));
        }
        self.by_address.remove(&(visitor.address, id));
        self.in_lobby.remove(&id);
        Some(visitor)
    }

    /// Changes a visitor, if they are still here.
    pub(crate) fn update(&mut self, id: VisitorId, change: impl FnOnce(&mut Visitor)) {
        if let Some(mut visitor) = self.remove(id) {
            change(&mut visitor);
            self.add(id, visitor);
        }
    }

    pub(crate) fn in_lobby(&self) -> impl Iterator<Item = (VisitorId, Visitor)> {
        self.in_lobby.iter().map(|id| (*id, self.all[id]))
    }

    /// All of a member's sockets.
    pub(crate) fn of(&self, member: MemberId) -> impl Iterator<Item = VisitorId> {
        let theirs = (member, VisitorId(0))..=(member, VisitorId(u64::MAX));
        self.by_member.range(theirs).map(|&(_, id)| id)
    }

    /// How many sockets are open from an address.
    pub(crate) fn count_from(&self, address: IpAddr) -> usize {
        self.by_address.range((address, VisitorId(0))..=(address, VisitorId(u64::MAX))).count()
    }

    /// Those of a member's sockets that are in the lobby.
    pub(crate) fn in_lobby_of(&self, member: MemberId) -> impl Iterator<Item = VisitorId> {
        self.of(member).filter(|id| self.in_lobby.contains(id))
    }

    pub(crate) fn is_in_lobby(&self, member: MemberId) -> bool {
        self.in_lobby_of(member).next().is_some()
    }
}
