/* Sprites, 2D pictures and flats: each is one lump. */
#include "base/error.h"
#include "base/fixed.h"
#include "content/graphics/patch.h"

static tp_image measure(const patch *from) {
    return (tp_image){.width = max_int(from->width, 1),
                      .height = max_int(from->height, 1),
                      .left = from->left,
                      .top = from->top,
                      .unreadable = from->width == 0};
}

tp_image graphics_measure_picture(const graphics *self, int32_t picture) {
    patch from = patch_open(self, picture, (tp_reporter){});
    return measure(&from);
}

/* Counts the posts, and stores them if there are parts to hold them. */
static uint32_t list_posts(patch *from, const image_parts *parts) {
    uint32_t count = 0;
    for (int32_t x = 0; x < from->width; x++) {
        post_reader reader = patch_posts(from, patch_column_start(from, x));
        for (tp_post post; post_next(&reader, &post); count++)
            if (parts)
                parts->posts[count] = post;
        if (parts)
            parts->first_posts[x + 1] = count;
    }
    return count;
}

const tp_image *graphics_build_picture(const graphics *self, int32_t picture, image_target target) {
    patch from = patch_open(self, picture, target.reporter);
    tp_image image = measure(&from);
    size_t size = image.unreadable ? 0 : from.source->bytes.size;
    image_parts parts;
    if (!image_allocate(&parts, from.source->name, image.width, list_posts(&from, nullptr),
                        (uint64_t)size + TP_IMAGE_SLACK, target))
        return nullptr;
    patch_report_damage(&from, target.reporter);
    list_posts(&from, &parts);
    if (size > 0)
        memcpy(parts.texels, from.source->bytes.data, size);
    image.texels = parts.texels;
    image.first_posts = parts.first_posts;
    image.posts = parts.posts;
    *parts.image = image;
    return parts.image;
}

const uint8_t *graphics_build_flat(const graphics *self, int32_t flat, image_target target) {
    const lump *source = &self->lumps.lumps[(self->first_flat + flat) % self->lumps.count];
    size_t size = TP_FLAT_SIZE * TP_FLAT_SIZE;
    uint8_t *texels = zone_allocate(target.memory, size + TP_IMAGE_SLACK, TP_TAG_PINNED,
                                    target.owner, target.error);
    if (source->bytes.size < size) {
        report_finding(target.reporter, "bad-flat", TP_NONE,
                       "%s: flat %.8s has %zu of its %zu bytes", source->file, source->name.text,
                       source->bytes.size, size);
        size = source->bytes.size;
    }
    if (texels && size > 0)
        memcpy(texels, source->bytes.data, size);
    return texels;
}
