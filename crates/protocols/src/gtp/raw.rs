//! `kata-raw-nn` and its kin: a net's output with no search, for White, laid out as KataGo does.

use std::ops::Range;

use ponnuki_engine::{Evaluation, Query};
use ponnuki_rules::{Colour, Position};

use super::Session;
use super::request::{Failure, Reply, Words, refusal};
use crate::figures::UNSAID;
use crate::settings::Purpose;

pub(super) fn raw_nn(session: &mut Session, words: Words) -> Reply {
    let (position, mut query, symmetries) = read(session, words)?;
    let block = |symmetry| {
        query.symmetry = symmetry;
        describe(&position, symmetry, session.engine.evaluate(&position, &query), false)
    };
    Ok(symmetries.map(block).collect())
}

pub(super) fn raw_human_nn(session: &mut Session, words: Words) -> Reply {
    let (position, mut query, symmetries) = read(session, words)?;
    let human = session.human.as_mut().filter(|_| query.profile.is_some());
    let human = human.ok_or_else(|| refusal("it needs -human-model and humanSLProfile"))?;
    let block = |symmetry| {
        query.symmetry = symmetry;
        describe(&position, symmetry, human.evaluate(&position, &query), true)
    };
    Ok(symmetries.map(block).collect())
}

fn read(session: &Session, mut words: Words) -> Result<(Position, Query, Range<u8>), Failure> {
    let symmetries = words.expect("a symmetry from 0 to 7, or all", |word| match word.parse() {
        Ok(symmetry @ 0..8) => Some(symmetry..symmetry + 1),
        _ => word.eq_ignore_ascii_case("all").then_some(0..8),
    })?;
    let mover = session.position.to_move();
    let game = session.searched(mover);
    let mut query = session.options.settings.search(&game, Purpose::Raw).root_query(mover, 0);
    if !words.is_empty() {
        let read = |word: &str| word.parse().ok().filter(|optimism| (0.0..=1.0).contains(optimism));
        query.optimism = words.expect("an optimism from 0 to 1", read)?;
    }
    words.end().map(|()| (game, query, symmetries))
}

fn describe(position: &Position, symmetry: u8, net: &Evaluation, is_human: bool) -> String {
    let (sign, win, loss) = match position.to_move() {
        Colour::White => (1.0, net.win, net.loss),
        Colour::Black => (-1.0, net.loss, net.win),
    };
    let (score, square) = (sign * net.score_mean, net.score_mean_square);
    let mut figures =
        vec![("whiteWin", win, 6), ("whiteLoss", loss, 6), ("noResult", net.no_result, 6)];
    if is_human {
        figures.extend([("whiteScore", score, 3), ("whiteScoreSq", square, 3)]);
    } else {
        figures.extend([
            ("whiteLead", sign * net.lead, 3),
            ("whiteScoreSelfplay", score, 3),
            ("whiteScoreSelfplaySq", square, 3),
            ("varTimeLeft", net.variance_time.unwrap_or(UNSAID), 3),
        ]);
    }
    figures.extend([
        ("shorttermWinlossError", net.value_error.unwrap_or(UNSAID), 3),
        ("shorttermScoreError", net.score_error.unwrap_or(UNSAID), 3),
    ]);
    let figures: String =
        figures.iter().map(|&(name, value, places)| format!("{name} {value:.places$}\n")).collect();

    let size = position.size();
    let grid = |values: &[f32], cell: &dyn Fn(f32) -> String| -> String {
        let row =
            |row: &[f32]| row.iter().map(|&value| cell(value) + " ").collect::<String>() + "\n";
        values[..size.area()].chunks(size.width()).map(row).collect()
    };
    let prior = |prior: f32| if prior < 0.0 { "    NAN".into() } else { format!("{prior:8.6}") };
    format!(
        "symmetry {symmetry}\n{figures}policy\n{}policyPass {}\nwhiteOwnership\n{}",
        grid(&net.policy, &prior),
        prior(net.policy[size.area()]),
        grid(&net.ownership, &|own| format!("{:9.7}", sign * own)),
    )
}
