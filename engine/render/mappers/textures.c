#include "render/mappers/textures.h"

#include "base/fixed.h"
#include "render/mappers/colour.h"

enum { TRANSLUCENT = SOURCE_KINDS, SLOT_KINDS };

/* It holds one variant at a time: sprites are small, and quick to make again. */
typedef struct texture_slot {
    void *block;
    const uint8_t *palette; /* of a translucent picture */
    uint16_t mean;
    uint8_t colour;
    bool kept;
} texture_slot;

static void empty(const texture_store *self, texture_slot *slot) {
    if (slot->block)
        self->engine->release(self->host, slot->block);
}

void textures_begin_level(texture_store *self, const tp_assets *assets) {
    if (self->slots && self->assets == assets)
        return;
    if (self->slots) {
        for (int32_t i = 0; i < self->first_slot[SLOT_KINDS]; i++)
            empty(self, &self->slots[i]);
        self->engine->release(self->host, self->slots);
    }
    const int32_t counts[SLOT_KINDS] = {
        [SOURCE_SOLID_WALL] = assets->texture_count,  [SOURCE_FLAT] = assets->flat_count,
        [SOURCE_MASKED_WALL] = assets->texture_count, [SOURCE_PICTURE] = assets->picture_count,
        [TRANSLUCENT] = assets->picture_count,
    };
    for (int32_t kind = 0; kind < SLOT_KINDS; kind++)
        self->first_slot[kind + 1] = self->first_slot[kind] + counts[kind];
    size_t size = (size_t)self->first_slot[SLOT_KINDS] * sizeof *self->slots;
    self->slots = self->engine->allocate(self->host, size, TP_TAG_STATIC, nullptr);
    self->assets = assets;
}

void textures_keep(texture_store *self, source_kind kind, int32_t number) {
    if (self->slots)
        self->slots[self->first_slot[kind] + number].kept = true;
}

void textures_end_level(texture_store *self) {
    for (int32_t i = 0; self->slots && i < self->first_slot[SOURCE_PICTURE]; i++) {
        if (!self->slots[i].kept)
            empty(self, &self->slots[i]);
        self->slots[i].kept = false;
    }
}

/* The brighter a texel is, the more opaque. Returns the mean colour. */
static uint16_t make_translucent(texels *image, const uint8_t *palette) {
    uint64_t sums[3] = {}, count = 0;
    for (uint16_t *at = image->rows, *end = at + image->width * image->height; at < end; at++) {
        if (*at == CLEAR_TEXEL) {
            *at = 0;
            continue;
        }
        const uint8_t *rgb = palette + 3 * *at;
        for (int32_t i = 0; i < 3; i++)
            sums[i] += rgb[i];
        count++;
        *at = to_4444(rgb, 4 + (uint32_t)max_int(rgb[0], max_int(rgb[1], rgb[2])) / 32);
    }
    count += count == 0;
    return to_565((uint8_t[]){sums[0] / count, sums[1] / count, sums[2] / count});
}

bool textures_load(texture_store *self, texel_source source, const uint8_t *palette, brush *into) {
    bool indexed = into->state.alpha == ALPHA_NONE;
    texture_slot *slot =
        &self->slots[self->first_slot[indexed ? source.kind : TRANSLUCENT] + source.number];
    if (slot->colour != source.colour || (!indexed && slot->palette != palette))
        empty(self, slot);
    if (!slot->block) {
        *slot = (texture_slot){.palette = palette, .colour = source.colour};
        texels_build(self->engine, self->host, source, &slot->block);
        if (!slot->block)
            return false;
        if (!indexed)
            slot->mean = make_translucent(slot->block, palette);
    }
    into->texture = bitmap_of(slot->block);
    into->colour = slot->mean;
    return true;
}

void narrow_true_colour(texels *image) {
    const uint8_t *rgba = (const uint8_t *)image->rows;
    for (int32_t i = 0; i < image->width * image->height; i++, rgba += 4)
        image->rows[i] = to_4444(rgba, narrowed(rgba[3], OPAQUE_ALPHA));
}
