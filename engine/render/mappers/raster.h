/* Draws polygons into a 565 frame. */
#ifndef RENDER_MAPPERS_RASTER_H
#define RENDER_MAPPERS_RASTER_H

#include "render/mappers/locate.h"
#include "render/mappers/paint.h"
#include "render/mappers/span_buffer.h"

/* With perspective on, a polygon of fewer pixels than these is... */
enum {
    AFFINE_BELOW = 32,    /* mapped without it */
    ONE_COLOUR_BELOW = 5, /* filled with the colour at its middle */
};

typedef struct raster_counts {
    int32_t polygons, spans, pixels;
} raster_counts;

typedef struct raster {
    uint16_t *pixels;
    int32_t width, height;
    locator *locate;
    mapping mapping;
    bool dither;
    span_buffer *covered;
    raster_counts counts;
    uint16_t shades[UNLIT_ROW + 1][SHADES_PER_ROW];
    shadow_tables shadows;
    int16_t span_starts[TP_MAX_FRAME_HEIGHT];
    batch batch;
} raster;

void raster_set_shades(raster *self, const uint8_t *colormaps, const uint8_t *palette);

/* Until it is given nullptr, a solid polygon shows only where no earlier one does. */
void raster_use_span_buffer(raster *self, span_buffer *covered);

/* Draws each pixel of the frame whose centre is on or below a top edge, and above the bottom one.
 * Returns false, with nothing drawn, if no mapper has the brush's state. */
bool raster_draw(raster *self, const brush *with, strip where);

#endif
