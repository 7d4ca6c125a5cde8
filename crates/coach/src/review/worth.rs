//! How much a player can learn from a mistake.

use ponnuki_rules::{Colour, Size};

use super::findings::ReviewedMove;
use super::grade::large_loss;

/// What is left of the worth of a mistake in a game that was long decided.
const WHEN_DECIDED: f32 = 0.2;
/// What is left of the worth of one that a stronger player would make too.
const WHEN_UNAVOIDABLE: f32 = 0.3;
/// A game is half open at a lead of so many large mistakes.
const HALF_OPEN: f32 = 2.0;
/// A game has about so many moves for each point of the board.
const MOVES_A_POINT: f32 = 0.7;

/// The points that a move lost, less if the game was decided by then.
pub(super) fn points_that_counted(moves: &[ReviewedMove], index: usize, size: Size) -> f32 {
    let ReviewedMove { colour, points_lost, black_lead, number, .. } = moves[index];
    // The lead that a handicap gives is expected to melt away, and decides nothing.
    let left = (1.0 - number as f32 / (MOVES_A_POINT * size.area() as f32)).max(0.0);
    let after = black_lead - left * moves[0].black_lead;
    let before = after + if colour == Colour::Black { points_lost } else { -points_lost };
    let nearest_to_even = if before * after < 0.0 { 0.0 } else { before.abs().min(after.abs()) };
    let open = 1.0 / (1.0 + (nearest_to_even / (HALF_OPEN * large_loss(size))).powi(2));
    points_lost * (WHEN_DECIDED + (1.0 - WHEN_DECIDED) * open)
}

/// The same, and less again as far as it was not `avoidable`, which is from 0 to 1.
pub(super) fn worth(moves: &[ReviewedMove], index: usize, size: Size, avoidable: f32) -> f32 {
    points_that_counted(moves, index, size)
        * (WHEN_UNAVOIDABLE + (1.0 - WHEN_UNAVOIDABLE) * avoidable)
}

#[cfg(test)]
mod tests {
    use ponnuki_records::Record;
    use ponnuki_rules::Move;

    use super::*;
    use crate::Grade;

    /// The worth of Black's move 20, which lost 8 points and left this lead.
    fn of_move(first_lead: f32, black_lead: f32, avoidable: f32) -> f32 {
        let size = Size::square(19).unwrap();
        let played = |number, black_lead| ReviewedMove {
            number,
            node: Record::new(size).root(),
            colour: Colour::Black,
            played: Move::Pass,
            best: Move::Pass,
            points_lost: 8.0,
            black_winrate: 0.5,
            black_lead,
            grade: Grade::Mistake,
        };
        worth(&[played(1, first_lead), played(20, black_lead)], 1, size, avoidable)
    }

    #[test]
    fn a_mistake_is_worth_most_in_an_open_game_and_if_a_stronger_player_avoids_it() {
        let whole = of_move(0.0, -4.0, 1.0);
        assert_eq!(whole, 8.0);
        for less in [of_move(0.0, 60.0, 1.0), of_move(0.0, -60.0, 1.0), of_move(0.0, -4.0, 0.0)] {
            assert!(0.0 < less && less < whole / 2.0, "{less}");
        }
        assert_eq!(of_move(60.0, 52.0, 1.0), whole, "a handicap is no decided game");
    }
}
