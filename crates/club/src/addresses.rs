//! What those at each address have lately used, so that no one place uses up the club.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use ponnuki_store::Member;

use crate::config::{MOST_ENROLMENTS_AN_HOUR, MOST_MEGABYTES_A_DAY};

const HOUR: Duration = Duration::from_secs(3600);
const DAY: Duration = Duration::from_secs(24 * 3600);

// About what the database takes for a game's settings, for an event, and for a point in one.
pub(crate) const BYTES_A_GAME: usize = 1500;
pub(crate) const BYTES_AN_EVENT: usize = 120;
pub(crate) const BYTES_A_POINT: usize = 8;

/// An address that the limits apply to. The club's own machine has none.
pub(crate) fn limited(address: IpAddr) -> Option<IpAddr> {
    (!address.is_loopback()).then_some(address)
}

/// The same, for the address that a member joined from.
pub(crate) fn address_of(member: &Member) -> Option<IpAddr> {
    member.address.and_then(limited)
}

#[derive(Debug, Default)]
pub(crate) struct Usage {
    /// When each has tried to join.
    enrolments: BTreeMap<IpAddr, Vec<Duration>>,
    /// When its day began, and how many bytes its games have stored since.
    stored: BTreeMap<IpAddr, (Duration, usize)>,
}

impl Usage {
    pub(crate) fn may_enrol(&self, address: IpAddr) -> bool {
        self.enrolments.get(&address).map_or(0, Vec::len) < MOST_ENROLMENTS_AN_HOUR
    }

    pub(crate) fn add_enrolment(&mut self, address: IpAddr, now: Duration) {
        if let Some(address) = limited(address) {
            self.enrolments.entry(address).or_default().push(now);
        }
    }

    pub(crate) fn may_store(&self, address: Option<IpAddr>) -> bool {
        let used = address.and_then(|address| self.stored.get(&address));
        used.is_none_or(|&(_, bytes)| bytes < MOST_MEGABYTES_A_DAY << 20)
    }

    /// Returns whether that has used up the day's allowance.
    pub(crate) fn add_stored(&mut self, address: IpAddr, bytes: usize, now: Duration) -> bool {
        let had_some_left = self.may_store(Some(address));
        self.stored.entry(address).or_insert((now, 0)).1 += bytes;
        had_some_left && !self.may_store(Some(address))
    }

    pub(crate) fn forget_old(&mut self, now: Duration) {
        self.enrolments.retain(|_, times| {
            times.retain(|&time| now < time + HOUR);
            !times.is_empty()
        });
        self.stored.retain(|_, &mut (since, _)| now < since + DAY);
    }
}
