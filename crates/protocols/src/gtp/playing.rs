//! The commands that choose a move or judge the end.

use std::time::Instant;

use ponnuki_engine::{Choice, Player, Watch};
use ponnuki_rules::{Colour, DeadStones, PointSet};

use super::Session;
use super::inbox::Trigger;
use super::request::{Failure, Reply, Words, syntax_error};
use crate::moves::with_turn;

impl Session<'_> {
    /// How the engine would play this side now.
    pub(super) fn player(&self, colour: Colour) -> Player {
        let mut player = Player::default();
        player.level = self.options.level;
        player.limits = self.options.settings.limits;
        player.profile = self.options.settings.profile;
        player.clock = self.clocks.map(|clocks| clocks[colour]);
        player
    }

    fn choose(&mut self, colour: Colour, player: &Player) -> Choice {
        let mut watch = Watch::new(&self.inbox.cancel_on(Trigger::Interrupt));
        self.engine.choose(&with_turn(&self.position, colour), player, &mut watch)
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

    fn dead_stones(&mut self) -> PointSet {
        if self.position.rules().dead_stones == DeadStones::MustCapture {
            return PointSet::EMPTY;
        }
        self.verdict.take_if(|(judged, _)| *judged != self.position);
        let judge = || {
            let cancel = self.inbox.cancel_on(Trigger::Interrupt);
            (self.position.clone(), self.engine.judge(&self.position, &cancel))
        };
        self.verdict.get_or_insert_with(judge).1.dead
    }
}

fn only_colour(mut words: Words) -> Result<Colour, Failure> {
    let colour = words.colour()?;
    words.end().map(|()| colour)
}

pub(super) fn genmove(session: &mut Session, words: Words) -> Reply {
    let (began, colour) = (Instant::now(), only_colour(words)?);
    let choice = session.choose(colour, &session.player(colour));
    session.commit(&choice, began)
}

/// Settles a dispute, so it captures every dead stone and never resigns.
pub(super) fn genmove_cleanup(session: &mut Session, words: Words) -> Reply {
    let (began, colour) = (Instant::now(), only_colour(words)?);
    let mut player = session.player(colour);
    player.cleanup = true;
    let mut choice = session.choose(colour, &player);
    choice.resigns = false;
    session.commit(&choice, began)
}

pub(super) fn suggest(session: &mut Session, words: Words) -> Reply {
    let colour = only_colour(words)?;
    let choice = session.choose(colour, &session.player(colour));
    Ok(session.name_of(&choice))
}

pub(super) fn final_score(session: &mut Session, _: Words) -> Reply {
    let dead = session.dead_stones();
    Ok(session.position.count(&dead).margin().to_string())
}

/// One chain a line.
pub(super) fn final_status_list(session: &mut Session, words: Words) -> Reply {
    let status = words.rest().to_ascii_lowercase();
    if !["alive", "seki", "dead"].contains(&status.as_str()) {
        return Err(syntax_error("expected alive, seki or dead"));
    }
    let (dead, board) = (session.dead_stones(), *session.position.board());
    let seki = session.position.count(&dead).seki;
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
