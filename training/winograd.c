// relu(x + shift) convolved 3×3 by Winograd's F(4×4, 3×3), and its gradients. winograd.py calls it.
//
// Activations are [point][channel], and channels are a multiple of 32. `tiles` gives the 6×6 points that
// each tile reads, with -1 off the boards; it writes its middle 4×4. Tiles are a multiple of BLOCK.

#include <stddef.h>
#include <stdint.h>

#ifdef __AVX512F__
#define LANES 16
#else
#define LANES 8
#endif
#define BLOCK 48
#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 36")
#define EACH(i, count) UNROLL for (int i = 0; i < (count); i++)
#define AT(pointer) (*(vector *)(pointer))

typedef float vector __attribute__((vector_size(4 * LANES), aligned(4)));
typedef int32_t mask __attribute__((vector_size(4 * LANES)));

// The scratch space holds 36 matrices of BLOCK rows, set apart so that they don't share cache sets.
INLINE ptrdiff_t matrix_size(int channels) { return BLOCK * channels + 16; }

INLINE vector where_positive(vector test, vector value) { return (vector)((test > 0) & (mask)value); }

// The four transforms along one line of a tile, in place: Bᵀ, Aᵀ and their adjoints.

INLINE void from_inputs(vector *v, int s) {
    vector a = v[4 * s] - 4 * v[2 * s], b = v[3 * s] - 4 * v[s];
    vector c = v[4 * s] - v[2 * s], d = v[3 * s] - v[s];
    v[0] = 4 * (v[0] - v[2 * s]) + c, v[5 * s] = v[5 * s] - v[3 * s] - 4 * d;
    v[s] = a + b, v[2 * s] = a - b, v[3 * s] = c + 2 * d, v[4 * s] = c - 2 * d;
}

INLINE void to_outputs(vector *v, int s) {
    vector a = v[s] + v[2 * s], b = v[s] - v[2 * s], c = v[3 * s] + v[4 * s], d = v[3 * s] - v[4 * s];
    v[s] = v[0] + a + c, v[2 * s] = b + 2 * d, v[3 * s] = a + 4 * c, v[4 * s] = b + 8 * d + v[5 * s];
}

INLINE void from_outputs(vector *v, int s) {
    vector a = v[s] + v[3 * s], b = v[2 * s] + v[4 * s], c = v[s] + 4 * v[3 * s], d = v[2 * s] + 4 * v[4 * s];
    v[0] = v[s], v[5 * s] = v[4 * s];
    v[s] = a + b, v[2 * s] = a - b, v[3 * s] = c + 2 * d, v[4 * s] = c - 2 * d;
}

INLINE void to_inputs(vector *v, int s) {
    vector a = v[s] + v[2 * s], b = v[s] - v[2 * s];
    vector c = v[3 * s] + v[4 * s] + v[0], d = 2 * (v[3 * s] - v[4 * s]) - 4 * v[5 * s];
    v[0] = 4 * v[0];
    v[s] = -4 * b - d, v[2 * s] = -4 * a - c - v[0], v[3 * s] = b + d - v[5 * s], v[4 * s] = a + c;
}

#define TRANSFORM(v, along) \
    EACH(i, 6) along(v + i, 6); \
    EACH(i, 6) along(v + 6 * i, 1)

INLINE int is_middle(int i) { return i / 6 % 5 != 0 && i % 6 % 5 != 0; }

// c = a·b, or c += a·b, in bands of `band` rows. `a` is read through its two strides.
INLINE void multiply(float *c, const float *a, int row_stride, int depth_stride, const float *b, int rows,
                     int depth, int columns, int band, int adds) {
    for (int row = 0; row < rows; row += band)
        for (int column = 0; column < columns; column += 2 * LANES) {
            vector sums[12];
            float *corner = c + row * columns + column;
            EACH(i, 2 * band) sums[i] = adds ? AT(corner + i / 2 * columns + i % 2 * LANES) : (vector){0};
            const float *left = a + row * row_stride, *right = b + column;
            _Pragma("GCC unroll 4") for (int k = 0; k < depth; k++, left += depth_stride, right += columns) {
                vector low = AT(right), high = AT(right + LANES);
                EACH(i, band) {
                    sums[2 * i] += left[i * row_stride] * low;
                    sums[2 * i + 1] += left[i * row_stride] * high;
                }
            }
            EACH(i, 2 * band) AT(corner + i / 2 * columns + i % 2 * LANES) = sums[i];
        }
}

#define EACH_TILE_AND_VECTOR(channels) \
    for (int tile = 0; tile < BLOCK; tile++, points += 36) \
        for (int channel = 0; channel < (channels); channel += LANES)
#define POINT(base, i, channels) AT((base) + (ptrdiff_t)points[i] * (channels) + channel)
#define CELL(base, i, channels) AT((base) + (i) * matrix_size(channels) + tile * (channels) + channel)

static void gather_inputs(float *cells, const float *x, const float *shift, const int32_t *points, int inputs) {
    EACH_TILE_AND_VECTOR(inputs) {
        vector v[36];
        EACH(i, 36) {
            vector shifted = points[i] < 0 ? (vector){0} : POINT(x, i, inputs) + AT(shift + channel);
            v[i] = where_positive(shifted, shifted);
        }
        TRANSFORM(v, from_inputs);
        EACH(i, 36) CELL(cells, i, inputs) = v[i];
    }
}

// `u` is [36][input][output].
void forward(float *y, const float *x, const float *shift, const float *u, const int32_t *tiles, float *scratch,
             int count, int inputs, int outputs) {
    float *in = scratch, *out = in + 36 * matrix_size(inputs);
    for (const int32_t *points = tiles; points < tiles + 36 * count;) {
        gather_inputs(in, x, shift, points, inputs);
        for (int i = 0; i < 36; i++)
            multiply(out + i * matrix_size(outputs), in + i * matrix_size(inputs), inputs, 1,
                     u + i * inputs * outputs, BLOCK, inputs, outputs, 6, 0);
        EACH_TILE_AND_VECTOR(outputs) {
            vector v[36];
            EACH(i, 36) v[i] = CELL(out, i, outputs);
            TRANSFORM(v, to_outputs);
            EACH(i, 36) if (is_middle(i) && points[i] >= 0) POINT(y, i, outputs) = v[i];
        }
    }
}

// Adds to `dx` and `du`. `turned_u` is [36][output][input].
void backward(float *dx, float *du, const float *dy, const float *x, const float *shift, const float *turned_u,
              const int32_t *tiles, float *scratch, int count, int inputs, int outputs) {
    float *in = scratch, *out = in + 36 * matrix_size(inputs);
    for (const int32_t *block = tiles; block < tiles + 36 * count; block += 36 * BLOCK) {
        const int32_t *points = block;
        gather_inputs(in, x, shift, points, inputs);
        EACH_TILE_AND_VECTOR(outputs) {
            vector v[36];
            EACH(i, 36) v[i] = is_middle(i) && points[i] >= 0 ? POINT(dy, i, outputs) : (vector){0};
            TRANSFORM(v, from_outputs);
            EACH(i, 36) CELL(out, i, outputs) = v[i];
        }
        for (int i = 0; i < 36; i++) {
            float *a = in + i * matrix_size(inputs), *b = out + i * matrix_size(outputs);
            multiply(du + i * inputs * outputs, a, 1, inputs, b, inputs, BLOCK, outputs, 4, 1);
            multiply(a, b, outputs, 1, turned_u + i * inputs * outputs, BLOCK, outputs, inputs, 6, 0);
        }
        points = block;
        EACH_TILE_AND_VECTOR(inputs) {
            vector v[36];
            EACH(i, 36) v[i] = CELL(in, i, inputs);
            TRANSFORM(v, to_inputs);
            EACH(i, 36) if (points[i] >= 0)
                POINT(dx, i, inputs) += where_positive(POINT(x, i, inputs) + AT(shift + channel), v[i]);
        }
    }
}
