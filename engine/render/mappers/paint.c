#include "render/mappers/paint.h"

#include "render/mappers/colour.h"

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

/* The one inner loop. Each mapper is this with a constant state. */
ALWAYS_INLINE void paint(const batch *from, paint_job job, render_state state) {
    const uint32_t *texel_offset = from->texel_offsets;
    for (const span *at = from->spans, *end = at + from->span_count; at < end; at++) {
        uint16_t *out = job.pixels + at->y * job.pitch + at->x;
        const uint32_t *shade_offset = from->span_shades[at - from->spans];
        const int32_t length = at->length;
        /* Rows start out of step, or an even alpha would make stripes. */
        uint32_t gathered = (uint32_t)at->y * 7 % OPAQUE_ALPHA;
#pragma GCC unroll 8
        for (int32_t i = 0; i < length; i++) {
            uint16_t texel = job.texels[texel_offset[i]];
            if (state.alpha == ALPHA_SHADOW) {
                if (alpha_of(texel))
                    out[i] = shadowed(job.shadows, out[i], (uint32_t)(at->x + i), (uint32_t)at->y);
            } else if (state.alpha != ALPHA_NONE) {
                out[i] = translucent(state.alpha, out[i], texel, job.colour, &gathered);
            } else {
                uint16_t colour = job.shades[(state.lit ? shade_offset[i] : 0) + texel];
                if (!state.holy || colour != KEY_COLOUR)
                    out[i] = colour;
            }
        }
        texel_offset += length;
    }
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
        return NULL;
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
