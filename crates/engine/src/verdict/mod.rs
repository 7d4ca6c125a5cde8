//! Which stones are dead when play has stopped.

mod fights;
mod playouts;
#[cfg(test)]
mod tests;

use ponnuki_rules::{
    Board, ByColour, Colour, Counting, Komi, PointSet, Position, Rules, Setup, Size,
};

use crate::features::area::pass_alive;
use crate::{Cancel, Engine, Limits, Query, RepeatableSearch, Search};

/// Each side's visits are shared among so many searches, which see the board in other symmetries.
const SEARCHES_A_SIDE: u32 = 2;
/// The weight of the playouts beside the net's.
const PLAYOUTS_SAY: f32 = 0.4;
/// Ownership beyond this is a firm opinion.
const FIRM: f32 = 0.5;

/// The status of every stone, and what is left to play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The stones to lift before counting.
    pub dead: PointSet,
    /// Stones whose fate depends on who moves first, or is unclear. Those that the players have
    /// probably given up are among the dead too.
    pub unsettled: PointSet,
    /// Empty points to play before counting: gaps in a border, and areas that nobody has claimed.
    /// Dame are not among them.
    pub open: PointSet,
    /// From 1 for Black's points to −1 for White's, in reading order.
    pub ownership: Vec<f32>,
}

impl Engine {
    /// Judges the stones by Benson's algorithm, by exact reading where a group is shut in, and
    /// otherwise by playing on with each side to move.
    pub fn judge(&mut self, position: &Position, cancel: &Cancel) -> Verdict {
        self.judge_within(position, Limits::default(), cancel)
    }

    /// The same, with these limits for each side's search if they set any.
    pub fn judge_within(
        &mut self,
        position: &Position,
        limits: Limits,
        cancel: &Cancel,
    ) -> Verdict {
        let limits = if limits == Limits::default() {
            Limits::visits(self.net().usual_visits())
        } else {
            limits
        };
        let (board, size) = (position.board(), position.size());

        // Step 1. Play the board out from both sides. What no play can change overrules the net.
        let proven =
            ByColour::from_fn(|colour| pass_alive(board, colour, position.rules().suicide));
        let searched = self.black_ownership(board, limits, cancel);
        let if_first = ByColour::from_fn(|first| {
            let mut ownership = searched[first].clone();
            let played = playouts::black_ownership(board, first);
            for (own, played) in ownership.iter_mut().zip(played) {
                *own += PLAYOUTS_SAY * (played - *own);
            }
            for (colour, own) in [(Colour::Black, 1.0), (Colour::White, -1.0)] {
                proven[colour].iter().for_each(|point| ownership[size.index(point)] = own);
            }
            ownership
        });
        let ownership: Vec<f32> =
            if_first.black.iter().zip(&if_first.white).map(|(a, b)| (a + b) / 2.0).collect();

        // Step 2. A chain is dead if its points go to the opponent.
        let (mut dead, mut unsettled) = (PointSet::EMPTY, PointSet::EMPTY);
        for (colour, sign) in [(Colour::Black, 1.0), (Colour::White, -1.0)] {
            for chain in board.chains(colour) {
                let [first, second] = [colour, colour.opponent()]
                    .map(|mover| sign * mean_over(size, &if_first[mover], &chain));
                if first + second < 0.0 {
                    dead |= chain;
                }
                if first.min(second) < 0.0 && first.max(second) > -FIRM {
                    unsettled |= chain;
                }
            }
        }

        // Step 3. Where a group is shut in, exact reading overrules the net.
        let mut proofs = fights::read(board, &dead, &(proven.black | proven.white), cancel);
        // Only the Japanese rules allow no ko threats once play has stopped.
        if position.rules().counting == Counting::Area {
            proofs.unsettle_kos();
        }
        dead = proofs.correct(board, &dead);
        let read_out = proofs.alive | proofs.dead.iter().copied().collect();
        unsettled = (unsettled | (proofs.unsettled - capturing(board, &dead))) - read_out;

        // Step 4. A group that provably lives if it moves first stays on the board, for the players
        // to settle. A lone stone is taken to have been given up.
        for colour in Colour::BOTH {
            let own = board.stones(colour) & (dead | proofs.unsettled);
            let groups = (own | board.vacant())
                .components_meeting(own & dead & unsettled & proofs.unsettled);
            dead -= groups.map(|group| group & own).filter(|stones| stones.len() > 1).collect();
        }

        // Step 5. Find what the count would miss.
        let mut living = *board;
        living.lift(&dead);
        let open = open_points(&living, &ownership) & board.vacant();
        Verdict { dead, unsettled, open, ownership }
    }

    /// The komi that makes the game close. A net that is far ahead or behind is careless.
    fn fair_komi(&mut self, board: &Board) -> Komi {
        let position = playout(board, Colour::Black, Komi::ZERO);
        let area: f32 = self.evaluate(&position, &Query::default()).ownership.iter().sum();
        Komi::from_points(area.floor() + 0.5).unwrap_or_default()
    }

    /// With each side to move first. If it is cancelled, it may have no opinion.
    fn black_ownership(
        &mut self,
        board: &Board,
        limits: Limits,
        cancel: &Cancel,
    ) -> ByColour<Vec<f32>> {
        let komi = self.fair_komi(board);
        let share = Limits::new(
            limits.visits.map(|it| it.div_ceil(SEARCHES_A_SIDE)),
            limits.time.map(|it| it / SEARCHES_A_SIDE),
        );
        let search = |first, seed: u32| RepeatableSearch {
            position: playout(board, first, komi),
            search: Search { ownership: true, ..Search::within(share) },
            seed: seed.into(),
        };
        let searches: Vec<_> = (0..SEARCHES_A_SIDE)
            .flat_map(|seed| Colour::BOTH.map(|first| search(first, seed)))
            .collect();
        let mut means = ByColour::from_fn(|_| vec![0.0; board.size().area()]);
        for analysis in self.searcher.run_each(&searches, cancel) {
            let sign = if analysis.to_move == Colour::Black { 1.0 } else { -1.0 };
            for (mean, own) in
                means[analysis.to_move].iter_mut().zip(analysis.ownership.iter().flatten())
            {
                *mean += sign * own / SEARCHES_A_SIDE as f32;
            }
        }
        means
    }
}

/// The stones alone, under area counting, where it costs nothing to prove a status by playing.
fn playout(board: &Board, first: Colour, komi: Komi) -> Position {
    let mut setup = Setup::new(*board, Rules::CHINESE, komi);
    setup.to_move = first;
    Position::new(setup)
}

/// The living chains that touch a dead one. To lose such stones is part of capturing it.
fn capturing(board: &Board, dead: &PointSet) -> PointSet {
    let touching = |colour: Colour| {
        let prey = *dead & board.stones(colour.opponent());
        (board.stones(colour) - *dead).components_meeting(prey.adjacent())
    };
    Colour::BOTH.into_iter().flat_map(touching).collect()
}

/// The points to play so that no territory is counted as nobody's.
fn open_points(living: &Board, ownership: &[f32]) -> PointSet {
    let (size, enclosed) = (living.size(), living.enclosed());
    let firmly = |region: PointSet, colour: Colour, sign: f32| -> PointSet {
        let inside = region - living.stones(colour.opponent()).adjacent();
        inside.iter().filter(|&point| sign * ownership[size.index(point)] > FIRM).collect()
    };
    let gaps = |region: PointSet| {
        let claimed = firmly(region, Colour::Black, 1.0) | firmly(region, Colour::White, -1.0);
        let unclaimed = region - claimed;
        let wide = !(unclaimed - living.occupied().adjacent()).is_empty();
        if wide { unclaimed } else { unclaimed & claimed.adjacent() }
    };
    (living.vacant() - enclosed.black - enclosed.white).components().map(gaps).collect()
}

/// The mean of a value for each point over some of them.
pub(crate) fn mean_over(size: Size, values: &[f32], points: &PointSet) -> f32 {
    points.iter().map(|point| values[size.index(point)]).sum::<f32>() / points.len() as f32
}
