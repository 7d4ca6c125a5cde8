//! The commands that set up and change the game.

use ponnuki_rules::{
    Board, Colour, Counting, Ko, Move, Point, PointSet, Position, Rules, Setup, Size, katago,
};

use super::Session;
use super::request::{Failure, Reply, Words, refusal, syntax_error};
use crate::kata_rules;
use crate::moves::{self, MOST_MOVES};

impl Session<'_> {
    /// Plays a move for either side.
    pub(super) fn play(&mut self, colour: Colour, play: Move) -> Result<(), Failure> {
        self.check_length()?;
        let played = moves::play(&mut self.position, colour, play, self.options.settings.as_katago);
        // Controllers compare these very words.
        played.map_err(|_| refusal("illegal move"))?;
        self.awaits_reply = false;
        Ok(())
    }

    pub(super) fn check_length(&self) -> Result<(), Failure> {
        if self.position.turns().len() < MOST_MOVES {
            Ok(())
        } else {
            Err(refusal(format_args!("a game has at most {MOST_MOVES} moves")))
        }
    }

    /// These stones, under the present rules and komi.
    fn setup(&self, board: Board) -> Setup {
        Setup::new(board, self.position.rules(), self.position.komi())
    }

    pub(super) fn start(&mut self, position: Position) {
        (self.position, self.recorded_moves, self.awaits_reply) = (position, 0, false);
    }

    fn start_empty(&mut self, size: Size) -> Reply {
        self.start(Position::new(self.setup(Board::new(size))));
        self.reset_clocks();
        Ok(String::new())
    }

    fn start_with_handicap(&mut self, stones: &[Point]) -> String {
        let (size, setup) = (self.position.size(), self.setup(*self.position.board()));
        self.start(Position::new(setup.with_handicap(stones.iter().copied())));
        stones.iter().map(|&point| size.vertex(point) + " ").collect()
    }

    fn check_empty(&self) -> Result<(), Failure> {
        let empty = self.position.board().occupied().is_empty();
        if empty { Ok(()) } else { Err(refusal("board not empty")) }
    }
}

pub(super) fn resize(session: &mut Session, words: Words) -> Reply {
    let sides: Vec<&str> = words.flat_map(|word| word.split([':', 'x'])).collect();
    if sides.is_empty() || sides.len() > 2 || sides.iter().any(|side| side.parse::<i128>().is_err())
    {
        return Err(syntax_error("expected a size, or a width and a height"));
    }
    session.start_empty(sides.join("x").parse().map_err(|_| refusal("unacceptable size"))?)
}

pub(super) fn clear(session: &mut Session, _: Words) -> Reply {
    session.start_empty(session.position.size())
}

pub(super) fn set_komi(session: &mut Session, mut words: Words) -> Reply {
    let komi = words.word("a komi")?.parse().map_err(syntax_error)?;
    words.end()?;
    session.position.set_komi(session.options.settings.forced_komi.unwrap_or(komi));
    Ok(String::new())
}

pub(super) fn get_rules(session: &mut Session, _: Words) -> Reply {
    Ok(kata_rules::to_json(session.position.rules()).to_string())
}

pub(super) fn set_rules(session: &mut Session, words: Words) -> Reply {
    session.position.set_rules(kata_rules::from_text(words.rest()).map_err(refusal)?);
    Ok(String::new())
}

pub(super) fn set_rule(session: &mut Session, mut words: Words) -> Reply {
    let (mut rules, key) = (session.position.rules(), words.word("a rule")?);
    katago::set_axis(&mut rules, key, words.rest()).map_err(refusal)?;
    session.position.set_rules(rules);
    Ok(String::new())
}

pub(super) fn set_kgs_rules(session: &mut Session, words: Words) -> Reply {
    let mut rules: Rules = words.rest().parse().map_err(refusal)?;
    // KGS's Chinese rules bar every repetition.
    if rules.ko == Ko::Simple && rules.counting == Counting::Area {
        rules.ko = Ko::Positional;
    }
    session.position.set_rules(rules);
    Ok(String::new())
}

fn stone_count(mut words: Words) -> Result<usize, Failure> {
    let stones: i64 = words.parse("a number of stones")?;
    words.end().map(|()| stones.try_into().unwrap_or(0))
}

pub(super) fn fixed_handicap(session: &mut Session, words: Words) -> Reply {
    let stones = ponnuki_rules::fixed_handicap(session.position.size(), stone_count(words)?);
    let stones = stones.map_err(|_| refusal("invalid number of stones"))?;
    session.check_empty()?;
    Ok(session.start_with_handicap(&stones))
}

pub(super) fn place_free_handicap(session: &mut Session, words: Words) -> Reply {
    let count = stone_count(words)?;
    if !(2..session.position.size().area()).contains(&count) {
        return Err(refusal("invalid number of stones"));
    }
    session.check_empty()?;
    let stones = session.engine.place_handicap(&session.position, count);
    Ok(session.start_with_handicap(&stones))
}

pub(super) fn set_free_handicap(session: &mut Session, words: Words) -> Reply {
    let size = session.position.size();
    let stones: Option<Vec<Point>> = words.map(|word| size.parse_vertex(word).ok()).collect();
    // GTP asks for two stones at least, and KataGo doesn't.
    let least = if session.options.settings.as_katago { 0 } else { 2 };
    let is_sound = |stones: &Vec<Point>| {
        let distinct = stones.iter().copied().collect::<PointSet>().len();
        distinct == stones.len() && (least..size.area()).contains(&distinct)
    };
    let stones = stones.filter(is_sound).ok_or_else(|| refusal("bad vertex list"))?;
    session.check_empty()?;
    session.start_with_handicap(&stones);
    session.position.set_to_move(Colour::White);
    Ok(String::new())
}

pub(super) fn play(session: &mut Session, mut words: Words) -> Reply {
    let colour = words.colour()?;
    // Some controllers hand on the opponent's resignation, which is no move.
    if words.rest().eq_ignore_ascii_case("resign") {
        session.awaits_reply = false;
        return Ok(String::new());
    }
    let play = words.play(session.position.size())?;
    words.end()?;
    session.play(colour, play).map(|()| String::new())
}

/// Plays all of the moves, or none.
pub(super) fn play_sequence(session: &mut Session, mut words: Words) -> Reply {
    let before = session.position.clone();
    let mut play_all = || {
        while !words.is_empty() {
            let (colour, play) = (words.colour()?, words.play(before.size())?);
            session.play(colour, play)?;
        }
        Ok(String::new())
    };
    play_all().inspect_err(|_| session.position = before)
}

pub(super) fn undo(session: &mut Session, mut words: Words) -> Reply {
    let count = if words.is_empty() { 1 } else { words.parse("a number of moves")? };
    words.end()?;
    if count > session.position.turns().len() {
        return Err(refusal("cannot undo"));
    }
    for _ in 0..count {
        session.position.undo();
    }
    session.recorded_moves = session.recorded_moves.min(session.position.turns().len().max(1));
    session.awaits_reply = false;
    Ok(String::new())
}

fn with_stones(mut board: Board, mut words: Words) -> Result<Board, Failure> {
    while !words.is_empty() {
        let (colour, play) = (words.colour()?, words.play(board.size())?);
        board.set(play.point().ok_or_else(|| syntax_error("a pass is no stone"))?, Some(colour));
    }
    Ok(board)
}

/// Starts afresh from these stones.
pub(super) fn set_position(session: &mut Session, words: Words) -> Reply {
    let board = with_stones(Board::new(session.position.size()), words)?;
    let mut chains = Colour::BOTH.into_iter().flat_map(|colour| board.chains(colour));
    if 2 * board.occupied().len() != words.count() {
        return Err(refusal("two stones are on one point"));
    }
    if chains.any(|chain| board.liberties(&chain).is_empty()) {
        return Err(refusal("some stones have no liberties"));
    }
    session.start(Position::new(session.setup(board)));
    Ok(String::new())
}

/// Adds stones to those on the board.
pub(super) fn set_up(session: &mut Session, words: Words) -> Reply {
    let mut setup = session.setup(with_stones(*session.position.board(), words)?);
    setup.prisoners = session.position.prisoners();
    session.start(Position::new(setup));
    Ok(String::new())
}

pub(super) fn set_player(session: &mut Session, mut words: Words) -> Reply {
    session.position.set_to_move(words.colour()?);
    Ok(String::new())
}

pub(super) fn show(session: &mut Session, _: Words) -> Reply {
    let (position, size) = (&session.position, session.position.size());
    let top_row = size.points().take(size.width());
    let letters: String = top_row.flat_map(|point| [' ', Size::column_letter(point)]).collect();
    let mut text = format!("\n  {letters}\n");
    for (y, row) in position.board().to_string().lines().enumerate() {
        let row: String = row.chars().flat_map(|mark| [' ', mark]).collect();
        text += &format!("{:>2}{row}\n", size.height() - y);
    }
    let (mover, komi, taken) = (position.to_move(), position.komi(), position.prisoners());
    Ok(format!(
        "{text}{mover} to move. Komi {komi}. Black (X) has taken {}, and White (O) {}.",
        taken.black, taken.white
    ))
}
