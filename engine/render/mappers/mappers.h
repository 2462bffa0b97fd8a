/* The `mappers` renderer's instance. */
#ifndef RENDER_MAPPERS_MAPPERS_H
#define RENDER_MAPPERS_MAPPERS_H

#include "render/mappers/raster.h"
#include "render/mappers/textures.h"

enum { COUNTER_COUNT = 3 };

struct tp_refresh {
    const tp_refresh_imports *engine;
    tp_host *host;
    alpha_mode projectiles;
    bool test_card;
    span_buffer *span_buffer; /* nullptr if polygons are drawn in the order received */

    const tp_assets *assets;
    int32_t sky, palette;
    const uint8_t *colours; /* the palette that the raster's shades were made from */
    polygons *polygons;
    texture_store textures;
    tp_counter counters[COUNTER_COUNT];
    raster raster;
};

static inline void draw_polygon(tp_refresh *self, const brush *with, strip where) {
    if (!raster_draw(&self->raster, with, where))
        self->engine->fail(self->host, TP_INTERNAL_FAULT,
                           "alpha combines with neither light nor holes");
}

/* overlay.c */
void mappers_draw_picture(tp_refresh *self, int32_t x, int32_t y, int32_t picture, int32_t flips);
void mappers_draw_stretched(tp_refresh *self, tp_rect area, int32_t picture);
void mappers_draw_tile(tp_refresh *self, tp_rect area, int32_t flat);
void mappers_draw_fill(tp_refresh *self, tp_rect area, uint8_t colour);
void mappers_draw_fade(tp_refresh *self);
void mappers_draw_raw(tp_refresh *self, tp_rect area, const tp_raw_image *image);

/* card.c: every mapper, over the upper half of the frame. */
void draw_mapper_card(tp_refresh *self);

#endif
