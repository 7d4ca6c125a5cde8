use std::fmt;
use std::str::FromStr;

/// The arithmetic of the forward pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Precision {
    /// The quickest that is accurate enough on this processor: integers of 8 and 16 bits, if it has them.
    #[default]
    Fast,
    /// 32-bit floats throughout.
    Exact,
}

/// A word that is not among the choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownChoice(&'static str);

impl FromStr for Precision {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, UnknownChoice> {
        match text.to_ascii_lowercase().as_str() {
            "fast" => Ok(Self::Fast),
            "exact" => Ok(Self::Exact),
            _ => Err(UnknownChoice("the precision is fast or exact")),
        }
    }
}

impl fmt::Display for Precision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Fast => "fast",
            Self::Exact => "exact",
        })
    }
}

/// A family of processors that has kernels of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstructionSet {
    /// Plain Rust, for any processor.
    Portable,
    /// 64-bit Arm with the dot-product extension.
    Neon,
    /// x86-64 with AVX2 and FMA.
    Avx2,
    /// AVX2 with 256-bit dot products.
    AvxVnni,
    /// AVX-512 with dot products.
    Avx512Vnni,
    /// WebAssembly's 128-bit vectors.
    Simd128,
}

impl InstructionSet {
    pub(crate) const SLOWEST_FIRST: [Self; 6] =
        [Self::Portable, Self::Simd128, Self::Neon, Self::Avx2, Self::AvxVnni, Self::Avx512Vnni];
}

impl FromStr for InstructionSet {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, UnknownChoice> {
        let named = Self::SLOWEST_FIRST
            .into_iter()
            .find(|set| set.to_string().eq_ignore_ascii_case(text.trim()));
        named.ok_or(UnknownChoice(
            "PONNUKI_SIMD is one of portable, neon, avx2, avx-vnni and avx512-vnni",
        ))
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::Simd128 => "simd128",
            Self::Neon => "neon",
            Self::Avx2 => "avx2",
            Self::AvxVnni => "avx-vnni",
            Self::Avx512Vnni => "avx512-vnni",
        })
    }
}
