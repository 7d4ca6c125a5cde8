//! Reviews as plain text.

use std::cmp::Reverse;

use ponnuki_coach::Review;
use ponnuki_engine::RankEstimate;
use ponnuki_records::safe_line;
use ponnuki_rules::Colour;

use super::game::{Game, side_of};

const GRAPH_COLUMNS: usize = 70;
/// For each side.
const GRAPH_ROWS: usize = 4;

pub(super) fn first_impression(review: &Review) -> String {
    let mut moves = review.moves.clone();
    moves.sort_by(|a, b| b.points_lost.total_cmp(&a.points_lost));
    let worst: Vec<_> = moves.iter().take(3).map(|played| played.number.to_string()).collect();
    format!("at a glance, the costliest moves are {}; looking closer", worst.join(", "))
}

pub(super) fn of_game(game: &Game) -> String {
    let review = &game.review;
    let [black, white] = Colour::BOTH.map(|colour| review.mean_loss(colour));
    let mut text = format!("{}\n\n{}\n", game.title(), graph(review));
    text += &format!("Reviewed with {}.\n", review.analyst);
    text.extend(review.ranks_message().map(|ranks| format!("{ranks}\n")));
    text += &format!("Points lost a move: Black {black:.1}, White {white:.1}.\n");
    for phase in review.phases(game.record.size()) {
        text += &format!("  {}: {}.\n", phase.title(), phase.losses());
    }
    for (number, told) in review.departures(&game.record) {
        text += &format!("  At move {number}, {told}\n");
    }
    for mistake in &review.mistakes {
        text += &format!("Move {}: {}\n", mistake.number, mistake.explanation());
    }
    text + if review.mistakes.is_empty() { "No move was clearly a mistake.\n" } else { "" }
}

/// Black's lead above the axis and White's below, with `!` on it at each mistake.
fn graph(review: &Review) -> String {
    let (moves, columns) = (review.moves.len(), review.moves.len().min(GRAPH_COLUMNS));
    let most =
        review.moves.iter().fold(4.0, |most, played| played.black_lead.abs().max(most)).ceil();
    let lead = |column: usize| review.moves[(column + 1) * moves / columns - 1].black_lead / most;
    let bars = |colour: Colour, level: usize| {
        let (sign, stone) = if colour == Colour::Black { (1.0, 'X') } else { (-1.0, 'O') };
        let reaches = |column| sign * lead(column) * GRAPH_ROWS as f32 > level as f32 + 0.5;
        let bars: String =
            (0..columns).map(|column| if reaches(column) { stone } else { ' ' }).collect();
        let label = if level + 1 == GRAPH_ROWS {
            format!("{}+{most}", colour.letter())
        } else {
            String::new()
        };
        format!("{label:>6} {bars}").trim_end().to_owned() + "\n"
    };
    let mut axis = vec!['-'; columns];
    review.mistakes.iter().for_each(|mistake| axis[(mistake.number - 1) * columns / moves] = '!');
    let axis = format!("{:>6} {} {moves}\n", "even", String::from_iter(axis));
    let above = (0..GRAPH_ROWS).rev().map(|level| bars(Colour::Black, level));
    above.chain([axis]).chain((0..GRAPH_ROWS).map(|level| bars(Colour::White, level))).collect()
}

/// How one player's losses have changed from game to game: the one who was named, or else whoever
/// plays most often. Nothing, if they have only one game.
pub(super) fn progress(games: &[Game], player: Option<&str>) -> Vec<String> {
    let losses = |player: &str| -> Vec<(&Game, f32)> {
        let loss = |game: &Game| Some(game.review.mean_loss(side_of(&game.record, player)?));
        games.iter().filter_map(|game| Some((game, loss(game)?))).collect()
    };
    let names = games.iter().flat_map(|game| Colour::BOTH.map(|colour| game.record.player(colour)));
    let usual = names.flatten().min_by_key(|name| (name == "Ponnuki", Reverse(losses(name).len())));
    let usual = usual.filter(|name| losses(name).len() > 1 && name != "Ponnuki");
    let player = player.or(usual.as_deref()).unwrap_or("Black");
    let mut own = losses(player);
    if own.len() < 2 {
        return Vec::new();
    }
    own.sort_by_key(|(game, _)| game.record.date());
    let mean =
        |part: &[(&Game, f32)]| part.iter().map(|game| game.1).sum::<f32>() / part.len() as f32;
    let (earlier, later) = own.split_at(own.len() / 2);
    let heading =
        format!("Progress of {}, in points lost a move, oldest first:", safe_line(player));
    let rows = own.iter().map(|(game, loss)| format!("{loss:>6.1}  {}", game.title()));
    let trend = format!(
        "From {:.1} in the earlier games to {:.1} in the later.",
        mean(earlier),
        mean(later)
    );
    let evidence =
        |(game, _): &(&Game, f32)| Some(game.review.rank_evidence(side_of(&game.record, player)?));
    let rank = RankEstimate::of(own.iter().filter_map(evidence)).map(|it| {
        let (rank, ranks) = (it.level(), it.ranks_either_way());
        format!("Together they suggest about {rank}, give or take {ranks}.")
    });
    [heading].into_iter().chain(rows).chain([trend]).chain(rank).collect()
}
