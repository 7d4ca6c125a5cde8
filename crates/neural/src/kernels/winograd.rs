//! 3×3 convolution by Winograd's F(4×4, 3×3): 36 multiplies for 16 outputs in place of 144.
//!
//! The grid is cut into tiles of 4×4 outputs, which read 6×6 inputs. Each of the
//! 36 positions of a transformed tile is then a matrix product of its own.

use super::packing::{Format, Weights, pack_panel, pack_row};
use super::product::{Rows, Target, multiply};
use super::simd::Simd;
use super::{CHANNEL_MULTIPLE, Grid, Scratch, Write, vectorised};
use crate::MAX_SIDE;

const TILE: usize = 4;
const SPAN: usize = TILE + 2;
pub(super) const POSITIONS: usize = SPAN * SPAN;
pub(super) const MAX_TILES: usize = MAX_SIDE.div_ceil(TILE).pow(2);

/// The polynomials are evaluated at 0, ±A, ±B and infinity. These magnify
/// rounding less than the usual 1 and 2, and A·B = 1 saves a multiply.
const A: f32 = 2.0 / 3.0;
const B: f32 = 3.0 / 2.0;

/// The transform of a filter along one axis.
const FILTER: [[f32; 3]; SPAN] = {
    let (a, b) = (0.5 / (A * A * (A * A - B * B)), 0.5 / (B * B * (B * B - A * A)));
    [
        [1.0, 0.0, 0.0],
        [a, a * A, a * A * A],
        [a, -a * A, a * A * A],
        [b, b * B, b * B * B],
        [b, -b * B, b * B * B],
        [0.0, 0.0, 1.0],
    ]
};

#[inline(always)]
fn transform_input<S: Simd>(simd: S, d: [S::Vector; SPAN]) -> [S::Vector; SPAN] {
    let (even_a, odd_a) = (simd.scale_add(d[2], -B * B, d[4]), simd.scale_add(d[1], -B * B, d[3]));
    let (even_b, odd_b) = (simd.scale_add(d[2], -A * A, d[4]), simd.scale_add(d[1], -A * A, d[3]));
    [
        simd.scale_add(d[2], -(A * A + B * B), simd.add(d[0], d[4])),
        simd.scale_add(odd_a, A, even_a),
        simd.scale_add(odd_a, -A, even_a),
        simd.scale_add(odd_b, B, even_b),
        simd.scale_add(odd_b, -B, even_b),
        simd.scale_add(d[3], -(A * A + B * B), simd.add(d[1], d[5])),
    ]
}

#[inline(always)]
fn transform_output<S: Simd>(simd: S, m: [S::Vector; SPAN]) -> [S::Vector; TILE] {
    let (even_a, odd_a) = (simd.add(m[1], m[2]), simd.sub(m[1], m[2]));
    let (even_b, odd_b) = (simd.add(m[3], m[4]), simd.sub(m[3], m[4]));
    [
        simd.add(simd.add(m[0], even_a), even_b),
        simd.scale_add(odd_a, A, simd.mul(odd_b, simd.splat(B))),
        simd.scale_add(even_a, A * A, simd.mul(even_b, simd.splat(B * B))),
        simd.scale_add(odd_a, A * A * A, simd.scale_add(odd_b, B * B * B, m[5])),
    ]
}

#[inline(always)]
pub(super) fn pack_filter(format: Format, filter: &[f32], outputs: usize) -> Weights {
    let (inputs, columns) = (filter.len() / 9 / outputs, format.columns);
    let mut weights = Weights::zeroed(format, POSITIONS, inputs, outputs);
    let mut panels = weights.panels.chunks_exact_mut(format.panel_len(inputs));
    let len = inputs * columns;
    let (mut taps, mut halfway, mut matrix) =
        (vec![0.0; 9 * len], vec![0.0; 3 * len], vec![0.0; len]);
    for first in (0..outputs).step_by(columns) {
        for (to, from) in taps.chunks_exact_mut(columns).zip(filter.chunks_exact(outputs)) {
            to.copy_from_slice(&from[first..][..columns]);
        }
        for down in FILTER {
            mix_thirds(&taps, down, &mut halfway);
            for (across, panel) in FILTER.into_iter().zip(&mut panels) {
                mix_thirds(&halfway, across, &mut matrix);
                pack_panel(format, &matrix, columns, inputs, panel);
            }
        }
    }
    weights
}

#[inline(always)]
fn mix_thirds(from: &[f32], [a, b, c]: [f32; 3], to: &mut [f32]) {
    let len = to.len();
    for (((to, x), y), z) in to.iter_mut().zip(from).zip(&from[len..]).zip(&from[2 * len..]) {
        *to = a * x + b * y + c * z;
    }
}

pub(super) fn convolve<S: Simd, const INTEGERS: bool>(
    simd: S,
    weights: &Weights,
    grid: Grid,
    input: &[f32],
    output: &mut [f32],
    write: Write,
    scratch: &mut Scratch,
) {
    let Weights { format, inputs, outputs, .. } = *weights;
    assert_eq!(format, Format::of::<S>(INTEGERS));
    let tiling = Grid { width: grid.width.div_ceil(TILE), height: grid.height.div_ceil(TILE) };
    let tiles = tiling.points();
    let matrix_len = tiles * format.arithmetic.words(inputs);
    let Scratch { packed_rows, row_scales, tiles: staging, zeros, .. } = scratch;
    let (packed_rows, row_scales, staging) =
        (&mut **packed_rows, &mut **row_scales, &mut **staging);

    // 1. Transform each tile of the input, and pack its rows into the 36 matrices.
    // The odd stride keeps a tile's rows out of each other's cache sets.
    let stride = inputs + CHANNEL_MULTIPLE / 2;
    for (tile, (x, y)) in tiling.coordinates().enumerate() {
        vectorised!(simd, {
            read_tile(simd, grid, (x * TILE, y * TILE), input, &zeros[..inputs], staging, stride);
            for position in 0..POSITIONS {
                let (row, packed) = (
                    &staging[position * stride..][..inputs],
                    position * matrix_len + tile * S::LANES,
                );
                row_scales[position * tiles + tile] = pack_row::<S, INTEGERS>(
                    simd,
                    row,
                    &mut packed_rows[packed..],
                    tiles * S::LANES,
                );
            }
        });
    }

    // A few output channels at a time, so that the products are still cached when they are read.
    let (panel_len, tile_len) = (format.panel_len(inputs), (POSITIONS + 1) * format.columns);
    for (index, panels) in weights.panels.chunks_exact(POSITIONS * panel_len).enumerate() {
        // 2. Multiply.
        for (position, panel) in panels.chunks_exact(panel_len).enumerate() {
            let words = &packed_rows[position * matrix_len..];
            let rows =
                Rows { words, scales: &row_scales[position * tiles..][..tiles], channels: inputs };
            let target = Target {
                rows: &mut staging[position * format.columns..],
                stride: tile_len,
                write: Write::Replace,
            };
            multiply::<S, INTEGERS>(simd, rows, panel, target);
        }
        // 3. Transform each tile back.
        for ((x, y), products) in tiling.coordinates().zip(staging.chunks_exact(tile_len)) {
            let target =
                Target { rows: &mut output[index * format.columns..], stride: outputs, write };
            vectorised!(simd, write_tile(simd, grid, (x * TILE, y * TILE), products, target));
        }
    }
}

/// Transforms the tile whose first output is at `corner` into 36 rows `stride` apart.
#[inline(always)]
fn read_tile<S: Simd>(
    simd: S,
    grid: Grid,
    corner: (usize, usize),
    input: &[f32],
    zeros: &[f32],
    rows: &mut [f32],
    stride: usize,
) {
    let channels = zeros.len();
    assert!(
        channels.is_multiple_of(S::LANES) && stride >= channels && rows.len() >= POSITIONS * stride
    );
    assert!(input.len() >= grid.points() * channels);
    let mut sources = [[zeros.as_ptr(); SPAN]; SPAN];
    for (i, sources) in sources.iter_mut().enumerate() {
        for (j, source) in sources.iter_mut().enumerate() {
            if let Some(point) = grid.tap(corner, Grid { width: 3, height: 3 }, (i, j)) {
                *source = input.as_ptr().wrapping_add(point * channels);
            }
        }
    }
    for channel in (0..channels).step_by(S::LANES) {
        let mut halfway = [[simd.splat(0.0); SPAN]; SPAN];
        for (halfway, sources) in halfway.iter_mut().zip(&sources) {
            for (value, source) in halfway.iter_mut().zip(sources) {
                // SAFETY: every source is a row of `channels` floats.
                *value = unsafe { simd.read(source.add(channel)) };
            }
            *halfway = transform_input(simd, *halfway);
        }
        for j in 0..SPAN {
            for (i, value) in transform_input(simd, column(&halfway, j)).into_iter().enumerate() {
                // SAFETY: the first assertion shows room for 36 rows of `channels`.
                unsafe {
                    simd.write(rows.as_mut_ptr().add((i * SPAN + j) * stride + channel), value)
                };
            }
        }
    }
}

/// Transforms 36 rows of two vectors into those of a tile's outputs that are on the grid.
#[inline(always)]
fn write_tile<S: Simd>(
    simd: S,
    grid: Grid,
    (left, top): (usize, usize),
    products: &[f32],
    target: Target,
) {
    let products = &products[..POSITIONS * 2 * S::LANES];
    assert!(target.rows.len() >= (grid.points() - 1) * target.stride + 2 * S::LANES);
    for half in [0, S::LANES] {
        let mut halfway = [[simd.splat(0.0); TILE]; SPAN];
        for (j, halfway) in halfway.iter_mut().enumerate() {
            let mut values = [simd.splat(0.0); SPAN];
            for (i, value) in values.iter_mut().enumerate() {
                *value = simd.load(&products[(i * SPAN + j) * 2 * S::LANES + half..]);
            }
            *halfway = transform_output(simd, values);
        }
        for i in 0..TILE {
            for (j, value) in transform_output(simd, column(&halfway, i)).into_iter().enumerate() {
                if top + i < grid.height && left + j < grid.width {
                    // SAFETY: the assertion shows room for two vectors at every point of the grid.
                    unsafe {
                        let to = target
                            .rows
                            .as_mut_ptr()
                            .add(((top + i) * grid.width + left + j) * target.stride + half);
                        simd.write(
                            to,
                            if target.write == Write::Add {
                                simd.add(value, simd.read(to))
                            } else {
                                value
                            },
                        );
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn column<V: Copy, const N: usize>(rows: &[[V; N]; SPAN], j: usize) -> [V; SPAN] {
    [rows[0][j], rows[1][j], rows[2][j], rows[3][j], rows[4][j], rows[5][j]]
}
