//! The vector operations that every kernel is written over.

#[cfg(target_arch = "aarch64")]
pub(super) mod neon;
pub(super) mod plain;
#[cfg(target_feature = "simd128")]
pub(super) mod wasm;
#[cfg(target_arch = "x86_64")]
pub(super) mod x86;

use super::types::Arithmetic;

/// Adding this to a float below 2²² rounds it, and leaves the integer in the low bits.
pub(super) const ROUNDER: f32 = 12_582_912.0;

/// What an instruction set multiplies in [`Simd::dot_bytes`]. A column's bytes are always signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ByteProduct {
    /// A row's bytes are signed too.
    Signed,
    /// A row's bytes are unsigned, so they are stored with 128 added.
    Unsigned,
    /// The same, but two neighbouring products must sum within 16 bits. So the magnitudes of two
    /// neighbouring bytes of a column may sum to 128 at most.
    UnsignedInPairs,
}

/// An instruction set. Holding a value proves that the processor runs it.
///
/// A lane is 32 bits: a float to most operations, and integers to those that say so.
pub(super) trait Simd: Copy + Send + Sync + 'static {
    /// Lanes in a vector.
    const LANES: usize;
    /// Rows of a product whose two accumulators each fit in the registers.
    const MAX_ROWS: usize;
    /// How [`Self::dot`] reads its lanes.
    const INTEGERS: Arithmetic;
    /// How [`Self::dot_bytes`] reads its lanes.
    const BYTES: ByteProduct;
    /// Whether that is quicker than twice as many of [`Self::dot`].
    const BYTES_ARE_QUICKER: bool = true;

    type Vector: Copy;

    /// Runs `kernel` compiled for this instruction set. All that it calls must
    /// be `#[inline(always)]`, or each operation becomes a function call.
    fn enter<R>(self, kernel: impl FnOnce() -> R) -> R;

    /// # Safety
    /// `from` must be valid for reading a whole vector.
    unsafe fn read(self, from: *const f32) -> Self::Vector;
    /// # Safety
    /// `to` must be valid for writing a whole vector.
    unsafe fn write(self, to: *mut f32, vector: Self::Vector);
    /// Hints that an address, valid or not, will soon be read.
    fn prefetch(self, address: *const f32);

    fn splat(self, value: f32) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn div(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `1 / a`, to 11 bits or more.
    fn reciprocal(self, a: Self::Vector) -> Self::Vector;
    /// `a * b + c`.
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector;
    fn sum_lanes(self, vector: Self::Vector) -> f32;
    fn max_lane(self, vector: Self::Vector) -> f32;

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Shifts each lane's bits left, or right for a negative count.
    fn shift(self, vector: Self::Vector, bits: i32) -> Self::Vector;
    /// Converts 32-bit integers.
    fn to_float(self, integers: Self::Vector) -> Self::Vector;
    /// Adds to each 32-bit `sum` the dot product of the small signed integers in `a`'s and `b`'s lanes.
    fn dot(self, sum: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds to each 32-bit `sum` the dot product of the four bytes in `row`'s and `column`'s lanes.
    fn dot_bytes(self, sum: Self::Vector, row: Self::Vector, column: Self::Vector) -> Self::Vector;

    /// The first vector of a slice.
    #[inline(always)]
    fn load(self, from: &[f32]) -> Self::Vector {
        // SAFETY: the slicing checks that a whole vector is there.
        unsafe { self.read(from[..Self::LANES].as_ptr()) }
    }

    /// Overwrites the first vector of a slice.
    #[inline(always)]
    fn store(self, to: &mut [f32], vector: Self::Vector) {
        // SAFETY: the slicing checks that a whole vector is there.
        unsafe { self.write(to[..Self::LANES].as_mut_ptr(), vector) }
    }

    /// Keeps these bits of each lane.
    #[inline(always)]
    fn mask(self, vector: Self::Vector, bits: u32) -> Self::Vector {
        self.and(vector, self.splat(f32::from_bits(bits)))
    }

    #[inline(always)]
    fn magnitude(self, vector: Self::Vector) -> Self::Vector {
        self.mask(vector, !(1 << 31))
    }

    /// Joins the integers that [`ROUNDER`] has left in two vectors, as 16 bits each.
    #[inline(always)]
    fn pair(self, low: Self::Vector, high: Self::Vector) -> Self::Vector {
        self.xor(self.mask(low, 0xffff), self.shift(high, 16))
    }

    /// `a * factor + c`.
    #[inline(always)]
    fn scale_add(self, a: Self::Vector, factor: f32, c: Self::Vector) -> Self::Vector {
        self.mul_add(a, self.splat(factor), c)
    }
}

/// Implements operations that are one intrinsic each.
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
macro_rules! intrinsics {
    ($($name:ident($($argument:ident),+) = $intrinsic:expr;)+) => {$(
        #[inline(always)]
        fn $name(self, $($argument: Self::Vector),+) -> Self::Vector {
            // SAFETY: `self` proves that the processor has the instruction.
            unsafe { $intrinsic }
        }
    )+};
}
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
use intrinsics;
