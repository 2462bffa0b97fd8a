/* Assets laid out as the kernels want them, in blocks that the zone may purge. */
#include "render/classic/classic.h"

enum { SKY_COLUMNS_IN_VIEW = SKY_COLUMNS / 4 + 2, MAX_BITMAP_ROWS = 2 * TP_MAX_IMAGE_SIDE };

static void drop(tp_refresh *self, void *block) {
    if (block)
        self->imports->release(self->host, block);
}

void drop_scenery(tp_refresh *self) {
    for (int32_t i = 0; i < self->flat_count; i++)
        drop(self, self->flats[i]);
    drop(self, self->sky_bitmap);
}

bool caches_reset(tp_refresh *self) {
    for (int32_t i = 0; i < self->picture_count; i++)
        drop(self, self->pictures[i].bitmap);
    drop_scenery(self);
    drop(self, self->pictures);
    self->picture_count = self->flat_count = 0;

    const tp_assets *assets = self->assets;
    size_t size = (size_t)assets->picture_count * sizeof(picture_cache) +
                  (size_t)assets->flat_count * sizeof(void *);
    self->pictures = self->imports->allocate(self->host, size + 1, TP_TAG_STATIC, nullptr);
    if (!self->pictures)
        return false;
    self->flats = (void **)(self->pictures + assets->picture_count);
    self->picture_count = assets->picture_count;
    self->flat_count = assets->flat_count;
    return true;
}

const picture_cache *measure_picture(tp_refresh *self, int32_t picture) {
    if (picture < 0 || picture >= self->picture_count)
        return nullptr;
    picture_cache *cache = &self->pictures[picture];
    if (cache->width)
        return cache;
    const tp_image *image = self->imports->picture(self->host, picture);
    if (!image)
        return nullptr;
    *cache = (picture_cache){.width = (int16_t)image->width,
                             .height = (int16_t)image->height,
                             .left = (int16_t)image->left,
                             .top = (int16_t)image->top,
                             .unreadable = image->unreadable};
    return cache;
}

static bitmap *new_bitmap(tp_refresh *self, int32_t width, int32_t height, void **owner) {
    size_t size = sizeof(bitmap) + 2 * (size_t)width * (size_t)height + BITMAP_SLACK;
    bitmap *made = self->imports->allocate(self->host, size, TP_TAG_CACHE, owner);
    if (made)
        *made = (bitmap){.width = width, .height = height};
    return made;
}

static void put_column(bitmap *to, int32_t x, int32_t y, const uint8_t *texels, int32_t count) {
    for (int32_t i = 0; i < min_int(count, to->height - y); i++) {
        uint8_t *texel = to->texels + (y + i) * 2 * to->width + x;
        texel[0] = texels[i];
        texel[to->width] = 255;
    }
}

const bitmap *picture_bitmap(tp_refresh *self, int32_t picture) {
    if (!measure_picture(self, picture))
        return nullptr;
    void **owner = &self->pictures[picture].bitmap;
    const tp_image *image = *owner ? nullptr : self->imports->picture(self->host, picture);
    if (!image)
        return *owner;
    int32_t height = image->height;
    for (uint32_t i = 0; i < image->first_posts[image->width]; i++)
        height = max_int(height, image->posts[i].top + image->posts[i].length);
    bitmap *made = new_bitmap(self, image->width, min_int(height, MAX_BITMAP_ROWS), owner);
    for (int32_t x = 0; made && x < image->width; x++) {
        for (uint32_t i = image->first_posts[x]; i < image->first_posts[x + 1]; i++) {
            const tp_post *post = &image->posts[i];
            put_column(made, x, post->top, image->texels + post->offset, post->length);
            made->long_posts |= post->length > TP_COLUMN_PERIOD;
        }
    }
    return made;
}

const bitmap *sky_bitmap(tp_refresh *self, int32_t *period) {
    if (self->sky < 0 || self->sky >= self->assets->texture_count)
        return nullptr;
    *period = min_int(self->assets->textures[self->sky].column_mask + 1, SKY_COLUMNS);
    const tp_image *image =
        self->sky_bitmap ? nullptr : self->imports->texture(self->host, self->sky);
    if (!image)
        return self->sky_bitmap;
    bitmap *made =
        new_bitmap(self, *period + SKY_COLUMNS_IN_VIEW, TP_COLUMN_PERIOD, &self->sky_bitmap);
    for (int32_t x = 0; made && x < made->width; x++) {
        uint8_t lit[TP_COLUMN_PERIOD + OVERRUN] = {};
        self->kernels.draw_column(lit, TP_COLUMN_PERIOD,
                                  image->texels + image->columns[x % *period],
                                  colormap_row(self, 0), 0, UNIT);
        put_column(made, x, 0, lit, TP_COLUMN_PERIOD);
        made->unreadable = image->unreadable;
    }
    return made;
}

const flat_texels *cached_flat(tp_refresh *self, int32_t flat) {
    if (flat < 0 || flat >= self->flat_count)
        return nullptr;
    void **owner = &self->flats[flat];
    if (*owner)
        return line_aligned(*owner);
    const uint8_t *texels = self->imports->flat(self->host, flat);
    if (!texels ||
        !self->imports->allocate(self->host, sizeof(flat_texels) + CACHE_LINE, TP_TAG_CACHE, owner))
        return nullptr;
    flat_texels *made = line_aligned(*owner);
    lay_out_flat(made, texels);
    return made;
}
