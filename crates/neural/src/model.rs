use std::io::Read;

use crate::format::{ModelError, Reader};
use crate::kernels::{self, Kernels};
use crate::layers::{Heads, Loader, Needs, Trunk};
use crate::{GLOBALS, InstructionSet, PLANES, Precision};

/// What a model's raw score outputs are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is named after its output")]
pub struct Multipliers {
    pub score_mean: f32,
    pub score_deviation: f32,
    pub lead: f32,
    pub variance_time: f32,
    pub value_error: f32,
    pub score_error: f32,
}

/// A network, with its weights packed for this processor.
pub struct Model {
    header: Header,
    instruction_set: InstructionSet,
    pub(crate) kernels: Box<dyn Kernels>,
    pub(crate) trunk: Trunk,
    pub(crate) heads: Heads,
    pub(crate) needs: Needs,
}

struct Header {
    name: String,
    version: usize,
    multipliers: Multipliers,
    has_encoder: bool,
    assumes_suicide: bool,
}

impl Model {
    /// Reads a model, compressed or not, for [`InstructionSet::detect`]'s kernels.
    pub fn read(source: impl Read, precision: Precision) -> Result<Self, ModelError> {
        Self::read_for(source, precision, InstructionSet::detect()?)
    }

    /// Reads a model for the kernels of one instruction set.
    pub fn read_for(
        source: impl Read,
        precision: Precision,
        set: InstructionSet,
    ) -> Result<Self, ModelError> {
        let kernels = kernels::select(set, precision).ok_or(ModelError::Processor(set))?;
        let mut loader =
            Loader { file: Reader::new(source)?, kernels: &*kernels, needs: Needs::default() };
        let header = Header::read(&mut loader.file)?;
        let trunk = Trunk::read(&mut loader, header.has_encoder)?;
        let heads = Heads::read(&mut loader, trunk.channels())?;
        let needs = loader.finish()?;
        Ok(Self { header, instruction_set: set, kernels, trunk, heads, needs })
    }

    /// The name inside the file: printable ASCII with no spaces.
    pub fn name(&self) -> &str {
        &self.header.name
    }

    /// The version of KataGo's format, which decides what the score outputs mean.
    pub fn version(&self) -> usize {
        self.header.version
    }

    /// The width of its trunk, which says most about how slow it is.
    #[doc(hidden)]
    pub fn channels(&self) -> usize {
        self.trunk.channels()
    }

    /// What the raw score outputs are multiplied by.
    pub fn multipliers(&self) -> Multipliers {
        self.header.multipliers
    }

    /// Whether it reads metadata, as the human-style nets do.
    pub fn takes_metadata(&self) -> bool {
        self.header.has_encoder
    }

    /// Whether its area planes are to be worked out as if suicide were legal under every rule set.
    pub fn assumes_suicide(&self) -> bool {
        self.header.assumes_suicide
    }

    /// The kernels that it runs on.
    pub fn instruction_set(&self) -> InstructionSet {
        self.instruction_set
    }
}

impl Header {
    fn read(file: &mut Reader) -> Result<Self, ModelError> {
        let opening =
            file.token().map(str::to_owned).and_then(|name| Ok((name, file.integer(1..=99)?)));
        let (name, version) = opening.map_err(|error| match error {
            ModelError::Io(_) => error,
            _ => ModelError::NotAModel,
        })?;
        if !(8..=17).contains(&version) {
            return Err(ModelError::Unsupported(format!(
                "it has model version {version}, and we read 8 to 17"
            )));
        }
        file.version = version;
        file.exactly(PLANES)?;
        file.exactly(GLOBALS)?;

        let mut factors = [20.0, 20.0, 20.0, 20.0, 40.0, 0.25, 30.0];
        if version >= 13 {
            for factor in &mut factors {
                *factor = file.positive()?;
            }
        }
        let [_, score_mean, score_deviation, lead, variance_time, value_error, score_error] =
            factors;
        let multipliers = Multipliers {
            score_mean,
            score_deviation,
            lead,
            variance_time,
            value_error,
            score_error,
        };

        let (mut has_encoder, mut assumes_suicide) = (false, false);
        if version >= 15 {
            (has_encoder, assumes_suicide) = (file.flag()?, file.flag()?);
            // This flag changes only the inputs of the encore, which is never entered.
            file.flag()?;
            file.reserved(5)?;
        }
        Ok(Self { name, version, multipliers, has_encoder, assumes_suicide })
    }
}
