//! Files that a board hands to its player, as a browser's downloads.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use ponnuki_records::{Format, NodeId, Picture, Record};
use serde::{Deserialize, Serialize};

const LONGEST_NAME: usize = 60;

/// What a game or a study can be saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FileKind {
    /// Every game, whole.
    Sgf,
    /// A drawing of the position on the board.
    Svg,
    /// The same in pixels.
    Png,
    /// The main line, for a person to read.
    Txt,
    /// The main line, for a spreadsheet.
    Csv,
    /// The last position, as xgo saves it.
    Xgo,
    /// The main line as numbered figures, to print.
    Pdf,
    /// The main line as an animation.
    Gif,
}

/// A file on its way to or from a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct File {
    /// Its name, without a folder.
    pub name: String,
    /// Its bytes, in base 64.
    pub base64: String,
}

impl File {
    /// A file with these bytes.
    pub fn new(name: impl Into<String>, bytes: &[u8]) -> Self {
        Self { name: name.into(), base64: BASE64_STANDARD.encode(bytes) }
    }

    /// A collection of records as one SGF file, named after its title.
    pub fn of_collection(title: &str, records: &[Record]) -> Self {
        let sgf: String = records.iter().map(Record::to_sgf).collect();
        Self::new(file_name(title, "sgf"), sgf.as_bytes())
    }

    /// Its bytes, unless they came damaged.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(&self.base64).ok()
    }

    /// A record as a file. A picture shows `node`, with the moves numbered from `first_numbered`.
    ///
    /// # Errors
    ///
    /// A clause for the player, if that kind of file can't hold this record.
    pub fn of_record(
        record: &Record,
        node: NodeId,
        kind: FileKind,
        first_numbered: Option<usize>,
    ) -> Result<Self, String> {
        let diagram = || Picture::new(record, node, first_numbered.unwrap_or(usize::MAX));
        let text = |format| record.write(format).map(Into::into).map_err(|error| error.to_string());
        let (extension, bytes): (_, Vec<u8>) = match kind {
            FileKind::Sgf => ("sgf", text(Format::Sgf)?),
            FileKind::Svg => ("svg", diagram().to_svg().into()),
            FileKind::Png => ("png", diagram().to_png()),
            FileKind::Txt => ("txt", text(Format::Txt)?),
            FileKind::Csv => ("csv", text(Format::Csv)?),
            FileKind::Xgo => ("xgo", text(Format::Xgo)?),
            FileKind::Pdf => ("pdf", record.to_pdf()),
            FileKind::Gif => ("gif", record.to_gif()),
        };
        let players = record.info("PB").zip(record.info("PW")).map(|(b, w)| format!("{b} {w}"));
        let title = record.info("GN").or(players).unwrap_or_default();
        Ok(Self::new(file_name(&title, extension), &bytes))
    }
}

/// A name that every system takes, and that can't lead out of a folder.
fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME).collect();
    format!("{}.{extension}", if stem.is_empty() { "ponnuki" } else { &stem })
}
