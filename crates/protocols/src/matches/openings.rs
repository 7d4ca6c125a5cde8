use std::collections::HashSet;

use fastrand::Rng;
use ponnuki_rules::{Board, Move, Point, Position, Size};

use super::Conditions;

/// How many openings are drawn in search of a new one, before a repeat is allowed.
const DRAWS: usize = 50;

pub(super) fn nth(conditions: &Conditions, pair: usize) -> Position {
    let mut random = Rng::with_seed(conditions.seed);
    let mut seen = HashSet::new();
    let mut next = || {
        for _ in 1..DRAWS {
            let opening = draw(conditions, &mut random);
            if seen.insert(key_of_any_reflection(opening.board())) {
                return opening;
            }
        }
        // They have run out, so begin another round.
        seen.clear();
        draw(conditions, &mut random)
    };
    (0..pair).for_each(|_| drop(next()));
    next()
}

fn draw(conditions: &Conditions, random: &mut Rng) -> Position {
    let mut position = Position::new(conditions.setup);
    let size = position.size();
    for _ in 0..conditions.opening_moves {
        let legal = position.legal_points();
        let points: Vec<_> = legal.iter().filter(|&point| suits_an_opening(size, point)).collect();
        // Drawn as a u32, since a usize would differ between machines.
        let index = random.u32(..points.len().max(1) as u32);
        let Some(&point) = points.get(index as usize) else { break };
        position.force(position.to_move(), Move::Play(point));
    }
    position
}

/// The third to fifth lines, or as far in as a small board allows.
fn suits_an_opening(size: Size, point: Point) -> bool {
    let inset = |at: usize, side: usize| at.min(side - 1 - at);
    let line = 1 + inset(point.x(), size.width()).min(inset(point.y(), size.height()));
    let lowest = (size.width().min(size.height()) / 2).min(3);
    (lowest..=5).contains(&line)
}

fn key_of_any_reflection(board: &Board) -> u64 {
    let size = board.size();
    let reflected = |way: u8| {
        let mut image = Board::new(size);
        for point in board.occupied().iter() {
            image.set(size.turned(point, way), board.get(point));
        }
        image.key()
    };
    (0..size.symmetries()).map(reflected).min().unwrap_or_default()
}
