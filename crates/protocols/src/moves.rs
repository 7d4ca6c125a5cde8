//! Taking a client's word for a game, as KataGo does.

use ponnuki_rules::{Colour, IllegalMove, Move, Position, Turn};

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

/// The part of a client's game that is searched.
pub(crate) struct Searched {
    pub(crate) position: Position,
    /// How many of the client's moves came before it.
    pub(crate) start: usize,
    /// How many of its own moves reach to the last illegal one. The net has never seen such a move.
    pub(crate) up_to_illegal: usize,
}

impl Searched {
    /// A move out of turn means that the client is setting up a position, so the game starts anew
    /// there: no earlier board counts for superko, and the handicap is judged again.
    ///
    /// `counts_moves` says whether Black's first moves may be handicap stones.
    pub(crate) fn new(game: &Position, mover: Colour, counts_moves: bool) -> Self {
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
        let stones = setup.board.stones(Colour::Black).len() + placed;
        let is_handicap = stones >= 2 && setup.board.stones(Colour::White).is_empty();
        setup.handicap = if is_handicap { stones } else { 0 };

        let (mut position, mut up_to_illegal) = (Position::new(setup), 0);
        for (index, turn) in turns[start..].iter().enumerate() {
            if position.check(turn.play).is_err() {
                up_to_illegal = index + 1;
            }
            position.force(turn.colour, turn.play);
        }
        Self { position, start, up_to_illegal }
    }
}

/// Black's stones before White's first. Some servers have White pass between them.
fn placed_before_white(turns: &[Turn]) -> usize {
    let stones = turns.iter().filter(|turn| turn.play != Move::Pass);
    stones.take_while(|turn| turn.colour == Colour::Black).count()
}
