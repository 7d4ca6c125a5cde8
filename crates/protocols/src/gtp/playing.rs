//! The commands that choose a move or judge the end.

use std::time::Instant;

use ponnuki_engine::{
    Cancel, Choice, Evaluator, Level, Player, Watch, count_as_katago, policy_index,
};
use ponnuki_rules::{Colour, DeadStones, Margin, Move, PointSet, Position};

use super::Session;
use super::inbox::Trigger;
use super::request::{Failure, Reply, Words, syntax_error};
use crate::settings::Purpose;

impl Session<'_> {
    /// The position with this side to move, and how the engine would play it.
    pub(super) fn turn(&self, colour: Colour) -> (Position, Player) {
        let (game, settings) = (self.searched(colour), &self.options.settings);
        let mut player = Player::default();
        player.level = self.options.level;
        player.limits = settings.most();
        player.profile = settings.profile;
        player.clock = self.clocks.map(|clocks| clocks[colour]);
        player.search = settings.search(&game, Purpose::Move);
        (game, player)
    }

    fn choose(&mut self, (position, player): &(Position, Player), cancel: &Cancel) -> Choice {
        let choice = self.engine.choose(position, player, &mut Watch::new(cancel));
        self.humanise(position, player, choice)
    }

    /// Draws `humanSLChosenMoveProp` of the moves from the human-style net. The search still says
    /// when to pass, and settles a dispute.
    pub(super) fn humanise(
        &mut self,
        position: &Position,
        player: &Player,
        mut choice: Choice,
    ) -> Choice {
        if let Some(human) = &mut self.human
            && player.profile.is_some()
            && player.level == Level::Max
            && !player.cleanup
            && choice.play != Move::Pass
            && self.random.f32() < self.options.settings.human_share
        {
            choice.play = draw(human, position, player, &mut self.random).unwrap_or(choice.play);
        }
        choice
    }

    fn resigns(&self, choice: &Choice) -> bool {
        choice.resigns && self.options.settings.resigns
    }

    pub(super) fn name_of(&self, choice: &Choice) -> String {
        if self.resigns(choice) {
            "resign".into()
        } else {
            self.position.size().move_name(choice.play)
        }
    }

    /// Plays the engine's choice, charges its clock, and names the move.
    pub(super) fn commit(&mut self, choice: &Choice, began: Instant) -> Reply {
        let colour = choice.analysis.to_move;
        self.thought += began.elapsed();
        self.charge(colour, began.elapsed());
        self.awaits_reply = false;
        if !self.resigns(choice) {
            self.play(colour, choice.play)?;
            self.awaits_reply = self.position.passes_in_a_row() < 2;
        }
        Ok(self.name_of(choice))
    }

    /// The dead stones, the stones in seki and the result.
    fn count(&mut self) -> (PointSet, PointSet, Margin) {
        let mut position = self.searched(self.position.to_move());
        let as_katago = self.options.settings.as_katago;
        if as_katago && position.passes_in_a_row() < 2 {
            // Until the game is over, KataGo judges the stones under any rules.
            let mut rules = position.rules();
            rules.dead_stones = DeadStones::Agreed;
            position.set_rules(rules);
        }
        let dead = match position.rules().dead_stones {
            DeadStones::MustCapture if as_katago => {
                let (dead, margin) = count_as_katago(&position);
                return (dead, position.count(&dead).seki, margin);
            }
            DeadStones::MustCapture => PointSet::EMPTY,
            DeadStones::Agreed => {
                self.verdict.take_if(|(judged, _)| *judged != position);
                let judge = || {
                    let cancel = self.inbox.cancel_on(Trigger::Interrupt);
                    (position.clone(), self.engine.judge(&position, &cancel))
                };
                self.verdict.get_or_insert_with(judge).1.dead
            }
        };
        let count = position.count(&dead);
        (dead, count.seki, count.margin())
    }
}

/// A stone that the player may play, each as often as the net's people would.
fn draw(
    human: &mut Evaluator,
    position: &Position,
    player: &Player,
    random: &mut fastrand::Rng,
) -> Option<Move> {
    let mut search = player.search.clone();
    search.restrictions.clone_from(&player.restrictions);
    let (barred, query) =
        (search.barred_moves(position), search.root_query(position.to_move(), random.u64(..)));
    let policy = &human.evaluate(position, &query).policy;
    let moves = (position.legal_points() - position.cycle_points()).iter().map(Move::Play);
    // Each move runs a race at the speed of its chance, and the first to finish is drawn.
    let timed = moves
        .filter(|play| !barred.contains(play) && !position.voids_game(*play))
        .map(|play| (play, -(1.0 - random.f32()).ln() / policy[policy_index(position, play)]));
    timed.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(play, _)| play)
}

fn only_colour(mut words: Words) -> Result<Colour, Failure> {
    let colour = words.colour()?;
    words.end().map(|()| colour)
}

pub(super) fn genmove(session: &mut Session, words: Words) -> Reply {
    let (began, colour) = (Instant::now(), only_colour(words)?);
    let choice =
        session.choose(&session.turn(colour), &session.inbox.cancel_on(Trigger::Interrupt));
    session.commit(&choice, began)
}

/// Settles a dispute, so it captures every dead stone and never resigns.
pub(super) fn genmove_cleanup(session: &mut Session, words: Words) -> Reply {
    let (began, colour) = (Instant::now(), only_colour(words)?);
    let mut turn = session.turn(colour);
    turn.1.cleanup = true;
    let mut choice = session.choose(&turn, &session.inbox.cancel_on(Trigger::Interrupt));
    choice.resigns = false;
    session.commit(&choice, began)
}

pub(super) fn suggest(session: &mut Session, words: Words) -> Reply {
    let turn = session.turn(only_colour(words)?);
    let choice = session.choose(&turn, &session.inbox.cancel_on(Trigger::Interrupt));
    Ok(session.name_of(&choice))
}

pub(super) fn suggest_unless_cancelled(session: &mut Session, words: Words) -> Reply {
    let turn = session.turn(only_colour(words)?);
    let cancel = session.inbox.cancel_on(Trigger::AnyLine);
    let choice = session.choose(&turn, &cancel);
    Ok(if cancel.is_cancelled() { "cancelled".into() } else { session.name_of(&choice) })
}

pub(super) fn final_score(session: &mut Session, _: Words) -> Reply {
    Ok(session.count().2.to_string())
}

/// One chain a line.
pub(super) fn final_status_list(session: &mut Session, words: Words) -> Reply {
    let status = words.rest().to_ascii_lowercase();
    if !["alive", "seki", "dead"].contains(&status.as_str()) {
        return Err(syntax_error("expected alive, seki or dead"));
    }
    let ((dead, seki, _), board) = (session.count(), *session.position.board());
    let stones = match status.as_str() {
        "dead" => dead,
        "seki" => seki,
        _ => board.occupied() - dead - seki,
    };
    let chains =
        Colour::BOTH.into_iter().flat_map(|side| (board.stones(side) & stones).components());
    let line = |chain: PointSet| {
        chain.iter().map(|point| board.size().vertex(point)).collect::<Vec<_>>().join(" ") + "\n"
    };
    Ok(chains.map(line).collect())
}
