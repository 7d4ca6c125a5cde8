//! Streaming analysis, in Leela Zero's dialect and in KataGo's.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ponnuki_engine::{Analysis, Cancel, Candidate, Choice, Restriction, Watch};
use ponnuki_rules::{Colour, Move, Position, Size};

use super::Session;
use super::inbox::Trigger;
use super::request::{Failure, Reply, Words, syntax_error};
use crate::figures;
use crate::moves::with_turn;
use crate::settings::{MOST_RESTRICTIONS, SHORTEST_INTERVAL};

const USUAL_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Leela,
    Kata,
}

/// Analyses until the next line of input.
pub(super) fn stream(session: &mut Session, words: Words, dialect: Dialect) -> Reply {
    let form = Form::read(words, dialect, &session.position)?;
    let position = with_turn(&session.position, form.colour);
    let mut search = session.options.settings.search(form.colour);
    search.restrictions.clone_from(&form.restrictions);
    (search.ownership, search.candidate_ownership) = (form.ownership, form.moves_ownership);
    session.awaits_reply = false;
    session.begin_stream()?;

    let cancel = session.inbox.cancel_on(Trigger::AnyLine);
    let mut feed = Feed::new(&form, session.output, &cancel);
    let analysis = session.engine.analyse(&position, &search, &mut feed.watch());
    // Every request gets one line at least. A search that ran out of work gives its last.
    if feed.lines == 0 || !cancel.is_cancelled() {
        feed.send(&analysis);
    }
    feed.outcome?;
    session.inbox.wait();
    Ok(String::new())
}

/// Analyses while it chooses a move, and ends with that move.
pub(super) fn genmove(session: &mut Session, words: Words, dialect: Dialect) -> Reply {
    let (began, choice) = (Instant::now(), choose(session, words, dialect)?);
    Ok(format!("play {}", session.commit(&choice, began)?))
}

/// The same, but the move is only named.
pub(super) fn suggest(session: &mut Session, words: Words, dialect: Dialect) -> Reply {
    let choice = choose(session, words, dialect)?;
    Ok(format!("play {}", session.name_of(&choice)))
}

fn choose(session: &mut Session, words: Words, dialect: Dialect) -> Result<Choice, Failure> {
    let form = Form::read(words, dialect, &session.position)?;
    let position = with_turn(&session.position, form.colour);
    let mut player = session.player(form.colour);
    player.restrictions.clone_from(&form.restrictions);
    player.candidate_ownership = form.moves_ownership;
    session.check_length()?;
    session.begin_stream()?;

    let cancel = session.inbox.cancel_on(Trigger::Interrupt);
    let mut feed = Feed::new(&form, session.output, &cancel);
    let choice = session.engine.choose(&position, &player, &mut feed.watch());
    feed.send(&choice.analysis);
    feed.outcome?;
    Ok(choice)
}

/// Writes the lines, and stops the search if nobody reads them.
struct Feed<'a> {
    form: &'a Form,
    output: &'a mut dyn Write,
    cancel: &'a Cancel,
    lines: usize,
    outcome: io::Result<()>,
}

impl<'a> Feed<'a> {
    fn new(form: &'a Form, output: &'a mut dyn Write, cancel: &'a Cancel) -> Self {
        Self { form, output, cancel, lines: 0, outcome: Ok(()) }
    }

    fn watch(&mut self) -> Watch<'_> {
        Watch::new(self.cancel).reporting(self.form.interval, |analysis| self.send(analysis))
    }

    fn send(&mut self, analysis: &Analysis) {
        let line = self.form.line(analysis) + "\n";
        self.lines += 1;
        if let Err(error) =
            self.output.write_all(line.as_bytes()).and_then(|()| self.output.flush())
        {
            self.cancel.cancel();
            self.outcome = Err(error);
        }
    }
}

/// What a client has asked to see.
struct Form {
    dialect: Dialect,
    size: Size,
    colour: Colour,
    interval: Duration,
    least_moves: usize,
    most_moves: usize,
    restrictions: Vec<Restriction>,
    ownership: bool,
    moves_ownership: bool,
    root_info: bool,
    pv_visits: bool,
    pv_edge_visits: bool,
}

impl Form {
    fn read(mut words: Words, dialect: Dialect, position: &Position) -> Result<Self, Failure> {
        let mut form = Self {
            dialect,
            size: position.size(),
            colour: words.maybe(Colour::parse).unwrap_or(position.to_move()),
            interval: words.maybe(centiseconds).unwrap_or(USUAL_INTERVAL),
            least_moves: 0,
            most_moves: usize::MAX,
            restrictions: Vec::new(),
            ownership: false,
            moves_ownership: false,
            root_info: false,
            pv_visits: false,
            pv_edge_visits: false,
        };
        while let Some(key) = words.next() {
            let mut flag = || words.parse::<bool>("true or false");
            match (key.to_ascii_lowercase().as_str(), dialect) {
                ("interval", _) => form.interval = words.expect("centiseconds", centiseconds)?,
                ("minmoves", _) => form.least_moves = words.parse("a number of moves")?,
                ("maxmoves", _) => form.most_moves = words.parse("a number of moves")?,
                ("avoid", _) => form.restrict(&mut words, Restriction::avoid)?,
                ("allow", _) => form.restrict(&mut words, Restriction::allow)?,
                ("ownership", Dialect::Kata) => form.ownership = flag()?,
                ("movesownership", Dialect::Kata) => form.moves_ownership = flag()?,
                ("rootinfo", Dialect::Kata) => form.root_info = flag()?,
                ("pvvisits", Dialect::Kata) => form.pv_visits = flag()?,
                ("pvedgevisits", Dialect::Kata) => form.pv_edge_visits = flag()?,
                // The search doesn't keep these, and a client does without them.
                ("ownershipstdev" | "movesownershipstdev" | "noresultvalue", Dialect::Kata) => {
                    flag()?;
                }
                _ => return Err(syntax_error("unknown analysis option")),
            }
        }
        Ok(form)
    }

    fn restrict(
        &mut self,
        words: &mut Words,
        restriction: fn(Colour, Vec<Move>, usize) -> Restriction,
    ) -> Result<(), Failure> {
        if self.restrictions.len() >= MOST_RESTRICTIONS {
            return Err(syntax_error(format_args!("at most {MOST_RESTRICTIONS} lists of moves")));
        }
        let (colour, list) = (words.colour()?, words.word("a list of moves")?);
        let names = list.split(',').filter(|name| !name.is_empty() && *name != "resign");
        let moves = names.map(|name| self.size.parse_move(name).map_err(syntax_error));
        let moves = moves.collect::<Result<_, _>>()?;
        self.restrictions.push(restriction(colour, moves, words.parse("a depth")?));
        Ok(())
    }

    fn line(&self, analysis: &Analysis) -> String {
        let padding = self.unsearched(analysis);
        let listed = analysis.candidates.iter().chain(&padding).take(self.most_moves.max(1));
        let mut parts: Vec<String> =
            listed.enumerate().map(|(order, candidate)| self.info(order, candidate)).collect();
        if self.root_info {
            let figures = pairs(figures::of_outlook(analysis.outlook, true));
            parts.push(format!("rootInfo visits {}{figures}", analysis.visits));
        }
        if let Some(ownership) = analysis.ownership.as_ref().filter(|_| self.ownership) {
            parts.push(format!("ownership{}", numbers(ownership)));
        }
        parts.join(" ")
    }

    /// The likeliest moves that have no visit, as many as `minmoves` calls for.
    fn unsearched(&self, analysis: &Analysis) -> Vec<Candidate> {
        let wanted = self.least_moves.saturating_sub(analysis.candidates.len());
        let moves = self.size.points().map(Move::Play).chain([Move::Pass]);
        let mut moves: Vec<(Move, f32)> = moves.zip(analysis.policy.iter().copied()).collect();
        moves.retain(|&(play, prior)| {
            wanted > 0 && prior >= 0.0 && analysis.candidates.iter().all(|seen| seen.play != play)
        });
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let candidate = |&(play, prior): &(Move, f32)| {
            let mut candidate = analysis.best().clone();
            (candidate.play, candidate.prior, candidate.outlook) = (play, prior, analysis.outlook);
            (candidate.visits, candidate.uncertainty) = (0, figures::UTILITY_SPAN);
            (candidate.variation, candidate.ownership, candidate.twin_of) =
                (vec![(play, 0)], None, None);
            candidate
        };
        moves.iter().take(wanted).map(candidate).collect()
    }

    fn info(&self, order: usize, candidate: &Candidate) -> String {
        let name = |play| self.size.move_name(play);
        let mut text = format!("info move {} visits {}", name(candidate.play), candidate.visits);
        if self.dialect == Dialect::Kata {
            text += &pairs(figures::of_candidate(candidate, true));
            if let Some(twin) = candidate.twin_of {
                text += &format!(" isSymmetryOf {}", name(twin));
            }
        } else {
            let [winrate, prior, bound] =
                [candidate.outlook.winrate, candidate.prior, figures::winrate_bound(candidate)]
                    .map(|share| (share * 10_000.0).round() as u32);
            text += &format!(" winrate {winrate} prior {prior} lcb {bound}");
        }
        text += &format!(" order {order} pv");
        text.extend(candidate.variation.iter().map(|&(play, _)| format!(" {}", name(play))));
        for (key, wanted) in [(" pvVisits", self.pv_visits), (" pvEdgeVisits", self.pv_edge_visits)]
        {
            if wanted {
                text += key;
                text.extend(candidate.variation.iter().map(|(_, visits)| format!(" {visits}")));
            }
        }
        if let Some(ownership) = &candidate.ownership {
            text += &format!(" movesOwnership{}", numbers(ownership));
        }
        text
    }
}

fn centiseconds(word: &str) -> Option<Duration> {
    let time = Duration::try_from_secs_f64(word.parse::<f64>().ok()? / 100.0).ok()?;
    Some(time.max(SHORTEST_INTERVAL))
}

/// Always with a decimal point, by which Sabaki tells the dialects apart.
fn pairs(figures: impl IntoIterator<Item = (&'static str, f32)>) -> String {
    figures.into_iter().map(|(name, value)| format!(" {name} {value:.6}")).collect()
}

fn numbers(values: &[f32]) -> String {
    values.iter().map(|value| format!(" {value:.4}")).collect()
}
