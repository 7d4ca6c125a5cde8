//! Plays as a person of some rank does.
//!
//! It draws a few moves, each as often as people of that rank play it. People also see, better as
//! they grow stronger, when a move would lose points. So it looks at each one, and a move that
//! loses more is chosen less often.

use fastrand::Rng;
use ponnuki_neural::Precision;
use ponnuki_rules::{Move, Point, PointSet};

use super::sight::Sight;
use super::skill::Skill;
use super::turn::Turn;
use crate::people::is_ours;
use crate::search::Searcher;
use crate::{Analysis, Candidate, Counts, HumanPolicy, Net, Search, Watch};

const SEARCH_BYTES: usize = 2 << 20;

pub(crate) struct Imitation {
    people: HumanPolicy,
    /// It always has a net of ours, so that a rank is the same whichever net the engine has.
    searcher: Searcher,
}

impl Imitation {
    pub(crate) fn new(engines_net: &Net, people: HumanPolicy) -> Self {
        let net = match is_ours(engines_net) && !engines_net.is_human_style() {
            true => engines_net.clone(),
            false => Net::built_in(Precision::Fast),
        };
        let searcher = Searcher::new(net, 1, SEARCH_BYTES);
        Self { people, searcher }
    }

    pub(crate) fn counts(&self) -> Counts {
        self.searcher.counts()
    }

    /// The moves that the rank so many `steps` above 30k weighs, of those on offer, with its choice
    /// first. The prior of each is its share of the draws.
    pub(super) fn weigh(
        &mut self,
        turn: &Turn,
        steps: u8,
        offered: PointSet,
        blind_spot_seed: u64,
        random: &mut Rng,
        watch: &Watch<'_>,
    ) -> Vec<Candidate> {
        // Step 1. Draw moves from those that it notices.
        let (position, size) = (turn.position, turn.position.size());
        let chances = self.people.chances(position, steps, random.u8(..8));
        let noticed = Sight::of(steps)
            .map_or(offered, |sight| sight.notice(position, &offered, chances, blind_spot_seed));
        let points: Vec<Point> = noticed.iter().collect();
        let skill = Skill::of(steps, size);
        let focused = |&point: &Point| chances[size.index(point)].max(0.0).powf(skill.focus);
        let weights: Vec<f32> = points.iter().map(focused).collect();
        let mut drawn: Vec<usize> = (0..skill.draws).map(|_| draw(&weights, random)).collect();
        drawn.sort_unstable();

        // Step 2. Look at each of them for equally long.
        let mut look = |times: &[usize]| {
            let play = Move::Play(points[times[0]]);
            let after = self.look_after(turn, play, skill.visits, random.u64(..), watch);
            let share = times.len() as f32 / skill.draws as f32;
            Candidate::new_reported(play, skill.visits, share, after.outlook.reversed())
        };
        let mut candidates: Vec<_> = drawn.chunk_by(PartialEq::eq).map(&mut look).collect();

        // Step 3. Choose one.
        candidates.sort_by(|a, b| b.outlook.lead.total_cmp(&a.outlook.lead));
        let best = candidates[0].outlook.lead;
        let weight = |it: &Candidate| it.prior * (skill.care * (it.outlook.lead - best)).exp();
        let chosen = draw(&candidates.iter().map(weight).collect::<Vec<_>>(), random);
        candidates[..=chosen].rotate_right(1);
        candidates
    }

    fn look_after(
        &mut self,
        turn: &Turn,
        play: Move,
        visits: u32,
        salt: u64,
        watch: &Watch<'_>,
    ) -> Analysis {
        let mut after = turn.position.clone();
        after.force(after.to_move(), play);
        let search = Search { afresh: true, ..Search::default() };
        self.searcher.run(&after, &search, &turn.visits(visits), salt, &mut watch.silent())
    }
}

/// An index at random, each as often as its weight says.
fn draw(weights: &[f32], random: &mut Rng) -> usize {
    let mut left = random.f32() * weights.iter().sum::<f32>();
    let is_reached = |weight: &f32| {
        left -= weight;
        left < 0.0
    };
    weights.iter().position(is_reached).unwrap_or(weights.len() - 1)
}
