//! Looks for a pattern that keeps its distance from the edges, and so has at most 16 images.

use ponnuki_rules::Colour;

use crate::line::{Step, stone_number};
use crate::pattern::{Image, Look, Sighting};
use crate::region::Region;

const MOST_IMAGES: usize = 16;

/// A number for each image. The compiler works on all of them at once.
type ByImage = [i16; MOST_IMAGES];

/// It counts how many points of each image are wrong, as the stones come and go.
pub(crate) struct InPlace {
    regions: Vec<Region>,
    wrong_at_first: ByImage,
    /// For each stone, how the counts change when it is put down.
    changes: Vec<ByImage>,
    /// For each stone, a bit for every image that can't appear while it is on the board.
    rules_out: Vec<u16>,
}

impl InPlace {
    pub(crate) fn new(images: &[Image]) -> Self {
        let mut matcher = Self {
            regions: images.iter().map(|image| image.region).collect(),
            wrong_at_first: [1; MOST_IMAGES],
            changes: vec![[0; MOST_IMAGES]; Step::STONES],
            rules_out: vec![0; Step::STONES],
        };
        for (index, image) in images.iter().enumerate() {
            matcher.wrong_at_first[index] = image.stones.iter().flatten().count() as i16;
            for (point, &wanted) in image.region.points().iter().zip(&image.stones) {
                for colour in Colour::BOTH {
                    let (stone, is_wrong) = (stone_number(point, colour), wanted != Some(colour));
                    matcher.changes[stone][index] =
                        i16::from(is_wrong) - i16::from(wanted.is_some());
                    matcher.rules_out[stone] |= u16::from(is_wrong) << index;
                }
            }
        }
        matcher
    }

    /// The end of the steps counts as a position only if they are a `whole` line.
    pub(crate) fn look(&self, steps: &[[u8; 2]], is_whole: bool) -> Look {
        let (mut wrong, mut possible) =
            (self.wrong_at_first, u16::MAX >> (MOST_IMAGES - self.regions.len()));
        for (index, step) in steps.iter().copied().map(Step::from_bytes).enumerate() {
            if wrong.iter().fold(false, |any, &count| any | (count == 0))
                && step.follows_a_position()
            {
                return self.sighting(&wrong, index);
            }
            let (sign, changes) = (i16::from(step.change()), &self.changes[step.stone()]);
            for (count, change) in wrong.iter_mut().zip(changes) {
                *count = count.wrapping_add(sign * change);
            }
            // Most games end here within a few moves, which is why no index is needed.
            possible &= !(self.rules_out[step.stone()] * u16::from(step.stays()));
            if possible == 0 {
                return Look::RuledOut;
            }
        }
        if is_whole { self.sighting(&wrong, steps.len()) } else { Look::NotSeen }
    }

    fn sighting(&self, wrong: &ByImage, steps: usize) -> Look {
        let image = wrong.iter().position(|&count| count == 0);
        image.map_or(Look::NotSeen, |image| {
            Look::Seen(Sighting { steps, image, region: self.regions[image] })
        })
    }
}
