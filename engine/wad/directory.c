#include "wad/directory.h"

#include "base/cursor.h"
#include "base/error.h"
#include "base/fixed.h"
#include "wad/magic.h"

enum { HEADER_SIZE = 12, ENTRY_SIZE = 16, MAGIC_SIZE = 4 };

static bool looks_like_text(tp_bytes bytes) {
    for (size_t i = 0; i < bytes.size && i < 256; i++)
        if (bytes.data[i] < '\t')
            return false;
    return true;
}

static bool refuse_other_format(tp_bytes bytes, tp_error *error) {
    static const char archives[][5] = {"PK\3\4", "Rar!", "7z\xBC\xAF", "\x1F\x8B"};
    for (size_t i = 0; i < COUNT_OF(archives); i++)
        if (begins_with(bytes, archives[i]))
            return REFUSE(error, "it is a zip or another archive, not a WAD; unpack it first");
    if (begins_with(bytes, "Patch File"))
        return REFUSE(error, "it is a DeHackEd patch, not a WAD");
    if (looks_like_text(bytes))
        return REFUSE(error, "it is a text file, not a WAD");
    return REFUSE(error, "it is not a WAD: it begins with neither IWAD nor PWAD");
}

/* Leaves `in` at the first entry. */
static bool read_header(directory *self, cursor *in, int32_t room, tp_error *error) {
    tp_bytes bytes = in->bytes;
    if (bytes.size == 0)
        return REFUSE(error, "the file is empty");
    self->marked_iwad = begins_with(bytes, "IWAD");
    if (!self->marked_iwad && !begins_with(bytes, "PWAD"))
        return refuse_other_format(bytes, error);
    cursor_take(in, MAGIC_SIZE);
    self->count = cursor_i32(in);
    uint32_t start = cursor_u32(in);
    if (in->overrun)
        return REFUSE(error, "it is cut short: a WAD's header takes %d bytes", HEADER_SIZE);
    if (self->count < 0)
        return REFUSE(error, "its header gives a negative count of lumps, %d", self->count);
    *in = cursor_at(bytes, start);
    if (cursor_left(in) / ENTRY_SIZE < (size_t)self->count)
        return REFUSE(error,
                      "it is cut short or damaged: a directory of %d lumps at byte %u does not fit "
                      "in its %zu bytes",
                      self->count, start, bytes.size);
    if (self->count > room)
        return REFUSE(error, "its %d lumps pass the limit of %d in all", self->count, MAX_LUMPS);
    return true;
}

static lump read_entry(cursor *in, const char *file) {
    cursor contents = cursor_at(in->bytes, cursor_u32(in));
    uint32_t size = cursor_u32(in);
    lump entry = {.name = name_from((const char *)cursor_take(in, NAME_LENGTH)), .file = file};
    entry.cut_short = size > cursor_left(&contents);
    entry.bytes = (tp_bytes){cursor_take(&contents, 0), entry.cut_short ? 0 : size};
    return entry;
}

bool directory_read(directory *self, zone *memory, tp_file file, int32_t room, tp_reporter reporter,
                    tp_error *error) {
    *self = (directory){.file = file.name};
    cursor in = cursor_at(file.bytes, 0);
    if (!read_header(self, &in, room, error)) {
        error_prefix(error, "%s", file.name);
        return false;
    }
    self->lumps = zone_reserve(memory, self->count * sizeof(lump), TP_TAG_STATIC, error);
    if (!self->lumps)
        return false;
    int32_t cut_count = 0, first_cut = 0;
    for (int32_t i = 0; i < self->count; i++) {
        self->lumps[i] = read_entry(&in, file.name);
        if (self->lumps[i].cut_short && cut_count++ == 0)
            first_cut = i;
    }
    if (cut_count > 0)
        report_finding(reporter, "lump-past-end", TP_NONE,
                       "%s: lump %d, %.8s, runs past the end of the file (%d such in all)",
                       file.name, first_cut, self->lumps[first_cut].name.text, cut_count);
    return true;
}

int32_t directory_first(const directory *self, const char *name) {
    lump_name wanted = name_from(name);
    for (int32_t i = 0; i < self->count; i++)
        if (name_equal(self->lumps[i].name, wanted))
            return i;
    return TP_NONE;
}
