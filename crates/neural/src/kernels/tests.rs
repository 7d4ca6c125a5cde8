//! Every kernel that this processor runs, and a plain twin of every width, against naive loops.

use fastrand::Rng;

use super::backend::backend;
use super::simd::plain::Plain;
use super::*;
use crate::{InstructionSet, Precision};

/// The errors allowed where `fast` uses a short series, and where it rounds to eight bits.
const CHEAP_EXPONENTIAL: f32 = 2e-3;
const BYTES_TOLERANCE: f32 = 8e-2;

struct Subject {
    name: String,
    kernels: Box<dyn Kernels>,
    /// The error allowed, relative to the typical size of a result.
    tolerance: f32,
    /// Whether it uses bytes and cheap exponentials where they are enough.
    is_fast: bool,
}

fn twin(set: InstructionSet, precision: Precision) -> Box<dyn Kernels> {
    match set {
        InstructionSet::Portable => backend(Plain::<4, 6, false>, Precision::Exact),
        InstructionSet::Simd128 => backend(Plain::<4, 5, false>, precision),
        InstructionSet::Neon => backend(Plain::<4, 13, true>, precision),
        InstructionSet::Avx2 | InstructionSet::AvxVnni => backend(Plain::<8, 6, false>, precision),
        InstructionSet::Avx512Vnni => backend(Plain::<16, 13, false>, precision),
    }
}

fn subjects() -> Vec<Subject> {
    let mut subjects = Vec::new();
    for precision in [Precision::Exact, Precision::Fast] {
        let real =
            InstructionSet::available().map(|set| (set, "", select(set, precision).unwrap()));
        let twins = [InstructionSet::Neon, InstructionSet::Avx2, InstructionSet::Avx512Vnni];
        for (set, kind, kernels) in
            real.chain(twins.map(|set| (set, "twin of ", twin(set, precision))))
        {
            let tolerance = match (precision, set) {
                (Precision::Exact, _) | (_, InstructionSet::Portable) => 4e-5,
                (_, InstructionSet::Neon) => 4e-2,
                _ => 8e-3,
            };
            subjects.push(Subject {
                name: format!("{kind}{set}, {precision}"),
                kernels,
                tolerance,
                is_fast: precision == Precision::Fast && set != InstructionSet::Portable,
            });
        }
    }
    subjects
}

fn noise(rng: &mut Rng, len: usize) -> Vec<f32> {
    (0..len).map(|_| rng.f32() * 2.0 - 1.0).collect()
}

fn typical(values: &[f32]) -> f32 {
    (values.iter().map(|x| x * x).sum::<f32>() / values.len() as f32).sqrt()
}

#[track_caller]
fn assert_close(found: &[f32], expected: &[f32], tolerance: f32, case: &str) {
    assert_eq!(found.len(), expected.len(), "{case}");
    let typical = typical(expected);
    for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert!(
            (found - expected).abs() <= tolerance * typical,
            "{case}: [{index}] is {found}, not {expected}"
        );
    }
}

fn naive_convolution(grid: Grid, side: usize, filter: &[f32], input: &[f32], output: &mut [f32]) {
    let (inputs, outputs) = (input.len() / grid.points(), output.len() / grid.points());
    let reach = (side / 2) as isize;
    for (point, (x, y)) in grid.coordinates().enumerate() {
        for tap in 0..side * side {
            let (x, y) = ((x + tap % side) as isize - reach, (y + tap / side) as isize - reach);
            if !(0..grid.width as isize).contains(&x) || !(0..grid.height as isize).contains(&y) {
                continue;
            }
            for from in 0..inputs {
                let value = input[(y as usize * grid.width + x as usize) * inputs + from];
                for to in 0..outputs {
                    output[point * outputs + to] +=
                        value * filter[(tap * inputs + from) * outputs + to];
                }
            }
        }
    }
}

fn run_convolution(
    kernels: &dyn Kernels,
    grid: Grid,
    side: usize,
    filter: &[f32],
    input: &[f32],
    output: &mut [f32],
    write: Write,
) {
    let outputs = output.len() / grid.points();
    let scratch = &mut Scratch::new(outputs.max(input.len() / grid.points()));
    if side == 1 {
        kernels.project(
            &kernels.pack_matrix(filter, outputs, Tolerance::Low),
            input,
            output,
            write,
            scratch,
        );
    } else {
        kernels.convolve(
            &kernels.pack_filter(filter, outputs),
            grid,
            input,
            output,
            write,
            scratch,
        );
    }
}

#[test]
fn convolutions_match_naive_loops() {
    let mut rng = Rng::with_seed(1);
    // The strips give every height of block, as rows and as tiles.
    let strips = (1..=13).map(|len| (len, 1)).chain([
        (8, 25),
        (25, 4),
        (20, 8),
        (13, 9),
        (2, 2),
        (6, 7),
        (10, 11),
        (9, 9),
        (19, 19),
        (25, 25),
    ]);
    for (width, height) in strips {
        for side in [1, 3] {
            let grid = Grid { width, height };
            let (inputs, outputs) = (32 * rng.usize(1..=3), 32 * rng.usize(1..=2));
            let (filter, input) = (
                noise(&mut rng, side * side * inputs * outputs),
                noise(&mut rng, grid.points() * inputs),
            );
            let before = noise(&mut rng, grid.points() * outputs);
            let write = if rng.bool() { Write::Add } else { Write::Replace };
            let mut expected =
                if write == Write::Add { before.clone() } else { vec![0.0; before.len()] };
            naive_convolution(grid, side, &filter, &input, &mut expected);
            for Subject { name, kernels, tolerance, .. } in subjects() {
                let mut found = before.clone();
                run_convolution(&*kernels, grid, side, &filter, &input, &mut found, write);
                assert_close(
                    &found,
                    &expected,
                    tolerance,
                    &format!("{name}, {side}×{side} on {grid:?}"),
                );
            }
        }
    }
}

#[test]
fn real_kernels_round_as_their_twins_do() {
    // Small whole numbers add up exactly in any order, so the two must quantise alike.
    let mut rng = Rng::with_seed(2);
    let mut integers = |len: usize| (0..len).map(|_| f32::from(rng.i8(-9..=9))).collect::<Vec<_>>();
    let (grid, matrix, input) =
        (Grid { width: 9, height: 9 }, integers(96 * 64), integers(81 * 96));
    for set in InstructionSet::available() {
        let [real, plain] = [select(set, Precision::Fast).unwrap(), twin(set, Precision::Fast)]
            .map(|kernels| {
                let mut output = vec![0.0; 81 * 64];
                run_convolution(&*kernels, grid, 1, &matrix, &input, &mut output, Write::Replace);
                output
            });
        // Fused and unfused multiplies may round a tie apart, which moves one row.
        let same = real.iter().zip(&plain).filter(|(real, plain)| real == plain).count();
        assert!(same * 10 >= real.len() * 9, "{set}: {same} of {} are the same", real.len());
    }
}

#[test]
fn integers_never_overflow() {
    let spike = |channel: usize| f32::from(channel == 5);
    let cases: [(&str, &dyn Fn(usize) -> f32); 5] = [
        ("aligned", &|_| 1.0),
        ("one spike", &spike),
        ("huge", &|_| -1e8),
        ("tiny", &|_| 1e-8),
        ("zero", &|_| 0.0),
    ];
    for (case, value) in cases {
        let input: Vec<f32> = (0..1024).map(value).collect();
        let matrix: Vec<f32> = input.iter().flat_map(|&value| [value, -value].repeat(16)).collect();
        let (grid, mut expected) = (Grid { width: 1, height: 1 }, [0.0; 32]);
        naive_convolution(grid, 1, &matrix, &input, &mut expected);
        for Subject { name, kernels, tolerance, .. } in subjects() {
            let mut found = [1.0; 32];
            run_convolution(&*kernels, grid, 1, &matrix, &input, &mut found, Write::Replace);
            assert_close(&found, &expected, tolerance, &format!("{name}, {case}"));
            let bytes = kernels.pack_matrix(&matrix, 32, Tolerance::High);
            kernels.project(&bytes, &input, &mut found, Write::Replace, &mut Scratch::new(1024));
            assert_close(&found, &expected, tolerance.max(2e-2), &format!("{name}, {case}, bytes"));
        }
    }
}

#[test]
fn products_of_bytes_match_naive_loops_with_and_without_a_norm() {
    let mut rng = Rng::with_seed(6);
    for (rows, inputs) in (1..=14).zip([128, 192, 512].into_iter().cycle()).chain([(81, 192)]) {
        // The inputs differ in size as a real net's do, and their weights make up for it.
        let sizes: Vec<f32> = (0..inputs).map(|_| 30f32.powf(rng.f32())).collect();
        let mut input = noise(&mut rng, rows * inputs);
        input.iter_mut().zip(sizes.iter().cycle()).for_each(|(x, size)| *x *= size);
        let mut matrix = noise(&mut rng, inputs * 64);
        matrix.iter_mut().enumerate().for_each(|(index, x)| *x /= sizes[index / 64]);
        let mut expected = vec![0.0; rows * 64];
        naive_convolution(Grid { width: rows, height: 1 }, 1, &matrix, &input, &mut expected);
        let root =
            |row: &[f32]| (row.iter().map(|x| x * x).sum::<f32>() / inputs as f32 + 0.1).sqrt();
        let normed = expected.chunks(64).zip(input.chunks(inputs).map(root));
        let normed: Vec<f32> =
            normed.flat_map(|(row, root)| row.iter().map(move |x| x / root)).collect();

        for Subject { name, kernels, tolerance, is_fast } in subjects() {
            let tolerance = if is_fast { BYTES_TOLERANCE } else { tolerance };
            let (scratch, mut found) = (&mut Scratch::new(inputs), vec![0.0; rows * 64]);
            let weights = kernels.pack_matrix(&matrix, 64, Tolerance::High);
            kernels.project(&weights, &input, &mut found, Write::Replace, scratch);
            assert_close(&found, &expected, tolerance, &format!("{name}, {rows}×{inputs}"));
            let norm = RmsNorm { channels: inputs, epsilon: 0.1 };
            kernels.normalise_and_project(norm, &weights, &input, &mut found, scratch);
            assert_close(&found, &normed, tolerance, &format!("{name}, {rows}×{inputs}, normed"));
        }
    }
}

fn silu(x: f32) -> f32 {
    x / (1.0 + (-x).exp())
}

#[test]
fn activations_match_their_definitions() {
    let definitions: [(Activation, &dyn Fn(f32) -> f32); 4] = [
        (Activation::Identity, &|x| x),
        (Activation::Relu, &|x| x.max(0.0)),
        (Activation::Mish, &|x| x * x.exp().ln_1p().tanh()),
        (Activation::Silu, &silu),
    ];
    let mut rng = Rng::with_seed(3);
    for spread in [0.1, 4.0, 300.0] {
        let (shift, input) = (noise(&mut rng, 32), noise(&mut rng, 7 * 96));
        let scale: Vec<f32> = noise(&mut rng, 32).iter().map(|x| x * spread).collect();
        for (activation, definition) in definitions {
            let at =
                |i: usize| definition(input[i / 32 * 96 + i % 32] * scale[i % 32] + shift[i % 32]);
            let expected: Vec<f32> = (0..7 * 32).map(at).collect();
            for Subject { name, kernels, is_fast, .. } in subjects() {
                let mut found = vec![0.0; 7 * 32];
                kernels.activate(activation, &scale, &shift, &input, 96, &mut found);
                let is_cheap = is_fast && matches!(activation, Activation::Mish | Activation::Silu);
                assert_close(
                    &found,
                    &expected,
                    if is_cheap { CHEAP_EXPONENTIAL } else { 3e-6 },
                    &format!("{name}, {activation:?}"),
                );
            }
        }
    }
}

#[test]
fn row_operations_match_their_definitions() {
    let input = noise(&mut Rng::with_seed(4), 6 * 64);
    let rows = || input.chunks(64);
    let root = |row: &[f32]| (row.iter().map(|x| x * x).sum::<f32>() / 40.0 + 0.1).sqrt();
    let normalised: Vec<f32> =
        rows().flat_map(|row| row.iter().map(move |x| x / root(row))).collect();
    let gated: Vec<f32> =
        rows().flat_map(|row| (0..32).map(|i| silu(row[i]) * row[32 + i])).collect();
    let summed: Vec<f32> = (0..64).map(|i| input[i] + input[64 + i] + input[288 + i]).collect();
    for Subject { name, kernels, is_fast, .. } in subjects() {
        let mut found = vec![0.0; input.len()];
        kernels.normalise(RmsNorm { channels: 40, epsilon: 0.1 }, &input, &mut found);
        assert_close(&found, &normalised, 3e-6, &name);
        kernels.gate(32, &input, &mut found[..gated.len()]);
        assert_close(
            &found[..gated.len()],
            &gated,
            if is_fast { CHEAP_EXPONENTIAL } else { 3e-6 },
            &name,
        );
        kernels.sum_rows(&input[..64], &input, &[64, 288], &mut found[..64]);
        assert_close(&found[..64], &summed, 3e-6, &name);
    }
}

#[test]
fn attention_matches_naive_loops() {
    let step = |head: usize, pair: usize| [0.05 * pair as f32, 0.3 - 0.2 * head as f32];
    let shape = AttentionShape {
        heads: 4,
        key_heads: 2,
        key_width: 32,
        value_width: 64,
        rotation: Some(Rotation::new(2, 32, step)),
    };
    for (width, height) in [(2, 2), (4, 8), (9, 7), (25, 3)] {
        let grid = Grid { width, height };
        let input = noise(&mut Rng::with_seed(5), grid.points() * shape.row_len());
        let rotated = |point: usize, slot: usize, key_head: usize| -> Vec<f32> {
            let head = &input[point * shape.row_len() + slot * 32..];
            let turn = |pair: usize| {
                let [along_x, along_y] = step(key_head, pair);
                let (sin, cos) =
                    (along_x * (point % width) as f32 + along_y * (point / width) as f32).sin_cos();
                [head[pair] * cos - head[16 + pair] * sin, head[pair] * sin + head[16 + pair] * cos]
            };
            (0..16).flat_map(turn).collect()
        };
        let mut expected = Vec::new();
        for (point, head) in
            (0..grid.points()).flat_map(|point| (0..4).map(move |head| (point, head)))
        {
            let query = rotated(point, head, head / 2);
            let score = |other| {
                rotated(other, 4 + head / 2, head / 2)
                    .iter()
                    .zip(&query)
                    .map(|(k, q)| k * q)
                    .sum::<f32>()
                    .exp()
            };
            let shares: Vec<f32> = (0..grid.points()).map(score).collect();
            for channel in 0..64 {
                let values =
                    input[6 * 32 + head / 2 * 64 + channel..].iter().step_by(shape.row_len());
                expected.push(
                    shares.iter().zip(values).map(|(share, value)| share * value).sum::<f32>()
                        / shares.iter().sum::<f32>(),
                );
            }
        }
        for Subject { name, kernels, is_fast, .. } in subjects() {
            let mut found = vec![0.0; expected.len()];
            kernels.attend(
                &shape,
                grid,
                &mut input.clone(),
                &mut found,
                &mut Scratch::new(shape.row_len()),
            );
            let case = format!("{name}, {grid:?}");
            // A score in bytes is off by about 0.02, and so is its share. The worst of thousands is more.
            let (usual, worst) = if is_fast { (2.5e-2, 0.15) } else { (4e-5, 4e-5) };
            assert_close(&found, &expected, worst, &case);
            let errors: Vec<f32> = found.iter().zip(&expected).map(|(a, b)| a - b).collect();
            assert!(typical(&errors) <= usual * typical(&expected), "{case}: {}", typical(&errors));
        }
    }
}

#[test]
fn the_expected_kernels_are_available() {
    let expected = std::env::var("PONNUKI_TEST_SIMD")
        .map_or(InstructionSet::Portable, |name| name.parse().unwrap());
    assert!(InstructionSet::available().any(|set| set == expected));
}
