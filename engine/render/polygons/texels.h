/* Images as plain rectangles, row by row. */
#ifndef RENDER_POLYGONS_TEXELS_H
#define RENDER_POLYGONS_TEXELS_H

#include "render/polygons/polygons.h"

enum { CLEAR_TEXEL = 256 };

/* Each texel is a palette index or CLEAR_TEXEL; in true colour, it is four bytes of RGBA. */
typedef struct texels {
    int32_t width, height;
    bool true_colour;
    uint16_t rows[];
} texels;

static inline size_t texels_size(const texels *self) {
    return (size_t)self->width * (size_t)self->height * (self->true_colour ? 4 : 2);
}

/* Each makes a cache block for `owner`, which stays nullptr after a failure. */
void texels_build(const tp_refresh_imports *engine, tp_host *host, texel_source source,
                  void **owner);
void texels_from_raw(const tp_refresh_imports *engine, tp_host *host, const tp_raw_image *image,
                     void **owner);

size_t raw_image_size(const tp_raw_image *image);

#endif
