//! The Smart Game Format. Any version is read, and FF[4] is written.

mod charset;
mod lookahead;
mod parse;
mod write;

use ponnuki_rules::{Size, fixed_handicap};

pub(crate) use self::charset::decode;
pub(crate) use self::lookahead::find_game;
pub(crate) use self::write::write;
use crate::error::{Warnings, quote};
use crate::{ReadError, Record, Warning};

/// Reads every game. One that isn't Go on a board of ours is left out, unless all are.
pub(crate) fn read(
    text: &str,
    warnings: &mut Warnings,
    take: &mut dyn FnMut(Record),
) -> Result<(), ReadError> {
    let (mut has_game, mut first_error) = (false, None);
    parse::parse(text, warnings, |number, mut game, warnings| {
        match apply_root(&mut game, warnings) {
            Ok(()) => {
                has_game = true;
                take(game);
            }
            Err(error) => {
                warnings.push_with(|| Warning::GameLeftOut { number, reason: error.to_string() });
                first_error.get_or_insert(error);
            }
        }
    })?;
    if has_game { Ok(()) } else { Err(first_error.unwrap_or(ReadError::UnknownFormat)) }
}

/// Checks the root's kind of game, komi and rules, and applies its size and handicap.
fn apply_root(game: &mut Record, warnings: &mut Warnings) -> Result<(), ReadError> {
    let kind = game.info_word("GM").unwrap_or_default();
    if kind.parse().is_ok_and(|kind: u32| ![0, 1, 4].contains(&kind)) {
        return Err(ReadError::OtherGame(quote(kind)));
    }
    if let Some(size) = game.info_word("SZ").filter(|size| !size.is_empty()) {
        game.size = size.parse::<Size>().map_err(|_| ReadError::Size(quote(size)))?;
    }
    if let Some(komi) = game.info_word("KM").filter(|komi| !komi.is_empty())
        && game.komi().is_none()
    {
        warnings.push(Warning::UnreadableKomi(quote(komi)));
    }
    if let Some(komi) = game.komi_that_fox_left_out() {
        game.set_komi(komi);
        warnings.push(Warning::KomiImplied(komi));
    }
    if let Some(rules) = game.info_word("RU").filter(|rules| !rules.is_empty())
        && game.rules().is_none()
    {
        warnings.push(Warning::UnknownRules(quote(rules)));
    }
    imply_handicap(game, warnings);
    Ok(())
}

/// Some servers state a handicap, list no stones, and have White begin.
fn imply_handicap(game: &mut Record, warnings: &mut Warnings) {
    let stones = game.handicap();
    if stones < 2 {
        return;
    }
    let (board, white_moves) = game.board_before_white();
    if white_moves
        && board.occupied().is_empty()
        && let Ok(points) = fixed_handicap(game.size, stones)
    {
        game.put_points(game.root(), "AB", points.into_iter().collect());
        warnings.push(Warning::HandicapImplied(stones));
    }
}
