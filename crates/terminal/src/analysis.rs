//! A study's analysis in words, for the panel and for line mode.

use ponnuki_table::{BoardView, Side, Spot};
use ponnuki_wire::{AnalysisView, CandidateView};
use ponnuki_words::{Argument, Message, coach, editing as words, terminal, verbatim};

/// The numbers of the candidate moves, on the board and in the list.
pub(crate) const NUMBERS: std::ops::RangeInclusive<char> = '1'..='5';
const MOVES_OF_A_LINE: usize = 5;

/// Who leads, and then any warning about the analyst.
pub(crate) fn verdict(analysis: &AnalysisView) -> Vec<Message> {
    let leader = if analysis.black_lead < 0.0 { Side::White } else { Side::Black };
    let points = format!("{:.1}", analysis.black_lead.abs());
    let verdict = words::verdict(leader.message(), points, analysis.visits);
    [verdict].into_iter().chain(analysis.warnings.iter().map(terminal::warning)).collect()
}

/// A line for each of the best moves.
pub(crate) fn candidates(analysis: &AnalysisView, board: &BoardView) -> Vec<Message> {
    let name = |at: Option<Spot>| at.map_or_else(coach::pass, |at| verbatim(board.name(at)));
    let spaced = |items: Vec<Message>| Argument::list(verbatim(" "), items);
    let line = |(it, number): (&CandidateView, char)| {
        let replies = it.variation.iter().skip(1).take(MOVES_OF_A_LINE).copied().map(name);
        let point = spaced(vec![verbatim(number.to_string()), name(it.at)]);
        let chance = (100.0 * it.winrate).round();
        words::candidate(point, format!("{:+.1}", it.lead), chance, spaced(replies.collect()))
    };
    analysis.candidates.iter().zip(NUMBERS).map(line).collect()
}
