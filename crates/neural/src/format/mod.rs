//! KataGo's model file: `tokens.rs` reads words and arrays, and `records.rs` the records made of them.
//! Each layer then reads its own records, in `layers/`.

mod records;
mod tokens;

use std::io;

pub(crate) use records::{Affine, Filter};
pub(crate) use tokens::Reader;

use crate::{InstructionSet, UnknownChoice};

/// Why a model can't be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// The file can't be read.
    #[error(transparent)]
    Io(io::Error),
    /// It is some other kind of file.
    #[error("it is not a net in KataGo's format (.bin.gz or .txt.gz)")]
    NotAModel,
    /// It ends too soon.
    #[error("it is cut short; copy or download it again")]
    Truncated,
    /// Its contents make no sense.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// It is sound, but uses something that we can't run.
    #[error("it is not supported: {0}")]
    Unsupported(String),
    /// `PONNUKI_SIMD` names no instruction set.
    #[error(transparent)]
    Environment(#[from] UnknownChoice),
    /// The processor lacks the instructions that were asked for.
    #[error("this processor can't run the {0} kernels")]
    Processor(InstructionSet),
}

impl From<io::Error> for ModelError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::Truncated,
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Io(error),
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, ModelError>;
