/* Reading Doom's picture format, and laying out the image that is made from it. */
#ifndef CONTENT_GRAPHICS_PATCH_H
#define CONTENT_GRAPHICS_PATCH_H

#include "base/cursor.h"
#include "content/graphics/images.h"

enum { POST_HEADER = 3 }; /* top, length and a byte of padding */

typedef struct patch {
    const lump *source;
    int32_t width, height, left, top;
    bool tall;
    bool damaged; /* a column read so far runs outside the lump */
} patch;

/* A lump that is no picture gets a finding, and a width of 0. */
patch patch_open(const graphics *owner, int32_t number, tp_reporter reporter);
void patch_report_damage(const patch *self, tp_reporter reporter);
uint32_t patch_column_start(const patch *self, int32_t x);

typedef struct post_reader {
    patch *from;
    cursor in;
    int32_t top, count;
} post_reader;

static inline post_reader patch_posts(patch *self, uint32_t column_start) {
    return (post_reader){self, cursor_at(self->source->bytes, column_start), -1, 0};
}

/* The next post that is not empty. Its offset is in the lump, and its texels all lie there. */
bool post_next(post_reader *reader, tp_post *post);

/* An image's block while it is being filled in. */
typedef struct image_parts {
    tp_image *image;
    uint32_t *first_posts, *columns;
    tp_post *posts;
    uint8_t *texels;
} image_parts;

/* Past the size limit it refuses, naming the image. */
bool image_allocate(image_parts *parts, lump_name name, int32_t width, uint64_t post_count,
                    uint64_t texel_count, image_target target);

#endif
