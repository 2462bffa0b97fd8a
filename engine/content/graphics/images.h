/* Building the texels of pictures, wall textures and flats. They are checked here, on first use:
 * what is damaged gets a finding, and is drawn as far as it can be read. */
#ifndef CONTENT_GRAPHICS_IMAGES_H
#define CONTENT_GRAPHICS_IMAGES_H

#include "content/graphics/graphics.h"

/* Each result is one pinned block of this zone, with this owner; or nullptr, with the error set. */
typedef struct image_target {
    zone *memory;
    void **owner;
    tp_reporter reporter;
    tp_error *error;
} image_target;

const tp_image *graphics_build_picture(const graphics *self, int32_t picture, image_target target);
const tp_image *graphics_build_texture(const graphics *self, int32_t texture, image_target target);
const uint8_t *graphics_build_flat(const graphics *self, int32_t flat, image_target target);

/* Reports the texture's patches that no WAD has, without building it. */
void graphics_check_patch_names(const graphics *self, int32_t texture, tp_reporter reporter);

/* Whether several patches cover a texture's column, given how many such lie to its left. */
bool texture_column_is_composed(const tp_image *image, int32_t x, int32_t earlier);

/* A picture's size and offsets, without its texels. */
tp_image graphics_measure_picture(const graphics *self, int32_t picture);

#endif
