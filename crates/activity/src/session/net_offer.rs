//! The offer to download a stronger net, which a review makes at one's own board.

use ponnuki_table::Action;
use ponnuki_wire::{NetOfferView, Offer};
use ponnuki_words::{self as words, Language, Message};

use crate::platform::OfferedNet;

/// The actions that answer the offer. They are the yes and no of the count, with the same keys.
const DOWNLOAD: Action = Action::Accept;
const DECLINE: Action = Action::PlayOn;

#[derive(Debug, Default)]
pub(super) enum NetOffer {
    #[default]
    NotMade,
    Open(OfferedNet),
    Downloading(OfferedNet, f32),
    Failed(OfferedNet, Message),
    /// It was taken up or declined. No other is made until the program starts again.
    Closed,
}

pub(super) enum NetOfferEvent {
    Made(OfferedNet),
    Accepted,
    Declined,
    Progress(f32),
    Ended(Result<(), Message>),
}

/// What the session must do after an event.
#[derive(Debug)]
pub(super) enum NetOfferEffect {
    Download,
    RememberDecline,
    Installed(&'static str),
}

impl NetOffer {
    /// An event that doesn't fit the state changes nothing.
    pub(super) fn step(&mut self, event: NetOfferEvent) -> Option<NetOfferEffect> {
        use {NetOfferEffect as Effect, NetOfferEvent as Event};
        let (state, effect) = match (&*self, event) {
            (Self::NotMade, Event::Made(net)) => (Self::Open(net), None),
            (&Self::Open(net) | &Self::Failed(net, _), Event::Accepted) => {
                (Self::Downloading(net, 0.0), Some(Effect::Download))
            }
            (Self::Open(_) | Self::Failed(..), Event::Declined) => {
                (Self::Closed, Some(Effect::RememberDecline))
            }
            (&Self::Downloading(net, _), Event::Progress(done)) => {
                (Self::Downloading(net, done), None)
            }
            (&Self::Downloading(net, _), Event::Ended(Ok(()))) => {
                (Self::Closed, Some(Effect::Installed(net.name)))
            }
            (&Self::Downloading(net, _), Event::Ended(Err(fault))) => {
                (Self::Failed(net, fault), None)
            }
            _ => return None,
        };
        *self = state;
        effect
    }

    /// The answer that a button gives, while the offer asks for one.
    pub(super) fn answer(&self, action: Action) -> Option<NetOfferEvent> {
        match (self, action) {
            (Self::Open(_) | Self::Failed(..), DOWNLOAD) => Some(NetOfferEvent::Accepted),
            (Self::Open(_) | Self::Failed(..), DECLINE) => Some(NetOfferEvent::Declined),
            _ => None,
        }
    }

    pub(super) fn view(&self, language: Language) -> Option<NetOfferView> {
        let mut view = NetOfferView::default();
        let (text, yes) = match *self {
            Self::NotMade | Self::Closed => return None,
            Self::Open(OfferedNet { name, megabytes, licence }) => {
                let reported =
                    licence.strip_prefix("reported as ").map(words::nets::reported_licence);
                let licence = reported.unwrap_or_else(|| words::verbatim(licence));
                (words::learn::net_offer(name, megabytes, licence), Some(words::learn::download()))
            }
            Self::Failed(net, ref fault) => (
                words::learn::download_failed(net.name, fault.clone()),
                Some(words::learn::try_again()),
            ),
            Self::Downloading(net, done) => {
                view.progress = Some(done);
                (
                    words::learn::downloading(
                        net.name,
                        (100.0 * done).round() as u32,
                        net.megabytes,
                    ),
                    None,
                )
            }
        };
        view.text = text.text(language);
        let buttons =
            yes.into_iter().flat_map(|yes| [(DOWNLOAD, yes), (DECLINE, words::learn::never_ask())]);
        view.buttons =
            buttons.map(|(action, label)| Offer::new(action, label.text(language))).collect();
        Some(view)
    }
}

#[cfg(test)]
mod tests {
    use super::NetOfferEvent::*;
    use super::*;

    const NET: OfferedNet =
        OfferedNet { name: "b10c128", megabytes: 11, licence: "reported as CC0" };

    fn text(offer: &NetOffer) -> String {
        offer.view(Language::ENGLISH).map(|view| view.text).unwrap_or_default()
    }

    #[test]
    fn only_an_open_offer_can_be_accepted_and_only_once() {
        let mut offer = NetOffer::default();
        assert!(offer.step(Accepted).is_none());
        assert!(offer.step(Made(NET)).is_none());
        assert!(text(&offer).contains("b10c128, 11 MB, licence reported as CC0"));
        assert!(matches!(offer.step(Accepted), Some(NetOfferEffect::Download)));
        for event in [Accepted, Declined, Made(NET), Progress(0.5)] {
            assert!(offer.step(event).is_none());
        }
        assert_eq!(text(&offer), "Downloading b10c128: 50% of 11 MB.");
        assert!(matches!(offer.step(Ended(Ok(()))), Some(NetOfferEffect::Installed("b10c128"))));
        offer.step(Made(NET));
        assert_eq!(offer.view(Language::ENGLISH), None);
    }

    #[test]
    fn a_failed_download_can_be_tried_again_or_declined() {
        let mut offer = NetOffer::Open(NET);
        for _ in 0..2 {
            assert!(matches!(offer.step(Accepted), Some(NetOfferEffect::Download)));
            offer.step(Ended(Err(words::io::disk_full())));
            assert_eq!(text(&offer), "b10c128 was not downloaded: the disk is full.");
        }
        assert!(matches!(offer.step(Declined), Some(NetOfferEffect::RememberDecline)));
        assert!(offer.step(Accepted).is_none() && offer.view(Language::ENGLISH).is_none());
    }
}
