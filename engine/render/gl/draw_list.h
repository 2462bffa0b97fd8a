/* Trapezoids on their way to OpenGL as pairs of triangles, gathered into few draw calls. */
#ifndef RENDER_GL_DRAW_LIST_H
#define RENDER_GL_DRAW_LIST_H

#include "render/gl/programs.h"
#include "render/gl/textures.h"

enum { LIST_QUADS = 2048, LIST_BATCHES = 256 };

typedef struct quad {
    vertex corners[4];
} quad;

/* One draw call. */
typedef struct batch {
    style style;
    gl_texture *texture;
    int32_t count;
} batch;

typedef struct draw_list {
    const gl_device *device;
    int32_t height; /* of the frame */
    programs programs;
    texture_cache textures;
    int32_t polygons, draws; /* in this frame */

    int32_t quad_count, batch_count;
    int32_t first_open; /* the batches from here on can still be joined */
    batch batches[LIST_BATCHES];
    uint8_t batch_of[LIST_QUADS];
    quad quads[LIST_QUADS];
    uint16_t indices[6 * LIST_QUADS];
} draw_list;

void list_init(draw_list *self, const gl_device *device, size_t texture_budget, int32_t width,
               int32_t height);

/* It is drawn over all that came before, but STYLE_SOLID surfaces that follow one another may be
 * drawn in any order. With no texture, nothing is drawn. */
void list_add(draw_list *self, style kind, gl_texture *texture, const surface *what, strip where);

/* What comes next is drawn over all that came before, whatever its style. */
static inline void list_keep_order(draw_list *self) {
    self->first_open = self->batch_count;
}

/* Draws what is waiting. False if some of it could not be drawn. */
bool list_flush(draw_list *self);
void list_discard(draw_list *self);

/* A hash of what is waiting, good until the textures are reset; 0 if any of it is above `row`. */
uint64_t list_digest_below(const draw_list *self, int32_t row);

#endif
