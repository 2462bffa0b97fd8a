/* Sectors and sides, with their flats and textures. */
#include "level/loader.h"

enum { MAX_MISSING_NAMES = 64 };

/* What DOS had at address 0, where the original finds the sector behind a missing side. */
static const tp_sector_look null_sector = {.floor = 0x00199257, .ceiling = 0x007006F4};

/* So that each is reported once. */
typedef struct missing_names {
    lump_name names[MAX_MISSING_NAMES];
    int32_t count;
} missing_names;

static bool is_news(missing_names *missing, lump_name name) {
    for (int32_t i = 0; i < missing->count; i++)
        if (name_equal(missing->names[i], name))
            return false;
    if (missing->count == MAX_MISSING_NAMES)
        return false;
    missing->names[missing->count++] = name;
    return true;
}

static int32_t read_graphic(loader *self, cursor *in, map_lump which, int32_t record,
                            missing_names *missing) {
    lump_name name = name_from((const char *)cursor_take(in, NAME_LENGTH));
    bool flat = which == MAP_SECTORS;
    int32_t found = flat ? graphics_find_flat(self->graphics, name)
                         : graphics_find_texture(self->graphics, name);
    if (found != TP_NONE)
        return found;
    if (is_news(missing, name))
        loader_note(self, flat ? "missing-flat" : "missing-texture", which, record,
                    flat ? "there is no flat \"%.8s\"; the first one stands in"
                         : "there is no texture \"%.8s\"; it is left blank",
                    name.text);
    return 0;
}

static bool load_sectors(loader *self) {
    level *out = self->level;
    if (!loader_count(self, MAP_SECTORS, SECTOR_SIZE, MAX_INDEXED_RECORDS, &out->map.sector_count))
        return false;
    int32_t count = out->map.sector_count;
    tp_sector_look *looks = loader_array(self, count + 1, sizeof *looks);
    level_sector *sectors = looks ? loader_array(self, count + 1, sizeof *sectors) : nullptr;
    if (!sectors)
        return false;
    cursor in = cursor_at(self->lumps[MAP_SECTORS], 0);
    missing_names missing = {};
    for (int32_t i = 0; i < count; i++) {
        looks[i].floor = cursor_units(&in);
        looks[i].ceiling = cursor_units(&in);
        looks[i].floor_flat = read_graphic(self, &in, MAP_SECTORS, i, &missing);
        looks[i].ceiling_flat = read_graphic(self, &in, MAP_SECTORS, i, &missing);
        looks[i].light = cursor_i16(&in);
        sectors[i].special = cursor_i16(&in);
        sectors[i].tag = cursor_i16(&in);
    }
    looks[count] = null_sector;
    out->sector_looks = looks;
    out->sectors = self->sectors = sectors;
    return true;
}

static bool load_sides(loader *self) {
    level *out = self->level;
    if (!loader_count(self, MAP_SIDEDEFS, SIDE_SIZE, MAX_INDEXED_RECORDS, &out->map.side_count))
        return false;
    tp_side_look *looks = loader_array(self, out->map.side_count, sizeof *looks);
    self->side_sectors =
        looks ? loader_array(self, out->map.side_count, sizeof(uint16_t)) : nullptr;
    if (!self->side_sectors)
        return false;
    cursor in = cursor_at(self->lumps[MAP_SIDEDEFS], 0);
    missing_names missing = {};
    for (int32_t i = 0; i < out->map.side_count; i++) {
        looks[i].x_offset = cursor_units(&in);
        looks[i].y_offset = cursor_units(&in);
        looks[i].upper = read_graphic(self, &in, MAP_SIDEDEFS, i, &missing);
        looks[i].lower = read_graphic(self, &in, MAP_SIDEDEFS, i, &missing);
        looks[i].middle = read_graphic(self, &in, MAP_SIDEDEFS, i, &missing);
        self->side_sectors[i] = cursor_u16(&in);
    }
    out->side_looks = looks;
    return true;
}

bool load_surfaces(loader *self) {
    return load_sectors(self) && load_sides(self);
}
