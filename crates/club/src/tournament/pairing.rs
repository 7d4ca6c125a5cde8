//! Pairs a round, as the matching of the greatest weight. Two who have met are never joined.

use std::cmp::Reverse;

use integer_blossom::max_weight_matching;
use ponnuki_rules::Colour;
use ponnuki_store::tournament::{BoardResult, Pairing, System, Tournament};
use ponnuki_table::{Rank, Settings};

use super::history::History;
use super::standings::standings;
use super::weights::{seeds, weight};

/// What any game is worth, so that no other criterion ever leaves two players out.
const A_GAME: i64 = 500_000_000_000_000;
const MOST_HANDICAP: usize = 9;

/// The next round's boards, the leaders' first. There are none if it would take a repeated game.
pub(super) fn pair(tournament: &Tournament, game: &Settings) -> Vec<Pairing> {
    let histories = History::of_all(tournament);
    let table = standings(tournament, &histories).into_iter().map(|line| line.player);
    let players: Vec<_> = table.filter(|&it| tournament.players[it].is_playing).collect();
    let field = Field { tournament, histories: &histories, game };
    let (games, bye) = match tournament.format.system {
        System::RoundRobin => (field.by_rotation(&players), None),
        _ => field.with_bye(&players).unwrap_or_default(),
    };
    let boards = games.into_iter().enumerate().map(|(board, pair)| field.seat(pair, board));
    let result = Some(BoardResult::BlackByDefault);
    let bye = bye.map(|black| Pairing { black, white: None, handicap: 0, result, game: None });
    boards.chain(bye).collect()
}

struct Field<'a> {
    tournament: &'a Tournament,
    histories: &'a [History],
    game: &'a Settings,
}

impl Field<'_> {
    /// The heaviest set of new games among `players`. `weigh` is given two indices into that list,
    /// the smaller first.
    fn best_games(
        &self,
        players: &[usize],
        weigh: impl Fn(usize, usize) -> i64,
    ) -> Vec<[usize; 2]> {
        let count = players.len();
        let edge = |(a, b): (usize, usize)| match a < b
            && !self.histories[players[a]].has_met(players[b])
        {
            true => A_GAME + weigh(a, b),
            false => 0,
        };
        let weights: Vec<_> = (0..count * count).map(|at| edge((at / count, at % count))).collect();
        let mates = max_weight_matching(&weights, count).into_iter().enumerate();
        mates
            .filter_map(|(a, mate)| Some([players[a], players[mate.filter(|&b| a < b)?]]))
            .collect()
    }

    /// The games, and who has the bye if the number is odd. That goes to the lowest player of
    /// those who have had the fewest, unless the others then can't all be paired.
    fn with_bye(&self, players: &[usize]) -> Option<(Vec<[usize; 2]>, Option<usize>)> {
        let mut byes: Vec<_> = players.iter().rev().copied().map(Some).collect();
        byes.sort_by_key(|bye| bye.map(|player| self.histories[player].byes()));
        if players.len().is_multiple_of(2) {
            byes = vec![None];
        }
        byes.into_iter().find_map(|bye| {
            let others: Vec<_> = players.iter().copied().filter(|&it| Some(it) != bye).collect();
            let (system, seeds) = (self.tournament.format.system, seeds(&others, self.histories));
            let games = self.best_games(&others, |a, b| {
                weight(system, &seeds, a, b, self.handicap(others[a], others[b]) == 0)
            });
            (!games.is_empty() && 2 * games.len() == others.len()).then_some((games, bye))
        })
    }

    /// A round robin's games. While the field stays the same, they are those of the usual schedule:
    /// one player sits still and the others rotate. Otherwise as many as can be are new games.
    fn by_rotation(&self, players: &[usize]) -> Vec<[usize; 2]> {
        let mut circle = players.to_vec();
        circle.sort_unstable();
        // With an odd number, the one who would meet the player who sits still has a rest.
        let rotating = circle.len().saturating_sub(1) | 1;
        let round = self.tournament.rounds.len();
        let is_scheduled =
            |a, b| (a + if b == rotating { a } else { b }) % rotating == round % rotating;
        let mut games = self.best_games(&circle, |a, b| is_scheduled(a, b).into());
        games.sort_by_key(|pair| players.iter().position(|player| pair.contains(player)));
        games
    }

    /// What a handicap follows from: the McMahon score up to the bar, or else the rank.
    fn strength(&self, player: usize) -> Rank {
        let format = &self.tournament.format;
        if format.system != System::McMahon {
            return self.tournament.players[player].rank;
        }
        let score = Rank::from_number((self.histories[player].score().0 / 2).into());
        score.map_or(format.bar, |score| score.min(format.bar))
    }

    fn handicap(&self, one: usize, other: usize) -> usize {
        let Some(reduction) = self.tournament.format.handicap_reduction else { return 0 };
        let stones = self.strength(one).handicap_against(self.strength(other), self.game.size);
        stones.saturating_sub(reduction).min(MOST_HANDICAP).min(self.game.most_handicap())
    }

    /// With a handicap the weaker player takes Black. In an even game it goes to whoever has had
    /// White more often, or else more lately, or else to the higher and the lower player by turns.
    fn seat(&self, [one, other]: [usize; 2], board: usize) -> Pairing {
        let handicap = self.handicap(one, other);
        let mut pair = if board.is_multiple_of(2) { [other, one] } else { [one, other] };
        if handicap > 0 {
            pair.sort_by_key(|&player| self.strength(player));
        } else {
            pair.sort_by_key(|&player| {
                let history = &self.histories[player];
                let had_white = history.meetings().next_back().map(|it| it.colour == Colour::White);
                Reverse((history.extra_whites(), had_white == Some(true)))
            });
        }
        Pairing { black: pair[0], white: Some(pair[1]), handicap, result: None, game: None }
    }
}
