//! Taking a client's word for a game, as KataGo does.

use ponnuki_rules::{Board, Colour, IllegalMove, Move, Position, Turn};

/// The longest game that a client can give: over twenty times the longest on record.
pub(crate) const MOST_MOVES: usize = 10_000;

/// Plays for either side. A superko or a suicide of several stones is let pass, since the client
/// may know a laxer rule. No rule allows a retaken ko, but real records have them.
pub(crate) fn play(
    position: &mut Position,
    colour: Colour,
    play: Move,
    tolerates_ko: bool,
) -> Result<(), IllegalMove> {
    if let Move::Play(point) = play {
        let mut board = *position.board();
        if board.get(point).is_some() {
            return Err(IllegalMove::Occupied);
        }
        if !tolerates_ko && colour == position.to_move() && position.ko() == Some(point) {
            return Err(IllegalMove::Ko);
        }
        if board.place(colour, point).lost.len() == 1 {
            return Err(IllegalMove::Suicide);
        }
    }
    position.force(colour, play);
    Ok(())
}

/// The part of a client's game that is searched, and how many moves came before it.
///
/// A move out of turn means that the client is setting up a position, so the game starts anew
/// there: no earlier board counts for superko, and the handicap is judged again. `counts_moves`
/// says whether Black's first moves may be handicap stones.
pub(crate) fn since_set_up(
    game: &Position,
    mover: Colour,
    counts_moves: bool,
) -> (Position, usize) {
    let turns = game.turns();
    let side_at = |index: usize| turns.get(index).map_or(mover, |turn| turn.colour);
    let out_of_turn = (1..=turns.len()).rfind(|&index| side_at(index) == side_at(index - 1));
    let start = out_of_turn.unwrap_or(0);

    let mut earlier = game.clone();
    (start..turns.len()).for_each(|_| _ = earlier.undo());
    let mut setup = *game.setup();
    (setup.board, setup.prisoners) = (*earlier.board(), earlier.prisoners());
    setup.to_move = side_at(start);
    let placed = if counts_moves { placed_before_white(&turns[start..]) } else { 0 };
    setup.handicap = handicap(&setup.board, placed);

    let mut position = Position::new(setup);
    turns[start..].iter().for_each(|turn| _ = position.force(turn.colour, turn.play));
    (position, start)
}

/// The handicap of a game that starts with this board, if Black then places so many stones more.
pub(crate) fn handicap(board: &Board, placed: usize) -> usize {
    let stones = board.stones(Colour::Black).len() + placed;
    if stones >= 2 && board.stones(Colour::White).is_empty() { stones } else { 0 }
}

/// Black's stones before White's first. Some servers have White pass between them.
fn placed_before_white(turns: &[Turn]) -> usize {
    let stones = turns.iter().filter(|turn| turn.play != Move::Pass);
    stones.take_while(|turn| turn.colour == Colour::Black).count()
}
