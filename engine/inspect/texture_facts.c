#include "content/graphics/images.h"
#include "inspect/inspector.h"

/* A solid wall reads a column's first post and then whatever follows it. After a composed column
 * that is the next one, which passes for a repeat of the texture. */
static uint8_t count_solid_rows(const tp_image *image, int32_t x, bool composed) {
    const tp_post *post = &image->posts[image->first_posts[x]];
    if (image->first_posts[x] == image->first_posts[x + 1] || post->offset != image->columns[x])
        return 0;
    bool repeats = composed && post->length == image->height;
    return (uint8_t)(repeats ? TP_COLUMN_PERIOD : min_int(post->length, TP_COLUMN_PERIOD));
}

static void study(const tp_image *image, int32_t width, texture_facts *facts) {
    facts->worst.solid_rows = TP_COLUMN_PERIOD;
    for (int32_t x = 0, composed_count = 0; x < width; x++) {
        bool composed = texture_column_is_composed(image, x, composed_count);
        composed_count += composed;
        /* A texture with an unreadable patch has its own finding. */
        uint8_t rows = image->unreadable ? TP_COLUMN_PERIOD : count_solid_rows(image, x, composed);
        facts->columns[x] = (column_facts){rows, composed};
        facts->worst.composed |= composed;
        facts->worst.solid_rows = (uint8_t)min_int(facts->worst.solid_rows, rows);
    }
}

const texture_facts *facts_of_texture(tp_inspector *self, int32_t texture) {
    if (self->textures[texture])
        return self->textures[texture];
    void *block = nullptr;
    image_target target = {self->memory, &block, self->def.reporter, self->error};
    const tp_image *image = graphics_build_texture(self->art, texture, target);
    if (!image)
        return nullptr;
    int32_t width = self->art->assets.textures[texture].column_mask + 1;
    size_t size = sizeof(texture_facts) + (size_t)width * sizeof(column_facts);
    texture_facts *facts = zone_allocate(self->memory, size, TP_TAG_STATIC, nullptr, self->error);
    if (facts)
        study(image, width, facts);
    zone_free(self->memory, block);
    return self->textures[texture] = facts;
}
