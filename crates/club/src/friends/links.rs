//! Who sits where in a game by link. Whoever holds a link has its place.

use ponnuki_store::KeyHash;
use ponnuki_wire::Place;
use ponnuki_words::{Message, friends as words};

/// Each place, with the name that it is stored under.
const PLACES: [(Place, &str); 3] =
    [(Place::Away, "away"), (Place::Watcher, "watcher"), (Place::Home, "home")];

/// The links that lead to a hosted game.
///
/// A host always starts with a new game. But if the first friend to come holds the link of an
/// earlier game that is unfinished, that game takes its place. So a game outlives a restart.
#[derive(Clone, Debug)]
pub struct Links {
    places: Vec<(KeyHash, Place)>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    WaitingForFriend,
    /// An earlier game is being read from the disk, to replace the new one.
    Resuming,
    Playing,
}

/// What to do with someone who brings a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// Seat them here.
    Seat(Place),
    /// Look for an unfinished game that their link led to, and if there is one call
    /// [`Links::begin_resuming`].
    LookForEarlierGame,
}

/// Why a link doesn't let its holder in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkRefusal {
    /// It leads to no game here.
    Unknown,
    /// It may lead to a game once the friend has returned, so they should try again.
    NotYet,
}

impl LinkRefusal {
    /// The reason, as a clause.
    pub fn message(self) -> Message {
        match self {
            Self::Unknown => words::unknown_link(),
            Self::NotYet => words::waiting_for_players(),
        }
    }
}

impl Links {
    /// The links of a new game.
    pub fn new(friend: KeyHash, watchers: KeyHash, host: KeyHash) -> Self {
        let places = vec![(friend, Place::Away), (watchers, Place::Watcher), (host, Place::Home)];
        Self { places, stage: Stage::WaitingForFriend }
    }

    /// Each key with the name of its place, as they are stored.
    pub fn to_stored(&self) -> Vec<(KeyHash, &'static str)> {
        let name = |place| Some(PLACES.into_iter().find(|named| named.0 == place)?.1);
        self.places.iter().filter_map(|&(key, place)| Some((key, name(place)?))).collect()
    }

    /// Whether it is settled which game is played.
    pub fn friend_has_come(&self) -> bool {
        self.stage == Stage::Playing
    }

    /// Judges someone who comes with `key`.
    ///
    /// # Errors
    ///
    /// If they can't come in.
    pub fn admit(&mut self, key: KeyHash) -> Result<Admission, LinkRefusal> {
        let place = self.places.iter().find(|link| link.0 == key).map(|link| link.1);
        match (self.stage, place) {
            (Stage::Resuming, _) => Err(LinkRefusal::NotYet),
            (Stage::Playing, None) => Err(LinkRefusal::Unknown),
            (Stage::WaitingForFriend, None) => Ok(Admission::LookForEarlierGame),
            (_, Some(place)) => {
                if place == Place::Away {
                    self.stage = Stage::Playing;
                }
                Ok(Admission::Seat(place))
            }
        }
    }

    /// Turns to an earlier game whose `stored` links include `key`. Returns the links that the game
    /// is to have. The caller stores those, opens the game and puts them in place of these, or else
    /// calls [`cancel_resuming`](Self::cancel_resuming). Meanwhile nobody is let in.
    ///
    /// # Errors
    ///
    /// Unless `key` was the friend's, and no other friend has come since.
    pub fn begin_resuming(
        &mut self,
        key: KeyHash,
        stored: &[(KeyHash, String)],
    ) -> Result<Self, LinkRefusal> {
        let place = |name: &str| Some(PLACES.into_iter().find(|named| named.1 == name)?.0);
        let mut places: Vec<_> =
            stored.iter().filter_map(|(key, name)| Some((*key, place(name)?))).collect();
        if self.stage != Stage::WaitingForFriend || !places.contains(&(key, Place::Away)) {
            return Err(LinkRefusal::NotYet);
        }
        self.stage = Stage::Resuming;
        // The new links have been printed, and may have been sent on, so they lead there too.
        places.extend(&self.places);
        Ok(Self { places, stage: Stage::Playing })
    }

    /// The earlier game could not be opened, so the new one stands.
    pub fn cancel_resuming(&mut self) {
        if self.stage == Stage::Resuming {
            self.stage = Stage::WaitingForFriend;
        }
    }
}
