//! The safe face of the kernels, and the choice of an instruction set for them.

use std::env;

use super::attention::{self, AttentionShape};
use super::packing::{self, Weights};
use super::scratch::Scratch;
use super::simd::{self, ByteProduct, Simd};
use super::types::{Activation, FLOATS, Grid, RmsNorm, SHORTS, Tolerance, Write, vectorised};
use super::{bytes, fast_attention, pointwise, product, winograd};
use crate::{InstructionSet, Precision, UnknownChoice};

/// Every operation that is worth a kernel. Slices that are too short cause a panic.
pub(crate) trait Kernels: Send + Sync {
    /// Packs `matrix[input][output]` for [`Self::project`]. Both widths are padded.
    fn pack_matrix(&self, matrix: &[f32], outputs: usize, tolerance: Tolerance) -> Weights;
    /// Transforms and packs `filter[3][3][input][output]` for [`Self::convolve`].
    fn pack_filter(&self, filter: &[f32], outputs: usize) -> Weights;

    /// Multiplies each row of `input` by a matrix.
    fn project(
        &self,
        weights: &Weights,
        input: &[f32],
        output: &mut [f32],
        write: Write,
        scratch: &mut Scratch,
    );
    /// The same after a norm, which costs next to nothing here since each row is scaled anyway.
    fn normalise_and_project(
        &self,
        norm: RmsNorm,
        weights: &Weights,
        input: &[f32],
        output: &mut [f32],
        scratch: &mut Scratch,
    );
    /// A 3×3 convolution with zeros beyond the edge.
    fn convolve(
        &self,
        weights: &Weights,
        grid: Grid,
        input: &[f32],
        output: &mut [f32],
        write: Write,
        scratch: &mut Scratch,
    );
    /// Multi-head attention over `input` rows of queries, keys and values, which it rotates in place.
    fn attend(
        &self,
        shape: &AttentionShape,
        grid: Grid,
        input: &mut [f32],
        output: &mut [f32],
        scratch: &mut Scratch,
    );

    /// Fills `output` with `activation(scale * x + shift)`, from rows that start `stride` apart.
    fn activate(
        &self,
        activation: Activation,
        scale: &[f32],
        shift: &[f32],
        input: &[f32],
        stride: usize,
        output: &mut [f32],
    );
    /// Applies a norm alone.
    fn normalise(&self, norm: RmsNorm, input: &[f32], output: &mut [f32]);
    /// Fills rows of `width` with SiLU of the first half of an `input` row times its second half.
    fn gate(&self, width: usize, input: &[f32], output: &mut [f32]);
    /// Sets `output` to `base` plus the rows of `table` that start at `offsets`.
    fn sum_rows(&self, base: &[f32], table: &[f32], offsets: &[usize], output: &mut [f32]);
}

struct Backend<S> {
    simd: S,
    is_fast: bool,
}

pub(super) fn backend<S: Simd>(simd: S, precision: Precision) -> Box<dyn Kernels> {
    Box::new(Backend { simd, is_fast: precision == Precision::Fast })
}

/// The kernels of an instruction set, if this processor runs it.
pub(crate) fn select(set: InstructionSet, precision: Precision) -> Option<Box<dyn Kernels>> {
    match set {
        // Without a dot-product instruction, floats are the quickest.
        // A page always has SIMD128, and is smaller without these.
        #[cfg(not(target_feature = "simd128"))]
        InstructionSet::Portable => {
            Some(backend(simd::plain::Plain::<4, 6, false>, Precision::Exact))
        }
        #[cfg(target_arch = "aarch64")]
        InstructionSet::Neon => Some(backend(simd::neon::Neon::detect()?, precision)),
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx2 => Some(backend(simd::x86::Avx2::<false>::detect()?, precision)),
        #[cfg(target_arch = "x86_64")]
        InstructionSet::AvxVnni => Some(backend(simd::x86::Avx2::<true>::detect()?, precision)),
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx512Vnni => Some(backend(simd::x86::Avx512::detect()?, precision)),
        #[cfg(target_feature = "simd128")]
        InstructionSet::Simd128 => Some(backend(simd::wasm::Simd128, precision)),
        _ => None,
    }
}

impl InstructionSet {
    /// Those that this processor runs, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::SLOWEST_FIRST.into_iter().filter(|&set| select(set, Precision::Fast).is_some())
    }

    /// The quickest that this processor runs and that `PONNUKI_SIMD` allows.
    pub fn detect() -> Result<Self, UnknownChoice> {
        let cap = env::var("PONNUKI_SIMD").ok().filter(|cap| !cap.is_empty());
        let cap = cap.map_or(Ok(Self::Avx512Vnni), |cap| cap.parse())?;
        let mut allowed = Self::SLOWEST_FIRST.into_iter().rev().skip_while(|&set| set != cap);
        Ok(allowed.find(|&set| select(set, Precision::Fast).is_some()).unwrap_or(Self::Portable))
    }
}

impl<S: Simd> Backend<S> {
    fn format(&self) -> packing::Format {
        packing::Format::of::<S>(if self.is_fast { SHORTS } else { FLOATS })
    }
}

impl<S: Simd> Kernels for Backend<S> {
    fn pack_matrix(&self, matrix: &[f32], outputs: usize, tolerance: Tolerance) -> Weights {
        let least = match S::BYTES {
            ByteProduct::UnsignedInPairs => Tolerance::High,
            ByteProduct::Signed | ByteProduct::Unsigned => Tolerance::Medium,
        };
        let wants_bytes = self.is_fast && S::BYTES_ARE_QUICKER && tolerance >= least;
        if wants_bytes && bytes::suit(matrix.len() / outputs) {
            return bytes::pack_matrix::<S>(matrix, outputs);
        }
        Weights::from_matrix(self.format(), matrix, outputs)
    }

    fn pack_filter(&self, filter: &[f32], outputs: usize) -> Weights {
        vectorised!(self.simd, winograd::pack_filter(self.format(), filter, outputs))
    }

    fn project(
        &self,
        weights: &Weights,
        input: &[f32],
        output: &mut [f32],
        write: Write,
        scratch: &mut Scratch,
    ) {
        product::project(self.simd, None, weights, input, output, write, scratch);
    }

    fn normalise_and_project(
        &self,
        norm: RmsNorm,
        weights: &Weights,
        input: &[f32],
        output: &mut [f32],
        scratch: &mut Scratch,
    ) {
        product::project(self.simd, Some(norm), weights, input, output, Write::Replace, scratch);
    }

    fn convolve(
        &self,
        weights: &Weights,
        grid: Grid,
        input: &[f32],
        output: &mut [f32],
        write: Write,
        scratch: &mut Scratch,
    ) {
        let convolve = if self.is_fast {
            winograd::convolve::<S, SHORTS>
        } else {
            winograd::convolve::<S, FLOATS>
        };
        convolve(self.simd, weights, grid, input, output, write, scratch);
    }

    fn attend(
        &self,
        shape: &AttentionShape,
        grid: Grid,
        input: &mut [f32],
        output: &mut [f32],
        scratch: &mut Scratch,
    ) {
        let simd = self.simd;
        vectorised!(simd, attention::rotate(simd, shape, grid, input));
        let input = &input[..grid.points() * shape.row_len()];
        if self.is_fast {
            fast_attention::attend(simd, shape, input, output, &mut scratch.attention);
        } else {
            vectorised!(simd, attention::attend(simd, shape, input, output, scratch));
        }
    }

    fn activate(
        &self,
        activation: Activation,
        scale: &[f32],
        shift: &[f32],
        input: &[f32],
        stride: usize,
        output: &mut [f32],
    ) {
        let activate = if self.is_fast {
            pointwise::activate::<S, true>
        } else {
            pointwise::activate::<S, false>
        };
        activate(self.simd, activation, scale, shift, input, stride, output);
    }

    fn normalise(&self, norm: RmsNorm, input: &[f32], output: &mut [f32]) {
        vectorised!(self.simd, pointwise::normalise(self.simd, norm, input, output));
    }

    fn gate(&self, width: usize, input: &[f32], output: &mut [f32]) {
        let gate =
            if self.is_fast { pointwise::gate::<S, true> } else { pointwise::gate::<S, false> };
        gate(self.simd, width, input, output);
    }

    fn sum_rows(&self, base: &[f32], table: &[f32], offsets: &[usize], output: &mut [f32]) {
        vectorised!(self.simd, pointwise::sum_rows(self.simd, base, table, offsets, output));
    }
}
