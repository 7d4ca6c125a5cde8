//! One search through any number of blocks, and what it finds.

use std::collections::BTreeMap;
use std::convert::Infallible;

use ponnuki_rules::{Colour, Move};

use crate::anywhere::Anywhere;
use crate::block::{Block, Head, heads};
use crate::in_place::InPlace;
use crate::line::{Kind, ROW, Step, count_moves};
use crate::pattern::{Image, Look, Pattern, Sighting};
use crate::region::Region;

/// The games that hold a pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// Each game once, in the order in which it was looked at.
    pub matches: Vec<Match>,
    /// The moves that came next, the commonest first.
    pub continuations: Vec<Continuation>,
}

/// The first moment at which a game holds a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// The game's number.
    pub game: u32,
    /// How many of its moves have been played.
    pub move_number: usize,
    /// Where the pattern lies on its board.
    pub region: Region,
    /// Whether its White has the pattern's black stones.
    pub is_swapped: bool,
}

/// A move that followed a pattern: the next in the game, or for a region the next inside it.
///
/// Points and colours are the pattern's, however the games were turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// The move. Only a whole board is followed by a pass.
    pub play: Move,
    /// In how many games it was played.
    pub games: usize,
    /// In how many of those Black played it.
    pub by_black: usize,
    /// How many of those games Black won.
    pub black_wins: usize,
    /// How many White won.
    pub white_wins: usize,
    /// How many were won by the side that played it.
    pub mover_wins: usize,
}

enum Matcher {
    InPlace(InPlace),
    Anywhere(Box<Anywhere>),
}

/// A search that is under way.
pub struct Search {
    images: Vec<Image>,
    matcher: Matcher,
    is_whole_board: bool,
    matches: Vec<Match>,
    continuations: BTreeMap<Move, Continuation>,
}

impl Search {
    /// A search that has looked at no game yet.
    pub fn new(pattern: &Pattern) -> Self {
        let images = pattern.images();
        let matcher = match pattern.is_anywhere {
            true => Matcher::Anywhere(Box::new(Anywhere::new(pattern.size(), &images))),
            false => Matcher::InPlace(InPlace::new(&images)),
        };
        let (matches, continuations) = Default::default();
        Self { images, matcher, is_whole_board: pattern.is_whole_board(), matches, continuations }
    }

    /// Looks through a block of games on the pattern's board.
    pub fn look_in_block(&mut self, block: &Block) {
        let Ok(()) = self.look_in(&block.heads, || Ok::<_, Infallible>(&block.lines));
    }

    /// The same, but the block's lines are fetched only if its heads leave a game undecided.
    ///
    /// # Errors
    ///
    /// If fetching them fails.
    pub fn look_in<Lines: AsRef<[u8]>, E>(
        &mut self,
        block_heads: &[u8],
        fetch_lines: impl FnOnce() -> Result<Lines, E>,
    ) -> Result<(), E> {
        let mut heads = heads(block_heads);
        let Some(undecided) = heads.find(|head| !self.decide_by_head(head)) else { return Ok(()) };
        let lines = fetch_lines()?;
        for head in [undecided].into_iter().chain(heads) {
            let steps = lines.as_ref().get(head.span.clone()).unwrap_or_default().as_chunks().0;
            let look = match &self.matcher {
                Matcher::InPlace(matcher) => matcher.look(steps, true),
                Matcher::Anywhere(matcher) => matcher.look(steps),
            };
            self.count(&head, steps, look);
        }
        Ok(())
    }

    /// Counts a game by its first steps, and says whether those were enough.
    fn decide_by_head(&mut self, head: &Head) -> bool {
        // In a region, the move that follows a pattern may come at any time.
        let (Matcher::InPlace(matcher), true) = (&self.matcher, self.is_whole_board) else {
            return false;
        };
        let is_whole_line = head.span.len() == 2 * head.first_steps.len();
        let look = matcher.look(head.first_steps, is_whole_line);
        let is_decided = is_whole_line || !matches!(look, Look::NotSeen);
        self.count(head, head.first_steps, look);
        is_decided
    }

    fn count(&mut self, head: &Head, steps: &[[u8; 2]], look: Look) {
        let Look::Seen(sighting) = look else { return };
        let (before, after) = steps.split_at(sighting.steps);
        let move_number = count_moves(before.iter().copied().map(Step::from_bytes));
        let is_swapped = self.images[sighting.image].is_swapped;
        self.matches.push(Match {
            game: head.game,
            move_number,
            region: sighting.region,
            is_swapped,
        });

        let Some((play, mover)) = self.next_move(&sighting, after) else { return };
        let as_in_pattern = |colour: Colour| if is_swapped { colour.opponent() } else { colour };
        let (mover, winner) = (as_in_pattern(mover), head.winner.map(as_in_pattern));
        let none = Continuation {
            play,
            games: 0,
            by_black: 0,
            black_wins: 0,
            white_wins: 0,
            mover_wins: 0,
        };
        let counts = self.continuations.entry(play).or_insert(none);
        counts.games += 1;
        counts.by_black += usize::from(mover == Colour::Black);
        counts.black_wins += usize::from(winner == Some(Colour::Black));
        counts.white_wins += usize::from(winner == Some(Colour::White));
        counts.mover_wins += usize::from(winner == Some(mover));
    }

    /// The next move as a point of the pattern, unless stones are set up first.
    fn next_move(&self, sighting: &Sighting, steps: &[[u8; 2]]) -> Option<(Move, Colour)> {
        let steps = steps.iter().copied().map(Step::from_bytes);
        steps.take_while(|step| step.kind() != Kind::SetUp).find_map(|step| {
            let play = match step.kind() {
                Kind::Pass if self.is_whole_board => Move::Pass,
                Kind::Play => {
                    let index = sighting.region.index(step.place() % ROW, step.place() / ROW)?;
                    Move::Play(self.images[sighting.image].origins[index])
                }
                _ => return None,
            };
            Some((play, step.colour()))
        })
    }

    /// What it has found.
    pub fn finish(self) -> Found {
        let mut continuations: Vec<_> = self.continuations.into_values().collect();
        continuations.sort_by_key(|it| std::cmp::Reverse(it.games));
        Found { matches: self.matches, continuations }
    }
}
