//! Taking a client's word for a game.

use ponnuki_rules::{Colour, IllegalMove, Move, Position};

/// The longest game that a client can give: over twenty times the longest on record.
pub(crate) const MOST_MOVES: usize = 10_000;

/// Plays for either side. Superko is let pass, since the client may know a laxer rule.
pub(crate) fn play(position: &mut Position, colour: Colour, play: Move) -> Result<(), IllegalMove> {
    let verdict = if colour == position.to_move() {
        position.check(play)
    } else {
        with_turn(position, colour).check(play)
    };
    if let Ok(()) | Err(IllegalMove::Superko(_)) = verdict {
        position.force(colour, play);
        return Ok(());
    }
    verdict
}

/// The same position, with this side to move.
pub(crate) fn with_turn(position: &Position, colour: Colour) -> Position {
    let mut position = position.clone();
    position.set_to_move(colour);
    position
}

/// The black stones that were down before White's first turn, which is how some clients send a
/// handicap. If White too starts with several stones, they are all a diagram.
pub(crate) fn implied_handicap(position: &Position) -> usize {
    let (board, turns) = (&position.setup().board, position.turns());
    let stones_by = |colour, from: usize| {
        let run = turns[from..].iter();
        run.take_while(|turn| turn.colour == colour && turn.play != Move::Pass).count()
    };
    let played = stones_by(Colour::Black, 0);
    let is_diagram =
        !board.stones(Colour::White).is_empty() || stones_by(Colour::White, played) > 1;
    let stones = board.stones(Colour::Black).len() + played;
    if is_diagram || stones < 2 { 0 } else { stones }
}
