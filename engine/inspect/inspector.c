#include "inspect/inspector.h"

#include "content/graphics/images.h"
#include "sim/sim.h"
#include "ticproof/usage.h"

enum { EXPECTED_MEMORY = 4 << 20, MAX_FINDINGS_OF_KIND = 50 };

tp_inspector *tp_inspector_create(const tp_game_def *def, tp_error *error) {
    const graphics *art = &def->content->graphics;
    zone *memory = zone_create(def->hunk, "inspector", EXPECTED_MEMORY, error);
    size_t textures = (size_t)art->assets.texture_count * sizeof(texture_facts *);
    size_t size = sizeof(tp_inspector) + textures + (size_t)art->lumps.count * sizeof(bool);
    tp_inspector *self =
        memory ? zone_allocate(memory, size, TP_TAG_STATIC, nullptr, error) : nullptr;
    if (!self) {
        zone_destroy(memory);
        return nullptr;
    }
    *self = (tp_inspector){.def = *def,
                           .art = art,
                           .memory = memory,
                           .textures = (texture_facts **)(self + 1),
                           .checked_flats = (bool *)(self + 1) + textures};
    /* A missing patch stops the original at once, whether or not any map uses the texture. */
    for (int32_t i = 0; i < art->assets.texture_count; i++)
        graphics_check_patch_names(art, i, def->reporter);
    return self;
}

void tp_inspector_destroy(tp_inspector *inspector) {
    if (inspector)
        zone_destroy(inspector->memory);
}

static bool has_room_for(tp_inspector *self, const char *kind) {
    kind_count *row = self->found;
    while (row->kind && strcmp(row->kind, kind) != 0 && row < self->found + MAX_KINDS_IN_MAP - 1)
        row++;
    row->kind = kind;
    return ++row->count <= MAX_FINDINGS_OF_KIND;
}

static void report_left_out(const tp_inspector *self) {
    for (const kind_count *row = self->found; row < self->found + MAX_KINDS_IN_MAP; row++)
        if (row->count > MAX_FINDINGS_OF_KIND)
            report_finding(self->def.reporter, row->kind, TP_NONE,
                           "%s: %d more of this kind are left out", self->name,
                           row->count - MAX_FINDINGS_OF_KIND);
}

PRINTF_LIKE(4, 0)
static void note_list(tp_inspector *self, const char *kind, const tp_line *line, const char *format,
                      va_list values) {
    if (!has_room_for(self, kind))
        return;
    tp_error text;
    error_set_list(&text, TP_OK, format, values);
    if (line)
        error_prefix(&text, "line %d at (%d, %d)", (int32_t)(line - self->level.map.lines),
                     (line->start.x / UNIT + line->end.x / UNIT) / 2,
                     (line->start.y / UNIT + line->end.y / UNIT) / 2);
    report_finding(self->def.reporter, kind, TP_NONE, "%s: %s", self->name, text.message);
}

void note(tp_inspector *self, const char *kind, const char *format, ...) {
    va_list values;
    va_start(values, format);
    note_list(self, kind, nullptr, format, values);
    va_end(values);
}

void note_line(tp_inspector *self, const char *kind, const tp_line *line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    note_list(self, kind, line, format, values);
    va_end(values);
}

void *map_array(tp_inspector *self, size_t count, size_t size) {
    return zone_allocate_array(self->memory, count, size, TP_TAG_LEVEL, self->error);
}

/* The original reads indices as signed 16-bit numbers. */
static void check_counts(tp_inspector *self) {
    const tp_map *map = &self->level.map;
    const struct {
        char name[12];
        int32_t count;
    } lists[] = {
        {"vertices", (int32_t)(self->marker[MAP_VERTEXES].bytes.size / VERTEX_SIZE)},
        {"lines", map->line_count},
        {"sides", map->side_count},
        {"sectors", map->sector_count},
        {"segs", map->seg_count},
        {"subsectors", map->subsector_count},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (lists[i].count > INT16_MAX + 1)
            note(self, "index-limit", "it has %d %s, and the original can number only %d",
                 lists[i].count, lists[i].name, INT16_MAX + 1);
}

static bool check_flat(tp_inspector *self, int32_t flat) {
    bool *checked = &self->checked_flats[flat % self->art->lumps.count];
    if (*checked || flat == self->art->assets.sky_flat)
        return true;
    *checked = true;
    void *block = nullptr;
    image_target target = {self->memory, &block, self->def.reporter, self->error};
    if (!graphics_build_flat(self->art, flat, target))
        return false;
    zone_free(self->memory, block);
    return true;
}

static bool check_flats(tp_inspector *self) {
    const tp_sector_look *looks = self->level.sector_looks;
    for (int32_t i = 0; i < self->level.map.sector_count; i++)
        if (!check_flat(self, looks[i].floor_flat) || !check_flat(self, looks[i].ceiling_flat))
            return false;
    return true;
}

/* The rest of what a new game reports has been found already, and for every skill. */
static void relay_from_game(void *user, const tp_finding *found) {
    static const char kinds[][24] = {"missing-sky", "scroller-limit", "unknown-line-special"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(found->kind, kinds[i]) == 0)
            note(user, kinds[i], "%s", found->message);
}

static bool check_new_game(tp_inspector *self, tp_settings settings) {
    tp_game_def def = self->def;
    def.settings = settings;
    def.reporter = (tp_reporter){relay_from_game, self};
    tp_game *game = tp_game_create(&def, self->error);
    if (!game)
        return false;
    tp_usage usage[TP_TABLE_COUNT];
    tp_game_get_usage(game, usage);
    tp_game_destroy(game);
    if (usage[TP_TABLE_SAVEGAME].count > TP_ORIGINAL_SAVEGAME)
        note(self, "savegame-limit",
             "%d bytes to save at the start on skill %d; more than %d stop the original",
             usage[TP_TABLE_SAVEGAME].count, settings.skill, TP_ORIGINAL_SAVEGAME);
    return true;
}

bool tp_inspect_map(tp_inspector *self, const char *name, tp_error *error) {
    const tp_content *content = self->def.content;
    tp_settings settings = {.skill = SKILL_HARD, .in_game = {true}};
    zone_free_tags(self->memory, TP_TAG_LEVEL, TP_TAG_LEVEL);
    /* Loading comes first, since a later port's format says more than its name does. */
    if (!level_load(&self->level, self->memory, content, name, self->def.reporter, error) ||
        !tp_content_find_map(content, name, &settings.episode, &settings.map, error))
        return false;
    self->name = name;
    self->marker = &content->wad.lumps[wad_find(&content->wad, name)];
    self->error = error;
    memset(self->found, 0, sizeof self->found);

    check_counts(self);
    bool has_start = check_things(self);
    bool checked = check_specials(self) && check_flats(self) && find_reach(self) &&
                   check_walls(self) && (!has_start || check_new_game(self, settings));
    report_left_out(self);
    return checked;
}
