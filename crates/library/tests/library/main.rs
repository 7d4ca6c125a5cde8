//! Searching, importing and the openings.

mod import;
mod openings;
mod search;

use ponnuki_records::Record;

fn record(sgf: &str) -> Record {
    ponnuki_records::read(sgf.as_bytes()).unwrap().into_first()
}
