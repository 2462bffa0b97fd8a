/* The `gl` renderer's instance. */
#ifndef RENDER_GL_GL_H
#define RENDER_GL_GL_H

#include "render/gl/context.h"
#include "render/gl/draw_list.h"

enum { COUNTER_COUNT = 5 };

struct tp_refresh {
    gl_device device;
    gl_context *context;
    bool drawing; /* the frame has begun, and can be drawn */
    int32_t width, height;
    uint32_t *pixels;
    tp_counter counters[COUNTER_COUNT];

    /* The rows below the view are left as they are in `pixels` while nothing there changes. */
    int32_t view_bottom, view_polygons; /* the latter is TP_NONE unless the view came first */
    uint64_t bar_digest;                /* of what those rows show, or 0 */

    const tp_assets *assets;
    int32_t sky, palette;
    polygons *polygons;
    draw_list list;
};

/* nullptr, so that nothing is drawn, once the frame has failed. */
static inline gl_texture *find_texture(tp_refresh *self, texel_source source) {
    return self->drawing ? textures_find(&self->list.textures, source) : nullptr;
}

void gl_draw_picture(tp_refresh *self, int32_t x, int32_t y, int32_t picture, int32_t flips);
void gl_draw_stretched(tp_refresh *self, tp_rect area, int32_t picture);
void gl_draw_tile(tp_refresh *self, tp_rect area, int32_t flat);
void gl_draw_fill(tp_refresh *self, tp_rect area, uint8_t colour);
void gl_draw_fade(tp_refresh *self);
void gl_draw_raw(tp_refresh *self, tp_rect area, const tp_raw_image *image);

#endif
