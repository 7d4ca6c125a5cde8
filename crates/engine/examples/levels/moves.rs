//! A level's move beside a person's, in the same position.

use fastrand::Rng;
use ponnuki_engine::{Candidate, Evaluator, Level, Net, Query};
use ponnuki_rules::{Move, Position};

use crate::players::{LEVELS, Players, choose, engine};

/// One huge swing would outweigh a hundred other moves.
const LARGEST_DIFFERENCE: f32 = 20.0;
const CARES: [f32; 9] = [0.0, 0.03, 0.06, 0.12, 0.25, 0.5, 1.0, 2.0, 4.0];

pub(crate) fn compare(players: &Players<'_>, count: usize, judge: &Net, tries_cares: bool) {
    let (mut engine, mut judge, mut random) = (engine(), Evaluator::new(judge), Rng::with_seed(1));
    for steps in LEVELS {
        let (mut same, mut losses, mut by_care) = (0, Vec::new(), [0.0; CARES.len()]);
        for seat in players.near(steps).into_iter().cycle().take(count) {
            let (position, played) = random.choice(seat.turns()).expect("the game has moves");
            let choice = choose(&mut engine, &position, steps);
            let mut leads = Leads { judge: &mut judge, position: &position, known: Vec::new() };
            same += usize::from(choice.play == played);
            losses.push(leads.loss(choice.play, played));
            for (sum, care) in by_care.iter_mut().zip(CARES).filter(|_| tries_cares) {
                *sum +=
                    expected_loss(&choice.analysis.candidates, care, |it| leads.loss(it, played));
            }
        }
        let (count, level) = (count as f32, Level::ranked(steps));
        let mean = losses.iter().sum::<f32>() / count;
        let error = losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f32>().sqrt() / count;
        let same = 100.0 * same as f32 / count;
        println!(
            "{level:>3}: the person's move in {same:.0}%, and loses {mean:+.2} ± {error:.2} more"
        );
        if tries_cares {
            let row = CARES
                .iter()
                .zip(by_care)
                .map(|(care, sum)| format!("  {care}: {:+.2}", sum / count));
            println!("   {}", row.collect::<String>());
        }
    }
}

/// The mean loss of a choice among the moves that were drawn.
fn expected_loss(drawn: &[Candidate], care: f32, mut loss: impl FnMut(Move) -> f32) -> f32 {
    let best = drawn.iter().map(|it| it.outlook.lead).fold(f32::MIN, f32::max);
    let weight = |it: &Candidate| it.prior * (care * (it.outlook.lead - best)).exp();
    let sum: f32 = drawn.iter().map(|it| weight(it) * loss(it.play)).sum();
    sum / drawn.iter().map(weight).sum::<f32>()
}

/// The judge's opinions of the moves in one position, each asked for once.
struct Leads<'a> {
    judge: &'a mut Evaluator,
    position: &'a Position,
    known: Vec<(Move, f32)>,
}

impl Leads<'_> {
    /// How many more points a move loses than the person's.
    fn loss(&mut self, play: Move, persons: Move) -> f32 {
        if play == persons {
            return 0.0;
        }
        (self.after(persons) - self.after(play)).clamp(-LARGEST_DIFFERENCE, LARGEST_DIFFERENCE)
    }

    fn after(&mut self, play: Move) -> f32 {
        if let Some(&(_, lead)) = self.known.iter().find(|it| it.0 == play) {
            return lead;
        }
        let mut after = self.position.clone();
        after.force(after.to_move(), play);
        let lead = -self.judge.evaluate(&after, &Query::default()).lead;
        self.known.push((play, lead));
        lead
    }
}
