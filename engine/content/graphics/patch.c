#include "content/graphics/patch.h"

#include "base/error.h"

enum {
    PATCH_HEADER = 8,
    END_OF_COLUMN = 255,
    MAX_POSTS = TP_MAX_IMAGE_SIDE / 8, /* in one column */
    MAX_IMAGE_BYTES = 64 << 20,
};

static const char *header_fault(const patch *self, const cursor *after_header) {
    tp_bytes bytes = self->source->bytes;
    if (self->source->cut_short)
        return "runs past the end of its file";
    if (after_header->overrun)
        return "is too short to be a picture";
    if (memcmp(bytes.data, "\x89PNG", 4) == 0)
        return "is a PNG, not a picture in Doom's format";
    if (self->width < 1 || self->width > TP_MAX_IMAGE_SIDE || self->height > TP_MAX_IMAGE_SIDE)
        return "is not a picture: its size is impossible";
    if (cursor_left(after_header) / 4 < (size_t)self->width)
        return "is too short for its list of columns";
    return nullptr;
}

patch patch_open(const graphics *owner, int32_t number, tp_reporter reporter) {
    patch self = {.source = &owner->lumps.lumps[number], .tall = owner->tall_patches};
    cursor in = cursor_at(self.source->bytes, 0);
    self.width = cursor_i16(&in);
    self.height = cursor_i16(&in);
    self.left = cursor_i16(&in);
    self.top = cursor_i16(&in);
    const char *fault = header_fault(&self, &in);
    if (!fault)
        return self;
    report_finding(reporter, "bad-picture", TP_NONE, "%s: %.8s %s", self.source->file,
                   self.source->name.text, fault);
    return (patch){.source = self.source};
}

void patch_report_damage(const patch *self, tp_reporter reporter) {
    if (self->damaged)
        report_finding(reporter, "bad-picture", TP_NONE,
                       "%s: %.8s has a column that runs outside the lump or does not end",
                       self->source->file, self->source->name.text);
}

uint32_t patch_column_start(const patch *self, int32_t x) {
    cursor in = cursor_at(self->source->bytes, PATCH_HEADER + 4 * (size_t)x);
    return cursor_u32(&in);
}

bool post_next(post_reader *reader, tp_post *post) {
    cursor *in = &reader->in;
    for (;;) {
        int32_t top = cursor_u8(in);
        if (top == END_OF_COLUMN)
            return false;
        int32_t length = cursor_u8(in);
        cursor_u8(in);
        *post = (tp_post){.length = length, .offset = (uint32_t)in->at};
        cursor_take(in, (size_t)length + 1);
        if (in->overrun || ++reader->count > MAX_POSTS) {
            reader->from->damaged = true;
            return false;
        }
        /* In a tall patch, a top that does not go down counts from the one before. */
        post->top = reader->top =
            reader->from->tall && top <= reader->top ? reader->top + top : top;
        if (length > 0)
            return true;
    }
}

bool image_allocate(image_parts *parts, lump_name name, int32_t width, uint64_t post_count,
                    uint64_t texel_count, image_target target) {
    size_t indices = 2 * (size_t)width + 1;
    uint64_t size =
        sizeof(tp_image) + indices * sizeof(uint32_t) + post_count * sizeof(tp_post) + texel_count;
    if (size > MAX_IMAGE_BYTES)
        return REFUSE(target.error, "the image %.8s needs more than the limit of %d MiB", name.text,
                      MAX_IMAGE_BYTES >> 20);
    parts->image =
        zone_allocate(target.memory, (size_t)size, TP_TAG_PINNED, target.owner, target.error);
    if (!parts->image)
        return false;
    parts->first_posts = (uint32_t *)(parts->image + 1);
    parts->columns = parts->first_posts + width + 1;
    parts->posts = (tp_post *)(parts->first_posts + indices);
    parts->texels = (uint8_t *)(parts->posts + post_count);
    *parts->image = (tp_image){.width = width,
                               .texels = parts->texels,
                               .first_posts = parts->first_posts,
                               .posts = parts->posts};
    return true;
}
