/* Wall textures, laid out so that every read finds the byte that the original's would.
 *
 * A column under one patch is that patch's own bytes, post headers and all, wherever the patch was
 * placed vertically. Columns under several patches are composed, and lie end to end. */
#include "base/error.h"
#include "base/fixed.h"
#include "content/graphics/patch.h"

enum {
    COMPOSITE_START = 1, /* leaves a byte before the first post */
    MAX_PATCH_COLUMNS = 1 << 17,
};

typedef struct placement {
    patch from;
    int32_t x, y;
    int32_t first_column, end_column; /* of the texture */
    uint32_t first_byte, end_byte;    /* what its own columns need of the lump */
    uint32_t copy;                    /* where those bytes go among the texels */
} placement;

typedef struct column_plan {
    placement *last; /* of those that cover it */
    bool shared, composed;
    uint32_t start; /* in the composite, or in the lump */
} column_plan;

typedef struct plan {
    const graphics *owner;
    lump_name name;
    int32_t width, height;
    placement *placements;
    int32_t placement_count;
    column_plan *columns;
    uint32_t composite_size;
    uint8_t *composite, *covered;
    bool unreadable;
} plan;

static int32_t find_patch(const plan *self, uint16_t number, tp_reporter reporter) {
    cursor names = cursor_at(self->owner->patch_names, (size_t)number * NAME_LENGTH);
    const uint8_t *text = cursor_take(&names, NAME_LENGTH);
    if (!text) {
        report_finding(reporter, "bad-texture", TP_NONE,
                       "texture %.8s uses patch %d, which is past the end of PNAMES",
                       self->name.text, number);
        return TP_NONE;
    }
    lump_name name = name_from((const char *)text);
    int32_t found = name_index_find(&self->owner->lumps.index, name);
    if (found == TP_NONE)
        report_finding(reporter, "bad-texture", TP_NONE,
                       "texture %.8s uses patch %.8s, which no WAD has", self->name.text,
                       name.text);
    return found;
}

static bool place_patches(plan *self, tp_bytes records, image_target target) {
    int32_t total = 0;
    for (int32_t i = 0; i < self->placement_count; i++) {
        placement *place = &self->placements[i];
        cursor in = cursor_at(records, (size_t)i * PLACEMENT_SIZE);
        place->x = cursor_i16(&in);
        place->y = cursor_i16(&in);
        int32_t number = find_patch(self, cursor_u16(&in), target.reporter);
        if (number != TP_NONE)
            place->from = patch_open(self->owner, number, target.reporter);
        self->unreadable |= place->from.width == 0;
        place->first_byte = UINT32_MAX;
        place->first_column = max_int(place->x, 0);
        place->end_column = min_int(place->x + place->from.width, self->width);
        for (int32_t x = place->first_column; x < place->end_column; x++, total++) {
            self->columns[x].shared = self->columns[x].last != nullptr;
            self->columns[x].last = place;
        }
        if (total > MAX_PATCH_COLUMNS)
            return REFUSE(target.error, "the patches of texture %.8s have more than %d columns",
                          self->name.text, MAX_PATCH_COLUMNS);
    }
    return true;
}

/* The original keeps a column's place in 16 bits, so it misreads a patch past 64 KiB. */
static uint32_t own_column_start(const placement *place, int32_t x) {
    uint32_t start = patch_column_start(&place->from, x - place->x);
    return place->from.tall ? start : ((start + POST_HEADER) & 0xFFFF) - POST_HEADER;
}

/* The original stops composing at the first bare column; later ones show their last patch. */
static void plan_columns(plan *self, tp_reporter reporter) {
    bool composing = true;
    for (int32_t x = 0; x < self->width; x++) {
        column_plan *column = &self->columns[x];
        if (!column->last) {
            if (composing && !self->unreadable)
                report_finding(reporter, "bad-texture", TP_NONE,
                               "no patch covers column %d of texture %.8s", x, self->name.text);
            composing = false;
        } else if (column->shared && composing) {
            column->composed = true;
            column->start = self->composite_size;
            self->composite_size += (uint32_t)self->height;
        } else {
            column->start = own_column_start(column->last, x);
        }
    }
}

static void compose_column(const plan *self, placement *place, int32_t x) {
    post_reader reader = patch_posts(&place->from, patch_column_start(&place->from, x - place->x));
    for (tp_post post; post_next(&reader, &post);) {
        /* A post that starts above the texture loses its end, not its start, as in the original. */
        int32_t top = max_int(place->y + post.top, 0);
        int32_t length = min_int(place->y + post.top + post.length, self->height) - top;
        if (length <= 0)
            continue;
        size_t at = self->columns[x].start + (size_t)top;
        memcpy(self->composite + at, place->from.source->bytes.data + post.offset, (size_t)length);
        memset(self->covered + at, 1, (size_t)length);
    }
}

static void compose(const plan *self) {
    for (int32_t i = 0; i < self->placement_count; i++) {
        placement *place = &self->placements[i];
        for (int32_t x = place->first_column; x < place->end_column; x++)
            if (self->columns[x].composed)
                compose_column(self, place, x);
    }
}

/* The next two count a column's posts, and store them unless `posts` is nullptr. */
static uint32_t list_composed_posts(const plan *self, const column_plan *column, tp_post *posts) {
    const uint8_t *first = self->covered + column->start, *end = first + self->height;
    uint32_t count = 0;
    for (const uint8_t *at = first; (at = memchr(at, 1, (size_t)(end - at))); count++) {
        const uint8_t *gap = memchr(at, 0, (size_t)(end - at));
        int32_t top = (int32_t)(at - first), length = (int32_t)((gap ? gap : end) - at);
        if (posts)
            posts[count] = (tp_post){top, length, COMPOSITE_START + column->start + (uint32_t)top};
        at += length;
    }
    return count;
}

static uint32_t list_own_posts(const column_plan *column, tp_post *posts) {
    placement *place = column->last;
    post_reader reader = patch_posts(&place->from, column->start);
    uint32_t start = (uint32_t)reader.in.at, count = 0;
    for (tp_post post; post_next(&reader, &post); count++)
        if (posts)
            posts[count] =
                (tp_post){post.top, post.length, post.offset - place->first_byte + place->copy};
    if (start < place->first_byte)
        place->first_byte = start;
    if (reader.in.at > place->end_byte)
        place->end_byte = (uint32_t)reader.in.at;
    return count;
}

static uint32_t list_posts(const plan *self, const column_plan *column, tp_post *posts) {
    if (column->composed)
        return list_composed_posts(self, column, posts);
    return column->last ? list_own_posts(column, posts) : 0;
}

static uint32_t solid_start(const column_plan *column) {
    if (column->composed || !column->last)
        return COMPOSITE_START + column->start;
    const placement *place = column->last;
    uint32_t start = column->start < place->end_byte ? column->start : place->end_byte;
    return start + POST_HEADER - place->first_byte + place->copy;
}

/* How many texels a patch takes: the bytes that its columns need, and the slack after them. */
static size_t copy_size(const placement *place) {
    if (place->first_byte > place->end_byte)
        return 0;
    return (size_t)place->end_byte - place->first_byte + POST_HEADER + TP_IMAGE_SLACK;
}

static void copy_patch(const placement *place, uint8_t *texels) {
    size_t size = copy_size(place);
    if (size == 0)
        return;
    cursor in = cursor_at(place->from.source->bytes, place->first_byte);
    size = size < cursor_left(&in) ? size : cursor_left(&in);
    memcpy(texels + place->copy, in.bytes.data + in.at, size);
}

static const tp_image *assemble(const plan *self, image_target target) {
    uint64_t post_count = 0, texel_count = COMPOSITE_START + self->composite_size + TP_IMAGE_SLACK;
    for (int32_t x = 0; x < self->width; x++)
        post_count += list_posts(self, &self->columns[x], nullptr);
    for (int32_t i = 0; i < self->placement_count; i++) {
        self->placements[i].copy = (uint32_t)texel_count;
        texel_count += copy_size(&self->placements[i]);
    }
    image_parts parts;
    if (!image_allocate(&parts, self->name, self->width, post_count, texel_count, target))
        return nullptr;

    memcpy(parts.texels + COMPOSITE_START, self->composite, self->composite_size);
    for (int32_t i = 0; i < self->placement_count; i++) {
        copy_patch(&self->placements[i], parts.texels);
        patch_report_damage(&self->placements[i].from, target.reporter);
    }
    for (int32_t x = 0; x < self->width; x++) {
        uint32_t first = parts.first_posts[x];
        parts.first_posts[x + 1] = first + list_posts(self, &self->columns[x], parts.posts + first);
        parts.columns[x] = solid_start(&self->columns[x]);
    }
    parts.image->height = self->height;
    parts.image->columns = parts.columns;
    parts.image->overlapping = self->composite_size > 0;
    parts.image->unreadable = self->unreadable;
    return parts.image;
}

static const tp_image *build(plan *self, tp_bytes records, image_target target) {
    if (!place_patches(self, records, target))
        return nullptr;
    plan_columns(self, target.reporter);
    self->composite = zone_allocate_array(target.memory, (size_t)self->composite_size + 1, 2,
                                          TP_TAG_STATIC, target.error);
    if (!self->composite)
        return nullptr;
    self->covered = self->composite + self->composite_size;
    compose(self);
    const tp_image *image = assemble(self, target);
    zone_free(target.memory, self->composite);
    return image;
}

bool texture_column_is_composed(const tp_image *image, int32_t x, int32_t earlier) {
    return image->overlapping &&
           image->columns[x] == COMPOSITE_START + (uint32_t)(earlier * image->height);
}

void graphics_check_patch_names(const graphics *self, int32_t texture, tp_reporter reporter) {
    const texture_record *record = &self->records[texture];
    const plan work = {.owner = self, .name = record->name};
    for (size_t at = 0; at < record->placements.size; at += PLACEMENT_SIZE) {
        cursor in = cursor_at(record->placements, at + 2 * sizeof(int16_t)); /* past x and y */
        find_patch(&work, cursor_u16(&in), reporter);
    }
}

const tp_image *graphics_build_texture(const graphics *self, int32_t texture, image_target target) {
    const texture_record *record = &self->records[texture];
    plan work = {.owner = self,
                 .name = record->name,
                 .width = self->assets.textures[texture].width,
                 .height = self->assets.textures[texture].height,
                 .placement_count = (int32_t)(record->placements.size / PLACEMENT_SIZE)};
    size_t size =
        (size_t)work.placement_count * sizeof(placement) + (size_t)work.width * sizeof(column_plan);
    work.placements = zone_allocate(target.memory, size, TP_TAG_STATIC, nullptr, target.error);
    if (!work.placements)
        return nullptr;
    work.columns = (column_plan *)(work.placements + work.placement_count);
    const tp_image *image = build(&work, record->placements, target);
    zone_free(target.memory, work.placements);
    return image;
}
