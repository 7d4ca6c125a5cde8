//! `kata-raw-nn`: the net's output with no search, for White, laid out as KataGo does.

use ponnuki_engine::{Evaluation, Query};
use ponnuki_rules::{Colour, Position};

use super::Session;
use super::request::{Reply, Words};

pub(super) fn raw_nn(session: &mut Session, mut words: Words) -> Reply {
    let symmetries = words.expect("a symmetry from 0 to 7, or all", |word| match word.parse() {
        Ok(symmetry @ 0..8) => Some(symmetry..symmetry + 1),
        _ => word.eq_ignore_ascii_case("all").then_some(0..8),
    })?;
    let mut query = Query::default();
    query.profile = session.options.settings.profile;
    if !words.is_empty() {
        let read = |word: &str| word.parse().ok().filter(|optimism| (0.0..=1.0).contains(optimism));
        query.optimism = words.expect("an optimism from 0 to 1", read)?;
    }
    words.end()?;
    let mut text = String::new();
    for symmetry in symmetries {
        query.symmetry = symmetry;
        text += &format!("symmetry {symmetry}\n");
        text += &describe(&session.position, session.engine.evaluate(&session.position, &query));
    }
    Ok(text)
}

fn describe(position: &Position, net: &Evaluation) -> String {
    let (sign, win, loss) = match position.to_move() {
        Colour::White => (1.0, net.win, net.loss),
        Colour::Black => (-1.0, net.loss, net.win),
    };
    let figures = [
        ("whiteWin", win, 6),
        ("whiteLoss", loss, 6),
        ("noResult", net.no_result, 6),
        ("whiteLead", sign * net.lead, 3),
        ("whiteScoreSelfplay", sign * net.score_mean, 3),
        ("whiteScoreSelfplaySq", net.score_mean_square, 3),
        ("varTimeLeft", net.variance_time.unwrap_or(-1.0), 3),
        ("shorttermWinlossError", net.value_error.unwrap_or(-1.0), 3),
        ("shorttermScoreError", net.score_error.unwrap_or(-1.0), 3),
    ];
    let figures =
        figures.map(|(name, value, places)| format!("{name} {value:.places$}\n")).concat();

    let size = position.size();
    let grid = |values: &[f32], cell: &dyn Fn(f32) -> String| -> String {
        let row =
            |row: &[f32]| row.iter().map(|&value| cell(value) + " ").collect::<String>() + "\n";
        values[..size.area()].chunks(size.width()).map(row).collect()
    };
    let prior = |prior: f32| if prior < 0.0 { "    NAN".into() } else { format!("{prior:8.6}") };
    format!(
        "{figures}policy\n{}policyPass {}\nwhiteOwnership\n{}",
        grid(&net.policy, &prior),
        prior(net.policy[size.area()]),
        grid(&net.ownership, &|own| format!("{:9.7}", sign * own)),
    )
}
