//! xgo's save: the size and side to move, `#`, the rows, `#`, prisoners and the cursor.

use ponnuki_rules::{Board, ByColour, Colour, Komi, Position, Rules, Setup, Size, Tax};
use ponnuki_words::{Message, damage};

use super::numbered_lines;
use crate::error::quote;
use crate::{Format, ReadError, Record, WriteError};

/// What an editor or a spreadsheet may put between the marks.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '|' | '\u{FEFF}' | '\u{200B}')
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_filler).filter(|word| !word.is_empty())
}

fn is_divider(line: &str) -> bool {
    words(line).eq(["#"])
}

/// A row's stones. A word processor makes three dots into one character.
fn parse_row(line: &str) -> Result<Vec<Option<Colour>>, char> {
    let marks = line.replace('…', "...");
    let stone = |mark| match mark {
        '@' | 'X' | 'x' => Ok(Some(Colour::Black)),
        'O' | 'o' | '0' => Ok(Some(Colour::White)),
        '.' | '+' => Ok(None),
        other => Err(other),
    };
    marks.chars().filter(|&c| !is_filler(c)).map(stone).collect()
}

pub(crate) fn recognise(head: &str) -> bool {
    let mut lines = head.lines().filter(|line| words(line).next().is_some());
    let before: Vec<_> = lines.by_ref().take_while(|line| !is_divider(line)).collect();
    let is_row = |line: &str| line.contains(['.', '@']) && parse_row(line).is_ok();
    let is_header = |line: &&str| words(line).all(|word| word.parse::<i32>().is_ok());
    lines.next().is_some_and(|line| is_row(line) || before.last().is_some_and(is_header))
}

fn fault(line: usize, problem: Message) -> ReadError {
    ReadError::Line { format: Format::Xgo, line, problem: problem.to_string() }
}

fn incomplete(problem: Message) -> ReadError {
    ReadError::Incomplete { format: Format::Xgo, problem: problem.to_string() }
}

/// Exactly `N` numbers, spread over lines in any way. Lines of prose are passed over.
fn numbers<const N: usize>(
    lines: &[(usize, &str)],
    miscounted: fn(usize) -> Message,
) -> Result<[usize; N], ReadError> {
    let mut numbers = Vec::new();
    let numeric = |word: &str| word.chars().all(|c| c.is_ascii_digit() || c == '-' || c == '.');
    for &(line, text) in lines.iter().filter(|(_, text)| words(text).all(numeric)) {
        for word in words(text) {
            let problem = |_| fault(line, damage::bad_number(quote(word)));
            numbers.push(word.parse::<u16>().map_err(problem)?.into());
        }
    }
    let found = numbers.len();
    numbers.try_into().map_err(|_| incomplete(miscounted(found)))
}

pub(crate) fn read(text: &str) -> Result<Record, ReadError> {
    let lines: Vec<_> = numbered_lines(text).filter(|(_, line)| words(line).count() > 0).collect();
    let parts: Vec<_> = lines.split(|(_, line)| is_divider(line)).collect();
    let &[header, rows, footer] = &parts[..] else {
        return Err(incomplete(damage::dividers(parts.len() - 1)));
    };
    let [side, player] = numbers(header, damage::numbers_before)?;
    let size = Size::square(side).map_err(|_| ReadError::Size(side.to_string()))?;
    let mut rules = Rules::JAPANESE;
    rules.tax = Tax::None;
    let mut setup = Setup::new(board(size, rows)?, rules, Komi::ZERO);
    setup.to_move =
        *Colour::BOTH.get(player).ok_or_else(|| incomplete(damage::player_to_move(player)))?;
    let [black_lost, white_lost, x, y] = numbers(footer, damage::numbers_after)?;
    setup.prisoners = ByColour { black: white_lost, white: black_lost };

    let mut record = Record::from_position(&Position::new(setup));
    // The cursor is a convenience, so one off the board is no reason to refuse a game.
    if let Some(cursor) = size.point(x.min(side - 1), y.min(side - 1)) {
        record.set_cursor(cursor);
    }
    Ok(record)
}

fn board(size: Size, rows: &[(usize, &str)]) -> Result<Board, ReadError> {
    let side = size.width();
    let mut stones = Vec::new();
    for &(line, text) in rows {
        let row = parse_row(text)
            .map_err(|mark| fault(line, damage::bad_mark(quote(&mark.to_string()))))?;
        if row.len() != side {
            return Err(fault(line, damage::row_length(row.len(), side)));
        }
        stones.extend(row);
    }
    if rows.len() != side {
        return Err(incomplete(damage::rows(rows.len(), side)));
    }
    let mut board = Board::new(size);
    size.points().zip(stones).for_each(|(point, stone)| board.set(point, stone));
    Ok(board)
}

pub(crate) fn write(record: &Record) -> Result<String, WriteError> {
    let side = record.size().width();
    if side != record.size().height() {
        return Err(WriteError::NotSquare);
    }
    let position = record.position(record.end());
    let mut out = format!("{side} {}\n#\n", u8::from(position.to_move() == Colour::White));
    for row in position.board().to_string().replace('X', "@").lines() {
        out += &row.chars().map(String::from).collect::<Vec<_>>().join(" ");
        out.push('\n');
    }
    let last_move = position.turns().last().and_then(|turn| turn.play.point());
    let cursor = record.cursor().or(last_move);
    let (x, y) = cursor.map_or((side / 2, side / 2), |point| (point.x(), point.y()));
    let taken = position.prisoners();
    Ok(out + &format!("#\n{} {} {x} {y}\n", taken.white, taken.black))
}
