#include "render/mappers/paint.h"

#include "render/mappers/colour.h"

#include <string.h>

/* `gathered` is the alpha that the scanline has not spent yet. */
ALWAYS_INLINE uint16_t translucent(alpha_mode mode, uint16_t under, uint16_t texel, uint16_t colour,
                                   uint32_t *gathered) {
    uint32_t alpha = alpha_of(texel);
    if (mode == ALPHA_HALF)
        return mixed(under, colour, alpha ? FULL_WEIGHT / 2 : 0);
    if (mode == ALPHA_TRUE)
        return mixed(under, colour_of(texel),
                     (alpha * FULL_WEIGHT + OPAQUE_ALPHA / 2) / OPAQUE_ALPHA);
    *gathered += alpha;
    if (*gathered < OPAQUE_ALPHA)
        return under;
    *gathered -= OPAQUE_ALPHA;
    return colour_of(texel);
}

/* As in the original, about half of the pixels are darkened once, and the rest more often. */
ALWAYS_INLINE uint16_t shadowed(const shadow_tables *by, uint16_t under, uint32_t x, uint32_t y) {
    uint32_t index = by->indices[under], place = x << 12 | y;
    uint32_t grain = (place * 0x9E3779B1u >> 15) * (place | 1) * 0x85EBCA6Bu >> 30;
    uint32_t depth = grain ? grain : 1;
    return by->colours[0][index] == under ? by->colours[depth][index]
                                          : mixed(under, 0, depth * FULL_WEIGHT / 6);
}

typedef uint16_t pixel_group __attribute__((vector_size(GROUP * sizeof(uint16_t))));

ALWAYS_INLINE pixel_group load_group(const uint16_t *from) {
    pixel_group loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

/* Leaves out the pixels from `count` on and, if holy, those of the key colour. */
ALWAYS_INLINE void store_group(uint16_t *to, pixel_group colours, int32_t count, bool holy) {
    if (holy || count < GROUP) {
        pixel_group skipped = (pixel_group){0, 1, 2, 3, 4, 5, 6, 7} >= (uint16_t)count;
        if (holy)
            skipped |= colours == KEY_COLOUR;
        colours = (colours & ~skipped) | (load_group(to) & skipped);
    }
    memcpy(to, &colours, sizeof colours);
}

/* Loads are what limits a mapper, so each fetches the offsets of two pixels. */
ALWAYS_INLINE uint64_t load_pair(const uint32_t *from) {
    uint64_t pair;
    memcpy(&pair, from, sizeof pair);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? pair << 32 | pair >> 32 : pair;
}

/* The one inner loop. Each mapper is this with a constant state. */
ALWAYS_INLINE void paint_span(span at, const uint32_t *places, const uint32_t *shades,
                              paint_job job, render_state state, bool even_light) {
    uint16_t *out = job.pixels + at.y * job.pitch + at.x;
    const uint16_t *rows[2] = {job.shades, job.shades};
    for (int32_t i = 0; state.lit && even_light && i < 2; i++)
        rows[i] += shades[i];
    /* Rows start out of step, or an even alpha would make stripes. */
    uint32_t gathered = (uint32_t)at.y * 7 % OPAQUE_ALPHA;
    for (ptrdiff_t first = 0; first < at.length; first += GROUP) {
        pixel_group colours = {};
        uint64_t place = 0, shade = 0;
#pragma GCC unroll 8
        for (int32_t lane = 0; lane < GROUP; lane++) {
            const ptrdiff_t i = first + lane;
            place = lane & 1 ? place >> 32 : load_pair(places + i);
            if (state.lit && !even_light)
                shade = lane & 1 ? shade >> 32 : load_pair(shades + i);
            uint16_t texel = job.texels[(uint32_t)place];
            if (state.alpha == ALPHA_NONE)
                colours[lane] = rows[lane & 1][(uint32_t)shade + texel];
            else if (state.alpha != ALPHA_SHADOW)
                colours[lane] = translucent(state.alpha, out[i], texel, job.colour, &gathered);
            else if (alpha_of(texel))
                colours[lane] = shadowed(job.shadows, out[i], (uint32_t)(at.x + i), (uint32_t)at.y);
            else
                colours[lane] = out[i];
        }
        for (ptrdiff_t row = 0; row <= (can_repeat(state) ? at.repeats : 0); row++)
            store_group(out + row * job.pitch + first, colours, at.length - (int32_t)first,
                        state.holy);
    }
}

ALWAYS_INLINE void paint(const batch *from, paint_job job, render_state state) {
    const uint32_t *places = from->texel_offsets;
    for (int32_t k = 0; k < from->span_count; places += from->spans[k++].length)
        if (state.lit && from->even_light)
            paint_span(from->spans[k], places, from->span_shades[k], job, state, true);
        else
            paint_span(from->spans[k], places, from->span_shades[k], job, state, false);
}

#define MAPPER(name, ...)                                       \
    static void name(const batch *from, const paint_job *job) { \
        paint(from, *job, (render_state){__VA_ARGS__});         \
    }

MAPPER(plain, .alpha = ALPHA_NONE)
MAPPER(lit, .lit = true)
MAPPER(holy, .holy = true)
MAPPER(lit_holy, .lit = true, .holy = true)
MAPPER(half_alpha, .alpha = ALPHA_HALF)
MAPPER(true_alpha, .alpha = ALPHA_TRUE)
MAPPER(dithered_alpha, .alpha = ALPHA_DITHERED)
MAPPER(shadow, .alpha = ALPHA_SHADOW)

mapper *mapper_for(render_state state) {
    if (state.alpha == ALPHA_NONE)
        return state.holy ? (state.lit ? lit_holy : holy) : (state.lit ? lit : plain);
    if (state.lit || state.holy)
        return nullptr;
    switch (state.alpha) {
    case ALPHA_HALF:
        return half_alpha;
    case ALPHA_TRUE:
        return true_alpha;
    case ALPHA_DITHERED:
        return dithered_alpha;
    default:
        return shadow;
    }
}
