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
    enum { PAIR_SHIFT = 27, PAIR_SIZE = 2 * TP_FLAT_SIZE, SELECT = 0xCA };
    __m512i u = top_bytes(walk.u, walk.u_step), v = top_bytes(walk.v, walk.v_step);
    __m512i index = _mm512_ternarylogic_epi32(_mm512_set1_epi8(64), _mm512_slli_epi16(v, 4),
                                              _mm512_srli_epi16(u, 2), SELECT);
    int64_t travel = (int64_t)(int32_t)walk.v_step * (count - 1);
    uint32_t pair = (walk.v + (uint32_t)(travel < 0 ? travel : 0)) >> PAIR_SHIFT;
    int32_t left = min_int((int32_t)((travel < 0 ? -travel : travel) >> PAIR_SHIFT) + 2, 32);
    __m512i ahead = _mm512_sub_epi8(v, _mm512_set1_epi8((char)(pair * 8)));
    __m512i found = _mm512_setzero_si512(), wanted = found;
    __mmask64 odd = _mm512_test_epi8_mask(ahead, _mm512_set1_epi8(8));
    ahead = _mm512_and_si512(ahead, _mm512_set1_epi8(-16));
    for (; left > 0; left -= 2, pair += 2, wanted = _mm512_add_epi8(wanted, _mm512_set1_epi8(16))) {
        __m512i both =
            _mm512_mask_blend_epi8(odd, look_up_128(texels + pair % 32 * PAIR_SIZE, index),
                                   look_up_128(texels + (pair + 1) % 32 * PAIR_SIZE, index));
        found = _mm512_mask_mov_epi8(found, _mm512_cmpeq_epi8_mask(ahead, wanted), both);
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

/* How far each of 64 shorts is past an origin, kept from 0 to 255. */
KERNEL __m512i bytes_past(const int16_t *values, int32_t origin) {
    __m512i origins = _mm512_set1_epi16((int16_t)origin);
    __m512i packed = _mm512_packus_epi16(_mm512_subs_epi16(load(values), origins),
                                         _mm512_subs_epi16(load(values + 32), origins));
    return _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed);
}

/* Columns of a stamp that all come from the same 64 of its source's, or 128 if it is wide. */
typedef struct stamp_piece {
    int32_t x, count, least;
    bool wide;
} stamp_piece;

KERNEL __m512i sample_row(const uint8_t *row, __m512i index, bool wide) {
    return wide ? look_up_128(row, index) : _mm512_permutexvar_epi8(index, load(row));
}

KERNEL void stamp_rows(uint8_t *restrict pixels, int32_t pitch, const stamp *restrict job,
                       stamp_piece piece, const uint8_t *restrict colormap) {
    ptrdiff_t width = job->source->width;
    const uint8_t *source = job->source->texels + piece.least;
    __m512i index = bytes_past(job->columns + piece.x, piece.least);
    for (int32_t y = job->y; y < job->end_y;) {
        __m512i top = bytes_past(job->open.top + piece.x, y);
        __m512i open = _mm512_maskz_subs_epu8(first_pixels(piece.count),
                                              bytes_past(job->open.end + piece.x, y), top);
        __m512i depth = _mm512_sub_epi8(_mm512_setzero_si512(), top);
        uint8_t *to = pixels + y * pitch + piece.x;
        for (int32_t end = min_int(job->end_y, y + UINT8_MAX); y < end; y++, to += pitch) {
            const uint8_t *row = source + job->rows[y] * 2 * width;
            __m512i texels = sample_row(row, index, piece.wide);
            __m512i limit = _mm512_and_si512(open, sample_row(row + width, index, piece.wide));
            _mm512_mask_storeu_epi8(to, _mm512_cmplt_epu8_mask(depth, limit),
                                    colormap ? light(colormap, texels) : texels);
            depth = _mm512_add_epi8(depth, _mm512_set1_epi8(1));
        }
    }
}

KERNEL void draw_stamp(uint8_t *pixels, int32_t pitch, const stamp *job) {
    for (stamp_piece piece = {.x = job->x}; piece.x < job->end_x; piece.x += piece.count) {
        const int16_t *columns = job->columns + piece.x;
        __m512i reach = _mm512_sub_epi8(bytes_past(columns, columns[0] - 128), _mm512_set1_epi8(1));
        piece.count = __builtin_popcountll(_mm512_mask_cmplt_epu8_mask(
            first_pixels(job->end_x - piece.x), reach, _mm512_set1_epi8(-2)));
        piece.least = min_int(columns[0], columns[piece.count - 1]);
        piece.wide = wrap_abs(columns[0] - columns[piece.count - 1]) >= 64;
        stamp_rows(pixels, pitch, job, piece, job->colormap);
    }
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
