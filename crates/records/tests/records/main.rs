//! Reading, editing and writing records. Every sample here is our own.

mod changes;
mod damage;
mod editing;
mod encodings;
mod fuzz;
mod limits;
mod pictures;
mod positions;
mod properties;
mod round_trip;
mod saves;
mod servers;
mod sgf_reading;
mod sgf_writing;

use ponnuki_records::{Record, Warning, read};

fn record(file: impl AsRef<[u8]>) -> Record {
    read(file.as_ref()).unwrap().into_first()
}

fn warnings(file: impl AsRef<[u8]>) -> Vec<Warning> {
    read(file.as_ref()).unwrap().warnings().to_vec()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref()).expect_err("the file was read").to_string()
}

/// The main line, as `B D4, W pass`.
fn moves(record: &Record) -> String {
    let plays = record.main_line().filter_map(|node| record.play(node));
    let name = |(colour, play): (ponnuki_rules::Colour, _)| {
        format!("{} {}", colour.letter(), record.size().move_name(play))
    };
    plays.map(name).collect::<Vec<_>>().join(", ")
}

/// What a record is saved as, without line breaks or the opening that all share.
fn saved(record: &Record) -> String {
    record.to_sgf().replace('\n', "").replace("GM[1]FF[4]CA[UTF-8]", "").replace("SZ[19]", "")
}
