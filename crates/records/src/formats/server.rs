//! What the Asian servers' formats have in common: implied handicaps, dates, results in words.

use ponnuki_rules::{Colour, Size, fixed_handicap};

use crate::error::{Warnings, quote};
use crate::{ReadError, Record, Warning};

pub(super) fn new_record(size: &str) -> Result<Record, ReadError> {
    size.parse::<Size>().map(Record::new).map_err(|_| ReadError::Size(quote(size)))
}

/// States a handicap and sets its stones. These servers put the third at the upper left.
pub(super) fn place_handicap(record: &mut Record, stones: usize, warnings: &mut Warnings) {
    if stones > 0 {
        record.set_handicap(stones);
    }
    match fixed_handicap(record.size(), stones) {
        Ok(points) => record.put_points(record.root(), "AB", points.into_iter().collect()),
        Err(_) if stones >= 2 => warnings.push(Warning::HandicapNotPlaced(stones)),
        Err(_) => {}
    }
}

/// Sets the date from `2015- 8-29-22-56`, `20170316 [09:37]`, `2020/06/23` or `2009年10月 9日`.
pub(super) fn set_date(record: &mut Record, text: &str) {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let (year, month, day) = match numbers.take(3).collect::<Vec<_>>()[..] {
        [whole, ..] if whole.len() == 8 => (&whole[..4], &whole[4..6], &whole[6..]),
        [year, month, day] if year.len() == 4 => (year, month, day),
        _ => return,
    };
    record.set_date(&format!("{year}-{month:0>2}-{day:0>2}"));
}

/// `W+R` for `White wins by resign!`, `B+2.5` for `232手完、黒2目半勝ち`, and so on.
pub(super) fn result_from_words(text: &str) -> Option<String> {
    let text = text.split(">>").next()?.to_lowercase();
    let find = |words: &[&str]| words.iter().filter_map(|word| text.find(word)).min();
    if find(&["draw", "jigo", "持碁", "和棋", "무승부"]).is_some() {
        return Some("0".to_owned());
    }
    let sides = [
        (find(&["black", "黒", "黑", "흑"]), Colour::Black),
        (find(&["white", "白", "백"]), Colour::White),
    ];
    let (at, named) = sides.into_iter().filter_map(|(at, side)| Some((at?, side))).min()?;
    let lost = find(&["lose", "lost", "resigns", "負", "负", "敗", "패"]).is_some();
    let winner = if lost { named.opponent() } else { named };
    let mut numbers = text[at..].split(|c: char| !c.is_ascii_digit() && c != '.');
    let points = numbers.find_map(|number| number.parse::<f32>().ok());
    let half = find(&["半", "반"]).map(|_| 0.5);
    let margin = if find(&["resign", "中押", "中盘", "中盤", "불계"]).is_some() {
        "R".to_owned()
    } else if find(&["time", "時間", "时间", "超时", "超時", "시간"]).is_some() {
        "T".to_owned()
    } else {
        points.into_iter().chain(half).reduce(|a, b| a + b).map_or(String::new(), |n| n.to_string())
    };
    Some(format!("{}+{margin}", winner.letter()))
}
