/* The 2D calls. */
#include "render/mappers/colour.h"
#include "render/mappers/mappers.h"
#include "render/polygons/placement.h"

static void draw_rectangle(tp_refresh *self, tp_rect area, brush with, int32_t flips) {
    placement at = place_image(area, with.texture.width, with.texture.height, flips,
                               self->raster.width, self->raster.height);
    with.surface = &at.what;
    if (at.visible)
        draw_polygon(self, &with, (strip){&at.where, 1});
}

static bool load(tp_refresh *self, source_kind kind, int32_t number, brush *into) {
    return textures_load(&self->textures, (texel_source){kind, number, 0}, self->colours, into);
}

void mappers_draw_picture(tp_refresh *self, int32_t x, int32_t y, int32_t picture, int32_t flips) {
    brush with = {.state.holy = true};
    if (load(self, SOURCE_PICTURE, picture, &with))
        draw_rectangle(self, (tp_rect){x, y, with.texture.width, with.texture.height}, with, flips);
}

void mappers_draw_stretched(tp_refresh *self, tp_rect area, int32_t picture) {
    brush with = {.state.holy = true};
    if (load(self, SOURCE_PICTURE, picture, &with))
        draw_rectangle(self, area, with, 0);
}

void mappers_draw_tile(tp_refresh *self, tp_rect area, int32_t flat) {
    placement at = place_tiles(area, self->raster.width, self->raster.height);
    brush with = {.surface = &at.what};
    if (at.visible && load(self, SOURCE_FLAT, flat, &with))
        draw_polygon(self, &with, (strip){&at.where, 1});
}

void mappers_draw_fill(tp_refresh *self, tp_rect area, uint8_t colour) {
    const uint16_t texel = colour;
    draw_rectangle(self, area, (brush){.texture = {&texel, 1, 1}}, 0);
}

void mappers_draw_fade(tp_refresh *self) {
    const uint16_t opaque = OPAQUE_ALPHA << 12;
    draw_rectangle(self, (tp_rect){0, 0, TP_SCREEN_WIDTH, TP_SCREEN_HEIGHT},
                   (brush){.state.alpha = ALPHA_HALF, .texture = {&opaque, 1, 1}, .colour = 0}, 0);
}

void mappers_draw_raw(tp_refresh *self, tp_rect area, const tp_raw_image *image) {
    void *block = nullptr;
    if (image->width > 0 && image->height > 0)
        texels_from_raw(self->engine, self->host, image, &block);
    texels *copy = block;
    if (!copy)
        return;
    if (copy->true_colour)
        narrow_true_colour(copy);
    brush with = {.state.alpha = copy->true_colour ? ALPHA_TRUE : ALPHA_NONE,
                  .texture = bitmap_of(copy)};
    draw_rectangle(self, area, with, 0);
    self->engine->release(self->host, copy);
}
