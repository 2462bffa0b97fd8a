/* One loop, which the compiler turns into vectors once for each instruction set. */
#include "render/mappers/locate.h"

#include "base/fixed.h"

/* A value along a span. */
typedef struct ramp {
    float start, step;
} ramp;

typedef struct ramps {
    ramp u, v, w, light;
} ramps;

/* A texture either repeats or ends. Its texels are numbered from `first`. */
typedef struct axis {
    int32_t mask, first, last;
} axis;

/* What is the same for a whole polygon. */
typedef struct limits {
    axis u, v;
    uint32_t width, first_offset;
    float first_row, last_row;
} limits;

/* Added to the light before it is rounded down: a 2x2 pattern, and then none. */
#define FOUR_TIMES(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define ALTERNATE(even, odd) \
    { FOUR_TIMES(even, odd, even, odd) }
static const float dithers[][LANES] = {ALTERNATE(-0.375F, 0.125F),
                                       ALTERNATE(0.125F, -0.375F),
                                       ALTERNATE(0.375F, -0.125F),
                                       ALTERNATE(-0.125F, 0.375F),
                                       {0}};

/* Rounds to 1/128 of a texel, then down. Adding a large number leaves the result in the float's low
 * bits, which unlike a cast is defined for every value. */
ALWAYS_INLINE int32_t to_texel(float coordinate, axis along) {
    union {
        float value;
        int32_t bits;
    } shifted = {coordinate + 0x1.8p16F};
    return clamp_int(shifted.bits >> 7 & along.mask, along.first, along.last);
}

ALWAYS_INLINE axis axis_of(int32_t mask, int32_t size) {
    const int32_t zero = 0x8000;
    return mask < 0 ? (axis){0xFFFF, zero, zero + size - 1} : (axis){mask & 0xFFFF, 0, size - 1};
}

ALWAYS_INLINE void locate_span(uint32_t *restrict places, uint32_t *restrict shades, int32_t length,
                               ramps along, limits in, const float *restrict dither, mapping how,
                               bool lit) {
    for (int32_t done = 0; done < length; done += LANES, places += LANES, shades += LANES) {
#pragma GCC unroll 1
        for (int32_t i = 0; i < LANES; i++) {
            float x = (float)(done + i);
            float u = along.u.start + x * along.u.step, v = along.v.start + x * along.v.step;
            if (how == MAPPING_PERSPECTIVE) {
                float depth = 1 / (along.w.start + x * along.w.step);
                u *= depth;
                v *= depth;
            }
            places[i] = (uint32_t)to_texel(v, in.v) * in.width + (uint32_t)to_texel(u, in.u) -
                        in.first_offset;
            if (lit) {
                float row = along.light.start + x * along.light.step + dither[i];
                row = row > in.first_row ? row : in.first_row;
                row = row < in.last_row ? row : in.last_row;
                shades[i] = (uint32_t)(int32_t)row * SHADES_PER_ROW;
            }
        }
    }
}

ALWAYS_INLINE ramp ramp_of(const gradient *of, span at) {
    return (ramp){(float)gradient_at(of, at.x, at.y), (float)of->dx};
}

/* The ramp of a / w that is right at both ends of a span. */
ALWAYS_INLINE ramp straightened(ramp a, ramp w, int32_t length) {
    float last = (float)(length - 1), depth = 1 / w.start;
    float start = a.start * depth;
    return (ramp){start, w.step == 0 ? a.step * depth
                                     : (a.step - start * w.step) / (w.start + last * w.step)};
}

ALWAYS_INLINE void locate_spans(batch *self, const brush *with, mapping how, bool lit,
                                bool dithered) {
    const surface what = *with->surface;
    limits in = {.u = axis_of(what.u_mask, with->texture.width),
                 .v = axis_of(what.v_mask, with->texture.height),
                 .width = (uint32_t)with->texture.width,
                 .first_row = (float)what.first_row,
                 .last_row = (float)what.last_row};
    in.first_offset = (uint32_t)in.v.first * in.width + (uint32_t)in.u.first;
    int32_t done = 0;
    for (const span *at = self->spans, *end = at + self->span_count; at < end; at++) {
        ramps along = {ramp_of(&what.u, *at), ramp_of(&what.v, *at), ramp_of(&what.w, *at),
                       ramp_of(&what.light, *at)};
        if (how == MAPPING_AFFINE) {
            along.u = straightened(along.u, along.w, at->length);
            along.v = straightened(along.v, along.w, at->length);
        }
        locate_span(self->texel_offsets + done, self->shade_offsets + done, at->length, along, in,
                    dithers[dithered ? (at->y & 1) * 2 + (at->x & 1) : 4], how, lit);
        done += at->length;
    }
}

ALWAYS_INLINE void locate(batch *self, const brush *with, mapping how, lighting light) {
    bool dithered = light == LIGHTING_DITHERED;
    if (how == MAPPING_PERSPECTIVE && light != LIGHTING_NONE)
        locate_spans(self, with, MAPPING_PERSPECTIVE, true, dithered);
    else if (how == MAPPING_PERSPECTIVE)
        locate_spans(self, with, MAPPING_PERSPECTIVE, false, false);
    else if (light != LIGHTING_NONE)
        locate_spans(self, with, MAPPING_AFFINE, true, dithered);
    else
        locate_spans(self, with, MAPPING_AFFINE, false, false);
}

static void locate_portably(batch *self, const brush *with, mapping how, lighting light) {
    locate(self, with, how, light);
}

#ifdef TICPROOF_X86_64

__attribute__((target("avx2"))) static void locate_avx2(batch *self, const brush *with, mapping how,
                                                        lighting light) {
    locate(self, with, how, light);
}

__attribute__((target("avx512f,avx512vl"))) static void
locate_avx512(batch *self, const brush *with, mapping how, lighting light) {
    locate(self, with, how, light);
}

vector_level best_vector_level(void) {
    if (__builtin_cpu_supports("avx512vl"))
        return VECTORS_AVX512;
    return __builtin_cpu_supports("avx2") ? VECTORS_AVX2 : VECTORS_NONE;
}

locator *locator_for(vector_level level) {
    if (level == VECTORS_NONE)
        return locate_portably;
    return level == VECTORS_AVX2 ? locate_avx2 : locate_avx512;
}

#else

vector_level best_vector_level(void) {
    return VECTORS_NONE;
}

locator *locator_for(vector_level level) {
    (void)level;
    return locate_portably;
}

#endif
