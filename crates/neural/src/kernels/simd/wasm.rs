//! WebAssembly's 128-bit vectors. Their relaxed operations are left alone, since Safari lacks them.

use std::arch::wasm32::*;

use super::{Arithmetic, ByteProduct, Simd};

/// A browser refuses the whole program if it lacks these, so there is nothing to detect.
#[derive(Clone, Copy)]
pub(in crate::kernels) struct Simd128;

macro_rules! operations {
    ($($name:ident($($argument:ident),+) = $operation:expr;)+) => {$(
        #[inline(always)]
        fn $name(self, $($argument: v128),+) -> v128 {
            $operation
        }
    )+};
}

/// Combines the four lanes into one.
#[inline(always)]
fn fold(vector: v128, combine: impl Fn(v128, v128) -> v128) -> f32 {
    let two = combine(vector, i32x4_shuffle::<2, 3, 0, 1>(vector, vector));
    f32x4_extract_lane::<0>(combine(two, i32x4_shuffle::<1, 0, 3, 2>(two, two)))
}

impl Simd for Simd128 {
    const LANES: usize = 4;
    // On x86-64 a browser leaves 15 registers: two hold weights, one the row's value and one a product.
    const MAX_ROWS: usize = 5;
    const INTEGERS: Arithmetic = Arithmetic::Pairs;
    const BYTES: ByteProduct = ByteProduct::Signed;
    const BYTES_ARE_QUICKER: bool = false;

    type Vector = v128;

    #[inline(never)]
    fn enter<R>(self, kernel: impl FnOnce() -> R) -> R {
        kernel()
    }

    #[inline(always)]
    unsafe fn read(self, from: *const f32) -> v128 {
        // SAFETY: the caller vouches for the memory, and no alignment is required.
        unsafe { v128_load(from.cast()) }
    }

    #[inline(always)]
    unsafe fn write(self, to: *mut f32, vector: v128) {
        // SAFETY: as in `read`.
        unsafe { v128_store(to.cast(), vector) }
    }

    #[inline(always)]
    fn prefetch(self, _: *const f32) {}

    #[inline(always)]
    fn splat(self, value: f32) -> v128 {
        f32x4_splat(value)
    }

    operations! {
        add(a, b) = f32x4_add(a, b);
        sub(a, b) = f32x4_sub(a, b);
        mul(a, b) = f32x4_mul(a, b);
        div(a, b) = f32x4_div(a, b);
        // These ignore NaN's rules, which would take several instructions more on x86-64.
        min(a, b) = f32x4_pmin(b, a);
        max(a, b) = f32x4_pmax(b, a);
        reciprocal(a) = f32x4_div(f32x4_splat(1.0), a);
        mul_add(a, b, c) = f32x4_add(f32x4_mul(a, b), c);
        and(a, b) = v128_and(a, b);
        xor(a, b) = v128_xor(a, b);
        to_float(integers) = f32x4_convert_i32x4(integers);
        dot(sum, a, b) = i32x4_add(sum, i32x4_dot_i16x8(a, b));
    }

    /// There is no product of bytes, so the low and the high ones are widened to 16 bits.
    #[inline(always)]
    fn dot_bytes(self, sum: v128, row: v128, column: v128) -> v128 {
        let high = |bytes| i16x8_shr(bytes, 8);
        let low = |bytes| high(i16x8_shl(bytes, 8));
        self.dot(self.dot(sum, low(row), low(column)), high(row), high(column))
    }

    #[inline(always)]
    fn sum_lanes(self, vector: v128) -> f32 {
        fold(vector, |a, b| self.add(a, b))
    }

    #[inline(always)]
    fn max_lane(self, vector: v128) -> f32 {
        fold(vector, |a, b| self.max(a, b))
    }

    #[inline(always)]
    fn shift(self, vector: v128, bits: i32) -> v128 {
        let count = bits.unsigned_abs();
        if bits < 0 { u32x4_shr(vector, count) } else { u32x4_shl(vector, count) }
    }
}
