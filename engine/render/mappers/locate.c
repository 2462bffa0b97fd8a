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
    bool ends; /* the mask alone does not keep within it */
} axis;

/* What is the same for a whole polygon. */
typedef struct limits {
    axis u, v;
    uint32_t width, first_offset;
    float first_row, last_row;
} limits;

/* Added to the light before it is rounded down: a 2x2 pattern, and then none. */
#define FOUR_TIMES(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define ALTERNATE(even, odd) {FOUR_TIMES(even, odd, even, odd)}
static const float dithers[][LANES] = {ALTERNATE(-0.375F, 0.125F),
                                       ALTERNATE(0.125F, -0.375F),
                                       ALTERNATE(0.375F, -0.125F),
                                       ALTERNATE(-0.125F, 0.375F),
                                       {}};

ALWAYS_INLINE int32_t to_texel(float coordinate, axis along) {
    int32_t texel = rounded_down(coordinate) & along.mask;
    return along.ends ? clamp_int(texel, along.first, along.last) : texel;
}

ALWAYS_INLINE axis axis_of(int32_t mask, int32_t size, bool ends) {
    const int32_t zero = 0x8000;
    return mask < 0 ? (axis){0xFFFF, zero, zero + size - 1, ends}
                    : (axis){mask & 0xFFFF, 0, size - 1, ends};
}

ALWAYS_INLINE limits limits_of(const brush *with, bool ends) {
    const surface *what = with->surface;
    limits in = {.u = axis_of(what->u_mask, with->texture.width, ends),
                 .v = axis_of(what->v_mask, with->texture.height, ends),
                 .width = (uint32_t)with->texture.width,
                 .first_row = (float)what->first_row,
                 .last_row = (float)what->last_row};
    in.first_offset = ends ? (uint32_t)in.v.first * in.width + (uint32_t)in.u.first : 0;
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

ALWAYS_INLINE void locate_spans(batch *self, const surface what, limits in, mapping how,
                                lighting light, bool even_light) {
    self->even_light = even_light;
    for (int32_t k = 0, done = 0; k < self->span_count; k++) {
        const span at = self->spans[k];
        ramps along = ramps_of(&what, at);
        if (how == MAPPING_AFFINE) {
            along.u = straightened(along.u, along.w, at.length);
            along.v = straightened(along.v, along.w, at.length);
        }
        const float *dither = dither_at(light, at.x, at.y);
        uint32_t *shades = self->shade_offsets + (even_light ? 2 * k : done);
        self->span_shades[k] = shades;
        for (int32_t i = 0; even_light && i < 2; i++)
            shades[i] = shade_offset(along.light.start + dither[i], in);
        locate_span(self->texel_offsets + done, shades, at.length, along, in, dither, how,
                    !even_light);
        done += at.length;
    }
}

ALWAYS_INLINE void fill_columns(column_table *restrict self, const surface *what, limits in,
                                lighting light) {
    const span whole = {.x = self->left, .length = self->right - self->left};
    const ramps along = ramps_of(what, whole);
    const float *even = dither_at(light, whole.x, 0), *odd = dither_at(light, whole.x, 1);
    FOR_EACH_PIXEL(whole.length + GROUP) {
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

ALWAYS_INLINE void locate_upright(batch *self, const surface *what, limits in, lighting light) {
    self->even_light = false;
    column_table *columns = &self->columns;
    if (!columns->ready)
        fill_columns(columns, what, in, light);
    const gradient v = what->v;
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
ALWAYS_INLINE void locate_within(batch *self, const surface *what, limits in, mapping how,
                                 lighting light) {
    bool level = what->w.dx == 0,
         upright = what->u.dy == 0 && what->w.dy == 0 && what->light.dy == 0;
    if (upright && (level || how == MAPPING_PERSPECTIVE))
        locate_upright(self, what, in, light);
    else if (!level && how == MAPPING_PERSPECTIVE)
        locate_spans(self, *what, in, MAPPING_PERSPECTIVE, light, false);
    else if (light == LIGHTING_NONE || what->light.dx == 0)
        locate_spans(self, *what, in, MAPPING_AFFINE, light, true);
    else
        locate_spans(self, *what, in, MAPPING_AFFINE, light, false);
}

ALWAYS_INLINE void locate(batch *self, const brush *with, mapping how, lighting light) {
    const surface *what = with->surface;
    if ((uint32_t)what->u_mask < (uint32_t)with->texture.width &&
        (uint32_t)what->v_mask < (uint32_t)with->texture.height)
        locate_within(self, what, limits_of(with, false), how, light);
    else
        locate_within(self, what, limits_of(with, true), how, light);
}

static void locate_portably(batch *self, const brush *with, mapping how, lighting light) {
    locate(self, with, how, light);
}

#ifdef TICPROOF_X86_64

[[gnu::target("avx2")]] static void locate_avx2(batch *self, const brush *with, mapping how,
                                                lighting light) {
    locate(self, with, how, light);
}

[[gnu::target("avx512f,avx512vl")]] static void locate_avx512(batch *self, const brush *with,
                                                              mapping how, lighting light) {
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

locator *locator_for(vector_level) {
    return locate_portably;
}

#endif
