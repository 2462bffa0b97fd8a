#include "level/loader.h"

static bool load_things(loader *self) {
    level *out = self->level;
    if (!loader_count(self, MAP_THINGS, THING_SIZE, MAX_MAP_RECORDS, &out->thing_count))
        return false;
    map_thing *things = loader_array(self, out->thing_count, sizeof *things);
    cursor in = cursor_at(self->lumps[MAP_THINGS], 0);
    for (int32_t i = 0; things && i < out->thing_count; i++) {
        things[i].x = cursor_i16(&in);
        things[i].y = cursor_i16(&in);
        things[i].angle = cursor_i16(&in);
        things[i].type = cursor_i16(&in);
        things[i].options = cursor_i16(&in);
    }
    out->things = things;
    return things != nullptr;
}

static bool load_geometry(loader *self) {
    raw_tree tree = {};
    if (!load_surfaces(self) || !load_lines(self) || !read_tree(self, &tree) ||
        !link_tree(self, &tree))
        return false;
    zone_free(self->memory, tree.segs);
    zone_free(self->memory, self->vertices);
    zone_free(self->memory, self->side_sectors);
    return true;
}

bool level_load(level *self, zone *memory, const tp_content *content, const char *name,
                tp_reporter reporter, tp_error *error) {
    *self = (level){};
    loader load = {.level = self,
                   .memory = memory,
                   .graphics = &content->graphics,
                   .reporter = reporter,
                   .error = error};
    tp_error misplaced;
    if (!find_map_lumps(&load, &content->wad, name, &misplaced))
        return false;
    /* Records read from the wrong lump would bury the real cause under findings. */
    if (misplaced.status != TP_OK)
        load.reporter = (tp_reporter){};
    bool loaded = load_geometry(&load) && load_blockmap(&load) && load_sector_lines(&load) &&
                  load_things(&load);
    if (misplaced.status != TP_OK && loaded)
        report_finding(reporter, "misplaced-lump", TP_NONE, "%s", misplaced.message);
    else if (misplaced.status != TP_OK && error->status == TP_BAD_INPUT)
        *error = misplaced;
    return loaded;
}
