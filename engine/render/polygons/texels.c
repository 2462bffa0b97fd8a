#include "render/polygons/texels.h"

#include "base/fixed.h"

#include <string.h>

static texels *allocate(const tp_refresh_imports *engine, tp_host *host, int32_t width,
                        int32_t height, bool true_colour, void **owner) {
    const texels shape = {width, height, true_colour};
    texels *copy = engine->allocate(host, sizeof shape + texels_size(&shape), TP_TAG_CACHE, owner);
    if (copy)
        *copy = shape;
    return copy;
}

static uint16_t recoloured(uint8_t index, int32_t colour) {
    static const uint8_t ramps[] = {0x70, 0x60, 0x40, 0x20};
    return (index & 0xF0) == ramps[0] ? ramps[colour] | (index & 0x0Fu) : index;
}

static void build_masked(const tp_refresh_imports *engine, tp_host *host, const tp_image *image,
                         int32_t colour, void **owner) {
    texels *copy =
        image ? allocate(engine, host, image->width, image->height, false, owner) : nullptr;
    if (!copy)
        return;
    for (int32_t i = 0; i < copy->width * copy->height; i++)
        copy->rows[i] = CLEAR_TEXEL;
    for (int32_t x = 0; x < image->width; x++)
        for (uint32_t i = image->first_posts[x]; i < image->first_posts[x + 1]; i++) {
            tp_post post = image->posts[i];
            for (int32_t y = 0; y < min_int(post.length, image->height - post.top); y++)
                copy->rows[(post.top + y) * copy->width + x] =
                    recoloured(image->texels[post.offset + y], colour);
        }
}

static void build_solid(const tp_refresh_imports *engine, tp_host *host, const tp_image *image,
                        void **owner) {
    texels *copy =
        image ? allocate(engine, host, image->width, TP_COLUMN_PERIOD, false, owner) : nullptr;
    for (int32_t y = 0; copy && y < copy->height; y++)
        for (int32_t x = 0; x < copy->width; x++)
            copy->rows[y * copy->width + x] = image->texels[image->columns[x] + y];
}

static void build_flat(const tp_refresh_imports *engine, tp_host *host, const uint8_t *flat,
                       void **owner) {
    texels *copy =
        flat ? allocate(engine, host, TP_FLAT_SIZE, TP_FLAT_SIZE, false, owner) : nullptr;
    for (int32_t i = 0; copy && i < TP_FLAT_SIZE * TP_FLAT_SIZE; i++)
        copy->rows[i] = flat[i];
}

void texels_build(const tp_refresh_imports *engine, tp_host *host, texel_source source,
                  void **owner) {
    if (source.kind == SOURCE_SOLID_WALL)
        build_solid(engine, host, engine->texture(host, source.number), owner);
    else if (source.kind == SOURCE_MASKED_WALL)
        build_masked(engine, host, engine->texture(host, source.number), 0, owner);
    else if (source.kind == SOURCE_PICTURE)
        build_masked(engine, host, engine->picture(host, source.number), source.colour, owner);
    else
        build_flat(engine, host, engine->flat(host, source.number), owner);
}

size_t raw_image_size(const tp_raw_image *image) {
    size_t bytes = image->format == TP_RAW_INDEXED ? 1 : image->format == TP_RAW_RGBA ? 4 : 2;
    return (size_t)image->width * (size_t)image->height * bytes;
}

void texels_from_raw(const tp_refresh_imports *engine, tp_host *host, const tp_raw_image *image,
                     void **owner) {
    texels *copy =
        allocate(engine, host, image->width, image->height, image->format != TP_RAW_INDEXED, owner);
    if (!copy)
        return;
    const uint8_t *in = image->pixels, *end = in + raw_image_size(image);
    if (image->format == TP_RAW_RGBA)
        memcpy(copy->rows, in, (size_t)(end - in));
    else if (image->format == TP_RAW_INDEXED)
        for (uint16_t *out = copy->rows; in < end; in++)
            *out++ = *in;
    else
        for (uint16_t *out = copy->rows; in < end; in += 2, out += 2)
            memcpy(out, (uint8_t[]){in[0], in[0], in[0], in[1]}, 4);
}
