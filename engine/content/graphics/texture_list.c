/* PNAMES, TEXTURE1 and TEXTURE2. */
#include "base/cursor.h"
#include "content/graphics/loading.h"

enum { MAX_TEXTURES = 1 << 20 };

static bool load_patch_names(const loading *load) {
    const lump *source = load_required(load, "PNAMES");
    if (!source)
        return false;
    cursor in = cursor_at(source->bytes, 0);
    size_t count = cursor_u32(&in), room = cursor_left(&in) / NAME_LENGTH;
    size_t size = (count < room ? count : room) * NAME_LENGTH;
    load->out->patch_names = (tp_bytes){cursor_take(&in, size), size};
    return true;
}

/* A list that is absent has no textures. Returns TP_NONE after an error. */
static int32_t count_textures(const loading *load, const lump *list) {
    if (!list)
        return 0;
    cursor in = cursor_at(list->bytes, 0);
    int32_t count = cursor_i32(&in);
    if (count >= 0 && count <= MAX_TEXTURES && (size_t)count <= cursor_left(&in) / 4)
        return count;
    error_set(load->error, TP_BAD_INPUT,
              "%s: %.8s claims %d textures in %zu bytes (the limit is %d)", list->file,
              list->name.text, count, list->bytes.size, MAX_TEXTURES);
    return TP_NONE;
}

static tp_texture_info info_for(int32_t width, int32_t height) {
    tp_texture_info info = {.width = clamp_int(width, 1, TP_MAX_IMAGE_SIDE),
                            .height = clamp_int(height, 1, TP_MAX_IMAGE_SIDE)};
    while (2 * (info.column_mask + 1) <= info.width)
        info.column_mask = 2 * info.column_mask + 1;
    return info;
}

static bool read_texture(const loading *load, const lump *list, int32_t index,
                         texture_record *record, tp_texture_info *info) {
    cursor directory = cursor_at(list->bytes, 4 + 4 * (size_t)index);
    uint32_t start = cursor_u32(&directory);
    if (start > list->bytes.size)
        return REFUSE(load->error, "%s: %.8s: texture %d starts outside the lump", list->file,
                      list->name.text, index);

    cursor in = cursor_at(list->bytes, start);
    const uint8_t *name = cursor_take(&in, NAME_LENGTH);
    record->name = name_from(name ? (const char *)name : "");
    cursor_take(&in, 4); /* the game reads neither these bytes nor the four below */
    int32_t width = cursor_i16(&in);
    int32_t height = cursor_i16(&in);
    cursor_take(&in, 4);
    size_t count = (size_t)max_int(cursor_i16(&in), 0), room = cursor_left(&in) / PLACEMENT_SIZE;
    size_t size = (count < room ? count : room) * PLACEMENT_SIZE;
    record->placements = (tp_bytes){cursor_take(&in, size), size};
    *info = info_for(width, height);

    if (in.overrun || count > room)
        report_finding(load->reporter, "bad-texture", TP_NONE,
                       "%s: %.8s: texture %d (%.8s) is cut short", list->file, list->name.text,
                       index, record->name.text);
    else if (info->width != width || info->height != height)
        report_finding(load->reporter, "bad-texture", TP_NONE,
                       "%s: %.8s: texture %.8s is %dx%d, and is drawn as %dx%d", list->file,
                       list->name.text, record->name.text, width, height, info->width,
                       info->height);
    return true;
}

/* Of two textures with one name the first counts, unlike lumps. */
static bool index_names(const loading *load) {
    graphics *out = load->out;
    if (!name_index_create(&out->texture_names, load->memory, out->assets.texture_count,
                           load->error))
        return false;
    for (int32_t i = out->assets.texture_count - 1; i >= 0; i--)
        name_index_set(&out->texture_names, out->records[i].name, i);
    return true;
}

bool load_textures(loading *load) {
    graphics *out = load->out;
    const lump *first = load_required(load, "TEXTURE1");
    if (!first || !load_patch_names(load))
        return false;
    int32_t second_number = load_find(load, "TEXTURE2");
    const lump *second = second_number == TP_NONE ? nullptr : &out->lumps.lumps[second_number];
    int32_t in_first = count_textures(load, first), in_second = count_textures(load, second);
    if (in_first == TP_NONE || in_second == TP_NONE)
        return false;
    int32_t count = in_first + in_second;
    if (count == 0)
        return REFUSE(load->error, "%s: %.8s lists no textures", first->file, first->name.text);

    texture_record *records = load_array(load, count, sizeof *records);
    load->textures = records ? load_array(load, count, sizeof *load->textures) : nullptr;
    if (!load->textures)
        return false;
    for (int32_t i = 0; i < count; i++) {
        bool early = i < in_first || !second;
        if (!read_texture(load, early ? first : second, early ? i : i - in_first, &records[i],
                          &load->textures[i]))
            return false;
    }
    out->records = records;
    out->assets.textures = load->textures;
    out->assets.texture_count = count;
    return index_names(load);
}
