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

typedef enum vector_level { VECTORS_NONE, VECTORS_AVX2, VECTORS_AVX512 } vector_level;

vector_level best_vector_level(void);

/* All give the same results. */
locator *locator_for(vector_level level);

#endif
