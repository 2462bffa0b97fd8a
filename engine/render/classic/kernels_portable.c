/* The kernels for any CPU, which the others are tested against. */
#include "render/classic/kernels.h"

#define KERNEL static inline

enum { LANES = 4 };

typedef int32_t lanes __attribute__((vector_size(4 * LANES)));

KERNEL lanes lanes_min(lanes a, lanes b) {
    return b ^ ((a ^ b) & (a < b));
}

KERNEL lanes lanes_max(lanes a, lanes b) {
    return b ^ ((a ^ b) & (a > b));
}

KERNEL lanes lanes_look_up(const int32_t *table, lanes index) {
    return (lanes){table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
}

KERNEL bool lanes_all_zero(lanes values) {
    return !(values[0] | values[1] | values[2] | values[3]);
}

KERNEL void draw_column(uint8_t *to, int32_t count, const uint8_t *texels, const uint8_t *colormap,
                        uint32_t at, uint32_t step) {
    for (int32_t i = 0; i < count; i++, at += step)
        to[i] = colormap[texels[(at >> FRACTION_BITS) % TP_COLUMN_PERIOD]];
}

KERNEL void draw_span(uint8_t *to, int32_t count, const flat_texels *flat, const uint8_t *colormap,
                      const flat_walk *walk) {
    walk_flat(to, count, flat->rows[0], colormap, *walk);
}

KERNEL void draw_stamp(uint8_t *restrict pixels, int32_t pitch, const stamp *job) {
    int32_t width = job->source->width;
    for (int32_t x = job->x; x < job->end_x; x++) {
        const uint8_t *column = job->source->texels + job->columns[x];
        int32_t end = min_int(job->end_y, job->open.end[x]);
        for (int32_t y = max_int(job->y, job->open.top[x]); y < end; y++) {
            const uint8_t *texel = column + job->rows[y] * 2 * width;
            if (texel[width])
                pixels[y * pitch + x] = job->colormap ? job->colormap[*texel] : *texel;
        }
    }
}

KERNEL void transpose_tile(uint8_t *to, ptrdiff_t to_pitch, const uint8_t *from,
                           ptrdiff_t from_pitch) {
    for (int32_t column = 0; column < TILE_COLUMNS; column++)
        for (int32_t row = 0; row < TILE_ROWS; row++)
            to[column * to_pitch + row] = from[row * from_pitch + column];
}

#include "render/classic/kernel_loops.h"

void lay_out_flat(flat_texels *out, const uint8_t *texels) {
    memcpy(out->rows[0], texels, FLAT_AREA);
    transpose(out->columns[0], TP_FLAT_SIZE, texels, TP_FLAT_SIZE, TP_FLAT_SIZE, TP_FLAT_SIZE);
    for (int32_t at = 0, half = TP_FLAT_SIZE / 2; at < FLAT_AREA; at += half) {
        memcpy(out->rows[1] + (at ^ half), out->rows[0] + at, (size_t)half);
        memcpy(out->columns[1] + (at ^ half), out->columns[0] + at, (size_t)half);
    }
}

kernels portable_kernels(void) {
    return this_set();
}

kernels kernels_up_to([[maybe_unused]] vector_level level) {
#ifdef TICPROOF_X86_64
    if (level >= VECTORS_AVX512 && __builtin_cpu_supports("avx512vbmi") &&
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq"))
        return avx512_kernels();
    if (level >= VECTORS_AVX2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return avx2_kernels();
#endif
    return portable_kernels();
}
