//! A game that uses every setting and every kind of event.

use std::time::Duration;

use ponnuki_rules::{Board, ByColour, Clock, Colour, Komi, Margin, Move, Point, Rules, Size};
use ponnuki_table::{
    Arrangement, Edition, Ending, Event, Mode, Opening, Outcome, Player, Settings,
};

pub(crate) fn settings() -> Settings {
    let mut settings = Settings::new(Edition::Xgo);
    settings.size = "9x7".parse().unwrap();
    settings.rules = Rules::TROMP_TAYLOR;
    (settings.komi, settings.handicap_komi) = (Komi::from_halves(-7), Komi::from_halves(1));
    (settings.handicap, settings.opening, settings.ending) = (2, Opening::Play, Ending::BothPassed);
    (settings.shared_regions, settings.propose_dead, settings.column_i) = (true, true, true);
    (settings.mode, settings.home) = (Mode::Computer(Colour::Black), Colour::White);
    (settings.level, settings.computer_name) = ("12k".into(), "GNU Go".into());
    settings.players.black = Player::new("本因坊", "9p".parse().ok());
    settings.players.white = Player::new("O'Neil \"]\\", None);
    settings.series = true;
    settings.clock = Some("10m+25/5m".parse().unwrap());
    settings.lag = Duration::from_millis(300);
    settings
}

fn point(vertex: &str) -> Point {
    settings().size.parse_vertex(vertex).unwrap()
}

pub(crate) fn played(size: Size, colour: Colour, vertex: &str) -> Event {
    Event::Played { colour, play: size.parse_move(vertex).unwrap(), clock: None }
}

pub(crate) fn events() -> Vec<Event> {
    use Colour::{Black, White};
    let clock = Clock::new(settings().clock.unwrap()).after_move(Duration::new(601, 7));
    let mut board = Board::new(settings().size);
    board.set(point("J1"), Some(Black));
    board.set(point("A7"), Some(White));
    let prisoners = ByColour { black: 3, white: 1 };
    let start = Arrangement { board, to_move: White, prisoners, handicap: 1, komi: Komi::ZERO };
    vec![
        Event::Placing { stones: vec![point("G5"), point("C3")], wanted: Some(2) },
        Event::Started,
        Event::DemonstrationBegan,
        Event::StoneSet { point: point("B2"), stone: Some(White) },
        Event::StoneSet { point: point("B2"), stone: None },
        Event::Arranged(Box::new(start)),
        Event::Played { colour: White, play: Move::Play(point("H6")), clock: Some(clock) },
        Event::Played { colour: Black, play: Move::Pass, clock: None },
        Event::UndoAsked(Black),
        Event::UndoDeclined,
        Event::TakenBack(1),
        Event::Hinted,
        Event::ModeChanged(Mode::Auto),
        Event::ModeChanged(Mode::Manual),
        Event::LevelChanged("max".into()),
        Event::SidesSwitched,
        Event::Said { by: White, text: "it's \"over\"; ありがとう".into() },
        Event::Finished(Outcome::Resignation(White)),
        Event::Finished(Outcome::Time(Black)),
        Event::Finished(Outcome::Won(White)),
        Event::Finished(Outcome::Drawn),
        Event::Resumed,
        Event::CountBegan,
        Event::Marked([point("J1"), point("A7")].into_iter().collect()),
        Event::Accepted(White),
        Event::Finished(Outcome::Counted(Margin::from_black_lead(-2.5))),
    ]
}
