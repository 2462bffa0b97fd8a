/* Kernels of 32 pixels at a time. One byte shuffle looks up a table of 16. */
#include "render/classic/kernels.h"

#include <immintrin.h>

#define KERNEL static inline __attribute__((always_inline, target("avx2,bmi,bmi2")))

enum { LANES = 8, PIXELS = 32, WINDOW = 16 };

typedef int32_t lanes __attribute__((vector_size(4 * LANES)));

KERNEL lanes lanes_min(lanes a, lanes b) {
    return (lanes)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

KERNEL lanes lanes_max(lanes a, lanes b) {
    return (lanes)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

KERNEL lanes lanes_look_up(const int32_t *table, lanes index) {
    return (lanes)_mm256_i32gather_epi32(table, (__m256i)index, 4);
}

KERNEL bool lanes_all_zero(lanes values) {
    return _mm256_testz_si256((__m256i)values, (__m256i)values);
}

KERNEL __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

KERNEL __m256i load_window(const uint8_t *from) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)from));
}

KERNEL __m256i first_pixels(int32_t count) {
    __m256i order = _mm256_setr_epi64x(0x0706050403020100, 0x0F0E0D0C0B0A0908, 0x1716151413121110,
                                       0x1F1E1D1C1B1A1918);
    return _mm256_cmpgt_epi8(_mm256_set1_epi8((char)min_int(count, PIXELS)), order);
}

KERNEL void store_where(uint8_t *to, __m256i pixels, __m256i wanted) {
    _mm256_storeu_si256((void *)to, _mm256_blendv_epi8(load(to), pixels, wanted));
}

KERNEL void store_first(uint8_t *to, __m256i pixels, int32_t count) {
    if (count > PIXELS)
        _mm256_storeu_si256((void *)to, pixels);
    else
        store_where(to, pixels, first_pixels(count));
}

/* Gives 0 where the index is outside the window. */
KERNEL __m256i pick(__m256i window, __m256i index) {
    return _mm256_shuffle_epi8(window, _mm256_adds_epu8(index, _mm256_set1_epi8(128 - WINDOW)));
}

KERNEL __m256i next_window(__m256i index) {
    return _mm256_sub_epi8(index, _mm256_set1_epi8(WINDOW));
}

KERNEL __m256i look_up(const uint8_t *table, int32_t windows, __m256i index) {
    __m256i found = _mm256_setzero_si256();
    for (int32_t i = 0; i < windows; i++, index = next_window(index))
        found = _mm256_or_si256(found, pick(load_window(table + i * WINDOW), index));
    return found;
}

KERNEL __m256i light(const uint8_t *colormap, __m256i texels) {
    __m256i index = _mm256_and_si256(texels, _mm256_set1_epi8(127));
    return _mm256_blendv_epi8(look_up(colormap, 8, index), look_up(colormap + 128, 8, index),
                              texels);
}

/* The top byte of at + i * step, for each pixel i. */
KERNEL __m256i top_bytes(uint32_t at, uint32_t step) {
    __m256i steps = _mm256_set1_epi32((int32_t)step);
    __m256i fourths = _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
    __m256i a =
        _mm256_add_epi32(_mm256_set1_epi32((int32_t)at), _mm256_mullo_epi32(fourths, steps));
    __m256i b = _mm256_add_epi32(a, steps), c = _mm256_add_epi32(b, steps);
    __m256i d = _mm256_add_epi32(c, steps);
    __m256i even = _mm256_blend_epi16(_mm256_srli_epi32(a, 16), c, 0xAA);
    __m256i odd = _mm256_blend_epi16(_mm256_srli_epi32(b, 16), d, 0xAA);
    return _mm256_or_si256(_mm256_srli_epi16(even, 8),
                           _mm256_and_si256(odd, _mm256_set1_epi16(-256)));
}

/* Which blocks of a column, each of 32 texels, some pixels show: all of them at most. */
KERNEL uint32_t blocks_crossed(uint32_t at, uint32_t step, int32_t count) {
    uint64_t crossed =
        (at % (PIXELS * UNIT) + (uint64_t)step * (uint32_t)(count - 1)) / UNIT / PIXELS;
    return crossed < TP_COLUMN_PERIOD / PIXELS ? (uint32_t)crossed + 1 : TP_COLUMN_PERIOD / PIXELS;
}

KERNEL __m256i column_rows(uint32_t at, uint32_t step) {
    return _mm256_and_si256(top_bytes(at << 8, step << 8), _mm256_set1_epi8(TP_COLUMN_PERIOD - 1));
}

/* For 16 pixels, each half of a vector searches half of the table. */
KERNEL __m128i look_up_few(const uint8_t *table, int32_t size, __m128i index) {
    __m256i both = _mm256_set_m128i(_mm_sub_epi8(index, _mm_set1_epi8(WINDOW)), index);
    __m256i found = _mm256_setzero_si256();
    for (int32_t at = 0; at < size; at += 2 * WINDOW, both = next_window(next_window(both)))
        found = _mm256_or_si256(found, pick(load(table + at), both));
    return _mm_or_si128(_mm256_castsi256_si128(found), _mm256_extracti128_si256(found, 1));
}

/* Each texel is lit once, and each half of the pixels then needs just one window. */
KERNEL void draw_magnified(uint8_t *to, int32_t count, const uint8_t *texels,
                           const uint8_t *colormap, uint32_t at, uint32_t step) {
    alignas(PIXELS) uint8_t lit[TP_COLUMN_PERIOD + PIXELS];
    uint32_t start = at >> FRACTION_BITS & -(uint32_t)PIXELS;
    for (uint32_t left = blocks_crossed(at, step, count); left > 0; left--, start += PIXELS) {
        __m256i block = light(colormap, load(texels + start % TP_COLUMN_PERIOD));
        _mm256_store_si256((void *)(lit + start % TP_COLUMN_PERIOD), block);
        /* The first block comes again after the last. */
        _mm256_store_si256((void *)(lit + (start - 1) % TP_COLUMN_PERIOD + 1), block);
    }
    for (; count > 0; count -= PIXELS, to += PIXELS, at += PIXELS * step) {
        __m256i rows = top_bytes(at << 8, step << 8);
        __m256i index = _mm256_sub_epi8(rows, _mm256_shuffle_epi8(rows, _mm256_setzero_si256()));
        __m256i windows = _mm256_loadu2_m128i(
            (const void *)(lit + ((at + WINDOW * step) >> FRACTION_BITS) % TP_COLUMN_PERIOD),
            (const void *)(lit + (at >> FRACTION_BITS) % TP_COLUMN_PERIOD));
        store_first(to, _mm256_shuffle_epi8(windows, index), count);
    }
}

KERNEL void draw_column(uint8_t *to, int32_t count, const uint8_t *texels, const uint8_t *colormap,
                        uint32_t at, uint32_t step) {
    if (step <= UNIT && count > PIXELS) {
        draw_magnified(to, count, texels, colormap, at, step);
        return;
    }
    for (; count > WINDOW; count -= PIXELS, to += PIXELS, at += PIXELS * step)
        store_first(
            to, light(colormap, look_up(texels, TP_COLUMN_PERIOD / WINDOW, column_rows(at, step))),
            count);
    if (count <= 0)
        return;
    __m128i found =
        look_up_few(texels, TP_COLUMN_PERIOD, _mm256_castsi256_si128(column_rows(at, step)));
    store_where(to, _mm256_zextsi128_si256(look_up_few(colormap, COLORMAP_SIZE, found)),
                first_pixels(count));
}

/* The least of the whole texels that 16 pixels cross in one direction. */
KERNEL uint32_t least_texel(uint32_t at, uint32_t step) {
    return (at + ((int32_t)step < 0 ? (WINDOW - 1) * step : 0)) >> 26;
}

KERNEL __m256i texels_past(uint32_t at, uint32_t step, uint32_t first, uint32_t second) {
    __m256i least =
        _mm256_set_m128i(_mm_set1_epi8((char)(second << 2)), _mm_set1_epi8((char)(first << 2)));
    return _mm256_and_si256(_mm256_sub_epi8(top_bytes(at, step), least), _mm256_set1_epi8(0x3C));
}

/* Each half of the pixels lies within a square of 16 texels, whose rows are the windows. */
KERNEL __m256i cross_rows(const uint8_t *texels, flat_walk at, int32_t rows) {
    uint32_t u[2], v[2];
    const uint8_t *starts[2];
    for (uint32_t half = 0; half < 2; half++) {
        u[half] = least_texel(at.u + half * WINDOW * at.u_step, at.u_step);
        v[half] = least_texel(at.v + half * WINDOW * at.v_step, at.v_step);
        starts[half] = texels + u[half] / 32 * FLAT_AREA + u[half] % 32;
    }
    __m256i index = _mm256_or_si256(_mm256_srli_epi16(texels_past(at.u, at.u_step, u[0], u[1]), 2),
                                    _mm256_slli_epi16(texels_past(at.v, at.v_step, v[0], v[1]), 2));
    __m256i found = _mm256_setzero_si256();
    for (uint32_t row = 0; row < (uint32_t)rows; row++, index = next_window(index)) {
        __m256i window = _mm256_loadu2_m128i(
            (const void *)(starts[1] + (v[1] + row) % TP_FLAT_SIZE * TP_FLAT_SIZE),
            (const void *)(starts[0] + (v[0] + row) % TP_FLAT_SIZE * TP_FLAT_SIZE));
        found = _mm256_or_si256(found, pick(window, index));
    }
    return found;
}

KERNEL void draw_span(uint8_t *to, int32_t count, const flat_texels *flat, const uint8_t *colormap,
                      const flat_walk *walk) {
    enum { TEXEL = 1 << 26 };
    flat_walk at = *walk;
    const uint8_t *texels = along_rows(flat, &at);
    if (count < WINDOW || at.u_step + TEXEL > 2 * TEXEL || at.v_step + TEXEL > 2 * TEXEL) {
        walk_flat(to, count, texels, colormap, at);
        return;
    }
    int32_t rows = (wrap_abs((int32_t)at.v_step) * (WINDOW - 1) + TEXEL - 1) / TEXEL + 1;
    for (; count > 0; count -= PIXELS, to += PIXELS) {
        store_first(to, light(colormap, cross_rows(texels, at, rows)), count);
        at.u += PIXELS * at.u_step;
        at.v += PIXELS * at.v_step;
    }
}

KERNEL __m256i pack_shorts(__m256i first, __m256i second) {
    return _mm256_permute4x64_epi64(_mm256_packs_epi16(first, second), 0xD8);
}

/* Of 32 shorts, those that are greater than a value. */
KERNEL __m256i shorts_above(const int16_t *values, int32_t limit) {
    __m256i limits = _mm256_set1_epi16((int16_t)limit);
    return pack_shorts(_mm256_cmpgt_epi16(load(values), limits),
                       _mm256_cmpgt_epi16(load(values + 16), limits));
}

/* Draws as many columns as come from 128 of the source's, and returns how many. */
KERNEL int32_t stamp_columns(uint8_t *restrict pixels, int32_t pitch, const stamp *restrict job,
                             int32_t x) {
    const int16_t *columns = job->columns + x;
    __m256i inside = _mm256_and_si256(first_pixels(job->end_x - x),
                                      _mm256_andnot_si256(shorts_above(columns, columns[0] + 127),
                                                          shorts_above(columns, columns[0] - 128)));
    int32_t count = __builtin_popcount((uint32_t)_mm256_movemask_epi8(inside));
    int32_t least = min_int(columns[0], columns[count - 1]), width = job->source->width;
    int32_t windows = (max_int(columns[0], columns[count - 1]) - least) / WINDOW + 1;
    __m256i leasts = _mm256_set1_epi16((int16_t)least);
    __m256i index = pack_shorts(_mm256_sub_epi16(load(columns), leasts),
                                _mm256_sub_epi16(load(columns + 16), leasts));
    for (int32_t y = job->y; y < job->end_y;) {
        int32_t source_row = job->rows[y];
        const uint8_t *row = job->source->texels + source_row * 2 * width + least;
        __m256i opaque = _mm256_and_si256(inside, look_up(row + width, windows, index));
        if (_mm256_testz_si256(opaque, opaque)) {
            y++;
            continue;
        }
        __m256i texels = look_up(row, windows, index);
        if (job->colormap)
            texels = light(job->colormap, texels);
        for (; y < job->end_y && job->rows[y] == source_row; y++) {
            __m256i open = _mm256_andnot_si256(shorts_above(job->open.top + x, y),
                                               shorts_above(job->open.end + x, y));
            store_where(pixels + y * pitch + x, texels, _mm256_and_si256(opaque, open));
        }
    }
    return count;
}

KERNEL void draw_stamp(uint8_t *pixels, int32_t pitch, const stamp *job) {
    for (int32_t x = job->x; x < job->end_x;)
        x += stamp_columns(pixels, pitch, job, x);
}

KERNEL void transpose_half(uint8_t *to, ptrdiff_t to_pitch, const uint8_t *from,
                           ptrdiff_t from_pitch) {
    __m256i rows[16], mixed[16];
#pragma GCC unroll 16
    for (int32_t i = 0; i < 16; i++, from += from_pitch)
        rows[i] = _mm256_loadu2_m128i((const void *)(from + 16 * from_pitch), (const void *)from);
#pragma GCC unroll 4
    for (int32_t round = 0; round < 4; round++) {
#pragma GCC unroll 8
        for (int32_t i = 0; i < 8; i++) {
            mixed[2 * i] = _mm256_unpacklo_epi8(rows[i], rows[i + 8]);
            mixed[2 * i + 1] = _mm256_unpackhi_epi8(rows[i], rows[i + 8]);
        }
#pragma GCC unroll 16
        for (int32_t i = 0; i < 16; i++)
            rows[i] = mixed[i];
    }
#pragma GCC unroll 16
    for (int32_t i = 0; i < 16; i++, to += to_pitch)
        _mm256_storeu_si256((void *)to, rows[i]);
}

KERNEL void transpose_tile(uint8_t *to, ptrdiff_t to_pitch, const uint8_t *from,
                           ptrdiff_t from_pitch) {
    for (int32_t row = 0; row < TILE_ROWS; row += PIXELS)
        transpose_half(to + row, to_pitch, from + row * from_pitch, from_pitch);
}

#include "render/classic/kernel_loops.h"

kernels avx2_kernels(void) {
    return this_set();
}
