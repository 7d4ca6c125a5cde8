//! Who may run a club, and the log of what they do.
#![allow(dead_code, reason = "the requests of organisers are still to come")]

use ponnuki_words::Message;

use crate::change::Change;
use crate::refusal::Refusal;
use crate::state::State;
use crate::visitors::Visitor;

/// Proof that a visitor may run the club. It holds their name, or none for the command line.
pub(crate) struct Organiser(Option<String>);

impl Organiser {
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
