//! When a pass ends the game, and how many past moves the net is shown.

use ponnuki_rules::{Board, Colour, Ko, Move, Position, Turn};

const MOST_SHOWN: usize = 5;

/// Whether a pass by the side to move would end the game.
pub(crate) fn pass_would_end(position: &Position) -> bool {
    position.passes_in_a_row() > 0 || would_repeat_pass(position)
}

/// Whether the side to move has passed on this very board before. Under
/// simple ko that ends the game, since nothing else would stop the cycle.
pub(super) fn would_repeat_pass(position: &Position) -> bool {
    repeats_pass(position, position.turns(), position.to_move(), position.board())
}

fn repeats_pass(position: &Position, earlier: &[Turn], colour: Colour, board: &Board) -> bool {
    position.rules().ko == Ko::Simple
        && ending_passes(position, earlier)
            .any(|(_, pass)| pass.colour == colour && pass.board_before().key() == board.key())
}

/// The passes that count towards ending the game, which taking the button doesn't.
fn ending_passes<'a>(
    position: &Position,
    turns: &'a [Turn],
) -> impl Iterator<Item = (usize, &'a Turn)> + use<'a> {
    turns
        .iter()
        .enumerate()
        .filter(|(_, turn)| turn.play == Move::Pass)
        .skip(usize::from(position.rules().button))
}

fn ended_game(position: &Position, index: usize) -> bool {
    let (earlier, turn) = (&position.turns()[..index], &position.turns()[index]);
    turn.play == Move::Pass
        && (ending_passes(position, earlier).any(|(pass, _)| pass + 1 == index)
            || repeats_pass(position, earlier, turn.colour, turn.board_before()))
}

/// How many of the last moves are shown: back to a break in the alternation, or to a pass that ended the game.
pub(super) fn shown(position: &Position) -> usize {
    let mut mover = position.to_move().opponent();
    let mut shown = 0;
    for (index, turn) in position.turns().iter().enumerate().rev().take(MOST_SHOWN) {
        if turn.colour != mover {
            break;
        }
        shown += 1;
        if ended_game(position, index) {
            break;
        }
        mover = mover.opponent();
    }
    shown
}
