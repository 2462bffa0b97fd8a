/* The first half of every mapper: which texel each pixel shows, and in what light. */
#ifndef RENDER_MAPPERS_LOCATE_H
#define RENDER_MAPPERS_LOCATE_H

#include "render/mappers/batch.h"

typedef enum mapping {
    MAPPING_PERSPECTIVE, /* exact at every pixel */
    MAPPING_AFFINE,      /* exact at the ends of each span, and even in between */
} mapping;

typedef enum lighting { LIGHTING_NONE, LIGHTING_STEPPED, LIGHTING_DITHERED } lighting;

/* The offsets lie inside the texture and the table, whatever the surface's gradients are. */
typedef void locator(batch *self, const brush *with, mapping how, lighting light);

/* Rounds to 1/128 of a texel, then down. Adding a large number leaves the result in the float's low
 * bits, which unlike a cast is defined for every value. */
ALWAYS_INLINE int32_t rounded_down(float coordinate) {
    union {
        float value;
        int32_t bits;
    } shifted = {coordinate + 0x1.8p16F};
    return shifted.bits >> 7;
}

/* Whether u goes with x alone and v with y alone, at one depth: as in a sprite or the sky. */
static inline bool is_straight(const surface *what) {
    return what->u.dy == 0 && what->v.dx == 0 && what->w.dx == 0 && what->w.dy == 0 &&
           what->light.dy == 0;
}

/* Two rows of a straight surface show the same texels if this is the same for both. */
static inline int32_t straight_texel_row(const surface *what, int32_t y) {
    return rounded_down((float)(what->v.dy * y + what->v.origin) * (1 / (float)what->w.origin));
}

typedef enum vector_level { VECTORS_NONE, VECTORS_AVX2, VECTORS_AVX512 } vector_level;

vector_level best_vector_level(void);

/* All give the same results. */
locator *locator_for(vector_level level);

#endif
