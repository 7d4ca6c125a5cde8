//! What the comments of a problem's file say: whose move it is, and whether a line is right.

use std::ops::Range;

use ponnuki_records::{NodeId, PropertyName, Record, safe_text};
use ponnuki_rules::Colour;
use ponnuki_words::{Argument, Language, Message, verbatim};

/// Our own property for a comment's translations. Each value is a tag, a space and the text.
const TRANSLATIONS: &str = "CL";

/// goproblems.com's words for its own player, other than `RIGHT`. No reader is meant to see them.
const CONTROL_WORDS: [&str; 3] = ["CHOICE", "FORCE", "NOTTHIS"];
/// Next to these words, "right" is a direction or an adjective, and doesn't mark a line.
const NOT_BEFORE: &str = "not the upper lower top bottom";
const NOT_AFTER: &str = "side corner edge idea now";

/// A verdict in a European language must begin the comment, or be a clause of its own.
const RIGHT_WORDS: &str = "right correct success successful solution solved congratulations done \
    works richtig korrekt juste correcte correcto correcta";
const WRONG_WORDS: &str = "wrong incorrect fail fails failed failure bad mistake falsch faux \
    incorrecto incorrecta";
const PRAISE_WORDS: &str =
    "good great excellent perfect nice bravo brilliant yes exactly got found";
/// The other words that such a clause may have, as in "this is also the right answer".
const FILLERS: &str = "this that it s is was you re are ve have the an another also too as well \
    very quite answer move line way variation one job work";
/// A comment with one of these is no plain praise, and no plain result.
const DOUBTS: &str = "but not t no however almost nearly if would could better only ko instead try";
const WINS: &str = "lives alive wins succeeds escapes safe";
const LOSES: &str = "dies dead fails loses captured killed";

/// A Chinese, Japanese or Korean verdict may be anywhere in a comment.
const RIGHT_CHARACTERS: [&str; 7] = ["正解", "正确", "正確", "恭喜", "成功", "정해", "정답"];
const WRONG_CHARACTERS: [&str; 13] = [
    "失敗",
    "失败",
    "不正",
    "不成功",
    "不是正",
    "非正解",
    "解では",
    "错误",
    "錯誤",
    "正解は",
    "正解是",
    "실패",
    "오답",
];

/// What a node says of its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The problem is solved here.
    Solved,
    Right,
    Wrong,
    /// It reads as praise. That counts only where a file has no plainer marks.
    SeemsRight,
    SeemsWrong,
}

/// A comment as the learner is to read it, unless nothing is left of it.
pub(crate) fn shown(comment: &str) -> Option<String> {
    let mut text = without_control_words(comment);
    if let Some(mark) = right_mark(&text) {
        text.replace_range(mark, "");
    }
    let text = safe_text(text.trim());
    (!text.is_empty() && text != "-").then_some(text)
}

/// Writes a comment in English, with its translations beside it, since it may be read in any language.
pub(crate) fn set_translated(record: &mut Record, node: NodeId, comment: &Message) {
    record.set_comment(node, &comment.to_string());
    let others = Language::all().filter(|&it| it != Language::ENGLISH);
    let translations = others.map(|language| format!("{language} {}", comment.text(language)));
    let name = PropertyName::new(TRANSLATIONS).expect("a name in capitals");
    record.set_values(node, name, translations);
}

/// The `text` of a node's comment, with the translations that the node has of it.
pub(crate) fn translated(record: &Record, node: NodeId, text: String) -> Message {
    let read = |value: String| {
        let (tag, text) = value.split_once(' ')?;
        Some((tag.parse().ok()?, safe_text(text)))
    };
    let others = record.values(node, TRANSLATIONS).into_iter().filter_map(read).collect::<Vec<_>>();
    if others.is_empty() { verbatim(text) } else { verbatim(Argument::Translated(text, others)) }
}

fn without_control_words(comment: &str) -> String {
    let mut text = comment.to_owned();
    for word in CONTROL_WORDS.into_iter().filter(|word| has_control_word(comment, word)) {
        text = text.replace(word, "");
    }
    text
}

/// Such words are often run together, but `FORCED` is not one of them.
pub(crate) fn has_control_word(comment: &str, word: &str) -> bool {
    comment.match_indices(word).any(|(at, _)| {
        let after = &comment[at + word.len()..];
        !after.starts_with(['D', 'S']) || after.chars().nth(1).is_some_and(char::is_lowercase)
    })
}

/// Where a comment has goproblems.com's `RIGHT`, or begins with Tsumego Hero's `+`.
fn right_mark(text: &str) -> Option<Range<usize>> {
    if let Some(rest) = text.trim_start().strip_prefix('+')
        && !rest.starts_with(|c: char| c.is_ascii_digit())
    {
        return Some(0..text.len() - rest.len());
    }
    let mut found = text.match_indices("RIGHT").map(|(at, word)| at..at + word.len());
    found.find(|mark| {
        let (before, after) = (&text[..mark.start], &text[mark.end..]);
        let last_word = before.trim_end_matches([' ', '-']).rsplit(' ').next();
        let next_word = after.trim_start_matches(' ').split(|c: char| !c.is_alphabetic()).next();
        !before.ends_with(|c: char| c.is_ascii_uppercase())
            && !after.starts_with("S ")
            && !is_among(NOT_BEFORE, last_word.unwrap_or_default())
            && !is_among(NOT_AFTER, next_word.unwrap_or_default())
    })
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

fn words_of(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect()
}

fn colour_named(word: &str) -> Option<Colour> {
    Some(word).filter(|word| is_among("black white", word)).and_then(Colour::parse)
}

/// What a comment, or a node's name, says of the learner's line.
pub(crate) fn verdict(comment: &str, learner: Colour) -> Option<Verdict> {
    let text = without_control_words(comment);
    let text = text.trim();
    if right_mark(text).is_some() {
        return Some(Verdict::Solved);
    }
    if text == "-" || has_control_word(comment, "NOTTHIS") {
        return Some(Verdict::Wrong);
    }
    let clauses: Vec<_> =
        text.split(['.', ',', '!', '?', ';', ':', '\n', '-', '(', ')']).map(words_of).collect();
    let opening = clauses.iter().find(|words| !words.is_empty()).map_or(&[][..], Vec::as_slice);
    let has_clause_of = |verdicts: &str| {
        clauses.iter().any(|words| {
            // A capital A is the label of another point.
            let is_filler = |word: &str| word == "a" || is_among(FILLERS, word);
            words.iter().any(|word| is_among(verdicts, word))
                && words.iter().all(|word| is_among(verdicts, word) || is_filler(word))
        })
    };
    let opens_as_right = match opening {
        [_, _, third, ..] if is_among("is was would", third) => false,
        [_, second, ..] if is_among(NOT_AFTER, second) || is_among("is", second) => false,
        _ => opening.first().is_some_and(|first| is_among(RIGHT_WORDS, first)),
    };
    let has_doubt = clauses.iter().flatten().any(|word| is_among(DOUBTS, word));
    if opening.first().is_some_and(|first| is_among(WRONG_WORDS, first)) {
        Some(Verdict::Wrong)
    } else if opens_as_right {
        Some(Verdict::Right)
    } else if let Some(is_right) = verdict_in_characters(text) {
        Some(if is_right { Verdict::Right } else { Verdict::Wrong })
    } else if has_clause_of(WRONG_WORDS) {
        Some(Verdict::Wrong)
    } else if has_clause_of(RIGHT_WORDS) {
        Some(if has_doubt { Verdict::SeemsRight } else { Verdict::Right })
    } else if has_doubt {
        None
    } else if has_clause_of(PRAISE_WORDS) {
        Some(Verdict::SeemsRight)
    } else {
        let winner = clauses.iter().find_map(|words| winner_in(words))?;
        Some(if winner == learner { Verdict::SeemsRight } else { Verdict::SeemsWrong })
    }
}

/// The first verdict counts, since the rest may speak of the other side's failure.
fn verdict_in_characters(text: &str) -> Option<bool> {
    let wrong = WRONG_CHARACTERS.iter().filter_map(|word| text.find(word)).min();
    let right = RIGHT_CHARACTERS.iter().filter_map(|word| text.find(word)).min();
    let is_denied = |at: usize| text[at..].starts_with("正解では");
    match (right, wrong) {
        (Some(right), Some(wrong)) => Some(right < wrong && !is_denied(right)),
        _ => right.or(wrong).map(|_| right.is_some()),
    }
}

/// Reads "Black lives" and "the white group is now dead".
fn winner_in(words: &[&str]) -> Option<Colour> {
    let (at, colour) = (0..).zip(words).find_map(|(at, word)| Some((at, colour_named(word)?)))?;
    let fate = words[at + 1..].iter().find(|it| !is_among("s is are now group stones", it))?;
    let lost = is_among(LOSES, fate).then(|| colour.opponent());
    is_among(WINS, fate).then_some(colour).or(lost)
}

/// The side that a comment gives the task to, as in "White to play" or 黑先.
pub(crate) fn side_to_play(comment: &str) -> Option<Colour> {
    const BLACK: [&str; 6] = ["黑先", "黒先", "黒番", "흑선", "흑차례", "흑 차례"];
    const WHITE: [&str; 5] = ["白先", "白番", "백선", "백차례", "백 차례"];
    let in_english = words_of(comment).windows(3).find_map(|words| {
        let is_task = words[1].eq_ignore_ascii_case("to")
            || is_among("s", words[1]) && is_among("turn", words[2]);
        colour_named(words[0]).filter(|_| is_task)
    });
    let has_any = |signs: &[&str]| signs.iter().any(|sign| comment.contains(sign));
    in_english
        .or(has_any(&BLACK).then_some(Colour::Black))
        .or(has_any(&WHITE).then_some(Colour::White))
}
