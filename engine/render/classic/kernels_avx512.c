/* Kernels of 64 pixels at a time. One byte shuffle looks up a table of 128. */
#include "render/classic/kernels.h"

#include <immintrin.h>

#define KERNEL \
    static inline __attribute__((always_inline, target("avx512vbmi,avx512vl,avx512dq,bmi,bmi2")))

enum { LANES = 16, PIXELS = 64 };

typedef int32_t lanes __attribute__((vector_size(4 * LANES)));

KERNEL lanes lanes_min(lanes a, lanes b) {
    return (lanes)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

KERNEL lanes lanes_max(lanes a, lanes b) {
    return (lanes)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

KERNEL lanes lanes_look_up(const int32_t *table, lanes index) {
    return (lanes)_mm512_i32gather_epi32((__m512i)index, table, 4);
}

KERNEL bool lanes_all_zero(lanes values) {
    return !_mm512_test_epi32_mask((__m512i)values, (__m512i)values);
}

KERNEL __m512i load(const void *from) {
    return _mm512_loadu_si512(from);
}

KERNEL __mmask64 first_pixels(int32_t count) {
    return _bzhi_u64(UINT64_MAX, (uint32_t)min_int(count, PIXELS));
}

KERNEL __m512i look_up_128(const uint8_t *table, __m512i index) {
    return _mm512_permutex2var_epi8(load(table), index, load(table + 64));
}

KERNEL __m512i light(const uint8_t *colormap, __m512i texels) {
    return _mm512_mask_blend_epi8(_mm512_movepi8_mask(texels), look_up_128(colormap, texels),
                                  look_up_128(colormap + 128, texels));
}

/* The top byte of at + i * step, for each pixel i. */
KERNEL __m512i top_bytes(uint32_t at, uint32_t step) {
    __m512i steps = _mm512_set1_epi32((int32_t)step);
    __m512i fourths =
        _mm512_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60);
    __m512i a =
        _mm512_add_epi32(_mm512_set1_epi32((int32_t)at), _mm512_mullo_epi32(fourths, steps));
    __m512i b = _mm512_add_epi32(a, steps), c = _mm512_add_epi32(b, steps);
    __m512i d = _mm512_add_epi32(c, steps);
    __m512i even = _mm512_mask_blend_epi16(0xAAAAAAAA, _mm512_srli_epi32(a, 16), c);
    __m512i odd = _mm512_mask_blend_epi16(0xAAAAAAAA, _mm512_srli_epi32(b, 16), d);
    return _mm512_mask_blend_epi8(0xAAAAAAAAAAAAAAAA, _mm512_srli_epi16(even, 8), odd);
}

KERNEL void draw_column(uint8_t *to, int32_t count, const uint8_t *texels, const uint8_t *colormap,
                        uint32_t at, uint32_t step) {
    for (; count > 0; count -= PIXELS, to += PIXELS, at += PIXELS * step) {
        __m512i rows = top_bytes(at << 8, step << 8);
        _mm512_mask_storeu_epi8(to, first_pixels(count),
                                light(colormap, look_up_128(texels, rows)));
    }
}

/* Shuffles in each pair of rows that the pixels cross, which costs far less than a gather. */
KERNEL __m512i cross_rows(const uint8_t *texels, flat_walk walk, int32_t count) {
    enum { PAIR_SHIFT = 27, PAIRS = TP_FLAT_SIZE / 2, SELECT = 0xCA };
    __m512i u = top_bytes(walk.u, walk.u_step), v = top_bytes(walk.v, walk.v_step);
    __m512i pairs = _mm512_and_si512(v, _mm512_set1_epi8(-8));
    __m512i found = _mm512_ternarylogic_epi32(_mm512_set1_epi8(64), _mm512_slli_epi16(v, 4),
                                              _mm512_srli_epi16(u, 2), SELECT);
    int64_t from = walk.v, to = from + (int64_t)(int32_t)walk.v_step * (count - 1);
    int32_t first = (int32_t)(from >> PAIR_SHIFT), last = (int32_t)(to >> PAIR_SHIFT);
    int32_t pair = min_int(first, last), end = min_int(max_int(first, last) + 1, pair + PAIRS);
    __m512i wanted = _mm512_set1_epi8((char)(pair * 8));
    for (; pair < end; pair++, wanted = _mm512_add_epi8(wanted, _mm512_set1_epi8(8))) {
        const uint8_t *rows = texels + (pair & (PAIRS - 1)) * 2 * TP_FLAT_SIZE;
        found = _mm512_mask2_permutex2var_epi8(
            load(rows), found, _mm512_cmpeq_epi8_mask(pairs, wanted), load(rows + 64));
    }
    return found;
}

KERNEL void draw_span(uint8_t *to, int32_t count, const flat_texels *flat, const uint8_t *colormap,
                      const flat_walk *walk) {
    flat_walk at = *walk;
    const uint8_t *texels = along_rows(flat, &at);
    for (; count > 0; count -= PIXELS, to += PIXELS) {
        __m512i found = cross_rows(texels, at, min_int(count, PIXELS));
        _mm512_mask_storeu_epi8(to, first_pixels(count), light(colormap, found));
        at.u += PIXELS * at.u_step;
        at.v += PIXELS * at.v_step;
    }
}

/* Of 64 shorts, those that are less than a value. */
KERNEL __mmask64 shorts_below(const int16_t *values, int32_t limit) {
    __m512i limits = _mm512_set1_epi16((int16_t)limit);
    return _mm512_kunpackd(_mm512_cmplt_epi16_mask(load(values + 32), limits),
                           _mm512_cmplt_epi16_mask(load(values), limits));
}

KERNEL __m512i low_bytes(const int16_t *values) {
    return _mm512_inserti64x4(_mm512_castsi256_si512(_mm512_cvtepi16_epi8(load(values))),
                              _mm512_cvtepi16_epi8(load(values + 32)), 1);
}

/* Draws as many columns as come from 128 of the source's, and returns how many. */
KERNEL int32_t stamp_columns(uint8_t *restrict pixels, int32_t pitch, const stamp *restrict job,
                             int32_t x) {
    const int16_t *columns = job->columns + x;
    __mmask64 inside = first_pixels(job->end_x - x) & shorts_below(columns, columns[0] + 128) &
                       ~shorts_below(columns, columns[0] - 127);
    int32_t count = __builtin_popcountll(inside), width = job->source->width;
    int32_t least = min_int(columns[0], columns[count - 1]);
    __m512i index = _mm512_sub_epi8(low_bytes(columns), _mm512_set1_epi8((char)least));
    for (int32_t y = job->y; y < job->end_y; y++) {
        const uint8_t *row = job->source->texels + job->rows[y] * 2 * width + least;
        __mmask64 shown = inside & _mm512_movepi8_mask(look_up_128(row + width, index)) &
                          shorts_below(job->open.top + x, y + 1) &
                          ~shorts_below(job->open.end + x, y + 1);
        __m512i texels = look_up_128(row, index);
        _mm512_mask_storeu_epi8(pixels + y * pitch + x, shown,
                                job->colormap ? light(job->colormap, texels) : texels);
    }
    return count;
}

KERNEL void draw_stamp(uint8_t *pixels, int32_t pitch, const stamp *job) {
    for (int32_t x = job->x; x < job->end_x;)
        x += stamp_columns(pixels, pitch, job, x);
}

KERNEL void transpose_tile(uint8_t *to, ptrdiff_t to_pitch, const uint8_t *from,
                           ptrdiff_t from_pitch) {
    __m512i rows[16], mixed[16];
#pragma GCC unroll 16
    for (int32_t i = 0; i < 16; i++, from += from_pitch) {
        rows[i] = _mm512_castsi128_si512(_mm_loadu_si128((const void *)from));
#pragma GCC unroll 3
        for (int32_t quarter = 1; quarter < 4; quarter++)
            rows[i] = _mm512_mask_broadcast_i32x4(
                rows[i], (__mmask16)(15 << 4 * quarter),
                _mm_loadu_si128((const void *)(from + 16 * quarter * from_pitch)));
    }
#pragma GCC unroll 4
    for (int32_t round = 0; round < 4; round++) {
#pragma GCC unroll 8
        for (int32_t i = 0; i < 8; i++) {
            mixed[2 * i] = _mm512_unpacklo_epi8(rows[i], rows[i + 8]);
            mixed[2 * i + 1] = _mm512_unpackhi_epi8(rows[i], rows[i + 8]);
        }
#pragma GCC unroll 16
        for (int32_t i = 0; i < 16; i++)
            rows[i] = mixed[i];
    }
#pragma GCC unroll 16
    for (int32_t i = 0; i < 16; i++, to += to_pitch)
        _mm512_storeu_si512(to, rows[i]);
}

#include "render/classic/kernel_loops.h"

kernels avx512_kernels(void) {
    return this_set();
}
