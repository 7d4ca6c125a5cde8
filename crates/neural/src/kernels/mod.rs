//! The inner loops, each written once over [`Simd`], behind the safe [`Kernels`] trait.
//!
//! A tensor is one row of channels for each point. Nearly all the work is one
//! product of rows and packed weights (`product.rs`), which a 3×3 convolution
//! reaches through Winograd's transform (`winograd.rs`).

mod attention;
mod packing;
mod pointwise;
mod product;
mod simd;
#[cfg(test)]
mod tests;
mod winograd;

pub(crate) use attention::{AttentionShape, Rotation};
pub(crate) use packing::Weights;
use simd::Simd;
use simd::plain::Plain;

use crate::buffer::Buffer;
use crate::{InstructionSet, MAX_POINTS, Precision};

/// Rows are padded with zeros to a multiple of this: two of the widest vectors.
const CHANNEL_MULTIPLE: usize = 32;

pub(crate) const fn padded(channels: usize) -> usize {
    channels.next_multiple_of(CHANNEL_MULTIPLE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub(crate) const fn points(self) -> usize {
        self.width * self.height
    }

    /// The index of the point under tap (`i`, `j`) of a `window` centred on (`x`, `y`).
    pub(crate) fn tap(
        self,
        (x, y): (usize, usize),
        window: Grid,
        (i, j): (usize, usize),
    ) -> Option<usize> {
        let (x, y) =
            ((x + j).wrapping_sub(window.width / 2), (y + i).wrapping_sub(window.height / 2));
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// Each (x, y), in reading order.
    pub(crate) fn coordinates(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| (x, y)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activation {
    Identity,
    Relu,
    Mish,
    Silu,
}

/// What a product does with what its output holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Write {
    Replace,
    /// A skip connection.
    Add,
}

/// What the 32-bit words of a product's operands hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arithmetic {
    /// One channel.
    Floats,
    /// Two 16-bit integers: of K channels, word j has j and j + K/2.
    Pairs,
    /// The high or the low bytes of four 16-bit integers: j, j + K/4 and so on. Three byte
    /// products (all but low × low) stand for one of 16 bits, which Arm's `sdot` lacks.
    SplitBytes,
}

impl Arithmetic {
    const fn words(self, channels: usize) -> usize {
        if matches!(self, Self::Floats) { channels } else { channels / 2 }
    }
}

/// Working memory for the kernels. It holds nothing between calls.
pub(crate) struct Scratch {
    packed_rows: Buffer,
    row_scales: Buffer,
    tiles: Buffer,
    zeros: Buffer,
    attention: attention::Scratch,
}

impl Scratch {
    /// For rows of up to `channels`.
    pub(crate) fn new(channels: usize) -> Self {
        let rows = winograd::POSITIONS * winograd::MAX_TILES;
        Self {
            packed_rows: Buffer::zeroed(rows * channels.max(padded(MAX_POINTS))),
            row_scales: Buffer::zeroed(rows),
            tiles: Buffer::zeroed(rows * (channels + CHANNEL_MULTIPLE)),
            zeros: Buffer::zeroed(channels),
            attention: attention::Scratch::new(channels),
        }
    }
}

/// Every operation that is worth a kernel. Slices that are too short cause a panic.
pub(crate) trait Kernels: Send + Sync {
    /// Packs `matrix[input][output]` for [`Self::project`]. Both widths are padded.
    fn pack_matrix(&self, matrix: &[f32], outputs: usize) -> Weights;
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
    /// Divides each row of `width` by the root mean square of its `channels`.
    fn normalise(&self, channels: usize, epsilon: f32, input: &[f32], output: &mut [f32]);
    /// Fills rows of `width` with SiLU of the first half of an `input` row times its second half.
    fn gate(&self, width: usize, input: &[f32], output: &mut [f32]);
    /// Sets `output` to `base` plus the rows of `table` that start at `offsets`.
    fn sum_rows(&self, base: &[f32], table: &[f32], offsets: &[usize], output: &mut [f32]);
}

struct Backend<S> {
    simd: S,
    integers: bool,
}

fn backend<S: Simd>(simd: S, precision: Precision) -> Box<dyn Kernels> {
    Box::new(Backend { simd, integers: precision == Precision::Fast })
}

/// The kernels of an instruction set, if this processor runs it.
pub(crate) fn select(set: InstructionSet, precision: Precision) -> Option<Box<dyn Kernels>> {
    match set {
        // Without a dot-product instruction, floats are the quickest.
        InstructionSet::Portable => Some(backend(Plain::<4, 6, false>, Precision::Exact)),
        #[cfg(target_arch = "aarch64")]
        InstructionSet::Neon => Some(backend(simd::neon::Neon::detect()?, precision)),
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx2 => Some(backend(simd::x86::Avx2::<false>::detect()?, precision)),
        #[cfg(target_arch = "x86_64")]
        InstructionSet::AvxVnni => Some(backend(simd::x86::Avx2::<true>::detect()?, precision)),
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx512Vnni => Some(backend(simd::x86::Avx512::detect()?, precision)),
        _ => None,
    }
}

impl<S: Simd> Backend<S> {
    fn format(&self) -> packing::Format {
        packing::Format::of::<S>(self.integers)
    }
}

/// Runs an expression compiled for an instruction set.
macro_rules! vectorised {
    ($simd:expr, $kernel:expr) => {
        $simd.enter(
            #[inline(always)]
            || $kernel,
        )
    };
}
use vectorised;

impl<S: Simd> Kernels for Backend<S> {
    fn pack_matrix(&self, matrix: &[f32], outputs: usize) -> Weights {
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
        let project =
            if self.integers { product::project::<S, true> } else { product::project::<S, false> };
        project(self.simd, weights, input, output, write, scratch);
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
        let convolve = if self.integers {
            winograd::convolve::<S, true>
        } else {
            winograd::convolve::<S, false>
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
        vectorised!(self.simd, attention::attend(self.simd, shape, grid, input, output, scratch));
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
        vectorised!(
            self.simd,
            pointwise::activate(self.simd, activation, scale, shift, input, stride, output)
        );
    }

    fn normalise(&self, channels: usize, epsilon: f32, input: &[f32], output: &mut [f32]) {
        vectorised!(self.simd, pointwise::normalise(self.simd, channels, epsilon, input, output));
    }

    fn gate(&self, width: usize, input: &[f32], output: &mut [f32]) {
        vectorised!(self.simd, pointwise::gate(self.simd, width, input, output));
    }

    fn sum_rows(&self, base: &[f32], table: &[f32], offsets: &[usize], output: &mut [f32]) {
        vectorised!(self.simd, pointwise::sum_rows(self.simd, base, table, offsets, output));
    }
}
