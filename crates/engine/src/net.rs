use std::fmt;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use ponnuki_large_files::large_file;
use ponnuki_neural::{InstructionSet, Model, ModelError, Precision};

/// A net up to this wide is quick, and gets all of the usual visits.
const QUICK_CHANNELS: f32 = 128.0;
const USUAL_VISITS: (f32, f32) = (8.0, 100.0);

/// A neural network that judges positions. Clones share its weights.
#[derive(Clone)]
pub struct Net(pub(crate) Arc<Model>);

/// A net that can't be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("can't use the net {path:?}: {cause}")]
pub struct NetError {
    path: PathBuf,
    cause: ModelError,
}

impl Net {
    /// The net that is part of the program. It is unpacked once for each precision, and shared.
    ///
    /// A `PONNUKI_SIMD` that names no instruction set gives the portable kernels;
    /// [`InstructionSet::detect`] reports it.
    pub fn built_in(precision: Precision) -> Self {
        static FAST: OnceLock<Net> = OnceLock::new();
        static EXACT: OnceLock<Net> = OnceLock::new();
        let unpacked = if precision == Precision::Exact { &EXACT } else { &FAST };
        let unpack = || Self::embedded(large_file!("../nets/built-in.bin.gz"), precision);
        unpacked.get_or_init(unpack).clone()
    }

    /// A net from one of the program's own files.
    pub(crate) fn embedded(file: &[u8], precision: Precision) -> Self {
        let set = InstructionSet::detect().unwrap_or(InstructionSet::Portable);
        Self(Model::read_for(file, precision, set).expect("the built-in nets are sound").into())
    }

    /// Reads a net in KataGo's format.
    pub fn load(path: &Path, precision: Precision) -> Result<Self, NetError> {
        let model =
            File::open(path).map_err(ModelError::Io).and_then(|file| Model::read(file, precision));
        model
            .map(|model| Self(model.into()))
            .map_err(|cause| NetError { path: path.to_owned(), cause })
    }

    /// The same, from the bytes of its file.
    #[doc(hidden)]
    pub fn read(file: &[u8], precision: Precision) -> Result<Self, ModelError> {
        Model::read(file, precision).map(|model| Self(model.into()))
    }

    /// The name inside its file.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// The version of KataGo's model format that it has.
    #[doc(hidden)]
    pub fn version(&self) -> usize {
        self.0.version()
    }

    /// Whether it imitates the players of a [`HumanProfile`](crate::HumanProfile).
    pub fn is_human_style(&self) -> bool {
        self.0.takes_metadata()
    }

    /// The visits for one judgement of a position, where no limit of time may change the answer.
    /// A wider net is slower and needs fewer.
    pub(crate) fn usual_visits(&self) -> u32 {
        let (least, most) = USUAL_VISITS;
        (most * (QUICK_CHANNELS / self.0.channels() as f32).powi(3)).clamp(least, most) as u32
    }

    /// The kernels that it runs on.
    pub fn instruction_set(&self) -> InstructionSet {
        self.0.instruction_set()
    }
}

impl fmt::Debug for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Net").field(&self.name()).finish()
    }
}
