/* Finding a map's lumps. The original goes by their places alone, whatever they are named. */
#include "level/loader.h"

#include "wad/magic.h"

const char *map_lump_name(map_lump which) {
    static const char names[MAP_LUMP_COUNT][NAME_LENGTH + 1] = {
        "",         "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",
        "SSECTORS", "NODES",  "SECTORS",  "REJECT",   "BLOCKMAP",
    };
    return names[which];
}

static bool is_map_lump(lump_name name) {
    for (map_lump which = MAP_THINGS; which < MAP_LUMP_COUNT; which++)
        if (name_is(name, map_lump_name(which)))
            return true;
    return false;
}

/* Other formats add lumps of their own to the run that follows the marker. */
static const char *foreign_format(const lump *marker, int32_t following) {
    if (begins_with(marker->bytes, "IWAD") || begins_with(marker->bytes, "PWAD"))
        return "Doom 64";
    int32_t after = 1;
    while (after <= following && after < MAP_LUMP_COUNT && is_map_lump(marker[after].name))
        after++;
    if (after > following)
        return nullptr;
    lump_name name = marker[after].name;
    return name_is(name, "TEXTMAP")    ? "UDMF"
           : name_is(name, "BEHAVIOR") ? "Hexen"
           : name_is(name, "LEAFS")    ? "Doom 64"
                                       : nullptr;
}

static void describe_misplaced(const lump *marker, int32_t following, map_lump which,
                               tp_error *misplaced) {
    if ((int32_t)which > following)
        error_set(misplaced, TP_BAD_INPUT, "its %s lump is missing", map_lump_name(which));
    else
        error_set(misplaced, TP_BAD_INPUT,
                  "its lumps are missing or out of order: %.8s stands in the place of %s",
                  marker[which].name.text, map_lump_name(which));
    error_prefix(misplaced, "%s: %.8s", marker->file, marker->name.text);
}

bool find_map_lumps(loader *self, const wad *lumps, const char *name, tp_error *misplaced) {
    misplaced->status = TP_OK;
    int32_t index = wad_find(lumps, name);
    if (index == TP_NONE)
        return REFUSE(self->error, "there is no map %s in these WADs", name);
    const lump *marker = self->marker = &lumps->lumps[index];
    int32_t following = lumps->count - 1 - index;
    const char *format = foreign_format(marker, following);
    if (format)
        return REFUSE_RECORD(self, MAP_MARKER, TP_NONE,
                             "it is a %s map; only Doom's own format can be played", format);
    for (map_lump which = MAP_THINGS; which < MAP_LUMP_COUNT; which++) {
        bool present = (int32_t)which <= following;
        if (present && marker[which].cut_short)
            return REFUSE_RECORD(self, which, TP_NONE, "it runs past the end of the file");
        if (present)
            self->lumps[which] = marker[which].bytes;
        if (misplaced->status == TP_OK &&
            !(present && name_is(marker[which].name, map_lump_name(which))))
            describe_misplaced(marker, following, which, misplaced);
    }
    return true;
}
