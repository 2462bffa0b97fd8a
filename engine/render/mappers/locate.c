/* Plain loops, which the compiler turns into vectors once for each instruction set. */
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

ALWAYS_INLINE limits limits_of(const brush *with) {
    const surface *what = with->surface;
    limits in = {.u = axis_of(what->u_mask, with->texture.width),
                 .v = axis_of(what->v_mask, with->texture.height),
                 .width = (uint32_t)with->texture.width,
                 .first_row = (float)what->first_row,
                 .last_row = (float)what->last_row};
    in.first_offset = (uint32_t)in.v.first * in.width + (uint32_t)in.u.first;
    return in;
}

/* The sum of these two is a texel's offset. */
ALWAYS_INLINE uint32_t offset_across(float u, limits in) {
    return (uint32_t)to_texel(u, in.u) - in.first_offset;
}

ALWAYS_INLINE uint32_t offset_down(float v, limits in) {
    return (uint32_t)to_texel(v, in.v) * in.width;
}

ALWAYS_INLINE uint32_t shade_offset(float row, limits in) {
    row = row > in.first_row ? row : in.first_row;
    row = row < in.last_row ? row : in.last_row;
    return (uint32_t)(int32_t)row * SHADES_PER_ROW;
}

ALWAYS_INLINE const float *dither_at(lighting light, int32_t x, int32_t y) {
    return dithers[light == LIGHTING_DITHERED ? (y & 1) * 2 + (x & 1) : 4];
}

ALWAYS_INLINE ramp ramp_of(const gradient *of, span at) {
    return (ramp){(float)gradient_at(of, at.x, at.y), (float)of->dx};
}

ALWAYS_INLINE ramps ramps_of(const surface *what, span at) {
    return (ramps){ramp_of(&what->u, at), ramp_of(&what->v, at), ramp_of(&what->w, at),
                   ramp_of(&what->light, at)};
}

ALWAYS_INLINE float ramp_at(ramp along, int32_t i) {
    return along.start + (float)i * along.step;
}

/* The ramp of a / w that is right at both ends of a span. */
ALWAYS_INLINE ramp straightened(ramp a, ramp w, int32_t length) {
    float depth = 1 / w.start, start = a.start * depth;
    return (ramp){start, w.step == 0 ? a.step * depth
                                     : (a.step - start * w.step) / ramp_at(w, length - 1)};
}

/* In whole vectors: the pixel is first + lane. */
#define FOR_EACH_PIXEL(length)                                \
    for (int32_t first = 0; first < (length); first += LANES) \
    _Pragma("GCC unroll 1") for (int32_t lane = 0; lane < LANES; lane++)

ALWAYS_INLINE void locate_span(uint32_t *restrict places, uint32_t *restrict shades, int32_t length,
                               ramps along, limits in, const float *restrict dither, mapping how,
                               bool lit) {
    FOR_EACH_PIXEL(length) {
        const int32_t i = first + lane;
        float depth = how == MAPPING_PERSPECTIVE ? 1 / ramp_at(along.w, i) : 1;
        places[i] = offset_across(ramp_at(along.u, i) * depth, in) +
                    offset_down(ramp_at(along.v, i) * depth, in);
        if (lit)
            shades[i] = shade_offset(ramp_at(along.light, i) + dither[lane], in);
    }
}

ALWAYS_INLINE void locate_spans(batch *self, const brush *with, mapping how, bool lit,
                                lighting light) {
    const surface what = *with->surface;
    const limits in = limits_of(with);
    for (int32_t k = 0, done = 0; k < self->span_count; k++) {
        const span at = self->spans[k];
        ramps along = ramps_of(&what, at);
        if (how == MAPPING_AFFINE) {
            along.u = straightened(along.u, along.w, at.length);
            along.v = straightened(along.v, along.w, at.length);
        }
        self->span_shades[k] = self->shade_offsets + done;
        locate_span(self->texel_offsets + done, self->shade_offsets + done, at.length, along, in,
                    dither_at(light, at.x, at.y), how, lit);
        done += at.length;
    }
}

ALWAYS_INLINE void fill_columns(column_table *restrict self, const brush *with, lighting light) {
    const limits in = limits_of(with);
    const span whole = {self->left, 0, self->right - self->left};
    const ramps along = ramps_of(with->surface, whole);
    const float *even = dither_at(light, whole.x, 0), *odd = dither_at(light, whole.x, 1);
    FOR_EACH_PIXEL(whole.length) {
        const int32_t i = first + lane;
        self->depths[i] = 1 / ramp_at(along.w, i);
        self->texel_offsets[i] = offset_across(ramp_at(along.u, i) * self->depths[i], in);
        self->shade_offsets[0][i] = shade_offset(ramp_at(along.light, i) + even[lane], in);
        self->shade_offsets[1][i] = shade_offset(ramp_at(along.light, i) + odd[lane], in);
    }
    self->ready = true;
}

ALWAYS_INLINE void locate_upright_span(uint32_t *restrict places, const uint32_t *restrict across,
                                       const float *restrict depths, int32_t length, ramp v,
                                       limits in) {
    FOR_EACH_PIXEL(length) {
        const int32_t i = first + lane;
        places[i] = across[i] + offset_down(ramp_at(v, i) * depths[i], in);
    }
}

ALWAYS_INLINE void locate_upright(batch *self, const brush *with, lighting light) {
    column_table *columns = &self->columns;
    if (!columns->ready)
        fill_columns(columns, with, light);
    const gradient v = with->surface->v;
    const limits in = limits_of(with);
    for (int32_t k = 0, done = 0; k < self->span_count; k++) {
        const span at = self->spans[k];
        int32_t column = at.x - columns->left;
        self->span_shades[k] = columns->shade_offsets[at.y & 1] + column;
        locate_upright_span(self->texel_offsets + done, columns->texel_offsets + column,
                            columns->depths + column, at.length, ramp_of(&v, at), in);
        done += at.length;
    }
}

/* With one depth along each span, the two mappings are the same. */
ALWAYS_INLINE void locate(batch *self, const brush *with, mapping how, lighting light) {
    const surface *what = with->surface;
    bool level = what->w.dx == 0,
         upright = what->u.dy == 0 && what->w.dy == 0 && what->light.dy == 0;
    if (upright && (level || how == MAPPING_PERSPECTIVE))
        locate_upright(self, with, light);
    else if (!level && how == MAPPING_PERSPECTIVE)
        locate_spans(self, with, MAPPING_PERSPECTIVE, true, light);
    else if (light != LIGHTING_NONE)
        locate_spans(self, with, MAPPING_AFFINE, true, light);
    else
        locate_spans(self, with, MAPPING_AFFINE, false, light);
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
