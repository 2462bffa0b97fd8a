/* The 2D calls. Each is one textured rectangle. */
#include "render/gl/gl.h"
#include "render/polygons/placement.h"

static void draw_rectangle(tp_refresh *self, tp_rect area, int32_t width, int32_t height,
                           int32_t flips, style kind, gl_texture *texture) {
    placement at = place_image(area, width, height, flips, self->width, self->height);
    if (at.visible)
        list_add(&self->list, kind, texture, &at.what, (strip){&at.where, 1});
}

void gl_draw_picture(tp_refresh *self, int32_t x, int32_t y, int32_t picture, int32_t flips) {
    const tp_image *image = self->device.engine->picture(self->device.host, picture);
    if (image)
        draw_rectangle(self, (tp_rect){x, y, image->width, image->height}, image->width,
                       image->height, flips, STYLE_MASKED,
                       find_texture(self, (texel_source){SOURCE_PICTURE, picture, 0}));
}

void gl_draw_stretched(tp_refresh *self, tp_rect area, int32_t picture) {
    const tp_image *image = self->device.engine->picture(self->device.host, picture);
    if (image)
        draw_rectangle(self, area, image->width, image->height, 0, STYLE_MASKED,
                       find_texture(self, (texel_source){SOURCE_PICTURE, picture, 0}));
}

void gl_draw_tile(tp_refresh *self, tp_rect area, int32_t flat) {
    placement at = place_tiles(area, self->width, self->height);
    list_keep_order(&self->list);
    if (at.visible)
        list_add(&self->list, STYLE_SOLID, find_texture(self, (texel_source){SOURCE_FLAT, flat, 0}),
                 &at.what, (strip){&at.where, 1});
}

void gl_draw_raw(tp_refresh *self, tp_rect area, const tp_raw_image *image) {
    if (!self->drawing || image->width < 1 || image->height < 1)
        return;
    /* Nothing may be built between finding a raw image's texture and drawing with it. */
    list_flush(&self->list);
    draw_rectangle(self, area, image->width, image->height, 0,
                   image->format == TP_RAW_INDEXED ? STYLE_MASKED : STYLE_BLENDED,
                   textures_find_raw(&self->list.textures, image));
    list_flush(&self->list);
}

void gl_draw_fill(tp_refresh *self, tp_rect area, uint8_t colour) {
    gl_draw_raw(self, area, &(tp_raw_image){TP_RAW_INDEXED, 1, 1, &colour});
}

void gl_draw_fade(tp_refresh *self) {
    static const uint8_t half_black[] = {0, 128};
    gl_draw_raw(self, (tp_rect){0, 0, TP_SCREEN_WIDTH, TP_SCREEN_HEIGHT},
                &(tp_raw_image){TP_RAW_INTENSITY_ALPHA, 1, 1, half_black});
}
