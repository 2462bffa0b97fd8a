#include "wad/wad.h"

#include "base/error.h"
#include "wad/merge.h"

enum { MAX_PWADS = 255 };

static bool read_files(wad *self, zone *memory, const tp_content_def *def, tp_error *error) {
    if (def->pwad_count > MAX_PWADS)
        return REFUSE(error, "%zu PWADs pass the limit of %d", def->pwad_count, MAX_PWADS);
    self->file_count = 1 + def->pwad_count;
    directory *files =
        zone_allocate_array(memory, self->file_count, sizeof *files, TP_TAG_STATIC, error);
    if (!files)
        return false;
    self->files = files;
    int32_t room = MAX_LUMPS;
    for (size_t i = 0; i < self->file_count; i++) {
        tp_file file = i == 0 ? def->iwad : def->pwads[i - 1];
        if (!directory_read(&files[i], memory, file, room, def->reporter, error))
            return false;
        room -= files[i].count;
    }
    return true;
}

static bool merge_files(wad *self, zone *memory, tp_reporter reporter, tp_error *error) {
    directory all = self->files[0];
    for (size_t i = 1; i < self->file_count; i++) {
        directory base = all;
        if (!merge_directories(&all, memory, &base, &self->files[i], reporter, error))
            return false;
        if (i > 1)
            zone_free(memory, base.lumps);
    }
    self->lumps = all.lumps;
    self->count = all.count;
    return true;
}

bool wad_load(wad *self, zone *memory, const tp_content_def *def, tp_error *error) {
    *self = (wad){};
    if (!read_files(self, memory, def, error) || !merge_files(self, memory, def->reporter, error) ||
        !name_index_create(&self->index, memory, (size_t)self->count, error))
        return false;
    for (int32_t i = 0; i < self->count; i++)
        name_index_set(&self->index, self->lumps[i].name, i);
    return true;
}

int32_t wad_find(const wad *self, const char *name) {
    return name_index_find(&self->index, name_from(name));
}

bool lump_check_whole(const lump *self, tp_error *error) {
    if (self->cut_short)
        return REFUSE(error, "%s: lump %.8s runs past the end of the file", self->file,
                      self->name.text);
    return true;
}
