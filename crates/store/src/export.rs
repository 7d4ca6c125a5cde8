use ponnuki_records::{PropertyName, Record};
use ponnuki_rules::{Colour, Position, SmallGame, TimeControl, Variant};
use ponnuki_table::Table;

/// The game at a table as a record: its terms, its players, the moves that stand and its result.
pub fn record_of(table: &Table) -> Record {
    let mut record = Record::from_position(&Position::new(*table.setup()));
    table.moves().fold(record.end(), |node, (colour, play)| record.add_move(node, colour, play));
    for colour in Colour::BOTH {
        let player = table.player(colour);
        record.set_player(colour, &player.name);
        if let Some(rank) = player.rank {
            record.set_rank(colour, &rank.to_string());
        }
    }
    if let Some(outcome) = table.outcome() {
        record.set_result(&outcome.to_string());
    }
    let mut set = |name, text: &str| {
        record.set_info(PropertyName::new(name).expect("a name in capitals"), text);
    };
    match table.settings().variant {
        Variant::Go => {}
        Variant::Small(SmallGame::Capture) => set("GN", "Capture Go"),
        Variant::Small(SmallGame::GoBang) => {
            set("GN", "Go-Bang");
            set("GM", "4");
        }
    }
    if let Some(control) = table.settings().clock {
        set("TM", &control.main().as_secs_f64().to_string());
        set("OT", &overtime(control));
    }
    record
}

/// Overtime in the words that servers use, and that other programs therefore read.
fn overtime(control: TimeControl) -> String {
    match control {
        TimeControl::Absolute { .. } => String::new(),
        TimeControl::Fischer { increment, .. } => format!("{} fischer", increment.as_secs_f64()),
        TimeControl::ByoYomi { period, periods, .. } => {
            format!("{periods}x{} byo-yomi", period.as_secs_f64())
        }
        TimeControl::Canadian { period, stones, .. } => {
            format!("{stones}/{} Canadian", period.as_secs_f64())
        }
    }
}
