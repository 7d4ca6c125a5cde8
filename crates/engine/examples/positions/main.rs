//! Makes the positions that `training/` has a teacher label:
//! `positions train|test|moves|test-moves FOLDER SEED COUNT < GAMES.tsv`.
//!
//! Most come from people's games. The built-in net plays the rest: the sizes and handicaps that
//! people's games lack, side lines such as a search would visit, and the ends of games. `test` takes
//! only 19×19 games between amateurs whom `train` never sees, just as they were played.
//! `moves` and `test-moves` take amateurs' positions with the moves that they played.
//! Each board size goes to `SIDE-SEED.positions`, in the layout that `training/positions.py` reads.

mod conditions;
mod people;
mod people_moves;
mod recorder;
mod self_play;

use std::error::Error;
use std::path::Path;
use std::{env, io};

use fastrand::Rng;
use people::{Game, People};
use ponnuki_rules::{Move, Position, Size};
use recorder::Recorder;

#[derive(Clone, Copy)]
enum Source {
    People { side: usize },
    SelfPlay { sides: (usize, usize) },
    ManyHandicapStones,
}

/// Each source's share of the positions. Large boards cost more, so 19×19 is two thirds of the work.
const MIX: [(Source, f32); 8] = [
    (Source::People { side: 19 }, 0.33),
    (Source::People { side: 9 }, 0.36),
    (Source::People { side: 13 }, 0.01),
    (Source::SelfPlay { sides: (9, 9) }, 0.11),
    (Source::SelfPlay { sides: (13, 13) }, 0.06),
    (Source::SelfPlay { sides: (19, 19) }, 0.02),
    (Source::SelfPlay { sides: (5, 17) }, 0.07),
    (Source::ManyHandicapStones, 0.04),
];

/// Neighbouring positions teach much the same, so few are taken from each game.
const TAKEN: f32 = 0.1;
const TAKEN_IN_A_FIGHT: f32 = 0.25;
const TAKEN_FOR_TESTING: f32 = 0.02;
/// The share of taken positions from which a side line is played.
const SIDE_LINES: f32 = 0.1;

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str =
        "usage: positions train|test|moves|test-moves FOLDER SEED COUNT < GAMES.tsv";
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [purpose, folder, seed, count] = arguments.as_slice() else { return Err(USAGE.into()) };
    let (seed, count): (u64, usize) = (seed.parse()?, count.parse()?);
    let (rng, mut recorder) = (&mut Rng::with_seed(seed), Recorder::new());
    match purpose.as_str() {
        "train" => {
            let people = People::read(io::stdin().lock(), Game::is_for_training)?;
            record_for_training(&people, count, &mut recorder, rng)?;
        }
        "test" => {
            let people = People::read(io::stdin().lock(), Game::is_for_testing)?;
            while recorder.count() < count {
                record_as_played(people.choose(19, rng)?, &mut recorder, rng);
            }
        }
        "moves" | "test-moves" => {
            let is_test = purpose == "test-moves";
            let is_wanted =
                |game: &Game| game.is_between_amateurs() && game.is_for_training() != is_test;
            people_moves::record(
                &People::read(io::stdin().lock(), is_wanted)?,
                count,
                is_test,
                &mut recorder,
                rng,
            )?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(recorder.save(Path::new(folder), seed)?)
}

fn record_for_training(
    people: &People,
    count: usize,
    recorder: &mut Recorder,
    rng: &mut Rng,
) -> Result<(), Box<dyn Error>> {
    for (source, share) in MIX {
        let goal = recorder.count() + (share * count as f32) as usize;
        while recorder.count() < goal {
            let start = match source {
                Source::People { side } => {
                    record_with_variety(people.choose(side, rng)?, recorder, rng);
                    continue;
                }
                Source::SelfPlay { sides: (least, most) } => {
                    conditions::start(Size::square(rng.usize(least..=most))?, rng)
                }
                Source::ManyHandicapStones => {
                    let side = [9, 9, 9, 13, 13, 19][rng.usize(..6)];
                    conditions::start_with_handicap(Size::square(side)?, rng)
                }
            };
            self_play::finish(Position::new(start), recorder, rng);
        }
    }
    Ok(())
}

fn record_as_played(game: &Game, recorder: &mut Recorder, rng: &mut Rng) {
    let mut position = Position::new(game.setup);
    for &play in &game.moves {
        if rng.f32() < TAKEN_FOR_TESTING {
            recorder.record(&position, &Default::default());
        }
        position.force(position.to_move(), play);
    }
}

fn record_with_variety(game: &Game, recorder: &mut Recorder, rng: &mut Rng) {
    let mut setup = game.setup;
    // Nearly all the games were played under Japanese rules.
    if rng.f32() < 0.65 {
        setup.rules = conditions::rules(rng);
    }
    let (mut position, advantage) = (Position::new(setup), conditions::black_advantage(rng));
    for &play in &game.moves {
        // Looking for a fight takes time, so it waits for a draw that only a fight would pass.
        let draw = rng.f32();
        if draw < TAKEN || draw < TAKEN_IN_A_FIGHT && has_large_fight(&position) {
            let mut varied = conditions::sometimes_without_history(position.clone(), rng);
            let query = conditions::query(&varied, advantage, rng);
            let lead = (rng.f32() < 0.15).then(|| recorder.opinion(&varied, &query).lead);
            varied.set_komi(conditions::komi(setup.komi, &varied, lead, rng));
            recorder.record(&varied, &query);
            if rng.f32() < SIDE_LINES {
                self_play::side_line(varied, recorder, rng);
            }
        }
        position.force(position.to_move(), play);
    }
    // A resigned game takes long to finish, so few are.
    let ended = game.was_counted || game.moves.last() == Some(&Move::Pass);
    if rng.f32() < if ended { 0.3 } else { 0.02 } {
        self_play::finish(position, recorder, rng);
    }
}

/// Whether both sides have a large chain that is short of liberties.
fn has_large_fight(position: &Position) -> bool {
    let (board, large) = (position.board(), position.size().width() / 3);
    [position.to_move(), position.to_move().opponent()].into_iter().all(|colour| {
        board.chains(colour).any(|chain| chain.len() >= large && board.liberties(&chain).len() <= 4)
    })
}
