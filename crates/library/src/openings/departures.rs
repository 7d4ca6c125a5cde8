//! Finds where a game left the corner sequences that professionals play.

use ponnuki_records::Record;
use ponnuki_rules::{Colour, Move, Point};

use super::counter::OPENING_MOVES;
use super::key::Scope;
use super::tree::{Group, known_moves};

/// With fewer professional games than this, a position has no known sequence to leave.
const LEAST_GAMES: u32 = 40;
/// A move that fewer of them play is not part of one.
const LEAST_SHARE: f32 = 0.01;

/// The first move in a corner that professionals hardly play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// Its number in the game, from 1.
    pub move_number: usize,
    /// Who played it.
    pub colour: Colour,
    /// Where.
    pub played: Point,
    /// Where professionals most often play.
    pub usual: Point,
}

/// At most one departure for each corner of a record's main line, in the order of the game.
pub fn departures(record: &Record) -> Vec<Departure> {
    let (mut found, mut finished_corners) = (Vec::new(), Vec::new());
    let moves =
        record.main_line().filter_map(|node| Some((record.parent(node), record.play(node)?)));
    for (move_number, (parent, (colour, play))) in (1..=OPENING_MOVES).zip(moves) {
        let (Some(parent), Move::Play(played)) = (parent, play) else { continue };
        let corner =
            Scope::corner_of(record.size(), played).filter(|it| !finished_corners.contains(it));
        let Some(corner) = corner else { continue };
        let board = corner.stones(&record.board(parent));
        // A sequence begins when the two sides meet.
        if Colour::BOTH.iter().any(|&side| board.stones(side).is_empty()) {
            continue;
        }
        let known = known_moves(&board, corner, colour);
        let mut usual =
            known.moves.iter().filter(|it| known.share(it, Group::Professional) >= LEAST_SHARE);
        if known.games(Group::Professional) < LEAST_GAMES {
            finished_corners.push(corner);
        } else if !usual.any(|it| it.points.contains(&played)) {
            finished_corners.push(corner);
            let usual = known.moves.first().map(|it| it.points[0]);
            found.extend(usual.map(|usual| Departure { move_number, colour, played, usual }));
        }
    }
    found
}
