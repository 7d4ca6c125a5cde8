//! Plays through games, and keeps the problems that it finds in a work file.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufRead, Write};
use std::path::Path;

use ponnuki_engine::{Evaluator, Net, Precision, Query};
use ponnuki_records::{Mark, Record};
use ponnuki_rules::{Board, Colour, Komi, Move, PointSet, Size};

use crate::fights::{self, Draft};
use crate::judge::{Judge, after};
use crate::survey::Survey;
use crate::tree::{Writer, answers, gift, set};
use crate::{Result, confirm};

/// Easy problems are by far the commonest, so only this many are kept of each task and hardness.
const QUOTA: usize = 130;
/// The net's chances of the answer that part the classes of hardness.
const HARDNESS: [f32; 2] = [0.5, 0.12];

/// A line of the work file is the game's number, the hardness and the problem, parted by tabs.
pub(crate) fn read_work(path: &Path) -> Result<Vec<(usize, usize, Record)>> {
    let text = if path.exists() { fs::read_to_string(path)? } else { String::new() };
    let read = |line: &str| -> Result<_> {
        let [game, hardness, sgf] = line.splitn(3, '\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{} is no work file", path.display()).into());
        };
        Ok((game.parse()?, hardness.parse()?, ponnuki_records::read(sgf.as_bytes())?.into_first()))
    };
    text.lines().map(read).collect()
}

pub(crate) fn one_line(problem: &Record) -> String {
    problem.to_sgf().replace('\n', "")
}

/// The same for a position and all of its mirror images.
fn name(board: &Board, points: PointSet) -> String {
    let key = |symmetry| {
        let mut turned = Board::new(board.size());
        points.iter().for_each(|at| turned.set(board.size().turned(at, symmetry), board.get(at)));
        turned.key() as u32
    };
    format!("{:08x}", (0..8).map(key).min().unwrap_or_default())
}

/// The boards of a game that are looked at, and its komi.
fn moments(header: &[&str], row: &str) -> Option<(Vec<Board>, Komi)> {
    let field = |name| row.split('\t').nth(header.iter().position(|&it| it == name)?);
    let size = Size::square(field("size")?.parse().ok()?).ok()?;
    let points = |text: &str| -> Vec<_> {
        let line = |letter: u8| usize::from(letter.wrapping_sub(b'a'));
        text.as_bytes().as_chunks().0.iter().map(|&[x, y]| size.point(line(x), line(y))).collect()
    };
    let (mut board, mut boards) = (Board::new(size), Vec::new());
    let handicap = points(field("black_setup")?);
    handicap.iter().flatten().for_each(|&at| board.set(at, Some(Colour::Black)));
    let mut mover = if handicap.is_empty() { Colour::Black } else { Colour::White };
    let (first, every) = if size.width() > 9 { (50, 14) } else { (20, 5) };
    let moves = points(field("moves")?);
    // The last moves of a small game that was counted are where its endgame problems are.
    let was_counted = field("result")?.ends_with(|last: char| last.is_ascii_digit());
    let ending = moves.len().saturating_sub(if was_counted && size.width() <= 9 { 20 } else { 0 });
    for (number, play) in moves.into_iter().enumerate() {
        play.map(|at| board.place(mover, at));
        mover = mover.opponent();
        let every = if number >= ending { 2 } else { every };
        boards.extend((number >= first && number % every == 0).then_some(board));
    }
    Some((boards, Komi::from_points(field("komi")?.parse().ok()?).ok()?))
}

struct Miner {
    quick: Evaluator,
    careful: Evaluator,
    seen: HashSet<String>,
    counts: HashMap<(String, usize), usize>,
    /// How many drafts came to each end.
    tally: HashMap<(&'static str, &'static str), usize>,
}

impl Miner {
    /// The finished problem and its hardness, or why it is left out.
    fn finish(&mut self, draft: Draft) -> std::result::Result<(usize, Record), &'static str> {
        let Draft { start, mut judge, mut kind, task, marked, goal } = draft;
        let (board, size) = (start.board(), start.size());
        let name = name(board, board.occupied());
        if !self.seen.insert(name.clone()) {
            return Err("seen before");
        }
        let results = judge.results(&start).ok_or("too long to read")?;
        let right = answers(&results, goal, 0).ok_or("too many answers")?;
        if results.len() < right.len() + 2 {
            return Err("too little choice");
        }
        let policy = &self.quick.evaluate(&start, &Query::default()).policy;
        let chance = |at| policy[size.index(at)];
        let all: f32 = results.iter().map(|it| chance(it.0)).sum();
        let found = right.iter().map(|&at| chance(at)).sum::<f32>() / all;
        let hardness = HARDNESS.iter().filter(|&&limit| found < limit).count();
        let is_net = matches!(judge, Judge::Open { .. }) && !marked.adjacent().contains(right[0]);
        let is_sacrifice = gift(&after(&start, Move::Play(right[0]))).is_some();
        if (is_net || is_sacrifice) && ["capturing", "connecting"].contains(&kind) {
            kind = "tesuji";
        }
        let count = self.counts.entry((format!("{kind} {task}"), hardness)).or_default();
        if *count >= QUOTA {
            return Err("enough of these");
        }

        let (mut record, root) = (Record::new(size), Record::new(size).root());
        for (property, value) in [("GN", name.as_str()), ("GE", kind), ("GL", task), ("PL", "B")] {
            set(&mut record, root, property, value);
        }
        board.occupied().iter().for_each(|at| record.set_stone(root, at, board.get(at)));
        marked.iter().for_each(|at| record.set_mark(root, at, Some(Mark::Triangle)));
        let mut writer = Writer { judge: &mut judge, evaluator: &mut self.quick, record, goal };
        writer.write(root, &start, 0).ok_or("no clear line")?;
        if let Some(objection) = confirm::objection(&writer.record, &mut self.careful) {
            return Err(objection);
        }
        *count += 1;
        Ok((hardness, writer.record))
    }

    /// Each place on the board gives at most one problem for each side.
    fn mine(&mut self, boards: &[Board], komi: Komi) -> Vec<(usize, Record)> {
        let (mut problems, mut used, mut tried) = (Vec::new(), PointSet::EMPTY, HashSet::new());
        let mut has_endgame = false;
        for &board in boards {
            let survey = Survey::new(board, komi, &mut self.quick);
            for chain in fights::unsettled(&survey) {
                let Some(key) = chain.first().filter(|_| !chain.meets(&used)) else { continue };
                let near = board.liberties(&chain).adjacent() & board.occupied();
                if !tried.insert((chain, near)) {
                    continue;
                }
                let before = problems.len();
                let sides = [false, true].into_iter();
                let drafts = sides.filter_map(|defends| fights::enclosed(&survey, key, defends));
                problems.extend(drafts.filter_map(|draft| self.keep(draft)));
                if problems.len() == before {
                    problems.extend(fights::open(&survey, key).and_then(|draft| self.keep(draft)));
                }
                if problems.len() > before {
                    used |= chain | chain.adjacent() | near;
                }
            }
            if board.size().width() <= 9 && !has_endgame {
                let drafts =
                    Colour::BOTH.into_iter().filter_map(|side| fights::endgame(&survey, side));
                let problem = drafts.filter_map(|draft| self.keep(draft)).next();
                has_endgame = problem.is_some();
                problems.extend(problem);
            }
        }
        problems
    }

    fn keep(&mut self, draft: Draft) -> Option<(usize, Record)> {
        let (kind, outcome) = (draft.kind, self.finish(draft));
        *self.tally.entry((kind, outcome.as_ref().err().unwrap_or(&"kept"))).or_default() += 1;
        outcome.ok()
    }
}

/// Mines the table of games on standard input, from where the work file stops up to game `last`.
pub(crate) fn run(work: &Path, net: &Net, last: usize) -> Result<()> {
    let (quick, careful) = (Evaluator::new(&Net::built_in(Precision::Fast)), Evaluator::new(net));
    let (seen, counts, tally) = Default::default();
    let (mut miner, mut done) = (Miner { quick, careful, seen, counts, tally }, 0);
    for (game, hardness, problem) in read_work(work)? {
        let [name, kind, task] = ["GN", "GE", "GL"].map(|it| problem.info(it).unwrap_or_default());
        miner.seen.insert(name);
        *miner.counts.entry((format!("{kind} {task}"), hardness)).or_default() += 1;
        done = game;
    }
    let mut file = File::options().create(true).append(true).open(work)?;
    let mut lines = io::stdin().lock().lines();
    let header = lines.next().ok_or("there are no games")??;
    let header: Vec<_> = header.split('\t').collect();
    for (game, row) in (1..=last).zip(lines).skip(done) {
        let Some((boards, komi)) = moments(&header, &row?) else { continue };
        let line = |(hardness, problem): &(usize, Record)| {
            format!("{game}\t{hardness}\t{}\n", one_line(problem))
        };
        file.write_all(miner.mine(&boards, komi).iter().map(line).collect::<String>().as_bytes())?;
    }
    let mut tally = Vec::from_iter(miner.tally);
    tally.sort_unstable();
    tally.iter().for_each(|((kind, end), count)| eprintln!("{count:6} {kind}: {end}"));
    Ok(())
}
